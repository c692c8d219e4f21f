#include "server/monitor/board.h"

void board_post(Board *board, const Metrics *metrics, Nanos now)
{
    pthread_mutex_lock(&board->lock);
    board->metrics = *metrics;
    board->posted = now;
    pthread_mutex_unlock(&board->lock);
}

bool board_read(Board *board, Metrics *metrics, Nanos now)
{
    pthread_mutex_lock(&board->lock);
    *metrics = board->metrics;
    const bool alive = board->posted != 0 && now - board->posted < STUCK_SECONDS * SECOND;
    pthread_mutex_unlock(&board->lock);
    return alive;
}
