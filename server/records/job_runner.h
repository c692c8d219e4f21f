/* Does the archive's jobs, one at a time, and between them the chores that they leave: times that
 * could not be saved yet, and removals that are too large for one step. */
#pragma once
#include "server/records/run_proof.h"
#include "server/records/unsaved_times.h"
#include "server/store/connection.h"
#include "shared/base/nanos.h"
#include "shared/platform/file.h"

typedef struct ArchiveConfig {
    Path database;
    Doubts *doubts; /* Borrowed from the store of the same file, or NULL. */
    Path exports;   /* The folder for replays that admins ask for. */
    int64_t budget; /* Bytes, for all of the replays in the database. */
    Log log;
} ArchiveConfig;

typedef struct JobRunner {
    ArchiveConfig config;
    Database connection;
    Course course;
    bool hurried; /* The server is ending, so nobody waits for an answer. */

    /* The chores, most pressing first. */
    JobQueue purges;
    Backlog backlog;
    bool trimming;
    int32_t trim_step; /* Less than REMOVAL_STEP while a disk has no room to journal that many. */
    bool view_is_stale;
    Nanos chore_due;

    /* For the caller to take. */
    JobQueue done;
    BoardView view;
    bool has_view;
    Error trouble;      /* Why a best time could not be saved, until it is. */
    const char *excuse; /* The same, for players. */
} JobRunner;

/* It must not move afterwards. */
void job_runner_init(JobRunner *runner, const ArchiveConfig *config);
/* Takes over what the job owns. Like the two below, it may block. */
void job_runner_do(JobRunner *runner, Job *job);
/* Whether there is a chore, and when to do a step of it. */
bool job_runner_next_chore(const JobRunner *runner, Nanos *due);
void job_runner_do_chore(JobRunner *runner);
/* Makes a last try at the times that wait. */
void job_runner_close(JobRunner *runner);
