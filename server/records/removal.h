/* Takes times, replays and boards out of the database. All of these work within a transaction, and
 * none takes longer for there being more that stays. */
#pragma once
#include "server/records/job.h"
#include "server/store/query.h"

/* The most that one transaction removes, so that the write lock is soon free for others. */
enum { REMOVAL_STEP = 50, REMOVAL_STEP_BYTES = 4 << 20 };

/* The size of all replays. It needs no transaction. */
int64_t removal_bytes_used(Sql *sql);
/* A step of at most `most` replays toward `budget` bytes. Returns whether another is needed. */
bool removal_trim(Sql *sql, int64_t budget, int32_t most);
/* Returns whether there was such a record. */
bool removal_delete(Sql *sql, int64_t record);
/* A step of deleting a key's times. Returns how many: less than REMOVAL_STEP, if that was all. */
int64_t removal_purge(Sql *sql, const PublicKey *key);
/* Deletes a replay, unless a time still needs it. */
void removal_release(Sql *sql, int64_t replay);
