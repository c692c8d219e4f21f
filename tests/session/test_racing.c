/* Live placings, splits, and the ghost of one's own best. */
#include "tests/hosting/venue.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#define COURSE TRACK "object treasure 0 1 1\nobject checkpoint 0 1 2\nobject checkpoint 0 1 4\n"

static const Input FORWARD = { .forward = INPUT_FULL };

/* Restarts, dawdles, and then walks for so many ticks. */
static void run(Lab *lab, Client *client, int32_t wait, int32_t walk)
{
    client->input = (Input){ .buttons = BUTTON_RESPAWN };
    lab_run(lab, tick_time(wait));
    client->input = FORWARD;
    lab_run(lab, tick_time(walk));
    client->input = (Input){ 0 };
    lab_run(lab, tick_time(1));
}

static void check_order(Lab *lab, Client *client, const char *expected)
{
    lab_run(lab, SECOND);
    const Scene scene = lab_scene(lab, client);
    char order[MAX_PLACINGS + 1] = "";
    for (uint32_t i = 0; i < scene.placing_count; i++) {
        order[i] = scene.placings[i].name[0];
        ck_assert_uint_eq(scene.placings[i].place, i + 1);
    }
    ck_assert_str_eq(order, expected);
    ck_assert_uint_eq(scene.runner_count, strlen(expected));
}

START_TEST(runs_are_placed_by_checkpoints_then_treasures_then_time)
{
    LAB(lab, COURSE, MODE_RACE);
    Client *ann = lab_play(lab, (ClientSpec){ .name = "Ann" });
    Client *bob = lab_play(lab, (ClientSpec){ .name = "Bob" });
    Client *cat = lab_play(lab, (ClientSpec){ .name = "Cat" });
    run(lab, cat, 5, 7);
    check_order(lab, ann, "CAB");
    run(lab, bob, 30, 20);
    check_order(lab, ann, "BCA");
    run(lab, ann, 5, 20);
    check_order(lab, ann, "ABC");
    run(lab, cat, 60, 80);
    check_order(lab, ann, "CAB");
    const Placing first = lab_scene(lab, ann).placings[0];
    ck_assert(first.finished && first.checkpoints == 2 && first.treasures == 1);
    ck_assert_int_eq(first.time, lab_seat(lab, 2)->player.finish_time);
    run(lab, cat, 5, 0);
    check_order(lab, ann, "ABC");
    session_spectate(ann->session, true);
    check_order(lab, ann, "BC");
}
END_TEST

START_TEST(someone_far_behind_still_learns_their_place)
{
    enum { RIVALS = MAX_PLACINGS + 2 };
    LAB(lab, COURSE, MODE_RACE);
    Client *last = lab_play(lab, (ClientSpec){ .name = "Last", .frame_rate = 60 });
    for (int32_t i = 0; i < RIVALS; i++) {
        lab_add(lab, (ClientSpec){ .blind = true, .frame_rate = 30 })->input = FORWARD;
    }
    lab_run(lab, 4 * SECOND);
    const Scene scene = lab_scene(lab, last);
    ck_assert_uint_eq(scene.placing_count, MAX_PLACINGS);
    ck_assert_str_eq(scene.placings[MAX_PLACINGS - 1].name, "Last");
    ck_assert_uint_eq(scene.placings[MAX_PLACINGS - 1].place, RIVALS + 1);
}
END_TEST

static void draw_nothing(Client *client, const Scene *scene)
{
    (void)client;
    (void)scene;
}

/* Returns the time at the first checkpoint. */
static int32_t set_a_time(Venue *venue, Client *client, int32_t wait)
{
    run(venue->lab, client, wait, 20);
    const int32_t time = lab_scene(venue->lab, client).split->time;
    finish(venue, client, 0);
    settle(venue);
    return time;
}

START_TEST(splits_and_a_ghost_come_from_ones_own_best_of_an_earlier_visit)
{
    VENUE(venue);
    const Identity identity = identity_random();
    const ClientSpec spec = { .name = "Ann", .identity = &identity, .on_frame = draw_nothing };
    venue_open_with(&venue, COURSE, MODE_RACE, 1 << 20);
    Client *ann = lab_play(venue.lab, spec);
    set_a_time(&venue, ann, 90);
    ck_assert(lab_scene(venue.lab, ann).ghost && !lab_scene(venue.lab, ann).own_ghost);
    const int32_t first_finish = lab_scene(venue.lab, ann).split->time;
    const int32_t own_split = set_a_time(&venue, ann, 60);
    const Split finish = *lab_scene(venue.lab, ann).split;
    ck_assert(finish.at_exit && finish.own_best == first_finish && finish.record == first_finish);
    const int32_t record_split = set_a_time(&venue, lab_play(venue.lab, (ClientSpec){ 0 }), 30);
    venue_stop(&venue);

    venue_open_with(&venue, COURSE, MODE_RACE, 1 << 20);
    ann = lab_play(venue.lab, spec);
    Client *newcomer = lab_play(venue.lab, (ClientSpec){ 0 });
    settle(&venue);
    settle(&venue);
    ck_assert_ptr_null(lab_scene(venue.lab, ann).split);
    ck_assert_ptr_null(lab_scene(venue.lab, newcomer).own_ghost);
    run(venue.lab, ann, 5, 20); /* Ahead of both ghosts. */
    Scene scene = lab_scene(venue.lab, ann);
    ck_assert(scene.split->number == 1 && !scene.split->at_exit);
    ck_assert_int_lt(scene.split->time, record_split);
    ck_assert_int_eq(scene.split->own_best, own_split);
    ck_assert_int_eq(scene.split->record, record_split);
    lab_run(venue.lab, tick_time(25));
    scene = lab_scene(venue.lab, ann);
    ck_assert_str_eq(scene.own_ghost->name, "Ann");
    ck_assert(scene.own_ghost->position[AXIS_Z] == 0 && scene.ghost->position[AXIS_Z] > 1);
    lab_run(venue.lab, tick_time(finish.time));
    ck_assert_int_eq(lab_scene(venue.lab, ann).own_ghost->status, PLAYER_FINISHED);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("racing", runs_are_placed_by_checkpoints_then_treasures_then_time,
                    someone_far_behind_still_learns_their_place,
                    splits_and_a_ghost_come_from_ones_own_best_of_an_earlier_visit);
}
