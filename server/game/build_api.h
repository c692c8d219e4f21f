/* What a host may do to a game in which a world is built. */
#pragma once
#include "server/editing/library.h"
#include "server/game/admin_hooks.h"
#include "server/game/build_status.h"
#include "server/game/server.h"

/* Takes up the draft of that name or, if there is none, begins it from the rotation's present
 * world. NULL names it after that world's file. It waits for the disk, and a failure leaves the
 * game as it was. With no save folder in the config, the draft is only in memory. */
bool server_build(Server *server, const char *draft, Error *error);
/* The same for any world. */
bool server_build_on(Server *server, const RotationEntry *entry, const char *draft, Error *error);
/* Ends a trial. */
void server_resume_building(Server *server);
const BuildStatus *server_build_status(const Server *server);
bool server_may_build(const Server *server, const Person *person);
void server_set_builders(Server *server, Builders builders);

typedef enum {
    /* These need a draft to be open. */
    BUILD_ACTION_EDIT,
    BUILD_ACTION_SAVE,
    BUILD_ACTION_DISCARD,
    BUILD_ACTION_TRY,
    BUILD_ACTION_LIST_AUTHORS,
    /* These change the world. */
    BUILD_ACTION_OPEN, /* One of the rotation. */
    BUILD_ACTION_OPEN_PLAYED,
    BUILD_ACTION_OPEN_SAVED,
    BUILD_ACTION_PLAY_SAVED,
} BuildActionKind;

/* Something that takes the disk or the document. All of it is borrowed. */
typedef struct BuildAction {
    BuildActionKind kind;
    Caller caller;
    EditKind edit;
    Bytes text;
    const PublicKey *key;    /* The edit's author, or NULL for the console. */
    const char *author_name; /* The same. */
    const char *name;        /* Of a saved world, or of an author to revert in place of a key. */
    uint32_t world;
    Mode mode;
    bool forced; /* To discard what is not saved. */
} BuildAction;

/* Never waits. If it is taken, its outcome goes to the hook `answered` once that is durable. */
bool server_post_build_action(Server *server, const BuildAction *action, Error *error);
bool server_awaits_draft(const Server *server);
/* Acts on what the draft's worker has done, as each pass does. */
void server_poll_draft(Server *server);
