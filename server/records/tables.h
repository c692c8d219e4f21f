/* Reads and writes the tables of best times. docs/records.md has the schema. */
#pragma once
#include "server/records/course_hash.h"
#include "server/records/job.h"
#include "server/store/query.h"

/* What makes times comparable, along with RULES_VERSION. */
typedef struct BoardName {
    CourseHash world;
    Mode mode;
    ProfileId movement;
    const char *title; /* Borrowed. Only for people to read. */
} BoardName;

/* 0 if it has no times. */
int64_t tables_find_board(Sql *sql, const BoardName *name);
/* Sets each claim's is_best, and returns whether any is. */
bool tables_judge(Sql *sql, const BoardName *name, Job *job);
/* In one transaction: stores the best times, keeps within `budget` bytes, and sets their places. */
void tables_store(Sql *sql, const BoardName *name, Job *job, Bytes replay, int64_t budget);
/* Returns whether there was such a record. */
bool tables_delete(Sql *sql, int64_t record);
/* Fills an empty view. */
void tables_read_view(Sql *sql, const BoardName *name, BoardView *view);
