#include "server/records/job.h"

#include <stdlib.h>

#include "shared/base/memory.h"

void job_free(Job *job)
{
    free(job->claims);
    buffer_free(&job->bytes);
    buffer_free(&job->own_run.run);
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
