#include <math.h>

#include "server/game/server_parts.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* What ENet adds to one message in a datagram of its own. */
enum { ENET_BYTES = 10 };

typedef struct Meter {
    size_t bytes;
    size_t largest_snapshot;
} Meter;

static void meter(void *context, Tapped *message)
{
    Meter *meter = context;
    const size_t size = message->to_server ? 0 : message->bytes.size + ENET_BYTES;
    meter->bytes += size;
    if (message->channel == CHANNEL_STATE && size > meter->largest_snapshot) {
        meter->largest_snapshot = size;
    }
}

static void add_roamers(Lab *lab, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        lab_add(lab, (ClientSpec){ .roam = 100 + i, .blind = true, .frame_rate = 60 });
    }
}

START_TEST(sixty_four_moving_players_fit_the_budget_and_are_seen_where_they_are)
{
    SCOPED_LAB *lab = lab_open_with(world_from_text(PLAIN), MODE_RACE, 64);
    Meter used = { 0 };
    Client *watcher =
        lab_add(lab, (ClientSpec){ .roam = 1, .frame_rate = 60, .tap = { meter, &used } });
    add_roamers(lab, 63);
    lab_run(lab, 5 * SECOND);
    used.bytes = 0;
    lab_run(lab, 10 * SECOND);
    ck_assert_uint_le(used.bytes / 10, 4000);
    ck_assert_uint_eq(session_others_seen(watcher->session, 1), 63);

    /* Once they stand still, no error has built up in all those deltas. */
    for (uint32_t i = 0; i < lab->client_count; i++) {
        lab->clients[i]->spec.roam = 0;
    }
    lab_run(lab, 2 * SECOND);
    const Scene scene = lab_scene(lab, watcher);
    ck_assert_uint_eq(scene.other_count, 63);
    for (const Figure *other = scene.others; other < scene.others + scene.other_count; other++) {
        const Player *truth = &lab_seat(lab, other->id)->player;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            ck_assert_float_eq_tol(other->position[axis], (float)truth->position.at[axis] / BLOCK,
                                   1.0F / 63);
        }
        ck_assert_float_le(fabsf(remainderf(other->yaw - (float)truth->yaw / DEGREE, 360)), 3.01F);
    }
}
END_TEST

START_TEST(a_thousand_on_one_spot_stay_within_every_limit)
{
    SCOPED_LAB *lab = lab_open_with(
        world_from_text(
            "size 4 8 4\nfill -2 0 -2  1 7 1 stone\nfill -2 0 -2  0 7 0 air\nspawn -1 0 -1\n"),
        MODE_RACE, 1024);
    Meter usual = { 0 };
    Meter narrow = { 0 };
    const Client *watchers[] = {
        lab_add(lab, (ClientSpec){ .roam = 1, .tap = { meter, &usual } }),
        lab_add(lab, (ClientSpec){ .roam = 2, .tap = { meter, &narrow }, .line.room = 576 - 28 }),
    };
    add_roamers(lab, 1022);
    lab_run(lab, 6 * SECOND);
    usual.bytes = 0;
    lab_run(lab, 2 * SECOND);
    ck_assert_uint_eq(server_stats(lab->server).players, 1024);
    ck_assert_uint_le(usual.bytes / 2, 6000);
    ck_assert_uint_le(usual.largest_snapshot, MAX_DATAGRAM_PAYLOAD);
    ck_assert_uint_le(narrow.largest_snapshot - ENET_BYTES, 576 - 28);
    ck_assert_uint_eq(session_others_seen(watchers[0]->session, 2), 1023);
    ck_assert_uint_eq(session_others_seen(watchers[1]->session, 2), 1023);
    ck_assert_uint_eq(session_stats(watchers[0]->session).corrections, 0);
}
END_TEST

START_TEST(downloads_are_spread_out_and_disturb_nobody)
{
    SCOPED_LAB *lab = lab_open_with(
        world_from_text(PLAIN "fill -50 20 -50  49 40 49 brick percent 50\n"), MODE_COOP, 101);
    const size_t size = lab->rotation.entries[0].packed.bytes.size;
    ck_assert_uint_gt(size, 30000);
    const Client *player = lab_play(lab, (ClientSpec){ .roam = 1 });
    Meter used = { 0 };
    for (int32_t i = 0; i < 100; i++) {
        lab_add(lab, (ClientSpec){ .blind = true, .frame_rate = 60, .tap = { meter, &used } });
    }
    for (int32_t tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        const size_t before = used.bytes;
        lab_run(lab, tick_time(1));
        ck_assert_uint_le(used.bytes - before, 100000);
    }
    ck_assert_uint_gt(used.bytes, 100 * size);
    ck_assert_int_eq(session_state(lab->clients[100]->session), SESSION_PLAYING);
    const SessionStats stats = session_stats(player->session);
    ck_assert_uint_eq(stats.lost + stats.corrections, 0);
}
END_TEST

START_TEST(everyone_in_a_crowd_has_a_row_on_their_own_scoreboard)
{
    SCOPED_LAB *lab = lab_open_with(world_from_text(PLAIN), MODE_RACE, MAX_STANDINGS + 2);
    for (uint32_t i = 0; i < MAX_STANDINGS + 2; i++) {
        lab_add(lab, (ClientSpec){ .frame_rate = 60 });
    }
    lab_run(lab, 3 * SECOND);
    for (uint32_t i = 0; i < lab->client_count; i++) {
        const Scene scene = lab_scene(lab, lab->clients[i]);
        uint32_t own_rows = 0;
        for (uint32_t row = 0; row < scene.standing_count; row++) {
            own_rows += scene.standings[row].id == scene.me.id;
        }
        ck_assert_uint_eq(own_rows, 1);
    }
}
END_TEST

static void expect_everyone_named(Lab *lab, Client *client)
{
    const Scene scene = lab_scene(lab, client);
    ck_assert_uint_eq(scene.other_count, lab->client_count - 2);
    for (const Figure *other = scene.others; other < scene.others + scene.other_count; other++) {
        ck_assert_str_eq(other->name, lab->server->members.all[other->id].name);
    }
}

START_TEST(arrivals_cost_a_crowd_little_and_the_last_soon_knows_every_name)
{
    enum { EARLY = 150, LATE = 30 };
    SCOPED_LAB *lab = lab_open_with(world_from_text(PLAIN), MODE_RACE, EARLY + LATE + 3);
    Client *first = lab_add(lab, (ClientSpec){ .frame_rate = 60 });
    add_roamers(lab, EARLY);
    lab_run(lab, SECOND);
    const Client *reader = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    lab_run(lab, SECOND / 2);
    const uint32_t before = reader->counts[MESSAGE_STANDINGS];
    for (int32_t i = 0; i < LATE; i++) {
        add_roamers(lab, 1);
        lab_run(lab, 2 * SECOND / LATE);
    }
    ck_assert_uint_le(reader->counts[MESSAGE_STANDINGS] - before, 2);

    /* This leaves a gap in a page that has been sent to many. */
    lab_send(lab, lab->clients[EARLY / 2], (Message){ .type = MESSAGE_RENAME, .name = "Zoë" });
    Client *last = lab_add(lab, (ClientSpec){ .frame_rate = 60 });
    lab_run(lab, 5 * SECOND / 2);
    ck_assert_uint_eq(reader->last[MESSAGE_STANDINGS].standings.player_count, lab->client_count);
    expect_everyone_named(lab, first);
    expect_everyone_named(lab, last);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("crowds", arrivals_cost_a_crowd_little_and_the_last_soon_knows_every_name,
                    everyone_in_a_crowd_has_a_row_on_their_own_scoreboard,
                    sixty_four_moving_players_fit_the_budget_and_are_seen_where_they_are,
                    a_thousand_on_one_spot_stay_within_every_limit,
                    downloads_are_spread_out_and_disturb_nobody);
}
