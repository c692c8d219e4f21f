/* Plates, gates and lifts over a poor link: what a client predicts of them, and what it draws. */
#include "shared/sim/signals.h"

#include <math.h>

#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

/* What a client has drawn of the first gate, and of the first object if that is a lift. */
typedef struct Film {
    uint32_t frames;
    uint32_t gate_changes;
    bool open;
    float lift;         /* Its height. */
    float longest_step; /* From one frame to the next. */
    float worst_gap;    /* Between its deck and its rider's feet. */
} Film;

static void film_frame(Client *client, const Scene *scene)
{
    Film *film = client->spec.context;
    const Wiring *wiring = &scene->moment.world->wiring;
    if (wiring->gate_count > 0) {
        const bool open = gate_is_open(&scene->moment, &wiring->gates[0]);
        film->gate_changes += open != film->open;
        film->open = open;
    }
    Place place;
    scene_object_position(scene, 0, place.at);
    const float height = place.at[AXIS_Y];
    if (film->frames++ > 0) {
        film->longest_step = fmaxf(film->longest_step, fabsf(height - film->lift));
    }
    film->lift = height;
    if (scene->player->lift != 0) {
        film->worst_gap = fmaxf(film->worst_gap, fabsf(scene->me.position[AXIS_Y] - height - 0.5F));
    }
}

static ClientSpec filmed(Film *film)
{
    return (ClientSpec){ .line.faults = POOR_LINK, .on_frame = film_frame, .context = film };
}

static void walk(Lab *lab, Client *client, int32_t way, Nanos duration)
{
    client->input.forward = (int8_t)(way * INPUT_FULL);
    lab_run(lab, duration);
    client->input.forward = 0;
    lab_run(lab, SECOND / 2);
}

START_TEST(alone_and_in_a_race_nothing_is_corrected)
{
    LAB(lab,
        "size 12 8 12\nspawn 0 1 0\nfill -6 0 -6  5 7 5 stone\nfill -5 1 -5  4 6 4 air\n"
        "object lift -3 0 -3 to 3 1 -3 needs a\ngate -5 1 2  4 2 2 needs a b\n"
        "object crate 2 1 -1\nobject lever -4 1 0 sends a\nobject lever 0 1 0 sends b\n"
        "repeat 5 2 0 0\nobject plate -4 1 1 sends a\nobject plate -4 1 1 sends b\n"
        "object plate -4 1 -2 sends a\nend\n",
        (Mode)_i);
    Film films[2] = { { 0 } };
    const uint32_t count = _i == MODE_RACE ? 2 : 1;
    for (uint32_t i = 0; i < count; i++) {
        lab_add(lab, filmed(&films[i]))->spec.roam = 1;
        lab->clients[i]->roamer.random.state = 7 + i;
    }
    lab_run(lab, 60 * SECOND);
    for (uint32_t i = 0; i < count; i++) {
        const SessionStats stats = session_stats(lab->clients[i]->session);
        ck_assert_uint_eq(stats.corrections, 0);
        ck_assert_uint_eq(stats.world_corrections, 0);
        ck_assert_uint_ge(films[i].gate_changes, 4);
    }
}
END_TEST

START_TEST(a_plate_that_a_team_mate_holds_does_not_flicker)
{
    LAB(lab, PLAIN "object plate 0 1 3 sends a\ngate -5 1 7  5 4 7 needs a\n", MODE_COOP);
    Film films[2] = { { 0 } };
    lab_play(lab, filmed(&films[0]));
    lab_play(lab, filmed(&films[1]));
    Client *holder = lab->clients[_i];
    Client *runner = lab->clients[1 - _i];
    walk(lab, holder, 1, 550 * MILLISECOND);
    const SessionStats before = session_stats(runner->session);
    /* Over the plate and through the gate, and back again. */
    for (int32_t i = 0; i < 3; i++) {
        walk(lab, runner, i % 2 ? -1 : 1, 2 * SECOND);
    }
    const SessionStats after = session_stats(runner->session);
    ck_assert_int_gt(lab_seat(lab, (PlayerId)(1 - _i))->player.position.z, (intmax_t)9 * BLOCK);
    ck_assert_uint_eq(after.corrections, 0);
    ck_assert_uint_eq(after.world_corrections, before.world_corrections);
    ck_assert(films[0].gate_changes == 1 && films[1].gate_changes == 1);
    lab_leave(holder);
    lab_run(lab, SECOND);
    ck_assert_uint_eq(films[1 - _i].gate_changes, 2);
}
END_TEST

START_TEST(a_lift_that_a_team_mate_starts_and_stops_is_eased_with_its_rider_on_it)
{
    LAB(lab,
        PLAIN "object lift 0 0.01 0 to 0 30 0 speed 2 needs a\nobject plate 0 1 3 sends a\n"
              "spawn 0 1.01 0\n",
        MODE_COOP);
    Film films[2] = { { 0 } };
    lab_play(lab, filmed(&films[0]));
    Client *holder = lab_play(lab, filmed(&films[1]));
    walk(lab, holder, 1, 550 * MILLISECOND);
    for (int32_t i = 0; i < 5; i++) {
        walk(lab, holder, i % 2 ? -1 : 1, 400 * MILLISECOND);
    }
    lab_run(lab, SECOND);
    ck_assert_uint_eq(lab_seat(lab, 0)->player.lift, 1);
    ck_assert_float_gt(films[0].lift, 4);
    ck_assert_float_eq_tol(films[0].lift, films[1].lift, 1e-3F);
    ck_assert_float_lt(films[0].longest_step, 0.05F); /* A correction is about 0.4. */
    ck_assert_float_lt(films[0].worst_gap, 0.05F);
    ck_assert_uint_eq(session_stats(holder->session).world_corrections, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("signals", a_lift_that_a_team_mate_starts_and_stops_is_eased_with_its_rider_on_it);
    suite_add_loop(suite, alone_and_in_a_race_nothing_is_corrected, MODE_COUNT);
    suite_add_loop(suite, a_plate_that_a_team_mate_holds_does_not_flicker, 2);
    return suite;
}
