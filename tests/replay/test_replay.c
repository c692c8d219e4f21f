#include "shared/replay/container.h"
#include "shared/replay/keyframe.h"
#include "shared/replay/playback.h"
#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const char YARD[] = "size 12 12 12\nunderside void\nspawn 0 1 0\nfill -6 0 -6  5 0 5 stone\n"
                           "fill 2 0 2  3 0 3 bridge\nobject treasure 0 1 2\nobject exit 0 1 4\n"
                           "object lift -2 0 0 to -2 3 0\n";

/* A recording in memory. */
typedef struct Tape {
    Buffer file;
    Buffer last_state;
    int64_t
        altered_tick; /* If not 0, an input of the first tick with one from here on is changed. */
    uint64_t ticks_seen;
    bool fairground; /* In place of the yard. */
} Tape;

static void alter(Tape *tape, Bytes entries)
{
    Unpacker unpacker;
    unpacker_init(&unpacker);
    for (Entry entry; tape->altered_tick > 0 && entry_take(&unpacker, &entries, &entry);) {
        tape->ticks_seen += entry.type == ENTRY_TICK;
        if (entry.type == ENTRY_TICK && entry.bytes.size > 0 &&
            tape->ticks_seen >= (uint64_t)tape->altered_tick) {
            ((uint8_t *)entry.bytes.data)[INPUT_CHANGE_BYTES - 1] ^= BUTTON_ACTION;
            tape->altered_tick = -(int64_t)tape->ticks_seen;
        }
    }
    unpacker_free(&unpacker);
}

static void keep(void *context, Bytes entries)
{
    Tape *tape = context;
    alter(tape, entries);
    container_write_block(&tape->file, entries);
}

/* Rounds end and change, and players come, talk, drop out, return and leave. */
static void record(Tape *tape, Mode mode)
{
    container_write_header(&tape->file);
    Lab *lab =
        tape->fairground ? lab_open_with(fairground_create(false), mode, 16) : lab_open(YARD, mode);
    rotation_add(&lab->rotation, "second", world_from_text(PLAIN));
    lab->config.recorder = recorder_create((BlockSink){ keep, tape });
    lab->config.time_limit = 15 * TICKS_PER_SECOND;
    Client *talker = lab_play(lab, (ClientSpec){ .name = "Ann", .script = "60 forward\n" });
    Client *unlucky =
        lab_play(lab, (ClientSpec){ .roam = 1, .line.faults = { 200, 50, 300, 0, 0 } });
    Client *guest = lab_play(lab, (ClientSpec){ .roam = 2 });
    unlucky->line.cut = true;
    lab_run(lab, 7 * SECOND);
    unlucky->line.cut = false;
    session_say(talker->session, "hello");
    lab_leave(guest);
    lab_run(lab, 50 * SECOND);
    keyframe_write(server_round(lab->server), 0, &tape->last_state);
    Recorder *recorder = lab->config.recorder;
    lab_close(&lab);
    recorder_destroy(recorder);
}

static void tape_free(Tape *tape)
{
    buffer_free(&tape->file);
    buffer_free(&tape->last_state);
}

#define TAPE(name) __attribute__((cleanup(tape_free))) Tape name = { .ticks_seen = 0 }

typedef struct Verdict {
    PlaybackResult result;
    uint64_t ticks;
    bool whole;
    Error error;
} Verdict;

static Verdict judge(Bytes file)
{
    Verdict verdict = { .result = PLAYBACK_FAILED };
    Playback *playback = playback_open(file, &verdict.error);
    while (playback &&
           (verdict.result = playback_step(playback, &verdict.error)) == PLAYBACK_TICK) {
        verdict.ticks++;
    }
    verdict.whole = playback && playback->whole;
    playback_close(playback);
    return verdict;
}

START_TEST(a_replay_ends_in_the_state_that_the_server_did)
{
    TAPE(tape);
    tape.fairground = _i >= MODE_COUNT;
    record(&tape, (Mode)(_i % MODE_COUNT));
    Error error = { "" };
    Playback *playback = playback_open(buffer_bytes(&tape.file), &error);
    while (playback_step(playback, &error) == PLAYBACK_TICK) {
    }
    ck_assert_msg(playback->whole, "%s", error.text);
    ck_assert_uint_ge(playback->rounds, 3);
    ck_assert_str_eq(playback->names[0], "Ann");
    Buffer state = { 0 };
    keyframe_write(&playback->round, 0, &state);
    ck_assert_uint_eq(state.size, tape.last_state.size);
    ck_assert_mem_eq(state.data, tape.last_state.data, state.size);
    buffer_free(&state);
    playback_close(playback);
}
END_TEST

static void assert_same_place(const Playback *got, const Playback *wanted)
{
    Buffer states[2] = { { 0 } };
    keyframe_write(&got->round, got->chain, &states[0]);
    keyframe_write(&wanted->round, wanted->chain, &states[1]);
    ck_assert_uint_eq(states[0].size, states[1].size);
    ck_assert_mem_eq(states[0].data, states[1].data, states[0].size);
    for (uint32_t i = 0; i < wanted->round.seat_count; i++) {
        ck_assert_str_eq(wanted->round.seats[i].taken ? got->names[i] : wanted->names[i],
                         wanted->names[i]);
    }
    buffer_free(&states[0]);
    buffer_free(&states[1]);
}

START_TEST(going_on_from_a_keyframe_is_as_playing_straight_through)
{
    TAPE(tape);
    tape.fairground = _i >= MODE_COUNT;
    record(&tape, (Mode)(_i % MODE_COUNT));
    Error error = { "" };
    Playback *straight = playback_open(buffer_bytes(&tape.file), &error);
    Playback *leaper = playback_open(buffer_bytes(&tape.file), &error);
    Buffer contents = { 0 };
    ck_assert(playback_skim(leaper, &contents, &error));
    const Chapter *chapters = (const Chapter *)contents.data;
    uint32_t leaps = 0;
    while (playback_step(straight, &error) == PLAYBACK_TICK) {
        const Chapter *chapter = &chapters[straight->rounds - 1];
        const uint64_t within = straight->ticks - chapter->ticks;
        if (within % 150 > 1) {
            continue;
        }
        /* From behind, and from the round's start, as after a seek backward. */
        for (int32_t again = 0; again < 2; again++) {
            ck_assert_msg(playback_approach(leaper, chapter, straight->ticks, &error), "%s",
                          error.text);
            ck_assert_uint_le(straight->ticks - leaper->ticks, KEYFRAME_TICKS);
            leaps += again && within > KEYFRAME_TICKS;
            while (leaper->ticks < straight->ticks) {
                ck_assert_msg(playback_step(leaper, &error) == PLAYBACK_TICK, "%s", error.text);
            }
            assert_same_place(leaper, straight);
        }
    }
    ck_assert_uint_gt(leaps, 10);
    buffer_free(&contents);
    playback_close(leaper);
    playback_close(straight);
}
END_TEST

/* The keyframe comes after all were out, and while a boost is on offer. */
START_TEST(a_keyframe_holds_a_teams_offers_checkpoints_and_totals)
{
    TAPE(tape);
    container_write_header(&tape.file);
    Lab *lab = lab_open(PLAIN "object checkpoint 0 1 0\n", MODE_COOP);
    Recorder *recorder = lab->config.recorder = recorder_create((BlockSink){ keep, &tape });
#define GIVE_UP "1 respawn\n1 wait\n1 respawn\n1 wait\n1 respawn\n99 wait\n"
    lab_add(lab, (ClientSpec){ .script = GIVE_UP "9999 down\n", .blind = true });
    lab_add(lab, (ClientSpec){ .script = GIVE_UP "9999 assist jump\n", .blind = true });
    lab_run(lab, tick_time(KEYFRAME_TICKS) + 5 * SECOND);
    lab_close(&lab);
    recorder_destroy(recorder);

    Error error = { "" };
    Playback *playback = playback_open(buffer_bytes(&tape.file), &error);
    Buffer contents = { 0 };
    ck_assert(playback_skim(playback, &contents, &error));
    ck_assert(
        playback_approach(playback, (const Chapter *)contents.data, KEYFRAME_TICKS + 9, &error));
    ck_assert(playback->round.all_outs == 1 && playback->round.deaths == 2 * STARTING_LIVES);
    Events events = 0;
    while (playback_step(playback, &error) == PLAYBACK_TICK) {
        events |= playback->round.seats[0].events | playback->round.seats[1].events;
    }
    ck_assert_msg(playback->whole, "%s", error.text);
    ck_assert_uint_eq(events, EVENT_BIT(EVENT_BOOST));
    buffer_free(&contents);
    playback_close(playback);
}
END_TEST

START_TEST(a_keyframe_that_no_round_could_have_is_refused)
{
    World *world = world_from_text(YARD);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_COOP);
    Round round;
    round_init(&round, &stage, 2, 0);
    round_enter(&round, 1);
    Buffer keyframe = { 0 };
    uint64_t chain = 0;
    keyframe_write(&round, 0x0123456789ABCDEF, &keyframe);
    ck_assert(keyframe_read(buffer_bytes(&keyframe), &round, &chain));
    ck_assert_uint_eq(chain, 0x0123456789ABCDEF);
    ck_assert(!keyframe_read((Bytes){ keyframe.data, keyframe.size - 1 }, &round, &chain));
    round.seat_count = 1;
    ck_assert(!keyframe_read(buffer_bytes(&keyframe), &round, &chain));
    round.seat_count = 2;
    round.seats[1].player.lift = (uint16_t)(world->object_count + 1);
    keyframe_write(&round, 0, &keyframe);
    ck_assert(!keyframe_read(buffer_bytes(&keyframe), &round, &chain));
    buffer_free(&keyframe);
    round_free(&round);
    world_destroy(world);
}
END_TEST

/* The action button does nothing in this world, and the block's own checksum is made anew. */
START_TEST(an_altered_input_is_found_on_its_tick)
{
    TAPE(tape);
    tape.altered_tick = 400;
    record(&tape, MODE_RACE);
    const Verdict verdict = judge(buffer_bytes(&tape.file));
    char expected[64];
    snprintf(expected, sizeof expected, "tick %d: what the rules give differs",
             (int32_t)-tape.altered_tick);
    ck_assert_int_eq(verdict.result, PLAYBACK_FAILED);
    ck_assert_contains(verdict.error.text, expected);
}
END_TEST

START_TEST(a_cut_replay_plays_up_to_the_cut_and_a_damaged_one_fails)
{
    TAPE(tape);
    record(&tape, MODE_COOP);
    const uint64_t all = judge(buffer_bytes(&tape.file)).ticks;
    uint64_t before = 0;
    for (size_t size = 16; size < tape.file.size; size += tape.file.size / 40) {
        const Verdict cut = judge((Bytes){ tape.file.data, size });
        ck_assert(cut.result == PLAYBACK_END && !cut.whole && cut.ticks >= before);
        before = cut.ticks;
        Buffer padded = { 0 };
        buffer_append(&padded, tape.file.data, size);
        memset(buffer_extend(&padded, 4096), 0, 4096);
        const Verdict zeros = judge(buffer_bytes(&padded));
        buffer_free(&padded);
        ck_assert(zeros.result == PLAYBACK_END && !zeros.whole && zeros.ticks == cut.ticks);
        tape.file.data[size] ^= 0x21;
        ck_assert_int_eq(judge(buffer_bytes(&tape.file)).result, PLAYBACK_FAILED);
        tape.file.data[size] ^= 0x21;
    }
    ck_assert_uint_gt(before, all * 9 / 10);
}
END_TEST

START_TEST(a_replay_from_a_newer_release_or_without_its_world_says_so)
{
    static const char *const CAUSES[] = { "newer release (format 2)", "rules of a newer release",
                                          "world is missing" };
    Buffer file = { 0 };
    Buffer block = { 0 };
    Buffer scratch = { 0 };
    Entry entry = { .round = { .rules = rules_latest()->version + (_i == 1),
                               .seat_count = 1,
                               .time_limit = 1,
                               .world = { .packed_size = 1, .plain_size = 1 } } };
    entry_append(&entry, &block, &scratch);
    container_write_header(&file);
    store_u32(file.data + file.size - 4, REPLAY_VERSION + (_i == 0));
    container_write_block(&file, buffer_bytes(&block));
    const Verdict verdict = judge(buffer_bytes(&file));
    ck_assert_int_eq(verdict.result, PLAYBACK_FAILED);
    ck_assert_contains(verdict.error.text, CAUSES[_i]);
    buffer_free(&file);
    buffer_free(&block);
    buffer_free(&scratch);
}
END_TEST

START_TEST(a_replay_whose_world_is_newer_than_its_rules_is_refused)
{
    static const char *const WORLDS[] = { PLAIN "object crate 3 1 3\n", PLAIN "block 3 3 3 bar\n",
                                          PLAIN "contacts original\n" };
    World *world = world_from_text(WORLDS[_i]);
    PackedWorld packed = world_pack(world);
    Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    stage.rules = rules_find(1);
    Round round;
    round_init(&round, &stage, 1, 0);
    TAPE(tape);
    container_write_header(&tape.file);
    Recorder *recorder = recorder_create((BlockSink){ keep, &tape });
    recorder_seat(recorder, &round, &packed, (SeatChange){ ENTRY_ENTER, 0, "Ann" });
    recorder_destroy(recorder);
    const Verdict verdict = judge(buffer_bytes(&tape.file));
    ck_assert_int_eq(verdict.result, PLAYBACK_FAILED);
    ck_assert_contains(verdict.error.text, "its rules (version 1) do not");
    round_free(&round);
    buffer_free(&packed.bytes);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("replay", a_keyframe_holds_a_teams_offers_checkpoints_and_totals,
                            a_keyframe_that_no_round_could_have_is_refused,
                            an_altered_input_is_found_on_its_tick,
                            a_cut_replay_plays_up_to_the_cut_and_a_damaged_one_fails);
    suite_add_loop(suite, a_replay_ends_in_the_state_that_the_server_did, 2 * MODE_COUNT);
    suite_add_loop(suite, going_on_from_a_keyframe_is_as_playing_straight_through, 2 * MODE_COUNT);
    suite_add_loop(suite, a_replay_from_a_newer_release_or_without_its_world_says_so, 3);
    suite_add_loop(suite, a_replay_whose_world_is_newer_than_its_rules_is_refused, 3);
    return suite;
}
