#include <math.h>

#include "client/session/figure_interpolation.h"
#include "client/session/remote_players.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

enum { FRAME_RATE = 240 };
static const float WALK_A_FRAME = 5.5F / FRAME_RATE;

/* What was drawn of one figure, frame after frame. */
typedef struct Trail {
    bool of_self;
    bool on_lift; /* Measure from the first object as it is drawn, not from the origin. */
    int32_t frames;
    float last[AXIS_COUNT];
    float longest; /* The greatest move in one frame, but for cuts. */
    int32_t cuts;  /* Moves of more than two blocks. */
    int32_t standstills;
} Trail;

static void follow(Client *client, const Scene *scene)
{
    Trail *trail = client->spec.context;
    if (!trail || (!trail->of_self && scene->other_count == 0)) {
        return;
    }
    const Figure *figure = trail->of_self ? &scene->me : &scene->others[0];
    float origin[AXIS_COUNT] = { 0 };
    if (trail->on_lift) {
        const Route *route = &scene->stage->world->objects[0].route;
        position_add_between(origin, route_position(route, scene->moment.clock - 1),
                             route_position(route, scene->moment.clock), scene->fraction);
    }
    float squared = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const float at = figure->position[axis] - origin[axis];
        squared += (at - trail->last[axis]) * (at - trail->last[axis]);
        trail->last[axis] = at;
    }
    if (trail->frames++ > 0) {
        trail->cuts += squared > 4;
        trail->standstills += squared == 0;
        trail->longest = squared > 4 ? trail->longest : fmaxf(trail->longest, sqrtf(squared));
    }
}

static Client *watch(Lab *lab, LinkFaults faults)
{
    return lab_play(lab, (ClientSpec){ .name = "Ann", .line.faults = faults, .on_frame = follow });
}

START_TEST(another_player_moves_smoothly_through_jitter_and_loss)
{
    static const LinkFaults LINKS[] = { { 0, 0, 0, 0, 0 }, { 150, 20, 50, 20, 0 } };
    LAB(lab, PLAIN, MODE_COOP);
    Client *watcher = watch(lab, LINKS[_i]);
    lab_play(lab, (ClientSpec){ .name = "Bob" })->input =
        (Input){ .forward = INPUT_FULL, .turn = DEGREE };
    lab_run(lab, 5 * SECOND);
    Trail trail = { 0 };
    watcher->spec.context = &trail;
    lab_run(lab, 60 * SECOND);
    ck_assert_int_ge(trail.frames, (intmax_t)60 * FRAME_RATE);
    ck_assert_int_eq(trail.cuts, 0);
    ck_assert_int_le(trail.standstills, trail.frames / 1000);
    /* Poses are rounded to 1/32 block, and the end of a guess is a small step. */
    ck_assert_float_le(trail.longest, _i ? 0.12F : 1.3F * WALK_A_FRAME);
    ck_assert_str_eq(lab_scene(lab, watcher).others[0].name, "Bob");
}
END_TEST

START_TEST(with_no_news_another_player_goes_on_only_briefly)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *watcher = watch(lab, (LinkFaults){ 0 });
    lab_play(lab, (ClientSpec){ 0 })->input.forward = INPUT_FULL;
    lab_run(lab, SECOND);
    watcher->line.deaf = true;
    const float known = (float)lab_seat(lab, 1)->player.position.z / BLOCK;
    lab_run(lab, SECOND);
    const float drawn = lab_scene(lab, watcher).others[0].position[AXIS_Z];
    ck_assert_float_gt(drawn, known);
    ck_assert_float_le(drawn, known + (MAX_EXTRAPOLATION_TICKS + 1) * 5.5F / TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_rider_is_drawn_fixed_to_the_lift_and_is_never_corrected)
{
    LAB(lab, "underside void\nspawn 0 11 0\nobject lift 0 10 0 to 7 14 9 speed 3\n", MODE_COOP);
    const LinkFaults slow = { .round_trip = 150 };
    Client *riders[] = { lab_add(lab, (ClientSpec){ .line.faults = slow, .on_frame = follow }),
                         watch(lab, slow) };
    Trail trails[] = { { .of_self = true, .on_lift = true }, { .on_lift = true } };
    lab_run(lab, SECOND);
    riders[0]->spec.context = &trails[0];
    riders[1]->spec.context = &trails[1];
    lab_run(lab, 60 * SECOND);
    for (size_t i = 0; i < 2; i++) {
        ck_assert_int_ge(trails[i].frames, (intmax_t)60 * FRAME_RATE);
        ck_assert_int_eq(trails[i].cuts, 0);
        ck_assert_float_le(trails[i].longest, 1e-4F);
        ck_assert_float_eq_tol(trails[i].last[AXIS_Y], 0.5F, 1e-4F);
        ck_assert_uint_eq(session_stats(riders[i]->session).corrections, 0);
        ck_assert_int_eq(riders[i]->event_counts[EVENT_LAND], 0);
    }
}
END_TEST

START_TEST(a_respawn_with_inputs_in_flight_is_one_cut_for_everyone)
{
    LAB(lab, PLAIN "fill -3 0 10  3 0 11 lava\n", MODE_COOP);
    const LinkFaults slow = { .round_trip = 300 };
    Client *watcher = watch(lab, slow);
    Client *walker = watch(lab, slow);
    Trail trails[] = { { .of_self = true }, { .of_self = false } };
    walker->spec.context = &trails[0];
    watcher->spec.context = &trails[1];
    walker->input.forward = INPUT_FULL;
    lab_run(lab, 3 * SECOND);
    ck_assert_int_eq(walker->event_counts[EVENT_HIT], 1);
    ck_assert_uint_eq(session_stats(walker->session).corrections, 0);
    for (size_t i = 0; i < 2; i++) {
        ck_assert_int_eq(trails[i].cuts, 1);
        ck_assert_float_le(trails[i].longest, 1.5F * WALK_A_FRAME);
    }
}
END_TEST

START_TEST(a_correction_is_eased_in_the_view)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *client = watch(lab, (LinkFaults){ .round_trip = 100 });
    Trail trail = { .of_self = true };
    client->spec.context = &trail;
    client->tap.see = tap_lose_inputs;
    client->input.forward = INPUT_FULL;
    lab_run(lab, SECOND / 4);
    client->input.forward = 0;
    client->tap.see = NULL;
    lab_run(lab, 2 * SECOND);
    ck_assert_uint_gt(session_stats(client->session).corrections, 0);
    ck_assert_float_le(trail.longest, 2 * WALK_A_FRAME);
    ck_assert_float_eq_tol(trail.last[AXIS_Z], (float)lab_seat(lab, 0)->player.position.z / BLOCK,
                           1e-3F);
}
END_TEST

START_TEST(someone_who_leaves_is_soon_gone_from_the_scene)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *watcher = watch(lab, (LinkFaults){ 0 });
    Client *guest = lab_play(lab, (ClientSpec){ 0 });
    ck_assert_uint_eq(lab_scene(lab, watcher).other_count, 1);
    lab_leave(guest);
    lab_run(lab, 600 * MILLISECOND);
    ck_assert_uint_eq(lab_scene(lab, watcher).other_count, 0);
    ck_assert_uint_eq(lab_scene(lab, watcher).player_count, 1);
}
END_TEST

/* Counts the frames on which the HUD would tell a player to wait for the others. */
static void count_waits(Client *client, const Scene *scene)
{
    int32_t *waits = client->spec.context;
    const bool regrouping =
        scene->player->status == PLAYER_OUT && scene->player->out <= rules_latest()->regroup;
    *waits += scene->phase < ROUND_RESULTS && scene->player->status != PLAYER_PLAYING &&
              !regrouping && !scene->provisional;
}

static void give_up_every_life(Lab *lab, Client *client)
{
    for (int32_t i = 0; i < 2 * STARTING_LIVES; i++) {
        client->input.buttons ^= BUTTON_RESPAWN;
        lab_run(lab, 50 * MILLISECOND);
    }
}

START_TEST(only_a_player_with_company_is_told_to_wait)
{
    const bool company = _i % 2;
    LAB(lab, PLAIN "object exit 0 1 3\n", MODE_COOP);
    int32_t waits = 0;
    Client *client = lab_play(
        lab,
        (ClientSpec){ .line.faults.round_trip = 200, .on_frame = count_waits, .context = &waits });
    if (company) {
        lab_play(lab, (ClientSpec){ 0 })->input.forward = -INPUT_FULL; /* Away from the egg. */
        lab_run(lab, SECOND);
    }
    if (_i < 2) {
        give_up_every_life(lab, client);
    }
    client->input.forward = _i < 2 ? 0 : INPUT_FULL;
    lab_run(lab, 2 * SECOND);
    const Scene scene = lab_scene(lab, client);
    const PlayerStatus after_giving_up = company ? PLAYER_OUT : PLAYER_PLAYING;
    ck_assert_int_eq(scene.player->status, _i < 2 ? after_giving_up : PLAYER_FINISHED);
    ck_assert_int_eq(scene.phase, company || _i < 2 ? ROUND_PLAY : ROUND_RESULTS);
    ck_assert_int_eq(waits > 0, company);
}
END_TEST

START_TEST(a_life_given_up_is_a_death_on_the_results)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.time_limit = TICKS_PER_SECOND;
    Client *client = lab_play(lab, (ClientSpec){ .on_frame = follow });
    give_up_every_life(lab, client);
    lab_run(lab, SECOND);
    ck_assert_int_eq(lab_scene(lab, client).standings[0].score.deaths, STARTING_LIVES);
}
END_TEST

static void check_results(Client *client, const Scene *scene)
{
    if (scene->phase == ROUND_RESULTS) {
        ++*(int32_t *)client->spec.context;
        ck_assert_int_ne(scene->outcome, OUTCOME_UNDECIDED);
        ck_assert_int_le(scene->ticks_left, rules_latest()->results);
        ck_assert_uint_eq(scene->standing_count, 2);
        for (uint32_t i = 0; i < scene->standing_count; i++) {
            const Score *score = &scene->standings[i].score;
            ck_assert(scene->outcome != OUTCOME_FINISHED || score->best_time > 0);
        }
    }
}

START_TEST(the_results_are_final_from_their_first_frame)
{
    static const char *const ENDINGS[] = { PLAIN "fill -9 0 -2  9 0 49 lava\n",
                                           PLAIN "object exit 0 1 9\n", PLAIN };
    LAB(lab, ENDINGS[_i], MODE_COOP);
    lab->config.time_limit = 6 * TICKS_PER_SECOND;
    int32_t frames[2] = { 0 };
    for (int32_t i = 0; i < 2; i++) {
        const ClientSpec spec = { .on_frame = check_results, .context = &frames[i] };
        lab_add(lab, spec)->input.forward = (int8_t)(INPUT_FULL / (1 + i));
    }
    lab_run(lab, 11 * SECOND);
    ck_assert(frames[0] > 0 && frames[1] > 0);
}
END_TEST

START_TEST(a_line_of_chat_keeps_its_speaker_when_the_seat_is_taken_again)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *watcher = watch(lab, (LinkFaults){ 0 });
    Client *guest = lab_play(lab, (ClientSpec){ .name = "Bob" });
    session_say(guest->session, "bye");
    lab_run(lab, SECOND);
    const uint16_t id = lab_scene(lab, watcher).others[0].id;
    lab_leave(guest);
    lab_play(lab, (ClientSpec){ .name = "Cy" });
    const Scene scene = lab_scene(lab, watcher);
    uint32_t found = 0;
    for (uint32_t i = 0; i < scene.chat_count; i++) {
        found += strcmp(scene.chat[i].name, "Bob") == 0 && scene.chat[i].speaker == id;
    }
    ck_assert(found == 1 && id != scene.me.id);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "view", with_no_news_another_player_goes_on_only_briefly,
        a_rider_is_drawn_fixed_to_the_lift_and_is_never_corrected,
        a_respawn_with_inputs_in_flight_is_one_cut_for_everyone, a_correction_is_eased_in_the_view,
        someone_who_leaves_is_soon_gone_from_the_scene, a_life_given_up_is_a_death_on_the_results,
        a_line_of_chat_keeps_its_speaker_when_the_seat_is_taken_again);
    suite_add_loop(suite, the_results_are_final_from_their_first_frame, 3);
    suite_add_loop(suite, only_a_player_with_company_is_told_to_wait, 4);
    suite_add_loop(suite, another_player_moves_smoothly_through_jitter_and_loss, 2);
    return suite;
}
