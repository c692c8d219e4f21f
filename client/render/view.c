#include "client/render/view.h"

#include "shared/base/memory.h"

static const float NEAR_PLANE = 0.08F;

vec3s direction_from_angles(float yaw, float pitch)
{
    const float level = cosf(glm_rad(pitch));
    return xyz(sinf(glm_rad(yaw)) * level, -sinf(glm_rad(pitch)), cosf(glm_rad(yaw)) * level);
}

View view_of(CameraPose pose, Extent extent)
{
    View view = {
        .pose = pose,
        .extent = extent,
        .forward = direction_from_angles(pose.yaw, pose.pitch),
        .right = direction_from_angles(pose.yaw + 90, 0),
        .up = direction_from_angles(pose.yaw, pose.pitch - 90),
    };
    const float aspect = (float)extent.width / (float)extent.height;
    view.matrix =
        glms_mat4_mul(glms_perspective(glm_rad(pose.field), aspect, NEAR_PLANE, VIEW_DISTANCE),
                      glms_look(pose.eye, view.forward, view.up));
    glms_frustum_planes(view.matrix, view.planes);
    return view;
}

bool view_sees(const View *view, vec3s middle, float radius)
{
    for (size_t i = 0; i < COUNT_OF(view->planes); i++) {
        const vec4s plane = view->planes[i];
        const float reach = radius * (fabsf(plane.x) + fabsf(plane.y) + fabsf(plane.z));
        if (glms_vec3_dot(glms_vec3(plane), middle) + plane.w < -reach) {
            return false;
        }
    }
    return true;
}

bool view_project(const View *view, vec3s point, vec2s *pixel)
{
    const vec4s clip = glms_mat4_mulv(view->matrix, glms_vec4(point, 1));
    if (clip.w < NEAR_PLANE) {
        return false;
    }
    pixel->x = (1 + clip.x / clip.w) * (float)view->extent.width / 2;
    pixel->y = (1 - clip.y / clip.w) * (float)view->extent.height / 2;
    return true;
}
