/* Watching without a body, and coming back. */
#include <math.h>

#include "server/game/spectators.h"
#include "shared/replay/container.h"
#include "shared/replay/playback.h"
#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const Input FORWARD = { .forward = INPUT_FULL };

static Client *join_to_watch(Lab *lab, ClientSpec spec)
{
    Client *client = lab_add(lab, spec);
    session_spectate(client->session, true);
    lab_await_state(lab, client, SESSION_PLAYING, 10 * SECOND);
    lab_run(lab, SECOND);
    return client;
}

static void say(Lab *lab, const Client *client, const char *text)
{
    session_say(client->session, text);
    lab_run(lab, 5 * SECOND / 2);
}

/* Empty for nobody. */
static const char *followed_by(Lab *lab, Client *client)
{
    lab_run(lab, SECOND);
    const Scene scene = lab_scene(lab, client);
    return scene.followed ? scene.followed->name : "";
}

START_TEST(a_spectator_follows_whom_they_choose_and_moves_on)
{
    LAB(lab, PLAIN, _i == 0 ? MODE_COOP : MODE_RACE);
    Client *eye = join_to_watch(lab, (ClientSpec){ .name = "Eye", .line.faults = POOR_LINK });
    ck_assert(lab_scene(lab, eye).spectating);
    ck_assert_str_eq(followed_by(lab, eye), "");
    ck_assert_int_eq(server_round(lab->server)->phase, ROUND_WAITING);
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    Client *cat = lab_join(lab, "Cat");
    ck_assert_str_eq(followed_by(lab, eye), "Ann");
    session_follow_next(eye->session, -1);
    ck_assert_str_eq(followed_by(lab, eye), "Cat");
    session_follow_next(eye->session, 1);
    session_follow_next(eye->session, 1);
    ck_assert_str_eq(followed_by(lab, eye), "Bob");
    ck_assert_uint_eq(lab_scene(lab, eye).other_count, 2);
    say(lab, eye, "/spectate ann");
    ck_assert_str_eq(followed_by(lab, eye), "Ann");
    ck_assert(!session_emote(eye->session, EMOTE_WAVE));
    session_emote(ann->session, EMOTE_WAVE);
    lab_run(lab, SECOND);
    ck_assert_int_eq(lab_scene(lab, eye).followed->emote, EMOTE_WAVE);

    say(lab, bob, "/who");
    const Scene scene = lab_scene(lab, bob);
    ck_assert_contains(scene.chat[scene.chat_count - 1].text, "[0] Eye (spectating) [1] Ann [2]");
    ck_assert_uint_eq(scene.other_count, 2);
    ck_assert_uint_eq(scene.spectator_count, 1);
    ck_assert(scene.standings[3].spectating && strcmp(scene.standings[3].name, "Eye") == 0);

    lab_leave(ann);
    ck_assert_str_eq(followed_by(lab, eye), "Bob");
    lab_leave(bob);
    lab_leave(cat);
    ck_assert_str_eq(followed_by(lab, eye), "");
    say(lab, eye, "/play");
    ck_assert(!lab_scene(lab, eye).spectating && lab_seat(lab, 0)->taken);
}
END_TEST

START_TEST(a_spectator_of_a_race_has_that_racers_progress_and_clock)
{
    LAB(lab, PLAIN "object treasure 0 1 2\n", MODE_RACE);
    Client *ann = lab_join(lab, "Ann");
    lab_hold(lab, ann, FORWARD, 200);
    lab_join(lab, "Bob");
    Client *eye = join_to_watch(lab, (ClientSpec){ .line.faults = POOR_LINK });
    for (uint16_t turn = 0; turn < 4; turn++) {
        const PlayerId id = turn % 2;
        session_follow(eye->session, id);
        lab_run(lab, SECOND);
        const Scene scene = lab_scene(lab, eye);
        ck_assert_uint_eq(scene.me.id, id);
        ck_assert_int_eq(scene.moment.progress->values[SLOT_TREASURES], id == 0);
        ck_assert_int_lt(abs(lab_seat(lab, id)->player.clock - 12 - scene.player->clock), 12);
    }
}
END_TEST

typedef struct Stride {
    bool measuring;
    float last;
    float longest;
    float shortest;
} Stride;

static void measure_stride(Client *client, const Scene *scene)
{
    Stride *stride = client->spec.context;
    const float step = scene->me.position[AXIS_Z] - stride->last;
    stride->last = scene->me.position[AXIS_Z];
    if (stride->measuring) {
        stride->longest = fmaxf(stride->longest, step);
        stride->shortest = fminf(stride->shortest, step);
    }
}

START_TEST(whoever_is_followed_moves_evenly_on_a_link_with_jitter)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    Stride stride = { .shortest = 1 };
    join_to_watch(lab, (ClientSpec){ .line.faults = { .round_trip = 150, .jitter = 20 },
                                     .on_frame = measure_stride,
                                     .context = &stride });
    lab_hold(lab, ann, FORWARD, 120);
    stride.measuring = true;
    lab_hold(lab, ann, FORWARD, 240);
    const float walk = 5.5F / 240; /* In a frame. */
    ck_assert_float_lt(stride.longest, walk * 1.25F);
    ck_assert_float_ge(stride.shortest, 0);
}
END_TEST

START_TEST(spectating_dodges_no_fall_and_gives_back_no_life)
{
    LAB(lab, "underside void\nfill 0 0 0  0 0 1 stone\nspawn 0 1 0\n", MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    lab_hold(lab, ann, FORWARD, 22 + 25 * _i);
    say(lab, ann, "/spectate");
    ck_assert_str_eq(followed_by(lab, ann), "Bob");
    ck_assert_uint_eq(lab_scene(lab, bob).other_count, 0);
    say(lab, ann, "/play");
    ck_assert_int_eq(lab_scene(lab, ann).player->lives, STARTING_LIVES - 1);
    ck_assert_int_eq(server_round(lab->server)->deaths, 1);
    ck_assert_uint_eq(lab_scene(lab, bob).other_count, 1);
    ck_assert_uint_eq(lab_scene(lab, ann).other_count, 1);
}
END_TEST

START_TEST(a_spectator_holds_no_plate_and_no_dynamite)
{
    LAB(lab, PLAIN "object dynamite 0 1 0\nobject plate 0 1 0 sends a\ngate 3 1 3  3 1 3 needs a\n",
        MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    lab_hold(lab, ann, (Input){ .buttons = BUTTON_ACTION }, 2);
    lab_run(lab, 2 * SECOND);
    const Round *round = server_round(lab->server);
    const Box gate = body_box(stage_body(&round->stage, FORM_FOOT), cell_floor(cell_of(3, 1, 3)));
    Moment now = moment_of(round->stage.world, &round->team, round->clock);
    ck_assert(lab_seat(lab, 0)->player.dynamite != 0 && !box_overlaps_solid(&now, gate));
    say(lab, ann, "/spectate");
    now.clock = round->clock;
    ck_assert(lab_seat(lab, 0)->player.dynamite == 0 && box_overlaps_solid(&now, gate));
}
END_TEST

START_TEST(nobody_waits_for_a_spectator_to_be_out_or_to_finish)
{
    LAB(lab, PLAIN "object exit 0 1 4\n", MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    say(lab, ann, "/spectate");
    lab_give_up(lab, bob, STARTING_LIVES);
    lab_run(lab, SECOND);
    ck_assert_int_eq(server_round(lab->server)->all_outs, 1);
    lab_hold(lab, bob, FORWARD, 90);
    ck_assert_int_eq(lab_scene(lab, ann).phase, ROUND_RESULTS);
    lab_run(lab, 15 * SECOND);
    ck_assert_int_eq(lab_scene(lab, ann).phase, ROUND_PLAY);
    ck_assert_str_eq(followed_by(lab, ann), "Bob");
}
END_TEST

START_TEST(a_team_mate_who_sat_some_of_it_out_has_no_time)
{
    LAB(lab, PLAIN "object exit 0 1 4\n", MODE_COOP);
    Client *ann = lab_add(lab, (ClientSpec){ .name = "Ann" });
    session_spectate(ann->session, _i == 0);
    lab_await_state(lab, ann, SESSION_PLAYING, 10 * SECOND);
    Client *bob = lab_join(lab, "Bob");
    say(lab, ann, "/spectate");
    say(lab, ann, "/play");
    ann->input = FORWARD;
    lab_hold(lab, bob, FORWARD, 120);
    const Scene scene = lab_scene(lab, ann);
    ck_assert_int_eq(scene.player->status, PLAYER_FINISHED);
    ck_assert_str_eq(scene.standings[0].name, "Bob");
    ck_assert_int_gt(scene.standings[0].score.best_time, 0);
    ck_assert_int_eq(scene.standings[1].score.best_time, 0);
}
END_TEST

START_TEST(a_racer_who_spectates_gives_up_the_run_and_keeps_their_best)
{
    LAB(lab, PLAIN "object exit 0 1 8\n", MODE_RACE);
    Client *ann = lab_join(lab, "Ann");
    lab_hold(lab, ann, FORWARD, 120);
    const int32_t best = lab_seat(lab, 0)->score.best_time;
    ck_assert_int_gt(best, 0);
    lab_hold(lab, ann, (Input){ .forward = INPUT_FULL, .buttons = BUTTON_RESPAWN }, 50);
    ann->input.buttons = BUTTON_RESPAWN;
    say(lab, ann, "/spectate");
    ck_assert(lab_scene(lab, ann).spectating);
    ck_assert_int_eq(lab_scene(lab, ann).standings[0].score.best_time, best);
    ann->input.buttons = 0;
    say(lab, ann, "/play");
    ck_assert_int_eq(lab_scene(lab, ann).player->position.z, 0);
    ck_assert_int_eq(lab_seat(lab, 0)->score.best_time, best);
}
END_TEST

START_TEST(a_spectator_whose_link_drops_resumes_as_one)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    say(lab, bob, "/spectate");
    bob->line.faults.loss = 1000;
    lab_run(lab, 8 * SECOND);
    bob->line.faults.loss = 0;
    lab_run(lab, 8 * SECOND);
    ck_assert_uint_eq(session_stats(bob->session).resumes, 1);
    ck_assert_str_eq(followed_by(lab, bob), "Ann");
    ck_assert(!lab_seat(lab, 1)->taken);
}
END_TEST

START_TEST(an_egg_watches_team_mates_until_it_hatches)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *egg = lab_join(lab, "Egg");
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    session_follow_next(egg->session, 1);
    ck_assert_str_eq(followed_by(lab, egg), "");
    ann->input = FORWARD;
    lab_hold(lab, bob, FORWARD, 60);
    lab_give_up(lab, egg, STARTING_LIVES);
    static const char *const TURNS[] = { "Ann", "Bob", "", "Ann" };
    for (size_t i = 0; i < sizeof TURNS / sizeof *TURNS; i++) {
        session_follow_next(egg->session, 1);
        ck_assert_str_eq(followed_by(lab, egg), TURNS[i]);
        ck_assert_uint_eq(lab_scene(lab, egg).other_count, 2);
    }
    lab_leave(ann);
    ck_assert_str_eq(followed_by(lab, egg), "Bob");
    lab_hold(lab, bob, (Input){ .forward = -INPUT_FULL }, 90);
    ck_assert_str_eq(followed_by(lab, egg), "");
}
END_TEST

START_TEST(a_flood_of_wishes_takes_few_keyframes)
{
    enum { SECONDS = 5 };
    LAB(lab, PLAIN, MODE_RACE);
    lab_join(lab, "Ann");
    lab_join(lab, "Bob");
    const Client *eye = lab_join(lab, "Eye");
    for (int32_t tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
        session_spectate(eye->session, _i == 0 || tick % 8 != 0);
        session_follow_next(eye->session, 1);
        session_follow(eye->session, (uint16_t)(tick / 2 % 2));
        lab_run(lab, tick_time(1));
    }
    ck_assert_uint_gt(session_stats(eye->session).keyframes, 6);
    ck_assert_uint_le(session_stats(eye->session).keyframes, 8 + 3 * SECONDS + (_i == 0 ? 0 : 10));
}
END_TEST

static void keep(void *file, Bytes entries)
{
    container_write_block(file, entries);
}

START_TEST(a_game_with_comings_and_goings_replays_exactly)
{
    Buffer file = { 0 };
    container_write_header(&file);
    Lab *lab = lab_open_with(fairground_create(false), _i == 0 ? MODE_COOP : MODE_RACE, 4);
    Recorder *recorder = lab->config.recorder = recorder_create((BlockSink){ keep, &file });
    lab->config.time_limit = 20 * TICKS_PER_SECOND;
    for (uint64_t i = 0; i < 3; i++) {
        lab_add(lab, (ClientSpec){ .roam = 1 + i, .frame_rate = 60, .line.faults = POOR_LINK });
    }
    uint32_t spectators = 0;
    for (uint32_t turn = 0; turn < 24; turn++) {
        Session *session = lab->clients[turn % 3]->session;
        session_spectate(session, turn / 2 % 2 == 0);
        lab_run(lab, 2 * SECOND);
        Scene scene;
        spectators += session_scene(session, lab->now, &scene) && scene.spectating;
    }
    ck_assert_uint_ge(spectators, 10);
    lab_close(&lab);
    recorder_destroy(recorder);
    Error error = { "" };
    Playback *playback = playback_open(buffer_bytes(&file), &error);
    while (playback_step(playback, &error) == PLAYBACK_TICK) {
    }
    ck_assert_msg(playback->whole, "%s", error.text);
    playback_close(playback);
    buffer_free(&file);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("spectating", a_spectator_of_a_race_has_that_racers_progress_and_clock,
                            whoever_is_followed_moves_evenly_on_a_link_with_jitter,
                            a_spectator_holds_no_plate_and_no_dynamite,
                            nobody_waits_for_a_spectator_to_be_out_or_to_finish,
                            a_racer_who_spectates_gives_up_the_run_and_keeps_their_best,
                            a_spectator_whose_link_drops_resumes_as_one,
                            an_egg_watches_team_mates_until_it_hatches);
    suite_add_loop(suite, a_spectator_follows_whom_they_choose_and_moves_on, 2);
    suite_add_loop(suite, spectating_dodges_no_fall_and_gives_back_no_life, 2);
    suite_add_loop(suite, a_team_mate_who_sat_some_of_it_out_has_no_time, 2);
    suite_add_loop(suite, a_flood_of_wishes_takes_few_keyframes, 2);
    suite_add_loop(suite, a_game_with_comings_and_goings_replays_exactly, 2);
    return suite;
}
