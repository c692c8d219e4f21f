/* The table of other players in a snapshot, as a string of bits:
 *
 *   for each player in the baseline, in its order:  0, or 1 and the change of pose
 *   for each player that is new:                    1, the id, and the whole pose
 *   then:                                           0
 *
 * The players of a table are those kept and then those that are new, in the order written. */
#pragma once
#include "shared/protocol/pose.h"
#include "shared/protocol/protocol.h"

enum { MAX_CROWD = 160, PLAYER_ID_BITS = 11 };

typedef uint16_t PlayerId;

/* Who is in a table: all that the writer needs to remember of one. */
typedef struct CrowdIds {
    PlayerId ids[MAX_CROWD];
    uint32_t count;
} CrowdIds;

typedef struct Crowd {
    CrowdIds who;
    Pose poses[MAX_CROWD];
} Crowd;

/* One player's entry, ready to be copied into any number of tables. */
typedef struct CrowdEntry {
    uint8_t bit_count;
    uint8_t bytes[(1 + PLAYER_ID_BITS + MAX_POSE_BITS) / 8 + BITS_SLACK];
} CrowdEntry;

/* An `age` of 0 makes the entry of a new player. */
void crowd_entry_make(CrowdEntry *entry, PlayerId id, const Pose *pose, const Pose *base,
                      uint32_t age);

static inline void crowd_entry_write(BitWriter *writer, const CrowdEntry *entry)
{
    const uint8_t *bytes = entry->bytes;
    uint32_t left = entry->bit_count;
    for (; left > MAX_BITS_PUT; left -= MAX_BITS_PUT, bytes += MAX_BITS_PUT / 8) {
        bits_put(writer, load_u64(bytes) & ((UINT64_C(1) << MAX_BITS_PUT) - 1), MAX_BITS_PUT);
    }
    bits_put(writer, load_u64(bytes) & ((UINT64_C(1) << left) - 1), left);
}

/* `base` is the table `age` snapshots earlier; with an age of 0 it is ignored. */
bool crowd_read(Bytes table, const Crowd *base, uint32_t age, Crowd *crowd);
