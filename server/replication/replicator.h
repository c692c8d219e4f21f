/* Builds each client's snapshots, as changes against the last one that it acknowledged. */
#pragma once
#include "server/replication/crowd_writer.h"
#include "shared/protocol/message.h"

enum { NO_SEAT = MAX_PLAYERS }; /* To view: the spawn, with nobody there. */

typedef struct SentSnapshot {
    PlayerWords self;
    TableIds near;
} SentSnapshot;

/* What one client is known to have. All zero, until it is reset for its first entry. */
typedef struct ClientView {
    PlayerId client;  /* Under the replicator's count of seats, and no other view's. */
    uint16_t watched; /* Set by the caller: a seat, plus 1, whose neighbours to tell of, or 0. */
    uint32_t serial;  /* The changes to the progress that it has, or has on the way reliably. */
    NetTick acknowledged;
    NetTick last_sent;
    BaselineIndex sent;
    uint32_t serials[SNAPSHOT_HISTORY]; /* Of the progress, as of each of those. */
    CrowdView crowd;
} ClientView;

typedef struct Replicator {
    CrowdWriter crowd;
    SentSnapshot *sent; /* [place][client], so that the places in common use lie together. */
    Buffer changes;
} Replicator;

/* It must not move after this. */
void replicator_init(Replicator *replicator, uint32_t seat_count);
void replicator_free(Replicator *replicator);
/* After each tick's step, and before its snapshots. The round is borrowed until the next call. */
void replicator_capture(Replicator *replicator, const Round *round, NetTick tick);

/* `id` is a seat, or NO_SEAT. */
const Progress *viewed_progress(const Round *round, PlayerId id);

/* Fills in the part of a snapshot that is about the game, as a seat has it, so that the message
 * takes at most `room` bytes. Its gap must be set. A view may have one on any tick. False, with the
 * view as it was, if the client lacks too many changes for that: it needs a keyframe first.
 *
 * Here and below, the message borrows its bytes until the next call of either. */
bool replicator_write(Replicator *replicator, ClientView *view, PlayerId id, size_t room,
                      Snapshot *snapshot);
/* The same for a keyframe, which the client is taken to have from now on. */
void replicator_write_keyframe(Replicator *replicator, ClientView *view, ChangeSearch changes,
                               Keyframe *keyframe);

/* For a client that has nothing yet. */
void client_view_reset(ClientView *view, PlayerId client);
/* Notes that it is sent a snapshot on this tick, in the game or not, and returns Snapshot.gap. */
uint32_t client_view_pace(ClientView *view, NetTick tick);
void client_view_acknowledge(ClientView *view, const Inputs *inputs);
/* The other players whom it follows closely. */
static inline const CrowdIds *client_view_crowd(const ClientView *view)
{
    return &view->crowd.followed;
}
/* Asks the processor to fetch what the view's next snapshot will need. */
void replicator_prefetch(const Replicator *replicator, const ClientView *view);
