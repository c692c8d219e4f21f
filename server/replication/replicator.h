/* Builds each client's snapshots, as changes against the last one that it acknowledged.
 *
 * How a player moved over the last n snapshots is the same for everyone who is told of it. So each
 * such change is coded once a tick, and a client's table is only a matter of copying bits. */
#pragma once
#include "server/replication/interest.h"
#include "shared/protocol/message.h"

enum { NO_SEAT = MAX_PLAYERS }; /* To view: the spawn, with nobody there. */

/* Which snapshot a place holds. */
typedef struct SentLabel {
    NetTick tick;
    uint32_t serial; /* Of the progress, as of that tick. */
} SentLabel;

typedef struct SentSnapshot {
    PlayerWords self;
    CrowdIds crowd;
} SentSnapshot;

/* What one client is known to have. */
typedef struct ClientView {
    NetTick since; /* Snapshots up to this tick are not from the current entry. */
    NetTick acknowledged;
    uint32_t serial; /* The changes to the progress that it has, or has on the way reliably. */
    uint32_t boundary;
    uint16_t watched; /* Set by the caller: a seat, plus 1, whose neighbours to tell of, or 0. */
    uint32_t latest;  /* The place of the last that was sent. */
    /* The first free place is always the one used. On a good link that is one of two or three,
     * which stay in the cache as a ring of them all would not. */
    uint32_t baseline; /* The place of `acknowledged`. */
    SentLabel labels[SNAPSHOT_HISTORY];
    SentSnapshot sent[SNAPSHOT_HISTORY];
} ClientView;

typedef struct CachedEntry {
    uint32_t tick; /* Its low bits. */
    CrowdEntry entry;
} CachedEntry;

typedef struct Replicator {
    const Round *round;
    NetTick tick;
    uint32_t seat_count;
    Pose *poses;          /* [tick % (SNAPSHOT_HISTORY * SNAPSHOT_INTERVAL)][seat] */
    CachedEntry *entries; /* [age][seat] */
    bool *wanted;         /* [seat]. Scratch, all false between snapshots. */
    Interest interest;
    Buffer changes;
    uint8_t table[MAX_DATAGRAM_PAYLOAD + BITS_SLACK];
} Replicator;

void replicator_init(Replicator *replicator, uint32_t seat_count);
void replicator_free(Replicator *replicator);
/* After each tick's step, and before its snapshots. The round is borrowed until the next call. */
void replicator_capture(Replicator *replicator, const Round *round, NetTick tick);

/* `id` is a seat, or NO_SEAT. */
const Progress *viewed_progress(const Round *round, PlayerId id);

/* Fills in the part of a snapshot that is about the game, as a seat has it, so that the message
 * takes at most `room` bytes. A view's snapshots must be a multiple of SNAPSHOT_INTERVAL apart.
 * False, with the view as it was, if the client lacks too many changes for that: it needs a
 * keyframe first.
 *
 * Here and below, the message borrows its bytes until the next call of either. */
bool replicator_write(Replicator *replicator, ClientView *view, PlayerId id, size_t room,
                      Snapshot *snapshot);
/* The same for a keyframe, which the client is taken to have from now on. */
void replicator_write_keyframe(Replicator *replicator, ClientView *view, ChangeSearch changes,
                               Keyframe *keyframe);

/* For a client that has nothing yet. */
void client_view_reset(ClientView *view, NetTick tick);
void client_view_acknowledge(ClientView *view, NetTick tick);
/* The other players in its last snapshot. */
static inline const CrowdIds *client_view_crowd(const ClientView *view)
{
    return &view->sent[view->latest].crowd;
}
/* Asks the processor to fetch what the view's snapshot of this tick will need. With a thousand
 * viewers none of it is in the cache. */
void client_view_prefetch(const ClientView *view, NetTick tick);
