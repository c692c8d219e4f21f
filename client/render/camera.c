#include "client/render/camera.h"

#include "client/render/line_of_sight.h"

static const float CHASE_PITCH = 17; /* Degrees by which the eye is above the player. */
static const float DUCK = 9;         /* Degrees lower, to stay under a roof. */
/* The eye is high enough to judge a jump by, and looks up this much to show what lies ahead. */
static const float CHASE_TILT = 6;
/* Asked to go lower than this, the eye tilts up instead of digging into the floor. */
static const float LOWEST_PITCH = -10;

/* A long lens keeps a side-on world nearly flat, so that ledges hide nothing. */
static const float SIDE_FIELD = 24;
static const float SIDE_PITCH = 4;

/* At a vehicle's top speed. */
static const float RUSH_DISTANCE = 0.08F; /* Farther back, as a share. */
static const float RUSH_FIELD = 7;        /* Degrees wider. */
static const float RUSH_TILT = 3;         /* Degrees farther up the road. */

/* Degrees a second at which a loose camera swings after someone who crosses the screen. */
static const float TRAIL_ON_FOOT = 28;
static const float TRAIL_IN_VEHICLE = 75;

/* An upright phone would otherwise show a slit of the world. */
static const float MOST_UPRIGHT = 1.2F;
static const float UPRIGHT_FIELD = 20; /* Degrees wider, at twice as tall as wide. */
static const float UPRIGHT_DIP = 11; /* Degrees down, which lifts the player clear of the thumbs. */

enum { LONGEST_SURVEY = 20 };            /* Blocks. */
static const float PLUMB_RADIUS = 0.24F; /* Less than any body has. */

const Figure *camera_subject(const Scene *scene)
{
    return scene->followed ? scene->followed : &scene->me;
}

/* Someone who hovers, sinks or cannot steer their height is choosing where to come down. Someone
 * who climbs or cruises wants to see ahead. */
static float wanted_survey(const Camera *camera, const Figure *subject)
{
    const float cruising = 0.55F * glms_vec3_norm(camera->pace);
    return glm_clamp(0.95F - cruising - (subject->form == FORM_BALLOON ? 0 : 0.3F * camera->climb),
                     0.1F, 1);
}

static void follow_ride(Camera *camera, const Scene *scene, const Figure *subject, float elapsed)
{
    figure_motion_follow(&camera->motion, subject, elapsed);
    const vec3s pace = figure_motion_pace(&camera->motion, scene->stage->profile, subject->form);
    const bool flies = figure_flies(scene, subject);
    /* A hovercraft only bobs, and a camera that led that would rock. */
    const bool climbs = flies && subject->form != FORM_HOVERCRAFT;
    const float climb = climbs ? glm_clamp(camera->motion.velocity.y, -4, 4) : 0;
    camera->pace = glms_vec3_lerp(camera->pace, pace, easing(3, elapsed));
    camera->climb = glm_lerp(camera->climb, climb, easing(3, elapsed));
    camera->slack = glm_lerp(camera->slack, FORMS[subject->form].vehicle, easing(3, elapsed));
    camera->survey =
        glm_lerp(camera->survey, flies ? wanted_survey(camera, subject) : 0, easing(2, elapsed));
    float drop = 0;
    if (flies) {
        drop = line_of_sight_reach(&scene->moment, raised(figure_feet(subject), PLUMB_RADIUS),
                                   xyz(0, -1, 0), LONGEST_SURVEY, PLUMB_RADIUS);
    }
    /* Over a void there is nothing to look down at, but for the land around it. */
    camera->drop = glm_lerp(camera->drop, drop < LONGEST_SURVEY ? drop : 4, easing(2.5F, elapsed));
}

static float pitch_toward(vec3s eye, vec3s point)
{
    const vec3s line = glms_vec3_sub(point, eye);
    return glm_deg(atan2f(-line.y, hypotf(line.x, line.z)));
}

static vec3s eye_at(const Camera *camera, float yaw, float pitch, float distance)
{
    return moved(camera->focus, direction_from_angles(yaw, pitch), -distance);
}

/* It holds still for someone who comes straight at it, or who must keep to a bar or a crate. */
static void trail(Camera *camera, const Figure *subject, float elapsed)
{
    const vec3s velocity = camera->motion.velocity;
    const bool keeps_line = subject->form == FORM_HANGING || subject->action == ACTION_PUSH ||
                            subject->action == ACTION_PULL;
    const float going = keeps_line ? 0 : fminf(hypotf(velocity.x, velocity.z) / 2, 1);
    const float rate = going * glm_lerp(TRAIL_ON_FOOT, TRAIL_IN_VEHICLE, camera->slack);
    const float yaw = camera->yaw + camera->camera_input.yaw;
    camera->yaw = signed_degrees(yaw + rate * sinf(glm_rad(subject->yaw - yaw)) * elapsed);
    camera->camera_input.yaw = 0;
}

static void turn_after(Camera *camera, const Figure *subject, float elapsed)
{
    /* A vehicle is seen to turn before the camera does. */
    const float turning = easing(glm_lerp(14, 6.5F, camera->slack), elapsed);
    camera->yaw =
        signed_degrees(camera->yaw + signed_degrees(subject->yaw - camera->yaw) * turning);
}

static CameraPose chase(Camera *camera, const Scene *scene, const Figure *subject, float elapsed)
{
    const float height = in_blocks(scene->stage->profile->height);
    const CameraInput *camera_input = &camera->camera_input;
    const float rush = glms_vec3_norm(camera->pace);
    const float high = camera->survey * camera->drop / (camera->drop + 4); /* From 0 to 1. */
    const float distance = (2.2F + 3.2F * height) * exp2f(camera_input->zoom) *
                           (1 + RUSH_DISTANCE * rush + 0.25F * high);
    /* A flat body may be in a gap, where a walker's waist would be in the roof. */
    const float waist =
        fminf(height, in_blocks(stage_body(scene->stage, subject->form).height)) / 2;
    const vec3s body = raised(figure_feet(subject), waist);
    const vec3s goal = moved(raised(figure_feet(subject), 1.35F * height + 0.2F * camera->climb),
                             camera->pace, 0.5F * height);

    /* Slower upward than along, so that a jump is seen as the player rising. */
    const float level = glm_lerp(camera->focus.y, goal.y, easing(5, elapsed));
    camera->focus = glms_vec3_lerp(camera->focus, goal, easing(16, elapsed));
    camera->focus.y = glm_clamp(level, goal.y - 1.4F * height, goal.y + 0.6F * height);
    (camera_input->loose ? trail : turn_after)(camera, subject, elapsed);

    const float yaw = camera->yaw + camera_input->yaw;
    const float asked = CHASE_PITCH + camera_input->pitch + 32 * high;
    const float usual = fmaxf(asked, LOWEST_PITCH);
    /* A room is better seen from under its roof than through it, if a little lower is enough. */
    const Moment *moment = &scene->moment;
    const bool ducks =
        !line_of_sight_is_clear(moment, body, eye_at(camera, yaw, usual, distance)) &&
        line_of_sight_is_clear(moment, body, eye_at(camera, yaw, usual - DUCK, distance));
    camera->duck = glm_lerp(camera->duck, ducks ? DUCK : 0, easing(2.5F, elapsed));
    const float pitch = glm_clamp(usual - camera->duck, LOWEST_PITCH, 80);
    /* The floor underfoot is never cut away, so the eye stays above it. */
    vec3s eye = eye_at(camera, yaw, pitch, distance);
    eye.y = fmaxf(eye.y, body.y);

    /* From close by, looking over the player's head would lose them below the screen. */
    const float pitch_to_body = pitch_toward(eye, body);
    const float upright = fminf(camera_input->upright, MOST_UPRIGHT);
    const float field =
        USUAL_FIELD + camera_input->field + RUSH_FIELD * rush + UPRIGHT_FIELD * upright;
    const float upward = usual - asked;
    const float lowest = pitch_to_body - fminf(field / 4 + upward, 0.45F * field);
    const float ahead =
        fmaxf(pitch - CHASE_TILT - RUSH_TILT * rush - upward + UPRIGHT_DIP * upright, lowest);

    /* In flight, down to the ground below, as far as keeps the player well on the screen. */
    const float to_ground = pitch_toward(eye, raised(figure_feet(subject), -camera->drop));
    const float down = fminf(to_ground - 0.36F * field, pitch_to_body + 0.25F * field);
    return (CameraPose){ eye, yaw, glm_lerp(ahead, fmaxf(ahead, down), camera->survey), field };
}

static CameraPose side_on(Camera *camera, const Scene *scene, const Figure *subject, float elapsed)
{
    /* In blocks, from the top of the screen to the bottom. */
    const float span = (5 + 4.6F * in_blocks(scene->stage->profile->height)) *
                       exp2f(camera->camera_input.zoom / 2) * (1 + 0.14F * fabsf(camera->pace.x));
    const float rate = 4;
    /* A flier is kept nearer the middle, as what is below matters as much as what is above. */
    const float rise = span / 8 * (1 - camera->survey) + 0.55F * camera->climb;
    const vec3s goal = raised(figure_feet(subject), rise);
    /* Easing lags by the speed over its rate, which a vehicle's lead first has to make up. */
    const float lag = camera->slack * camera->motion.velocity.x / rate;
    const float lead = (sinf(glm_rad(subject->yaw)) / 7 + camera->pace.x / 5) * span + lag;
    camera->focus.x = glm_lerp(camera->focus.x, goal.x + lead, easing(rate, elapsed));
    camera->focus.y = glm_lerp(camera->focus.y, goal.y, easing(rate, elapsed));
    camera->focus.y = glm_clamp(camera->focus.y, goal.y - span / 3, goal.y + span / 6);
    camera->focus.z = goal.z;

    /* Beyond the ends of the world there is nothing to see, unless the player is there. */
    const CellRange *bounds = &scene->stage->world->bounds;
    const float inset = 0.55F * span;
    camera->focus.x = glm_clamp(camera->focus.x, fminf((float)bounds->first.x, goal.x) + inset,
                                fmaxf((float)bounds->last.x, goal.x) - inset);

    /* Nothing in front of the player's layer is drawn, so there is no wall to avoid. */
    const float distance = span / 2 / tanf(glm_rad(SIDE_FIELD / 2));
    const float field = SIDE_FIELD * (1 + fminf(camera->camera_input.upright, MOST_UPRIGHT));
    const vec3s eye = moved(camera->focus, direction_from_angles(0, SIDE_PITCH), -distance);
    return (CameraPose){ eye, 0, SIDE_PITCH, field };
}

CameraPose camera_update(Camera *camera, const Scene *scene, float elapsed)
{
    const Figure *subject = camera_subject(scene);
    if (!camera->placed || camera->world_serial != scene->world_serial ||
        camera->subject != subject->id || camera->warps != subject->warps) {
        *camera = (Camera){
            .camera_input = camera->camera_input,
            .placed = true,
            .world_serial = scene->world_serial,
            .subject = subject->id,
            .warps = subject->warps,
            .yaw = subject->yaw,
            .motion = figure_motion_start(subject),
        };
        elapsed = 60; /* Long enough for all easing to end. */
    }
    follow_ride(camera, scene, subject, elapsed);
    return scene->stage->world->view == VIEW_SIDE ? side_on(camera, scene, subject, elapsed)
                                                  : chase(camera, scene, subject, elapsed);
}
