#include "client/session/remote_players.h"

#include <stdlib.h>

#include "shared/base/memory.h"

/* Someone who is not heard of for this long, and for as many laps of the far table, is gone. */
enum { FORGET_TICKS = 150, FORGET_LAPS = 3 };
/* The news that someone has left may overtake snapshots that have them, by this much at most. */
enum { OVERTAKEN_TICKS = 30 };

struct RemotePlayers {
    ClockSync delay; /* Local time minus its offset is the tick_time shown. */
    NetTick tick;    /* Of the latest snapshot. */
    NetTick gap;     /* Between snapshots, as the server sends them. */
    NetTick middle;  /* The tick of the latest middle table. */
    NetTick swept;   /* That of the latest far table, */
    NetTick lap;     /* and its lap. */
    Nanos drawn;
    Nanos frame; /* From the frame before to that one. */
    Track tracks[MAX_PLAYERS];
    uint32_t span; /* No track from here on has been used. */
    RosterEntry roster[MAX_PLAYERS];
    NetTick absent_until[MAX_PLAYERS]; /* Poses up to this tick are of one who has left. */
    Figure figures[MAX_PLAYERS];
    Figure afterimages[MAX_PLAYERS];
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
    memset(others->absent_until, 0, sizeof others->absent_until);
    others->delay =
        (ClockSync){ .margin = tick_time(1) / 2, .long_memory = others->delay.long_memory };
    others->tick = others->middle = others->swept = others->lap = 0;
    others->gap = SNAPSHOT_INTERVAL;
}

void remote_players_hide(RemotePlayers *others, PlayerId id)
{
    if (id < others->span) {
        others->tracks[id].count = 0;
    }
}

void remote_players_enrol(RemotePlayers *others, const RosterEntry *entry)
{
    const bool had_body = remote_players_has_body(others, entry->id);
    others->roster[entry->id] = *entry;
    if (remote_players_has_body(others, entry->id)) {
        others->absent_until[entry->id] = 0;
        return;
    }
    remote_players_hide(others, entry->id);
    if (had_body) {
        others->absent_until[entry->id] = others->tick + OVERTAKEN_TICKS;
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

/* Nobody is told that they have left a table: they are simply not in the next. */
static Tier tier_of(const RemotePlayers *others, const Track *track)
{
    const TimedPose *latest = track_latest(track);
    if (latest->tier == TIER_FAR || latest->tick < others->middle) {
        return TIER_FAR;
    }
    return latest->tier == TIER_NEAR && latest->tick == others->tick ? TIER_NEAR : TIER_MIDDLE;
}

static bool is_known(const RemotePlayers *others, const Track *track)
{
    return track->count > 0 &&
           others->tick - track_latest(track)->tick <= FORGET_TICKS + FORGET_LAPS * others->lap;
}

static void add_pose(RemotePlayers *others, PlayerId id, const Pose *pose, Tier tier)
{
    if (others->tick <= others->absent_until[id]) {
        return;
    }
    Track *track = &others->tracks[id];
    track->count = is_known(others, track) ? track->count : 0;
    if (track->count == 0 || track_latest(track)->tick < others->tick) {
        track_add(track, others->tick, pose, tier);
    }
    others->span = id < others->span ? others->span : id + 1U;
}

static void add_table(RemotePlayers *others, const CrowdTable *table, Tier tier)
{
    for (uint32_t i = 0; i < table->who.count; i++) {
        add_pose(others, table->who.ids[i], &table->rows[i].pose, tier);
    }
}

/* The table is the same for a whole region, so it has those too of whom we know better. */
static void add_far_table(RemotePlayers *others, const FarTable *table)
{
    for (const FarRow *row = table->rows; row < table->rows + table->count; row++) {
        const Track *track = &others->tracks[row->id];
        if (track->count > 0 && tier_of(others, track) != TIER_FAR) {
            continue;
        }
        if (row->present) {
            add_pose(others, row->id, &row->pose, TIER_FAR);
        } else {
            remote_players_hide(others, row->id);
        }
    }
}

void remote_players_add(RemotePlayers *others, const Snapshot *snapshot, const Sightings *sightings,
                        Nanos now)
{
    const NetTick tick = snapshot->tick;
    others->gap = snapshot->gap > 0 ? snapshot->gap : others->gap;
    /* Until now there was nothing to show past the last snapshot. That covers jitter and loss. */
    const bool follows = others->tick > 0 && tick - others->tick <= FORGET_TICKS;
    clock_sync_add(&others->delay, now - tick_time(follows ? others->tick : tick - others->gap));
    others->tick = tick;
    if (sightings->far.count > 0) {
        others->swept = tick;
        others->lap = sightings->far.lap;
    } else if (tick - others->swept > FORGET_TICKS) {
        others->lap = 0;
    }
    add_table(others, sightings->near, TIER_NEAR);
    if (sightings->middle) {
        others->middle = tick;
        add_table(others, sightings->middle, TIER_MIDDLE);
    }
    add_far_table(others, &sightings->far);
}

Nanos remote_players_time_of(const RemotePlayers *others, NetTick tick)
{
    return tick_time(tick) + others->delay.offset;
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

static Figure identified(const RemotePlayers *others, uint32_t id, Figure figure)
{
    figure.id = (uint16_t)id;
    figure.name = others->roster[id].name;
    figure.appearance = others->roster[id].appearance;
    return figure;
}

Figure *remote_players_draw(RemotePlayers *others, Scene *scene)
{
    /* Everyone's delay covers one gap between snapshots. */
    const double extras[] = {
        [TIER_NEAR] = 0,
        [TIER_MIDDLE] = 2 * others->gap > MIDDLE_TICKS ? 0 : (double)(MIDDLE_TICKS - others->gap),
        [TIER_FAR] = (double)(others->lap > MIDDLE_TICKS ? others->lap : MIDDLE_TICKS),
    };
    TrackTiming timing = { .tick = tick_shown(others), .elapsed = in_ticks(others->frame) };
    uint32_t count = 0;
    uint32_t fading = 0;
    for (uint32_t id = 0; id < others->span; id++) {
        Track *track = &others->tracks[id];
        if (is_known(others, track) && !others->roster[id].spectating) {
            timing.tier = tier_of(others, track);
            timing.extra = extras[timing.tier];
            others->figures[count++] = identified(others, id, track_draw(track, &timing, scene));
            if (track->faded > 0) {
                others->afterimages[fading++] = identified(others, id, track_afterimage(track));
            }
        }
    }
    scene->others = others->figures;
    scene->other_count = count;
    scene->afterimages = others->afterimages;
    scene->afterimage_count = fading;
    return others->figures;
}
