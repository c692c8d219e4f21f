#include "client/render/backdrop_silhouette.h"

#include <stdlib.h>

/* One copy of a stroke. */
typedef struct StrokeCopy {
    const Panorama *panorama;
    const Stamp *stamp;
    const Stroke *stroke;
    vec2s offset;
    float side; /* -1 for a mirror image. */
} StrokeCopy;

/* A cut across a stroke. */
typedef struct Rung {
    vec2s middle, half;
} Rung;

static Spot spot_at(const StrokeCopy *brush, vec2s point)
{
    const Stamp *stamp = brush->stamp;
    const Tone tone = brush->stroke->tone;
    const vec2s place = glms_vec2_scale(glms_vec2_add(point, brush->offset), 0.01F);
    const float mist = tone == TONE_LAMP ? 0 : 0.45F * (1 - glm_clamp_zo(place.y));
    return (Spot){ stamp->around + brush->side * place.x * stamp->width,
                   stamp->above + place.y * stamp->height,
                   colour_mix(stamp->tones[tone], stamp->mist, mist) };
}

/* `share` of the way along the stroke. */
static Rung rung_at(const Stroke *stroke, float share)
{
    const vec2s from = { { stroke->x, stroke->y } };
    const vec2s to = { { stroke->x2, stroke->y2 } };
    const float half_width = glm_lerp(stroke->half_width, stroke->half_width2, share);
    if (stroke->kind == STROKE_TAPER) {
        return (Rung){ glms_vec2_lerp(from, to, share), { { half_width, 0 } } };
    }
    if (stroke->kind == STROKE_LINE) {
        const vec2s across = { { to.y - from.y, from.x - to.x } };
        return (Rung){ glms_vec2_lerp(from, to, share), glms_vec2_scale_as(across, half_width) };
    }
    if (stroke->kind == STROKE_ARC) {
        const float angle = glm_rad((float)stroke->start + share * to.y);
        const vec2s out = { { cosf(angle), sinf(angle) } };
        return (Rung){ glms_vec2_add(from, glms_vec2_scale(out, to.x)),
                       glms_vec2_scale(out, half_width) };
    }
    const float angle = glm_lerp(stroke->kind == STROKE_DOME ? 0 : -GLM_PI_2f, GLM_PI_2f, share);
    return (Rung){ { { from.x, from.y + to.y * sinf(angle) } }, { { to.x * cosf(angle), 0 } } };
}

/* Enough for a curve to look round at its size on the screen. */
static int32_t quads_for(const Stroke *stroke, const Stamp *stamp)
{
    if (stroke->kind == STROKE_TAPER || stroke->kind == STROKE_LINE) {
        return 1;
    }
    const float radius = (float)stroke->x2 * stamp->height / 100;
    const float half_turns = stroke->kind == STROKE_ARC ? (float)abs(stroke->y2) / 180 : 1;
    return 2 + (int32_t)(6 * half_turns * sqrtf(radius));
}

/* A taper that starts underground goes on down to the root, so that nothing overhangs a valley. */
static float first_share(const StrokeCopy *brush)
{
    const Stroke *stroke = brush->stroke;
    if (stroke->kind != STROKE_TAPER || stroke->y > FOOTING) {
        return 0;
    }
    const float root = -100 * brush->stamp->root / brush->stamp->height;
    return fminf((root - (float)stroke->y) / (float)(stroke->y2 - stroke->y), 0);
}

static void add_stroke(const StrokeCopy *brush)
{
    const int32_t count = quads_for(brush->stroke, brush->stamp);
    const float first = first_share(brush);
    Spot spots[4] = { 0 };
    for (int32_t i = 0; i <= count; i++) {
        const Rung rung = rung_at(brush->stroke, glm_lerp(first, 1, (float)i / (float)count));
        spots[0] = spots[3];
        spots[1] = spots[2];
        spots[2] = spot_at(brush, glms_vec2_add(rung.middle, rung.half));
        spots[3] = spot_at(brush, glms_vec2_sub(rung.middle, rung.half));
        if (i > 0) {
            panorama_add(brush->panorama, spots);
        }
    }
}

void silhouette_add(const Panorama *panorama, const Stroke *strokes, const Stamp *stamp)
{
    for (const Stroke *stroke = strokes; stroke->kind != STROKE_END; stroke++) {
        for (int32_t copy = 0; copy <= stroke->extra; copy++) {
            const vec2s offset = { { (float)(copy * stroke->right), (float)(copy * stroke->up) } };
            add_stroke(&(StrokeCopy){ panorama, stamp, stroke, offset, 1 });
            if (stroke->paired) {
                add_stroke(&(StrokeCopy){ panorama, stamp, stroke, offset, -1 });
            }
        }
    }
}
