/* Where the tick's thread posts its figures for other threads, which never touch the server. A
 * posting that has grown old shows that the loop is stuck. */
#pragma once
#include <pthread.h>

#include "server/monitor/metrics.h"

enum { STUCK_SECONDS = 3 }; /* An empty server posts once a second. */

typedef struct SharedMetrics {
    pthread_mutex_t lock;
    Metrics metrics;
    Nanos posted;
} SharedMetrics;

#define SHARED_METRICS_INITIALIZER        \
    {                                     \
        .lock = PTHREAD_MUTEX_INITIALIZER \
    }

void shared_metrics_post(SharedMetrics *shared_metrics, const Metrics *metrics, Nanos now);
/* Returns whether the loop is alive. */
bool shared_metrics_read(SharedMetrics *shared_metrics, Metrics *metrics, Nanos now);
