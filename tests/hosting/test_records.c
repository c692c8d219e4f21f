#include <signal.h>

#include "server/game/server_parts.h"
#include "tests/hosting/venue.h"
#include "tests/support/worlds.h"

START_TEST(resumed_and_restarted_runs_are_proved_and_haunt_the_next)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    lab_hold(venue.lab, ann, (Input){ .forward = 20 }, 30);
    ann->line.cut = true;
    lab_hold(venue.lab, ann, (Input){ 0 }, 15 * TICKS_PER_SECOND);
    ck_assert(lab_seat(venue.lab, 0)->kept);
    ann->line.cut = false;
    lab_run(venue.lab, 5 * SECOND);
    const int32_t slow = finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "Ann set a record"));
    ck_assert_int_eq(proved_time(&venue, 1), slow);

    const int32_t fast = finish(&venue, ann, BUTTON_RESPAWN | BUTTON_ACTION);
    ck_assert_int_lt(fast, slow);
    ck_assert_int_eq(proved_time(&venue, 2), fast);

    lab_hold(venue.lab, ann, (Input){ .forward = INPUT_FULL, .buttons = BUTTON_RESPAWN }, 30);
    const Scene scene = lab_scene(venue.lab, ann);
    ck_assert_uint_eq(scene.leader_count, 1);
    ck_assert_int_eq(scene.leaders[0].time, fast);
    ck_assert_str_eq(scene.ghost->name, "Ann");
    ck_assert_float_gt(scene.ghost->position[AXIS_Z], 1);
    ck_assert_float_eq_tol(scene.ghost->position[AXIS_Z], scene.me.position[AXIS_Z], 1e-3F);

    ck_assert_said(ask(&venue, "records delete 1"), "no record 1");
    ck_assert_said(ask(&venue, "records delete 2"), "deleted");
    settle(&venue);
    ck_assert_uint_eq(lab_scene(venue.lab, ann).leader_count, 0);
    ck_assert_ptr_null(lab_scene(venue.lab, ann).ghost);
}
END_TEST

START_TEST(a_team_shares_a_replay_and_programs_rank_apart)
{
    VENUE(venue);
    venue_open(&venue, MODE_COOP, REPLAY_BUDGET_BYTES);
    Client *bot = lab_add(venue.lab, (ClientSpec){ .name = "Bot", .blind = true });
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    lab_leave(lab_play(venue.lab, (ClientSpec){ .roam = 3 }));
    session_say(ann->session, "go");
    bot->input = (Input){ .forward = INPUT_FULL };
    lab_run(venue.lab, tick_time(90));
    const int32_t time = finish(&venue, ann, 0);
    ck_assert_int_eq(proved_time(&venue, 2), time);
    ck_assert_uint_eq(lab_scene(venue.lab, ann).leader_count, 1);
    ck_assert_str_eq(lab_scene(venue.lab, ann).leaders[0].name, "Ann");
    ck_assert_said(ask(&venue, "records"), "bots and scripts:\n  1. ");

    ask(&venue, "admin add Ann");
    session_say(ann->session, "/records boards");
    lab_run(venue.lab, SECOND / 2);
    settle(&venue);
    ck_assert(lab_has_heard(venue.lab, ann, "times: 2 (now)"));

    ask(&venue, "mode race");
    ck_assert_said(ask(&venue, "records"), "no times yet");
    ck_assert_said(ask(&venue, "records list 1"), "Ann, record 2");
    ck_assert_said(ask(&venue, "records list 7"), "no board 7");
    ck_assert_said(ask(&venue, "records delete all"), "not a number");
}
END_TEST

START_TEST(a_team_that_was_all_out_finishes_without_a_best_time)
{
    VENUE(venue);
    venue_open(&venue, MODE_COOP, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    for (int32_t i = 0; i < 2 * STARTING_LIVES; i++) {
        lab_hold(venue.lab, ann, (Input){ .buttons = i % 2 ? 0 : BUTTON_RESPAWN }, 5);
    }
    finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "everyone was out"));
    ck_assert_uint_eq(lab_scene(venue.lab, ann).leader_count, 0);
}
END_TEST

START_TEST(a_run_with_assist_is_proved)
{
    VENUE(venue);
    venue_open(&venue, (Mode)_i, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    lab_hold(venue.lab, ann,
             (Input){ .forward = INPUT_FULL, .buttons = BUTTON_ASSIST | BUTTON_RESPAWN }, 20);
    lab_hold(venue.lab, ann,
             (Input){ .forward = INPUT_FULL, .buttons = BUTTON_ASSIST | BUTTON_JUMP }, 3);
    lab_hold(venue.lab, ann, (Input){ .buttons = BUTTON_ASSIST },
             2); /* Or the held key never counts. */
    const int32_t time = finish(&venue, ann, BUTTON_ASSIST);
    ck_assert_int_eq(proved_time(&venue, 1), time);
}
END_TEST

#define STAGED_TRACK TRACK "object checkpoint 0 1 3\n"

START_TEST(who_joins_a_team_late_has_no_time_and_who_resumes_has)
{
    VENUE(venue);
    venue_open_with(&venue, STAGED_TRACK, MODE_COOP, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    lab_hold(venue.lab, ann, (Input){ .forward = _i ? INPUT_FULL : 0 }, 35);
    ann->line.cut = true;
    lab_hold(venue.lab, ann, (Input){ 0 }, 15 * TICKS_PER_SECOND);
    ck_assert(lab_seat(venue.lab, 0)->kept);
    ck_assert_int_eq(venue.lab->server->match.round.team.values[SLOT_CHECKPOINT] != 0, _i);
    ann->line.cut = false;
    lab_run(venue.lab, 5 * SECOND);
    Client *late = lab_play(venue.lab, (ClientSpec){ .name = "Late" });
    finish(&venue, late, 0);
    finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, late, "after its start") &&
              lab_has_heard(venue.lab, ann, "Ann set a"));
    const Scene scene = lab_scene(venue.lab, ann);
    ck_assert_uint_eq(scene.leader_count, 1);
    ck_assert(scene.standings[0].id == 0 && scene.standings[1].score.best_time == 0);
}
END_TEST

START_TEST(who_is_slow_to_load_is_late_only_after_a_checkpoint_or_ten_seconds)
{
    VENUE(venue);
    venue_open_with(&venue, STAGED_TRACK, MODE_COOP, REPLAY_BUDGET_BYTES);
    Client *slow = lab_join_raw(venue.lab, (ClientSpec){ .raw = true }, (Join){ .name = "Slow" });
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    lab_hold(venue.lab, ann, (Input){ .forward = _i == 1 ? INPUT_FULL : 0 }, 35);
    for (int32_t seconds = 0; _i == 2 && seconds < 10; seconds++) {
        lab_send(venue.lab, slow, (Message){ .type = MESSAGE_WATCH }); /* Or the link is lost. */
        lab_run(venue.lab, SECOND);
    }
    lab_enter_raw(venue.lab, slow);
    ck_assert(lab_seat(venue.lab, 0)->taken);
    ck_assert_int_eq(venue.lab->server->members.all[0].late, _i > 0);
}
END_TEST

START_TEST(the_lowest_places_go_when_the_budget_is_spent)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, 12000);
    Client *last = NULL;
    for (int32_t i = 0; i < 12; i++) {
        last = lab_play(venue.lab, (ClientSpec){ .name = i == 0 ? "First" : "Later" });
        lab_run(venue.lab, tick_time(2 * (NetTick)i));
        finish(&venue, last, 0);
        if (lab_has_heard(venue.lab, last, "rank higher")) {
            break;
        }
        lab_leave(last);
    }
    ck_assert_ptr_nonnull(last->session);
    ck_assert_str_eq(lab_scene(venue.lab, last).leaders[0].name, "First");
}
END_TEST

START_TEST(a_team_whose_round_is_too_long_to_keep_is_told)
{
    VENUE(venue);
    venue_open(&venue, MODE_COOP, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    Buffer *journal = &venue.lab->server->match.runs.input_log->bytes;
    buffer_extend(journal, MAX_INPUT_LOG_BYTES);
    lab_run(venue.lab, SECOND);
    ck_assert_uint_eq(journal->capacity, 0);
    finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "so long a recording"));
}
END_TEST

START_TEST(a_run_that_cannot_be_reproduced_is_no_record)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    venue.lab->server->match.round.seats[0].player.position.z += 2 * BLOCK;
    finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "did not give the same result"));
    ck_assert_said(ask(&venue, "records boards"), "no best times");
}
END_TEST

START_TEST(a_crowd_that_never_finishes_takes_bounded_memory)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Server *server = venue.lab->server;
    server->config.max_players = 1024;
    Server *crowded = server_create(&server->config);
    server->config.max_players = venue.lab->config.max_players;
    FOR_EACH_MEMBER (member, &crowded->members) {
        match_change_seat(&crowded->match, ENTRY_ENTER, member);
    }
    for (int32_t clock = 1; clock <= 7000; clock++) {
        const int8_t noise = (int8_t)(clock % 100);
        FOR_EACH_MEMBER (member, &crowded->members) {
            match_seat(&crowded->match, member)->player.clock = clock;
            match_seat(&crowded->match, member)->input = (Input){ noise, noise, noise, 0 };
        }
        run_recorder_tick(&crowded->match.runs);
    }
    size_t held = 0;
    FOR_EACH_MEMBER (member, &crowded->members) {
        held += crowded->match.runs.runs[member->id].bytes.capacity;
    }
    ck_assert(held > MAX_RUNS_BYTES / 2 && held <= MAX_RUNS_BYTES);
    server_destroy(crowded);
}
END_TEST

static bool hashes_like_the_track(const char *text)
{
    World *track = world_from_text(TRACK);
    World *other = world_from_text(text);
    const bool same = strcmp(course_hash(track).text, course_hash(other).text) == 0;
    world_destroy(track);
    world_destroy(other);
    return same;
}

START_TEST(only_what_the_simulation_reads_makes_a_new_board)
{
    ck_assert(hashes_like_the_track("name Other\nsky 000000 111111\n" TRACK "sign 0 2 0 Hello\n"));
    ck_assert(hashes_like_the_track(TRACK "fill -2 0 -2  2 0 2 rgb:ff0000\nblock 1 1 1 tuft\n"));
    ck_assert(hashes_like_the_track(TRACK "block 1 5 1 lava\nblock 1 5 1 air\n"));
    ck_assert(!hashes_like_the_track(TRACK "block 1 0 1 lava\n"));
    ck_assert(!hashes_like_the_track(TRACK "object treasure 1 1 1\n"));
    ck_assert(!hashes_like_the_track("underside void\n" TRACK));
}
END_TEST

START_TEST(an_announced_record_survives_a_kill)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "track.world", TRACK);
    scratch_write(&scratch, "run.script", "90 forward\n");
    static const char FLAGS[] = "--world track.world --mode race --data-dir data";
    PROCESS(server);
    PROCESS(other);
    Address address = process_serve(&server, &scratch, FLAGS);
    process_start(&other, &scratch, "blupi-bot %s --script run.script",
                  address_to_text(address).text);
    ck_assert(process_await(&server, "has a best time"));
    kill(server.id, SIGKILL);
    process_wait(&server);
    process_stop(&other);

    address = process_serve(&server, &scratch, FLAGS);
    ck_assert_said(operator_call(&scratch, address.port, "records"), "(57 ticks)");
    ck_assert_said(operator_call(&scratch, address.port, "records replay 1"), "record-1.replay");
    process_start(&other, &scratch, "blupi-tool replay verify data/replays/record-1.replay");
    ck_assert_int_eq(process_wait(&other), 0);
    ck_assert_contains(other.out, "57}");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("records", resumed_and_restarted_runs_are_proved_and_haunt_the_next,
                            a_team_shares_a_replay_and_programs_rank_apart,
                            a_team_that_was_all_out_finishes_without_a_best_time,
                            the_lowest_places_go_when_the_budget_is_spent,
                            a_team_whose_round_is_too_long_to_keep_is_told,
                            a_run_that_cannot_be_reproduced_is_no_record,
                            a_crowd_that_never_finishes_takes_bounded_memory,
                            only_what_the_simulation_reads_makes_a_new_board,
                            an_announced_record_survives_a_kill);
    suite_add_loop(suite, who_joins_a_team_late_has_no_time_and_who_resumes_has, 2);
    suite_add_loop(suite, who_is_slow_to_load_is_late_only_after_a_checkpoint_or_ten_seconds, 3);
    suite_add_loop(suite, a_run_with_assist_is_proved, MODE_COUNT);
    return suite;
}
