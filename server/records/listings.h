/* Answers to admins' questions about best times. Each goes into the job's answer. */
#pragma once
#include "server/records/job.h"
#include "server/store/query.h"

void list_times(Sql *sql, int64_t board, Job *job);
/* `current` is marked. */
void list_boards(Sql *sql, int64_t current, Job *job);
/* Writes the replay of the job's record into `folder`, and says where. */
void export_replay(Sql *sql, const char *folder, Job *job);
