/* Does the archive's jobs, one at a time: proves runs, and reads and writes the database. */
#pragma once
#include "server/records/tables.h"
#include "server/store/connection.h"
#include "shared/base/file.h"
#include "shared/base/log.h"

typedef struct ArchiveConfig {
    Path database;
    Doubts *doubts; /* Borrowed from the store of the same file, or NULL. */
    Path exports;   /* The folder for replays that admins ask for. */
    int64_t budget; /* Bytes, for all of the replays in the database. */
    Log log;
} ArchiveConfig;

typedef struct Clerk {
    ArchiveConfig config;
    Connection connection;
    Error trouble; /* Why a best time could not be saved, until one is. */

    /* Its own copy of what is being played, which the game may be done with by now. */
    RoundTerms round;
    PackedWorld packed;
    World *world;
    BoardName board;
} Clerk;

/* It must not move afterwards. */
void clerk_init(Clerk *clerk, const ArchiveConfig *config);
/* May block. Returns whether it has filled `view`, which starts empty and is the caller's. */
bool clerk_do(Clerk *clerk, Job *job, BoardView *view);
void clerk_free(Clerk *clerk);
