#include "shared/protocol/snapshot_crowd.h"

#include <assert.h>

static_assert(1 << PLAYER_ID_BITS == MAX_PLAYERS, "every id that can be written is a valid one");
static_assert(MAX_PLAYERS - 1 <= UINT16_MAX, "and fits a PlayerId");
static_assert(1 + PLAYER_ID_BITS + MAX_POSE_BITS <= UINT8_MAX, "an entry can count its bits");

void crowd_entry_make(CrowdEntry *entry, PlayerId id, const Pose *pose, const Pose *base,
                      uint32_t age)
{
    BitWriter writer = { .bytes = entry->bytes };
    bits_put(&writer, 1, 1);
    if (age == 0) {
        bits_put(&writer, id, PLAYER_ID_BITS);
    }
    pose_write(&writer, pose, base, age);
    entry->bit_count = (uint8_t)bits_written(&writer);
}

static Pose *add(Crowd *crowd, PlayerId id)
{
    crowd->who.ids[crowd->who.count] = id;
    return &crowd->poses[crowd->who.count++];
}

bool crowd_read(Bytes table, const Crowd *base, uint32_t age, Crowd *crowd)
{
    BitReader reader = { .bytes = table };
    crowd->who.count = 0;
    for (uint32_t i = 0; age > 0 && i < base->who.count; i++) {
        if (bits_get(&reader, 1)) {
            pose_read(&reader, &base->poses[i], age, add(crowd, base->who.ids[i]));
        }
    }
    while (bits_get(&reader, 1)) {
        if (crowd->who.count == MAX_CROWD) {
            return false;
        }
        const PlayerId id = (PlayerId)bits_get(&reader, PLAYER_ID_BITS);
        pose_read(&reader, NULL, 0, add(crowd, id));
    }
    return bits_are_sound(&reader);
}
