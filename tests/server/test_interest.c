#include <stdlib.h>

#include "server/replication/replicator.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const struct {
    uint32_t seats;
    int32_t spread; /* Blocks. */
} CROWDS[] = { { 40, 200 }, { 73, 5 },    { 300, 30 },        { 1024, 0 },
               { 1024, 2 }, { 1024, 60 }, { MAX_PLAYERS, 20 } };

static int64_t distance(const Round *round, uint32_t a, uint32_t b)
{
    return vec3_distance_squared(round->seats[a].player.position, round->seats[b].player.position);
}

static void scatter(Round *round, Random *random, int32_t reach)
{
    for (uint32_t id = 0; id < round->seat_count; id++) {
        round->seats[id].taken = id == 0 || id % 37 != 0;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            round->seats[id].player.position.at[axis] += random_between(random, -reach, reach);
        }
    }
}

/* Nobody who was left out may have fewer than 64 of the chosen as near as they are. */
static void check_nearest(const Round *round, const CrowdIds *chosen, int32_t *last_told,
                          int32_t turn)
{
    for (uint32_t i = 0; i < chosen->count; i++) {
        const PlayerId id = chosen->ids[i];
        if (id == 0 || !round->seats[id].taken || last_told[id] == turn) {
            ck_abort_msg("%u should not be chosen", id);
        }
        last_told[id] = turn;
    }
    int64_t nearest_left_out = INT64_MAX / 2;
    for (uint32_t id = 1; id < round->seat_count; id++) {
        if (round->seats[id].taken && last_told[id] != turn &&
            distance(round, 0, id) < nearest_left_out) {
            nearest_left_out = distance(round, 0, id);
        }
    }
    uint32_t nearer = 0;
    for (uint32_t i = 0; i < chosen->count; i++) {
        nearer += distance(round, 0, chosen->ids[i]) <= nearest_left_out + nearest_left_out / 2000;
    }
    ck_assert(nearer >= NEAREST_PLAYERS || nearest_left_out == INT64_MAX / 2);
}

START_TEST(the_nearest_are_always_chosen_and_all_in_range_within_a_second)
{
    Round round = { .seats = memory_new(CROWDS[_i].seats, sizeof(Seat)),
                    .seat_count = CROWDS[_i].seats };
    int32_t *last_told = memory_new(round.seat_count, sizeof *last_told);
    Random random = { (uint64_t)_i };
    Interest interest;
    interest_init(&interest, round.seat_count);
    scatter(&round, &random, CROWDS[_i].spread * BLOCK);
    uint32_t boundary = 0;
    for (int32_t turn = 1; turn <= 90; turn++) {
        scatter(&round, &random, CROWDS[_i].spread ? BLOCK / 10 : 0);
        interest_update(&interest, &round);
        CrowdIds chosen;
        interest_choose(&interest, 0, &boundary, (uint32_t)turn, &chosen);
        check_nearest(&round, &chosen, last_told, turn);
        for (uint32_t id = 1; id < round.seat_count; id++) {
            const int64_t well_in_range = (int64_t)(INTEREST_RADIUS - 4) * BLOCK;
            if (round.seats[id].taken && turn - last_told[id] >= 30 &&
                distance(&round, 0, id) < well_in_range * well_in_range) {
                ck_abort_msg("%u was last chosen on turn %d of %d", id, last_told[id], turn);
            }
        }
    }
    interest_free(&interest);
    free(last_told);
    free(round.seats);
}
END_TEST

static uint32_t count_of(const CrowdIds *ids, PlayerId id)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < ids->count; i++) {
        count += ids->ids[i] == id;
    }
    return count;
}

/* They stand in a row, a block apart. */
START_TEST(an_egg_is_told_of_whoever_it_watches_and_of_their_neighbours)
{
    enum { SEATS = 200 };
    const PlayerId watched = _i == 0 ? 3 : SEATS - 1;
    World *world = world_from_text("size 512 8 8\nspawn 0 0 0\n");
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_COOP);
    Round round;
    round_init(&round, &stage, SEATS, 0);
    for (int32_t id = 0; id < SEATS; id++) {
        round_enter(&round, (uint32_t)id);
        round.seats[id].player.position.x = id * BLOCK;
    }
    Replicator replicator;
    replicator_init(&replicator, SEATS);
    replicator_capture(&replicator, &round, SNAPSHOT_INTERVAL);
    ClientView *view = memory_new(1, sizeof *view);
    view->serial = round.team.serial;
    view->watched = watched + 1;
    Snapshot snapshot;
    ck_assert(replicator_write(&replicator, view, 0, MAX_DATAGRAM_PAYLOAD, &snapshot));
    Crowd crowd;
    ck_assert(crowd_read(snapshot.crowd, NULL, 0, &crowd));
    ck_assert_uint_eq(count_of(&crowd.who, 0), 0);
    ck_assert_uint_eq(count_of(&crowd.who, watched), 1);
    ck_assert_uint_eq(count_of(&crowd.who, watched - 1), 1);
    free(view);
    replicator_free(&replicator);
    round_free(&round);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("interest");
    suite_add_loop(suite, the_nearest_are_always_chosen_and_all_in_range_within_a_second,
                   COUNT_OF(CROWDS));
    suite_add_loop(suite, an_egg_is_told_of_whoever_it_watches_and_of_their_neighbours, 2);
    return suite;
}
