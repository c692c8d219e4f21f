#include "shared/replay/keyframe.h"

#include "shared/base/memory.h"

enum { SEAT_EMPTY, SEAT_TAKEN, SEAT_KEPT };

static void put(Buffer *out, const int32_t *words, size_t count)
{
    uint8_t *bytes = buffer_extend(out, 4 * count);
    for (size_t i = 0; i < count; i++) {
        store_u32(bytes + 4 * i, (uint32_t)words[i]);
    }
}

/* Most slots are 0, and each racer has a set of them, so only the others are written. */
static void put_progress(Buffer *out, const StateLayout *layout, const Progress *progress)
{
    const Change latest = progress_latest(progress);
    const int32_t head[] = { (int32_t)progress->serial, layout_number(layout, latest.slot),
                             latest.value };
    put(out, head, COUNT_OF(head));
    const int32_t count = (int32_t)layout_slot_count(layout, progress);
    for (int32_t number = 0; number < count; number++) {
        const int32_t value = progress->values[layout_slot(layout, number)];
        if (value != 0) {
            put(out, (const int32_t[]){ number, value }, 2);
        }
    }
    put(out, (const int32_t[]){ -1 }, 1);
}

static void put_seat(Buffer *out, const Round *round, uint32_t index)
{
    const Seat *seat = &round->seats[index];
    const StateLayout *layout = &round->stage.rules->layout;
    const int32_t vacancy = seat->kept ? SEAT_KEPT : SEAT_EMPTY;
    const int32_t head[] = { (int32_t)index,
                             seat->taken ? SEAT_TAKEN : vacancy,
                             seat->idle,
                             seat->score.best_time,
                             seat->score.treasures,
                             seat->score.deaths };
    put(out, head, COUNT_OF(head));
    put(out, layout_pack_player(layout, &seat->player).at, layout->word_count);
    if (round->stage.mode == MODE_RACE) {
        put_progress(out, layout, &seat->own);
    }
}

void keyframe_write(const Round *round, uint64_t chain, Buffer *out)
{
    const int32_t head[] = { (int32_t)chain,          (int32_t)(chain >> 32), (int32_t)round->phase,
                             (int32_t)round->outcome, round->clock,           round->ends };
    out->size = 0;
    put(out, head, COUNT_OF(head));
    if (round->stage.rules->layout.team_totals) {
        put(out, (const int32_t[]){ round->all_outs, round->deaths, round->finish_time }, 3);
    }
    put_progress(out, &round->stage.rules->layout, &round->team);
    for (uint32_t i = 0; i < round->seat_count; i++) {
        /* Only a seat never used has no lives and yet plays. One that was left still matters, as
         * its count of changes goes on for whoever takes it next. */
        const Player *player = &round->seats[i].player;
        if (player->lives > 0 || player->status != PLAYER_PLAYING) {
            put_seat(out, round, i);
        }
    }
}

typedef struct KeyframeReader {
    Bytes rest;
    bool failed; /* It sticks, and from then on every word is the least that it may be. */
} KeyframeReader;

static int32_t take(KeyframeReader *reader, int32_t min, int32_t max)
{
    reader->failed |= reader->rest.size < 4;
    if (reader->failed) {
        return min;
    }
    const int32_t word = (int32_t)load_u32(reader->rest.data);
    reader->rest = (Bytes){ reader->rest.data + 4, reader->rest.size - 4 };
    reader->failed = word < min || word > max;
    return reader->failed ? min : word;
}

static uint32_t take_any(KeyframeReader *reader)
{
    return (uint32_t)take(reader, INT32_MIN, INT32_MAX);
}

static void take_progress(KeyframeReader *reader, const StateLayout *layout, Progress *progress)
{
    const uint32_t serial = take_any(reader);
    const Slot latest = layout_slot(layout, take(reader, 0, layout->all_slots));
    take(reader, -MAX_CLOCK, MAX_CLOCK); /* Its value, which comes again below. */
    reader->failed |= latest >= progress->count && latest != SLOT_ALL;
    progress_set(progress, SLOT_ALL, 0);
    const int32_t last = (int32_t)layout_slot_count(layout, progress) - 1;
    for (int32_t number; (number = take(reader, -1, last)) >= 0;) {
        progress_set(progress, layout_slot(layout, number), take(reader, -MAX_CLOCK, MAX_CLOCK));
    }
    /* Each tick's check takes in these two. */
    progress_set_serial(progress, serial);
    progress->latest = reader->failed ? SLOT_ALL : latest;
}

static void take_seat(KeyframeReader *reader, Round *round)
{
    Seat *seat = &round->seats[take(reader, 0, (int32_t)round->seat_count - 1)];
    const StateLayout *layout = &round->stage.rules->layout;
    const int32_t use = take(reader, SEAT_EMPTY, SEAT_KEPT);
    seat->taken = use == SEAT_TAKEN;
    seat->kept = use == SEAT_KEPT;
    seat->idle = take(reader, 0, MAX_CLOCK);
    seat->score.best_time = take(reader, 0, MAX_CLOCK);
    seat->score.treasures = take(reader, 0, MAX_OBJECTS);
    seat->score.deaths = take(reader, 0, MAX_CLOCK);
    seat->given_up = 0; /* Not recorded, and the seat may be someone else's by now. */
    PlayerWords words = { { 0 } };
    for (size_t i = 0; i < layout->word_count; i++) {
        words.at[i] = (int32_t)take_any(reader);
    }
    Player player;
    if (layout_unpack_player(layout, &words, &player) &&
        player.lift <= round->stage.world->object_count) {
        seat->player = player;
    } else {
        reader->failed = true;
    }
    if (round->stage.mode == MODE_RACE) {
        take_progress(reader, layout, &seat->own);
    }
}

bool keyframe_read(Bytes keyframe, Round *round, uint64_t *chain)
{
    KeyframeReader reader = { .rest = keyframe };
    *chain = take_any(&reader);
    *chain |= (uint64_t)take_any(&reader) << 32;
    round->phase = (RoundPhase)take(&reader, ROUND_COUNTDOWN, ROUND_PHASE_COUNT - 1);
    round->outcome = (Outcome)take(&reader, 0, OUTCOME_COUNT - 1);
    round->clock = take(&reader, -COUNTDOWN_TICKS, MAX_CLOCK);
    round->ends = take(&reader, 0, MAX_CLOCK);
    if (round->stage.rules->layout.team_totals) {
        round->all_outs = take(&reader, 0, MAX_CLOCK);
        round->deaths = take(&reader, 0, MAX_CLOCK);
        round->finish_time = take(&reader, 0, MAX_CLOCK);
    }
    take_progress(&reader, &round->stage.rules->layout, &round->team);
    while (!reader.failed && reader.rest.size > 0) {
        take_seat(&reader, round);
    }
    return !reader.failed;
}
