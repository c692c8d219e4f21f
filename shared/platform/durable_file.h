/* Files that must be whole after a power cut, and locks that keep a second writer from them. */
#pragma once
#include "shared/platform/file.h"

typedef struct DurableFile DurableFile;

/* Makes it if it is not there. A symbolic link is refused. */
DurableFile *durable_open(const char *path, Error *error);
/* Accepts NULL. */
void durable_close(DurableFile *file);
/* Cuts the file at `offset`, adds the bytes, and syncs. A failure may leave some of them. */
bool durable_write(DurableFile *file, size_t offset, Bytes contents, Error *error);

/* In one step, over any file of that name. The name lasts once storage_sync_name says so. */
bool durable_rename(const char *from, const char *to, Error *error);
/* Finding nothing there is no error. */
bool durable_remove(const char *path, Error *error);

typedef struct FileLock FileLock;

/* Held until it is released, or the process ends in any way. Returns NULL without waiting, and
 * then `busy` says whether that is because another holds it. */
FileLock *file_lock_take(const char *path, bool *busy, Error *error);
/* Removes the lock's file. Accepts NULL. */
void file_lock_release(FileLock *lock);
