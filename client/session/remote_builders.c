#include "client/session/remote_builders.h"

#include <math.h>

#include "client/session/figure_interpolation.h"

enum {
    JITTER_TICKS = 2, /* Added to a glide, so that the next presence comes before it ends. */
    MAX_GLIDE_TICKS = 3 * PRESENCE_TICKS,
};

static BuilderPlace place_of(const BuilderPresence *presence)
{
    BuilderPlace place = {
        .yaw = (float)(presence->testing ? presence->body.yaw * POSE_YAW_UNIT : presence->yaw) /
               DEGREE,
        .pitch = (float)presence->pitch / DEGREE,
    };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        place.at[axis] = (float)(presence->testing ? presence->body.at[axis] * POSE_UNIT
                                                   : presence->eye.at[axis]) /
                         BLOCK;
        place.pointer[axis] = (float)cell_centre(presence->cell).at[axis] / BLOCK;
    }
    return place;
}

static BuilderPlace place_at(const BuilderTrack *track, Nanos now)
{
    const BuilderPlace *from = &track->from;
    BuilderPlace place = place_of(&track->latest);
    const float left = 1 - fminf(fmaxf((float)(now - track->heard) / (float)track->glide, 0), 1);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        place.at[axis] += (from->at[axis] - place.at[axis]) * left;
        place.pointer[axis] += (from->pointer[axis] - place.pointer[axis]) * left;
    }
    place.yaw = fmodf(place.yaw + remainderf(from->yaw - place.yaw, 360) * left + 360, 360);
    place.pitch += (from->pitch - place.pitch) * left;
    return place;
}

static void follow(BuilderTrack *track, const BuilderPresence *presence, Nanos now)
{
    const BuilderPresence *last = &track->latest;
    const bool cut = presence->testing != last->testing || presence->body.warps != last->body.warps;
    const int32_t gap = (uint16_t)(presence->stamp - last->stamp);
    track->from = cut ? place_of(presence) : place_at(track, now);
    if (!last->pointing || !presence->pointing) {
        memcpy(track->from.pointer, place_of(presence).pointer, sizeof track->from.pointer);
    }
    /* After a pause, it did not take all of that time. */
    track->glide = tick_time((gap <= MAX_GLIDE_TICKS ? gap : PRESENCE_TICKS) + JITTER_TICKS);
    track->action_began = presence->body.action == last->body.action ? track->action_began : now;
    track->cuts = (uint8_t)(track->cuts + cut);
    track->latest = *presence;
    track->heard = now;
}

void remote_builders_add(RemoteBuilders *builders, const BuilderPresence *presence, Nanos now)
{
    for (BuilderTrack *track = builders->tracks; track < builders->tracks + builders->count;
         track++) {
        if (track->latest.player != presence->player) {
            continue;
        }
        /* One that is far older is from someone new, who has the same id. */
        if ((uint16_t)(track->latest.stamp - presence->stamp) > PRESENCE_LIFE_TICKS) {
            follow(track, presence, now);
        }
        return;
    }
    if (builders->count < MAX_REMOTE_BUILDERS) {
        builders->tracks[builders->count++] = (BuilderTrack){
            *presence, now, place_of(presence), tick_time(1), .action_began = now,
        };
    }
}

static Builder builder_at(const BuilderPresence *presence, const BuilderPlace *place)
{
    Builder builder = {
        .testing = presence->testing,
        .gaze = { .yaw = place->yaw,
                  .pitch = place->pitch,
                  .pointing = presence->pointing,
                  .cell = presence->cell,
                  .selecting = presence->selecting,
                  .box = presence->box },
    };
    memcpy(builder.gaze.eye, place->at, sizeof place->at);
    memcpy(builder.pointer, place->pointer, sizeof place->pointer);
    return builder;
}

static Figure figure_at(const BuilderTrack *track, const BuilderPlace *place, Nanos now,
                        int32_t clock)
{
    const Pose flying = { .action = ACTION_AIR, .form = FORM_HELICOPTER };
    const bool testing = track->latest.testing;
    Figure figure = figure_of_pose(testing ? &track->latest.body : &flying, clock);
    const Nanos acting = now > track->action_began ? now - track->action_began : 0;
    figure.action_ticks = (int32_t)(tick_at_time(acting) % MAX_CLOCK);
    figure.warps = track->cuts;
    figure.yaw = place->yaw;
    memcpy(figure.position, place->at, sizeof place->at);
    figure.position[AXIS_Y] -= testing ? 0 : 1;
    return figure;
}

void remote_builders_draw(RemoteBuilders *builders, const RemotePlayers *roster, Nanos now,
                          Scene *scene, BuildScene *building)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < builders->count; i++) {
        const BuilderTrack track = builders->tracks[i];
        const PlayerId id = track.latest.player;
        const RosterEntry *entry = remote_players_entry(roster, id);
        if (now - track.heard > tick_time(PRESENCE_LIFE_TICKS) || entry->name[0] == '\0') {
            continue;
        }
        const BuilderPlace place = place_at(&track, now);
        Builder *builder = &builders->shown[kept];
        Figure *figure = &builders->figures[kept];
        builders->tracks[kept++] = track;
        *builder = builder_at(&track.latest, &place);
        *figure = figure_at(&track, &place, now, scene->moment.clock);
        builder->id = figure->id = id;
        builder->name = figure->name = entry->name;
        builder->appearance = figure->appearance = entry->appearance;
    }
    builders->count = building->builder_count = scene->other_count = kept;
    building->builders = builders->shown;
    scene->others = builders->figures;
}
