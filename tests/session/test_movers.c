/* Crates and blasts in co-op, over a poor link: what a client knows of them, and what it draws. */
#include <math.h>

#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

enum { FRAME_RATE = 240, MOST_WATCHED = 16 };

/* What a client has drawn of the first few objects. */
typedef struct Film {
    uint32_t frames;
    Place last[MOST_WATCHED];
    float longest_step;        /* Of any crate or mine, from one frame to the next, in blocks. */
    uint32_t stills;           /* Frames on which the first stood still, of those that count. */
    float least_gap, most_gap; /* Along Z, from the pusher to the first. */
    bool measuring;            /* These three. */
    PlayerId pusher;
} Film;

static void film_frame(Client *client, const Scene *scene)
{
    Film *film = client->spec.context;
    const World *world = scene->stage->world;
    for (uint32_t i = 0; i < world->object_count && i < MOST_WATCHED; i++) {
        Place place;
        scene_object_position(scene, i, place.at);
        const float *last = film->last[i].at;
        const float step =
            hypotf(hypotf(place.at[0] - last[0], place.at[1] - last[1]), place.at[2] - last[2]);
        if (film->frames > 0 && world->objects[i].kind != OBJECT_DYNAMITE) {
            film->longest_step = fmaxf(film->longest_step, step);
        }
        film->stills += film->measuring && i == 0 && step == 0;
        film->last[i] = place;
    }
    film->frames++;
    if (film->measuring) {
        const Figure *pusher = scene->me.id == film->pusher ? &scene->me : &scene->others[0];
        const float gap = film->last[0].at[AXIS_Z] - pusher->position[AXIS_Z];
        film->least_gap = film->most_gap == 0 ? gap : fminf(film->least_gap, gap);
        film->most_gap = fmaxf(film->most_gap, gap);
    }
}

static ClientSpec filmed(Film *film, const char *script)
{
    return (ClientSpec){ .script = script,
                         .line.faults = POOR_LINK,
                         .frame_rate = FRAME_RATE,
                         .on_frame = film_frame,
                         .context = film };
}

/* A crate goes 0.0065 blocks in a frame, and eight times that from one snapshot to the next. */
#define SMOOTH 0.02F

static Moment server_moment(const Lab *lab)
{
    const Round *round = server_round(lab->server);
    return moment_of(round->stage.world, &round->team, round->clock);
}

static int32_t z_of(const Lab *lab, uint32_t object)
{
    const Moment now = server_moment(lab);
    return object_position(&now, object).z;
}

static bool knows_the_world(const Lab *lab, Client *client)
{
    return progress_equal(lab_scene(lab, client).moment.progress, server_moment(lab).progress);
}

static uint64_t corrections_of(const Client *client)
{
    const SessionStats stats = session_stats(client->session);
    return stats.corrections + stats.world_corrections;
}

START_TEST(a_pushed_crate_is_flush_with_its_pusher_in_every_view)
{
    LAB(lab, PLAIN "object crate 0 1 2\n", MODE_COOP);
    Film own = { .pusher = 0 };
    Film seen = own;
    Client *pusher = lab_add(lab, filmed(&own, "120 wait\n480 forward\n"));
    lab_await_state(lab, pusher, SESSION_PLAYING, 10 * SECOND);
    Client *watcher = lab_play(lab, filmed(&seen, NULL));
    while (z_of(lab, 0) < 3 * BLOCK) {
        lab_run(lab, SECOND / 10);
    }
    own.measuring = seen.measuring = true;
    lab_run(lab, 5 * SECOND);
    own.measuring = seen.measuring = false;
    lab_run(lab, 3 * SECOND);
    ck_assert_int_gt(z_of(lab, 0), (intmax_t)12 * BLOCK);
    ck_assert_uint_eq(corrections_of(pusher), 0);
    ck_assert_uint_gt(session_stats(watcher->session).world_corrections, 150);
    ck_assert_uint_eq(session_stats(watcher->session).corrections, 0);

    /* The crate moves after its pusher, and so is up to a tick's way ahead. */
    const float flush =
        0.5F + (float)profile_body(server_round(lab->server)->stage.profile).half_width / BLOCK;
    ck_assert(own.least_gap > flush - 0.001F && own.most_gap < flush + 0.027F);
    ck_assert_float_eq_tol(seen.least_gap, own.most_gap, 0.05F);
    ck_assert_float_eq_tol(seen.most_gap, own.most_gap, 0.05F);
    ck_assert_float_lt(own.longest_step, SMOOTH);
    ck_assert_float_lt(seen.longest_step, SMOOTH);
    ck_assert_uint_lt(seen.stills, 5 * FRAME_RATE / 50);
    ck_assert_float_eq_tol(seen.last[0].at[AXIS_Z], (float)z_of(lab, 0) / BLOCK, 1e-3F);
}
END_TEST

START_TEST(a_crate_that_is_sent_home_is_a_cut)
{
    LAB(lab, PLAIN "object crate 0 1 2\n", MODE_COOP);
    Film films[2] = { { 0 } };
    const Client *sender = lab_add(lab, filmed(&films[0], "120 wait\n180 forward\n200 action\n"));
    lab_add(lab, filmed(&films[1], NULL));
    lab_await_script(lab, sender);
    lab_run(lab, SECOND / 4);
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_float_gt(films[i].longest_step, 2.5F);
        ck_assert_float_eq(films[i].last[0].at[AXIS_Z], 2);
    }
}
END_TEST

START_TEST(two_who_push_against_each_other_are_corrected_only_until_they_part)
{
    LAB(lab, PLAIN "object crate 0 1 2\n", MODE_COOP);
    Film films[2] = { { 0 } };
    Client *near = lab_play(lab, filmed(&films[0], NULL));
    Client *far =
        lab_play(lab, filmed(&films[1], "22 strafe-right\n50 forward\n22 strafe-left\n400 back\n"));
    lab_run(lab, 3 * SECOND / 2);
    near->input.forward = INPUT_FULL;
    lab_run(lab, 2 * SECOND);
    const int32_t stuck = z_of(lab, 0);
    films[0].measuring = true;
    lab_run(lab, 2 * SECOND);
    films[0].measuring = false;
    ck_assert_int_eq(z_of(lab, 0), stuck);
    ck_assert_uint_gt(corrections_of(near), 0);
    ck_assert_float_eq_tol(films[0].last[0].at[AXIS_Z], (float)stuck / BLOCK, 0.75F);
    ck_assert_float_lt(films[0].most_gap - films[0].least_gap, 0.03F);
    near->input.forward = 0;
    lab_await_script(lab, far);
    lab_run(lab, SECOND / 2);
    const uint64_t before = corrections_of(near) + corrections_of(far);
    lab_run(lab, 3 * SECOND);
    ck_assert_uint_eq(corrections_of(near) + corrections_of(far), before);
    ck_assert_float_lt(fmaxf(films[0].longest_step, films[1].longest_step), SMOOTH);
}
END_TEST

/* Each takes a stick, pushes a row of crates, lights the stick beside them and gets clear. */
START_TEST(four_who_push_and_blast_soon_have_the_servers_bits)
{
#define ACT "5 action\n70 wait\n200 forward\n5 action\n90 wait\n70 back\n200 wait\n"
    static const char *const SCRIPTS[] = { "22 strafe-left\n" ACT, "40 wait\n22 strafe-right\n" ACT,
                                           "65 strafe-left\n" ACT,
                                           "20 wait\n65 strafe-right\n" ACT };
    LAB(lab,
        PLAIN "repeat 4 4 0 0\nobject crate -6 1 2\nobject crate -6 1 3\nobject crate -6 2 3\n"
              "object dynamite -6 1 0\nend\n",
        MODE_COOP);
    lab_run(lab, 7 * MILLISECOND * _i);
    Film films[4] = { { 0 } };
    for (uint32_t i = 0; i < 4; i++) {
        lab_add(lab, filmed(&films[i], SCRIPTS[i]));
    }
    for (uint32_t i = 0; i < 4; i++) {
        lab_await_release(lab, lab->clients[i]);
    }
    uint32_t serial = 0;
    Nanos last_act = lab->now;
    uint32_t checks = 0;
    for (int32_t i = 0; i < 1300; i++) {
        lab_run(lab, 10 * MILLISECOND);
        last_act = server_moment(lab).progress->serial == serial ? last_act : lab->now;
        serial = server_moment(lab).progress->serial;
        for (uint32_t k = 0; k < 4 && lab->now - last_act == 250 * MILLISECOND; k++, checks++) {
            ck_assert(progress_equal(session_confirmed_progress(lab->clients[k]->session),
                                     server_moment(lab).progress));
        }
    }
    const Moment end = server_moment(lab);
    ck_assert_uint_ge(checks, 8);
    for (uint32_t i = 0; i < 4; i++) {
        ck_assert(z_of(lab, 4 * i + 2) > 5 * BLOCK && object_is_spent(&end, 4 * i));
        ck_assert(knows_the_world(lab, lab->clients[i]));
        ck_assert_uint_eq(session_stats(lab->clients[i]->session).keyframes, 1);
        ck_assert_int_eq(lab->clients[i]->event_counts[EVENT_FUSE], 1);
        ck_assert_float_lt(films[i].longest_step, SMOOTH);
    }
}
END_TEST

/* All press at random in one small yard, so that they keep spoiling each other's predictions. */
START_TEST(four_in_a_scrum_see_no_jump_and_soon_have_the_servers_bits)
{
    LAB(lab,
        "size 12 8 12\nspawn 0 1 0\nfill -6 0 -6  5 7 5 stone\nfill -5 1 -5  4 6 4 air\n"
        "repeat 4 2 0 0\nobject crate -3 1 2\nobject crate -3 2 2\nobject crate -3 1 -2\nend\n"
        "object homing-mine -4 4 4\nobject homing-mine 4 4 -4\nobject dynamite 0 1 0\n",
        MODE_COOP);
    Film films[4] = { { 0 } };
    for (uint32_t i = 0; i < 4; i++) {
        lab_add(lab, filmed(&films[i], NULL))->spec.roam = 1;
        lab->clients[i]->roamer.random.state = 4 * (uint64_t)_i + i;
    }
    lab_run(lab, 40 * SECOND);
    for (uint32_t i = 0; i < 4; i++) {
        lab->clients[i]->spec.roam = 0;
    }
    for (uint32_t serial = 0; serial != server_moment(lab).progress->serial;) {
        serial = server_moment(lab).progress->serial;
        lab_run(lab, 250 * MILLISECOND);
    }
    for (uint32_t i = 0; i < 4; i++) {
        const Session *session = lab->clients[i]->session;
        ck_assert(progress_equal(session_confirmed_progress(session), server_moment(lab).progress));
        ck_assert_uint_gt(session_stats(session).world_corrections, 30);
        ck_assert_uint_eq(session_stats(session).keyframes, 1);
        ck_assert_float_lt(films[i].longest_step, SMOOTH);
    }
}
END_TEST

/* The second case has the smallest datagrams that a path may have. */
START_TEST(two_hundred_sliding_crates_need_no_keyframe)
{
    LAB(lab, PLAIN "repeat 20 0 0 1\nrepeat 10 0 1 0\nobject crate 0 1 1\nend\nend\n", MODE_COOP);
    const MemoryLine line = { .faults = POOR_LINK, .room = _i ? 576 - 56 : 0 };
    const Client *pusher =
        lab_add(lab, (ClientSpec){ .script = "300 forward\n", .line = line, .frame_rate = 60 });
    Client *watcher = lab_add(lab, (ClientSpec){ .line = line, .frame_rate = 60 });
    lab_await_script(lab, pusher);
    lab_run(lab, SECOND / 4);
    ck_assert_int_gt(z_of(lab, 199), (intmax_t)21 * BLOCK);
    ck_assert(knows_the_world(lab, watcher));
    ck_assert_uint_eq(session_stats(watcher->session).keyframes, 1);
    ck_assert_uint_eq(session_stats(pusher->session).keyframes, 1);
}
END_TEST

/* Mines that keep turning are the dearest thing to send. */
START_TEST(a_swarm_of_mines_needs_a_keyframe_only_on_a_narrow_and_long_path)
{
    LAB(lab,
        PLAIN "repeat 4 1 0 0\nrepeat 4 0 0 1\nrepeat 8 0 0 0\nobject homing-mine -2 3 -2\n"
              "end\nend\nend\n",
        MODE_COOP);
    Script dodge = { 0 };
    for (int32_t i = 0; i < 8; i++) {
        const int8_t way = i % 2 ? -INPUT_FULL : INPUT_FULL;
        script_append(&dodge, (Input){ .forward = way, .strafe = way }, i == 0 ? 30 : 60);
    }
    const bool is_long = _i == 2;
    MemoryLine line = { .faults = POOR_LINK, .room = _i ? 576 - 56 : 0 };
    line.faults.round_trip *= is_long ? 4 : 1;
    const Client *quarry = lab_add(lab, (ClientSpec){ .parsed_script = &dodge, .line = line });
    lab_await_script(lab, quarry);
    const SessionStats stats = session_stats(quarry->session);
    ck_assert_uint_gt(server_moment(lab).progress->serial, 1000);
    ck_assert_int_eq(stats.keyframes > 1, is_long);
    ck_assert_uint_eq(corrections_of(quarry), 0);
    script_free(&dodge);
}
END_TEST

/* Joining is in either order, and the lower seat always has the first stick. */
START_TEST(two_at_two_sticks_take_one_each_and_agree_on_which)
{
    LAB(lab, PLAIN "object dynamite -0.3 1 0\nobject dynamite 0.3 1 0\n", MODE_COOP);
    Client *clients[2];
    for (int32_t i = 0; i < 2; i++) {
        const LinkFaults faults = i == _i ? POOR_LINK : (LinkFaults){ 0 };
        clients[i] = lab_add(
            lab, (ClientSpec){ .script = "90 wait\n5 action\n90 wait\n", .line.faults = faults });
    }
    lab_await_script(lab, clients[0]);
    lab_await_script(lab, clients[1]);
    for (int32_t i = 0; i < 2; i++) {
        const Scene scene = lab_scene(lab, clients[i]);
        ck_assert_uint_eq(scene.player->dynamite, scene.me.id + 1U);
        ck_assert_uint_eq(lab_seat(lab, scene.me.id)->player.dynamite, scene.me.id + 1U);
        ck_assert(knows_the_world(lab, clients[i]));
        ck_assert_int_eq(clients[i]->event_counts[EVENT_DYNAMITE], 1);
    }
}
END_TEST

START_TEST(who_gets_off_after_a_resume_is_beside_the_vehicle)
{
    LAB(lab, PLAIN "object jeep 0 1 0\nfill -3 1 6  3 3 6 stone\n", (Mode)_i);
    Client *driver = lab_play(lab, (ClientSpec){ .line.faults = POOR_LINK });
    driver->input.buttons = BUTTON_ACTION;
    lab_run(lab, SECOND);
    driver->input = (Input){ .forward = INPUT_FULL };
    lab_run(lab, 4 * SECOND);
    driver->input.forward = 0;
    const Vec3 stopped = lab_seat(lab, 0)->player.position;
    driver->line.cut = true;
    lab_run(lab, 7 * SECOND);
    driver->line.cut = false;
    lab_run(lab, 8 * SECOND);
    ck_assert_uint_eq(session_stats(driver->session).resumes, 1);
    ck_assert_int_eq(lab_scene(lab, driver).me.form, FORM_JEEP);
    driver->input.buttons = BUTTON_ACTION;
    lab_run(lab, SECOND);
    const Player *player = &lab_seat(lab, 0)->player;
    ck_assert(player->form == FORM_FOOT && player->parked.form == FORM_JEEP);
    ck_assert(stopped.z > 5 * BLOCK / 2 && vec3_equal(player->position, stopped));
    ck_assert(vec3_equal(lab_scene(lab, driver).player->parked.feet, stopped));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("movers", a_pushed_crate_is_flush_with_its_pusher_in_every_view,
                            a_crate_that_is_sent_home_is_a_cut,
                            two_who_push_against_each_other_are_corrected_only_until_they_part);
    suite_add_loop(suite, four_who_push_and_blast_soon_have_the_servers_bits, 3);
    suite_add_loop(suite, four_in_a_scrum_see_no_jump_and_soon_have_the_servers_bits, 3);
    suite_add_loop(suite, two_hundred_sliding_crates_need_no_keyframe, 2);
    suite_add_loop(suite, a_swarm_of_mines_needs_a_keyframe_only_on_a_narrow_and_long_path, 3);
    suite_add_loop(suite, two_at_two_sticks_take_one_each_and_agree_on_which, 2);
    suite_add_loop(suite, who_gets_off_after_a_resume_is_beside_the_vehicle, MODE_COUNT);
    return suite;
}
