#include "tests/formats/forge.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/formats/world_file.h"
#include "tests/support/suite.h"

void put(Buffer *out, uint64_t value, size_t size)
{
    for (; size > 0; size--, value >>= 8) {
        *buffer_extend(out, 1) = (uint8_t)value;
    }
}

void put_text(Buffer *out, const char *text)
{
    buffer_append(out, text, strlen(text));
}

World *forged_world(Buffer *file, Warnings *warnings)
{
    Error error;
    World *world = world_parse("forged", buffer_bytes(file), warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    buffer_free(file);
    return world;
}

void forged_refusal(Buffer *file, const char *message)
{
    Error error;
    Warnings warnings;
    ck_assert_msg(!world_parse("forged", buffer_bytes(file), &warnings, &error), "%s", message);
    ck_assert_contains(error.text, message);
    buffer_free(file);
}

void forged_damage(Buffer *file)
{
    enum { TRIALS = 500 };
    Random random = { 7 };
    for (size_t trial = 0; trial < file->size + TRIALS; trial++) {
        /* A copy of the exact size, so that a sanitizer sees any read past its end. */
        const size_t size = trial < file->size ? trial : file->size;
        uint8_t *copy = memcpy(memory_new(size, 1), file->data, size);
        for (size_t i = 0; size > 0 && size == file->size && i <= trial % 3; i++) {
            const size_t at = random_next(&random) % size;
            copy[at] = (uint8_t)random_next(&random);
        }
        Error error = { "" };
        Warnings warnings;
        World *world = world_parse("forged", (Bytes){ copy, size }, &warnings, &error);
        ck_assert_msg(world ? size == file->size : strstr(error.text, "forged:") == error.text,
                      "trial %zu: %s", trial, error.text);
        world_destroy(world);
        free(copy);
    }
    buffer_free(file);
}

void assert_warning(const Warnings *warnings, const char *part)
{
    bool found = false;
    for (uint32_t i = 0; i < warnings->count; i++) {
        found |= strstr(warnings->items[i], part) != NULL;
    }
    ck_assert_msg(found, "no warning contains \"%s\"", part);
}

uint32_t count_blocks(const World *world)
{
    uint32_t counts[BLOCK_ID_COUNT] = { 0 };
    grid_count(&world->grid, counts);
    return (uint32_t)range_volume(world->bounds) - counts[ID_AIR];
}

uint32_t colour_at(const World *world, int32_t x, int32_t y, int32_t z)
{
    uint32_t colour = 0;
    return world_colour(world, world_block(world, cell_of(x, y, z)), &colour) ? colour : UINT32_MAX;
}
