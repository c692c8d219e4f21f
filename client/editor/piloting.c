#include "client/editor/piloting.h"

static const float LOOK_DEGREES = 150;  /* For a drag of the window's height. */
static const float LONGEST_STRIDE = 40; /* Blocks to what a zoom or a pan goes by. */

Flight piloting_flight(const Piloting *piloting, const Workbench *bench, const FreeCamera *camera)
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
