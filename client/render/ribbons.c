#include "client/render/ribbons.h"

#include "client/render/solids.h"

enum { USUAL_HEIGHT = 720, RING_PIECES = 24, MOST_DASHES = 128 };

static const float NEAREST = 0.12F; /* Blocks in front of the eye. */
static const float FRINGE = 1.3F;   /* Pixels. */

static float depth_of(const View *view, vec3s point)
{
    return glms_vec3_dot(glms_vec3_sub(point, view->pose.eye), view->forward);
}

float ribbons_pixel_at(const Ribbons *ribbons, vec3s point)
{
    const View *view = ribbons->list->view;
    return fmaxf(depth_of(view, point), NEAREST) * 2 * tanf(glm_rad(view->pose.field / 2)) /
           (float)min_i32(view->extent.height, USUAL_HEIGHT);
}

static void add_both(Ribbons *ribbons, Quad quad, float hidden)
{
    if (hidden < 1) {
        *mesh_push(&ribbons->seen) = quad;
    }
    if (hidden > 0) {
        for (int32_t i = 0; i < 4; i++) {
            quad.corners[i].colour = colour_faded(quad.corners[i].colour, hidden);
        }
        *mesh_push(&ribbons->through) = quad;
    }
}

/* Cuts off what is behind the eye. False if that is all of it. */
static bool clip_ends(const View *view, vec3s ends[2])
{
    const float depths[2] = { depth_of(view, ends[0]), depth_of(view, ends[1]) };
    if (fmaxf(depths[0], depths[1]) <= NEAREST) {
        return false;
    }
    if (fminf(depths[0], depths[1]) < NEAREST) {
        ends[depths[1] < NEAREST] =
            glms_vec3_lerp(ends[0], ends[1], glm_percent(depths[0], depths[1], NEAREST));
    }
    return true;
}

/* A core between two fringes. They darken as they fade, which sets a line off against snow. */
void ribbons_add_fading(Ribbons *ribbons, vec3s from, vec3s to, Pen pen, Colour end)
{
    const View *view = ribbons->list->view;
    vec3s ends[2] = { from, to };
    if (!view_sees(view, glms_vec3_center(from, to), glms_vec3_distance(from, to) / 2 + 0.2F) ||
        !clip_ends(view, ends)) {
        return;
    }
    const vec3s normal =
        glms_vec3_cross(glms_vec3_sub(ends[0], view->pose.eye), glms_vec3_sub(ends[1], ends[0]));
    const vec3s aside =
        glms_vec3_normalize(moved(normal, view->forward, -glms_vec3_dot(normal, view->forward)));
    const Patch patch = plain_paint(ribbons->list->art, WHITE).patch;
    const float core = fmaxf(pen.width - FRINGE, 0) / 2;
    const float offsets[4] = { -core - FRINGE, -core, core, core + FRINGE };
    Vertex rows[4][2];
    for (int32_t i = 0; i < 2; i++) {
        const float pixel = ribbons_pixel_at(ribbons, ends[i]);
        const Colour colour = i == 0 ? pen.colour : end;
        for (int32_t row = 0; row < 4; row++) {
            const bool outer = row == 0 || row == 3;
            rows[row][i] = (Vertex){
                .position = moved(ends[i], aside, offsets[row] * pixel),
                .u = patch.left,
                .v = patch.top,
                .colour = outer ? colour_faded(colour_mix(colour, BLACK, 0.7F), 0) : colour,
            };
        }
    }
    for (int32_t row = 0; row<3; row += core> 0 ? 1 : 2) {
        add_both(ribbons,
                 (Quad){ { rows[row][0], rows[row][1], rows[row + 1][1], rows[row + 1][0] } },
                 pen.hidden);
    }
}

void ribbons_add(Ribbons *ribbons, vec3s from, vec3s to, Pen pen)
{
    ribbons_add_fading(ribbons, from, to, pen, pen.colour);
}

void ribbons_add_box(Ribbons *ribbons, Bounds box, Pen pen)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const Axis u = (axis + 1) % AXIS_COUNT, v = (axis + 2) % AXIS_COUNT;
        for (int32_t corner = 0; corner < 4; corner++) {
            vec3s from = box.low;
            from.raw[u] = corner & 1 ? box.high.raw[u] : from.raw[u];
            from.raw[v] = corner & 2 ? box.high.raw[v] : from.raw[v];
            vec3s to = from;
            to.raw[axis] = box.high.raw[axis];
            ribbons_add(ribbons, from, to, pen);
        }
    }
}

void ribbons_add_dashes(Ribbons *ribbons, vec3s from, vec3s to, Pen pen)
{
    const float count = glm_clamp(2 * glms_vec3_distance(from, to), 1, MOST_DASHES);
    const float phase = (float)fmod(1.5 * ribbons->list->time, 1);
    for (int32_t dash = -1; (float)dash < count; dash++) {
        const float start = ((float)dash + phase) / count;
        const float first = glm_clamp_zo(start), last = glm_clamp_zo(start + 0.6F / count);
        if (first < last) {
            ribbons_add(ribbons, glms_vec3_lerp(from, to, first), glms_vec3_lerp(from, to, last),
                        pen);
        }
    }
}

void ribbons_add_arrow(Ribbons *ribbons, vec3s from, vec3s to, Pen pen)
{
    const float head = 0.35F;
    const vec3s way = glms_vec3_normalize(glms_vec3_sub(to, from));
    const vec3s aside =
        glms_vec3_normalize(glms_vec3_cross(way, glms_vec3_sub(to, ribbons->list->view->pose.eye)));
    const vec3s neck = moved(to, way, -head);
    ribbons_add(ribbons, from, to, pen);
    ribbons_add(ribbons, moved(neck, aside, 0.7F * head), to, pen);
    ribbons_add(ribbons, moved(neck, aside, -0.7F * head), to, pen);
}

void ribbons_add_ring(Ribbons *ribbons, vec3s middle, vec3s right, vec3s up, Pen pen)
{
    vec3s from = glms_vec3_add(middle, right);
    for (int32_t piece = 1; piece <= RING_PIECES; piece++) {
        const float angle = 2 * GLM_PIf * (float)piece / RING_PIECES;
        const vec3s to = moved(moved(middle, right, cosf(angle)), up, sinf(angle));
        ribbons_add(ribbons, from, to, pen);
        from = to;
    }
}

void ribbons_add_patch(Ribbons *ribbons, vec3s middle, float size, Patch patch, Pen pen)
{
    const View *view = ribbons->list->view;
    const vec3s right = glms_vec3_scale(view->right, size), up = glms_vec3_scale(view->up, size);
    const Quad quad = *mesh_add(&ribbons->seen, moved(moved(middle, right, -0.5F), up, -0.5F),
                                right, up, (Paint){ patch, pen.colour, 0 });
    ribbons->seen.count--;
    add_both(ribbons, quad, pen.hidden);
}
