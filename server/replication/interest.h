/* Who is nearest to whom. */
#pragma once
#include "shared/protocol/snapshot_crowd.h"
#include "shared/sim/round.h"

enum { CLUSTER_PLAYERS = 16, MAX_NEIGHBOURS = 100 };

/* Players who are close together, in arrays for the compiler to vectorise. */
typedef struct Cluster {
    float at[AXIS_COUNT][CLUSTER_PLAYERS]; /* Blocks. Only for choosing, so floats do no harm. */
    uint32_t ids[CLUSTER_PLAYERS];
} Cluster;

/* Where everyone is on one tick. The crowd is cut into slabs along X and each slab into clusters
 * along Z, by count and not by length, so that a search opens only a few however dense it is. */
typedef struct Interest {
    uint32_t present;
    uint32_t span;    /* One more than the highest seat taken. */
    uint16_t *places; /* [seat]: where in the clusters it is, if it is taken. */
    uint32_t cluster_count;
    Cluster *clusters;
    float *middles[AXIS_COUNT]; /* [cluster]: of the box around it. */
    float *reaches[AXIS_COUNT]; /* Half of its size. */
    uint32_t *scratch[2];       /* [seat], and a cluster more. */
} Interest;

/* How many of the nearest are wanted. With a few more allowed, one radius serves for a while. */
typedef struct Quota {
    uint32_t least;
    uint32_t most; /* Under MAX_NEIGHBOURS. */
} Quota;

/* Players, each as a number that sorts by distance. In no order. */
typedef struct Neighbours {
    uint32_t count;
    uint32_t ranks[MAX_NEIGHBOURS];
} Neighbours;

static inline PlayerId neighbour_id(uint32_t rank)
{
    return (PlayerId)(rank % MAX_PLAYERS);
}

void interest_init(Interest *interest, uint32_t seat_count);
void interest_free(Interest *interest);
void interest_update(Interest *interest, const Round *round);

/* Finds those nearest to a seat that is taken, at any distance. `boundary` is where the last such
 * search ended, for the caller to keep, and 0 at first. */
void interest_find(const Interest *interest, PlayerId centre, Quota quota, uint32_t *boundary,
                   Neighbours *found);
/* The same, among some who have been found. The rest are left in `outer`. */
void interest_split(Neighbours *outer, Quota quota, uint32_t *boundary, Neighbours *inner);
