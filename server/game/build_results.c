#include "server/game/build_results.h"

#include "shared/formats/world_file.h"

static void note_state(BuildRoom *room, const DraftState *state)
{
    BuildStatus *status = &room->status;
    room->status_serial +=
        status->unsaved != state->unsaved || strcmp(status->saved_as, state->saved_as) != 0;
    room->draft = state->id;
    room->incoming.sequence = state->sequence;
    status->unsaved = state->unsaved;
    status->edits = (uint64_t)state->sequence;
    memcpy(status->draft, state->name, sizeof status->draft);
    memcpy(status->title, state->title, sizeof status->title);
    memcpy(status->saved_as, state->saved_as, sizeof status->saved_as);
}

static void note_disk(BuildRoom *room, const EditAttempt *attempt)
{
    Error *trouble = &room->status.trouble;
    if (attempt->disk_failed && trouble->text[0] == '\0') {
        log_write(&room->config->log, LOG_ERROR, "%s", attempt->error.text);
        *trouble = attempt->error;
    } else if (attempt->confirmed && trouble->text[0] != '\0') {
        log_write(&room->config->log, LOG_INFO, "the disk takes edits again");
        trouble->text[0] = '\0';
    }
}

static void relay_edit(BuildRoom *room, const DraftRequest *request, Answer *answer)
{
    static const char *const DONE[EDIT_KIND_COUNT] = { "edited", "undone", "redone", "reverted" };
    const EditAttempt *attempt = &request->job.attempt;
    const Edit *edit = &attempt->signed_edit.edit;
    const EditPiece whole = {
        .round = room->relay.round,
        .edit = *edit,
        .sequence = attempt->sequence,
        .player = request->caller.player.id,
        .check = attempt->check,
    };
    if (room->status.phase == BUILD_EDITING) {
        edit_relay_add(&room->relay, &whole, attempt->outcome.work);
    }
    if (edit->kind == EDIT_REVERT) {
        answer_line(answer, "took back the edits of %s", key_to_text(edit->author.bytes).text);
    } else if (edit->kind == EDIT_APPLY && attempt->outcome.last_item != NO_ITEM) {
        answer_line(answer, "edited: it is %s", item_id_text(attempt->outcome.last_item).text);
    } else {
        answer_line(answer, "%s", DONE[edit->kind]);
    }
    if (attempt->outcome.note) {
        answer_line(answer, "%s", attempt->outcome.note);
    }
}

static void begin_building(BuildRoom *room, Answer *answer)
{
    const BuildStatus *status = &room->status;
    build_room_enter(room);
    log_write(&room->config->log, LOG_INFO, "building %s, in the draft %s", status->title,
              status->draft);
    tell(room->match->messenger, NULL, "Now building %s.", status->title);
    answer_line(answer, "building %s, with %llu edits so far", status->title,
                (unsigned long long)status->edits);
}

static void begin_playing(BuildRoom *room, DraftRequest *request, Answer *answer)
{
    DraftJob *job = &request->job;
    const bool trial = job->kind == DRAFT_BAKE;
    RotationEntry entry = { .world = job->world, .packed = job->source->packed };
    entry.source = job->source->file;
    world_name_of_path(entry.source.text, entry.key);
    job->world = NULL;
    job->source->packed.bytes = (Buffer){ 0 };
    if (trial) {
        room->status.phase = BUILD_TRIAL;
    } else {
        build_room_leave(room);
    }
    room->config->mode = request->mode;
    vote_cancel(room->voting);
    match_start_apart(room->match, &entry, trial ? ROUND_ON_DRAFT : ROUND_ON_SAVED);
    tell(room->match->messenger, NULL, "Now playing %s in %s. Nothing is ranked.",
         entry.world->name, MODE_NAMES[request->mode]);
    answer_line(answer, "playing %s on %s%s", MODE_NAMES[request->mode], entry.world->name,
                trial ? ": 'mode build' goes back to building" : "");
}

static void list_authors(Bytes list, Answer *answer)
{
    answer_line(answer, "%-64s %8s %s", "key", "edits", "name");
    for (size_t end = list.size; end > 0; end -= sizeof(Author)) {
        Author author;
        memcpy(&author, list.data + end - sizeof author, sizeof author);
        answer_line(answer, "%s %8lld %s", key_to_text(author.key.bytes).text,
                    (long long)author.edits, author.name);
    }
}

static void act(BuildRoom *room, DraftRequest *request, Answer *answer)
{
    DraftJob *job = &request->job;
    switch (job->kind) {
    case DRAFT_EDIT:
        relay_edit(room, request, answer);
        break;
    case DRAFT_PACK:
        if (room->status.phase == BUILD_EDITING) {
            edit_relay_add_pack(&room->relay, &job->bytes, job->state.sequence);
        }
        break;
    case DRAFT_OPEN:
    case DRAFT_DISCARD:
        begin_building(room, answer);
        break;
    case DRAFT_BAKE:
    case DRAFT_LOAD_SAVED:
        begin_playing(room, request, answer);
        break;
    case DRAFT_SAVE:
        log_write(&room->config->log, LOG_INFO, "saved %s", job->source->file.text);
        answer_line(answer, "saved %s", job->source->file.text);
        break;
    case DRAFT_LIST_AUTHORS:
        list_authors(buffer_bytes(&job->bytes), answer);
        break;
    case DRAFT_CLOSE:
        break;
    }
}

static bool is_overruled(const BuildRoom *room, const DraftRequest *request)
{
    const DraftJobKind kind = request->job.kind;
    return request->epoch != room->epoch && (kind == DRAFT_OPEN || kind == DRAFT_DISCARD ||
                                             kind == DRAFT_BAKE || kind == DRAFT_LOAD_SAVED);
}

void build_results_settle(BuildRoom *room, DraftRequest *request)
{
    const DraftJob *job = &request->job;
    Answer answer = { 0 };
    if (job->state.id != 0) {
        note_state(room, &job->state);
    }
    room->packing &= job->kind != DRAFT_PACK;
    note_disk(room, &job->attempt);
    if (!job->done) {
        answer_failure(&answer, "%s", job->attempt.error.text);
    } else if (is_overruled(room, request)) {
        answer_failure(&answer, "another world was chosen meanwhile");
    } else {
        act(room, request, &answer);
    }
    if (request->owner == FOR_MEMBER) {
        incoming_edits_settle(&room->incoming, request);
    } else if (request->owner == FOR_CALLER && room->hooks->answered) {
        room->hooks->answered(room->hooks->context, &request->caller, &answer);
    }
    buffer_free(&answer.text);
}

void build_results_take(BuildRoom *room)
{
    for (DraftRequest *request; (request = draft_requests_take(&room->requests));
         draft_request_free(request)) {
        build_results_settle(room, request);
    }
}
