/* The shortcuts of a tick agree with the long way round. */
#include "shared/sim/object_contact.h"
#include "tests/sim/play.h"

enum { WORLDS = 12, THINGS = 60, TRIES = 400 };

static Cell random_cell(Random *random, const World *world)
{
    Cell cell;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cell.at[axis] =
            random_between(random, world->bounds.first.at[axis], world->bounds.last.at[axis]);
    }
    return cell;
}

/* Within three blocks, and often a whole number of hundredths away, so that faces are flush. */
static Vec3 random_point_near(Random *random, Vec3 point)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        point.at[axis] += random_percent(random, 30) ? HALF_BLOCK * random_between(random, -6, 6)
                                                     : LENGTH(random_between(random, -300, 300));
    }
    return point;
}

/* A few things far apart, so that the map is mostly clear. The largest are wider than the map. */
static World *sparse_world(Random *random, int32_t seed, Cell places[THINGS])
{
    static const BlockId IDS[] = { ID_LAVA,      ID_WATER_SURFACE,  ID_BAR,  ID_SAW_RUNNING,
                                   ID_SWITCH_ON, ID_FIRST_KEY_DOOR, ID_GRASS };
    static const ObjectKind KINDS[] = { OBJECT_TREASURE, OBJECT_EGG, OBJECT_CHECKPOINT };
    const int32_t side = MAX_WORLD_SIDE - 43 * seed;
    World *world = world_create(cell_of(side, side, side));
    world_set_contacts(world, (Contacts)(seed % CONTACTS_COUNT));
    Error error = { "" };
    bool built = true;
    for (int32_t i = 0; i < THINGS; i++) {
        places[i] = random_cell(random, world);
        const Vec3 centre = cell_centre(places[i]);
        const Object object = { .kind = KINDS[random_between(random, 0, COUNT_OF(KINDS) - 1)],
                                .route = { .from = centre, .to = centre } };
        const BlockId id = IDS[random_between(random, 0, COUNT_OF(IDS) - 1)];
        built =
            built && (i % 2 ? world_add_object(world, &object, &error)
                            : world_fill(world, (CellRange){ places[i], places[i] }, id, &error));
    }
    ck_assert_msg(built && world_finish(world, &error), "%s", error.text);
    return world;
}

/* The bits of all that the body touches, is flush with, or has in the two cells over its feet. */
static uint32_t bits_in_reach(const Tick *tick)
{
    const World *world = tick->now.world;
    CellRange cells = box_cells(box_grown(tick_body(tick), 1));
    cells.last.y = max_i32(cells.last.y, cell_at(tick->player->position).y + 2);
    uint32_t bits = 0;
    FOR_EACH_CELL (cell, cells) {
        bits |= 1U << world_behaviour(world, world_block(world, cell))->reach;
    }
    for (const Object *it = world->objects; it < world->objects + world->object_count; it++) {
        bits |= in_contact(tick, &OBJECT_RULES[it->kind], it->route.from) ? NEAR_TOUCHABLE : 0;
    }
    return bits & ~(1U << REACH_NONE);
}

START_TEST(the_map_misses_nothing_that_any_body_can_reach_and_is_mostly_clear)
{
    int32_t in_reach = 0;
    int32_t clear = 0;
    for (int32_t seed = 0; seed < WORLDS; seed++) {
        Random random = { (uint64_t)seed };
        Cell places[THINGS];
        SCOPED_PLAY play = play_in(sparse_world(&random, seed, places),
                                   (ProfileId)(seed / CONTACTS_COUNT % PROFILE_COUNT), MODE_RACE);
        Tick tick = tick_begin(&play.stage, &play.progress, &play.player);
        for (int32_t i = 0; i < THINGS * TRIES; i++) {
            play.player.position = random_point_near(&random, cell_floor(places[i % THINGS]));
            tick_take_shape(&tick, (Form)random_between(&random, 0, FORM_COUNT - 1));
            const uint32_t bits = bits_in_reach(&tick);
            if (bits & ~tick_nearby(&tick)) {
                ck_abort_msg("seed %d, try %d", seed, i);
            }
            in_reach += bits != 0;
            clear +=
                nearby_at(play.world->nearby, cell_floor(random_cell(&random, play.world))) == 0;
        }
    }
    ck_assert_int_gt(in_reach, 5000);
    ck_assert_int_gt(clear, WORLDS * THINGS * TRIES * 9 / 10);
}
END_TEST

START_TEST(a_sweep_down_agrees_with_trying_every_layer)
{
    PLAY(play,
         "spawn 0 9 0\n"
         "fill -2 2 -2  0 2 0 stone\nfill 1 2 -2  1 2 2 door-red\nfill -2 3 1  0 3 1 %d\n",
         ID_INVISIBLE_WALL);
    Random random = { 1 };
    Moment now = play_moment(&play);
    int32_t standing = 0;
    for (int32_t i = 0; i < 20000; i++) {
        const Form form = (Form)random_between(&random, 0, FORM_COUNT - 1);
        now.passes = form_passes(form);
        const Box box = body_box(stage_body(&play.stage, form),
                                 random_point_near(&random, cell_floor(cell_of(0, 3, 0))));
        const int32_t distance = -random_between(&random, 1, 2 * BLOCK);
        const int32_t free = box_sweep_down(&now, &box, distance);
        if (free != box_sweep_layers(&now, &box, AXIS_Y, distance)) {
            ck_abort_msg("try %d", i);
        }
        standing += free == 0;
    }
    ck_assert_int_gt(standing, 100);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("nearby", the_map_misses_nothing_that_any_body_can_reach_and_is_mostly_clear,
                    a_sweep_down_agrees_with_trying_every_layer);
}
