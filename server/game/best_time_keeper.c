#include "server/game/best_time_keeper.h"

#include <stdlib.h>

void claim_batch_free(ClaimBatch *batch)
{
    free(batch->claims);
    buffer_free(&batch->evidence);
}

void board_view_free(BoardView *view)
{
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        buffer_free(&view->leagues[league].run);
    }
}
