/* The database, behind a thread of its own, so that a slow, full or broken disk never holds up a
 * tick. What cannot be written waits in memory, and is tried again. */
#pragma once
#include "server/store/connection.h"
#include "shared/platform/log.h"

enum { MAX_WAITING_EDITS = 8192 }; /* Beyond that, visits go unrecorded. Rulings never do. */

typedef struct Store Store;

/* Returns once the file has been read, or has failed to be. Never NULL: trouble is logged. */
Store *store_open(const char *path, Log log);
/* The same, with that much patience for another program's lock. */
Store *store_open_within(const char *path, Log log, int32_t lock_wait_ms);
/* Makes a last try at what is waiting. Accepts NULL. */
void store_close(Store *store);

/* For other connections to the file. It lasts as long as the store. */
Doubts *store_doubts(Store *store);

/* None of these waits for the disk. */
void store_submit(Store *store, const StoreEdit *edit);
/* If the file has been read anew, as when another server has changed it, replaces `rulings` with
 * the file's and ours that are still waiting, and returns true. */
bool store_take_rulings(Store *store, Rulings *rulings);
/* Whether a ruling is on its way to the disk, with nothing known to be wrong. */
bool store_is_saving(Store *store);
bool store_is_working(Store *store, Error *why_not);
