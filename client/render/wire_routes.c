#include "client/render/wire_routes.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/drawn_world.h"
#include "client/render/mesh.h"
#include "shared/base/memory.h"

/* Effort is counted in cells that are looked at, and each Pace has this much. */
enum { WIRE_EFFORT = 2500, WORLD_EFFORT = 20000 };
enum {
    MAX_STEPS = 2 + FACE_COUNT * WIRE_EFFORT,
    VISITED_SLOTS = 8192,
    MAX_ESTIMATE = 8192,
    NO_STEP = 0
};

/* Of going into a cell. */
enum { COST_FLOOR = 2, COST_WALL = 5, COST_AIR = 10, COST_ROCK = 30, COST_TURN = 3 };

/* What each cell of the rest of the way is guessed to cost. The more, the narrower the search. */
typedef enum { PACE_CAREFUL, PACE_BRISK, PACE_HASTY, PACE_COUNT } Pace;
static const int32_t GUESSES[PACE_COUNT] = { 3, 7, 14 };

typedef struct WireStep {
    Cell cell;
    int32_t cost;
    uint16_t before;
    uint16_t next_queued; /* With the same estimate. */
    Face way;
} WireStep;

struct WireRouter {
    const World *world;
    int32_t efforts_left[PACE_COUNT];
    Pace pace;
    Cell goal;
    WireStep steps[MAX_STEPS];
    uint16_t step_count;
    uint16_t queues[MAX_ESTIMATE]; /* A list of steps for each estimate of the whole cost. */
    int32_t least_estimate;
    uint16_t visited[VISITED_SLOTS]; /* A hash table of steps, by their cells. */
    bool avoided[VISITED_SLOTS];     /* By the same hash. A clash costs only a needless bend. */
};

WireRouter *wire_router_create(const World *world)
{
    WireRouter *router = memory_new(1, sizeof *router);
    router->world = world;
    for (Pace pace = 0; pace < PACE_COUNT; pace++) {
        router->efforts_left[pace] = WORLD_EFFORT;
    }
    return router;
}

void wire_router_destroy(WireRouter *router)
{
    free(router);
}

static uint32_t hash_of(Cell cell)
{
    return (uint32_t)cell.x * 73856093U ^ (uint32_t)cell.y * 19349663U ^
           (uint32_t)cell.z * 83492791U;
}

void wire_router_avoid(WireRouter *router, Cell cell)
{
    router->avoided[hash_of(cell) % VISITED_SLOTS] = true;
}

static bool is_rock(const World *world, Cell cell)
{
    const BlockId id = drawn_world_block(world, cell);
    return id != ID_AIR && world_behaviour(world, id)->solidity == SOLID_ALWAYS;
}

/* The step toward a wall beside the cell, or none. */
static Cell wall_beside(const World *world, Cell cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell out = FACES[face].out;
        if (out.y == 0 && (out.z == 0 || world->view != VIEW_SIDE) &&
            is_rock(world, cell_add(cell, out))) {
            return out;
        }
    }
    return cell_of(0, 0, 0);
}

static int32_t cost_of(const World *world, Cell cell, Face way)
{
    if (world_kind(world, world_block(world, cell)) == BLOCK_GATE) {
        return COST_ROCK;
    }
    if (is_rock(world, cell)) { /* Side-on, the wire shows on the cut face. */
        return world->view == VIEW_SIDE ? COST_WALL : COST_ROCK;
    }
    if (is_rock(world, cell_above(cell, -1))) {
        return COST_FLOOR;
    }
    const bool climbs = FACES[way].out.y != 0;
    return climbs && !cell_equal(wall_beside(world, cell), cell_of(0, 0, 0)) ? COST_WALL : COST_AIR;
}

/* The slot that has the cell's step, or else the empty one that is to. */
static uint16_t *visit_of(WireRouter *router, Cell cell)
{
    for (uint32_t slot = hash_of(cell);; slot++) {
        uint16_t *visit = &router->visited[slot % VISITED_SLOTS];
        if (*visit == NO_STEP || cell_equal(router->steps[*visit].cell, cell)) {
            return visit;
        }
    }
}

static void enqueue(WireRouter *router, WireStep step)
{
    const Cell gap = cell_sub(router->goal, step.cell);
    const int32_t estimate =
        step.cost + GUESSES[router->pace] * (abs(gap.x) + abs(gap.y) + abs(gap.z));
    if (estimate < MAX_ESTIMATE) {
        step.next_queued = router->queues[estimate];
        router->queues[estimate] = ++router->step_count;
        router->steps[router->step_count] = step;
        router->least_estimate = min_i32(router->least_estimate, estimate);
    }
}

static uint16_t dequeue(WireRouter *router)
{
    for (; router->least_estimate < MAX_ESTIMATE; router->least_estimate++) {
        uint16_t *queue = &router->queues[router->least_estimate];
        const uint16_t first = *queue;
        if (first != NO_STEP) {
            *queue = router->steps[first].next_queued;
            return first;
        }
    }
    return NO_STEP;
}

static void expand(WireRouter *router, uint16_t index)
{
    const WireStep from = router->steps[index];
    const World *world = router->world;
    for (Face way = 0; way < FACE_COUNT; way++) {
        const Cell cell = cell_add(from.cell, FACES[way].out);
        const bool strays = world->view == VIEW_SIDE &&
                            abs(cell.z - router->goal.z) > abs(from.cell.z - router->goal.z);
        if (!strays && *visit_of(router, cell) == NO_STEP) {
            const int32_t turn = from.before != NO_STEP && way != from.way ? COST_TURN : 0;
            const bool avoided =
                router->avoided[hash_of(cell) % VISITED_SLOTS] && !cell_equal(cell, router->goal);
            enqueue(router, (WireStep){ .cell = cell,
                                        .cost = from.cost + turn +
                                                (avoided ? COST_ROCK : cost_of(world, cell, way)),
                                        .before = index,
                                        .way = way });
        }
    }
}

/* The step that reaches the goal, or NO_STEP. */
static uint16_t search(WireRouter *router, Cell start, Pace pace)
{
    int32_t *effort_left = &router->efforts_left[pace];
    if (*effort_left == 0) {
        return NO_STEP;
    }
    router->pace = pace;
    memset(router->queues, 0, sizeof router->queues);
    memset(router->visited, 0, sizeof router->visited);
    router->step_count = 0;
    router->least_estimate = MAX_ESTIMATE;
    enqueue(router, (WireStep){ .cell = start });
    const int32_t stop = max_i32(*effort_left - WIRE_EFFORT, 0);
    while (*effort_left > stop) {
        const uint16_t index = dequeue(router);
        if (index == NO_STEP || cell_equal(router->steps[index].cell, router->goal)) {
            return index;
        }
        uint16_t *visit = visit_of(router, router->steps[index].cell);
        if (*visit == NO_STEP) {
            *visit = index;
            --*effort_left;
            expand(router, index);
        }
    }
    return NO_STEP;
}

/* A corner in line with the two before it takes the place of the last. */
static void add_corner(Buffer *corners, size_t first, vec3s corner)
{
    if (corners->size >= first + 2 * sizeof corner) {
        const vec3s *last = (const vec3s *)(corners->data + corners->size) - 1;
        const vec3s bend =
            glms_vec3_cross(glms_vec3_sub(last[0], last[-1]), glms_vec3_sub(corner, last[0]));
        corners->size -= glms_vec3_norm2(bend) < 1e-6F ? sizeof corner : 0;
    }
    buffer_append(corners, &corner, sizeof corner);
}

void wire_router_lay(WireRouter *router, Cell from, Cell to, Buffer *corners)
{
    const size_t first = corners->size;
    const WireStep *steps = router->steps;
    router->goal = from; /* Backward, so that the steps lead from it. */
    uint16_t index = NO_STEP;
    for (Pace pace = 0; pace < PACE_COUNT && index == NO_STEP; pace++) {
        index = search(router, to, pace);
    }
    add_corner(corners, first, direction_of(from));
    while (index != NO_STEP) {
        /* An upright run lies against whatever wall its foot has. */
        uint16_t end = index;
        while (steps[end].before != NO_STEP && FACES[steps[end].way].out.y != 0) {
            end = steps[end].before;
        }
        const Cell a = steps[index].cell, b = steps[end].cell;
        const Cell wall =
            end == index ? cell_of(0, 0, 0) : wall_beside(router->world, a.y < b.y ? a : b);
        add_corner(corners, first, moved(direction_of(a), direction_of(wall), 0.42F));
        add_corner(corners, first, moved(direction_of(b), direction_of(wall), 0.42F));
        index = steps[end].before;
    }
    add_corner(corners, first, direction_of(to));
}
