/* What a member is shown of the round: whose game it is, and its keyframes and snapshots. A
 * spectator gets just what the player whom they follow would. */
#pragma once
#include "server/game/outbox.h"

/* All borrowed. */
typedef struct ViewFeed {
    Outbox *outbox;
    Replicator *replicator;
    const Round *round;
    RoundId round_id;
} ViewFeed;

/* For a member who has just taken their seat. */
void view_feed_begin(const ViewFeed *feed, Member *member);
/* This tick's snapshot, after any keyframe that it needs. */
void view_feed_send(const ViewFeed *feed, Member *member);
/* Notes whom a member would like to watch. A later snapshot acts on it. */
void view_feed_follow(Member *member, Follow follow);
