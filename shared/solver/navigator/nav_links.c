/* The air around each spot is flooded a column at a time, with one word for 64 cells of height.
 * The farther a column is, the lower the jump's arc allows the flood to be. */
#include "shared/solver/navigator/nav_links.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/common/jump_arc.h"

enum {
    DEPTH = 55,  /* Cells of the word that are below the start. */
    RADIUS = 24, /* Columns. */
    INLAND_RADIUS = 2,
    SIDE = 2 * RADIUS + 1,
    MAX_VISITS = 4 * SIDE * SIDE,
    VISIT_WORK = 16,        /* Of a budget. */
    TAIL_WIND = LENGTH(45), /* What a cell of wind may add to a jump's length. */
    JUMP_STRAIN = 4,
    DASH_STRAIN = 90, /* For a jump that takes the extra speed of strafing. */
    BOUNCE_STRAIN = 240,
};

typedef struct FloodStep {
    Cell offset;
    int32_t steps;
    int32_t wind;                    /* Units gained. */
    uint64_t cells;                  /* Entered from the side; afterwards, those to go on from. */
    uint64_t alike[LAYER_WATER + 1]; /* The spots beside them that were reached already. */
} FloodStep;

struct AirFlood {
    NavGraph *graph;
    Progress progress;
    uint32_t from;
    Cell start;
    int32_t radius;
    int32_t height;   /* Of the feet as they leave. */
    uint32_t *linked; /* For each spot, the latest `from` plus 1 to have a link to it. */
    uint32_t stamps[SIDE * SIDE];
    uint64_t seen[SIDE * SIDE]; /* Valid where the stamp is `from` plus 1. */
    FloodStep visits[MAX_VISITS];
    uint32_t visit_count;
};

static void add_link(AirFlood *flood, NavLink link)
{
    NavGraph *graph = flood->graph;
    if (link.to != NO_SPOT && graph->link_count < time_budget_room(graph->budget, MAX_LINKS)) {
        link.from = flood->from;
        flood->linked[link.to] = flood->from + 1;
        graph->links = memory_grow(graph->links, graph->link_count, sizeof link);
        graph->links[graph->link_count++] = link;
    }
}

/* The longest wait for a station, or OUT_OF_REACH if it is never there at the right time. */
static int32_t boarding_wait(const NavSpot *from, const NavSpot *to, int32_t flight_ticks)
{
    if (from->period == 0 || to->period == 0) {
        return to->period;
    }
    const int32_t cycle = common_divisor(from->period, to->period);
    const int32_t latest = wrap_i32(from->phase + from->span + flight_ticks - to->phase, cycle);
    if (latest > from->span + to->span) {
        return OUT_OF_REACH;
    }
    return cycle == to->period ? from->span + flight_ticks / 2 : to->period;
}

/* The distance to cover in the air, from the very edge to the very edge. */
static int32_t gap_to(const AirFlood *flood, const FloodStep *visit, Vec3 point)
{
    const int32_t slack = BLOCK + 2 * flood->graph->stage.profile->half_width;
    const int32_t detour = visit->steps - abs(visit->offset.x) - abs(visit->offset.z);
    const int32_t gap = level_gap(flood->graph->spots[flood->from].point, point, slack);
    return max_i32(gap + max_i32(detour - 1, 0) * BLOCK - visit->wind, 0);
}

static void try_link(AirFlood *flood, const FloodStep *visit, uint32_t target)
{
    NavGraph *graph = flood->graph;
    if (target == NO_SPOT || target == flood->from || flood->linked[target] == flood->from + 1) {
        return;
    }
    const Profile *profile = graph->stage.profile;
    NavSpot *from = &graph->spots[flood->from];
    const NavSpot *to = &graph->spots[target];
    const int32_t climb = to->point.y - flood->height;
    const int32_t gap = gap_to(flood, visit, to->point);
    const int32_t ticks = arc_ticks(profile, from->launch, climb);
    const int32_t wait = boarding_wait(from, to, ticks);
    if (ticks == OUT_OF_REACH || wait == OUT_OF_REACH || gap > ticks * graph->top_speed) {
        return;
    }
    const int32_t drop = to->kind == SPOT_GOAL ? min_i32(climb + 2 * CONTACT_RADIUS, 0) : climb;
    const int32_t fall = drop < 0 ? arc_ticks(profile, 0, drop) : 0;
    const bool walks = climb <= profile->step_up && gap <= fall * profile->walk;
    const int32_t detour = visit->steps - abs(visit->offset.x) - abs(visit->offset.z);
    const int32_t air = spot_is_fluid(from) && spot_is_fluid(to) ? 0 : (walks ? fall : ticks) / 2;
    const int32_t strain = detour * BLOCK / profile->walk + (walks ? 0 : JUMP_STRAIN) +
                           (gap > ticks * profile->walk ? DASH_STRAIN : 0) +
                           (to->kind == SPOT_ENEMY ? BOUNCE_STRAIN : 0);
    add_link(flood, (NavLink){ .to = target,
                               .cost = nav_graph_travel(graph, from, from->point, to) + air +
                                       strain + wait,
                               .air = (uint8_t)min_i32(air, UINT8_MAX),
                               .strain = (uint16_t)strain });
    if (to->kind == SPOT_TIMED || to->period > 0) {
        spot_add_rhythm(from, to->period > 0 ? to->period : to->rhythm);
    }
}

/* Spreads set bits up and down through `open`, doubling the distance each time. */
static uint64_t spread(uint64_t cells, uint64_t open)
{
    uint64_t up = open;
    uint64_t down = open;
    for (uint32_t shift = 1; shift < 64; shift *= 2) {
        cells |= (up & cells << shift) | (down & cells >> shift);
        up &= up << shift;
        down &= down >> shift;
    }
    return cells;
}

/* The cells of a column that are not above the arc. */
static uint64_t under_arc(const AirFlood *flood, const FloodStep *visit, Cell column)
{
    const NavGraph *graph = flood->graph;
    const int32_t ticks = gap_to(flood, visit, cell_floor(column)) / graph->top_speed;
    const int32_t ceiling =
        flood->height + arc_ceiling(graph->stage.profile, graph->spots[flood->from].launch, ticks);
    const int32_t top = layer_at(AXIS_Y, ceiling) - column.y;
    return top < 0 ? 0 : UINT64_MAX >> (63 - min_i32(top, 63));
}

/* Only the near rim of a floor gets links: the rest of it is a walk from there. */
static void link_column(AirFlood *flood, const FloodStep *visit, Cell base, uint64_t reached,
                        const uint64_t layers[LAYER_COUNT])
{
    const NavGraph *graph = flood->graph;
    uint64_t landings = reached & layers[LAYER_SPOT];
    const bool adjacent = abs(visit->offset.x) <= 1 && abs(visit->offset.z) <= 1 &&
                          visit->steps == abs(visit->offset.x) + abs(visit->offset.z);
    for (NavLayer layer = 0; layer <= LAYER_WATER && !adjacent; layer++) {
        landings &= ~(layers[layer] & visit->alike[layer]);
    }
    for (; landings; landings &= landings - 1) {
        const Cell cell = cell_of(base.x, base.y + __builtin_ctzll(landings), base.z);
        try_link(flood, visit, nav_graph_spot_at(graph, cell));
    }
    if (reached & 1) {
        try_link(flood, visit, nav_graph_spot_under(graph, base));
    }
    for (uint32_t i = nav_graph_column(graph, base)->anchor;
         i != 0 && time_budget_spend(graph->budget, 1); i = graph->anchors[i - 1].next) {
        const int32_t bit = graph->anchors[i - 1].y - base.y;
        if (bit >= 0 && bit < 64 && reached >> bit & 1) {
            try_link(flood, visit, graph->anchors[i - 1].spot);
        }
    }
}

static uint64_t *seen_at(AirFlood *flood, Cell offset)
{
    const int32_t index = (offset.z + RADIUS) * SIDE + offset.x + RADIUS;
    if (flood->stamps[index] != flood->from + 1) {
        flood->stamps[index] = flood->from + 1;
        flood->seen[index] = 0;
    }
    return &flood->seen[index];
}

static void queue_neighbours(AirFlood *flood, const FloodStep *visit)
{
    static const Cell STEPS[] = { { .x = 1 }, { .x = -1 }, { .z = 1 }, { .z = -1 } };
    for (size_t i = 0; i < COUNT_OF(STEPS) && flood->visit_count < MAX_VISITS; i++) {
        const Cell offset = cell_add(visit->offset, STEPS[i]);
        if (abs(offset.x) > flood->radius || abs(offset.z) > flood->radius ||
            !nav_graph_column(flood->graph, cell_add(flood->start, offset))) {
            continue;
        }
        uint64_t *seen = seen_at(flood, offset);
        if (visit->cells & ~*seen) {
            FloodStep *next = &flood->visits[flood->visit_count++];
            *next = *visit;
            next->offset = offset;
            next->steps++;
            next->cells &= ~*seen;
            *seen |= visit->cells;
        }
    }
}

static void visit_column(AirFlood *flood, FloodStep visit)
{
    Cell base = cell_add(flood->start, visit.offset);
    base.y -= DEPTH;
    uint64_t layers[LAYER_COUNT];
    nav_graph_read_layers(flood->graph, base, layers);
    const uint64_t open = layers[LAYER_OPEN] & under_arc(flood, &visit, base);
    const uint64_t clear = open & ~layers[LAYER_STOP];
    const uint64_t entered = visit.cells & open;
    if (entered == 0) {
        return;
    }
    visit.cells = spread(visit.steps == 0 ? entered : entered & clear, clear);
    const uint64_t reached = entered | visit.cells | ((visit.cells << 1 | visit.cells >> 1) & open);
    *seen_at(flood, visit.offset) |= reached;
    link_column(flood, &visit, base, reached, layers);
    for (NavLayer layer = 0; layer <= LAYER_WATER; layer++) {
        visit.alike[layer] = reached & layers[layer];
    }
    visit.wind += reached & layers[LAYER_WINDY] ? TAIL_WIND : 0;
    queue_neighbours(flood, &visit);
}

static bool is_open(const NavGraph *graph, Cell cell)
{
    uint64_t layers[LAYER_COUNT] = { 0 };
    if (nav_graph_column(graph, cell) && cell.y >= 0) {
        nav_graph_read_layers(graph, cell, layers);
    }
    return layers[LAYER_OPEN] & 1;
}

/* Asks the simulation, by standing there with the wait all but over. */
static void link_teleport(AirFlood *flood, const NavSpot *spot)
{
    const NavGraph *graph = flood->graph;
    Player player = { .position = spot->point,
                      .lives = STARTING_LIVES,
                      .shield = SHIELD_TICKS,
                      .breath = BREATH_TICKS,
                      .teleport = TELEPORT_TICKS };
    time_budget_spend(graph->budget, tick_work(graph->stage.world));
    if (player_step(&graph->stage, &flood->progress, &player, (Input){ 0 }) &
        EVENT_BIT(EVENT_TELEPORT)) {
        add_link(flood, (NavLink){ .to = nav_graph_spot_under(graph, cell_at(player.position)),
                                   .cost = TELEPORT_TICKS,
                                   .kind = LINK_TELEPORT });
    }
}

/* The ways to leave a spot that are not through the air. */
static void link_passages(AirFlood *flood)
{
    const NavGraph *graph = flood->graph;
    const NavSpot *spot = &graph->spots[flood->from];
    if (spot->kind == SPOT_DECK && spot->period > 0 && is_open(graph, flood->start)) {
        const uint32_t next = nav_graph_station(graph, spot->owner, spot->phase + spot->span);
        add_link(flood, (NavLink){ .to = next, .cost = spot->span, .kind = LINK_RIDE });
    }
    const uint32_t above = nav_graph_spot_at(graph, cell_above(flood->start, 1));
    if (spot_is_fluid(spot) && above != NO_SPOT) {
        const int32_t cost = nav_graph_travel(graph, spot, spot->point, &graph->spots[above]);
        add_link(flood, (NavLink){ .to = above, .cost = cost });
    }
    if (spot->kind <= SPOT_DECK && graph->stage.world->reaches & 1U << REACH_OVERHEAD) {
        link_teleport(flood, spot);
    }
}

/* With more of the same floor all round, a long jump is better made from a step nearer. */
static bool is_inland(const NavGraph *graph, const NavSpot *spot)
{
    const Cell middle = cell_at(spot->point);
    const Cell corner = cell_of(1, 0, graph->range.first.z < graph->range.last.z);
    const CellRange around = { cell_sub(middle, corner), cell_add(middle, corner) };
    bool inland = spot->kind <= SPOT_WATER;
    FOR_EACH_CELL (cell, around) {
        const uint32_t near = inland ? nav_graph_spot_at(graph, cell) : NO_SPOT;
        inland = near != NO_SPOT && graph->spots[near].kind == spot->kind;
    }
    return inland;
}

static void link_spot(AirFlood *flood)
{
    const NavGraph *graph = flood->graph;
    const NavSpot *spot = &graph->spots[flood->from];
    const bool is_goal = spot->kind == SPOT_GOAL;
    flood->start = cell_at(is_goal ? graph->goals[spot->owner].centre : spot->point);
    flood->start.z = clamp_i32(flood->start.z, graph->range.first.z, graph->range.last.z);
    flood->height = is_goal ? cell_floor(flood->start).y : spot->point.y;
    if (spot->kind == SPOT_WATER) {
        flood->height += BLOCK - graph->stage.profile->height / 2; /* Floating at the top. */
    }
    flood->radius = is_inland(graph, spot) ? INLAND_RADIUS : RADIUS;
    link_passages(flood);
    flood->start.y += !is_open(graph, flood->start);
    flood->visits[0] = (FloodStep){ .cells = UINT64_C(1) << DEPTH };
    flood->visit_count = is_open(graph, flood->start);
    for (uint32_t i = 0; i < flood->visit_count && time_budget_spend(graph->budget, VISIT_WORK);
         i++) {
        visit_column(flood, flood->visits[i]);
    }
}

AirFlood *nav_links_begin(NavGraph *graph)
{
    AirFlood *flood = memory_new(1, sizeof *flood);
    flood->graph = graph;
    flood->linked = memory_new(graph->spot_count, sizeof *flood->linked);
    progress_init(&flood->progress, graph->stage.world);
    return flood;
}

bool nav_links_step(AirFlood *flood)
{
    NavGraph *graph = flood->graph;
    if (flood->from == graph->spot_count || !time_budget_spend(graph->budget, VISIT_WORK)) {
        return false;
    }
    NavSpot *spot = &graph->spots[flood->from];
    spot->first_link = graph->link_count;
    link_spot(flood);
    spot->link_count = graph->link_count - spot->first_link;
    flood->from++;
    return true;
}

void nav_links_end(AirFlood *flood)
{
    if (flood) {
        progress_free(&flood->progress);
        free(flood->linked);
        free(flood);
    }
}
