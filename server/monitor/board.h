/* Where the tick's thread posts its figures for other threads, which never touch the server. A
 * posting that has grown old shows that the loop is stuck. */
#pragma once
#include <pthread.h>

#include "server/monitor/metrics.h"

enum { STUCK_SECONDS = 3 }; /* An empty server posts once a second. */

typedef struct Board {
    pthread_mutex_t lock;
    Metrics metrics;
    Nanos posted;
} Board;

#define BOARD_INITIALIZER                 \
    {                                     \
        .lock = PTHREAD_MUTEX_INITIALIZER \
    }

void board_post(Board *board, const Metrics *metrics, Nanos now);
/* Returns whether the loop is alive. */
bool board_read(Board *board, Metrics *metrics, Nanos now);
