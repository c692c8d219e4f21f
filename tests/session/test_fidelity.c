/* How truly other players are drawn, at each distance and at any rate of snapshots. */
#include <math.h>

#include "client/session/remote_players.h"
#include "shared/base/memory.h"
#include "tests/bench/fidelity_meter.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

START_TEST(each_distance_is_drawn_as_well_as_promised)
{
    const uint32_t players = _i == 0 ? 64 : 160;
    SCOPED_LAB *lab = lab_open_with(world_from_text(PLAIN), MODE_RACE, players);
    FidelityMeter *meter = fidelity_meter_create(lab);
    fidelity_meter_add_viewer(meter, 0, (LinkFaults){ 0 });
    fidelity_meter_add_viewer(meter, 1, (LinkFaults){ 150, 20, 50, 0, 0 });
    while (lab->client_count < players) {
        lab_add(lab,
                (ClientSpec){ .roam = 100 + lab->client_count, .blind = true, .frame_rate = 15 });
    }
    lab_run(lab, 4 * SECOND);
    fidelity_meter_run(meter, 3);
    for (uint32_t lossy = 0; lossy < 2; lossy++) {
        const Fidelity read = fidelity_meter_read(meter, lossy);
        const BandFidelity *near = &read.bands[BAND_NEAREST_16];
        const BandFidelity *middle = &read.bands[BAND_NEAREST_64];
        ck_assert_double_gt(near->error_p99, 0);
        ck_assert_double_le(near->error_p99, lossy ? 0.1 : 0.05);
        ck_assert_double_le(near->delay_mean, lossy ? 200 : 50);
        ck_assert_double_le(middle->error_p99, 0.25);
        ck_assert_double_le(read.crossing_step, 0.7);
        if (!lossy) {
            ck_assert_double_eq(near->longest_gap, 0);
            ck_assert_double_le(middle->longest_gap, 100);
            ck_assert_double_le(read.bands[BAND_IN_RANGE].longest_gap, 2000);
        }
    }
    fidelity_meter_destroy(meter);
}
END_TEST

/* One other player, who walks along X at three units a tick, and is told of by hand. */
typedef struct Puppet {
    World *world;
    Stage stage;
    RemotePlayers *others;
    NetTick tick;
    NetTick sent;
    float x;       /* Where they were last drawn, or NaN if they were not. */
    float longest; /* Steps in a frame, in those of a walk. */
    float shortest;
    float faded;
    uint32_t fades;
} Puppet;

enum { PACE = 3, LAP = 96 };
static const float WALK = (float)PACE * POSE_UNIT / BLOCK;

static Puppet puppet_open(void)
{
    World *world = world_from_text(PLAIN);
    return (Puppet){ world, stage_of(world, PROFILE_OF_WORLD, MODE_COOP),
                     remote_players_create(false), .x = NAN, .shortest = 1 };
}

static void puppet_close(Puppet *puppet)
{
    remote_players_destroy(puppet->others);
    world_destroy(puppet->world);
}

static void tell(Puppet *puppet, Tier tier, bool present)
{
    static const CrowdTable NOBODY = { .who.count = 0 };
    const NetTick tick = puppet->tick;
    const Pose pose = { .at = { (int16_t)(PACE * tick) }, .action = ACTION_MARCH };
    const CrowdTable table = { .who = { .count = 1, .ids = { 1 } }, .rows = { { .pose = pose } } };
    Sightings sightings = {
        .near = tier == TIER_NEAR ? &table : &NOBODY,
        .far = { LAP, 1, { { tick % LAP == 0 ? 1 : 2, present && tick % LAP == 0, pose } } },
    };
    if (tick % MIDDLE_TICKS == 0) {
        sightings.middle = tier == TIER_MIDDLE ? &table : &NOBODY;
    }
    const Snapshot snapshot = { .tick = tick, .gap = (uint32_t)(tick - puppet->sent) };
    remote_players_add(puppet->others, &snapshot, &sightings, tick_time(tick));
    puppet->sent = tick;
}

/* The figure that goes on from the last frame's: the afterimage, as a fade begins. */
static const Figure *follow_fade(Puppet *puppet, const Scene *scene)
{
    const Figure *figure = &scene->others[0];
    const bool begins = figure->faded > puppet->faded;
    ck_assert_uint_eq(scene->afterimage_count, figure->faded > 0);
    ck_assert_float_le(begins ? 1 - figure->faded : puppet->faded - figure->faded, 0.2F);
    if (figure->faded > 0) {
        ck_assert_float_eq_tol(scene->afterimages[0].faded, 1 - figure->faded, 0.001F);
    }
    puppet->faded = figure->faded;
    puppet->fades += begins;
    return begins ? &scene->afterimages[0] : figure;
}

/* For a lap, with a frame on each tick. */
static void play(Puppet *puppet, NetTick gap, Tier tier, bool present)
{
    do {
        if (++puppet->tick % gap == 0) {
            tell(puppet, tier, present);
        }
        Scene scene = { .stage = &puppet->stage };
        remote_players_advance(puppet->others, tick_time(puppet->tick));
        const Figure *figure = remote_players_draw(puppet->others, &scene);
        const bool drawn = scene.other_count == 1;
        const float x = drawn ? follow_fade(puppet, &scene)->position[AXIS_X] : NAN;
        if (puppet->tick > LAP / 2) {
            puppet->longest = fmaxf(puppet->longest, (x - puppet->x) / WALK);
            puppet->shortest = fminf(puppet->shortest, (x - puppet->x) / WALK);
        }
        puppet->x = drawn ? figure->position[AXIS_X] : NAN;
    } while (puppet->tick % LAP != 0);
}

START_TEST(a_walk_is_drawn_evenly_while_snapshots_come_less_often_and_more)
{
    static const NetTick GAPS[] = { 2, 3, 4, 6, 8, 6, 4, 3, 2, 2 };
    Puppet puppet = puppet_open();
    for (size_t i = 0; i < COUNT_OF(GAPS); i++) {
        play(&puppet, GAPS[i], TIER_NEAR, true);
    }
    ck_assert_float_le(puppet.longest, 1.1F);
    ck_assert_float_ge(puppet.shortest, 0.8F);
    ck_assert_float_eq_tol(puppet.x / WALK, (float)puppet.tick - 2.5F, 0.5F);
    puppet_close(&puppet);
}
END_TEST

START_TEST(a_walker_never_jumps_or_turns_back_from_one_table_to_another)
{
    static const Tier TIERS[] = { TIER_NEAR, TIER_MIDDLE, TIER_FAR, TIER_FAR,    TIER_FAR,
                                  TIER_NEAR, TIER_FAR,    TIER_FAR, TIER_MIDDLE, TIER_NEAR };
    Puppet puppet = puppet_open();
    for (size_t i = 0; i < COUNT_OF(TIERS); i++) {
        play(&puppet, 2 + _i, TIERS[i], true);
        ck_assert(!isnan(puppet.x));
    }
    ck_assert_float_le(puppet.longest * WALK, 0.5F);
    ck_assert_uint_eq(puppet.fades, 2); /* Each time that they stop being far. */
    ck_assert_float_ge(puppet.shortest, -0.01F);
    ck_assert_float_eq_tol(puppet.x / WALK, (float)(puppet.tick - _i) - 2.5F, 0.1F);
    play(&puppet, 2 + _i, TIER_FAR, false);
    ck_assert(isnan(puppet.x)); /* Out of range, or gone. */
    puppet_close(&puppet);
}
END_TEST

/* A jump that begins and ends between two middle tables. */
START_TEST(a_jump_is_drawn_as_an_arc_from_its_take_off_to_its_landing)
{
    enum { TAKE_OFF = 15, TICKS = 90 };
    Puppet puppet = puppet_open();
    const Profile *profile = puppet.stage.profile;
    const Scene scene = { .stage = &puppet.stage };
    int32_t heights[TICKS] = { 0 };
    Track track = { 0 };
    for (int32_t tick = 1, rise = 0; tick < TICKS; tick++) {
        rise = (tick == TAKE_OFF ? profile->jump : rise) - profile->gravity;
        heights[tick] = max_i32(heights[tick - 1] + rise, 0);
        const Action aloft = rise > 0 ? ACTION_JUMP : ACTION_AIR;
        const Pose pose = { .at[AXIS_Y] = (int16_t)divide_rounded(heights[tick], POSE_UNIT),
                            .action = (uint8_t)(heights[tick] > 0 ? aloft : ACTION_MARCH) };
        if (tick % MIDDLE_TICKS == 0) {
            track_add(&track, tick, &pose, TIER_MIDDLE);
        }
        if (track.count > 0) {
            const TrackTiming timing = { tick - MIDDLE_TICKS, 1, TIER_MIDDLE, 0 };
            ck_assert_float_eq_tol(track_draw(&track, &timing, &scene).position[AXIS_Y],
                                   (float)heights[tick - MIDDLE_TICKS] / BLOCK, 0.04F);
        }
    }
    ck_assert_int_eq(heights[TICKS - 2 * MIDDLE_TICKS], 0);
    puppet_close(&puppet);
}
END_TEST

START_TEST(a_snapshot_that_was_overtaken_does_not_bring_back_one_who_has_left)
{
    const RosterEntry joined = { .id = 1, .name = "Ann" };
    Puppet puppet = puppet_open();
    remote_players_enrol(puppet.others, &joined);
    play(&puppet, 2, TIER_NEAR, true);
    for (uint32_t back = 0; back < 2; back++) {
        remote_players_enrol(puppet.others, back ? &joined : &(RosterEntry){ .id = 1 });
        puppet.tick += 2;
        tell(&puppet, TIER_NEAR, true);
        Scene scene = { .stage = &puppet.stage };
        remote_players_draw(puppet.others, &scene);
        ck_assert_uint_eq(scene.other_count, back);
    }
    puppet_close(&puppet);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("fidelity", a_walk_is_drawn_evenly_while_snapshots_come_less_often_and_more,
                 a_jump_is_drawn_as_an_arc_from_its_take_off_to_its_landing,
                 a_snapshot_that_was_overtaken_does_not_bring_back_one_who_has_left);
    suite_add_loop(suite, each_distance_is_drawn_as_well_as_promised, 2);
    suite_add_loop(suite, a_walker_never_jumps_or_turns_back_from_one_table_to_another, 2);
    return suite;
}
