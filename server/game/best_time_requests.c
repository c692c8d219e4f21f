#include "server/game/best_time_requests.h"

#include <stdio.h>
#include <stdlib.h>

TimeText time_to_text(int64_t ticks)
{
    const long long seconds = ticks / TICKS_PER_SECOND;
    TimeText text;
    snprintf(text.text, sizeof text.text, "%d:%02d.%02d", (int)(seconds / 60), (int)(seconds % 60),
             (int)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    return text;
}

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
