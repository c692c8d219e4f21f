#include "shared/replay/recorder.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/replay/container.h"
#include "shared/replay/keyframe.h"
#include "shared/replay/tick_checksum.h"

enum { FULL_BLOCK_BYTES = 1 << 20 };

static_assert(MAX_PACKED_WORLD + 2 * FULL_BLOCK_BYTES <= MAX_BLOCK_BYTES,
              "a block that is all but full can still take a round with the largest world");

struct Recorder {
    BlockSink sink;
    SinkCut *cut; /* May be NULL. */
    Buffer block;
    Buffer payload;
    Buffer scratch;
    WorldLabel world; /* The last that was written. */
    uint64_t chain;
    uint32_t ticks;            /* Of this round. */
    Input inputs[MAX_PLAYERS]; /* As last written. */
};

Recorder *recorder_create(BlockSink sink)
{
    return recorder_create_in_parts(sink, NULL);
}

Recorder *recorder_create_in_parts(BlockSink sink, SinkCut *cut)
{
    Recorder *recorder = memory_new(1, sizeof *recorder);
    recorder->sink = sink;
    recorder->cut = cut;
    return recorder;
}

void recorder_flush(Recorder *recorder)
{
    if (recorder && recorder->block.size > 0) {
        recorder->sink.take(recorder->sink.context, buffer_bytes(&recorder->block));
        recorder->block.size = 0;
    }
}

static void add(Recorder *recorder, Entry entry)
{
    entry_append(&entry, &recorder->block, &recorder->scratch);
    if (recorder->block.size >= FULL_BLOCK_BYTES) {
        recorder_flush(recorder);
    }
}

void recorder_destroy(Recorder *recorder)
{
    if (!recorder) {
        return;
    }
    add(recorder, (Entry){ .type = ENTRY_END });
    recorder_flush(recorder);
    buffer_free(&recorder->block);
    buffer_free(&recorder->payload);
    buffer_free(&recorder->scratch);
    free(recorder);
}

static void offer_cut(Recorder *recorder)
{
    recorder_flush(recorder);
    Buffer ending = { 0 };
    entry_append(&(Entry){ .type = ENTRY_END }, &ending, &recorder->scratch);
    if (recorder->cut(recorder->sink.context, buffer_bytes(&ending))) {
        recorder->world = (WorldLabel){ 0 };
    }
    buffer_free(&ending);
}

static void begin_round(Recorder *recorder, const Round *round, const PackedWorld *world)
{
    if (recorder->cut) {
        offer_cut(recorder);
    }
    const bool known = memcmp(world->label.hash, recorder->world.hash, WORLD_HASH_BYTES) == 0;
    const RoundEntry entry = {
        .rules = round->stage.rules->version,
        .mode = round->stage.mode,
        .movement = (ProfileId)(round->stage.profile - PROFILES),
        .seat_count = round->seat_count,
        .time_limit = round->ends,
        .world = world->label,
        .packed = { world->bytes.data, known ? 0 : world->bytes.size },
    };
    add(recorder, (Entry){ .type = ENTRY_ROUND, .round = entry });
    recorder->world = world->label;
    recorder->chain = 0;
    recorder->ticks = 0;
    memset(recorder->inputs, 0, sizeof recorder->inputs);
}

void recorder_seat(Recorder *recorder, const Round *round, const PackedWorld *world,
                   SeatChange change)
{
    if (!recorder) {
        return;
    }
    if (round->phase == ROUND_WAITING) {
        begin_round(recorder, round, world);
    }
    Entry entry = { .type = change.type, .seat = change.seat };
    snprintf(entry.text, sizeof entry.text, "%s", change.name);
    add(recorder, entry);
}

void recorder_note(Recorder *recorder, const char *command)
{
    if (recorder) {
        Entry entry = { .type = ENTRY_NOTE };
        snprintf(entry.text, sizeof entry.text, "%s", command);
        add(recorder, entry);
    }
}

void recorder_tick(Recorder *recorder, const Round *round)
{
    if (!recorder || round->phase == ROUND_WAITING) {
        return;
    }
    Buffer *payload = &recorder->payload;
    payload->size = 0;
    for (uint32_t i = 0; i < round->seat_count; i++) {
        const Seat *seat = &round->seats[i];
        if (seat->taken && !input_equal(seat->input, recorder->inputs[i])) {
            recorder->inputs[i] = seat->input;
            input_change_write((uint16_t)i, seat->input,
                               buffer_extend(payload, INPUT_CHANGE_BYTES));
        }
    }
    recorder->chain = tick_checksum_add(recorder->chain, round);
    add(recorder, (Entry){ .type = ENTRY_TICK,
                           .bytes = buffer_bytes(payload),
                           .check = (uint32_t)recorder->chain });
    if (++recorder->ticks % TICKS_PER_SECOND == 0) {
        recorder_flush(recorder);
    }
    if (recorder->ticks % KEYFRAME_TICKS == 0) {
        keyframe_write(round, recorder->chain, payload);
        add(recorder, (Entry){ .type = ENTRY_KEYFRAME, .bytes = buffer_bytes(payload) });
    }
}
