#include "client/render/view.h"

#include <cglm/struct.h>

#include "shared/base/memory.h"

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

static bool sees_box(const View *view, vec3s middle, vec3s half)
{
    for (size_t i = 0; i < COUNT_OF(view->planes); i++) {
        const vec4s plane = view->planes[i];
        const float reach = glms_vec3_dot(half, glms_vec3_abs(glms_vec3(plane)));
        if (glms_vec3_dot(glms_vec3(plane), middle) + plane.w < -reach) {
            return false;
        }
    }
    return true;
}

bool view_sees(const View *view, vec3s middle, float radius)
{
    return sees_box(view, middle, xyz(radius, radius, radius));
}

bool view_sees_bounds(const View *view, Bounds bounds)
{
    const vec3s middle = glms_vec3_center(bounds.low, bounds.high);
    return sees_box(view, middle, glms_vec3_sub(bounds.high, middle));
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

float view_focal_length(const View *view)
{
    return (float)view->extent.height / 2 / tanf(glm_rad(view->pose.field / 2));
}

vec3s view_ray(const View *view, vec2s pixel)
{
    const vec3s middle = glms_vec3_scale(view->forward, view_focal_length(view));
    const vec3s across = moved(middle, view->right, pixel.x - (float)view->extent.width / 2);
    return glms_vec3_normalize(moved(across, view->up, (float)view->extent.height / 2 - pixel.y));
}

ScreenMark view_mark(const View *view, vec3s point, float margin)
{
    const vec3s offset = glms_vec3_sub(point, view->pose.eye);
    const float depth = glms_vec3_dot(offset, view->forward);
    /* What is behind slides down the side of the screen, and straight behind is at the bottom. */
    const vec2s aside = { { glms_vec3_dot(offset, view->right),
                            fmaxf(-depth, 0) - glms_vec3_dot(offset, view->up) } };
    const float length = glms_vec2_norm(aside);
    const vec2s way = length > 1e-4F ? glms_vec2_divs(aside, length) : (vec2s){ { 0, 1 } };

    const vec2s middle = { { (float)view->extent.width / 2, (float)view->extent.height / 2 } };
    const float to_edge = fminf(fmaxf(middle.x - margin, 0) / fmaxf(fabsf(way.x), 1e-4F),
                                fmaxf(middle.y - margin, 0) / fmaxf(fabsf(way.y), 1e-4F));
    const float to_point = depth < NEAR_PLANE ? INFINITY : view_focal_length(view) * length / depth;
    return (ScreenMark){ glms_vec2_add(middle, glms_vec2_scale(way, fminf(to_point, to_edge))), way,
                         to_point <= to_edge };
}
