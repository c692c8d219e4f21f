#include "server/records/job.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"

TimeText time_to_text(int64_t ticks)
{
    const long long seconds = ticks / TICKS_PER_SECOND;
    TimeText text;
    snprintf(text.text, sizeof text.text, "%d:%02d.%02d", (int)(seconds / 60), (int)(seconds % 60),
             (int)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    return text;
}

void job_free(Job *job)
{
    free(job->claims);
    buffer_free(&job->bytes);
    buffer_free(&job->answer.text);
}

void job_push(JobQueue *queue, const Job *job)
{
    Job *copy = memory_new(1, sizeof *copy);
    *copy = *job;
    copy->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = copy;
    queue->last = copy;
}

bool job_pop(JobQueue *queue, Job *job)
{
    Job *oldest = queue->first;
    if (!oldest) {
        return false;
    }
    *job = *oldest;
    queue->first = oldest->next;
    free(oldest);
    return true;
}

void board_view_free(BoardView *view)
{
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        buffer_free(&view->leagues[league].run);
    }
}
