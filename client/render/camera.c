#include "client/render/camera.h"

#include "client/render/line_of_sight.h"
#include "shared/base/memory.h"

/* Room kept round the eye: more than the near plane needs, and less than any body has. */
static const float EYE_RADIUS = 0.24F;

/* Degrees by which the eye is above the player. The first is the usual one, and the rest are for
 * ducking a roof or clearing a wall. */
static const float CHASE_PITCHES[] = { 17, 8, 32, 1, 48, 64 };
/* The eye is high enough to judge a jump by, and looks up this much to show what lies ahead. */
static const float CHASE_TILT = 6;
/* Asked to go lower than this, the eye tilts up instead of digging into the floor. */
static const float LOWEST_PITCH = -10;

/* A long lens keeps a side-on world nearly flat, so that ledges hide nothing. */
static const float SIDE_FIELD = 24;
static const float SIDE_PITCH = 4;

/* The share of the way to a goal to go in one frame. It comes to the same at any frame rate. */
static float easing(float rate, float elapsed)
{
    return 1 - expf(-rate * elapsed);
}

const Figure *camera_subject(const Camera *camera, const Scene *scene)
{
    const Figure *subject = &scene->me;
    for (uint32_t i = 0; scene->me.status == PLAYER_OUT && i < scene->other_count; i++) {
        const Figure *other = &scene->others[i];
        if (other->status == PLAYER_PLAYING &&
            (subject == &scene->me || other->id == camera->subject)) {
            subject = other;
        }
    }
    return subject;
}

static float room_behind(const Scene *scene, vec3s pivot, float yaw, float pitch, float wanted)
{
    const vec3s back = glms_vec3_negate(direction_from_angles(yaw, pitch));
    return sight_reach(&scene->moment, pivot, back, wanted, EYE_RADIUS);
}

/* Each pitch must give clearly more room than those before it, or the choice would flutter. */
static float roomiest_pitch(const Scene *scene, vec3s pivot, float yaw, float best, float wanted)
{
    float most = room_behind(scene, pivot, yaw, best, wanted);
    for (size_t i = 1; i < COUNT_OF(CHASE_PITCHES) && most < 0.6F * wanted; i++) {
        const float room = room_behind(scene, pivot, yaw, CHASE_PITCHES[i], wanted);
        if (room > 1.3F * most) {
            best = CHASE_PITCHES[i];
            most = room;
        }
    }
    return best;
}

static CameraPose chase(Camera *camera, const Scene *scene, const Figure *subject, float elapsed)
{
    const float height = in_blocks(scene->stage->profile->height);
    const CameraInput *camera_input = &camera->camera_input;
    const float wanted = (2.2F + 3.2F * height) * exp2f(camera_input->zoom);
    const vec3s body = raised(figure_feet(subject), height / 2);
    const vec3s goal = raised(body, 0.85F * height);

    /* Slower upward than along, so that a jump is seen as the player rising. */
    const float level = glm_lerp(camera->focus.y, goal.y, easing(5, elapsed));
    camera->focus = glms_vec3_lerp(camera->focus, goal, easing(16, elapsed));
    camera->focus.y = glm_clamp(level, goal.y - 1.4F * height, goal.y + 0.6F * height);
    camera->yaw = signed_degrees(camera->yaw +
                                 signed_degrees(subject->yaw - camera->yaw) * easing(14, elapsed));

    /* The body is in the open, so a path from it that meets no wall ends in the open. */
    const vec3s lag = glms_vec3_sub(camera->focus, body);
    const vec3s toward = glms_vec3_normalize(lag);
    const vec3s pivot = moved(
        body, toward, sight_reach(&scene->moment, body, toward, glms_vec3_norm(lag), EYE_RADIUS));
    const float yaw = camera->yaw + camera_input->yaw;
    const float asked = CHASE_PITCHES[0] + camera_input->pitch;
    const float usual = fmaxf(asked, LOWEST_PITCH);
    const float roomiest = roomiest_pitch(scene, pivot, yaw, usual, wanted);
    camera->dodge = glm_lerp(camera->dodge, roomiest - usual, easing(3.5F, elapsed));
    const float pitch = glm_clamp(usual + camera->dodge, LOWEST_PITCH, 80);

    /* In at once, and out gently. */
    const float room = room_behind(scene, pivot, yaw, pitch, wanted);
    camera->distance = fminf(room, glm_lerp(camera->distance, room, easing(3, elapsed)));
    const float distance = room_behind(scene, pivot, yaw, pitch, camera->distance);
    const vec3s eye = moved(pivot, direction_from_angles(yaw, pitch), -distance);

    /* From close by, looking over the player's head would lose them below the screen. */
    const vec3s line = glms_vec3_sub(body, eye);
    const float pitch_to_body = glm_deg(atan2f(-line.y, hypotf(line.x, line.z)));
    const float field = USUAL_FIELD + camera_input->field;
    const float upward = usual - asked;
    const float lowest = pitch_to_body - fminf(field / 4 + upward, 0.45F * field);
    return (CameraPose){ eye, yaw, fmaxf(pitch - CHASE_TILT - upward, lowest), field };
}

static CameraPose side_on(Camera *camera, const Scene *scene, const Figure *subject, float elapsed)
{
    /* In blocks, from the top of the screen to the bottom. */
    const float span = (5 + 4.6F * in_blocks(scene->stage->profile->height)) *
                       exp2f(camera->camera_input.zoom / 2);
    const vec3s goal = raised(figure_feet(subject), span / 8);
    const float lead = sinf(glm_rad(subject->yaw)) * span / 7;
    camera->focus.x = glm_lerp(camera->focus.x, goal.x + lead, easing(4, elapsed));
    camera->focus.y = glm_lerp(camera->focus.y, goal.y, easing(4, elapsed));
    camera->focus.y = glm_clamp(camera->focus.y, goal.y - span / 3, goal.y + span / 6);
    camera->focus.z = goal.z;

    /* Beyond the ends of the world there is nothing to see, unless the player is there. */
    const CellRange *bounds = &scene->stage->world->bounds;
    const float inset = 0.55F * span;
    camera->focus.x = glm_clamp(camera->focus.x, fminf((float)bounds->first.x, goal.x) + inset,
                                fmaxf((float)bounds->last.x, goal.x) - inset);

    /* Nothing in front of the player's layer is drawn, so there is no wall to avoid. */
    const float distance = span / 2 / tanf(glm_rad(SIDE_FIELD / 2));
    const vec3s eye = moved(camera->focus, direction_from_angles(0, SIDE_PITCH), -distance);
    return (CameraPose){ eye, 0, SIDE_PITCH, SIDE_FIELD };
}

CameraPose camera_update(Camera *camera, const Scene *scene, float elapsed)
{
    const Figure *subject = camera_subject(camera, scene);
    if (!camera->placed || camera->world_serial != scene->world_serial ||
        camera->subject != subject->id || camera->warps != subject->warps) {
        *camera = (Camera){
            .camera_input = camera->camera_input,
            .placed = true,
            .world_serial = scene->world_serial,
            .subject = subject->id,
            .warps = subject->warps,
        };
        elapsed = 60; /* Long enough for all easing to end. */
    }
    return scene->stage->world->view == VIEW_SIDE ? side_on(camera, scene, subject, elapsed)
                                                  : chase(camera, scene, subject, elapsed);
}
