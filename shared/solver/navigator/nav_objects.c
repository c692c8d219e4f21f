#include "shared/solver/navigator/nav_objects.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"
#include "shared/solver/common/jump_arc.h"

enum { BOUNCE = SPEED(600) };

bool object_is_mine(const Object *object)
{
    return OBJECT_RULES[object->kind].touch == OBJECT_RULES[OBJECT_MINE].touch;
}

static void add_anchor(NavGraph *graph, uint32_t spot, Cell cell)
{
    NavColumn *column = nav_graph_column(graph, cell);
    if (column) {
        graph->anchors = memory_grow(graph->anchors, graph->anchor_count, sizeof(Anchor));
        graph->anchors[graph->anchor_count++] = (Anchor){ spot, cell.y, column->anchor };
        column->anchor = graph->anchor_count;
    }
}

/* The ticks from `clock`, up to `limit`, for which an object stays within most of a block. */
static int32_t ticks_in_place(const Route *route, int32_t clock, int32_t limit)
{
    const Vec3 start = route_position(route, clock);
    const Leg leg = route_leg(route, clock);
    const int32_t far = LENGTH(80);
    int32_t span = 1;
    while (span < limit && route_leg(route, clock + span) == leg &&
           vec3_distance_squared(start, route_position(route, clock + span)) < (int64_t)far * far) {
        span++;
    }
    return span;
}

/* An enemy near a floor is no help: a jump from there goes higher than the bounce. */
static bool is_stepping_stone(const NavGraph *graph, const Object *object)
{
    const Vec3 middle =
        route_position(&object->route,
                       object->route.first_rest + object->route.out / 2 - object->route.head_start);
    const uint32_t under = nav_graph_spot_under(graph, cell_at(middle));
    return !object_is_mine(object) &&
           (under == NO_SPOT || graph->spots[under].kind == SPOT_HAZARD ||
            middle.y - graph->spots[under].point.y > 2 * BLOCK);
}

static void add_stations(NavGraph *graph, uint32_t index, uint32_t spot_limit)
{
    const Profile *profile = graph->stage.profile;
    const Object *object = &graph->stage.world->objects[index];
    const Route *route = &object->route;
    const bool deck = OBJECT_RULES[object->kind].deck;
    const bool wanted = deck || is_stepping_stone(graph, object);
    const int32_t top = deck ? HALF_BLOCK : profile->danger_radius - profile->height / 2;
    NavSpot spot = {
        .kind = deck ? SPOT_DECK : SPOT_ENEMY,
        .launch = deck ? standing_launch(profile) : BOUNCE,
        .owner = index,
        .period = route->out ? route_period(route) : 0,
    };
    spot.rhythm = spot.period;
    graph->stations[index].first = graph->spot_count;
    for (int32_t time = 0; time < max_i32(spot.period, 1) && !graph->budget->over;
         time += spot.span) {
        spot.phase = time - route->head_start;
        spot.span = ticks_in_place(route, spot.phase, spot.period - time);
        time_budget_spend(graph->budget, spot.span);
        const Vec3 centre = route_position(route, spot.phase + spot.span / 2);
        spot.point = vec3_add(centre, vec3_of(0, top, 0));
        nav_graph_spread_rhythm(graph, cell_at(centre), TIMING_RADIUS, spot.period);
        if (wanted && graph->spot_count < spot_limit) {
            Cell cell = cell_at(spot.point);
            if (graph->stage.world->view == VIEW_SIDE) {
                cell.z = graph->range.first.z;
            }
            add_anchor(graph, nav_graph_add_spot(graph, spot), cell);
            graph->stations[index].count++;
        }
    }
}

/* Whether a body with its feet in a cell, and clear of the cells beside it, can touch a point. */
static bool can_touch(const Profile *profile, Cell cell, Vec3 point)
{
    const Vec3 feet = cell_floor(cell);
    const int32_t level = level_gap(feet, point, HALF_BLOCK - profile->half_width);
    const int32_t above = point.y - profile->height / 2 - feet.y;
    return length_of(level, above - clamp_i32(above, 0, BLOCK - 1)) < CONTACT_RADIUS;
}

/* The latest goal that is the same kind of object in the same place at all times, or NULL. */
static const Goal *find_twin(const NavGraph *graph, const Object *object)
{
    time_budget_spend(graph->budget, graph->goal_count);
    for (uint32_t i = graph->goal_count; i-- > 0;) {
        const Object *other = graph->goals[i].object;
        if (other->kind == object->kind &&
            memcmp(&other->route, &object->route, sizeof object->route) == 0) {
            return &graph->goals[i];
        }
    }
    return NULL;
}

static uint32_t add_goal_spot(NavGraph *graph, Vec3 centre)
{
    const Profile *profile = graph->stage.profile;
    const int32_t drop = profile->height / 2 + CONTACT_RADIUS;
    const uint32_t spot =
        nav_graph_add_spot(graph, (NavSpot){ .point = vec3_sub(centre, vec3_of(0, drop, 0)),
                                             .kind = SPOT_GOAL,
                                             .owner = graph->goal_count });
    const Cell middle = cell_at(centre);
    const bool buried =
        world_behaviour(graph->stage.world, world_block(graph->stage.world, middle))->solidity ==
        SOLID_ALWAYS;
    const int32_t side = buried ? 1 : 0;
    const CellRange around = { cell_sub(middle, cell_of(side, 1, 1)),
                               cell_add(middle, cell_of(side, 1, 1)) };
    FOR_EACH_CELL (cell, around) {
        if (can_touch(profile, cell, centre)) {
            add_anchor(graph, spot, cell);
        }
    }
    return spot;
}

/* Objects must be added before switches and levers. */
static void add_goal(NavGraph *graph, Goal goal)
{
    const Goal *twin = goal.object ? find_twin(graph, goal.object) : NULL;
    goal.spot = twin ? twin->spot : add_goal_spot(graph, goal.centre);
    goal.after = twin ? twin->slot : 0;
    graph->goals = memory_grow(graph->goals, graph->goal_count, sizeof goal);
    graph->goals[graph->goal_count++] = goal;
}

static bool find_goal_kind(ObjectKind object, GoalKind *kind)
{
    static const struct {
        ObjectKind like; /* Stands for every kind that does the same when touched. */
        GoalKind kind;
    } KINDS[] = {
        { OBJECT_TREASURE, GOAL_TREASURE },
        { OBJECT_EXIT, GOAL_EXIT },
        { OBJECT_KEY_RED, GOAL_KEY },
        { OBJECT_SHIELD, GOAL_SHIELD },
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (OBJECT_RULES[object].touch == OBJECT_RULES[KINDS[i].like].touch) {
            *kind = KINDS[i].kind;
            return true;
        }
    }
    return false;
}

void nav_objects_add(NavGraph *graph)
{
    const World *world = graph->stage.world;
    const uint32_t spot_limit = graph->spot_count + MAX_STATIONS;
    graph->stations = memory_new(world->object_count, sizeof *graph->stations);
    for (uint32_t i = 0; i < world->object_count && !graph->budget->over; i++) {
        const Object *object = &world->objects[i];
        const ObjectRule *rule = &OBJECT_RULES[object->kind];
        GoalKind kind = GOAL_TREASURE;
        if (find_goal_kind(object->kind, &kind)) {
            add_goal(graph, (Goal){ kind, rule->name, object, object->route.from, object_slot(i),
                                    .spot = NO_SPOT });
            graph->has_shield |= kind == GOAL_SHIELD;
        } else if (rule->deck || rule->dangerous) {
            add_stations(graph, i, spot_limit);
        }
    }
    for (uint32_t i = 0; i < world->mechanisms.count && time_budget_spend(graph->budget, 1); i++) {
        const Mechanism *mechanism = &world->mechanisms.items[i];
        if (world_kind(world, mechanism->id) == BLOCK_SWITCH) {
            add_goal(graph, (Goal){ GOAL_SWITCH, block_name(mechanism->id), NULL,
                                    cell_centre(mechanism->middle),
                                    mechanism_slot(world, mechanism->middle), .spot = NO_SPOT });
        }
    }
    for (uint32_t i = 0; i < world->wiring.lever_count && time_budget_spend(graph->budget, 1);
         i++) {
        const Sender *lever = &world->wiring.levers[i];
        add_goal(graph, (Goal){ GOAL_LEVER, OBJECT_RULES[OBJECT_LEVER].name, NULL,
                                world->objects[lever->object].route.from, lever->slot,
                                .spot = NO_SPOT, .signal = lever->signal });
    }
}
