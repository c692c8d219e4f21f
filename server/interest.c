#include "server/interest.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    MOST_NEAR = NEAREST_PLAYERS + NEAREST_SLACK,
    FAR_PER_SNAPSHOT = 32, /* What to aim for, while that keeps a turn within LONGEST_TURN. */
    ID_MASK = MAX_PLAYERS - 1,
    DOUBLING = 1 << 23, /* Added to a float's bits. */
};
static_assert(MOST_NEAR + MAX_PLAYERS / LONGEST_TURN + 1 <= MAX_CROWD, "all that is chosen fits");

static const float NOWHERE = 1e9F;
static const float FARTHEST_SQUARED = 1e12F; /* Beyond any world, and short of NOWHERE. */

/* Positive floats sort as their bits do. With an id in the lowest bits, no two ranks are equal,
 * even for a crowd on one spot. */
static uint32_t rank_of(float distance_squared, uint32_t id)
{
    uint32_t bits = 0;
    memcpy(&bits, &distance_squared, sizeof bits);
    return (bits & ~(uint32_t)ID_MASK) | id;
}

void interest_init(Interest *interest, uint32_t seat_count)
{
    *interest = (Interest){
        .ranks = memory_new(seat_count, sizeof(uint32_t)),
        .candidates = memory_new(seat_count, sizeof(uint32_t)),
    };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        interest->at[axis] = memory_new(seat_count, sizeof(float));
    }
}

void interest_free(Interest *interest)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        free(interest->at[axis]);
    }
    free(interest->ranks);
    free(interest->candidates);
}

void interest_update(Interest *interest, const Round *round)
{
    interest->span = interest->present = 0;
    for (uint32_t id = 0; id < round->seat_count; id++) {
        const Seat *seat = &round->seats[id];
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            interest->at[axis][id] =
                seat->taken ? (float)seat->player.position.at[axis] / BLOCK : NOWHERE;
        }
        interest->present += seat->taken;
        interest->span = seat->taken ? id + 1 : interest->span;
    }
}

static void rank_everyone(const Interest *interest, PlayerId viewer)
{
    const float *restrict xs = interest->at[AXIS_X];
    const float *restrict ys = interest->at[AXIS_Y];
    const float *restrict zs = interest->at[AXIS_Z];
    uint32_t *restrict ranks = interest->ranks;
    const float x = xs[viewer];
    const float y = ys[viewer];
    const float z = zs[viewer];
    const uint32_t span = interest->span;
    for (uint32_t id = 0; id < span; id++) {
        const float dx = xs[id] - x;
        const float dy = ys[id] - y;
        const float dz = zs[id] - z;
        ranks[id] = rank_of(dx * dx + dy * dy + dz * dz, id);
    }
    ranks[viewer] = UINT32_MAX;
}

/* Without branches, which the processor could not predict. `out` may be `ranks`. */
static uint32_t keep_within(const uint32_t *ranks, uint32_t count, uint32_t boundary, uint32_t *out)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        out[kept] = ranks[i];
        kept += ranks[i] <= boundary;
    }
    return kept;
}

static uint32_t count_within(const uint32_t *ranks, uint32_t count, uint32_t boundary)
{
    uint32_t within = 0;
    for (uint32_t i = 0; i < count; i++) {
        within += ranks[i] <= boundary;
    }
    return within;
}

/* Bisects for a boundary with enough ranks within it and not too many. As ranks differ, there is
 * one, and 32 steps at most find it. */
static uint32_t find_boundary(const uint32_t *ranks, uint32_t count, uint32_t high)
{
    uint32_t low = 0;
    /* Mostly the crowd has hardly changed, and the answer is close under the last one. */
    uint32_t guess = high > DOUBLING ? high - DOUBLING : high / 2;
    for (;; guess = low + (high - low) / 2) {
        const uint32_t within = count_within(ranks, count, guess);
        if (within < NEAREST_PLAYERS) {
            low = guess;
        } else if (within > MOST_NEAR) {
            high = guess;
        } else {
            return guess;
        }
    }
}

/* Leaves the near players' ranks in `candidates`, and returns how many. */
static uint32_t find_near(Interest *interest, uint32_t *boundary)
{
    const uint32_t everyone = rank_of(FARTHEST_SQUARED, ID_MASK);
    if (interest->present <= MOST_NEAR) {
        *boundary = everyone;
        return keep_within(interest->ranks, interest->span, everyone, interest->candidates);
    }
    /* Look a little farther than last time, and only if that is not enough, at everyone. */
    uint32_t reach = *boundary < everyone ? *boundary + DOUBLING / 2 : everyone;
    uint32_t count = keep_within(interest->ranks, interest->span, reach, interest->candidates);
    if (count < NEAREST_PLAYERS) {
        reach = everyone;
        count = keep_within(interest->ranks, interest->span, reach, interest->candidates);
    }
    *boundary = count > MOST_NEAR ? find_boundary(interest->candidates, count, reach) : reach;
    return keep_within(interest->candidates, count, *boundary, interest->candidates);
}

void interest_choose(Interest *interest, PlayerId viewer, uint32_t *boundary, uint32_t turn,
                     CrowdIds *chosen)
{
    rank_everyone(interest, viewer);
    uint32_t count = find_near(interest, boundary);
    for (uint32_t i = 0; i < count; i++) {
        chosen->ids[i] = interest->candidates[i] & ID_MASK;
    }
    const uint32_t in_range = rank_of(INTEREST_RADIUS * INTEREST_RADIUS, ID_MASK);
    const uint32_t period =
        (uint32_t)min_i32(1 + (int32_t)interest->span / FAR_PER_SNAPSHOT, LONGEST_TURN);
    for (uint32_t id = turn % period; id < interest->span; id += period) {
        chosen->ids[count] = (PlayerId)id;
        count += interest->ranks[id] > *boundary && interest->ranks[id] <= in_range;
    }
    chosen->count = count;
}
