/* Simulates finishes again, which makes their replay. */
#pragma once
#include "server/records/tables.h"

/* A copy of what is being played, which the game may be done with by now. All zero is none. */
typedef struct Course {
    RoundTerms round;
    PackedWorld packed;
    World *world;
    BoardName board;
} Course;

/* Takes over a JOB_ROUND's bytes. */
void course_begin_round(Course *course, Job *job);
void course_free(Course *course);
/* Appends the replay of the job's claims, if it is at most `limit` bytes and bears them out.
 * Otherwise it returns false, and sets the job's refusal. */
bool course_prove(const Course *course, Job *job, int64_t limit, Buffer *replay);
