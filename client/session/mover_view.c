#include "client/session/mover_view.h"

#include "client/session/easing.h"
#include "shared/protocol/protocol.h"

/* The tracks are the movers', and then those of the lifts that need signals. */
static uint32_t object_of_track(const World *world, uint32_t track)
{
    const uint32_t movers = world->movers.count;
    return track < movers ? world->movers.all[track].object
                          : world->wiring.lifts[track - movers].object;
}

static MoverTrack track_at_rest(Vec3 at)
{
    return (MoverTrack){ .before = at, .at = at };
}

/* Dynamite is put down, and never slides. Anything else that is suddenly home was sent there. */
static bool is_cut(const Moment *now, uint32_t index, Vec3 from, Vec3 to)
{
    const Object *object = &now->world->objects[index];
    return object->kind == OBJECT_DYNAMITE ||
           (vec3_equal(to, route_position(&object->route, 0)) &&
            vec3_distance_squared(from, to) > (int64_t)HALF_BLOCK * HALF_BLOCK);
}

void mover_view_cut(MoverView *view, const Moment *now)
{
    view->count = now->world->movers.count + now->world->wiring.lift_count;
    for (uint32_t i = 0; i < view->count; i++) {
        view->tracks[i] = track_at_rest(object_position(now, object_of_track(now->world, i)));
    }
}

void mover_view_step(MoverView *view, const Moment *now)
{
    for (uint32_t i = 0; i < view->count; i++) {
        MoverTrack *track = &view->tracks[i];
        const uint32_t object = object_of_track(now->world, i);
        track->before = track->at;
        track->at = object_position(now, object);
        if (is_cut(now, object, track->before, track->at)) {
            *track = track_at_rest(track->at);
        }
    }
}

/* False if it is too far to ease. `told` is where the server last had it. What is always
 * `predicted` fades as our player does, who may be riding it. */
static bool take_correction(MoverTrack *track, Vec3 at, Vec3 told, bool predicted, Nanos delay)
{
    bool near = true;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t gap = track->at.at[axis] - at.at[axis];
        if (predicted || at.at[axis] != told.at[axis] ||
            track->at.at[axis] != track->before.at[axis]) {
            track->error[axis] += (float)gap / BLOCK;
        } else if (gap != 0) {
            track->lag[axis] += (float)gap / BLOCK;
            track->lag_time = delay;
        }
        track->before.at[axis] -= gap;
        near = near && easing_suits(track->error[axis] + track->lag[axis]);
    }
    track->at = at;
    return near;
}

void mover_view_correct(MoverView *view, const Moment *now, const Moment *confirmed, Nanos delay)
{
    /* A snapshot that came late is still not covered in one frame. */
    const Nanos least = tick_time(SNAPSHOT_INTERVAL);
    for (uint32_t i = 0; i < view->count; i++) {
        MoverTrack *track = &view->tracks[i];
        const uint32_t object = object_of_track(now->world, i);
        const Vec3 at = object_position(now, object);
        const bool lift = i >= now->world->movers.count;
        if (is_cut(now, object, track->at, at) ||
            !take_correction(track, at, object_position(confirmed, object), lift,
                             delay > least ? delay : least)) {
            *track = track_at_rest(at);
        }
    }
}

void mover_view_ease(MoverView *view, Nanos elapsed)
{
    const float left = easing_left_after(elapsed);
    for (MoverTrack *track = view->tracks; track < view->tracks + view->count; track++) {
        easing_fade(track->error, left);
        if (track->lag_time > 0) {
            const Nanos rest = track->lag_time > elapsed ? track->lag_time - elapsed : 0;
            easing_fade(track->lag, (float)rest / (float)track->lag_time);
            track->lag_time = rest;
        }
    }
}

void mover_view_draw(MoverView *view, Scene *scene)
{
    for (uint32_t i = 0; i < view->count; i++) {
        const MoverTrack *track = &view->tracks[i];
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            view->places[i].at[axis] = track->error[axis] + track->lag[axis];
        }
        position_add_between(view->places[i].at, track->before, track->at, scene->fraction);
    }
    scene->movers = view->places;
}
