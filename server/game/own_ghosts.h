/* Fetches each racer's own best run from the keeper of best times, and sends it for their ghost. */
#pragma once
#include "server/game/best_time_keeper.h"
#include "server/game/messenger.h"

/* Runs in hand at once. The rest wait, so a crowd fills neither memory nor the keeper's queue. */
enum { MAX_OWN_RUNS = 16 };

typedef enum { DELIVERY_FREE, DELIVERY_ASKED, DELIVERY_SENDING } DeliveryStep;

typedef struct RunDelivery {
    DeliveryStep step;
    RoundId round;
    OwnRun own;
    uint32_t sent; /* Bytes. */
    Nanos deadline;
} RunDelivery;

/* Set the first group of fields, which are borrowed, and leave the rest zero. */
typedef struct OwnGhosts {
    Messenger *messenger;
    const BestTimeRequests *keeper;

    RunDelivery deliveries[MAX_OWN_RUNS];
} OwnGhosts;

void own_ghosts_free(OwnGhosts *ghosts);
/* For a connected member in a race: asks for their run, if that is due and there is room. */
void own_ghosts_serve(OwnGhosts *ghosts, RoundId round, Member *member);
/* On each tick: takes the keeper's answers, and sends some pieces. */
void own_ghosts_tick(OwnGhosts *ghosts, RoundId round);
