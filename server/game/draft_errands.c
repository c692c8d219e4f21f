#include "server/game/draft_errands.h"

#include <stdio.h>

#include "shared/base/memory.h"

Errand *errand_new(DraftJobKind kind)
{
    Errand *errand = memory_new(1, sizeof *errand);
    errand->job.kind = kind;
    return errand;
}

Errand *errand_of_edit(const Edit *edit, const char *author_name)
{
    Errand *errand = errand_new(DRAFT_EDIT);
    SignedEdit *copy = &errand->job.attempt.signed_edit;
    buffer_append(&errand->job.bytes, edit->text.data, edit->text.size);
    errand->size = edit->text.size;
    copy->edit = *edit;
    copy->edit.text = buffer_bytes(&errand->job.bytes);
    snprintf(copy->name, sizeof copy->name, "%s", author_name);
    return errand;
}

void errand_free(Errand *errand)
{
    draft_job_clear(&errand->job);
    free(errand);
}

void errands_post(Errands *errands, Errand *errand)
{
    errands->count++;
    errands->size += errand->size;
    draft_worker_post(errands->worker, &errand->job);
}

Errand *errands_take(Errands *errands)
{
    Errand *errand = errands->count > 0 ? (Errand *)draft_worker_take(errands->worker) : NULL;
    if (errand) {
        errands->count--;
        errands->size -= errand->size;
    }
    return errand;
}
