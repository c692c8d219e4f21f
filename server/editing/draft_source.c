#include "server/editing/draft_source.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "shared/formats/foreign_context.h"
#include "shared/formats/world_file.h"

void draft_source_name(const Path *file, char name[LIBRARY_NAME_BYTES])
{
    /* A shipped world stays the same one wherever the game is installed. */
    const Path assets = path_absolute(path_of_asset(".").text);
    const size_t size = strlen(assets.text);
    const char *path = file->text + (strncmp(file->text, assets.text, size) == 0 ? size : 0);
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)path, strlen(path), NULL, 0);

    char stem[WORLD_NAME_BYTES];
    Error unfit;
    world_name_of_path(file->text, stem);
    snprintf(name, LIBRARY_NAME_BYTES, "%s-%08x", file_name_check(stem, &unfit) ? stem : "world",
             load_u32(hash));
}

static bool read_file(const Path *file, Buffer *out, uint8_t hash[WORLD_HASH_BYTES], Error *error)
{
    return file_read_plain(file->text, MAX_FILE_BYTES, out, error) &&
           crypto_generichash(hash, WORLD_HASH_BYTES, out->data, out->size, NULL, 0) == 0;
}

bool draft_source_hash(const Path *file, uint8_t hash[WORLD_HASH_BYTES])
{
    Buffer contents = { 0 };
    Error ignored;
    const bool read = read_file(file, &contents, hash, &ignored);
    buffer_free(&contents);
    return read;
}

Document *draft_source_read(const DraftSource *source, DraftLabel *label, Error *error)
{
    Buffer contents = { 0 };
    Warnings warnings;
    World *world = NULL;
    label->source = source->file;
    if (source->file.text[0] == '\0') {
        world = world_unpack(&source->packed.label, buffer_bytes(&source->packed.bytes), error);
    } else if (read_file(&source->file, &contents, label->source_hash, error)) {
        world = world_parse(source->file.text, buffer_bytes(&contents), &warnings, error);
    }
    Document *document = world ? document_create(world, buffer_bytes(&contents), error) : NULL;
    world_destroy(world);
    buffer_free(&contents);
    return document;
}
