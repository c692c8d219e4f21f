#include "client/editor/builder_camera.h"

#include "shared/base/memory.h"

static const float LOOK_DEGREES = 150;    /* For a drag of the window's height. */
static const float LONGEST_STRIDE = 40;   /* Blocks to what a zoom or a pan goes by. */
static const float WALL_CLEARANCE = 0.5F; /* Blocks. */

FreeCamera builder_camera_at(const World *world, vec3s feet, float yaw)
{
    static const float STEEPER[] = { 0, 20, 40 }; /* Degrees. */
    FreeCamera camera = free_camera_at(world, feet, yaw);
    if (world->view == VIEW_SIDE) {
        return camera;
    }
    const vec3s focus = raised(feet, FREE_CAMERA_FOCUS);
    const float wanted = glms_vec3_distance(focus, camera.place);
    const float usual_pitch = camera.pitch;
    float farthest = -INFINITY;
    for (size_t i = 0; i < COUNT_OF(STEEPER); i++) {
        const float pitch = usual_pitch + STEEPER[i];
        const Ray back = { focus, glms_vec3_negate(direction_from_angles(yaw, pitch)) };
        const Aim wall = aim_at_blocks(world, back, (WorkingPlane){ .level = 0 }, STOP_AT_SOLID);
        const float room = wall.on_block ? fminf(wall.distance - WALL_CLEARANCE, wanted) : wanted;
        if (room > farthest) {
            farthest = room;
            camera.place = moved(focus, back.way, room);
            camera.pitch = pitch;
        }
    }
    return camera;
}

Flight builder_camera_flight(const Piloting *piloting, const Workbench *bench,
                             const FreeCamera *camera)
{
    const View *view = &bench->view;
    const bool side_on = workbench_is_side_on(bench);
    const float height = (float)view->extent.height;
    const Ray ray = bench->pointing ? workbench_ray(bench) : (Ray){ view->pose.eye, view->forward };
    const Aim aim = aim_at_blocks(workbench_world(bench), ray, bench->plane, STOP_AT_SOLID);
    const float reach = side_on ? aim.distance : fminf(aim.distance, LONGEST_STRIDE);
    /* What is under the pointer keeps up with it. */
    const float span = side_on ? camera->span : 2 * reach * tanf(glm_rad(view->pose.field / 2));
    const vec2s pan = side_on ? glms_vec2_add(piloting->pan, piloting->look) : piloting->pan;
    return (Flight){
        .thrust = piloting->thrust,
        .fast = piloting->fast,
        .turn = piloting->look.x * LOOK_DEGREES / height,
        .dip = piloting->look.y * LOOK_DEGREES / height,
        .shift = moved(glms_vec3_scale(view->right, -pan.x * span / height), view->up,
                       pan.y * span / height),
        .zoom = piloting->zoom,
        .aim = moved(ray.from, ray.way, reach),
    };
}
