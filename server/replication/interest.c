#include "server/replication/interest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    ID_MASK = MAX_PLAYERS - 1,
    DOUBLING = 1 << 23,     /* Added to a float's bits. */
    UNSORTED_PLAYERS = 128, /* So few are searched in less time than they are sorted. */
    KEY_UNIT = BLOCK / 16,  /* Of the keys that players are sorted by, which are 16 bits. */
    KEY_SHIFT = 16,         /* A key stands above its id. */
};

static const float FARTHEST_SQUARED = 1e12F; /* Beyond any world. */
static const float NOWHERE = 1e7F;           /* And beyond that: it fills up the last cluster. */
/* Added to each squared distance, so that doubling a small one gets somewhere. */
static const float LEAST_SQUARED = 0.01F;

/* Positive floats sort as their bits do. With an id in the lowest bits, no two ranks are equal,
 * even for a crowd on one spot. */
static uint32_t rank_of(float distance_squared, uint32_t id)
{
    const float padded = distance_squared + LEAST_SQUARED;
    uint32_t bits = 0;
    memcpy(&bits, &padded, sizeof bits);
    return (bits & ~(uint32_t)ID_MASK) | id;
}

void interest_init(Interest *interest, uint32_t seat_count)
{
    const uint32_t clusters = seat_count / CLUSTER_PLAYERS + 1;
    *interest = (Interest){
        .places = memory_new(seat_count, sizeof(uint16_t)),
        .clusters = memory_new(clusters, sizeof(Cluster)),
    };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        interest->middles[axis] = memory_new(clusters, sizeof(float));
        interest->reaches[axis] = memory_new(clusters, sizeof(float));
    }
    for (size_t i = 0; i < COUNT_OF(interest->scratch); i++) {
        interest->scratch[i] = memory_new(seat_count + CLUSTER_PLAYERS, sizeof(uint32_t));
    }
}

void interest_free(Interest *interest)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        free(interest->middles[axis]);
        free(interest->reaches[axis]);
    }
    for (size_t i = 0; i < COUNT_OF(interest->scratch); i++) {
        free(interest->scratch[i]);
    }
    free(interest->places);
    free(interest->clusters);
}

/* ---- Making the clusters ---- */

/* One pass of a radix sort: by the byte at `shift`, keeping the order of equals. */
static void sort_by_byte(const uint32_t *from, uint32_t *to, uint32_t count, uint32_t shift)
{
    uint32_t starts[UINT8_MAX + 2] = { 0 };
    for (uint32_t i = 0; i < count; i++) {
        starts[(from[i] >> shift & UINT8_MAX) + 1]++;
    }
    for (uint32_t digit = 0; digit < UINT8_MAX; digit++) {
        starts[digit + 1] += starts[digit];
    }
    for (uint32_t i = 0; i < count; i++) {
        to[starts[from[i] >> shift & UINT8_MAX]++] = from[i];
    }
}

static void sort_along(Interest *interest, const Round *round, Axis axis)
{
    uint32_t *order = interest->scratch[0];
    for (uint32_t i = 0; i < interest->present; i++) {
        const uint32_t id = order[i] & ID_MASK;
        const int32_t at = round->seats[id].player.position.at[axis];
        order[i] = (uint32_t)(at + MAX_COORDINATE) / KEY_UNIT << KEY_SHIFT | id;
    }
    sort_by_byte(order, interest->scratch[1], interest->present, KEY_SHIFT);
    sort_by_byte(interest->scratch[1], order, interest->present, KEY_SHIFT + 8);
}

/* Takes the ids in the first scratch, and returns them cluster by cluster, in their low bits. */
static const uint32_t *sort_into_clusters(Interest *interest, const Round *round)
{
    uint32_t *order = interest->scratch[0];
    if (interest->present <= UNSORTED_PLAYERS) {
        return order;
    }
    const uint32_t slab_players = CLUSTER_PLAYERS * (uint32_t)sqrtf((float)interest->cluster_count);
    uint16_t *slabs = interest->places;
    sort_along(interest, round, AXIS_X);
    for (uint32_t i = 0; i < interest->present; i++) {
        slabs[order[i] & ID_MASK] = (uint16_t)(i / slab_players);
    }
    sort_along(interest, round, AXIS_Z);
    for (uint32_t i = 0; i < interest->present; i++) {
        const uint32_t id = order[i] & ID_MASK;
        order[i] = (uint32_t)slabs[id] << KEY_SHIFT | id;
    }
    sort_by_byte(order, interest->scratch[1], interest->present, KEY_SHIFT);
    return interest->scratch[1];
}

static void fill_cluster(Interest *interest, const Round *round, const uint32_t *order,
                         uint32_t index)
{
    Cluster *cluster = &interest->clusters[index];
    const uint32_t first = index * CLUSTER_PLAYERS;
    const uint32_t count = (uint32_t)min_i32((int32_t)(interest->present - first), CLUSTER_PLAYERS);
    for (uint32_t i = 0; i < count; i++) {
        cluster->ids[i] = order[first + i] & ID_MASK;
        interest->places[cluster->ids[i]] = (uint16_t)(first + i);
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t low = INT32_MAX;
        int32_t high = INT32_MIN;
        for (uint32_t i = 0; i < count; i++) {
            const int32_t at = round->seats[cluster->ids[i]].player.position.at[axis];
            cluster->at[axis][i] = (float)at * (1.0F / BLOCK);
            low = min_i32(low, at);
            high = max_i32(high, at);
        }
        for (uint32_t i = count; i < CLUSTER_PLAYERS; i++) {
            cluster->at[axis][i] = NOWHERE;
        }
        /* A little large, so that rounding leaves nobody outside. */
        interest->middles[axis][index] = (float)(low + high) * (0.5F / BLOCK);
        interest->reaches[axis][index] = (float)(high - low + POSE_UNIT) * (0.5F / BLOCK);
    }
}

void interest_update(Interest *interest, const Round *round)
{
    interest->span = interest->present = 0;
    for (uint32_t id = 0; id < round->seat_count; id++) {
        if (round->seats[id].taken) {
            interest->scratch[0][interest->present++] = id;
            interest->span = id + 1;
        }
    }
    interest->cluster_count = (interest->present + CLUSTER_PLAYERS - 1) / CLUSTER_PLAYERS;
    const uint32_t *order = sort_into_clusters(interest, round);
    for (uint32_t index = 0; index < interest->cluster_count; index++) {
        fill_cluster(interest, round, order, index);
    }
}

/* ---- Searching them. The loops have no branches, which the processor could not predict. ---- */

/* `to` needs room for one more than is kept. */
static uint32_t keep_within(const uint32_t *ranks, uint32_t count, uint32_t boundary, uint32_t *to)
{
    size_t kept = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        const uint32_t rank = ranks[i];
        to[kept] = rank;
        kept += rank <= boundary;
    }
    return (uint32_t)kept;
}

static uint32_t count_within(const uint32_t *ranks, uint32_t count, uint32_t boundary)
{
    uint32_t within = 0;
    for (uint32_t i = 0; i < count; i++) {
        within += (int32_t)ranks[i] <= (int32_t)boundary; /* Signed is what vectorises. */
    }
    return within;
}

/* How far a point is outside a box along one axis, or 0. */
static float gap_to(float at, float middle, float reach)
{
    const float gap = fabsf(at - middle) - reach;
    return 0.5F * (gap + fabsf(gap));
}

/* For each cluster, a rank that none of its players is below. */
static void rank_clusters(const Interest *interest, const float from[AXIS_COUNT],
                          uint32_t *restrict ranks)
{
    float *const *middles = interest->middles;
    float *const *reaches = interest->reaches;
    for (size_t i = 0, count = interest->cluster_count; i < count; i++) {
        const float dx = gap_to(from[AXIS_X], middles[AXIS_X][i], reaches[AXIS_X][i]);
        const float dy = gap_to(from[AXIS_Y], middles[AXIS_Y][i], reaches[AXIS_Y][i]);
        const float dz = gap_to(from[AXIS_Z], middles[AXIS_Z][i], reaches[AXIS_Z][i]);
        ranks[i] = rank_of(dx * dx + dy * dy + dz * dz, 0);
    }
}

static void rank_players(const Cluster *restrict cluster, const float from[AXIS_COUNT],
                         uint32_t *restrict ranks)
{
    for (size_t i = 0; i < CLUSTER_PLAYERS; i++) {
        const float dx = cluster->at[AXIS_X][i] - from[AXIS_X];
        const float dy = cluster->at[AXIS_Y][i] - from[AXIS_Y];
        const float dz = cluster->at[AXIS_Z][i] - from[AXIS_Z];
        ranks[i] = rank_of(dx * dx + dy * dy + dz * dz, cluster->ids[i]);
    }
}

static uint32_t rank_beyond_all(void)
{
    return rank_of(FARTHEST_SQUARED, ID_MASK);
}

/* Finds a boundary with enough ranks within it and not too many, out of more than that. As ranks
 * differ, there is one. It is mostly near the last, so the search strides out from there. */
static uint32_t find_boundary(const uint32_t *ranks, uint32_t count, Quota quota, uint32_t guess)
{
    uint32_t low = 0;
    uint32_t high = rank_beyond_all();
    for (uint32_t stride = DOUBLING / 4;; stride += stride < high ? stride : 0) {
        const uint32_t within = count_within(ranks, count, guess);
        if (within >= quota.least && within <= quota.most) {
            return guess;
        }
        low = within < quota.least ? guess : low;
        high = within < quota.least ? high : guess;
        const uint32_t half = (high - low) / 2;
        const uint32_t step = stride < half ? stride : half;
        guess = within < quota.least ? low + step : high - step;
    }
}

/* One search. The ranks of all in the clusters that it has opened are in the first scratch. */
typedef struct NeighbourSearch {
    const Interest *interest;
    float from[AXIS_COUNT];
    uint32_t opened;                                       /* Players. */
    uint32_t cluster_ranks[MAX_PLAYERS / CLUSTER_PLAYERS]; /* INT32_MAX once opened. */
} NeighbourSearch;

static void open_cluster(NeighbourSearch *search, uint32_t index)
{
    const Interest *interest = search->interest;
    rank_players(&interest->clusters[index], search->from, interest->scratch[0] + search->opened);
    search->opened += CLUSTER_PLAYERS;
    search->cluster_ranks[index] = INT32_MAX;
}

/* Leaves the ranks within reach in the second scratch, and returns how many. */
static uint32_t gather(NeighbourSearch *search, uint32_t reach)
{
    const Interest *interest = search->interest;
    uint32_t *indices = interest->scratch[1];
    size_t count = 0;
    for (uint32_t index = 0, end = interest->cluster_count; index < end; index++) {
        indices[count] = index;
        count += search->cluster_ranks[index] <= reach;
    }
    for (size_t i = 0; i < count; i++) {
        open_cluster(search, indices[i]);
    }
    return keep_within(interest->scratch[0], search->opened, reach, interest->scratch[1]);
}

void interest_find(const Interest *interest, PlayerId centre, Quota quota, uint32_t *boundary,
                   Neighbours *found)
{
    const uint32_t home = interest->places[centre] / CLUSTER_PLAYERS;
    const uint32_t own = interest->places[centre] % CLUSTER_PLAYERS;
    NeighbourSearch search;
    search.interest = interest;
    search.opened = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        search.from[axis] = interest->clusters[home].at[axis][own];
    }
    rank_clusters(interest, search.from, search.cluster_ranks);
    open_cluster(&search, home);
    interest->scratch[0][own] = INT32_MAX;

    /* Look a little farther than last time, and much farther for as long as that is not enough. */
    const uint32_t everyone = rank_beyond_all();
    uint32_t reach = *boundary > 0 ? *boundary : rank_of(0, ID_MASK);
    reach = interest->present <= quota.most + 1 ? everyone : reach;
    uint32_t stride = DOUBLING / 2;
    uint32_t count = 0;
    do {
        reach = everyone - reach > stride ? reach + stride : everyone;
        count = gather(&search, reach);
        stride *= 2;
    } while (count < quota.least && reach < everyone);
    const uint32_t *ranks = interest->scratch[1];
    *boundary = count > quota.most ? find_boundary(ranks, count, quota, *boundary) : reach;
    found->count = keep_within(ranks, count, *boundary, found->ranks);
}

void interest_split(Neighbours *outer, Quota quota, uint32_t *boundary, Neighbours *inner)
{
    const uint32_t count = outer->count;
    const uint32_t edge = count > quota.most ? find_boundary(outer->ranks, count, quota, *boundary)
                                             : rank_beyond_all();
    size_t within = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t rank = outer->ranks[i];
        inner->ranks[within] = outer->ranks[i - within] = rank;
        within += rank <= edge;
    }
    inner->count = (uint32_t)within;
    outer->count = count - inner->count;
    *boundary = edge;
}
