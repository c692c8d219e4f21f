#include "shared/formats/vwr_hint_signs.h"

#include <string.h>

#include "shared/formats/stock_sign_texts.h"

enum {
    WINDOW = 24, /* Cells along each axis: of a larger zone, only so much is looked at. */
    NEARBY = 2,  /* Cells from a zone, within which a thing counts as being by it. */
    SPAN = WINDOW + 2 * NEARBY,
};

/* The choice of one sign's words. */
typedef struct Wording {
    const World *world;
    CellRange zone;
    Cell sign;
    const char *text;
    int64_t cost;
} Wording;

void vwr_hints_add(VwrHints *hints, VwrHint hint)
{
    if (hints->count == MAX_SIGNS) {
        hints->surplus++;
        return;
    }
    uint32_t at = hints->count++;
    for (; at > 0 && hints->items[at - 1].number > hint.number; at--) {
        hints->items[at] = hints->items[at - 1];
    }
    hints->items[at] = hint;
}

/* The middle of its bottom, if it is large. It is never empty. */
static CellRange zone_of(const World *world, const VwrHint *hint)
{
    CellRange zone = { hint->corner, hint->corner };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t room = world->bounds.last.at[axis] - hint->corner.at[axis] + 1;
        const int32_t side = clamp_i32(hint->size.at[axis], 1, room);
        zone.first.at[axis] += axis == AXIS_Y ? 0 : max_i32(side - WINDOW, 0) / 2;
        zone.last.at[axis] = zone.first.at[axis] + min_i32(side, WINDOW) - 1;
    }
    return zone;
}

/* Squared, in cells. */
static int32_t distance_to(CellRange range, Cell cell)
{
    const Cell gap = cell_sub(cell, range_nearest(range, cell));
    return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
}

static BlockKind kind_at(const World *world, Cell cell)
{
    return world_kind(world, world_block(world, cell));
}

static CellRange surroundings(CellRange zone)
{
    const Cell margin = cell_of(NEARBY, NEARBY, NEARBY);
    return (CellRange){ cell_sub(zone.first, margin), cell_add(zone.last, margin) };
}

static void mark(bool taken[SPAN][SPAN][SPAN], CellRange around, Vec3 point)
{
    if (distance_to(around, cell_at(point)) == 0) {
        const Cell at = cell_sub(cell_at(point), around.first);
        taken[at.x][at.y][at.z] = true;
    }
}

/* The free cell on plain ground in the zone, or else by it, nearest to the middle of its bottom. */
static Cell find_footing(const World *world, CellRange zone)
{
    const CellRange around = surroundings(zone);
    bool taken[SPAN][SPAN][SPAN] = { { { false } } };
    mark(taken, around, world->spawn);
    for (uint32_t i = 0; i < world->object_count; i++) {
        mark(taken, around, world->objects[i].route.from);
        mark(taken, around, world->objects[i].route.to);
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        mark(taken, around, world->signs[i].centre);
    }
    const Cell span = cell_sub(zone.last, zone.first);
    const Cell middle = cell_add(zone.first, cell_of(span.x / 2, 0, span.z / 2));
    Cell best = cell_above(middle, span.y / 2); /* In mid-air, failing all else. */
    int64_t least = INT64_MAX;
    FOR_EACH_CELL (cell, around) {
        const Cell at = cell_sub(cell, around.first);
        const int64_t distance =
            (int64_t)distance_to(zone, cell) << 32 | distance_to(range_of_cell(middle), cell);
        if (distance < least && !taken[at.x][at.y][at.z] && kind_at(world, cell) == BLOCK_AIR &&
            kind_at(world, cell_sub(cell, cell_of(0, 1, 0))) == BLOCK_SOLID) {
            best = cell;
            least = distance;
        }
    }
    return best;
}

static bool is_told(const World *world, const char *text)
{
    for (uint32_t i = 0; i < world->sign_count; i++) {
        if (strcmp(world->signs[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

/* Best is what is nearest to the zone, then what no earlier sign tells, then nearest to the sign.
 */
static void consider(Wording *wording, Cell cell, const char *text)
{
    const int32_t outside = distance_to(wording->zone, cell);
    if (!text || outside > NEARBY * NEARBY) {
        return;
    }
    const int64_t cost = (int64_t)outside << 33 | (int64_t)is_told(wording->world, text) << 32 |
                         distance_to((CellRange){ wording->sign, wording->sign }, cell);
    if (cost < wording->cost) {
        wording->text = text;
        wording->cost = cost;
    }
}

static const char *choose_text(const World *world, CellRange zone, Cell sign)
{
    Wording wording = { world, zone, sign, NULL, INT64_MAX };
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        consider(&wording, cell_at(object->route.from), object_hint(object));
        consider(&wording, cell_at(object->route.to), object_hint(object));
    }
    const CellRange around = surroundings(zone);
    FOR_EACH_CELL (cell, around) {
        consider(&wording, cell, BLOCK_HINTS[kind_at(world, cell)]);
    }
    if (wording.cost >> 33 > 0 && distance_to(zone, cell_at(world->spawn)) == 0) {
        return START_HINT;
    }
    return wording.text ? wording.text : PLAIN_HINT;
}

bool vwr_hints_put_up(Foreign *foreign, const VwrHints *hints)
{
    World *world = foreign->world;
    for (uint32_t i = 0; i < hints->count; i++) {
        const CellRange zone = zone_of(world, &hints->items[i]);
        const Cell sign = find_footing(world, zone);
        if (!foreign_spend(foreign, range_volume(surroundings(zone))) ||
            !world_add_sign(world, cell_centre(sign), choose_text(world, zone, sign),
                            foreign->error)) {
            return false;
        }
    }
    warnings_tally(foreign->warnings, "hint zone", hints->surplus,
                   "not shown, past the limit on signs");
    return true;
}
