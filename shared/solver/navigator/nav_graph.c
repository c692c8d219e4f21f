#include "shared/solver/navigator/nav_graph.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/collision.h"
#include "shared/sim/signals.h"
#include "shared/solver/common/jump_arc.h"

enum {
    MAX_RHYTHM = 20 * TICKS_PER_SECOND,
    SWIM_PACE = SPEED(200),
};

void nav_graph_free(NavGraph *graph)
{
    free(graph->columns);
    free(graph->bits);
    free(graph->spots);
    free(graph->links);
    free(graph->arrivals);
    free(graph->first_arrival);
    free(graph->anchors);
    free(graph->stations);
    free(graph->goals);
}

uint32_t nav_graph_add_spot(NavGraph *graph, NavSpot spot)
{
    graph->spots = memory_grow(graph->spots, graph->spot_count, sizeof spot);
    graph->spots[graph->spot_count] = spot;
    return graph->spot_count++;
}

int32_t common_divisor(int32_t a, int32_t b)
{
    while (b != 0) {
        const int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

void spot_add_rhythm(NavSpot *spot, int32_t period)
{
    if (period == 0 || spot->rhythm == period) {
        return;
    }
    const int64_t both = (int64_t)spot->rhythm / common_divisor(period, spot->rhythm) * period;
    const int32_t longer = max_i32(spot->rhythm, period);
    spot->rhythm = max_i32(longer, both > MAX_RHYTHM ? MAX_RHYTHM : (int32_t)both);
}

void nav_graph_spread_rhythm(NavGraph *graph, Cell cell, int32_t radius, int32_t period)
{
    const Cell corner = cell_of(radius, 0, radius);
    const CellRange around = { cell_sub(cell, corner), cell_add(cell, corner) };
    FOR_EACH_CELL (near, around) {
        const NavColumn *column = nav_graph_column(graph, near);
        time_budget_spend(graph->budget, column ? 1 + column->spot_count : 1);
        for (uint32_t i = 0; column && i < column->spot_count; i++) {
            NavSpot *spot = &graph->spots[column->first_spot + i];
            if (abs(spot->point.y / BLOCK - cell.y) <= radius) {
                spot_add_rhythm(spot, period);
            }
        }
    }
}

NavColumn *nav_graph_column(const NavGraph *graph, Cell cell)
{
    const CellRange *range = &graph->range;
    if (cell.x < range->first.x || cell.x > range->last.x || cell.z < range->first.z ||
        cell.z > range->last.z) {
        return NULL;
    }
    const int32_t width = range->last.x - range->first.x + 1;
    return &graph->columns[(cell.z - range->first.z) * width + cell.x - range->first.x];
}

void nav_graph_read_layers(const NavGraph *graph, Cell cell, uint64_t layers[LAYER_COUNT])
{
    const size_t column = (size_t)(nav_graph_column(graph, cell) - graph->columns);
    const uint32_t bit = (uint32_t)(cell.y + 64);
    const uint64_t *low = &graph->bits[(column * graph->words + bit / 64) * LAYER_COUNT];
    for (NavLayer layer = 0; layer < LAYER_COUNT; layer++) {
        layers[layer] = low[layer] >> bit % 64 | low[LAYER_COUNT + layer] << 1 << (63 - bit % 64);
    }
}

uint32_t nav_graph_spot_under(const NavGraph *graph, Cell cell)
{
    const NavColumn *column = nav_graph_column(graph, cell);
    for (uint32_t i = column ? column->spot_count : 0; i-- > 0;) {
        if (graph->spots[column->first_spot + i].point.y <= cell.y * BLOCK) {
            return column->first_spot + i;
        }
    }
    return NO_SPOT;
}

uint32_t nav_graph_spot_at(const NavGraph *graph, Cell cell)
{
    const uint32_t spot = nav_graph_spot_under(graph, cell);
    return spot != NO_SPOT && graph->spots[spot].point.y == cell.y * BLOCK ? spot : NO_SPOT;
}

uint32_t nav_graph_station(const NavGraph *graph, uint32_t object, int32_t clock)
{
    const SpotRun run = graph->stations[object];
    for (uint32_t i = run.first; i < run.first + run.count; i++) {
        const NavSpot *spot = &graph->spots[i];
        if (spot->period == 0 || wrap_i32(clock - spot->phase, spot->period) < spot->span) {
            return i;
        }
    }
    return NO_SPOT;
}

/* With the centre over an edge, it is a neighbouring cell that holds the body up. */
static uint32_t locate_standing(const NavGraph *graph, const Player *player)
{
    uint32_t found = nav_graph_spot_at(graph, cell_at(player->position));
    CellRange cells = box_cells(body_box(profile_body(graph->stage.profile), player->position));
    cells.last.y = cells.first.y;
    FOR_EACH_CELL (cell, cells) {
        found = found == NO_SPOT ? nav_graph_spot_at(graph, cell) : found;
    }
    return found;
}

uint32_t nav_graph_locate(const NavGraph *graph, const Progress *progress, const Player *player)
{
    if (player->lift != 0) {
        const Moment now = moment_of(graph->stage.world, progress, player->clock);
        const uint32_t deck = player->lift - 1U;
        return nav_graph_station(graph, deck,
                                 routed_clock(&now, &now.world->objects[deck], now.clock));
    }
    if (player->on_ground) {
        return locate_standing(graph, player);
    }
    const Vec3 points[] = { body_centre(profile_body(graph->stage.profile), player->position),
                            player->position };
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const uint32_t found = nav_graph_spot_at(graph, cell_at(points[i]));
        const NavSpot *spot = found == NO_SPOT ? NULL : &graph->spots[found];
        if (spot && (spot->kind == SPOT_GATE || spot->kind == SPOT_UPDRAUGHT ||
                     (spot->kind == SPOT_WATER && player->action == ACTION_SWIM))) {
            return found;
        }
    }
    return NO_SPOT;
}

int32_t nav_graph_travel(const NavGraph *graph, const NavSpot *from, Vec3 point, const NavSpot *to)
{
    const int32_t walk = graph->stage.profile->walk;
    const int32_t level = level_distance(point, to->point);
    if (!spot_is_fluid(from)) {
        return level / walk;
    }
    const int32_t height = to->point.y + (to->kind == SPOT_GOAL ? CONTACT_RADIUS : 0) - point.y;
    return length_of(level, height) / (from->kind == SPOT_WATER ? SWIM_PACE : walk);
}
