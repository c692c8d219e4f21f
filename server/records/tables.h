/* Reads and writes the tables of best times. docs/records.md has the schema. */
#pragma once
#include "server/records/course_hash.h"
#include "server/records/job.h"
#include "server/store/query.h"

/* What makes times comparable, along with the board_version of the rules. */
typedef struct BoardName {
    CourseHash world;
    Mode mode;
    ProfileId movement;
    char title[WORLD_NAME_BYTES]; /* Only for people to read. */
} BoardName;

/* 0 if it has no times. */
int64_t tables_find_board(Sql *sql, const BoardName *name);
/* Clears is_best where the key has a time as good. Returns whether any claim is left. */
bool tables_judge(Sql *sql, const BoardName *name, Job *job);
/* Within a transaction: stores the claims that are best times. Returns their replay's number, or 0
 * if none is. */
int64_t tables_store(Sql *sql, const BoardName *name, Job *job, Bytes replay);
/* Sets the places of those that are still there. */
void tables_place(Sql *sql, const BoardName *name, int64_t replay, Job *job);
/* Fills an empty view. */
void tables_read_view(Sql *sql, const BoardName *name, BoardView *view);
/* Fills in the answer, if the player has a run that a ghost can repeat. */
void tables_read_own_run(Sql *sql, const BoardName *name, OwnRun *own);
