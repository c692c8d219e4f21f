#include "shared/solver/navigator/heuristic.h"

#include "shared/sim/mover_position.h"
#include "shared/sim/signals.h"
#include "shared/solver/common/jump_arc.h"

enum {
    STEP_OUT_TICKS = 60, /* A teleporter has to be left before it works again. */
    WIND_GAIN = SPEED(300),
};

typedef struct Estimator {
    const NavGraph *graph;
    const Guide *guide;
    const Moment *now;
    const Player *player;
    int32_t top_speed;
    Estimate best;
} Estimator;

Vec3 goal_position(const Goal *goal, int32_t clock)
{
    return goal->object ? route_position(&goal->object->route, clock) : goal->centre;
}

/* The cost from the end of a link on, or NO_WAY if it cannot beat the best so far. */
static int32_t cost_beyond(const Estimator *estimator, const NavLink *link)
{
    const NavGraph *graph = estimator->graph;
    const DistanceField *field = &estimator->guide->field;
    const int32_t shield = estimator->player->shield;
    int32_t cost = field->bare[link->to];
    if (shield > 0 && field->need[link->to] <= shield) {
        cost = min_i32(cost, field->shielded[link->to]);
    }
    if (!time_budget_spend(graph->budget, 1) || cost >= estimator->best.cost) {
        return NO_WAY;
    }
    const NavSpot *from = &graph->spots[link->from];
    const NavSpot *to = &graph->spots[link->to];
    if (to->kind == SPOT_GOAL && link->to != field->goal_spot &&
        (graph->goals[to->owner].kind != GOAL_SHIELD ||
         !distance_field_wants_shield(field, link->to) ||
         estimator->now->progress->values[graph->goals[to->owner].slot] != 0)) {
        return NO_WAY;
    }
    /* The exact wait for a timed spot depends on when the player gets there. */
    const EntryCost entering =
        to->kind == SPOT_TIMED ? (EntryCost){ 0 } : entry_cost(graph, estimator->now, from, to);
    return cost + link->penalty + entering.ticks + (entering.deadly && shield == 0 ? BARRED : 0);
}

static void offer(Estimator *estimator, int32_t cost, Vec3 aim)
{
    if (cost < estimator->best.cost) {
        estimator->best = (Estimate){ cost, aim };
    }
}

/* The ticks from `clock` until a station's object is there. */
static int32_t wait_for(const Estimator *estimator, const NavSpot *station, int32_t clock)
{
    if (station->period == 0) {
        return 0;
    }
    const Object *object = &estimator->now->world->objects[station->owner];
    const int32_t since =
        wrap_i32(routed_clock(estimator->now, object, clock) - station->phase, station->period);
    return since < station->span ? 0 : station->period - since;
}

static int32_t wait_for_floor(const Estimator *estimator, const NavSpot *spot, int32_t clock)
{
    return timed_wait(&(Moment){ estimator->now->world, estimator->now->progress, clock, ID_AIR },
                      spot);
}

/* Follows a link from a standing start, `delay` ticks of cost from now. */
static void consider_leaving(Estimator *estimator, const NavLink *link, int32_t delay)
{
    int32_t cost = cost_beyond(estimator, link);
    if (cost >= NO_WAY) {
        return;
    }
    const NavGraph *graph = estimator->graph;
    const Player *player = estimator->player;
    const NavSpot *from = &graph->spots[link->from];
    const NavSpot *to = &graph->spots[link->to];
    Vec3 aim = to->point;
    if (link->kind == LINK_TELEPORT) {
        aim = from->point;
        cost += player->teleport == JUST_TELEPORTED ? TELEPORT_TICKS + STEP_OUT_TICKS
                                                    : TELEPORT_TICKS - player->teleport;
    } else if (link->kind == LINK_RIDE) {
        aim = object_position(estimator->now, to->owner);
        cost += wait_for(estimator, to, player->clock) +
                level_gap(player->position, aim, HALF_BLOCK) / graph->stage.profile->walk;
    } else {
        const int32_t arrival = player->clock + 2 * link->air;
        const int32_t wait =
            wait_for(estimator, to, arrival) + wait_for_floor(estimator, to, arrival);
        const bool gone_by_then = wait_for(estimator, from, player->clock + wait) > 0;
        cost += nav_graph_travel(graph, from, player->position, to) + link->air + link->strain +
                wait + (gone_by_then ? from->period : 0);
    }
    offer(estimator, cost + delay, aim);
}

/* Follows a link whose flight is under way. */
static void consider_landing(Estimator *estimator, const NavLink *link)
{
    const int32_t beyond = link->kind == LINK_TELEPORT ? NO_WAY : cost_beyond(estimator, link);
    if (beyond >= NO_WAY) {
        return;
    }
    const Profile *profile = estimator->graph->stage.profile;
    const Player *player = estimator->player;
    const NavSpot *to = &estimator->graph->spots[link->to];
    const int32_t climb = to->point.y - player->position.y;
    int32_t ticks = arc_ticks(profile, player->rise, climb);
    if (ticks == OUT_OF_REACH || wait_for_floor(estimator, to, player->clock + ticks) > 0) {
        return;
    }
    Vec3 aim = to->point;
    if (to->period > 0) {
        const Object *object = &estimator->graph->stage.world->objects[to->owner];
        if (wait_for(estimator, to, player->clock + ticks) > 0) {
            return;
        }
        aim = routed_position(estimator->now, object, player->clock + ticks);
    }
    const int32_t gap = level_gap(player->position, aim, HALF_BLOCK + profile->half_width);
    if (gap > ticks * estimator->top_speed) {
        return;
    }
    const int32_t haste = max_i32(gap / profile->walk - ticks, 0);
    const int32_t strain = link->strain * min_i32(ticks, link->air) / max_i32(link->air, 1);
    if (to->kind == SPOT_GOAL) {
        const int32_t top = climb + 2 * CONTACT_RADIUS;
        ticks = top < 0 ? arc_ticks(profile, player->rise, top) : max_i32(climb, 0) / profile->jump;
    }
    const int32_t travel = level_distance(player->position, aim) / profile->walk;
    offer(estimator, beyond + travel + ticks / 2 + max_i32(strain, 3 * haste), aim);
}

static void consider_flight(Estimator *estimator, uint32_t left)
{
    const NavGraph *graph = estimator->graph;
    const Player *player = estimator->player;
    const Cell cell = cell_at(player->position);
    if (world_kind(graph->stage.world, world_block(graph->stage.world, cell)) == BLOCK_WIND) {
        estimator->top_speed += WIND_GAIN;
    }
    for (uint32_t i = 0; left != NO_SPOT && i < graph->spots[left].link_count; i++) {
        consider_landing(estimator, &graph->links[graph->spots[left].first_link + i]);
    }
    /* Links lead only to the rims of floors, so the floor below has to be looked up. */
    const uint32_t under = nav_graph_spot_under(graph, cell);
    const NavSpot *floor = under == NO_SPOT ? NULL : &graph->spots[under];
    if (!floor || floor->kind == SPOT_GATE || (floor->kind == SPOT_HAZARD && player->shield == 0)) {
        return;
    }
    const int32_t fall =
        arc_ticks(graph->stage.profile, player->rise, floor->point.y - player->position.y);
    if (wait_for_floor(estimator, floor, player->clock + fall) > 0) {
        return;
    }
    for (uint32_t i = 0; i < floor->link_count; i++) {
        consider_leaving(estimator, &graph->links[floor->first_link + i], fall / 2 + 1);
    }
}

Estimate heuristic_estimate(const NavGraph *graph, const Guide *guide, const Moment *now,
                            const Player *player, Footing footing)
{
    const Vec3 goal = goal_position(&graph->goals[guide->goal], player->clock);
    const int32_t straight = distance_between(player->position, goal) / graph->stage.profile->walk;
    const int32_t off_graph = OFF_GRAPH + straight + (footing.held ? 0 : TICKS_PER_SECOND);
    Estimator estimator = { graph, guide, now, player, graph->top_speed, { off_graph, goal } };
    if (footing.held) {
        const NavSpot *spot = &graph->spots[footing.spot];
        for (uint32_t i = 0; i < spot->link_count; i++) {
            consider_leaving(&estimator, &graph->links[spot->first_link + i], 0);
        }
    }
    if (!footing.held || (!player->on_ground && player->rise > 0)) {
        consider_flight(&estimator, footing.spot);
    }
    /* Being flat halves the speed, and running short of breath is worth a detour. */
    estimator.best.cost +=
        player->flattened / 2 + max_i32(BREATH_TICKS / 2 - player->breath, 0) / 2;
    return estimator.best;
}
