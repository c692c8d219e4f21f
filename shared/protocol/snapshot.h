/* What a client is told of one tick. Most of it is small numbers that are sent 30 times a second,
 * so within its message they are a string of bits, where MessagePack would spend a byte on each. */
#pragma once
#include "shared/base/codec.h"
#include "shared/protocol/protocol.h"
#include "shared/sim/round.h"

enum { MAX_SNAPSHOT_GAP = 15 };

/* What the server has seen of a client's inputs. */
typedef struct InputReceipt {
    NetTick complete; /* It needs none up to here. */
    bool timed;       /* Whether any new one came since the last snapshot. If so: */
    NetTick latest;   /* the one that had the least time to spare, */
    int32_t lead;     /* and how many ticks that was: negative if it came too late. */
} InputReceipt;

typedef struct Snapshot {
    RoundId round;
    NetTick tick;
    InputReceipt receipt;
    bool playing; /* If not, all but `gap` of the rest is left out. */
    RoundPhase phase;
    uint32_t age;          /* Of the baseline, in ticks. 0 if there is none. */
    PlayerWords self;      /* As snapshot_shift_self leaves it, if there is a baseline. */
    uint32_t first_serial; /* The changes bring any progress from this serial on */
    uint32_t serial;       /* up to this one. */
    Bytes changes;         /* Left out if those two are the same. */
    Bytes crowd;           /* See snapshot_crowd.h. */
    uint8_t viewpoint;     /* Its serial. A snapshot may overtake the keyframe that tells of it. */
    /* Ticks since the last one to this client, which tells a loss from a server that sends less
     * often. 0 if there was none within MAX_SNAPSHOT_GAP. */
    uint32_t gap;
} Snapshot;

/* The fields of its message. */
void snapshot_code(Codec *codec, Snapshot *snapshot);
/* The most bytes that the message takes, besides those of its changes and its crowd. */
size_t snapshot_fixed_bytes(const Snapshot *snapshot);

/* Adds to `self`, modulo 2^32, `sign` times what `base` would be if only time had passed. */
void snapshot_shift_self(PlayerWords *restrict self, const PlayerWords *restrict base, uint32_t age,
                         int32_t sign);
