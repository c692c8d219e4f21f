#include "client/render/cutaway_cone.h"

/* How soft the edges are. opening.frag has the same numbers. */
static const float SOFT_SIDE = 0.22F; /* A share of the radius. */
static const float SOFT_END = 0.2F;   /* Blocks. */
static const float SOFT_FLOOR = 0.08F;

/* Of the cone, level with a point; and how far that is from the axis. */
static float radius_at(const CutawayCone *opening, vec3s point, float *aside)
{
    const vec3s axis = glms_vec3_sub(opening->target, opening->eye);
    const vec3s offset = glms_vec3_sub(point, opening->eye);
    const float along = glms_vec3_dot(offset, axis) / glms_vec3_norm2(axis);
    *aside = glms_vec3_norm(moved(offset, axis, -along));
    return glm_lerpc(opening->eye_radius, opening->target_radius, along);
}

float cutaway_cone_inset(const CutawayCone *opening, OpeningBorder border, vec3s point)
{
    if (border == BORDER_SIDE) {
        float aside = 0;
        const float radius = radius_at(opening, point, &aside);
        return radius - aside;
    }
    if (border == BORDER_FLOOR || border == BORDER_ROOF) {
        return point.y - (border == BORDER_FLOOR ? opening->floor : opening->roof);
    }
    const float before = opening->end - glms_vec3_dot(point, opening->ahead);
    return border == BORDER_END ? before : before + opening->overhang;
}

/* The most that can be cut within `half` of a point along each axis. */
static float cut_near(const CutawayCone *opening, vec3s point, vec3s half)
{
    const float height = point.y + half.y;
    const float before = cutaway_cone_inset(opening, BORDER_END, point) +
                         glms_vec3_dot(half, glms_vec3_abs(opening->ahead));
    const float within =
        glm_max(before, glm_min(before + opening->overhang, height - opening->roof));
    const float most = glm_min(within / SOFT_END, (height - opening->floor) / SOFT_FLOOR);
    if (most <= 0 || !cutaway_cone_exists(opening)) {
        return 0;
    }
    float aside = 0;
    const float radius = radius_at(opening, point, &aside);
    const float slack = 1.1F * glms_vec3_norm(half); /* A tenth more for the taper. */
    return glm_clamp_zo(glm_min((1 - (aside - slack) / radius) / SOFT_SIDE, most));
}

float cutaway_cone_cut(const CutawayCone *opening, vec3s point)
{
    return cut_near(opening, point, xyz(0, 0, 0));
}

float cutaway_cone_least_cut(const CutawayCone *opening, const Quad *quad)
{
    float least = 1;
    for (int32_t i = 0; i < 4 && least > 0; i++) {
        least = glm_min(least, cutaway_cone_cut(opening, quad->corners[i].position));
    }
    return least;
}

bool cutaway_cone_touches(const CutawayCone *opening, Bounds bounds)
{
    const vec3s middle = glms_vec3_center(bounds.low, bounds.high);
    return cut_near(opening, middle, glms_vec3_sub(bounds.high, middle)) > 0;
}

Bounds cutaway_cone_bounds(const CutawayCone *opening)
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
