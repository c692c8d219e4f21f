/* How building stands in a game. */
#pragma once
#include "server/editing/file_name.h"
#include "shared/sim/world.h"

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
