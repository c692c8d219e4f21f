#include "server/monitor/shared_metrics.h"

void shared_metrics_post(SharedMetrics *shared_metrics, const Metrics *metrics, Nanos now)
{
    pthread_mutex_lock(&shared_metrics->lock);
    shared_metrics->metrics = *metrics;
    shared_metrics->posted = now;
    pthread_mutex_unlock(&shared_metrics->lock);
}

bool shared_metrics_read(SharedMetrics *shared_metrics, Metrics *metrics, Nanos now)
{
    pthread_mutex_lock(&shared_metrics->lock);
    *metrics = shared_metrics->metrics;
    const bool alive =
        shared_metrics->posted != 0 && now - shared_metrics->posted < STUCK_SECONDS * SECOND;
    pthread_mutex_unlock(&shared_metrics->lock);
    return alive;
}
