/* A replay: as a file, as the entries of a block that zstd has unpacked, and as one keyframe. */
#include <string.h>

#include "shared/formats/world_file.h"
#include "shared/replay/container.h"
#include "shared/replay/keyframe.h"
#include "shared/replay/playback.h"
#include "shared/replay/seat_change.h"
#include "tests/fuzz/fuzz.h"

#define YARD                                                                       \
    "size 8 8 8\nspawn 0 1 0\nfill -4 0 -4  3 0 3 bridge\nobject treasure 0 1 1\n" \
    "object checkpoint 0 1 2\nobject exit 0 1 3\nobject lift -2 0 0 to -2 3 0\n"

static void play(Bytes file)
{
    Error error;
    Playback *playback = playback_open(file, &error);
    /* On past errors, since a fuzzer could never guess a tick's check. */
    for (int32_t i = 0; playback && i < 64 && playback_step(playback, &error) != PLAYBACK_END;
         i++) {
    }
    playback_close(playback);
}

static void seek_the_end(Bytes file)
{
    Error error;
    Buffer chapters = { 0 };
    Playback *playback = playback_open(file, &error);
    if (playback && playback_skim(playback, &chapters, &error) && playback->rounds > 0) {
        const Chapter *last = (const Chapter *)chapters.data + playback->rounds - 1;
        if (playback->ticks > last->ticks &&
            playback_approach(playback, last, playback->ticks, &error)) {
            playback_step(playback, &error);
        }
    }
    buffer_free(&chapters);
    playback_close(playback);
}

/* Whatever state is accepted, the rules must be able to go on from. */
static void go_on_from(Bytes keyframe, Mode mode, const Rules *rules)
{
    const char *yard = rules->version == 1 ? YARD : YARD FUZZ_THINGS;
    Error error;
    Warnings warnings;
    World *world = world_parse("yard.world", bytes_of_string(yard), &warnings, &error);
    Stage stage = stage_of(world, PROFILE_OF_WORLD, mode);
    stage.rules = rules;
    Round round;
    round_init(&round, &stage, 2, 0);
    uint64_t chain = 0;
    const bool accepted = keyframe_read(keyframe, &round, &chain);
    for (uint16_t tick = 0; accepted && tick < 90; tick++) {
        const SeatChange change = { ENTRY_RETURN, tick % 2, "" };
        if (seat_change_is_in_turn(&round, change)) {
            seat_change_make(&round, change);
        }
        round.seats[0].input =
            (Input){ .forward = INPUT_FULL, .buttons = tick % 30 == 9 ? BUTTON_ACTION : 0 };
        round_step(&round);
    }
    round_free(&round);
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    play((Bytes){ data, size });
    Buffer file = { 0 };
    container_write_header(&file);
    container_write_block(&file, (Bytes){ data, size });
    play(buffer_bytes(&file));
    seek_the_end(buffer_bytes(&file));
    buffer_free(&file);
    for (uint32_t version = 1; rules_find(version); version++) {
        go_on_from((Bytes){ data, size }, MODE_COOP, rules_find(version));
        go_on_from((Bytes){ data, size }, MODE_RACE, rules_find(version));
    }
    return 0;
}
