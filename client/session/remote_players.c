#include "client/session/remote_players.h"

#include <stdlib.h>

#include "client/session/figure_interpolation.h"
#include "shared/base/memory.h"

enum {
    TRACK_POSES = 32,
    FORGET_TICKS = 150, /* Three times the longest gap between a far player's updates. */
};

typedef struct TimedPose {
    NetTick tick;
    NetTick action_began;
    Pose pose;
} TimedPose;

typedef struct Track {
    TimedPose poses[TRACK_POSES];
    uint32_t count; /* Ever added. */
    bool far;       /* Left out of a snapshot before its latest pose. */
    double extra;   /* Ticks of delay on top of everyone's, for one who is seldom updated. */
} Track;

struct RemotePlayers {
    ClockSync delay; /* Local time minus its offset is the tick_time shown. */
    NetTick tick;    /* Of the latest snapshot. */
    Nanos drawn;
    Nanos frame; /* From the frame before to that one. */
    Track tracks[MAX_PLAYERS];
    uint32_t span; /* No track from here on has been used. */
    RosterEntry roster[MAX_PLAYERS];
    Figure figures[MAX_PLAYERS];
};

RemotePlayers *remote_players_create(bool may_stall)
{
    RemotePlayers *others = memory_new(1, sizeof *others);
    others->delay.long_memory = may_stall;
    remote_players_reset(others);
    return others;
}

void remote_players_destroy(RemotePlayers *others)
{
    free(others);
}

void remote_players_reset(RemotePlayers *others)
{
    for (uint32_t id = 0; id < others->span; id++) {
        others->tracks[id].count = 0;
    }
    others->delay =
        (ClockSync){ .margin = tick_time(1) / 2, .long_memory = others->delay.long_memory };
    others->tick = 0;
}

void remote_players_hide(RemotePlayers *others, PlayerId id)
{
    if (id < others->span) {
        others->tracks[id].count = 0;
    }
}

void remote_players_enrol(RemotePlayers *others, const RosterEntry *entry)
{
    others->roster[entry->id] = *entry;
    if (!remote_players_has_body(others, entry->id)) {
        remote_players_hide(others, entry->id);
    }
}

const RosterEntry *remote_players_entry(const RemotePlayers *others, PlayerId id)
{
    return &others->roster[id];
}

Mention remote_players_mention(const RemotePlayers *others, PlayerId id)
{
    Mention mention = { .id = id, .appearance = others->roster[id].appearance };
    memcpy(mention.name, others->roster[id].name, NAME_BYTES);
    return mention;
}

bool remote_players_has_body(const RemotePlayers *others, PlayerId id)
{
    return others->roster[id].name[0] != '\0' && !others->roster[id].spectating;
}

PlayerId remote_players_next(const RemotePlayers *others, PlayerId id, int32_t way)
{
    PlayerId next = id;
    do {
        next = (PlayerId)wrap_i32(next + way, MAX_PLAYERS);
    } while (next != id && !remote_players_has_body(others, next));
    return next;
}

static const TimedPose *pose_back(const Track *track, uint32_t back)
{
    return &track->poses[(track->count - 1 - back) % TRACK_POSES];
}

static void extend(Track *track, const Pose *pose, NetTick tick, NetTick previous_snapshot)
{
    if (track->count == 0 || tick - pose_back(track, 0)->tick > FORGET_TICKS) {
        track->count = 0;
        track->extra = 0;
    }
    const TimedPose *last = track->count > 0 ? pose_back(track, 0) : NULL;
    const NetTick began = last && last->pose.action == pose->action ? last->action_began : tick;
    track->far = last && last->tick != previous_snapshot;
    track->poses[track->count++ % TRACK_POSES] = (TimedPose){ tick, began, *pose };
}

void remote_players_add(RemotePlayers *others, NetTick tick, const Crowd *crowd, Nanos now)
{
    /* Until now there was nothing to show past the last snapshot. That covers jitter and loss. */
    const bool follows = others->tick > 0 && tick - others->tick <= FORGET_TICKS;
    clock_sync_add(&others->delay,
                   now - tick_time(follows ? others->tick : tick - SNAPSHOT_INTERVAL));
    for (uint32_t i = 0; i < crowd->who.count; i++) {
        const PlayerId id = crowd->who.ids[i];
        extend(&others->tracks[id], &crowd->poses[i], tick, others->tick);
        others->span = id < others->span ? others->span : id + 1U;
    }
    others->tick = tick;
}

Nanos remote_players_time_of(const RemotePlayers *others, NetTick tick)
{
    return tick_time(tick) + others->delay.offset;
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

static Figure figure_at(const Track *track, double tick, const Scene *scene)
{
    const uint32_t held = track->count < TRACK_POSES ? track->count : TRACK_POSES;
    uint32_t back = 0;
    while (back + 2 < held && (double)pose_back(track, back + 1)->tick > tick) {
        back++;
    }
    const TimedPose *to = pose_back(track, back);
    const TimedPose *from = held > 1 ? pose_back(track, back + 1) : to;
    const double latest = (double)(to->tick + MAX_EXTRAPOLATION_TICKS);
    const double since = (tick < latest ? tick : latest) - (double)from->tick;
    float part =
        to->tick > from->tick && since > 0 ? (float)(since / (double)(to->tick - from->tick)) : 0;
    const TimedPose *shown = part < 1 ? from : to;
    if (from->pose.warps != to->pose.warps) {
        from = to = shown; /* A respawn is a cut, not a streak across the world. */
        part = 0;
    }
    const double action_ticks = tick - (double)shown->action_began;
    Figure figure = figure_of_pose(&shown->pose, scene->moment.clock);
    figure.yaw = figure_yaw_between(from->pose.yaw * POSE_YAW_UNIT, to->pose.yaw * POSE_YAW_UNIT,
                                    part < 1 ? part : 1);
    figure.action_ticks = action_ticks > 0 && action_ticks < MAX_CLOCK ? (int32_t)action_ticks : 0;
    float end[AXIS_COUNT];
    place(scene, &from->pose, figure.position);
    place(scene, &to->pose, end);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        figure.position[axis] += (end[axis] - figure.position[axis]) * part;
    }
    return figure;
}

/* Eases, so that someone who goes from near to far slows down rather than jumps back. */
static void ease_extra(Track *track, double elapsed_ticks)
{
    const double wanted =
        track->far ? (double)(pose_back(track, 0)->tick - pose_back(track, 1)->tick) : 0;
    const double most = 0.75 * elapsed_ticks;
    const double gap = wanted - track->extra;
    track->extra += gap > most ? most : gap < -most ? -most : gap;
}

static double in_ticks(Nanos time)
{
    return (double)time * TICKS_PER_SECOND / (double)SECOND;
}

static double tick_shown(const RemotePlayers *others)
{
    return in_ticks(others->drawn - others->delay.offset);
}

double remote_players_advance(RemotePlayers *others, Nanos now)
{
    others->frame = now - others->drawn < SECOND ? now - others->drawn : 0;
    others->drawn = now;
    clock_sync_advance(&others->delay, others->frame);
    return tick_shown(others);
}

Figure *remote_players_draw(RemotePlayers *others, Scene *scene)
{
    const double tick = tick_shown(others);
    uint32_t count = 0;
    for (uint32_t id = 0; id < others->span; id++) {
        Track *track = &others->tracks[id];
        if (track->count > 0 && !others->roster[id].spectating &&
            others->tick - pose_back(track, 0)->tick <= FORGET_TICKS) {
            ease_extra(track, in_ticks(others->frame));
            Figure *figure = &others->figures[count++];
            *figure = figure_at(track, tick - track->extra, scene);
            figure->id = (uint16_t)id;
            figure->name = others->roster[id].name;
            figure->appearance = others->roster[id].appearance;
        }
    }
    scene->others = others->figures;
    scene->other_count = count;
    return others->figures;
}
