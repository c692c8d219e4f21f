#include "client/render/overlay_marks.h"

#include "client/render/atlas.h"
#include "client/render/drawn_world.h"
#include "client/render/solids.h"

enum { GRID_RADIUS = 9, WIRE_PIECES = 16, MOST_TRAIL_PIECES = 3000, MOST_ROUTES = 256 };

static const float FAINT = 0.3F; /* Of a line that is hidden. */

static Bounds bounds_of(CellRange box)
{
    return (Bounds){ glms_vec3_subs(middle_of(box.first), 0.5F),
                     glms_vec3_adds(middle_of(box.last), 0.5F) };
}

/* Each line of it fades toward both its ends. */
static void add_grid(Ribbons *ribbons, const WorkPlane *plane, Bounds world)
{
    const vec3s corner = bounds_of((CellRange){ plane->about, plane->about }).low;
    for (int32_t turn = 1; turn <= 2; turn++) {
        const Axis across = (plane->axis + (Axis)turn) % AXIS_COUNT;
        const Axis along = (plane->axis + (Axis)(3 - turn)) % AXIS_COUNT;
        for (int32_t line = 1 - GRID_RADIUS; line <= GRID_RADIUS; line++) {
            const float away = fabsf((float)line - 0.5F) / GRID_RADIUS;
            const Pen pen = { colour_faded(WHITE, 0.7F * (1 - away)), 1.7F, 0 };
            vec3s middle = corner;
            middle.raw[across] += (float)line;
            middle.raw[along] += 0.5F;
            if (middle.raw[across] < world.low.raw[across] ||
                middle.raw[across] > world.high.raw[across]) {
                continue;
            }
            for (int32_t side = -1; side <= 1; side += 2) {
                vec3s end = middle;
                end.raw[along] += (float)side * GRID_RADIUS * sqrtf(1 - away * away);
                end.raw[along] =
                    glm_clamp(end.raw[along], world.low.raw[along], world.high.raw[along]);
                ribbons_add_fading(ribbons, middle, end, pen, colour_faded(WHITE, 0));
            }
        }
    }
}

static void add_outline(Ribbons *ribbons, const Outline *outline)
{
    const Bounds box = bounds_of(outline->box);
    for (Face face = 0; outline->filled && face < FACE_COUNT; face++) {
        mesh_add_face(&ribbons->seen, glms_vec3_center(box.low, box.high),
                      glms_vec3_sub(box.high, box.low), face,
                      plain_paint(ribbons->list->art, colour_faded(outline->colour, 0.16F)));
    }
    ribbons_add_box(ribbons, box, (Pen){ outline->colour, 2.6F, FAINT });
}

static void add_wire(Ribbons *ribbons, const Tether *wire, Pen pen)
{
    const float sag = fminf(0.1F * glms_vec3_distance(wire->from, wire->to), 1);
    vec3s from = wire->from;
    for (int32_t piece = 1; piece <= WIRE_PIECES; piece++) {
        const float along = (float)piece / WIRE_PIECES;
        const vec3s to =
            raised(glms_vec3_lerp(wire->from, wire->to, along), -4 * sag * along * (1 - along));
        ribbons_add(ribbons, from, to, pen);
        from = to;
    }
}

static void add_tether(Ribbons *ribbons, const Tether *tether)
{
    const Pen pen = { tether->colour, tether->kind == TETHER_LINE ? 2.6F : 4, 0.45F };
    switch (tether->kind) {
    case TETHER_LINE:
        ribbons_add(ribbons, tether->from, tether->to, pen);
        break;
    case TETHER_ROUTE:
        ribbons_add_dashes(ribbons, tether->from, tether->to, pen);
        break;
    case TETHER_WIRE:
        add_wire(ribbons, tether, pen);
        break;
    case TETHER_ARROW:
        ribbons_add_arrow(ribbons, tether->from, tether->to, pen);
        break;
    }
}

/* A bead with a rim. Far away, it keeps a size that can be seen. */
static void add_bead(Ribbons *ribbons, vec3s place, float radius, Colour colour, Colour rim)
{
    const Patch disc = atlas_disc(ribbons->list->art, DISC_SHARP);
    const float pixel = ribbons_pixel_at(ribbons, place);
    const float size = glm_clamp(2 * radius, 40 * radius * pixel, 90 * radius * pixel);
    ribbons_add_patch(ribbons, place, size + 2 * pixel, disc,
                      (Pen){ colour_faded(BLACK, 0.5F), 0, 1 });
    ribbons_add_patch(ribbons, place, size, disc, (Pen){ rim, 0, 1 });
    ribbons_add_patch(ribbons, place, 0.72F * size, disc, (Pen){ colour, 0, 1 });
}

/* A pulsing ring, with an exclamation mark above it. */
static void add_alert(Ribbons *ribbons, const Pin *pin)
{
    const View *view = ribbons->list->view;
    const float pixel = ribbons_pixel_at(ribbons, pin->place);
    const float radius = fmaxf(0.9F, 12 * pixel);
    const float pulse = radius * (1 + 0.08F * wave(ribbons->list->time, 1.2));
    const vec3s badge = moved(pin->place, view->up, radius + 18 * pixel);
    const Pen ink = { WHITE, 4, 1 };
    ribbons_add_ring(ribbons, pin->place, glms_vec3_scale(view->right, pulse),
                     glms_vec3_scale(view->up, pulse), (Pen){ pin->colour, 3.5F, 1 });
    ribbons_add_patch(ribbons, badge, 26 * pixel, atlas_disc(ribbons->list->art, DISC_SHARP),
                      (Pen){ pin->colour, 0, 1 });
    ribbons_add(ribbons, moved(badge, view->up, 8 * pixel), moved(badge, view->up, -2 * pixel),
                ink);
    ribbons_add(ribbons, moved(badge, view->up, -5 * pixel), moved(badge, view->up, -8 * pixel),
                ink);
}

static void add_pin(Ribbons *ribbons, const Pin *pin)
{
    if (!view_sees(ribbons->list->view, pin->place, 4)) {
        return;
    }
    if (pin->kind == PIN_ALERT) {
        add_alert(ribbons, pin);
    } else if (pin->kind == PIN_HANDLE_HELD) {
        add_bead(ribbons, pin->place, 1.25F * HANDLE_RADIUS, WHITE, pin->colour);
    } else {
        add_bead(ribbons, pin->place, HANDLE_RADIUS, pin->colour, WHITE);
    }
}

static void add_beam(Ribbons *ribbons, const Beam *beam)
{
    const Pen pen = { colour_faded(beam->colour, 0.85F), 2.2F, 0.15F };
    ribbons_add_fading(ribbons, middle_of(beam->cell), beam->eye, pen,
                       colour_faded(beam->colour, 0.2F));
    add_outline(ribbons, &(Outline){ { beam->cell, beam->cell }, beam->colour, true });
}

/* Light runs along it, to show which way it goes. A teleport leaves a gap. */
static void add_trail(Ribbons *ribbons, const Overlay *overlay)
{
    const uint32_t stride = 3 + overlay->trail_count / MOST_TRAIL_PIECES;
    const double now = ribbons->list->time;
    for (uint32_t tick = 0; tick + 1 < overlay->trail_count; tick += stride) {
        const uint32_t next =
            (uint32_t)min_i32((int32_t)(tick + stride), (int32_t)overlay->trail_count - 1);
        const vec3s from = raised(point_of(overlay->trail[tick]), 0.25F);
        const vec3s to = raised(point_of(overlay->trail[next]), 0.25F);
        const float glow = wave((double)tick / TICKS_PER_SECOND - 1.5 * now, 1);
        if (glms_vec3_distance(from, to) < 0.6F * (float)stride) {
            const Colour colour = colour_mix(overlay->trail_colour, WHITE, 3 * glow - 2);
            ribbons_add(ribbons, from, to, (Pen){ colour, 4.5F, 0.4F });
        }
    }
}

static void add_spawn(Ribbons *ribbons, const World *world)
{
    const Pen pen = { WHITE, 3.5F, FAINT };
    const vec3s feet = raised(point_of(world->spawn), 0.04F);
    const vec3s way = direction_from_angles((float)world->spawn_yaw / DEGREE, 0);
    const float radius = 0.62F;
    if (world->view == VIEW_SIDE) {
        const vec3s middle = raised(feet, in_blocks(PROFILES[world->movement].height) / 2);
        const float reach = middle.y - feet.y + 0.25F;
        const vec3s side = xyz(way.x < -0.5F ? -1 : 1, 0, 0);
        ribbons_add_ring(ribbons, middle, xyz(reach, 0, 0), xyz(0, reach, 0), pen);
        ribbons_add_arrow(ribbons, moved(middle, side, reach), moved(middle, side, reach + 0.8F),
                          pen);
        return;
    }
    ribbons_add_ring(ribbons, feet, xyz(radius, 0, 0), xyz(0, 0, radius), pen);
    ribbons_add_arrow(ribbons, moved(feet, way, radius), moved(feet, way, 2), pen);
}

static void add_routes(Ribbons *ribbons, const World *world)
{
    const Pen pen = { colour_faded(WHITE, 0.55F), 1.8F, FAINT };
    const Patch disc = atlas_disc(ribbons->list->art, DISC_SHARP);
    uint32_t shown = 0;
    for (uint32_t i = 0; i < world->object_count && shown < MOST_ROUTES; i++) {
        const Route *route = &world->objects[i].route;
        const vec3s from = point_of(route->from), to = point_of(route->to);
        if (route->out > 0 && view_sees(ribbons->list->view, glms_vec3_center(from, to),
                                        glms_vec3_distance(from, to) / 2)) {
            ribbons_add(ribbons, from, to, pen);
            ribbons_add_patch(ribbons, from, 0.2F, disc, pen);
            ribbons_add_patch(ribbons, to, 0.2F, disc, pen);
            shown++;
        }
    }
}

void overlay_marks_add(Ribbons *ribbons, const Overlay *overlay, const World *world)
{
    Bounds bounds = bounds_of(world->bounds);
    if (overlay->plane.shown) {
        add_grid(ribbons, &overlay->plane, bounds);
    }
    if (world->view == VIEW_SIDE) {
        bounds.low.z = bounds.high.z =
            (float)(drawn_world_player_layer(world) + overlay->depth) - 0.5F;
    }
    ribbons_add_box(ribbons, bounds, (Pen){ colour_faded(WHITE, 0.6F), 2, 0 });
    add_routes(ribbons, world);
    add_spawn(ribbons, world);
    add_trail(ribbons, overlay);
    for (size_t i = 0; i < overlay->beams.size / sizeof(Beam); i++) {
        add_beam(ribbons, (const Beam *)overlay->beams.data + i);
    }
    for (size_t i = 0; i < overlay->outlines.size / sizeof(Outline); i++) {
        add_outline(ribbons, (const Outline *)overlay->outlines.data + i);
    }
    for (size_t i = 0; i < overlay->tethers.size / sizeof(Tether); i++) {
        add_tether(ribbons, (const Tether *)overlay->tethers.data + i);
    }
    for (size_t i = 0; i < overlay->pins.size / sizeof(Pin); i++) {
        add_pin(ribbons, (const Pin *)overlay->pins.data + i);
    }
}
