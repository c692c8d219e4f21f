#include "server/game/build_api.h"

#include "server/game/build_results.h"
#include "server/game/server_parts.h"
#include "shared/base/memory.h"

/* No player has this key. */
static const AuthorKey CONSOLE_KEY = { "the console" };

static Errand *errand_to_open(const RotationEntry *entry, const char *draft)
{
    Errand *errand = errand_new(DRAFT_OPEN);
    DraftSource *source = errand->job.source = memory_new(1, sizeof *source);
    source->file = entry->source;
    if (source->file.text[0] == '\0') {
        source->packed.label = entry->packed.label;
        buffer_append(&source->packed.bytes, entry->packed.bytes.data, entry->packed.bytes.size);
    }
    snprintf(errand->job.name, sizeof errand->job.name, "%s", draft ? draft : "");
    return errand;
}

static void finish_errands(BuildRoom *room)
{
    while (room->errands.count > 0) {
        draft_worker_finish(room->errands.worker);
        build_results_take(room);
    }
}

bool server_build_on(Server *server, const RotationEntry *entry, const char *draft, Error *error)
{
    BuildRoom *room = &server->build;
    if (draft && !file_name_check(draft, error)) {
        return false;
    }
    Errand *errand = errand_to_open(entry, draft);
    finish_errands(room);
    build_room_post(room, errand);
    draft_worker_finish(room->errands.worker);
    errands_take(&room->errands);
    build_results_settle(room, errand);
    const bool done = errand->job.done;
    *error = errand->job.attempt.error;
    errand_free(errand);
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
    return server->build.errands.count > 0;
}

void server_poll_draft(Server *server)
{
    build_results_take(&server->build);
}

void server_resume_building(Server *server)
{
    build_room_enter(&server->build);
}

static Errand *errand_to_edit(const BuildOrder *order)
{
    Edit edit = { .kind = order->edit, .author = CONSOLE_KEY, .text = order->text };
    const PublicKey *key = order->key;
    if (key) {
        memcpy(edit.author.bytes, key->bytes, AUTHOR_KEY_BYTES);
    }
    return errand_of_edit(&edit, order->author_name ? order->author_name : "console");
}

static Errand *errand_of_order(const Server *server, const BuildOrder *order)
{
    static const DraftJobKind JOBS[] = {
        [ORDER_SAVE] = DRAFT_SAVE,        [ORDER_DISCARD] = DRAFT_DISCARD,
        [ORDER_TRY] = DRAFT_BAKE,         [ORDER_LIST_AUTHORS] = DRAFT_LIST_AUTHORS,
        [ORDER_BUILD_SAVED] = DRAFT_OPEN, [ORDER_PLAY_SAVED] = DRAFT_LOAD_SAVED,
    };
    switch (order->kind) {
    case ORDER_EDIT:
        return errand_to_edit(order);
    case ORDER_BUILD:
        return errand_to_open(&server->config.rotation->entries[order->world], NULL);
    case ORDER_BUILD_PLAYED:
        return errand_to_open(match_entry(&server->match), NULL);
    default:
        return errand_new(JOBS[order->kind]);
    }
}

bool server_order(Server *server, const BuildOrder *order, Error *error)
{
    BuildRoom *room = &server->build;
    if (order->name && !file_name_fits(order->name, error)) {
        return false;
    }
    /* The consoles wait for each answer, so only the chat could pile them up. */
    if (order->caller.player.id != CONSOLE_PLAYER && !errands_have_room(&room->errands)) {
        return FAIL(error, "the server is busy with other edits: try again");
    }
    Errand *errand = errand_of_order(server, order);
    errand->owner = FOR_CALLER;
    errand->caller = order->caller;
    errand->mode = order->mode;
    errand->job.forced = order->forced;
    errand->job.from_library = order->kind == ORDER_BUILD_SAVED;
    snprintf(errand->job.name, sizeof errand->job.name, "%s", order->name ? order->name : "");
    build_room_post(room, errand);
    return true;
}
