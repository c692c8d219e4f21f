#include "server/editing/journal.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "shared/platform/storage.h"

static const char MAGIC[] = "BlupiDraft\n";

/* The file starts with the magic and the version. A record starts with its size, that size's
 * complement, by which a search finds records quickly, and a checksum. */
enum { HEADER_BYTES = sizeof MAGIC + 4, FRAME_BYTES = 4 + 4 + crypto_shorthash_BYTES };

/* Keyed by its place, so that no bytes inside a record can pass for one. */
static uint64_t checksum(Bytes record, size_t offset)
{
    uint8_t key[crypto_shorthash_KEYBYTES] = { 0 };
    uint8_t sum[crypto_shorthash_BYTES];
    store_u64(key, offset);
    crypto_shorthash(sum, record.data, record.size, key);
    return load_u64(sum);
}

static bool record_at(Bytes file, size_t offset, Bytes *record)
{
    if (file.size - offset < FRAME_BYTES) {
        return false;
    }
    const uint8_t *frame = file.data + offset;
    *record = (Bytes){ frame + FRAME_BYTES, load_u32(frame) };
    return load_u32(frame + 4) == (uint32_t)~load_u32(frame) &&
           record->size <= file.size - offset - FRAME_BYTES &&
           load_u64(frame + 8) == checksum(*record, offset);
}

bool journal_next(JournalReader *reader, Bytes *record)
{
    if (!record_at(reader->file, reader->offset, record)) {
        return false;
    }
    reader->offset += FRAME_BYTES + record->size;
    return true;
}

bool journal_read(JournalReader *reader, Bytes file, Error *error)
{
    if (file.size < HEADER_BYTES || memcmp(file.data, MAGIC, sizeof MAGIC) != 0) {
        return FAIL(error, "it is damaged, or is no draft");
    }
    const uint32_t version = load_u32(file.data + sizeof MAGIC);
    if (version != JOURNAL_VERSION) {
        return FAIL(error, "it is from a later release (format %u)", version);
    }
    JournalReader ahead = *reader = (JournalReader){ file, HEADER_BYTES };
    Bytes record;
    if (!journal_next(&ahead, &record)) {
        return FAIL(error, "it is damaged from its start");
    }
    while (journal_next(&ahead, &record)) {
    }
    /* A record is synced before the next is begun, so a crash can tear only the last. */
    for (size_t offset = ahead.offset; offset < file.size; offset++) {
        if (record_at(file, offset, &record)) {
            return FAIL(error, "it is damaged after its first %zu bytes, which alone would open",
                        ahead.offset);
        }
    }
    return true;
}

static void add_record(Buffer *out, Bytes record, size_t offset)
{
    uint8_t *frame = buffer_extend(out, FRAME_BYTES);
    store_u32(frame, (uint32_t)record.size);
    store_u32(frame + 4, ~(uint32_t)record.size);
    store_u64(frame + 8, checksum(record, offset));
    buffer_append(out, record.data, record.size);
}

static bool sync_name(Journal *journal, Error *error)
{
    journal->name_synced = journal->name_synced || storage_sync_name(journal->path.text);
    return journal->name_synced ||
           FAIL(error, "cannot write %s: %s", journal->path.text, strerror(errno));
}

bool journal_append(Journal *journal, Bytes record, Error *error)
{
    journal->file = journal->file ? journal->file : durable_open(journal->path.text, error);
    if (!journal->file || !sync_name(journal, error)) {
        return false;
    }
    Buffer framed = { 0 };
    add_record(&framed, record, journal->size);
    const bool written = durable_write(journal->file, journal->size, buffer_bytes(&framed), error);
    if (written) {
        journal->size += framed.size;
    } else { /* If only the sync failed, what was refused would come back at the next start. */
        Error ignored;
        durable_write(journal->file, journal->size, (Bytes){ 0 }, &ignored);
    }
    buffer_free(&framed);
    return written;
}

bool journal_replace(Journal *journal, Bytes record, Error *error)
{
    Buffer contents = { 0 };
    buffer_append(&contents, MAGIC, sizeof MAGIC);
    store_u32(buffer_extend(&contents, 4), JOURNAL_VERSION);
    add_record(&contents, record, HEADER_BYTES);
    Path spare;
    snprintf(spare.text, sizeof spare.text, "%.4090s.new", journal->path.text);

    DurableFile *file = durable_open(spare.text, error);
    const bool written = file && durable_write(file, 0, buffer_bytes(&contents), error);
    durable_close(file);
    journal_close(journal); /* Windows renames nothing that is open. */
    const bool replaced = written && durable_rename(spare.text, journal->path.text, error);
    if (replaced) {
        journal->size = contents.size;
        journal->name_synced = false;
    } else {
        Error ignored;
        durable_remove(spare.text, &ignored);
    }
    buffer_free(&contents);
    return replaced && sync_name(journal, error);
}

void journal_close(Journal *journal)
{
    durable_close(journal->file);
    journal->file = NULL;
}

bool journal_remove(Journal *journal, Error *error)
{
    journal_close(journal);
    if (!durable_remove(journal->path.text, error)) {
        return false;
    }
    storage_sync_name(journal->path.text); /* At worst, it comes back. */
    journal->size = 0;
    return true;
}
