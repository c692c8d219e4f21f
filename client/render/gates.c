#include "client/render/gates.h"

#include "client/render/drawn_world.h"
#include "client/render/signal_lamps.h"
#include "client/render/solids.h"
#include "shared/sim/signals.h"

enum { BARS_PER_CELL = 3, FARTHEST_BARS = 48 /* Blocks. */ };

/* It stops bodies, or lets them by, at once: so it must not take long to look that way. */
static const float OPENING_SECONDS = 0.25F;
static const float SHUTTING_SECONDS = 0.12F;
static const float FRAME = 0.14F;
static const float BAR = 0.09F;
static const float SKIN = 0.495F; /* From the middle of a cell, so as not to flicker on a wall. */

typedef struct GateCell {
    DrawList *list;
    const SignalGate *gate;
    Cell cell;
    bool outer[FACE_COUNT]; /* Whether the gate ends at that side. */
    Axis slide;             /* It draws back toward the high end of this. */
    float shut;             /* How much of this cell its bars still fill. */
} GateCell;

static Axis axis_of(Face face)
{
    return (Axis)(face / 2);
}

/* Upward, unless it is a hatch. */
static Axis slide_of(const SignalGate *gate)
{
    const Cell span = cell_sub(gate->box.last, gate->box.first);
    if (span.y > 0 || (span.x == 0 && span.z == 0)) {
        return AXIS_Y;
    }
    return span.x >= span.z ? AXIS_X : AXIS_Z;
}

static float openness(const DrawList *list, const SignalGate *gate)
{
    const Moment *moment = &list->scene->moment;
    const float age = draw_list_seconds(list, gate_age(moment, gate));
    return gate_is_open(moment, gate) ? glm_clamp_zo(age / OPENING_SECONDS)
                                      : 1 - glm_clamp_zo(age / SHUTTING_SECONDS);
}

/* Along each edge at which two outer sides meet. */
static void add_frame(const GateCell *piece)
{
    const BlockArt *steel =
        &piece->list->art
             ->blocks[gate_block(&piece->list->scene->moment.world->wiring, piece->gate)];
    const Paint paint = { { 0.3F, 0.3F, 0.7F, 0.7F }, steel->tint, steel->clips[PICTURE_SIDE] };
    for (Face first = 0; first < FACE_COUNT; first++) {
        for (Face second = first + 1; piece->outer[first] && second < FACE_COUNT; second++) {
            if (piece->outer[second] && axis_of(first) != axis_of(second)) {
                const vec3s out = direction_of(cell_add(FACES[first].out, FACES[second].out));
                vec3s size = xyz(1, 1, 1);
                size.raw[axis_of(first)] = size.raw[axis_of(second)] = FRAME;
                solid_add(piece->list, &piece->list->blocks[PASS_SOLID],
                          solid_box(moved(middle_of(piece->cell), out, 0.51F - FRAME / 2), size),
                          paint);
            }
        }
    }
}

/* What the bars still fill of the cell. */
static Solid shut_part(const GateCell *piece)
{
    vec3s middle = middle_of(piece->cell);
    vec3s size = xyz(1, 1, 1);
    middle.raw[piece->slide] += (1 - piece->shut) / 2;
    size.raw[piece->slide] = piece->shut;
    return solid_box(middle, size);
}

static Colour bar_colour(const GateCell *piece, int32_t bar)
{
    const Needs *needs = &piece->gate->needs;
    return lamp_colour(&piece->list->scene->moment.world->wiring,
                       needs->signals[wrap_i32(bar, (int32_t)needs->count)], true);
}

static void add_side(const GateCell *piece, Face face)
{
    DrawList *list = piece->list;
    const Solid part = shut_part(piece);
    const vec3s out = direction_of(FACES[face].out);
    const vec3s size = xyz(part.right.x, part.up.y, part.forward.z);
    const Colour field = colour_mix(bar_colour(piece, 0), WHITE, 0.25F);
    mesh_add_face(
        &list->grilles, moved(part.middle, out, SKIN - 0.55F), size, face,
        plain_paint(
            list->art,
            colour_faded(field, 0.36F + 0.05F * wave(list->time + 0.2 * piece->cell.y, 0.7))));
    if (axis_of(face) == piece->slide ||
        glms_vec3_distance(part.middle, list->view->pose.eye) > FARTHEST_BARS) {
        return;
    }
    const Axis across = (Axis)(AXIS_X + AXIS_Y + AXIS_Z - piece->slide - axis_of(face));
    vec3s bar_size = xyz(BAR, BAR, BAR);
    bar_size.raw[piece->slide] = piece->shut;
    for (int32_t bar = 0; bar < BARS_PER_CELL; bar++) {
        vec3s middle = moved(part.middle, out, SKIN - BAR / 2);
        middle.raw[across] += ((float)bar + 0.5F) / BARS_PER_CELL - 0.5F;
        solid_add_plain(list, &list->grilles, solid_box(middle, bar_size),
                        bar_colour(piece, BARS_PER_CELL * piece->cell.at[across] + bar));
    }
}

void gate_draw_cell(DrawList *list, Cell cell, BlockId id)
{
    const World *world = list->scene->moment.world;
    const SignalGate *gate = wiring_gate(&world->wiring, id);
    GateCell piece = { .list = list, .gate = gate, .cell = cell, .slide = slide_of(gate) };
    const int32_t first = gate->box.first.at[piece.slide];
    const float length = (float)(gate->box.last.at[piece.slide] - first + 1);
    piece.shut =
        glm_clamp_zo((float)(cell.at[piece.slide] - first + 1) - length * openness(list, gate));
    const vec3s to_eye = glms_vec3_sub(list->view->pose.eye, middle_of(cell));
    for (Face face = 0; face < FACE_COUNT; face++) {
        const BlockId next = drawn_world_block(world, cell_add(cell, FACES[face].out));
        piece.outer[face] = next != id;
        if (next != id && piece.shut > 0 && list->art->blocks[next].shape != SHAPE_CUBE &&
            glms_vec3_dot(to_eye, direction_of(FACES[face].out)) > 0) {
            add_side(&piece, face);
        }
    }
    add_frame(&piece);
}
