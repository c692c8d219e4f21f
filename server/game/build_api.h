/* What a host may do to a game in which a world is built. */
#pragma once
#include "server/editing/library.h"
#include "server/game/person.h"
#include "server/game/server.h"

typedef enum {
    BUILD_OFF,
    BUILD_EDITING,
    BUILD_TRIAL, /* Everyone plays the draft together, and nothing is ranked. */
} BuildPhase;

/* The rest means nothing while the phase is BUILD_OFF. */
typedef struct BuildStatus {
    BuildPhase phase;
    char draft[LIBRARY_NAME_BYTES];
    char title[WORLD_NAME_BYTES];
    char saved_as[LIBRARY_NAME_BYTES]; /* Empty if it never was. */
    bool unsaved;
    uint64_t edits;   /* In the draft's whole life, with undos and redos. */
    uint64_t refused; /* Since the server started. */
    Error trouble;    /* Why the disk last refused an edit. Empty once it has taken one. */
} BuildStatus;

/* Takes up the draft of that name or, if there is none, begins it from the rotation's present
 * world. NULL names it after that world's file. It waits for the disk, and a failure leaves the
 * game as it was. With no save folder in the config, the draft is only in memory. */
bool server_build(Server *server, const char *draft, Error *error);
const BuildStatus *server_build_status(const Server *server);
bool server_may_build(const Server *server, const Person *person);
