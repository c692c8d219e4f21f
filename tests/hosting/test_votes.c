/* Who counts in a vote, and what may be voted on. */
#include "shared/base/memory.h"
#include "tests/hosting/party.h"
#include "tests/support/worlds.h"

enum { TROLLS = 5 };

/* Ann and Bob play at an address each. The troll's is the next. */
typedef struct Hall {
    Lab *lab;
    Admin admin;
    Identity troll;
    Client *ann;
    Client *bob;
} Hall;

static Client *enter(Hall *hall, const char *name, uint32_t host, const Identity *identity)
{
    return lab_play(hall->lab,
                    (ClientSpec){ .name = name, .line.host = host, .identity = identity });
}

static void hall_open(Hall *hall, Motions votes)
{
    *hall = (Hall){ .lab = lab_open(PLAIN "name First\n", MODE_RACE), .troll = identity_random() };
    rotation_add(&hall->lab->rotation, "second", world_from_text(PLAIN "name Second\n"));
    hall->lab->config.votes = votes;
    hall->ann = enter(hall, "Ann", HOME, NULL);
    hall->bob = enter(hall, "Bob", HOME + 1, NULL);
    hall->admin.server = hall->lab->server;
    admin_start(&hall->admin, TODAY);
}

static void hall_close(Hall *hall)
{
    admin_stop(&hall->admin);
    lab_close(&hall->lab);
}

#define HALL(name, votes)                           \
    __attribute__((cleanup(hall_close))) Hall name; \
    hall_open(&(name), votes)

static void say(Hall *hall, const Client *client, const char *text)
{
    session_say(client->session, text);
    lab_run(hall->lab, SECOND);
}

static const char *last_told(const Hall *hall, Client *client)
{
    const Scene scene = lab_scene(hall->lab, client);
    return scene.chat[scene.chat_count - 1].text;
}

static const char *world_of(const Hall *hall)
{
    return server_round(hall->lab->server)->stage.world->name;
}

/* One key at one address, one key at many, and many keys at one. */
START_TEST(a_troll_has_one_vote_however_many_connections)
{
    HALL(hall, ALL_MOTIONS);
    Client *trolls[TROLLS];
    for (uint32_t i = 0; i < TROLLS; i++) {
        trolls[i] = enter(&hall, "Troll", HOME + 2 + (_i == 1) * i, _i == 2 ? NULL : &hall.troll);
    }
    for (uint32_t i = 0; i < TROLLS; i++) {
        say(&hall, trolls[i], i == 0 ? "/vote next" : "/yes");
    }
    const Poll *poll = lab_scene(hall.lab, hall.ann).poll;
    ck_assert(poll && poll->yes == 1 && poll->needed == 2);
    say(&hall, hall.ann, "/yes");
    ck_assert_str_eq(world_of(&hall), "Second");
}
END_TEST

START_TEST(a_household_votes_as_most_of_it_does)
{
    HALL(hall, ALL_MOTIONS);
    const Client *sister = enter(&hall, "Sister", HOME, NULL);
    enter(&hall, "Brother", HOME, NULL);
    say(&hall, hall.bob, "/vote next");
    say(&hall, sister, "/yes");
    ck_assert_str_eq(world_of(&hall), "First");
    say(&hall, hall.ann, "/yes");
    ck_assert_str_eq(world_of(&hall), "Second");
}
END_TEST

START_TEST(the_muted_neither_call_nor_vote)
{
    HALL(hall, ALL_MOTIONS);
    Client *troll = enter(&hall, "Troll", HOME + 2, NULL);
    operator_type(&hall.admin, "mute Troll");
    say(&hall, troll, "/vote next");
    ck_assert_contains(last_told(&hall, troll), "muted");
    ck_assert(!lab_scene(hall.lab, hall.ann).poll);
    say(&hall, hall.ann, "/vote next");
    say(&hall, troll, "/yes");
    ck_assert_str_eq(world_of(&hall), "First");
    ck_assert_uint_eq(lab_scene(hall.lab, hall.ann).poll->yes, 1);
}
END_TEST

START_TEST(a_latecomer_sees_the_vote_and_does_not_count)
{
    HALL(hall, ALL_MOTIONS);
    say(&hall, hall.ann, "/vote next");
    enter(&hall, "Later", HOME + 3, NULL);
    Client *late = enter(&hall, "Late", HOME + 2, NULL);
    say(&hall, late, "/yes");
    ck_assert_contains(last_told(&hall, late), "were here when it was called");
    const Poll *poll = lab_scene(hall.lab, late).poll;
    ck_assert(poll && poll->yes == 1 && poll->needed == 2);
    say(&hall, hall.bob, "/yes");
    ck_assert_str_eq(world_of(&hall), "Second");
}
END_TEST

START_TEST(one_who_resumes_still_sees_the_vote_and_counts)
{
    HALL(hall, ALL_MOTIONS);
    enter(&hall, "Cy", HOME + 2, NULL);
    say(&hall, hall.ann, "/vote next");
    hall.bob->line.deaf = true;
    lab_run(hall.lab, 5 * SECOND);
    hall.bob->line.deaf = false;
    lab_await_state(hall.lab, hall.bob, SESSION_PLAYING, 10 * SECOND);
    ck_assert(lab_scene(hall.lab, hall.bob).poll);
    say(&hall, hall.bob, "/yes");
    ck_assert_str_eq(world_of(&hall), "Second");
}
END_TEST

static bool is_let_in(Hall *hall, uint32_t host, const Identity *identity)
{
    return !lab_join_raw(hall->lab, (ClientSpec){ .line.host = host, .identity = identity },
                         (Join){ 0 })
                ->gone;
}

START_TEST(one_who_is_voted_out_stays_out_for_a_while_even_by_leaving_first)
{
    HALL(hall, ALL_MOTIONS);
    Client *troll = enter(&hall, "The Troll", HOME + 2, &hall.troll);
    say(&hall, hall.ann, "/who");
    ck_assert_str_eq(last_told(&hall, hall.ann), "Players: [0] Ann [1] Bob [2] The Troll");
    say(&hall, hall.ann, _i ? "/vote kick 2" : "/vote kick the troll");
    ck_assert_str_eq(lab_scene(hall.lab, troll).poll->question, "Ann: remove The Troll?");
    if (_i) {
        lab_leave(troll);
    }
    say(&hall, hall.bob, "/yes");
    ck_assert(_i || session_farewell(troll->session) == FAREWELL_VOTED_OUT);
    ck_assert(!is_let_in(&hall, HOME + 9, &hall.troll) && !is_let_in(&hall, HOME + 2, NULL));
    admin_update(&hall.admin, TODAY + 10 * 60);
    ck_assert(is_let_in(&hall, HOME + 2, &hall.troll));
}
END_TEST

START_TEST(a_neighbour_of_one_who_is_voted_out_stays)
{
    HALL(hall, ALL_MOTIONS);
    const Client *cy = enter(&hall, "Cy", HOME + 2, NULL);
    const Client *troll = enter(&hall, "Troll", HOME + 2, NULL);
    say(&hall, hall.ann, "/vote kick Troll");
    say(&hall, hall.bob, "/yes");
    ck_assert_int_eq(session_state(troll->session), SESSION_FAILED);
    ck_assert_int_eq(session_state(cy->session), SESSION_PLAYING);
    ck_assert(!is_let_in(&hall, HOME + 2, NULL));
    ck_assert_said(operator_type(&hall.admin, "unban Troll"), "but 10.0.0.3 is still banned");
}
END_TEST

START_TEST(nobody_removes_another_alone_nor_staff_at_all)
{
    HALL(hall, ALL_MOTIONS);
    const Client *twin = enter(&hall, "Twin", HOME + 1, NULL);
    lab_run(hall.lab, tick_time(IDLE_TICKS));
    say(&hall, twin, "awake");
    say(&hall, hall.bob, "/vote kick Ann");
    ck_assert_str_eq(last_told(&hall, hall.ann), "The vote failed.");
    operator_type(&hall.admin, "moderator add Bob");
    say(&hall, hall.ann, "/vote kick Bob");
    ck_assert_contains(last_told(&hall, hall.ann), "cannot vote to remove");
}
END_TEST

START_TEST(a_family_that_was_here_first_can_remove_a_visitor)
{
    HALL(hall, ALL_MOTIONS);
    const Client *sister = enter(&hall, "Sister", HOME, NULL);
    say(&hall, hall.ann, "/vote kick Bob");
    ck_assert_int_eq(session_state(hall.bob->session), SESSION_PLAYING);
    say(&hall, sister, "/yes");
    ck_assert_int_eq(session_state(hall.bob->session), SESSION_FAILED);
}
END_TEST

START_TEST(a_vote_that_ran_out_is_not_called_again_at_once)
{
    HALL(hall, ALL_MOTIONS);
    say(&hall, hall.ann, "/vote next");
    lab_run(hall.lab, 30 * SECOND);
    say(&hall, hall.ann, "/vote next");
    ck_assert_contains(last_told(&hall, hall.ann), "Wait a little");
    say(&hall, hall.bob, "/vote next");
    ck_assert(lab_scene(hall.lab, hall.ann).poll);
}
END_TEST

START_TEST(a_vote_on_the_round_ends_with_it)
{
    LAB(lab, PLAIN, MODE_RACE);
    lab->config.time_limit = 5 * TICKS_PER_SECOND;
    Client *ann = lab_play(lab, (ClientSpec){ .line.host = HOME });
    lab_play(lab, (ClientSpec){ .line.host = HOME + 1 });
    session_say(ann->session, "/vote restart");
    lab_run(lab, SECOND);
    ck_assert(lab_scene(lab, ann).poll);
    lab_run(lab, 14 * SECOND);
    ck_assert(!lab_scene(lab, ann).poll);
}
END_TEST

START_TEST(only_the_allowed_votes_are_offered_and_taken)
{
    static const char *const CALLS[][2] = { { "/vote restart", "/vote first" },
                                            { "/vote next", "/vote NEXT" },
                                            { "/vote second", "/vote Second" },
                                            { "/vote kick Bob", "/vote kick 1" } };
    HALL(hall, ALL_MOTIONS & ~(1U << _i));
    for (size_t i = 0; i < 2; i++) {
        say(&hall, hall.ann, CALLS[_i][i]);
        ck_assert_contains(last_told(&hall, hall.ann), "does not allow");
    }
    say(&hall, hall.ann, "/help");
    ck_assert_int_eq(strstr(last_told(&hall, hall.ann), "kick") == NULL, _i == MOTION_KICK);
    say(&hall, hall.ann, CALLS[(_i + 1) % MOTION_KICK][0]);
    ck_assert(lab_scene(hall.lab, hall.bob).poll);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "votes", a_household_votes_as_most_of_it_does, the_muted_neither_call_nor_vote,
        a_family_that_was_here_first_can_remove_a_visitor,
        a_vote_that_ran_out_is_not_called_again_at_once, a_vote_on_the_round_ends_with_it,
        a_latecomer_sees_the_vote_and_does_not_count,
        one_who_resumes_still_sees_the_vote_and_counts, a_neighbour_of_one_who_is_voted_out_stays,
        nobody_removes_another_alone_nor_staff_at_all);
    suite_add_loop(suite, a_troll_has_one_vote_however_many_connections, 3);
    suite_add_loop(suite, one_who_is_voted_out_stays_out_for_a_while_even_by_leaving_first, 2);
    suite_add_loop(suite, only_the_allowed_votes_are_offered_and_taken, MOTION_COUNT);
    return suite;
}
