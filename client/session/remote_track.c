#include "client/session/remote_track.h"

#include <math.h>

#include "client/session/figure_interpolation.h"

enum { TURN_TICKS = 12 }; /* The longest that a figure takes to face the way of its next pose. */
enum { ARC_TICKS = 3 * MIDDLE_TICKS }; /* Poses that are farther apart may be of two jumps. */

/* How much of each tick that passes may go into a longer delay, or come out of one. */
static const double SLOWING = 0.75;
static const double HURRYING = 1;
static const double MOST_HURRY = 0.15; /* Blocks a tick that it may add, as to a fast fall. */
/* An offset shrinks by a share of itself each tick, but within these, in blocks. */
static const float SHRINK_SHARE = 0.5F;
static const float LEAST_SHRINK = 0.02F;
static const float MOST_SHRINK = 0.4F;
/* Blocks. A longer one would be a dash through the scenery, and is faded across. */
static const float LONGEST_OFFSET = 0.75F;
static const float FADE_TICKS = 6;

/* `count` is how many the track had, or has. */
static const TimedPose *pose_back(const Track *track, uint32_t count, uint32_t back)
{
    return &track->poses[(count - 1 - back) % TRACK_POSES];
}

/* For one who is far and on the move: the way that they came. */
static uint8_t yaw_of_travel(const Pose *from, const Pose *to)
{
    const int32_t x = to->at[AXIS_X] - from->at[AXIS_X];
    const int32_t z = to->at[AXIS_Z] - from->at[AXIS_Z];
    if ((x == 0 && z == 0) || from->lift != to->lift) {
        return from->yaw;
    }
    const float turns = atan2f((float)x, (float)z) / (8 * atanf(1));
    return (uint8_t)wrap_i32((int32_t)lroundf(turns * POSE_YAWS), POSE_YAWS);
}

void track_add(Track *track, NetTick tick, const Pose *pose, Tier tier)
{
    /* Someone far is drawn seconds late, and a warp need not wait for that. */
    if (track->count > 0 && track_latest(track)->pose.warps != pose->warps &&
        (tier == TIER_FAR || track_latest(track)->tier == TIER_FAR)) {
        track->count = 0;
    }
    TimedPose next = { tick, tick, *pose, tier };
    const TimedPose *last = track->count > 0 ? track_latest(track) : NULL;
    if (!last) {
        track->drawn_count = track->first = 0;
    } else if (last->pose.action == pose->action) {
        next.action_began = last->action_began;
    }
    if (pose->yaw == POSE_NO_YAW) {
        next.pose.yaw = last ? yaw_of_travel(&last->pose, pose) : 0;
    }
    track->poses[track->count++ % TRACK_POSES] = next;
}

static void place(const Scene *scene, const Pose *pose, float position[AXIS_COUNT])
{
    const World *world = scene->stage->world;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        position[axis] = (float)pose->at[axis] * POSE_UNIT / BLOCK;
    }
    if (pose->lift != 0 && pose->lift <= world->object_count) {
        Place deck;
        scene_object_position(scene, pose->lift - 1U, deck.at);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            position[axis] += deck.at[axis];
        }
    }
}

/* The last tick that a pose gives a place for. */
static double reach_of(const TimedPose *pose)
{
    return (double)(pose->tick + (pose->tier == TIER_FAR ? 0 : MAX_EXTRAPOLATION_TICKS));
}

/* Blocks that a jump is above the straight line between two poses, `part` of the way along it. That
 * line cuts the arc, and the corners at either end. `before` is the pose before them, or `from`. */
static float jump_bulge(const Profile *profile, const TimedPose *before, const TimedPose *from,
                        const TimedPose *to, float part)
{
    const Pose *start = &from->pose;
    const Pose *end = &to->pose;
    if (from == to || to->tick - from->tick > ARC_TICKS || from->tier == TIER_FAR ||
        to->tier == TIER_FAR || start->lift != end->lift || start->form != FORM_FOOT ||
        end->form != FORM_FOOT) {
        return 0;
    }
    /* In the simulation's units, and spans of these two poses. */
    const float span = (float)(to->tick - from->tick);
    const float half_gravity = (float)profile->gravity * span * span / 2;
    const float rise = (float)(end->at[AXIS_Y] - start->at[AXIS_Y]) * POSE_UNIT;
    float height = rise * part;
    const bool bounced = start->action == ACTION_AIR && end->action == ACTION_JUMP;
    if (pose_is_airborne(start) && pose_is_airborne(end) && !bounced) {
        height += half_gravity * part * (1 - part); /* In flight. */
    } else if (!pose_is_airborne(start) && end->action == ACTION_JUMP && rise > 0) {
        /* Taking off, as late as would still get it that high. */
        const float pace = fmaxf((float)profile->jump * span - half_gravity, rise);
        height = fmaxf(rise - pace * (1 - part), 0);
    } else if (start->action == ACTION_AIR && !bounced && rise < 0 &&
               pose_is_airborne(&before->pose) && before != from) {
        /* Landing, as soon as its fall brings it down. */
        const float earlier = (float)(from->tick - before->tick) / span;
        const float risen = (float)(start->at[AXIS_Y] - before->pose.at[AXIS_Y]) * POSE_UNIT;
        const float fall = (risen / earlier - half_gravity * (earlier + part)) * part;
        height = fmaxf(fminf(fall, height), rise);
    }
    return (height - rise * part) / BLOCK;
}

/* As of when the track had `count` poses. */
static Figure figure_at(const Track *track, uint32_t count, double tick, const Scene *scene)
{
    const uint32_t overwritten = track->count > TRACK_POSES ? track->count - TRACK_POSES : 0;
    const uint32_t held = count - (track->first > overwritten ? track->first : overwritten);
    uint32_t back = 0;
    while (back + 2 < held && (double)pose_back(track, count, back + 1)->tick > tick) {
        back++;
    }
    const TimedPose *to = pose_back(track, count, back);
    const TimedPose *from = held > 1 ? pose_back(track, count, back + 1) : to;
    const double span = (double)(to->tick - from->tick);
    const double since = fmin(tick, reach_of(to)) - (double)from->tick;
    float part = span > 0 && since > 0 ? (float)(since / span) : 0;
    const float turned = part > 0 ? (float)fmin(since / fmin(span, TURN_TICKS), 1) : 0;
    const TimedPose *shown = part < 1 ? from : to;
    if (from->pose.warps != to->pose.warps) {
        from = to = shown; /* A respawn is a cut, not a streak across the world. */
        part = 0;
    }
    const double action_ticks = tick - (double)shown->action_began;
    Figure figure = figure_of_pose(&shown->pose, scene->moment.clock);
    figure.yaw =
        figure_yaw_between(from->pose.yaw * POSE_YAW_UNIT, to->pose.yaw * POSE_YAW_UNIT, turned);
    figure.action_ticks = action_ticks > 0 && action_ticks < MAX_CLOCK ? (int32_t)action_ticks : 0;
    float end[AXIS_COUNT];
    place(scene, &from->pose, figure.position);
    place(scene, &to->pose, end);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        figure.position[axis] += (end[axis] - figure.position[axis]) * part;
    }
    const TimedPose *before = held > back + 2 ? pose_back(track, count, back + 2) : from;
    figure.position[AXIS_Y] += jump_bulge(scene->stage->profile, before, from, to, part);
    return figure;
}

static float length_of(const float offset[AXIS_COUNT])
{
    return sqrtf(offset[AXIS_X] * offset[AXIS_X] + offset[AXIS_Y] * offset[AXIS_Y] +
                 offset[AXIS_Z] * offset[AXIS_Z]);
}

/* `is` is where the poses put the figure, which the offset leads from. */
static void begin_fade(Track *track, const Figure *was, const Figure *is)
{
    track->faded = 1;
    track->afterimage = *was;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        track->afterimage.position[axis] = is->position[axis] + track->offset[axis];
        track->offset[axis] = 0;
    }
}

/* New poses may put the figure elsewhere than the old ones did: it had gone on by a guess, or it
 * was far and now is not. The difference goes into the offset, so that it stays where it was drawn.
 */
static void take_new_poses(Track *track, const TrackTiming *timing, const Scene *scene)
{
    const double last_frame = timing->tick - timing->elapsed;
    const Figure was = figure_at(track, track->drawn_count, last_frame - track->extra, scene);
    if (track->extra > 2 * MIDDLE_TICKS && timing->tier != TIER_FAR) {
        /* The coarse poses that it has yet to pass are no path worth following. */
        track->first = track->count - 1;
        track->extra = timing->extra;
    }
    const Figure is = figure_at(track, track->count, last_frame - track->extra, scene);
    for (Axis axis = AXIS_X; was.warps == is.warps && axis < AXIS_COUNT; axis++) {
        track->offset[axis] += was.position[axis] - is.position[axis];
    }
    if (timing->tier != TIER_FAR && track->faded == 0 &&
        length_of(track->offset) > LONGEST_OFFSET) {
        begin_fade(track, &was, &is);
    }
}

static double hurrying_at(const Track *track, double tick, const Scene *scene)
{
    const Figure now = figure_at(track, track->count, tick, scene);
    const Figure before = figure_at(track, track->count, tick - 1, scene);
    float step[AXIS_COUNT];
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        step[axis] = now.position[axis] - before.position[axis];
    }
    return MOST_HURRY / fmax(length_of(step), MOST_HURRY / HURRYING);
}

static void ease_extra(Track *track, const TrackTiming *timing, const Scene *scene)
{
    const double change = timing->extra - track->extra;
    const double before = track->extra;
    const double hurrying = change < 0 ? hurrying_at(track, timing->tick - before, scene) : 0;
    track->extra += fmax(fmin(change, SLOWING * timing->elapsed), -hurrying * timing->elapsed);
    if (timing->tier == TIER_NEAR) {
        return;
    }
    /* Out of poses, it waits, and so has nothing to skip when the next one comes. Where that is due
     * soon, it first goes on a little, at half its pace. */
    const TimedPose *latest = track_latest(track);
    const double overdue = timing->tick - timing->extra - (double)latest->tick;
    const double guessed =
        timing->tier == TIER_FAR ? 0 : fmin(fmax(overdue, 0) / 2, MAX_EXTRAPOLATION_TICKS / 2.0);
    const double needed = timing->tick - (double)latest->tick - guessed;
    track->extra = fmax(track->extra, fmin(needed, before + timing->elapsed));
}

static void shrink_offset(Track *track, float elapsed)
{
    const float length = length_of(track->offset);
    const float step = fminf(fmaxf(SHRINK_SHARE * length, LEAST_SHRINK), MOST_SHRINK) * elapsed;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        track->offset[axis] *= length > step ? 1 - step / length : 0;
    }
}

Figure track_draw(Track *track, const TrackTiming *timing, const Scene *scene)
{
    const uint32_t added = track->count - track->drawn_count;
    if (track->drawn_count == 0 || added > TRACK_POSES / 2) {
        track->extra = timing->tier == TIER_FAR ? 0 : timing->extra;
        track->faded = 0;
        memset(track->offset, 0, sizeof track->offset);
    } else if (added > 0 && track->extra > 0) {
        take_new_poses(track, timing, scene);
    }
    track->drawn_count = track->count;
    ease_extra(track, timing, scene);
    shrink_offset(track, (float)timing->elapsed);
    track->faded = fmaxf(track->faded - (float)timing->elapsed / FADE_TICKS, 0);
    const double tick = timing->tick - track->extra;
    Figure figure = figure_at(track, track->count, tick, scene);
    if (figure.warps != track->drawn_warps) {
        memset(track->offset, 0, sizeof track->offset);
    }
    track->drawn_warps = figure.warps;
    figure.faded = track->faded;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        figure.position[axis] += track->offset[axis];
    }
    if (timing->tier == TIER_FAR && figure.action == ACTION_MARCH &&
        tick >= (double)track_latest(track)->tick) {
        figure.action = ACTION_STOP; /* Rather than march on the spot. */
    }
    return figure;
}

Figure track_afterimage(const Track *track)
{
    Figure figure = track->afterimage;
    figure.faded = 1 - track->faded;
    return figure;
}
