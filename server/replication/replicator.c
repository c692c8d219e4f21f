#include "server/replication/replicator.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    POSE_HISTORY = SNAPSHOT_HISTORY * SNAPSHOT_INTERVAL, /* Ticks. */
    /* The most bytes that MessagePack can take for each part of a snapshot. */
    FIXED_BYTES = 64,
    WORD_BYTES = 5,
    LEAST_TABLE_BYTES = MAX_CROWD / 8 + 1,
    TABLE_SHARE = 4, /* Changes leave at least one part in so many to the other players. */
};

void replicator_init(Replicator *replicator, uint32_t seat_count)
{
    *replicator = (Replicator){
        .seat_count = seat_count,
        .poses = memory_new((size_t)POSE_HISTORY * seat_count, sizeof(Pose)),
        .entries = memory_new((size_t)SNAPSHOT_HISTORY * seat_count, sizeof(CachedEntry)),
        .wanted = memory_new(seat_count, sizeof(bool)),
    };
    interest_init(&replicator->interest, seat_count);
}

void replicator_free(Replicator *replicator)
{
    interest_free(&replicator->interest);
    free(replicator->poses);
    free(replicator->entries);
    free(replicator->wanted);
    buffer_free(&replicator->changes);
}

static Pose *poses_at(const Replicator *replicator, NetTick tick)
{
    return replicator->poses + (size_t)(tick % POSE_HISTORY) * replicator->seat_count;
}

void replicator_capture(Replicator *replicator, const Round *round, NetTick tick)
{
    replicator->round = round;
    replicator->tick = tick;
    interest_update(&replicator->interest, round);
    Pose *poses = poses_at(replicator, tick);
    const Progress *shared = round->stage.mode == MODE_COOP ? &round->team : NULL;
    for (uint32_t id = 0; id < replicator->interest.span; id++) {
        if (round->seats[id].taken) {
            poses[id] = pose_of(round->stage.world, shared, &round->seats[id].player);
        }
    }
}

static inline const CrowdEntry *entry_for(const Replicator *replicator, PlayerId id, uint32_t age)
{
    CachedEntry *cached = &replicator->entries[age * replicator->seat_count + id];
    const NetTick tick = replicator->tick;
    if (cached->tick != (uint32_t)tick) {
        cached->tick = (uint32_t)tick;
        crowd_entry_make(&cached->entry, id, &poses_at(replicator, tick)[id],
                         &poses_at(replicator, tick - (NetTick)age * SNAPSHOT_INTERVAL)[id], age);
    }
    return &cached->entry;
}

/* Writes as many of `chosen` as fit in `room` bytes, and lists them in `sent`. */
static Bytes write_table(Replicator *replicator, const CrowdIds *chosen, const CrowdIds *base,
                         uint32_t age, size_t room, CrowdIds *sent)
{
    bool *wanted = replicator->wanted;
    for (uint32_t i = 0; i < chosen->count; i++) {
        wanted[chosen->ids[i]] = true;
    }
    BitWriter writer = { .bytes = replicator->table };
    const uint32_t base_count = age > 0 ? base->count : 0;
    const size_t limit = 8 * room - 1;
    uint32_t count = 0;
    for (uint32_t i = 0; i < base_count; i++) {
        const PlayerId id = base->ids[i];
        const CrowdEntry *entry = wanted[id] ? entry_for(replicator, id, age) : NULL;
        /* Each of the rest needs a bit, whatever becomes of it. */
        if (entry && bits_written(&writer) + entry->bit_count + (base_count - i) <= limit) {
            crowd_entry_write(&writer, entry);
            sent->ids[count++] = id;
        } else {
            bits_put(&writer, 0, 1);
        }
        wanted[id] = false;
    }
    for (uint32_t i = 0; i < chosen->count; i++) {
        const PlayerId id = chosen->ids[i];
        const CrowdEntry *entry = wanted[id] ? entry_for(replicator, id, 0) : NULL;
        if (entry && bits_written(&writer) + entry->bit_count <= limit) {
            crowd_entry_write(&writer, entry);
            sent->ids[count++] = id;
        }
        wanted[id] = false;
    }
    bits_put(&writer, 0, 1);
    sent->count = count;
    return bits_finish(&writer);
}

/* There always is one, as fewer snapshots than there are places are recent enough to be wanted. */
static uint32_t free_place(const ClientView *view, NetTick tick)
{
    uint32_t place = 0;
    while (place + 1 < SNAPSHOT_HISTORY && view->labels[place].tick > view->since &&
           view->labels[place].tick >= view->acknowledged &&
           view->labels[place].tick > tick - POSE_HISTORY) {
        place++;
    }
    return place;
}

/* Returns the most bytes that the snapshot takes so far. */
static size_t write_self(const ClientView *view, NetTick tick, const PlayerWords *self,
                         Snapshot *snapshot)
{
    const NetTick age = (tick - view->acknowledged) / SNAPSHOT_INTERVAL;
    snapshot->age = view->acknowledged > 0 && age < SNAPSHOT_HISTORY ? (uint32_t)age : 0;
    snapshot->self = *self;
    if (snapshot->age > 0) {
        player_words_add(&snapshot->self, &view->sent[view->baseline].self, -1);
    }
    uint32_t words = 0;
    for (uint32_t i = 0; i < PLAYER_WORDS; i++) {
        words += snapshot->self.at[i] != 0;
    }
    return FIXED_BYTES + (size_t)words * WORD_BYTES;
}

static bool write_changes(Replicator *replicator, const ClientView *view, const Progress *progress,
                          size_t room, Snapshot *snapshot)
{
    snapshot->first_serial = view->serial;
    snapshot->serial = progress->serial;
    replicator->changes.size = 0;
    const bool fit =
        view->serial == progress->serial ||
        changes_write(progress_changes_since(progress, view->serial), room, &replicator->changes);
    snapshot->changes = buffer_bytes(&replicator->changes);
    return fit;
}

const Progress *viewed_progress(const Round *round, PlayerId id)
{
    return id == NO_SEAT ? &round->team : round_progress(round, id);
}

static PlayerWords viewed_player(const Round *round, PlayerId id)
{
    if (id != NO_SEAT) {
        return player_to_words(&round->seats[id].player);
    }
    const Player nobody =
        player_start(&round->stage, &round->team, round->clock, max_i32(-round->clock, 0));
    return player_to_words(&nobody);
}

static void choose_others(Replicator *replicator, ClientView *view, PlayerId id, CrowdIds *chosen)
{
    chosen->count = 0;
    if (id == NO_SEAT) {
        return;
    }
    const PlayerId centre = view->watched != 0 ? view->watched - 1 : id;
    interest_choose(&replicator->interest, centre, &view->boundary,
                    (uint32_t)(replicator->tick / SNAPSHOT_INTERVAL), chosen);
    if (centre == id) {
        return;
    }
    /* The one who is watched goes first, and in place of the viewer. */
    uint32_t place = 0;
    while (place < chosen->count && chosen->ids[place] != id) {
        place++;
    }
    chosen->count += place == chosen->count;
    memmove(chosen->ids + 1, chosen->ids, place * sizeof *chosen->ids);
    chosen->ids[0] = centre;
}

bool replicator_write(Replicator *replicator, ClientView *view, PlayerId id, size_t room,
                      Snapshot *snapshot)
{
    const NetTick tick = replicator->tick;
    const Progress *progress = viewed_progress(replicator->round, id);
    const PlayerWords self = viewed_player(replicator->round, id);
    snapshot->playing = true;
    snapshot->viewpoint = 0;
    snapshot->phase = replicator->round->phase;
    room -= write_self(view, tick, &self, snapshot);
    assert(room / TABLE_SHARE >= LEAST_TABLE_BYTES);
    if (!write_changes(replicator, view, progress, room - room / TABLE_SHARE, snapshot)) {
        return false;
    }
    const uint32_t place = free_place(view, tick);
    SentSnapshot *sent = &view->sent[place];
    view->labels[place] = (SentLabel){ tick, progress->serial };
    view->latest = place;
    sent->self = self;

    CrowdIds chosen;
    choose_others(replicator, view, id, &chosen);
    snapshot->crowd = write_table(replicator, &chosen, &view->sent[view->baseline].crowd,
                                  snapshot->age, room - snapshot->changes.size, &sent->crowd);
    return true;
}

void replicator_write_keyframe(Replicator *replicator, ClientView *view, ChangeSearch changes,
                               Keyframe *keyframe)
{
    changes_write(changes, MAX_CHANGES_BYTES, &replicator->changes);
    keyframe->changes = buffer_bytes(&replicator->changes);
    keyframe->serial = view->serial = changes.progress->serial;
}

void client_view_reset(ClientView *view, NetTick tick)
{
    view->since = tick;
    view->acknowledged = 0;
    view->sent[view->latest].crowd.count = 0;
}

void client_view_acknowledge(ClientView *view, NetTick tick)
{
    for (uint32_t place = 0;
         tick > view->since && tick > view->acknowledged && place < SNAPSHOT_HISTORY; place++) {
        const SentLabel *label = &view->labels[place];
        if (label->tick == tick) {
            view->acknowledged = tick;
            view->baseline = place;
            view->serial =
                (int32_t)(label->serial - view->serial) > 0 ? label->serial : view->serial;
        }
    }
}

void client_view_prefetch(const ClientView *view, NetTick tick)
{
    enum { CACHE_LINE = 64 };
    const SentSnapshot *next = &view->sent[free_place(view, tick)];
    for (size_t at = 0; at < sizeof *next; at += CACHE_LINE) {
        __builtin_prefetch((const char *)&view->sent[view->baseline] + at);
        __builtin_prefetch((const char *)next + at, 1);
    }
}
