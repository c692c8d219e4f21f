/* Whatever the world and the input, the body never overlaps a solid. */
#include "shared/sim/object_kinds.h"
#include "tests/sim/play.h"

enum { WORLDS = 100, TICKS_PER_WORLD = 10000, HEIGHT = 40, BUILT_HEIGHT = 12 };

/* All but the two kinds that can reappear around a body. */
static const char *const PALETTE[] = {
    "stone",   "stone",     "stone",  "stone",    "stone",         "stone",        "air",
    "air",     "spring",    "water",  "wind-x",   "wind+x",        "wind-z",       "wind+z",
    "wind-up", "wind-down", "fan-up", "door-red", "door-treasure", "teleporter-1", "lava",
};

static Cell random_cell(Random *random, const World *world)
{
    Cell cell = { .x = random_between(random, world->bounds.first.x, world->bounds.last.x) };
    cell.y = random_between(random, 0, BUILT_HEIGHT);
    cell.z = random_between(random, world->bounds.first.z, world->bounds.last.z);
    return cell;
}

/* Single blocks, bars, thin floors and thin walls. */
static bool add_blocks(Random *random, World *world, Error *error)
{
    CellRange range = { .first = random_cell(random, world) };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        range.last.at[axis] = range.first.at[axis] + max_i32(random_between(random, -8, 4), 0);
    }
    BlockId id = ID_AIR;
    return block_find(PALETTE[random_between(random, 0, COUNT_OF(PALETTE) - 1)], &id) &&
           world_fill(world, range_intersection(range, world->bounds), id, error);
}

static bool add_object(Random *random, World *world, Error *error)
{
    Object object = { .kind = random_percent(random, 30)
                                  ? (ObjectKind)random_between(random, 0, OBJECT_KIND_COUNT - 1)
                                  : OBJECT_LIFT };
    object.route.from = cell_centre(random_cell(random, world));
    object.route.to = object.route.from;
    if (OBJECT_RULES[object.kind].mover == MOVER_NONE && !OBJECT_RULES[object.kind].fixed) {
        object.route.to = cell_centre(random_cell(random, world));
        object.route.out = random_between(random, 1, 300);
        object.route.back = random_between(random, 1, 30);
    }
    return world_add_object(world, &object, error);
}

static World *random_world(Random *random)
{
    const int32_t side = random_between(random, 6, 19);
    World *world = world_create(cell_of(side, HEIGHT, side + 1));
    world->underside = random_percent(random, 30) ? UNDERSIDE_VOID : UNDERSIDE_SOLID;
    Error error = { "" };
    bool built = true;
    for (int32_t i = 0; i < side * side; i++) {
        built = built && add_blocks(random, world, &error) &&
                (i % 8 != 0 || add_object(random, world, &error));
    }
    Cell spawn = random_cell(random, world);
    spawn.y = random_percent(random, 30) ? HEIGHT : spawn.y; /* High enough for the fastest fall. */
    ck_assert_msg(built && world_set_spawn(world, cell_floor(spawn), 0, &error) &&
                      world_finish(world, &error),
                  "%s", error.text);
    return world;
}

/* From the faces of the cells around, so as to share no arithmetic with the sweep. */
static bool overlaps(const Play *play)
{
    const Vec3 feet = play->player.position;
    const int32_t reach = 3600 + play->stage.profile->half_width;
    const Cell near = cell_of(feet.x / 7200, feet.y / 7200, feet.z / 7200);
    const CellRange around = { cell_sub(near, cell_of(1, 1, 1)), cell_add(near, cell_of(1, 2, 1)) };
    FOR_EACH_CELL (cell, around) {
        const Vec3 gap = vec3_sub(feet, vec3_of(cell.x * 7200, cell.y * 7200, cell.z * 7200));
        if (gap.x > -reach && gap.x < reach && gap.z > -reach && gap.z < reach && gap.y < 7200 &&
            gap.y > -play->stage.profile->height && play_is_solid(play, cell.x, cell.y, cell.z)) {
            return true;
        }
    }
    return false;
}

START_TEST(random_play_never_overlaps_a_solid_or_leaves_the_range_of_the_state)
{
    int32_t at_top_speed = 0;
    int32_t riding = 0;
    int32_t sprung = 0;
    for (int32_t seed = _i * WORLDS; seed < (_i + 1) * WORLDS; seed++) {
        Random random = { (uint64_t)seed };
        SCOPED_PLAY play = play_in(random_world(&random), (ProfileId)_i, MODE_RACE);
        Input input = { 0 };
        for (int32_t tick = 1; tick <= TICKS_PER_WORLD; tick++) {
            input = random_percent(&random, 6) ? input_at_random(&random) : input;
            play_tick(&play, tick % 2000 == 0 ? (Input){ .buttons = BUTTON_RESPAWN } : input);
            const PlayerWords words = player_to_words(&play.player);
            if (overlaps(&play) || !player_from_words(&words, &play.player)) {
                ck_abort_msg("seed %d, tick %d", seed, tick);
            }
            at_top_speed += play.player.rise == -play.stage.profile->fastest_fall;
            riding += play.player.lift != 0;
        }
        sprung += play.counts[EVENT_SPRING];
    }
    ck_assert_msg(at_top_speed > 1000 && riding > 1000 && sprung > 100, "too tame: %d %d %d",
                  at_top_speed, riding, sprung);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("overlap");
    suite_add_loop(suite, random_play_never_overlaps_a_solid_or_leaves_the_range_of_the_state,
                   PROFILE_COUNT);
    return suite;
}
