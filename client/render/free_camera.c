#include "client/render/free_camera.h"

#include "client/render/camera_input.h"

static const float SPEED = 11;     /* Blocks a second, */
static const float PAN_RATE = 1;   /* and side-on, screens. */
static const float HASTE = 3;      /* Times as fast. */
static const float NOTCH = 0.85F;  /* What is left of a distance after one notch of zoom. */
static const float LEEWAY = 40;    /* Blocks beyond the world's bounds. */
static const float STEEPEST = 89;  /* Degrees. */
static const float NEAREST = 1.5F; /* Blocks to what is zoomed toward. */

/* Side-on, it backs away with a long lens as far as it can see, and then widens the lens. */
static const float SIDE_FIELD = 24;
static const float SIDE_FARTHEST = 0.55F * VIEW_DISTANCE;
static const float LEAST_SPAN = 6, USUAL_SPAN = 18, MOST_SPAN = 90;

FreeCamera free_camera_at(const World *world, vec3s feet, float yaw)
{
    const float pitch = 28;
    const float back = world->view == VIEW_SIDE ? 0 : 9;
    return (FreeCamera){
        .place = moved(raised(feet, FREE_CAMERA_FOCUS), direction_from_angles(yaw, pitch), -back),
        .yaw = yaw,
        .pitch = pitch,
        .span = USUAL_SPAN,
    };
}

static void zoom(FreeCamera *camera, bool side_on, Flight flight)
{
    float share = powf(NOTCH, flight.zoom);
    if (side_on) {
        share = glm_clamp(camera->span * share, LEAST_SPAN, MOST_SPAN) / camera->span;
        camera->span *= share;
        flight.aim.z = camera->place.z;
    } else if (glms_vec3_distance(camera->place, flight.aim) * share < NEAREST) {
        share = fmaxf(share, 1);
    }
    camera->place = glms_vec3_lerp(flight.aim, camera->place, share);
}

void free_camera_fly(FreeCamera *camera, const World *world, Flight flight, float elapsed)
{
    const bool side_on = world->view == VIEW_SIDE;
    const vec3s thrust = flight.thrust;
    vec3s way = xyz(thrust.x, glm_clamp(thrust.y + thrust.z, -1, 1), 0);
    if (!side_on) {
        camera->yaw = signed_degrees(camera->yaw + flight.turn);
        camera->pitch = glm_clamp(camera->pitch + flight.dip, -STEEPEST, STEEPEST);
        way = moved(xyz(0, thrust.y, 0), direction_from_angles(camera->yaw, 0), thrust.z);
        way = moved(way, direction_from_angles(camera->yaw + 90, 0), thrust.x);
    }
    const float speed = (side_on ? PAN_RATE * camera->span : SPEED) * (flight.fast ? HASTE : 1);
    const vec3s wanted = glms_vec3_scale(way, speed / fmaxf(glms_vec3_norm(way), 1));
    camera->velocity = glms_vec3_lerp(camera->velocity, wanted, easing(14, elapsed));
    camera->place = moved(glms_vec3_add(camera->place, flight.shift), camera->velocity, elapsed);
    if (flight.zoom != 0) {
        zoom(camera, side_on, flight);
    }
    const float leeway = side_on ? 0 : LEEWAY;
    const vec3s low = glms_vec3_subs(middle_of(world->bounds.first), leeway);
    const vec3s high = glms_vec3_adds(middle_of(world->bounds.last), leeway);
    camera->place = glms_vec3_minv(glms_vec3_maxv(camera->place, low), high);
}

CameraPose free_camera_pose(const FreeCamera *camera, const World *world)
{
    if (world->view != VIEW_SIDE) {
        return (CameraPose){ camera->place, camera->yaw, camera->pitch, USUAL_FIELD };
    }
    const float half = camera->span / 2;
    const float distance = fminf(half / tanf(glm_rad(SIDE_FIELD / 2)), SIDE_FARTHEST);
    const vec3s eye = xyz(camera->place.x, camera->place.y, in_blocks(world->spawn.z) - distance);
    return (CameraPose){ eye, 0, 0, 2 * glm_deg(atanf(half / distance)) };
}
