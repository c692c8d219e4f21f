/* A file of records that only grows, until it is replaced whole. A record that has been written
 * survives a power cut, and one that was cut short is as if it had never been begun. */
#pragma once
#include "shared/platform/durable_file.h"

enum { JOURNAL_VERSION = 1 };

/* Reads the records of a file that is in memory. */
typedef struct JournalReader {
    Bytes file;
    size_t offset; /* Where the last whole record that was read ends. */
} JournalReader;

/* Fails unless the file is a journal of this version, with a first record, and is whole but for
 * its last one. */
bool journal_read(JournalReader *reader, Bytes file, Error *error);
/* False at the end, or at a torn record there. */
bool journal_next(JournalReader *reader, Bytes *record);

/* Set the first two fields, and leave the rest zero. Its writer must hold a lock. */
typedef struct Journal {
    Path path;
    size_t size; /* Of what counts, or 0 if there is no file yet. */

    DurableFile *file;
    bool name_synced;
} Journal;

/* A failure leaves the records as they were. There must be a file. */
bool journal_append(Journal *journal, Bytes record, Error *error);
/* Begins again with that record, in one step. After a failure the file has the old records or the
 * new one, and takes more in either case, so the two must mean the same. */
bool journal_replace(Journal *journal, Bytes record, Error *error);
bool journal_remove(Journal *journal, Error *error);
void journal_close(Journal *journal);
