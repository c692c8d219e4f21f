#include "shared/base/random.h"
#include "shared/protocol/snapshot_crowd.h"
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

START_TEST(any_pose_follows_from_any_other_within_the_bound)
{
    Random random = { 11 };
    for (int32_t i = 0; i < 200000; i++) {
        const Pose base = any_pose(&random);
        const Pose pose = random_percent(&random, 5) ? base : any_pose(&random);
        const uint32_t age = (uint32_t)random_between(&random, 0, SNAPSHOT_HISTORY - 1);
        uint8_t bytes[64];
        BitWriter writer = { .bytes = bytes };
        pose_write(&writer, &pose, &base, age);
        BitReader reader = { .bytes = bits_finish(&writer) };
        Pose read;
        pose_read(&reader, &base, age, &read);
        if (!bits_are_sound(&reader) || !pose_equal(&read, &pose) ||
            bits_written(&writer) > MAX_POSE_BITS) {
            ck_abort_msg("case %d took %zu bits", i, bits_written(&writer));
        }
    }
}
END_TEST

static size_t bits_when_whole(Pose pose)
{
    uint8_t bytes[64];
    BitWriter writer = { .bytes = bytes };
    pose_write(&writer, &pose, NULL, 0);
    return bits_written(&writer);
}

/* In a large crowd these are most of the bytes. */
START_TEST(a_walker_who_is_sent_whole_pays_for_no_form_or_power)
{
    const size_t walker = bits_when_whole((Pose){ .warps = 1 });
    ck_assert_uint_eq(bits_when_whole((Pose){ .warps = 1, .form = FORM_JEEP }), walker + 10);
    ck_assert_uint_eq(bits_when_whole((Pose){ .warps = 1, .flags = POSE_LOLLIPOP }), walker + 10);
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

START_TEST(a_table_with_too_many_players_is_refused)
{
    uint8_t bytes[1024];
    BitWriter writer = { .bytes = bytes };
    CrowdEntry entry;
    crowd_entry_make(&entry, 5, &(Pose){ .lift = 0 }, NULL, 0);
    for (int32_t i = 0; i < MAX_CROWD + _i; i++) {
        crowd_entry_write(&writer, &entry);
    }
    bits_put(&writer, 0, 1);
    Crowd crowd;
    ck_assert(crowd_read(bits_finish(&writer), NULL, 0, &crowd) == !_i);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("crowd", any_pose_follows_from_any_other_within_the_bound,
                            a_walker_who_is_sent_whole_pays_for_no_form_or_power,
                            a_pose_is_the_nearest_thirty_second_and_six_degrees);
    suite_add_loop(suite, a_table_with_too_many_players_is_refused, 2);
    return suite;
}
