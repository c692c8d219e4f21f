#include "shared/transport/gate.h"

#include <assert.h>

/* Some of the unfinished peers, and which of them has stood still the longest. */
typedef struct Lineup {
    uint32_t count;
    const Door *door;
    PeerId stalest;
    Nanos moved;
} Lineup;

void gate_init(Gate *gate)
{
    gate->door_count = 0;
    gate->next_sweep = 0;
    address_limiter_init(&gate->attempts);
    gate_limit(gate, false, 0);
}

void gate_limit(Gate *gate, bool limit_loopback, int32_t max_per_address)
{
    gate->limit_loopback = limit_loopback;
    gate->attempt_rate = (Rate){ max_i32(ATTEMPT_BURST, 2 * max_per_address), SECOND / 2 };
    gate->unfinished_per_address = (uint32_t)max_i32(UNFINISHED_PER_ADDRESS, max_per_address);
}

void gate_add_door(Gate *gate, Door door)
{
    assert(gate->door_count < MAX_DOORS);
    gate->doors[gate->door_count++] = door;
}

static bool is_limited(const Gate *gate, uint32_t host)
{
    return gate->limit_loopback || !address_is_loopback(host);
}

bool gate_allows_attempt(Gate *gate, uint32_t host, Nanos now)
{
    return !is_limited(gate, host) ||
           allowance_take(address_allowance(&gate->attempts, host), gate->attempt_rate, now);
}

static void line_up(Lineup *lineup, const Door *door, PeerId peer, Nanos moved)
{
    if (!lineup->door || moved < lineup->moved) {
        *lineup = (Lineup){ lineup->count, door, peer, moved };
    }
    lineup->count++;
}

void gate_make_room(const Gate *gate, uint32_t host)
{
    Lineup all = { 0 };
    Lineup neighbours = { 0 };
    for (const Door *door = gate->doors; door < gate->doors + gate->door_count; door++) {
        for (uint32_t peer = 0; peer < door->transport->peer_count; peer++) {
            Unfinished found;
            if (!door->find_unfinished(door->transport, (PeerId)peer, &found)) {
                continue;
            }
            line_up(&all, door, (PeerId)peer, found.moved);
            if (found.host == host) {
                line_up(&neighbours, door, (PeerId)peer, found.moved);
            }
        }
    }
    const bool crowded = is_limited(gate, host) && neighbours.count >= gate->unfinished_per_address;
    const Lineup *lineup = crowded ? &neighbours : &all;
    if (lineup->door && (crowded || all.count >= SPARE_SLOTS)) {
        lineup->door->evict(lineup->door->transport, lineup->stalest);
    }
}

void gate_enforce_deadlines(Gate *gate, Nanos now)
{
    if (now < gate->next_sweep) {
        return;
    }
    gate->next_sweep = now + SECOND / 2;
    for (const Door *door = gate->doors; door < gate->doors + gate->door_count; door++) {
        for (uint32_t peer = 0; peer < door->transport->peer_count; peer++) {
            Unfinished found;
            if (door->find_unfinished(door->transport, (PeerId)peer, &found) &&
                now - found.moved > JOIN_STEP_SECONDS * SECOND) {
                door->evict(door->transport, (PeerId)peer);
            }
        }
    }
}
