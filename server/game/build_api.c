#include "server/game/build_api.h"

#include "server/game/build_results.h"
#include "server/game/server_parts.h"
#include "shared/base/memory.h"

/* No player has this key. */
static const AuthorKey CONSOLE_KEY = { "the console" };

static DraftRequest *request_to_open(const RotationEntry *entry, const char *draft)
{
    DraftRequest *request = draft_request_new(DRAFT_OPEN);
    DraftSource *source = request->job.source = memory_new(1, sizeof *source);
    source->file = entry->source;
    if (source->file.text[0] == '\0') {
        source->packed.label = entry->packed.label;
        buffer_append(&source->packed.bytes, entry->packed.bytes.data, entry->packed.bytes.size);
    }
    snprintf(request->job.name, sizeof request->job.name, "%s", draft ? draft : "");
    return request;
}

static void finish_requests(BuildRoom *room)
{
    while (room->requests.count > 0) {
        draft_worker_finish(room->requests.worker);
        build_results_take(room);
    }
}

bool server_build_on(Server *server, const RotationEntry *entry, const char *draft, Error *error)
{
    BuildRoom *room = &server->build;
    if (draft && !file_name_check(draft, error)) {
        return false;
    }
    DraftRequest *request = request_to_open(entry, draft);
    finish_requests(room);
    build_room_post(room, request);
    draft_worker_finish(room->requests.worker);
    draft_requests_take(&room->requests);
    build_results_settle(room, request);
    const bool done = request->job.done;
    *error = request->job.attempt.error;
    draft_request_free(request);
    return done;
}

bool server_build(Server *server, const char *draft, Error *error)
{
    return server_build_on(server, &server->config.rotation->entries[server->match.journey.at],
                           draft, error);
}

const BuildStatus *server_build_status(const Server *server)
{
    return &server->build.status;
}

bool server_may_build(const Server *server, const Person *person)
{
    return build_room_right(&server->build, person->key.bytes) >= RIGHT_TO_BUILD;
}

void server_set_builders(Server *server, Builders builders)
{
    server->config.builders = builders;
}

bool server_awaits_draft(const Server *server)
{
    return server->build.requests.count > 0;
}

void server_poll_draft(Server *server)
{
    build_results_take(&server->build);
}

void server_resume_building(Server *server)
{
    build_room_enter(&server->build);
}

static DraftRequest *request_to_edit(const BuildAction *action)
{
    Edit edit = { .kind = action->edit, .author = CONSOLE_KEY, .text = action->text };
    const PublicKey *key = action->key;
    if (key) {
        memcpy(edit.author.bytes, key->bytes, AUTHOR_KEY_BYTES);
    }
    return draft_request_of_edit(&edit, action->author_name ? action->author_name : "console");
}

static DraftRequest *request_of_action(const Server *server, const BuildAction *action)
{
    static const DraftJobKind JOBS[] = {
        [BUILD_ACTION_SAVE] = DRAFT_SAVE,       [BUILD_ACTION_DISCARD] = DRAFT_DISCARD,
        [BUILD_ACTION_TRY] = DRAFT_BAKE,        [BUILD_ACTION_LIST_AUTHORS] = DRAFT_LIST_AUTHORS,
        [BUILD_ACTION_OPEN_SAVED] = DRAFT_OPEN, [BUILD_ACTION_PLAY_SAVED] = DRAFT_LOAD_SAVED,
    };
    switch (action->kind) {
    case BUILD_ACTION_EDIT:
        return request_to_edit(action);
    case BUILD_ACTION_OPEN:
        return request_to_open(&server->config.rotation->entries[action->world], NULL);
    case BUILD_ACTION_OPEN_PLAYED:
        return request_to_open(match_entry(&server->match), NULL);
    default:
        return draft_request_new(JOBS[action->kind]);
    }
}

bool server_post_build_action(Server *server, const BuildAction *action, Error *error)
{
    BuildRoom *room = &server->build;
    if (action->name && !file_name_fits(action->name, error)) {
        return false;
    }
    const bool from_chat = action->caller.player.id != CONSOLE_PLAYER;
    if (from_chat &&
        !incoming_edits_check_words(&room->incoming, &server->members.all[action->caller.player.id],
                                    action->text, error)) {
        return false;
    }
    /* The consoles wait for each answer, so only the chat could pile them up. */
    if (from_chat && !draft_requests_have_room(&room->requests)) {
        return FAIL(error, "the server is busy with other edits: try again");
    }
    DraftRequest *request = request_of_action(server, action);
    request->owner = FOR_CALLER;
    request->caller = action->caller;
    request->mode = action->mode;
    request->job.forced = action->forced;
    request->job.from_library = action->kind == BUILD_ACTION_OPEN_SAVED;
    snprintf(request->job.name, sizeof request->job.name, "%s", action->name ? action->name : "");
    build_room_post(room, request);
    return true;
}
