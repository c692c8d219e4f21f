#include "shared/replay/playback.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/replay/container.h"
#include "shared/replay/keyframe.h"
#include "shared/replay/seat_change.h"
#include "shared/replay/tick_checksum.h"

Playback *playback_open(Bytes file, Error *error)
{
    if (!container_read_header(&file, error)) {
        return NULL;
    }
    Playback *playback = memory_new(1, sizeof *playback);
    playback->file = file;
    unpacker_init(&playback->unpacker);
    return playback;
}

void playback_close(Playback *playback)
{
    if (playback) {
        round_free(&playback->round);
        world_destroy(playback->world);
        unpacker_free(&playback->unpacker);
        buffer_free(&playback->block);
        buffer_free(&playback->scratch);
        free(playback);
    }
}

static bool knows_rules(const RoundEntry *entry, Error *error)
{
    return rules_find(entry->rules) ||
           FAIL(error, "it is played by the rules of a newer release (version %u)", entry->rules);
}

static bool has_world(const Playback *playback, const WorldLabel *label)
{
    return playback->world && memcmp(playback->label.hash, label->hash, WORLD_HASH_BYTES) == 0;
}

static bool begin_round(Playback *playback, const RoundEntry *entry, Error *error)
{
    if (!knows_rules(entry, error)) {
        return false;
    }
    round_free(&playback->round);
    if (entry->packed.size > 0 && !has_world(playback, &entry->world)) {
        world_destroy(playback->world);
        playback->label = entry->world;
        playback->world_serial++;
        playback->world = world_unpack(&entry->world, entry->packed, error);
        if (!playback->world) {
            return FAIL(error, "its world is bad: %s", error->text);
        }
    }
    if (!has_world(playback, &entry->world)) {
        return FAIL(error, "its world is missing");
    }
    Stage stage = stage_of(playback->world, entry->movement, entry->mode);
    stage.rules = rules_find(entry->rules);
    if (!rules_know_world(stage.rules, playback->world)) {
        return FAIL(error, "its world has things that its rules (version %u) do not", entry->rules);
    }
    round_init(&playback->round, &stage, entry->seat_count, entry->time_limit);
    playback->rounds++;
    playback->chain = 0;
    memset(playback->inputs, 0, sizeof playback->inputs);
    return true;
}

static void take_name(Playback *playback, const Entry *entry)
{
    if (entry->type == ENTRY_ENTER) {
        text_clean_string(playback->names[entry->seat], NAME_BYTES, entry->text);
    }
}

static bool act_on_seat(Playback *playback, const Entry *entry, Error *error)
{
    const SeatChange change = { entry->type, entry->seat, entry->text };
    if (!seat_change_is_in_turn(&playback->round, change)) {
        return FAIL(error, "player %u comes or goes out of turn", entry->seat);
    }
    take_name(playback, entry);
    seat_change_make(&playback->round, change);
    return true;
}

/* In a leap the seats are out of date, so it is not known who could have given one. */
static bool take_inputs(Playback *playback, const Entry *entry, bool leaping, Error *error)
{
    const Round *round = &playback->round;
    if (round->seat_count == 0 || entry->bytes.size % INPUT_CHANGE_BYTES != 0) {
        return FAIL(error, "it is damaged");
    }
    for (size_t at = 0; at < entry->bytes.size; at += INPUT_CHANGE_BYTES) {
        Input input;
        const uint16_t seat = input_change_read(entry->bytes.data + at, &input);
        if (seat >= round->seat_count || !(leaping || round->seats[seat].taken) ||
            !input_equal(input, input_clamped(input)) ||
            input.buttons & ~round->stage.rules->buttons) {
            return FAIL(error, "it has an input that nobody could have given");
        }
        playback->inputs[seat] = input;
    }
    return true;
}

static bool run_tick(Playback *playback, const Entry *entry, Error *error)
{
    Round *round = &playback->round;
    if (!take_inputs(playback, entry, false, error)) {
        return false;
    }
    for (uint32_t i = 0; i < round->seat_count; i++) {
        round->seats[i].input = playback->inputs[i];
    }
    round_step(round);
    playback->chain = tick_checksum_add(playback->chain, round);
    return (uint32_t)playback->chain == entry->check ||
           FAIL(error,
                "what the rules give differs from the recording, at %d on the clock of round %u",
                round->clock, playback->rounds);
}

static bool matches_keyframe(Playback *playback, Bytes keyframe, Error *error)
{
    keyframe_write(&playback->round, playback->chain, &playback->scratch);
    return (keyframe.size == playback->scratch.size &&
            memcmp(keyframe.data, playback->scratch.data, keyframe.size) == 0) ||
           FAIL(error, "what the rules give differs from its keyframe");
}

static bool apply(Playback *playback, const Entry *entry, Error *error)
{
    switch (entry->type) {
    case ENTRY_ROUND:
        return begin_round(playback, &entry->round, error);
    case ENTRY_TICK:
        return run_tick(playback, entry, error);
    case ENTRY_KEYFRAME:
        return matches_keyframe(playback, entry->bytes, error);
    case ENTRY_END:
        playback->whole = true;
        return true;
    case ENTRY_NOTE:
        return true;
    default:
        return act_on_seat(playback, entry, error);
    }
}

static BlockResult read_block(Playback *playback)
{
    playback->mark.file = playback->file;
    const BlockResult result = container_read_block(&playback->file, &playback->block);
    playback->entries = buffer_bytes(&playback->block);
    return result;
}

static BlockResult read_entry(Playback *playback, Entry *entry)
{
    const BlockResult block = playback->entries.size == 0 ? read_block(playback) : BLOCK_READ;
    if (block != BLOCK_READ) {
        return block;
    }
    playback->mark.skip = playback->block.size - playback->entries.size;
    return !playback->whole && entry_take(&playback->unpacker, &playback->entries, entry)
               ? BLOCK_READ
               : BLOCK_DAMAGED;
}

static bool blame_tick(const Playback *playback, Error *error)
{
    return FAIL(error, "tick %llu: %s", (unsigned long long)playback->ticks + 1, error->text);
}

PlaybackResult playback_step(Playback *playback, Error *error)
{
    Entry entry = { .type = ENTRY_NOTE };
    while (entry.type != ENTRY_TICK) {
        const BlockResult read = read_entry(playback, &entry);
        if (read == BLOCK_NONE_LEFT) {
            return PLAYBACK_END;
        }
        if (!(read == BLOCK_READ ? apply(playback, &entry, error) : FAIL(error, "it is damaged"))) {
            blame_tick(playback, error);
            return PLAYBACK_FAILED;
        }
    }
    playback->ticks++;
    return PLAYBACK_TICK;
}

bool playback_skim(Playback *playback, Buffer *chapters, Error *error)
{
    Bookmark world = { 0 };
    Entry entry = { .type = ENTRY_NOTE };
    for (BlockResult read; (read = read_entry(playback, &entry)) != BLOCK_NONE_LEFT;) {
        if (read == BLOCK_DAMAGED || (entry.type == ENTRY_TICK && playback->rounds == 0)) {
            error_set(error, "it is damaged");
            return blame_tick(playback, error);
        }
        if (entry.type == ENTRY_ROUND) {
            if (!knows_rules(&entry.round, error)) {
                return false;
            }
            world = entry.round.packed.size > 0 || playback->rounds == 0 ? playback->mark : world;
            const Chapter chapter = { playback->mark, world, playback->rounds++, playback->ticks };
            buffer_append(chapters, &chapter, sizeof chapter);
        }
        playback->ticks += entry.type == ENTRY_TICK;
        playback->whole = entry.type == ENTRY_END;
    }
    return true;
}

static bool begin_round_at(Playback *playback, Bookmark mark, Error *error)
{
    Entry entry;
    playback->file = mark.file;
    playback->whole = false;
    if (read_block(playback) != BLOCK_READ) {
        return FAIL(error, "it is damaged");
    }
    playback->entries.data += mark.skip;
    playback->entries.size -= mark.skip;
    return read_entry(playback, &entry) == BLOCK_READ ? begin_round(playback, &entry.round, error)
                                                      : FAIL(error, "it is damaged");
}

static bool begin_chapter(Playback *playback, const Chapter *chapter, Error *error)
{
    const bool begun = begin_round_at(playback, chapter->world, error) &&
                       begin_round_at(playback, chapter->start, error);
    playback->rounds = chapter->rounds + 1;
    playback->ticks = chapter->ticks;
    return begun;
}

/* On to the keyframe that follows a tick of this round. Of all that is on the way, only the names
 * and the inputs that are still held matter, as the keyframe has the rest. */
static bool leap(Playback *playback, uint64_t tick, Error *error)
{
    Entry entry = { .type = ENTRY_NOTE };
    while (playback->ticks < tick) {
        if (read_entry(playback, &entry) != BLOCK_READ || entry.type == ENTRY_ROUND) {
            return FAIL(error, "it is damaged");
        }
        if (entry.type == ENTRY_TICK && !take_inputs(playback, &entry, true, error)) {
            return false;
        }
        take_name(playback, &entry);
        playback->ticks += entry.type == ENTRY_TICK;
    }
    return (read_entry(playback, &entry) == BLOCK_READ && entry.type == ENTRY_KEYFRAME &&
            keyframe_read(entry.bytes, &playback->round, &playback->chain)) ||
           FAIL(error, "its keyframe is missing or damaged");
}

bool playback_approach(Playback *playback, const Chapter *chapter, uint64_t tick, Error *error)
{
    const bool on_the_way = playback->round.seat_count > 0 &&
                            playback->rounds == chapter->rounds + 1 && playback->ticks < tick;
    const uint64_t keyframe = tick - 1 - (tick - 1 - chapter->ticks) % KEYFRAME_TICKS;
    return ((on_the_way || begin_chapter(playback, chapter, error)) &&
            (playback->ticks >= keyframe || leap(playback, keyframe, error))) ||
           blame_tick(playback, error);
}
