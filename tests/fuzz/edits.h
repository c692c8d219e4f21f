/* Whatever a document accepts, it can take back, pack, save and be played in. */
#pragma once
#include <string.h>

#include "shared/editing/document.h"
#include "shared/formats/world_compare.h"
#include "shared/formats/world_file.h"
#include "tests/fuzz/exercise.h"

static inline void fuzz_check_copies(const Document *document)
{
    Error error;
    Buffer bytes = { 0 };
    document_pack(document, &bytes);
    Document *copy = document_unpack(buffer_bytes(&bytes), &error);
    fuzz_require(copy && document_hash(copy) == document_hash(document));
    document_destroy(copy);

    bytes.size = 0;
    document_write(document, &bytes);
    Warnings losses;
    World *saved = world_parse("", buffer_bytes(&bytes), &losses, &error);
    fuzz_require(saved != NULL);
    losses.count = 0;
    world_compare(document_world(document), saved, &losses);
    fuzz_require(losses.count == 0);
    world_destroy(saved);
    buffer_free(&bytes);
    fuzz_exercise(document_bake(document));
}

/* Commands stand between semicolons. One that begins with a digit from 0 to 7 has its kind and one
 * of two authors from that. Destroys the document, which may be NULL. */
static inline void fuzz_edit(Document *document, Bytes commands)
{
    enum { MOST_COMMANDS = 16 };
    if (!document) {
        return;
    }
    const uint64_t hash = document_hash(document);
    for (uint32_t i = 0; commands.size > 0 && i < MOST_COMMANDS; i++) {
        const uint8_t *stop = memchr(commands.data, ';', commands.size);
        const size_t size = stop ? (size_t)(stop - commands.data) : commands.size;
        const uint32_t digit = (uint32_t)commands.data[0] - '0';
        Edit edit = { .text = { commands.data, size } };
        if (digit < 2 * EDIT_KIND_COUNT) {
            edit = (Edit){ .kind = (EditKind)(digit % EDIT_KIND_COUNT),
                           .author = { { (uint8_t)(digit / EDIT_KIND_COUNT) } },
                           .text = { commands.data + 1, size - 1 } };
        }
        Error error;
        document_try(document, &edit, NULL, &error);
        const size_t used = size + (stop != NULL);
        commands = (Bytes){ commands.data + used, commands.size - used };
    }
    if (document_tentative_count(document) > 0) {
        fuzz_check_copies(document);
    }
    while (document_tentative_count(document) > 0) {
        document_roll_back(document);
    }
    fuzz_require(document_hash(document) == hash);
    document_destroy(document);
}
