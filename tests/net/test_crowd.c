#include "shared/base/random.h"
#include "shared/protocol/far_table.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static Pose any_pose(Random *random)
{
    Pose pose = { .lift = 0 };
    const int32_t reach = random_percent(random, 50) ? 4 : INT16_MAX;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        pose.at[axis] = (int16_t)random_between(random, -reach - 1, reach);
    }
    pose.yaw = (uint8_t)random_between(random, 0, POSE_YAWS - 1);
    pose.action = (uint8_t)random_between(random, 0, ACTION_COUNT - 1);
    if (random_percent(random, 50)) {
        pose.lift = (uint16_t)random_between(random, 0, MAX_OBJECTS);
        pose.status = (uint8_t)random_between(random, 0, PLAYER_STATUS_COUNT - 1);
        pose.flags = (uint8_t)random_between(random, 0, 2 * (POSE_FLAGS_END - 1) - 1);
        pose.form = (uint8_t)random_between(random, 0, FORM_COUNT - 1);
        pose.warps = (uint8_t)random_between(random, 0, POSE_WARPS - 1);
    }
    return pose;
}

START_TEST(any_pose_follows_from_any_heading_within_the_bound)
{
    Random random = { 11 };
    for (int32_t i = 0; i < 100000; i++) {
        const Pose earlier = any_pose(&random);
        Pose base = any_pose(&random);
        if (random_percent(&random, 70)) {
            base.lift = earlier.lift;
            base.warps = earlier.warps;
        }
        const Pose pose = random_percent(&random, 5) ? base : any_pose(&random);
        const uint32_t age = (uint32_t)random_between(&random, 1, BASELINE_TICKS - 1);
        const uint32_t span = (uint32_t)random_between(&random, 0, BASELINE_TICKS - 1);
        const Heading heading = { &base, &earlier, age, span };
        uint8_t bytes[64];
        BitWriter writer = { .bytes = bytes };
        pose_write_change(&writer, &pose, &heading);
        const size_t change_bits = bits_written(&writer);
        pose_write_looks(&writer, &pose);
        BitReader reader = { .bytes = bits_finish(&writer) };
        Pose changed;
        Pose whole;
        pose_read_change(&reader, &heading, &changed);
        pose_read_looks(&reader, &whole);
        memcpy(whole.at, pose.at, sizeof whole.at);
        if (!bits_are_sound(&reader) || !pose_equal(&changed, &pose) ||
            !pose_equal(&whole, &pose) || change_bits > MAX_CHANGE_BITS ||
            bits_written(&writer) - change_bits > MAX_LOOKS_BITS) {
            ck_abort_msg("case %d took %zu bits", i, bits_written(&writer));
        }
    }
}
END_TEST

START_TEST(a_walker_who_keeps_going_takes_five_bits)
{
    const Pose earlier = { .at = { 100, 32, 200 }, .action = ACTION_MARCH };
    const Pose base = { .at = { 104, 32, 196 }, .action = ACTION_MARCH };
    const Pose pose = { .at = { 108, 32, 192 }, .action = ACTION_MARCH };
    uint8_t bytes[64];
    BitWriter writer = { .bytes = bytes };
    pose_write_change(&writer, &pose, &(Heading){ &base, &earlier, 2, 2 });
    ck_assert_uint_eq(bits_written(&writer), 5);
}
END_TEST

static bool is_coarsely(const FarRow *read, const FarRow *row)
{
    if (read->id != row->id || read->present != row->present || !row->present) {
        return read->id == row->id && read->present == row->present;
    }
    Pose expected = row->pose;
    expected.flags &= (uint8_t)~POSE_INVINCIBLE;
    bool close = pose_same_condition(&read->pose, &expected);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        close &= abs(read->pose.at[axis] - expected.at[axis]) <= FAR_UNIT / 2;
    }
    const int32_t turn = wrap_i32(read->pose.yaw - expected.yaw + 2, POSE_YAWS);
    return close &&
           (read->pose.yaw == POSE_NO_YAW || (turn <= 4 && read->pose.action == expected.action));
}

START_TEST(any_far_table_comes_back_to_half_a_block_as_far_as_it_fits)
{
    Random random = { 12 };
    for (int32_t i = 0; i < 1000; i++) {
        const int32_t span = random_between(&random, MAX_FAR_SEATS, MAX_PLAYERS);
        const int32_t first = random_between(&random, 0, span - 1);
        FarTable table = { .lap = MAX_LAP_TICKS };
        table.count = (uint32_t)random_between(&random, 1, MAX_FAR_SEATS);
        for (int32_t row = 0; row < (int32_t)table.count; row++) {
            const Pose pose = any_pose(&random);
            table.rows[row] =
                (FarRow){ (PlayerId)((first + row) % span), random_percent(&random, 70), pose };
        }
        const size_t room = (size_t)random_between(&random, 0, 8 * MAX_DATAGRAM_PAYLOAD);
        uint8_t bytes[MAX_DATAGRAM_PAYLOAD + BITS_SLACK];
        BitWriter writer = { .bytes = bytes };
        const uint32_t count = far_table_write(&writer, &table, room);
        BitReader reader = { .bytes = bits_finish(&writer) };
        FarTable read = { .lap = MAX_LAP_TICKS };
        if (count > 0) {
            far_table_read(&reader, &read);
        }
        bool right = bits_are_sound(&reader) && bits_written(&writer) <= room &&
                     read.count == count && read.lap == table.lap && (count > 0 || room < 400);
        for (uint32_t row = 0; row < read.count; row++) {
            right &= is_coarsely(&read.rows[row], &table.rows[row]);
        }
        if (!right) {
            ck_abort_msg("case %d", i);
        }
    }
}
END_TEST

START_TEST(a_pose_is_the_nearest_thirty_second_and_six_degrees)
{
    World *world = world_from_text("spawn 0 1 0\nobject lift 3 0 0 to 9 0 0 speed 1\n");
    Player player = { .position = { .x = -LENGTH(102), .y = BLOCK, .z = LENGTH(1) },
                      .yaw = 358 * DEGREE };
    Pose pose = pose_of(world, NULL, &player);
    ck_assert(pose.at[AXIS_X] == -33 && pose.at[AXIS_Y] == 32 && pose.at[AXIS_Z] == 0 &&
              pose.yaw == 0);

    player = (Player){ .position = vec3_of(LENGTH(425), BLOCK, 0), .clock = 60, .lift = 1 };
    pose = pose_of(world, NULL, &player);
    ck_assert(pose.at[AXIS_X] == 8 && pose.at[AXIS_Y] == 16 && pose.lift == 1);
    world_destroy(world);
}
END_TEST

/* The first case has nothing wrong with it. */
START_TEST(a_table_with_too_many_players_or_an_id_past_the_last_is_refused)
{
    uint8_t bytes[1024];
    BitWriter writer = { .bytes = bytes };
    bits_put(&writer, 1, 1 + 2 * ORDER_BITS);
    for (int32_t i = 0; i < MAX_TABLE_PLAYERS + (_i == 1); i++) {
        bits_put_unsigned(&writer, i == 0 && _i == 2 ? MAX_PLAYERS : 1, 0);
        pose_write_looks(&writer, &(Pose){ .lift = 0 });
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            bits_put_signed(&writer, 0, 0);
        }
    }
    bits_put_unsigned(&writer, 0, 0);
    BitReader reader = { .bytes = bits_finish(&writer) };
    CrowdTable table;
    crowd_table_read(&reader, NULL, 0, vec3_of(0, 0, 0), &table);
    ck_assert(bits_are_sound(&reader) == (_i == 0));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("crowd", any_pose_follows_from_any_heading_within_the_bound,
                            a_walker_who_keeps_going_takes_five_bits,
                            any_far_table_comes_back_to_half_a_block_as_far_as_it_fits,
                            a_pose_is_the_nearest_thirty_second_and_six_degrees);
    suite_add_loop(suite, a_table_with_too_many_players_or_an_id_past_the_last_is_refused, 3);
    return suite;
}
