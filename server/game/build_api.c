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

static DraftRequest *request_to_edit(const BuildOrder *order)
{
    Edit edit = { .kind = order->edit, .author = CONSOLE_KEY, .text = order->text };
    const PublicKey *key = order->key;
    if (key) {
        memcpy(edit.author.bytes, key->bytes, AUTHOR_KEY_BYTES);
    }
    return draft_request_of_edit(&edit, order->author_name ? order->author_name : "console");
}

static DraftRequest *request_of_order(const Server *server, const BuildOrder *order)
{
    static const DraftJobKind JOBS[] = {
        [ORDER_SAVE] = DRAFT_SAVE,        [ORDER_DISCARD] = DRAFT_DISCARD,
        [ORDER_TRY] = DRAFT_BAKE,         [ORDER_LIST_AUTHORS] = DRAFT_LIST_AUTHORS,
        [ORDER_BUILD_SAVED] = DRAFT_OPEN, [ORDER_PLAY_SAVED] = DRAFT_LOAD_SAVED,
    };
    switch (order->kind) {
    case ORDER_EDIT:
        return request_to_edit(order);
    case ORDER_BUILD:
        return request_to_open(&server->config.rotation->entries[order->world], NULL);
    case ORDER_BUILD_PLAYED:
        return request_to_open(match_entry(&server->match), NULL);
    default:
        return draft_request_new(JOBS[order->kind]);
    }
}

bool server_order(Server *server, const BuildOrder *order, Error *error)
{
    BuildRoom *room = &server->build;
    if (order->name && !file_name_fits(order->name, error)) {
        return false;
    }
    /* The consoles wait for each answer, so only the chat could pile them up. */
    if (order->caller.player.id != CONSOLE_PLAYER && !draft_requests_have_room(&room->requests)) {
        return FAIL(error, "the server is busy with other edits: try again");
    }
    DraftRequest *request = request_of_order(server, order);
    request->owner = FOR_CALLER;
    request->caller = order->caller;
    request->mode = order->mode;
    request->job.forced = order->forced;
    request->job.from_library = order->kind == ORDER_BUILD_SAVED;
    snprintf(request->job.name, sizeof request->job.name, "%s", order->name ? order->name : "");
    build_room_post(room, request);
    return true;
}
