#include "server/replication/interest.h"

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
static_assert(MOST_NEAR + MAX_PLAYERS / LONGEST_TURN + 2 <= MAX_CROWD,
              "all that is chosen fits, and one more");

static const float FARTHEST_SQUARED = 1e12F; /* Beyond any world. */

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
        .ids = memory_new(seat_count, sizeof(uint32_t)),
        .places = memory_new(seat_count, sizeof(uint32_t)),
        .ranks = memory_new(seat_count, sizeof(uint32_t)),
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
    free(interest->ids);
    free(interest->places);
    free(interest->ranks);
}

static float coordinate(const Round *round, uint32_t id, Axis axis)
{
    return (float)round->seats[id].player.position.at[axis] * (1.0F / BLOCK);
}

/* An insertion sort, as the last tick's order is nearly right. */
static void insert(Interest *interest, uint32_t id, float x)
{
    float *xs = interest->at[AXIS_X];
    uint32_t place = interest->present++;
    for (; place > 0 && xs[place - 1] > x; place--) {
        xs[place] = xs[place - 1];
        interest->ids[place] = interest->ids[place - 1];
    }
    xs[place] = x;
    interest->ids[place] = id;
}

void interest_update(Interest *interest, const Round *round)
{
    const uint32_t before = interest->present;
    interest->span = interest->present = 0;
    for (uint32_t place = 0; place < before; place++) {
        const uint32_t id = interest->ids[place];
        if (round->seats[id].taken) {
            insert(interest, id, coordinate(round, id, AXIS_X));
        }
    }
    for (uint32_t id = 0; id < round->seat_count; id++) {
        if (round->seats[id].taken && interest->places[id] == 0) {
            insert(interest, id, coordinate(round, id, AXIS_X));
        }
        interest->places[id] = 0;
        interest->span = round->seats[id].taken ? id + 1 : interest->span;
    }
    for (uint32_t place = 0; place < interest->present; place++) {
        const uint32_t id = interest->ids[place];
        interest->places[id] = place + 1;
        interest->at[AXIS_Y][place] = coordinate(round, id, AXIS_Y);
        interest->at[AXIS_Z][place] = coordinate(round, id, AXIS_Z);
    }
}

static uint32_t rank_between(const Interest *interest, uint32_t view, uint32_t other)
{
    float squared = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const float gap = interest->at[axis][other] - interest->at[axis][view];
        squared += gap * gap;
    }
    return rank_of(squared, interest->ids[other]);
}

/* How many places in a row from `view` on, up or down, are within `reach` along X alone. */
static uint32_t run_length(const Interest *interest, uint32_t view, bool upward, uint32_t reach)
{
    const float *xs = interest->at[AXIS_X];
    uint32_t low = 0;
    for (uint32_t high = upward ? interest->present - 1 - view : view; low < high;) {
        const uint32_t middle = (low + high + 1) / 2;
        const float gap = xs[upward ? view + middle : view - middle] - xs[view];
        const bool within = rank_of(gap * gap, 0) <= reach;
        low = within ? middle : low;
        high = within ? high : middle - 1;
    }
    return low;
}

/* Without branches, which the processor could not predict. */
static uint32_t keep_within(uint32_t *ranks, uint32_t count, uint32_t boundary)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t rank = ranks[i];
        ranks[kept] = rank;
        kept += rank <= boundary;
    }
    return kept;
}

/* Leaves the ranks of all within `reach` of a place in `ranks`, and returns how many. */
static uint32_t gather(const Interest *interest, uint32_t view, uint32_t reach)
{
    const uint32_t first = view - run_length(interest, view, false, reach);
    const size_t count = view + run_length(interest, view, true, reach) + 1 - first;
    const float *restrict xs = interest->at[AXIS_X] + first;
    const float *restrict ys = interest->at[AXIS_Y] + first;
    const float *restrict zs = interest->at[AXIS_Z] + first;
    const uint32_t *restrict ids = interest->ids + first;
    uint32_t *restrict ranks = interest->ranks;
    const uint32_t own = view - first;
    for (size_t i = 0; i < count; i++) {
        const float dx = xs[i] - xs[own];
        const float dy = ys[i] - ys[own];
        const float dz = zs[i] - zs[own];
        ranks[i] = rank_of(dx * dx + dy * dy + dz * dz, ids[i]);
    }
    ranks[own] = UINT32_MAX;
    return keep_within(ranks, (uint32_t)count, reach);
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

/* Leaves the near players' ranks in `ranks`, and returns how many. */
static uint32_t find_near(const Interest *interest, uint32_t view, uint32_t *boundary)
{
    /* Look a little farther than last time, and only if that is not enough, at everyone. */
    const uint32_t everyone = rank_of(FARTHEST_SQUARED, ID_MASK);
    uint32_t reach = *boundary < everyone ? *boundary + DOUBLING / 2 : everyone;
    uint32_t count = gather(interest, view, reach);
    if (count < NEAREST_PLAYERS && reach < everyone) {
        reach = everyone;
        count = gather(interest, view, reach);
    }
    *boundary = count > MOST_NEAR ? find_boundary(interest->ranks, count, reach) : reach;
    return count > MOST_NEAR ? keep_within(interest->ranks, count, *boundary) : count;
}

void interest_choose(Interest *interest, PlayerId view, uint32_t *boundary, uint32_t turn,
                     CrowdIds *chosen)
{
    const uint32_t place = interest->places[view] - 1;
    uint32_t count = find_near(interest, place, boundary);
    for (uint32_t i = 0; i < count; i++) {
        chosen->ids[i] = interest->ranks[i] & ID_MASK;
    }
    const uint32_t in_range = rank_of(INTEREST_RADIUS * INTEREST_RADIUS, ID_MASK);
    const uint32_t period =
        (uint32_t)min_i32(1 + (int32_t)interest->span / FAR_PER_SNAPSHOT, LONGEST_TURN);
    for (uint32_t id = turn % period; *boundary < in_range && id < interest->span; id += period) {
        if (interest->places[id] != 0 && id != view) {
            const uint32_t rank = rank_between(interest, place, interest->places[id] - 1);
            chosen->ids[count] = (PlayerId)id;
            count += rank > *boundary && rank <= in_range;
        }
    }
    chosen->count = count;
}
