#include "tools/art/render.h"

static const double CAMERA_PITCH = 15;  /* Degrees above the horizon. */
static const double OUTLINE_WIDTH = 1;  /* Pixels. */
static const double SMOOTH_STEP = 0.12; /* A change of colour in a pixel that is no edge. */
static const double OVERLAP_DEPTH = 3;  /* A solid this far in front of another is outlined. */

/* In samples: a circle of the outline's width. */
static const int8_t AROUND_SAMPLE[][2] = { { 3, 0 }, { -3, 0 }, { 0, 3 },  { 0, -3 },
                                           { 2, 2 }, { -2, 2 }, { 2, -2 }, { -2, -2 },
                                           { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };

static const ModelPart WALL[] = { { BOX(0, 0, -4, 60, 60, 4, 0, TINT) } };

static Rgba outlined(const ArtRenderer *renderer, int column, int row)
{
    const int span = renderer->canvas.side * CANVAS_SAMPLES;
    const Hit *own = &renderer->hits[row][column];
    const Hit *front = own;
    for (size_t i = 0; i < COUNT(AROUND_SAMPLE); i++) {
        const int x = column + AROUND_SAMPLE[i][0];
        const int y = row + AROUND_SAMPLE[i][1];
        if (x >= 0 && y >= 0 && x < span && y < span) {
            const Hit *other = &renderer->hits[y][x];
            front = other->solid != own->solid && other->z > front->z ? other : front;
        }
    }
    if (own->solid == 0) {
        return (Rgba){ front->outline, front != own };
    }
    const double line = 0.6 * ease(OVERLAP_DEPTH / 2, OVERLAP_DEPTH * 2, front->z - own->z);
    return opaque(vec_mix(own->colour, front->outline, line));
}

static void assemble(Model *model, const ArtClip *clip, ClipMoment moment)
{
    const bool from_above = clip->framing == FRAMING_FLOATING ||
                            clip->framing == FRAMING_STANDING || clip->framing == FRAMING_FIXED;
    moment.stage =
        affine_yaw(affine_pitch(affine_identity(), from_above ? CAMERA_PITCH : 0), moment.yaw);
    *model = (Model){ .tint = clip->tint };
    if (clip->framing == FRAMING_RELIEF) {
        MODEL_ADD(model, moment.stage, WALL);
    }
    if (clip->base.parts) {
        model_add(model, moment.stage, clip->base.parts, clip->base.count);
    }
    if (clip->still.parts) {
        model_add(model, moment.stage, clip->still.parts, clip->still.count);
    }
    if (clip->sculpt) {
        clip->sculpt(model, &moment);
    }
}

/* Pixels from the top of the cell to the model's origin. */
static double origin_row(const ArtRenderer *renderer, Framing framing)
{
    const int side = renderer->canvas.side;
    if (framing == FRAMING_STANDING) {
        return renderer->ground - OUTLINE_WIDTH - renderer->model.lift +
               march_lowest(&renderer->model, side);
    }
    if (framing == FRAMING_FIXED) {
        return renderer->ground;
    }
    return framing == FRAMING_PLANTED ? side : side / 2.0;
}

static void cast_ray(ArtRenderer *renderer, int column, int row, double top)
{
    const double x = canvas_position(column) - renderer->canvas.side / 2.0;
    renderer->hits[row][column] = march_ray(&renderer->model, x, top - canvas_position(row));
}

static bool alike(const Hit *a, const Hit *b)
{
    return a->solid == b->solid && fabs(a->z - b->z) < OVERLAP_DEPTH &&
           vec_length(vec_step(a->colour, b->colour, -1)) < SMOOTH_STEP;
}

static Hit between(Hit from, const Hit *to, int samples)
{
    const double amount = (double)samples / CANVAS_SAMPLES;
    from.z = lerp(from.z, to->z, amount);
    from.colour = vec_mix(from.colour, to->colour, amount);
    return from;
}

/* Most pixels are smooth from corner to corner, and need no rays of their own. */
static void fill_pixel(ArtRenderer *renderer, int column, int row, double top)
{
    const Hit *upper = &renderer->hits[row][column];
    const Hit *lower = &renderer->hits[row + CANVAS_SAMPLES][column];
    const bool smooth = alike(upper, lower) && alike(upper, upper + CANVAS_SAMPLES) &&
                        alike(upper, lower + CANVAS_SAMPLES);
    for (int i = 1; i < CANVAS_SAMPLES * CANVAS_SAMPLES; i++) {
        const int x = i % CANVAS_SAMPLES;
        const int y = i / CANVAS_SAMPLES;
        if (smooth) {
            const Hit below = between(*lower, lower + CANVAS_SAMPLES, x);
            renderer->hits[row + y][column + x] =
                between(between(*upper, upper + CANVAS_SAMPLES, x), &below, y);
        } else {
            cast_ray(renderer, column + x, row + y, top);
        }
    }
}

static void cast_rays(ArtRenderer *renderer, Framing framing)
{
    const int span = renderer->canvas.side * CANVAS_SAMPLES;
    const double top = renderer->origin = origin_row(renderer, framing);
    for (int row = 0; row <= span; row += CANVAS_SAMPLES) {
        for (int column = 0; column <= span; column += CANVAS_SAMPLES) {
            cast_ray(renderer, column, row, top);
            if (row > 0 && column > 0) {
                fill_pixel(renderer, column - CANVAS_SAMPLES, row - CANVAS_SAMPLES, top);
            }
        }
    }
}

void render_frame(ArtRenderer *renderer, const ArtClip *clip, int frame, double yaw)
{
    const double phase = frame == 0 ? 0 : (double)frame / (clip->frames - clip->holds);
    renderer->model.has_head = false;
    if (!clip->paint) {
        assemble(&renderer->model, clip,
                 (ClipMoment){ .phase = phase, .frame = frame, .yaw = yaw });
        cast_rays(renderer, clip->framing);
    }
    const int span = renderer->canvas.side * CANVAS_SAMPLES;
    for (int i = 0; i < span * span; i++) {
        const int column = i % span;
        const int row = i / span;
        const ArtTexel texel = { canvas_position(column), canvas_position(row), phase,
                                 rgb(clip->tint) };
        renderer->canvas.samples[row][column] =
            clip->paint ? clip->paint(texel) : outlined(renderer, column, row);
    }
    canvas_bevel(&renderer->canvas, clip->bevel);
}
