#include "shared/replay/input_log.h"

#include <assert.h>
#include <string.h>

#include "shared/replay/container.h"
#include "shared/replay/recorder.h"
#include "shared/replay/run_inputs.h"

/* A note is a byte, which is an EntryType or this, and then what that needs. */
enum { NOTE_INPUT = ENTRY_TYPE_COUNT };
static_assert(NOTE_INPUT <= UINT8_MAX, "a note's type is one byte");

/* Nothing streams this file, and large blocks compress much better than a second's worth. */
enum { BLOCK_BYTES = 1 << 20 };

/* With the name, which is empty unless the player enters, and its NUL. */
void input_log_seat(InputLog *input_log, SeatChange change)
{
    const char *name = change.type == ENTRY_ENTER ? change.name : "";
    *buffer_extend(&input_log->bytes, 1) = (uint8_t)change.type;
    store_u16(buffer_extend(&input_log->bytes, 2), change.seat);
    buffer_append(&input_log->bytes, name, strlen(name) + 1);
}

static void note_input(InputLog *input_log, uint16_t seat, Input input)
{
    if (!input_equal(input, input_log->inputs[seat])) {
        uint8_t *note = buffer_extend(&input_log->bytes, 1 + INPUT_CHANGE_BYTES);
        note[0] = NOTE_INPUT;
        input_change_write(seat, input, note + 1);
        input_log->inputs[seat] = input;
    }
}

void input_log_tick(InputLog *input_log, const Round *round)
{
    for (uint32_t i = 0; i < round->seat_count; i++) {
        if (round->seats[i].taken) {
            note_input(input_log, (uint16_t)i, round->seats[i].input);
        }
    }
    *buffer_extend(&input_log->bytes, 1) = ENTRY_TICK;
}

static void solo_tick(InputLog *input_log, Input input)
{
    note_input(input_log, 0, input);
    *buffer_extend(&input_log->bytes, 1) = ENTRY_TICK;
}

Buffer input_log_of_run(Bytes run, int32_t ticks, const char *name)
{
    InputLog input_log = { .bytes = { 0 } };
    RunReader reader = run_read(run);
    input_log_seat(&input_log, (SeatChange){ ENTRY_ENTER, 0, name });
    for (int32_t i = 0; i < COUNTDOWN_TICKS; i++) {
        solo_tick(&input_log, (Input){ 0 });
    }
    /* Only a restart reaches clock 0 with buttons down. Holding the respawn button too changes
     * nothing: had the run begun by pressing it, that would have been another restart. */
    if (reader.held != 0) {
        solo_tick(&input_log, (Input){ .buttons = reader.held | BUTTON_RESPAWN });
    }
    for (int32_t i = 0; i < ticks; i++) {
        solo_tick(&input_log, run_next(&reader));
    }
    return input_log.bytes;
}

typedef struct EntryCompressor {
    Buffer *file;
    Buffer entries; /* Not yet compressed. */
} EntryCompressor;

static void press_block(EntryCompressor *press)
{
    if (press->entries.size > 0) {
        container_write_block(press->file, buffer_bytes(&press->entries));
        press->entries.size = 0;
    }
}

static void press_take(void *context, Bytes entries)
{
    EntryCompressor *press = context;
    buffer_append(&press->entries, entries.data, entries.size);
    if (press->entries.size >= BLOCK_BYTES) {
        press_block(press);
    }
}

static bool has_just_happened(const Round *round, Finish finish)
{
    const Seat *seat = &round->seats[finish.seat];
    return seat->taken && seat->events & EVENT_BIT(EVENT_EXIT) &&
           seat->player.finish_time == finish.ticks;
}

bool input_log_to_replay(Bytes input_log, Round *round, const PackedWorld *world,
                         const Finish *finishes, size_t finish_count, Buffer *out)
{
    EntryCompressor press = { .file = out };
    container_write_header(out);
    Recorder *recorder = recorder_create((BlockSink){ press_take, &press });
    Input inputs[MAX_PLAYERS] = { { 0 } };
    size_t seen = 0;
    for (size_t at = 0; at < input_log.size && seen < finish_count;) {
        const uint8_t type = input_log.data[at++];
        if (type == NOTE_INPUT) {
            Input input;
            const uint16_t seat = input_change_read(input_log.data + at, &input);
            inputs[seat] = input;
            at += INPUT_CHANGE_BYTES;
        } else if (type == ENTRY_TICK) {
            for (uint32_t i = 0; i < round->seat_count; i++) {
                round->seats[i].input = inputs[i];
            }
            round_step(round);
            recorder_tick(recorder, round);
            while (seen < finish_count && has_just_happened(round, finishes[seen])) {
                seen++;
            }
        } else {
            const SeatChange change = { (EntryType)type, load_u16(input_log.data + at),
                                        (const char *)input_log.data + at + 2 };
            recorder_seat(recorder, round, world, change);
            seat_change_make(round, change);
            at += 2 + strlen(change.name) + 1;
        }
    }
    recorder_destroy(recorder);
    press_block(&press);
    buffer_free(&press.entries);
    return seen == finish_count;
}
