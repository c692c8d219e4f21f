#include "tools/solver/atlas.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/collision.h"
#include "tools/solver/arc.h"
#include "tools/solver/charting.h"

enum {
    HEADROOM = 12, /* Cells above the world's top that a player may get to. */
    MAX_RHYTHM = 20 * TICKS_PER_SECOND,
    SWIM_PACE = SPEED(200),
};

static void index_arrivals(Atlas *atlas)
{
    uint32_t *first = memory_new(atlas->spot_count + 1, sizeof *first);
    for (uint32_t i = 0; i < atlas->link_count && budget_spend(atlas->budget, 1); i++) {
        first[atlas->links[i].to]++;
    }
    for (uint32_t i = 0; i < atlas->spot_count; i++) {
        first[i + 1] += first[i];
    }
    atlas->arrivals = memory_new(atlas->link_count, sizeof *atlas->arrivals);
    for (uint32_t i = 0; i < atlas->link_count && budget_spend(atlas->budget, 1); i++) {
        atlas->arrivals[--first[atlas->links[i].to]] = i;
    }
    atlas->first_arrival = first;
}

void atlas_init(Atlas *atlas, const Stage *stage, Budget *budget)
{
    const World *world = stage->world;
    *atlas = (Atlas){ .stage = *stage, .budget = budget, .range = world->bounds };
    atlas->range.last.y += HEADROOM;
    atlas->top_speed = length_of(stage->profile->walk, stage->profile->walk);
    if (world->view == VIEW_SIDE) {
        atlas->range.first.z = atlas->range.last.z = cell_at(world->spawn).z;
        atlas->top_speed = stage->profile->walk;
    }
    const Cell span = cell_sub(atlas->range.last, atlas->range.first);
    const size_t columns = (size_t)(span.x + 1) * (size_t)(span.z + 1);
    atlas->words = (uint32_t)span.y / 64 + 3;
    atlas->columns = memory_new(columns, sizeof *atlas->columns);
    atlas->bits = memory_new(columns * atlas->words * LAYER_COUNT, sizeof *atlas->bits);
    survey_cells(atlas);
    fixtures_add(atlas);
    flight_link_spots(atlas);
    index_arrivals(atlas);
}

void atlas_free(Atlas *atlas)
{
    free(atlas->columns);
    free(atlas->bits);
    free(atlas->spots);
    free(atlas->links);
    free(atlas->arrivals);
    free(atlas->first_arrival);
    free(atlas->anchors);
    free(atlas->stations);
    free(atlas->goals);
}

uint32_t atlas_add_spot(Atlas *atlas, Spot spot)
{
    atlas->spots = memory_grow(atlas->spots, atlas->spot_count, sizeof spot);
    atlas->spots[atlas->spot_count] = spot;
    return atlas->spot_count++;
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

void spot_add_rhythm(Spot *spot, int32_t period)
{
    if (period == 0 || spot->rhythm == period) {
        return;
    }
    const int64_t both = (int64_t)spot->rhythm / common_divisor(period, spot->rhythm) * period;
    const int32_t longer = max_i32(spot->rhythm, period);
    spot->rhythm = max_i32(longer, both > MAX_RHYTHM ? MAX_RHYTHM : (int32_t)both);
}

void atlas_spread_rhythm(Atlas *atlas, Cell cell, int32_t radius, int32_t period)
{
    const Cell corner = cell_of(radius, 0, radius);
    const CellRange around = { cell_sub(cell, corner), cell_add(cell, corner) };
    FOR_EACH_CELL (near, around) {
        const Column *column = atlas_column(atlas, near);
        budget_spend(atlas->budget, column ? 1 + column->spot_count : 1);
        for (uint32_t i = 0; column && i < column->spot_count; i++) {
            Spot *spot = &atlas->spots[column->first_spot + i];
            if (abs(spot->point.y / BLOCK - cell.y) <= radius) {
                spot_add_rhythm(spot, period);
            }
        }
    }
}

Column *atlas_column(const Atlas *atlas, Cell cell)
{
    const CellRange *range = &atlas->range;
    if (cell.x < range->first.x || cell.x > range->last.x || cell.z < range->first.z ||
        cell.z > range->last.z) {
        return NULL;
    }
    const int32_t width = range->last.x - range->first.x + 1;
    return &atlas->columns[(cell.z - range->first.z) * width + cell.x - range->first.x];
}

void atlas_read_layers(const Atlas *atlas, Cell cell, uint64_t layers[LAYER_COUNT])
{
    const size_t column = (size_t)(atlas_column(atlas, cell) - atlas->columns);
    const uint32_t bit = (uint32_t)(cell.y + 64);
    const uint64_t *low = &atlas->bits[(column * atlas->words + bit / 64) * LAYER_COUNT];
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        layers[layer] = low[layer] >> bit % 64 | low[LAYER_COUNT + layer] << 1 << (63 - bit % 64);
    }
}

uint32_t atlas_spot_under(const Atlas *atlas, Cell cell)
{
    const Column *column = atlas_column(atlas, cell);
    for (uint32_t i = column ? column->spot_count : 0; i-- > 0;) {
        if (atlas->spots[column->first_spot + i].point.y <= cell.y * BLOCK) {
            return column->first_spot + i;
        }
    }
    return NO_SPOT;
}

uint32_t atlas_spot_at(const Atlas *atlas, Cell cell)
{
    const uint32_t spot = atlas_spot_under(atlas, cell);
    return spot != NO_SPOT && atlas->spots[spot].point.y == cell.y * BLOCK ? spot : NO_SPOT;
}

uint32_t atlas_station(const Atlas *atlas, uint32_t object, int32_t clock)
{
    const SpotRun run = atlas->stations[object];
    for (uint32_t i = run.first; i < run.first + run.count; i++) {
        const Spot *spot = &atlas->spots[i];
        if (spot->period == 0 || wrap_i32(clock - spot->phase, spot->period) < spot->span) {
            return i;
        }
    }
    return NO_SPOT;
}

/* With the centre over an edge, it is a neighbouring cell that holds the body up. */
static uint32_t locate_standing(const Atlas *atlas, const Player *player)
{
    uint32_t found = atlas_spot_at(atlas, cell_at(player->position));
    CellRange cells = box_cells(body_box(atlas->stage.profile, player->position));
    cells.last.y = cells.first.y;
    FOR_EACH_CELL (cell, cells) {
        found = found == NO_SPOT ? atlas_spot_at(atlas, cell) : found;
    }
    return found;
}

uint32_t atlas_locate(const Atlas *atlas, const Player *player)
{
    if (player->lift != 0) {
        return atlas_station(atlas, player->lift - 1U, player->clock);
    }
    if (player->on_ground) {
        return locate_standing(atlas, player);
    }
    const Vec3 points[] = { body_centre(atlas->stage.profile, player->position), player->position };
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const uint32_t found = atlas_spot_at(atlas, cell_at(points[i]));
        const Spot *spot = found == NO_SPOT ? NULL : &atlas->spots[found];
        if (spot && (spot->kind == SPOT_GATE || spot->kind == SPOT_UPDRAUGHT ||
                     (spot->kind == SPOT_WATER && player->action == ACTION_SWIM))) {
            return found;
        }
    }
    return NO_SPOT;
}

int32_t atlas_travel(const Atlas *atlas, const Spot *from, Vec3 point, const Spot *to)
{
    const int32_t walk = atlas->stage.profile->walk;
    const int32_t level = level_distance(point, to->point);
    if (!spot_is_fluid(from)) {
        return level / walk;
    }
    const int32_t height = to->point.y + (to->kind == SPOT_GOAL ? CONTACT_RADIUS : 0) - point.y;
    return length_of(level, height) / (from->kind == SPOT_WATER ? SWIM_PACE : walk);
}
