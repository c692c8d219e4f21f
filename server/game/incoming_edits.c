#include "server/game/incoming_edits.h"

#include "server/game/edit_relay.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"

enum {
    /* A builder has a second to spend each second, on any mixture of these. */
    EDITS_A_SECOND = 200,
    BYTES_A_SECOND = 256 << 10,
    WORK_A_SECOND = 1 << 25,
    SAVES_A_SECOND = 1,
    /* All together may use most of what the relay can send. */
    UNITS_A_SECOND = RELAY_UNITS_PER_TICK * TICKS_PER_SECOND * 3 / 4,
    MAX_POSTED = 8, /* Of one member, as their work is known only afterwards. */
};

static const Rate SPENDING_RATE = { 3, SECOND };
static const char NO_RIGHT[] = "you may not build here: the host says who may";

void incoming_edits_open(IncomingEdits *incoming)
{
    incoming->queues = memory_new(incoming->messenger->members->capacity, sizeof(BuilderQueue));
}

static void clear_queue(BuilderQueue *queue)
{
    edit_joiner_free(&queue->joiner);
    for (uint32_t i = 0; i < queue->count; i++) {
        draft_request_free(queue->waiting[i]);
    }
    *queue = (BuilderQueue){ .visit = queue->visit + 1 };
}

void incoming_edits_close(IncomingEdits *incoming)
{
    for (uint32_t id = 0; id < incoming->messenger->members->capacity; id++) {
        clear_queue(&incoming->queues[id]);
    }
    free(incoming->queues);
}

static BuilderQueue *queue_of(IncomingEdits *incoming, Member *member)
{
    if (!member->link.visit.has_edit_queue) {
        member->link.visit.has_edit_queue = true;
        clear_queue(&incoming->queues[member->id]);
    }
    return &incoming->queues[member->id];
}

static void refuse_edit(IncomingEdits *incoming, const Member *member, EditRefusal refusal,
                        const char *reason)
{
    refusal.sequence = incoming->sequence;
    text_clean_string(refusal.reason, sizeof refusal.reason, reason);
    send_to(incoming->messenger, member,
            &(Message){ .type = MESSAGE_REFUSED_EDIT, .refusal = refusal });
    incoming->refused++;
}

static void answer_save(IncomingEdits *incoming, const Member *member, bool saved, const char *text)
{
    Message message = { .type = MESSAGE_SAVED, .saved.saved = saved };
    text_clean_string(message.saved.text, sizeof message.saved.text, text);
    send_to(incoming->messenger, member, &message);
}

/* Only staff and the host are told where on the disk things are. */
static void tell_outcome(IncomingEdits *incoming, const Member *member, const DraftJob *job)
{
    const char *cause = job->attempt.error.text;
    if (job->kind == DRAFT_SAVE) {
        answer_save(incoming, member, job->done, job->done ? job->source->file.text : cause);
    } else if (!job->done) {
        Error brief;
        if (job->attempt.disk_failed && member->link.visit.right < RIGHT_TO_SAVE) {
            error_set(&brief, "the host's disk could not keep the edit%s", strrchr(cause, ':'));
            cause = brief.text;
        }
        refuse_edit(
            incoming, member,
            (EditRefusal){ incoming->round, .serial = job->attempt.signed_edit.edit.serial },
            cause);
    }
}

static bool may_post(const IncomingEdits *incoming, const Member *member, const BuilderQueue *queue)
{
    const Nanos now = incoming->messenger->clock->now;
    return queue->count > 0 && queue->posted < MAX_POSTED &&
           draft_requests_have_room(incoming->requests) &&
           allowance_left(&member->building, SPENDING_RATE, now) &&
           allowance_left(&incoming->relaying, SPENDING_RATE, now);
}

static void charge(const IncomingEdits *incoming, Allowance *allowance, int64_t amount,
                   int64_t a_second)
{
    allowance_charge(allowance, amount * SECOND / a_second, incoming->messenger->clock->now);
}

static void post_waiting(IncomingEdits *incoming, Member *member, BuilderQueue *queue)
{
    while (may_post(incoming, member, queue)) {
        DraftRequest *request = queue->waiting[0];
        memmove((void *)queue->waiting, (void *)(queue->waiting + 1),
                --queue->count * sizeof(DraftRequest *));
        queue->size -= request->size;
        if (member->link.visit.right == RIGHT_TO_WATCH) { /* Since it was sent. */
            error_set(&request->job.attempt.error, "%s", NO_RIGHT);
            tell_outcome(incoming, member, &request->job);
            draft_request_free(request);
            continue;
        }
        const bool saves = request->job.kind == DRAFT_SAVE;
        charge(incoming, &member->building, 1, saves ? SAVES_A_SECOND : EDITS_A_SECOND);
        charge(incoming, &member->building, (int64_t)request->size, BYTES_A_SECOND);
        queue->posted++;
        draft_requests_post(incoming->requests, request);
    }
}

static bool has_room(const BuilderQueue *queue)
{
    return queue->count < MAX_WAITING_REQUESTS && queue->size <= MAX_EDIT_BYTES_IN_FLIGHT;
}

static void add(const Member *member, BuilderQueue *queue, DraftRequest *request, uint32_t draft)
{
    request->job.draft_id = draft;
    request->owner = FOR_MEMBER;
    request->caller.player = (Addressee){ member->id, member->key };
    request->visit = queue->visit;
    queue->waiting[queue->count++] = request;
    queue->size += request->size;
}

bool incoming_edits_check_words(const IncomingEdits *incoming, const Member *member, Bytes text,
                                Error *error)
{
    return !member_is_muted(incoming->hooks, member) || !edit_has_words(text) ||
           FAIL(error, "you are muted, so you cannot place or change a sign, or the world's texts");
}

void incoming_edits_take_piece(IncomingEdits *incoming, Member *member, EditPiece piece,
                               uint32_t draft)
{
    BuilderQueue *queue = queue_of(incoming, member);
    const EditRefusal refusal = { piece.round, .serial = piece.edit.serial };
    if (member->link.visit.right == RIGHT_TO_WATCH) { /* Nothing of theirs is held. */
        edit_joiner_free(&queue->joiner);
        queue->spoiled = piece.more;
        if (!piece.more) {
            refuse_edit(incoming, member, refusal, NO_RIGHT);
        }
        return;
    }
    member->active = incoming->messenger->clock->now;
    const EditJoining joining = edit_joiner_add(&queue->joiner, &piece);
    if (joining == EDIT_PARTIAL) {
        return;
    }
    Error error;
    if (queue->spoiled) {
        refuse_edit(incoming, member, refusal, NO_RIGHT);
    } else if (joining == EDIT_TOO_LONG) {
        refuse_edit(incoming, member, refusal, "the edit is too long");
    } else if (!has_room(queue)) {
        refuse_edit(incoming, member, refusal, "too many edits at once: wait a moment");
    } else if (!incoming_edits_check_words(incoming, member, piece.edit.text, &error)) {
        refuse_edit(incoming, member, refusal, error.text);
    } else {
        memcpy(piece.edit.author.bytes, member->key.bytes, AUTHOR_KEY_BYTES);
        add(member, queue, draft_request_of_edit(&piece.edit, member->name), draft);
        post_waiting(incoming, member, queue);
    }
    queue->spoiled = false;
    edit_joiner_free(&queue->joiner);
}

void incoming_edits_take_save(IncomingEdits *incoming, Member *member, const char *name,
                              uint32_t draft)
{
    BuilderQueue *queue = queue_of(incoming, member);
    if (member->link.visit.right < RIGHT_TO_SAVE) {
        answer_save(incoming, member, false, "only the host or an admin can save here");
    } else if (queue->count == MAX_WAITING_REQUESTS) {
        answer_save(incoming, member, false, "too much at once: wait a moment");
    } else {
        DraftRequest *request = draft_request_new(DRAFT_SAVE);
        snprintf(request->job.name, sizeof request->job.name, "%s", name);
        add(member, queue, request, draft);
        post_waiting(incoming, member, queue);
    }
}

void incoming_edits_tick(IncomingEdits *incoming)
{
    const Members *members = incoming->messenger->members;
    for (uint32_t i = 0, first = incoming->turn; i < members->capacity; i++) {
        Member *member = &members->all[(first + i) % members->capacity];
        BuilderQueue *queue = &incoming->queues[member->id];
        if (queue->count == 0 && !queue->joiner.open) {
            continue;
        }
        if (member->presence != MEMBER_CONNECTED || member->dismissal.pending ||
            !member->link.visit.has_edit_queue) {
            clear_queue(queue);
        } else if (may_post(incoming, member, queue)) {
            post_waiting(incoming, member, queue);
            incoming->turn = member->id + 1U;
        }
    }
}

void incoming_edits_settle(IncomingEdits *incoming, const DraftRequest *request)
{
    const Members *members = incoming->messenger->members;
    Member *member = &members->all[request->caller.player.id];
    BuilderQueue *queue = &incoming->queues[request->caller.player.id];
    if (request->job.done) {
        charge(incoming, &incoming->relaying,
               (int64_t)edit_relay_units(request->size) * members->connected, UNITS_A_SECOND);
    }
    if (member_has_key(member, request->caller.player.key.bytes)) {
        charge(incoming, &member->building, (int64_t)request->job.attempt.outcome.work,
               WORK_A_SECOND);
    }
    if (member->presence == MEMBER_CONNECTED && member->link.visit.has_edit_queue &&
        queue->visit == request->visit) {
        queue->posted--;
        tell_outcome(incoming, member, &request->job);
    }
}
