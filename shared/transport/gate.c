#include "shared/transport/gate.h"

#include <assert.h>

/* Some of the unfinished peers, and which of them has stood still the longest. */
typedef struct Queue {
    uint32_t count;
    const Door *door;
    PeerId stalest;
    Nanos moved;
} Queue;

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

static void enqueue(Queue *queue, const Door *door, PeerId peer, Nanos moved)
{
    if (!queue->door || moved < queue->moved) {
        *queue = (Queue){ queue->count, door, peer, moved };
    }
    queue->count++;
}

void gate_make_room(const Gate *gate, uint32_t host)
{
    Queue all = { 0 };
    Queue neighbours = { 0 };
    for (const Door *door = gate->doors; door < gate->doors + gate->door_count; door++) {
        for (uint32_t peer = 0; peer < door->transport->peer_count; peer++) {
            Unfinished found;
            if (!door->find_unfinished(door->transport, (PeerId)peer, &found)) {
                continue;
            }
            enqueue(&all, door, (PeerId)peer, found.moved);
            if (found.host == host) {
                enqueue(&neighbours, door, (PeerId)peer, found.moved);
            }
        }
    }
    const bool crowded = is_limited(gate, host) && neighbours.count >= gate->unfinished_per_address;
    const Queue *queue = crowded ? &neighbours : &all;
    if (queue->door && (crowded || all.count >= SPARE_SLOTS)) {
        queue->door->evict(queue->door->transport, queue->stalest);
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
