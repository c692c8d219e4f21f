/* The replicator against the client's reader, with no network and no simulation between them. */
#include <stdlib.h>

#include "client/session/delta_reader.h"
#include "server/replication/replicator.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { NARROW_ROOM = 480, ACK_TICKS = 64, STIRRED_SEATS = 150 };

typedef struct Trial {
    uint32_t seats;
    int32_t spread; /* Blocks. */
    int32_t gap;    /* Ticks between snapshots. */
    size_t room;
} Trial;

static const Trial TRIALS[] = {
    { 17, 200, 2, MAX_DATAGRAM_PAYLOAD },
    { 73, 5, 2, MAX_DATAGRAM_PAYLOAD },
    { 300, 100, 3, MAX_DATAGRAM_PAYLOAD },
    { 1024, 0, 2, MAX_DATAGRAM_PAYLOAD },
    { 1024, 2, 2, NARROW_ROOM },
    { 1024, 60, 4, MAX_DATAGRAM_PAYLOAD },
    { MAX_PLAYERS, 20, 3, MAX_DATAGRAM_PAYLOAD },
};

/* Seat 0 is the viewer's. */
typedef struct Rig {
    World *world;
    Round round;
    Random random;
    Replicator replicator;
    ClientView view;
    DeltaReader reader;
    Sightings sightings;
    Inputs receipt;
    NetTick told[MAX_PLAYERS];
} Rig;

static void scatter(Rig *rig, int32_t reach)
{
    for (uint32_t id = 0; id < rig->round.seat_count; id++) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            rig->round.seats[id].player.position.at[axis] +=
                random_between(&rig->random, -reach, reach);
        }
    }
}

static Rig *rig_open(uint32_t seats, int32_t spread)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig->world = world_from_text("size 512 8 8\nspawn 0 0 0\n");
    const Stage stage = stage_of(rig->world, PROFILE_OF_WORLD, MODE_COOP);
    round_init(&rig->round, &stage, seats, 0);
    for (uint32_t id = 0; id < seats; id++) {
        if (id % 37 != 36) {
            round_enter(&rig->round, id);
        }
    }
    rig->random.state = seats;
    scatter(rig, spread * BLOCK);
    replicator_init(&rig->replicator, seats);
    rig->view.serial = rig->round.team.serial;
    return rig;
}

static void rig_close(Rig *rig)
{
    delta_reader_free(&rig->reader);
    replicator_free(&rig->replicator);
    round_free(&rig->round);
    world_destroy(rig->world);
    free(rig);
}

static Snapshot write_snapshot(Rig *rig, NetTick tick, size_t room)
{
    Message message = { .type = MESSAGE_SNAPSHOT,
                        .snapshot = { .tick = tick, .gap = client_view_pace(&rig->view, tick) } };
    ck_assert(replicator_write(&rig->replicator, &rig->view, 0, room, &message.snapshot));
    Buffer bytes = { 0 };
    message_encode(&message, &bytes);
    ck_assert_uint_le(bytes.size, room);
    buffer_free(&bytes);
    return message.snapshot;
}

static void check_table(Rig *rig, const CrowdTable *table, NetTick tick)
{
    for (uint32_t row = 0; table && row < table->who.count; row++) {
        const PlayerId id = table->who.ids[row];
        const Seat *seat = &rig->round.seats[id];
        Pose truth = pose_of(rig->world, NULL, &seat->player);
        truth.warps = table->rows[row].pose.warps; /* Only its changes mean anything. */
        if (id == 0 || !seat->taken || rig->told[id] == tick ||
            !pose_equal(&truth, &table->rows[row].pose)) {
            ck_abort_msg("%u is wrong on tick %d", id, (int)tick);
        }
        rig->told[id] = tick;
    }
}

static void read_snapshot(Rig *rig, const Snapshot *snapshot)
{
    ck_assert(delta_reader_read(&rig->reader, snapshot, &rig->sightings));
    ck_assert(player_equal(&rig->sightings.self, &rig->round.seats[0].player));
    check_table(rig, rig->sightings.near, snapshot->tick);
    check_table(rig, rig->sightings.middle, snapshot->tick);
    rig->receipt.snapshot = snapshot->tick;
    rig->receipt.middle = rig->sightings.middle ? snapshot->tick : rig->receipt.middle;
}

static int64_t distance_squared(const Round *round, uint32_t id)
{
    return vec3_distance_squared(round->seats[0].player.position, round->seats[id].player.position);
}

/* Nobody who was left out may have fewer than `least` of those who were not as near as they are. */
static void check_nearest(const Rig *rig, NetTick tick, uint32_t least)
{
    const Round *round = &rig->round;
    int64_t left_out = INT64_MAX / 2;
    for (uint32_t id = 1; id < round->seat_count; id++) {
        if (round->seats[id].taken && rig->told[id] != tick &&
            distance_squared(round, id) < left_out) {
            left_out = distance_squared(round, id);
        }
    }
    const int64_t rounding = left_out / 2000 + BLOCK;
    uint32_t nearer = 0;
    for (uint32_t id = 1; id < round->seat_count; id++) {
        nearer += rig->told[id] == tick && distance_squared(round, id) <= left_out + rounding;
    }
    ck_assert(nearer >= least || left_out == INT64_MAX / 2);
}

static void check_range(Rig *rig, NetTick tick, NetTick *swept)
{
    const FarTable *far = &rig->sightings.far;
    for (uint32_t id = 1; id < rig->round.seat_count; id++) {
        const int64_t range = (int64_t)INTEREST_RADIUS * BLOCK;
        if (!rig->round.seats[id].taken || distance_squared(&rig->round, id) > range * range) {
            swept[id] = tick;
        } else if (tick - swept[id] > (NetTick)2 * TICKS_PER_SECOND) {
            ck_abort_msg("%u was last told of on tick %d of %d", id, (int)swept[id], (int)tick);
        }
        swept[id] = rig->told[id] == tick ? tick : swept[id];
    }
    for (const FarRow *row = far->rows; row < far->rows + far->count; row++) {
        swept[row->id] = row->present ? tick : swept[row->id];
    }
}

START_TEST(each_distance_gets_at_least_its_share)
{
    const Trial *trial = &TRIALS[_i];
    Rig *rig = rig_open(trial->seats, trial->spread);
    NetTick swept[MAX_PLAYERS] = { 0 };
    NetTick middle = 0;
    for (NetTick tick = 1; tick <= 260; tick++) {
        scatter(rig, trial->spread ? BLOCK / 10 : 0);
        replicator_capture(&rig->replicator, &rig->round, tick);
        if (tick % trial->gap == 0) {
            const Snapshot snapshot = write_snapshot(rig, tick, trial->room);
            read_snapshot(rig, &snapshot);
            client_view_acknowledge(&rig->view, &rig->receipt);
            ck_assert_int_le(tick - middle, TICKS_PER_SECOND / 10);
            middle = rig->sightings.middle ? tick : middle;
            check_nearest(rig, tick, middle == tick ? 64 : 16);
            check_range(rig, tick, swept);
        }
    }
    rig_close(rig);
}
END_TEST

static void stir(Rig *rig)
{
    Random *random = &rig->random;
    scatter(rig, BLOCK / 4);
    for (int32_t i = 0; i < 20; i++) {
        const int32_t id = random_between(random, 0, STIRRED_SEATS - 1);
        Seat *seat = &rig->round.seats[id];
        seat->taken = id == 0 || random_percent(random, 80);
        seat->player.yaw = random_between(random, 0, FULL_TURN - 1);
        seat->player.action = (Action)random_between(random, 0, ACTION_COUNT - 1);
        seat->player.shield = random_percent(random, 20);
        seat->player.warps = (uint8_t)(seat->player.warps + random_percent(random, 10));
    }
}

/* Snapshots at any gap and in any room, some of them lost, and acknowledged up to a second late. */
START_TEST(whatever_arrives_is_read_as_it_was)
{
    static const int32_t GAPS[] = { 1, 2, 8, 15 };
    Rig *rig = rig_open(STIRRED_SEATS, 6);
    Inputs *receipts = memory_new(ACK_TICKS, sizeof *receipts);
    int32_t lag = 0;
    uint32_t deltas = 0;
    for (NetTick tick = ACK_TICKS, next = tick; tick < 1500; tick++) {
        stir(rig);
        replicator_capture(&rig->replicator, &rig->round, tick);
        lag = tick % 200 == 0 ? random_between(&rig->random, 0, ACK_TICKS - 1) : lag;
        if (tick == next) {
            next += random_between(&rig->random, 1, GAPS[_i]);
            const int32_t room = random_between(&rig->random, NARROW_ROOM, 2 * NARROW_ROOM);
            const Snapshot snapshot = write_snapshot(rig, tick, (size_t)room);
            if (random_percent(&rig->random, 80)) {
                read_snapshot(rig, &snapshot);
                deltas += snapshot.age > 0;
            }
        }
        receipts[tick % ACK_TICKS] = rig->receipt;
        if (random_percent(&rig->random, 50)) {
            client_view_acknowledge(&rig->view, &receipts[(tick - lag) % ACK_TICKS]);
        }
    }
    ck_assert_uint_gt(deltas, 50);
    free(receipts);
    rig_close(rig);
}
END_TEST

START_TEST(the_next_player_in_a_seat_has_warped_there)
{
    Rig *rig = rig_open(2, 0);
    uint8_t warps[3] = { 0 };
    for (NetTick tick = 1; tick <= 3; tick++) {
        rig->round.seats[1].taken = tick != 2;
        replicator_capture(&rig->replicator, &rig->round, tick);
        const Snapshot snapshot = write_snapshot(rig, tick, MAX_DATAGRAM_PAYLOAD);
        read_snapshot(rig, &snapshot);
        ck_assert_uint_eq(rig->sightings.near->who.count, tick != 2);
        warps[tick - 1] = rig->sightings.near->rows[0].pose.warps;
    }
    ck_assert_uint_ne(warps[0], warps[2]);
    rig_close(rig);
}
END_TEST

/* They stand in a row, a block apart. */
START_TEST(an_egg_is_told_of_whoever_it_watches_and_of_their_neighbours)
{
    enum { SEATS = 200 };
    const PlayerId watched = _i == 0 ? 3 : SEATS - 1;
    Rig *rig = rig_open(SEATS, 0);
    for (int32_t id = 0; id < SEATS; id++) {
        rig->round.seats[id].player.position.x = id * BLOCK;
    }
    replicator_capture(&rig->replicator, &rig->round, 1);
    rig->view.watched = watched + 1;
    const Snapshot snapshot = write_snapshot(rig, 1, MAX_DATAGRAM_PAYLOAD);
    read_snapshot(rig, &snapshot);
    ck_assert(rig->told[watched] == 1 && rig->told[watched - 1] == 1);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("interest", the_next_player_in_a_seat_has_warped_there);
    suite_add_loop(suite, each_distance_gets_at_least_its_share, COUNT_OF(TRIALS));
    suite_add_loop(suite, whatever_arrives_is_read_as_it_was, 4);
    suite_add_loop(suite, an_egg_is_told_of_whoever_it_watches_and_of_their_neighbours, 2);
    return suite;
}
