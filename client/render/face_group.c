#include "client/render/face_group.h"

float face_group_pixels(const FaceGroup *group, Face face, const View *view)
{
    if (group->quads[DETAIL_FINE].count == 0) {
        return 0;
    }
    const Bounds bounds = group->bounds;
    const vec3s eye = view->pose.eye, out = direction_of(FACES[face].out);
    const float in_front = glm_max(glms_vec3_dot(glms_vec3_sub(eye, bounds.low), out),
                                   glms_vec3_dot(glms_vec3_sub(eye, bounds.high), out));
    if (in_front <= 0 || !view_sees_bounds(view, bounds)) {
        return 0;
    }
    const vec3s nearest = glms_vec3_minv(glms_vec3_maxv(eye, bounds.low), bounds.high);
    const float distance = glm_max(glms_vec3_distance(eye, nearest), 1);
    return glm_pow2(view_focal_length(view) / distance) * glm_min(in_front / distance, 1);
}
