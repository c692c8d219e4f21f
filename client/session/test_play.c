#include "client/session/test_play.h"

#include "client/session/float_to_units.h"
#include "shared/sim/collision.h"

static Vec3 feet_in_world(const World *world, const TestStart *start)
{
    const Vec3 wanted = vec3_of_blocks(start->feet);
    const Vec3 least = cell_floor(world->bounds.first);
    const Vec3 most = cell_floor(cell_above(world->bounds.last, 1));
    Vec3 feet;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        feet.at[axis] = clamp_i32(wanted.at[axis], least.at[axis], most.at[axis]);
    }
    feet.z = world->view == VIEW_SIDE ? world->spawn.z : feet.z; /* Nobody can change layers. */
    return feet;
}

/* Down to the nearest lift that is under the feet, or NOT_IN_THE_WAY. */
static int32_t drop_to_lift(const Moment *moment, Vec3 feet)
{
    const World *world = moment->world;
    int32_t drop = NOT_IN_THE_WAY;
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (world->objects[i].kind == OBJECT_LIFT) {
            const Box lift = cube_around(object_position(moment, i), HALF_BLOCK);
            drop = min_i32(drop, box_gap(cube_around(feet, 0), (Way){ AXIS_Y, -1 }, lift));
        }
    }
    return drop;
}

/* The baked world is ours, so its spawn is simply moved there. It stays moved only on firm ground,
 * as anywhere else each fall would lead to the next. */
static Player start_at(TestPlay *test, const TestStart *start)
{
    World *world = test->world;
    const Vec3 spawn = world->spawn;
    const int32_t spawn_yaw = world->spawn_yaw;
    world->spawn = feet_in_world(world, start);
    world->spawn_yaw = yaw_of_degrees(start->yaw);

    const Moment moment = test_play_moment(test);
    const Vec3 feet = player_start(&test->stage, &test->progress, 0, 0).position;
    const Box body = body_box(stage_body(&test->stage, FORM_FOOT), feet);
    const int32_t height = feet.y - FALL_DEATH_Y;
    const int32_t to_ground = -box_sweep(&moment, body, AXIS_Y, -height);
    const int32_t drop = min_i32(to_ground, drop_to_lift(&moment, feet));
    world->spawn = vec3_sub(feet, vec3_of(0, drop < height ? drop : 0, 0));

    const Player player = player_start(&test->stage, &test->progress, 0, 0);
    if (drop == height || drop < to_ground) {
        world->spawn = spawn;
        world->spawn_yaw = spawn_yaw;
    }
    return player;
}

void test_play_begin(TestPlay *test, World *world, ProfileId movement, Mode mode,
                     const TestStart *start)
{
    const uint8_t warps = test->player.warps;
    test_play_end(test);
    *test = (TestPlay){ .world = world, .stage = stage_of(world, movement, mode) };
    progress_init(&test->progress, world);
    test->first = start ? start_at(test, start) : player_start(&test->stage, &test->progress, 0, 0);
    test->first.warps = (uint8_t)(warps + 1);
    test->player = test->previous = test->first;
}

void test_play_end(TestPlay *test)
{
    progress_free(&test->progress);
    world_destroy(test->world);
    test->world = NULL;
}

static Events start_again(TestPlay *test)
{
    progress_set(&test->progress, SLOT_ALL, 0);
    test->player = test->first;
    test->player.warps = (uint8_t)(test->previous.warps + 1);
    return EVENT_BIT(EVENT_RESTART);
}

Events test_play_step(TestPlay *test, Input input)
{
    Player *player = &test->player;
    const bool forgiving = test->stage.mode == MODE_COOP;
    test->previous = *player;
    test->ticks += test->ticks < MAX_CLOCK;
    if (player->clock >= MAX_CLOCK - 1 ||
        (forgiving && player->status == PLAYER_FINISHED &&
         player->clock - player->finish_time >= TEST_FINISH_TICKS)) {
        return start_again(test);
    }
    const Events events = player_step(&test->stage, &test->progress, player, input);
    if (forgiving && player->lives < STARTING_LIVES) {
        player->lives = STARTING_LIVES;
    }
    if (events & EVENT_BIT(EVENT_EXIT)) {
        test->finishes++;
        test->finish_time = player->finish_time;
    }
    return events;
}
