#include "client/render/shadows.h"

#include "client/render/billboards.h"
#include "client/render/drawn_world.h"
#include "client/render/line_of_sight.h"
#include "client/render/shallow_lava.h"

enum { LONGEST_DROP = 24, FARTHEST = 48 }; /* Blocks. */

static const float NO_FLOOR = -INFINITY;
static const float CLEARANCE = 0.02F; /* Above the floor, so that the two do not flicker. */
static const float SLACK = 0.1F; /* Feet are drawn between ticks, and may dip into the floor. */

/* Draws the part of a shadow that falls within `reach` of `top`. Cutting it at a floor's edges
 * keeps it from hanging in the air beside a ledge. */
static void add_piece(DrawList *list, vec3s feet, float radius, vec3s top, float reach)
{
    const float west = fmaxf(feet.x - radius, top.x - reach);
    const float east = fminf(feet.x + radius, top.x + reach);
    const float south = fmaxf(feet.z - radius, top.z - reach);
    const float north = fminf(feet.z + radius, top.z + reach);
    if (west >= east || south >= north) {
        return;
    }
    const Patch patch = { (west - feet.x) / radius, (north - feet.z) / radius,
                          (east - feet.x) / radius, (south - feet.z) / radius };
    const float strength = 0.5F - 0.3F * (feet.y - top.y) / LONGEST_DROP;
    mesh_add(&list->shadows, xyz(west, top.y + CLEARANCE, south), xyz(east - west, 0, 0),
             xyz(0, 0, north - south),
             (Paint){ patch, colour_faded(colour_of(0x0A1028), strength), 0 });
}

/* The height at which a shadow lands under an open cell, or NO_FLOOR. */
static float floor_under(const DrawList *list, Cell from)
{
    const Moment *moment = &list->scene->moment;
    for (int32_t drop = 0; drop < LONGEST_DROP; drop++) {
        const Cell cell = cell_above(from, -drop);
        if (drawn_world_is_wall(moment, cell)) {
            return drop == 0
                       ? NO_FLOOR
                       : middle_of(cell).y + 0.5F + pool_depth(moment->world, cell_above(cell, 1));
        }
    }
    return NO_FLOOR;
}

void shadows_add(DrawList *list, vec3s feet, float radius)
{
    if (glms_vec3_distance(feet, list->view->pose.eye) > FARTHEST) {
        return;
    }
    const CellRange columns = { cell_holding(glms_vec3_add(feet, xyz(-radius, SLACK, -radius))),
                                cell_holding(glms_vec3_add(feet, xyz(radius, SLACK, radius))) };
    const uint32_t before = list->shadows.count;
    float lowest = INFINITY, highest = NO_FLOOR;
    FOR_EACH_CELL (column, columns) {
        vec3s top = middle_of(column);
        top.y = floor_under(list, column);
        lowest = glm_min(lowest, top.y);
        highest = glm_max(highest, top.y);
        if (top.y != NO_FLOOR) {
            add_piece(list, feet, radius, top, 0.5F);
        }
    }
    if (lowest == highest && lowest != NO_FLOOR) { /* Level ground needs only one piece. */
        list->shadows.count = before;
        add_piece(list, feet, radius, xyz(feet.x, lowest, feet.z), radius);
    }
    const vec3s *decks = (const vec3s *)list->decks.data;
    for (size_t i = 0; i < list->decks.size / sizeof *decks; i++) {
        if (decks[i].y < feet.y + SLACK && decks[i].y > feet.y - LONGEST_DROP) {
            add_piece(list, feet, radius, decks[i], 0.5F);
        }
    }
}

static float drop_below(const DrawList *list, vec3s feet)
{
    float drop = line_of_sight_reach(&list->scene->moment, raised(feet, 0.25F), xyz(0, -1, 0),
                                     LONGEST_DROP, 0.25F);
    const vec3s *decks = (const vec3s *)list->decks.data;
    for (size_t i = 0; i < list->decks.size / sizeof *decks; i++) {
        const vec3s gap = glms_vec3_sub(feet, decks[i]);
        if (gap.y > -SLACK && fmaxf(fabsf(gap.x), fabsf(gap.z)) < 0.75F) {
            drop = fminf(drop, gap.y);
        }
    }
    return drop;
}

void shadows_add_plumb_line(DrawList *list, vec3s feet)
{
    /* Counted from the floor, so that they stand still and the flier is seen to pass them. */
    const float drop = drop_below(list, feet);
    for (int32_t dot = 1; drop < LONGEST_DROP && (float)dot < 2 * drop; dot++) {
        const float below = drop - (float)dot / 2;
        billboards_add(list, billboard_disc(list, DISC_SHARP, raised(feet, -below),
                                            dot % 2 ? 0.07F : 0.12F,
                                            colour_faded(WHITE, fminf(below, 0.7F))));
    }
}
