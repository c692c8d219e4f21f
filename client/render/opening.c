#include "client/render/opening.h"

/* How soft the edges are. opening.frag has the same numbers. */
static const float SOFT_SIDE = 0.22F; /* A share of the radius. */
static const float SOFT_END = 0.2F;   /* Blocks. */
static const float SOFT_FLOOR = 0.08F;

/* The cut at a point, or at best or worst within `half` of it, as `sign` is 1 or -1. */
static float cut_near(const Opening *opening, vec3s point, vec3s half, float sign)
{
    const vec3s axis = glms_vec3_sub(opening->target, opening->eye);
    const vec3s offset = glms_vec3_sub(point, opening->eye);
    const float along = glms_vec3_dot(offset, axis) / glms_vec3_norm2(axis);
    const float radius = glm_lerpc(opening->eye_radius, opening->target_radius, along);
    const float slack = 1.1F * sign * glms_vec3_norm(half); /* A tenth more for the taper. */
    const float aside = glms_vec3_norm(moved(offset, axis, -along)) - slack;

    const float height = point.y + sign * half.y;
    const float before = opening->end - glms_vec3_dot(point, opening->ahead) +
                         sign * glms_vec3_dot(half, glms_vec3_abs(opening->ahead));
    const float within =
        glm_max(before, glm_min(before + opening->overhang, height - opening->roof));
    return glm_clamp_zo(glm_min(glm_min((1 - aside / radius) / SOFT_SIDE, within / SOFT_END),
                                (height - opening->floor) / SOFT_FLOOR));
}

static float cut_in(const Opening *opening, Bounds bounds, float sign)
{
    const vec3s middle = glms_vec3_center(bounds.low, bounds.high);
    const vec3s half = glms_vec3_sub(bounds.high, middle);
    return opening_exists(opening) ? cut_near(opening, middle, half, sign) : 0;
}

float opening_cut(const Opening *opening, vec3s point)
{
    return cut_in(opening, (Bounds){ point, point }, 0);
}

bool opening_touches(const Opening *opening, Bounds bounds)
{
    return cut_in(opening, bounds, 1) > 0;
}

bool opening_swallows(const Opening *opening, Bounds bounds)
{
    return cut_in(opening, bounds, -1) >= 1;
}

Bounds opening_bounds(const Opening *opening)
{
    /* The cone runs on past its target for as long as its top is short of the end. */
    const vec3s way = glms_vec3_normalize(glms_vec3_sub(opening->target, opening->eye));
    const vec3s last = moved(opening->target, way, opening->overhang + opening->target_radius);
    Bounds bounds = {
        glms_vec3_minv(glms_vec3_subs(opening->eye, opening->eye_radius),
                       glms_vec3_subs(last, opening->target_radius)),
        glms_vec3_maxv(glms_vec3_adds(opening->eye, opening->eye_radius),
                       glms_vec3_adds(last, opening->target_radius)),
    };
    bounds.low.y = opening->floor;
    return bounds;
}
