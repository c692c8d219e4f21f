#include "client/render/cutaway_cone.h"

/* How soft the edges are. cutaway.frag has the same numbers. */
static const float SOFT_SIDE = 0.22F; /* A share of the radius. */
static const float SOFT_END = 0.2F;   /* Blocks. */
static const float SOFT_FLOOR = 0.08F;

/* Of the cone, level with a point; and how far that is from the axis. */
static float radius_at(const CutawayCone *cone, vec3s point, float *aside)
{
    const vec3s axis = glms_vec3_sub(cone->target, cone->eye);
    const vec3s offset = glms_vec3_sub(point, cone->eye);
    const float along = glms_vec3_dot(offset, axis) / glms_vec3_norm2(axis);
    *aside = glms_vec3_norm(moved(offset, axis, -along));
    return glm_lerpc(cone->eye_radius, cone->target_radius, along);
}

float cutaway_cone_inset(const CutawayCone *cone, CutawayBorder border, vec3s point)
{
    if (border == BORDER_SIDE) {
        float aside = 0;
        const float radius = radius_at(cone, point, &aside);
        return radius - aside;
    }
    if (border == BORDER_FLOOR || border == BORDER_ROOF) {
        return point.y - (border == BORDER_FLOOR ? cone->floor : cone->roof);
    }
    const float before = cone->end - glms_vec3_dot(point, cone->ahead);
    return border == BORDER_END ? before : before + cone->overhang;
}

/* The most that can be cut within `half` of a point along each axis. */
static float cut_near(const CutawayCone *cone, vec3s point, vec3s half)
{
    const float height = point.y + half.y;
    const float before = cutaway_cone_inset(cone, BORDER_END, point) +
                         glms_vec3_dot(half, glms_vec3_abs(cone->ahead));
    const float within = glm_max(before, glm_min(before + cone->overhang, height - cone->roof));
    const float most = glm_min(within / SOFT_END, (height - cone->floor) / SOFT_FLOOR);
    if (most <= 0 || !cutaway_cone_exists(cone)) {
        return 0;
    }
    float aside = 0;
    const float radius = radius_at(cone, point, &aside);
    const float slack = 1.1F * glms_vec3_norm(half); /* A tenth more for the taper. */
    return glm_clamp_zo(glm_min((1 - (aside - slack) / radius) / SOFT_SIDE, most));
}

float cutaway_cone_cut(const CutawayCone *cone, vec3s point)
{
    return cut_near(cone, point, xyz(0, 0, 0));
}

float cutaway_cone_least_cut(const CutawayCone *cone, const Quad *quad)
{
    float least = 1;
    for (int32_t i = 0; i < 4 && least > 0; i++) {
        least = glm_min(least, cutaway_cone_cut(cone, quad->corners[i].position));
    }
    return least;
}

bool cutaway_cone_touches(const CutawayCone *cone, Bounds bounds)
{
    const vec3s middle = glms_vec3_center(bounds.low, bounds.high);
    return cut_near(cone, middle, glms_vec3_sub(bounds.high, middle)) > 0;
}

Bounds cutaway_cone_bounds(const CutawayCone *cone)
{
    /* The cone runs on past its target for as long as its top is short of the end. */
    const vec3s way = glms_vec3_normalize(glms_vec3_sub(cone->target, cone->eye));
    const vec3s last = moved(cone->target, way, cone->overhang + cone->target_radius);
    Bounds bounds = {
        glms_vec3_minv(glms_vec3_subs(cone->eye, cone->eye_radius),
                       glms_vec3_subs(last, cone->target_radius)),
        glms_vec3_maxv(glms_vec3_adds(cone->eye, cone->eye_radius),
                       glms_vec3_adds(last, cone->target_radius)),
    };
    bounds.low.y = cone->floor;
    return bounds;
}
