/* What a member is shown of the round: whose game it is, and its keyframes and snapshots. A
 * spectator gets just what the player whom they follow would. */
#pragma once
#include "server/game/messenger.h"

/* All borrowed. */
typedef struct SnapshotFeed {
    Messenger *messenger;
    Replicator *replicator;
    const Round *round;
    RoundId round_id;
} SnapshotFeed;

/* For a member who has just taken their seat. */
void snapshot_feed_begin(const SnapshotFeed *feed, Member *member);
/* This tick's snapshot, after any keyframe that it needs. */
void snapshot_feed_send(const SnapshotFeed *feed, Member *member);
/* Notes whom a member would like to watch. A later snapshot acts on it. */
void snapshot_feed_follow(Member *member, Follow follow);
