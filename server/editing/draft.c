#include "server/editing/draft.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "server/editing/draft_folder.h"
#include "server/editing/journal.h"
#include "shared/base/memory.h"

enum {
    BATCH_WORK = 1 << 21, /* After so much, the edits so far do not wait for the others. */
    /* Since the last checkpoint. A larger checkpoint is outgrown first. */
    CHECKPOINT_BYTES = 128 << 10,
    CHECKPOINT_WORK = 1 << 28,
};

struct Draft {
    DraftConfig config;
    char name[LIBRARY_NAME_BYTES];
    DraftSource source;
    FileLock *lock;
    Journal journal;       /* It has no file until the first edit. */
    size_t checkpoint_due; /* At this size. */
    uint64_t work;         /* Since the last checkpoint. */

    Document *document;
    EditSequence sequence;
    DraftLabel label;
    Authors authors;
};

static void schedule_checkpoint(Draft *draft, size_t size)
{
    draft->checkpoint_due = size + (size > CHECKPOINT_BYTES ? size : CHECKPOINT_BYTES);
    draft->work = 0;
}

static bool write_record(Draft *draft, DraftRecord *record, Error *error)
{
    Buffer bytes = { 0 };
    draft_record_write(record, &bytes);
    const bool written = (record->authors ? journal_replace : journal_append)(
        &draft->journal, buffer_bytes(&bytes), error);
    buffer_free(&bytes);
    return written;
}

static bool write_checkpoint(Draft *draft, Error *error)
{
    Buffer pack = { 0 };
    document_pack(draft->document, &pack);
    DraftRecord record = { draft->sequence, .label = &draft->label, .authors = &draft->authors,
                           .pack = buffer_bytes(&pack) };
    const bool written = write_record(draft, &record, error);
    buffer_free(&pack);
    schedule_checkpoint(draft, draft->journal.size); /* After a failure too: not on every edit. */
    return written;
}

static bool replay(Draft *draft, const DraftRecord *record, Error *error)
{
    if (!draft->document) {
        draft->document = document_unpack(record->pack, error);
        draft->sequence = record->sequence;
        return draft->document || FAIL(error, "its checkpoint cannot be read: %s", error->text);
    }
    for (const SignedEdit *item = record->edits; item < record->edits + record->edit_count;
         item++) {
        EditOutcome outcome;
        if (!document_apply(draft->document, &item->edit, &outcome, error)) {
            return FAIL(error, "this release refuses one of its edits: %s", error->text);
        }
        authors_note(&draft->authors, item);
        draft->work += outcome.work;
        draft->sequence++;
    }
    return draft->sequence == record->sequence || FAIL(error, "it is damaged: edits are missing");
}

static bool read_journal(Draft *draft, Error *error)
{
    Buffer file = { 0 };
    Unpacker unpacker;
    unpacker_init(&unpacker);
    JournalReader reader = { .offset = 0 };
    DraftRecord record = { .label = &draft->label, .authors = &draft->authors };
    bool good = file_read_plain(draft->journal.path.text, MAX_DRAFT_BYTES, &file, error) &&
                journal_read(&reader, buffer_bytes(&file), error);
    for (Bytes bytes; good && journal_next(&reader, &bytes);) {
        if (!draft->document) {
            schedule_checkpoint(draft, reader.offset);
        }
        good = (draft_record_read(&record, &unpacker, bytes) || FAIL(error, "it is damaged")) &&
               replay(draft, &record, error);
    }
    if (good && reader.offset < file.size) {
        log_write(&draft->config.log, LOG_WARNING,
                  "the draft %s ends in %zu bytes of a write that was cut short: they are dropped",
                  draft->name, file.size - reader.offset);
    }
    draft->journal.size = reader.offset;
    unpacker_free(&unpacker);
    buffer_free(&file);
    return good || FAIL(error,
                        "cannot take up the draft %s: %s. It is left as it is: move it away to "
                        "begin again",
                        draft->journal.path.text, error->text);
}

static bool source_has_changed(const DraftLabel *label)
{
    uint8_t hash[WORLD_HASH_BYTES];
    return draft_source_hash(&label->source, hash) &&
           memcmp(hash, label->source_hash, sizeof hash) != 0;
}

static bool is_in_library(const Draft *draft)
{
    Path saved;
    return draft->sequence == draft->label.saved_at &&
           library_find(draft->config.data_dir, draft->label.saved_as, &saved);
}

static bool take_up(Draft *draft, Error *error)
{
    const Log *log = &draft->config.log;
    const DraftLabel *label = &draft->label;
    if (!read_journal(draft, error)) {
        return false;
    }
    if (draft->sequence == 0) {
        return draft_discard(draft, error);
    }
    if (file_status(label->source.text).kind == FILE_PLAIN) {
        draft->source.file = label->source;
    }
    const bool changed = source_has_changed(label);
    if (changed && is_in_library(draft)) {
        log_write(log, LOG_INFO, "%s has changed, and the draft was saved as %s: beginning anew",
                  label->source.text, label->saved_as);
        return draft_discard(draft, error);
    }
    log_write(log, LOG_INFO, "took up the draft %s: %lld edits, of which %lld are not saved",
              draft->journal.path.text, (long long)draft->sequence,
              (long long)(draft->sequence - label->saved_at));
    if (changed) {
        log_write(log, LOG_WARNING,
                  "%s has changed since the draft was begun, and both are kept: 'save NAME' writes "
                  "the draft, and 'discard' then begins again from the file",
                  label->source.text);
    }
    return true;
}

static bool find_file(Draft *draft, Error *error)
{
    const char *data_dir = draft->config.data_dir;
    draft->lock = drafts_lock(data_dir, draft->name, error);
    return draft->lock && file_name_path(data_dir, DRAFTS_PLACE, draft->name, DRAFT_ENDING,
                                         &draft->journal.path, error);
}

Draft *draft_open(const DraftConfig *config, const char *name, const DraftSource *source,
                  Error *error)
{
    Draft *draft = memory_new(1, sizeof *draft);
    draft->config = *config;
    draft->source = (DraftSource){ source->file, .packed.label = source->packed.label };
    buffer_append(&draft->source.packed.bytes, source->packed.bytes.data,
                  source->packed.bytes.size);
    snprintf(draft->name, sizeof draft->name, "%s", name);
    bool good = file_name_check(name, error) && (!config->data_dir || find_file(draft, error));
    if (good && file_own_status(draft->journal.path.text).kind != FILE_MISSING) {
        good = take_up(draft, error);
    } else if (good) {
        good = draft_discard(draft, error);
    }
    if (!good) {
        draft_close(draft);
        return NULL;
    }
    return draft;
}

void draft_close(Draft *draft)
{
    if (draft) {
        journal_close(&draft->journal);
        file_lock_release(draft->lock);
        document_destroy(draft->document);
        buffer_free(&draft->source.packed.bytes);
        free(draft);
    }
}

bool draft_discard(Draft *draft, Error *error)
{
    DraftLabel label = { .id = 1 + randombytes_uniform(UINT32_MAX) };
    Document *fresh = draft_source_read(&draft->source, &label, error);
    if (!fresh || (draft->journal.size > 0 && !journal_remove(&draft->journal, error))) {
        document_destroy(fresh);
        return false;
    }
    document_destroy(draft->document);
    draft->document = fresh;
    draft->label = label;
    memcpy(draft->label.title, document_world(fresh)->name, WORLD_NAME_BYTES);
    draft->sequence = 0;
    draft->authors.count = 0;
    return true;
}

/* Returns how many it tried. Those that the document accepts go in the record. */
static uint32_t try_edits(Draft *draft, EditAttempt *const *attempts, uint32_t count,
                          DraftRecord *record)
{
    uint32_t tried = 0;
    for (uint64_t work = 0; tried < count && tried < MAX_BATCH_EDITS && work < BATCH_WORK;) {
        EditAttempt *attempt = attempts[tried++];
        attempt->confirmed = document_try(draft->document, &attempt->signed_edit.edit,
                                          &attempt->outcome, &attempt->error);
        work += attempt->outcome.work;
        if (attempt->confirmed) {
            attempt->sequence = ++record->sequence;
            attempt->check = hash_check(document_hash(draft->document));
            record->edits[record->edit_count++] = attempt->signed_edit;
        }
    }
    return tried;
}

static void refuse_for_disk(EditAttempt *attempt, const Error *cause)
{
    attempt->confirmed = false;
    attempt->disk_failed = true;
    error_set(&attempt->error, "the edit could not be kept, so it was not made: %s", cause->text);
}

uint32_t draft_apply(Draft *draft, EditAttempt *const *attempts, uint32_t count)
{
    const bool kept = draft->config.data_dir != NULL;
    Error error;
    /* Before the first edit, or if it has been deleted under us. */
    const bool lacks_file =
        kept && (draft->journal.size == 0 || !file_exists(draft->journal.path.text));
    if (lacks_file && !write_checkpoint(draft, &error)) {
        refuse_for_disk(attempts[0], &error);
        return 1;
    }
    DraftRecord record = { .sequence = draft->sequence };
    const uint32_t tried = try_edits(draft, attempts, count, &record);
    DraftLabel label = draft->label;
    snprintf(label.title, sizeof label.title, "%s", document_world(draft->document)->name);
    record.label = strcmp(label.title, draft->label.title) != 0 ? &label : NULL;

    const bool written = !kept || record.edit_count == 0 || write_record(draft, &record, &error);
    for (uint32_t i = 0; i < tried; i++) {
        if (attempts[i]->confirmed && written) {
            document_confirm(draft->document);
            authors_note(&draft->authors, &attempts[i]->signed_edit);
            draft->work += attempts[i]->outcome.work;
        } else if (attempts[i]->confirmed) {
            document_roll_back(draft->document);
            refuse_for_disk(attempts[i], &error);
        }
    }
    if (written) {
        draft->sequence = record.sequence;
        draft->label = label;
    }
    return tried;
}

void draft_tidy(Draft *draft)
{
    const size_t size = draft->journal.size;
    Error error;
    if (size > 0 && (size >= draft->checkpoint_due || draft->work >= CHECKPOINT_WORK) &&
        !write_checkpoint(draft, &error)) {
        log_write(&draft->config.log, LOG_WARNING, "no checkpoint, so the journal grows: %s",
                  error.text);
    }
}

bool draft_save(Draft *draft, const char *name, Path *path, Error *error)
{
    if (!draft->config.data_dir) {
        return FAIL(error, "this game has no data folder");
    }
    Buffer text = { 0 };
    document_write(draft->document, &text);
    const bool saved = library_save(draft->config.data_dir, name, buffer_bytes(&text), path, error);
    buffer_free(&text);
    if (!saved) {
        return false;
    }
    DraftLabel *label = &draft->label;
    file_name_stem(path_name(path->text), ".world", label->saved_as);
    label->saved_at = draft->sequence;
    if (strcmp(path_absolute(path->text).text, label->source.text) == 0) {
        draft_source_hash(&label->source, label->source_hash);
    }
    /* Without this record, the next start merely takes the work for unsaved. */
    Error ignored;
    if (draft->journal.size > 0) {
        write_record(draft, &(DraftRecord){ draft->sequence, .label = label }, &ignored);
    }
    return true;
}

DraftState draft_state(const Draft *draft)
{
    DraftState state = { .id = draft->label.id,
                         .sequence = draft->sequence,
                         .unsaved = draft->sequence != draft->label.saved_at };
    memcpy(state.name, draft->name, sizeof state.name);
    memcpy(state.title, draft->label.title, sizeof state.title);
    memcpy(state.saved_as, draft->label.saved_as, sizeof state.saved_as);
    return state;
}

const Document *draft_document(const Draft *draft)
{
    return draft->document;
}

const Authors *draft_authors(const Draft *draft)
{
    return &draft->authors;
}
