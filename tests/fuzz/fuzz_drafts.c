/* A draft's file: as it is, and as the contents of a record, since no search would find a checksum.
 */
#include "server/editing/draft_journal_record.h"
#include "server/editing/journal.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    JournalReader reader;
    Error error;
    if (journal_read(&reader, (Bytes){ data, size }, &error)) {
        for (Bytes bytes; journal_next(&reader, &bytes);) {
            fuzz_require(reader.offset <= size);
        }
    }
    Unpacker unpacker;
    unpacker_init(&unpacker);
    DraftLabel label = { .id = 0 };
    DraftRecord record = { .label = &label, .authors = memory_new(1, sizeof(Authors)) };
    if (draft_record_read(&record, &unpacker, (Bytes){ data, size })) {
        for (uint32_t i = 0; i < record.edit_count; i++) {
            authors_note(record.authors, &record.edits[i]);
        }
        fuzz_require(record.authors->count <= MAX_AUTHORS);
    }
    free(record.authors);
    unpacker_free(&unpacker);
    return 0;
}
