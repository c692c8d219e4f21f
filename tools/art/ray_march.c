#include "tools/art/ray_march.h"

enum { MAX_STEPS = 96 };
static const double FAR = 1e4;
static const double TOUCH = 0.03; /* A ray this close to a surface has hit it. */
static const double PROBE = 4;    /* How far from a surface its shadows are looked for. */
static const Vector LIGHT = { -0.42, 0.64, 0.643 };
static const Vector HALFWAY = { -0.232, 0.353, 0.906 }; /* Between the light and the eye. */

/* The few pieces that one ray can meet, in the model's order. */
typedef struct Nearby {
    const ModelPiece *pieces[MODEL_MAX_PIECES];
    size_t count;
    double front, back;
} Nearby;

static void gather(Nearby *nearby, const Model *model, Vector p, double margin)
{
    nearby->count = 0;
    nearby->front = -FAR;
    nearby->back = FAR;
    for (const ModelPiece *piece = model->pieces; piece < model->pieces + model->count; piece++) {
        const Vector offset = { p.x - piece->centre.x, p.y - piece->centre.y, 0 };
        const double reach = piece->reach + margin;
        if (piece->part.join != JOIN_PAINT && vec_dot(offset, offset) < reach * reach) {
            nearby->pieces[nearby->count++] = piece;
            nearby->front = greater(nearby->front, piece->centre.z + reach);
            nearby->back = lesser(nearby->back, piece->centre.z - reach);
        }
    }
}

static double piece_distance(const ModelPiece *piece, Vector p)
{
    return sdf_distance(&piece->part.shape, affine_apply(&piece->to_local, p)) * piece->scale;
}

static double combine(double solid, double distance, const ModelPart *part)
{
    if (part->join == JOIN_CUT) {
        return greater(solid, -distance);
    }
    const double overlap = part->blend - fabs(solid - distance);
    return lesser(solid, distance) - (overlap > 0 ? overlap * overlap / (4 * part->blend) : 0);
}

/* The distance to the nearest solid, whose number goes to *which. */
static double field(const Nearby *nearby, Vector p, int *which)
{
    double nearest = FAR;
    double solid = FAR;
    for (size_t i = 0; i < nearby->count; i++) {
        const ModelPiece *piece = nearby->pieces[i];
        solid = combine(solid, piece_distance(piece, p), &piece->part);
        if (i + 1 == nearby->count || nearby->pieces[i + 1]->solid != piece->solid) {
            if (solid < nearest) {
                nearest = solid;
                *which = piece->solid;
            }
            solid = FAR;
        }
    }
    return nearest;
}

static double distance_at(const Nearby *nearby, Vector p)
{
    int which = 0;
    return field(nearby, p, &which);
}

/* Moves *p to the first surface and returns its solid, or 0. */
static int trace(Nearby *nearby, const Model *model, Vector *p)
{
    gather(nearby, model, *p, 0);
    p->z = nearby->front;
    for (int step = 0; p->z > nearby->back; step++) {
        int solid = 0;
        const double distance = field(nearby, *p, &solid);
        if (distance < TOUCH) {
            return solid;
        }
        /* A ray that runs along a wall must still reach whatever lies behind it. */
        p->z -= greater(distance * 0.9, step < MAX_STEPS ? 0.05 : 1);
    }
    return 0;
}

static Vector normal_at(const Nearby *nearby, Vector p)
{
    static const Vector TETRAHEDRON[] = {
        { 1, -1, -1 }, { -1, -1, 1 }, { -1, 1, -1 }, { 1, 1, 1 }
    };
    Vector sum = { 0, 0, 1e-9 };
    for (size_t i = 0; i < COUNT(TETRAHEDRON); i++) {
        sum = vec_step(sum, TETRAHEDRON[i], distance_at(nearby, vec_step(p, TETRAHEDRON[i], 0.1)));
    }
    return vec_scale(sum, 1 / vec_length(sum));
}

static Rgb surface_at(const Model *model, int solid, Vector p, SurfaceFinish *finish)
{
    Rgb colour = { 0, 0, 0 };
    double nearest = FAR;
    for (const ModelPiece *piece = model->pieces; piece < model->pieces + model->count; piece++) {
        if (piece->solid != solid) {
            continue;
        }
        const ModelPart *part = &piece->part;
        const double distance = piece_distance(piece, p);
        const double soft = part->blend / 2 + 0.01;
        double share = ease(soft, -soft, distance);
        if (part->join == JOIN_CUT) {
            share = distance < 0.2;
        } else if (part->join != JOIN_PAINT) {
            share = ease(soft, -soft, distance - nearest);
            nearest = lesser(nearest, distance);
        }
        colour = vec_mix(colour, piece->colour, share);
        *finish = share > 0.5 ? part->finish : *finish;
    }
    return colour;
}

static Rgb light(const Nearby *nearby, Vector p, Rgb base, SurfaceFinish finish)
{
    const Vector normal = normal_at(nearby, p);
    const double facing = vec_dot(normal, LIGHT);
    const double open = clamp01(distance_at(nearby, vec_step(p, normal, PROBE / 2)) / (PROBE / 2));
    const double clear = ease(-1, 1.6, distance_at(nearby, vec_step(p, LIGHT, PROBE)));
    const double lit = ease(-0.35, 0.72, facing) * lerp(0.35, 1, clear);
    const double shade = 1.05 * (1 - lit) + 0.4 * (1 - open);
    Rgb colour = rgb_lighten(base, finish == FINISH_BRIGHT ? -0.4 * shade : -shade);

    const double rim = ease(0.5, 0.1, normal.z) * ease(-0.1, 0.8, 0.9 * normal.x + 0.4 * normal.y);
    const double glint = vec_dot(normal, HALFWAY);
    const double gloss =
        finish == FINISH_SHINY ? 0.7 * ease(0.955, 0.99, glint) : 0.2 * ease(0.93, 1, glint);
    colour = rgb_lighten(colour, 0.16 * ease(0.68, 1, facing) * clear);
    return rgb_lighten(colour, clamp01(gloss * clear + 0.35 * rim * open));
}

Hit march_ray(const Model *model, double x, double y)
{
    Nearby nearby;
    Vector p = { x, y, 0 };
    const int solid = trace(&nearby, model, &p);
    if (solid == 0) {
        return (Hit){ .z = -FAR };
    }
    SurfaceFinish finish = FINISH_SATIN;
    const Rgb base = surface_at(model, solid, p, &finish);
    if (finish == FINISH_GLOW) {
        return (Hit){ solid, p.z, base, rgb_shade(base) };
    }
    gather(&nearby, model, p, PROBE);
    return (Hit){ solid, p.z, light(&nearby, p, base, finish),
                  vec_scale(rgb_shade(rgb_shade(base)), 0.42) };
}

double march_lowest(const Model *model, int side)
{
    enum { ROWS_PER_PIXEL = 4 };
    Nearby nearby;
    for (int row = -side * ROWS_PER_PIXEL; row < side * ROWS_PER_PIXEL; row++) {
        for (int x = -side / 2; x < side / 2; x++) {
            Vector p = { x, (double)row / ROWS_PER_PIXEL, 0 };
            if (trace(&nearby, model, &p) != 0) {
                return p.y - 1.0 / ROWS_PER_PIXEL; /* The last row that was clear. */
            }
        }
    }
    return 0;
}
