#include "tools/art/sdf.h"

#include <stdbool.h>

static double oval(const SdfShape *shape, Vector p)
{
    const Vector r = shape->size;
    const double girth = 1 + shape->taper * (1 - 2 * clamp01(0.5 + 0.5 * p.y / r.y));
    const Vector unit = { p.x / (r.x * girth), p.y / r.y, p.z / (r.z * girth) };
    const double level = vec_length(unit);
    const double slope = vec_length((Vector){ unit.x / r.x, unit.y / r.y, unit.z / r.z });
    return slope > 0 ? level * (level - 1) / slope : -r.x;
}

/* Gives depth to a flat figure, whose own signed distance is `flat`. */
static double extrude(const SdfShape *shape, double flat, double z)
{
    const double a = flat + shape->round;
    const double b = fabs(z) - shape->size.z + shape->round;
    return lesser(greater(a, b), 0) + norm(greater(a, 0), greater(b, 0)) - shape->round;
}

static double rectangle(const SdfShape *shape, Vector p)
{
    const double x = fabs(p.x) - shape->size.x + shape->round;
    const double y = fabs(p.y) - shape->size.y + shape->round;
    return lesser(greater(x, y), 0) + norm(greater(x, 0), greater(y, 0)) - shape->round;
}

static double limb(const SdfShape *shape, Vector p)
{
    const double along = clamp01(vec_dot(p, shape->size) / vec_dot(shape->size, shape->size));
    return vec_length(vec_step(p, shape->size, -along)) - lerp(shape->radius, shape->tip, along);
}

static double ring(const SdfShape *shape, Vector p)
{
    double flat = norm(p.x, p.y) - shape->radius;
    const double gap = shape->gap * TAU / 360;
    if (gap > 0 && atan2(fabs(p.x), p.y) < gap) {
        flat = norm(fabs(p.x) - shape->radius * sin(gap), p.y - shape->radius * cos(gap));
    }
    return norm(flat, greater(fabs(p.z) - shape->size.z, 0)) - shape->tip;
}

static double polygon(const SdfShape *shape, Vector p)
{
    const Vec2 q = { p.x / shape->radius, p.y / shape->radius };
    double nearest = INFINITY;
    bool inside = false;
    for (size_t i = 0; i < shape->corner_count; i++) {
        const Vec2 a = shape->corners[i];
        const Vec2 b = shape->corners[(i + 1) % shape->corner_count];
        const Vec2 edge = { b.x - a.x, b.y - a.y };
        const Vec2 to = { q.x - a.x, q.y - a.y };
        const double along =
            clamp01((to.x * edge.x + to.y * edge.y) / (edge.x * edge.x + edge.y * edge.y));
        nearest = lesser(nearest, norm(to.x - edge.x * along, to.y - edge.y * along));
        if ((a.y > q.y) != (b.y > q.y) && to.x < edge.x * to.y / edge.y) {
            inside = !inside;
        }
    }
    return (inside ? -nearest : nearest) * shape->radius;
}

static double shard(const SdfShape *shape, Vector p)
{
    const double across = greater(fabs(p.z), fabs(p.x) * 0.866 + fabs(p.z) * 0.5);
    return greater(across - shape->radius, 0.8 * across + 0.6 * (fabs(p.y) - shape->size.y));
}

double sdf_distance(const SdfShape *shape, Vector p)
{
    switch (shape->kind) {
    case SHAPE_OVAL:
        return oval(shape, p);
    case SHAPE_BOX:
        return extrude(shape, rectangle(shape, p), p.z);
    case SHAPE_LIMB:
        return limb(shape, p);
    case SHAPE_DISC:
        return extrude(shape, norm(p.x, p.y) - shape->radius, p.z);
    case SHAPE_RING:
        return ring(shape, p);
    case SHAPE_PRISM:
        /* Grown by half the rounding, which blunts the corners. */
        return extrude(shape, polygon(shape, p) - shape->round / 2, p.z);
    case SHAPE_SHARD:
        return shard(shape, p);
    }
    return INFINITY;
}

double sdf_reach(const SdfShape *shape)
{
    const Vector size = shape->size;
    if (shape->kind == SHAPE_OVAL) {
        return greater(size.y, greater(size.x, size.z) * (1 + fabs(shape->taper) / 2));
    }
    double spread = 1;
    for (size_t i = 0; i < shape->corner_count; i++) {
        spread = greater(spread, norm(shape->corners[i].x, shape->corners[i].y));
    }
    return vec_length(size) + shape->radius * spread + shape->tip;
}
