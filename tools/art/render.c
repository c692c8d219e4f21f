#include "tools/art/render.h"

static const double CAMERA_PITCH = 15; /* Degrees above the horizon. */
static const double OUTLINE_WIDTH = 1; /* Pixels. */
static const double OVERLAP_DEPTH = 3; /* A solid this far in front of another is outlined. */

/* In samples: a circle of the outline's width. */
static const int8_t AROUND_SAMPLE[][2] = { { 3, 0 }, { -3, 0 }, { 0, 3 },  { 0, -3 },
                                           { 2, 2 }, { -2, 2 }, { 2, -2 }, { -2, -2 },
                                           { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };

static const Part WALL[] = { { BOX(0, 0, -4, 60, 60, 4, 0, TINT) } };

static Rgba outlined(const Renderer *renderer, int column, int row)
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

static void assemble(Model *model, const Clip *clip, Moment moment)
{
    const bool from_above = clip->framing == FRAMING_FLOATING || clip->framing == FRAMING_STANDING;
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
static double origin_row(const Renderer *renderer, Framing framing)
{
    const int side = renderer->canvas.side;
    if (framing == FRAMING_STANDING) {
        return renderer->ground - OUTLINE_WIDTH - renderer->model.lift +
               march_lowest(&renderer->model, side);
    }
    return framing == FRAMING_PLANTED ? side : side / 2.0;
}

static void cast_rays(Renderer *renderer, Framing framing)
{
    const int side = renderer->canvas.side;
    const double top = origin_row(renderer, framing);
    for (int row = 0; row < side * CANVAS_SAMPLES; row++) {
        for (int column = 0; column < side * CANVAS_SAMPLES; column++) {
            renderer->hits[row][column] = march_ray(
                &renderer->model, canvas_position(column) - side / 2.0, top - canvas_position(row));
        }
    }
}

void render_frame(Renderer *renderer, const Clip *clip, int frame, double yaw)
{
    const double phase = frame == 0 ? 0 : (double)frame / (clip->frames - clip->holds);
    if (!clip->paint) {
        assemble(&renderer->model, clip, (Moment){ .phase = phase, .frame = frame, .yaw = yaw });
        cast_rays(renderer, clip->framing);
    }
    const int span = renderer->canvas.side * CANVAS_SAMPLES;
    for (int i = 0; i < span * span; i++) {
        const int column = i % span;
        const int row = i / span;
        const Texel texel = { canvas_position(column), canvas_position(row), phase,
                              rgb(clip->tint) };
        renderer->canvas.samples[row][column] =
            clip->paint ? clip->paint(texel) : outlined(renderer, column, row);
    }
    canvas_bevel(&renderer->canvas, clip->bevel);
}
