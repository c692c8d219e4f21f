#include "client/render/shadows.h"

#include "client/render/atlas.h"
#include "client/render/line_of_sight.h"

enum { LONGEST_DROP = 24, FARTHEST = 48 }; /* Blocks. */

static const float CLEARANCE = 0.02F; /* Above the floor, so that the two do not flicker. */

/* Draws the part of a shadow that falls on a square of one block whose middle is `top`. Cutting it
 * at the edges keeps it from hanging in the air beside a ledge. */
static void add_piece(DrawList *list, vec3s feet, float radius, vec3s top)
{
    const float west = fmaxf(feet.x - radius, top.x - 0.5F);
    const float east = fminf(feet.x + radius, top.x + 0.5F);
    const float south = fmaxf(feet.z - radius, top.z - 0.5F);
    const float north = fminf(feet.z + radius, top.z + 0.5F);
    if (west >= east || south >= north) {
        return;
    }
    const Patch disc = atlas_disc(list->art, DISC_SOFT);
    const float across = 2 * radius;
    const Patch patch = {
        glm_lerp(disc.left, disc.right, 0.5F + (west - feet.x) / across),
        glm_lerp(disc.top, disc.bottom, 0.5F + (north - feet.z) / across),
        glm_lerp(disc.left, disc.right, 0.5F + (east - feet.x) / across),
        glm_lerp(disc.top, disc.bottom, 0.5F + (south - feet.z) / across),
    };
    const float strength = 0.5F - 0.3F * (feet.y - top.y) / LONGEST_DROP;
    mesh_add(&list->shadows, xyz(west, top.y + CLEARANCE, south), xyz(east - west, 0, 0),
             xyz(0, 0, north - south),
             (Paint){ patch, colour_faded(colour_of(0x0A1028), strength), 0 });
}

void shadows_add(DrawList *list, vec3s feet, float radius)
{
    if (glms_vec3_distance(feet, list->view->pose.eye) > FARTHEST) {
        return;
    }
    const float slack = 0.1F; /* Feet are drawn between ticks, and may dip into the floor. */
    const CellRange columns = { cell_holding(glms_vec3_add(feet, xyz(-radius, slack, -radius))),
                                cell_holding(glms_vec3_add(feet, xyz(radius, slack, radius))) };
    FOR_EACH_CELL (column, columns) {
        for (int32_t drop = 0; drop < LONGEST_DROP; drop++) {
            const Cell cell = cell_above(column, -drop);
            if (sight_is_wall(&list->scene->moment, cell)) {
                if (drop > 0) {
                    add_piece(list, feet, radius, raised(middle_of(cell), 0.5F));
                }
                break;
            }
        }
    }
    const vec3s *decks = (const vec3s *)list->decks.data;
    for (size_t i = 0; i < list->decks.size / sizeof *decks; i++) {
        if (decks[i].y < feet.y + slack && decks[i].y > feet.y - LONGEST_DROP) {
            add_piece(list, feet, radius, decks[i]);
        }
    }
}
