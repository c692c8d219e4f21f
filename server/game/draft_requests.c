#include "server/game/draft_requests.h"

#include <stdio.h>

#include "shared/base/memory.h"

DraftRequest *draft_request_new(DraftJobKind kind)
{
    DraftRequest *request = memory_new(1, sizeof *request);
    request->job.kind = kind;
    return request;
}

DraftRequest *draft_request_of_edit(const Edit *edit, const char *author_name)
{
    DraftRequest *request = draft_request_new(DRAFT_EDIT);
    SignedEdit *copy = &request->job.attempt.signed_edit;
    buffer_append(&request->job.bytes, edit->text.data, edit->text.size);
    request->size = edit->text.size;
    copy->edit = *edit;
    copy->edit.text = buffer_bytes(&request->job.bytes);
    snprintf(copy->name, sizeof copy->name, "%s", author_name);
    return request;
}

void draft_request_free(DraftRequest *request)
{
    draft_job_clear(&request->job);
    free(request);
}

void draft_requests_post(DraftRequests *requests, DraftRequest *request)
{
    requests->count++;
    requests->size += request->size;
    draft_worker_post(requests->worker, &request->job);
}

DraftRequest *draft_requests_take(DraftRequests *requests)
{
    DraftRequest *request =
        requests->count > 0 ? (DraftRequest *)draft_worker_take(requests->worker) : NULL;
    if (request) {
        requests->count--;
        requests->size -= request->size;
    }
    return request;
}
