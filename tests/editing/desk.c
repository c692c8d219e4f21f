#include "tests/editing/desk.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/formats/packed_world.h"
#include "shared/formats/world_compare.h"
#include "shared/formats/world_text.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

AuthorKey desk_key(uint32_t author)
{
    AuthorKey key = { { 0 } };
    store_u32(key.bytes, author);
    return key;
}

Document *desk_open(const char *source)
{
    World *world = world_from_text(source);
    Error error;
    Document *document = document_create(world, bytes_of_string(source), &error);
    ck_assert_msg(document, "%s", error.text);
    world_destroy(world);
    return document;
}

Edit desk_command(uint32_t author, const char *text)
{
    static const char *const WORDS[EDIT_KIND_COUNT] = { "", "undo", "redo", "revert" };
    Edit edit = { .kind = EDIT_APPLY, .author = desk_key(author), .text = bytes_of_string(text) };
    for (EditKind kind = EDIT_UNDO; kind < EDIT_KIND_COUNT; kind++) {
        edit.kind = strcmp(text, WORDS[kind]) == 0 ? kind : edit.kind;
    }
    return edit;
}

ItemId desk_do(Document *document, uint32_t author, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const Edit edit = desk_command(author, text);
    EditOutcome outcome;
    Error error;
    if (!document_apply(document, &edit, &outcome, &error)) {
        ck_abort_msg("%.200s: %.700s", text, error.text);
    }
    return outcome.last_item;
}

char *desk_text(const World *world)
{
    Buffer text = { 0 };
    world_text_write(world, &text);
    *buffer_extend(&text, 1) = '\0';
    return (char *)text.data;
}

void desk_refuse(Document *document, uint32_t author, const char *text, const char *reason)
{
    const uint64_t hash = document_hash(document);
    char *before = desk_text(document_world(document));
    const Edit edit = desk_command(author, text);
    Error error;
    ck_assert_msg(!document_apply(document, &edit, NULL, &error), "accepted: %.200s", text);
    ck_assert_contains(error.text, reason);
    ck_assert(document_hash(document) == hash);
    char *after = desk_text(document_world(document));
    ck_assert(strcmp(before, after) == 0);
    free(before);
    free(after);
}

BlockId desk_block(const Document *document, int32_t x, int32_t y, int32_t z)
{
    return world_block(document_world(document), cell_of(x, y, z));
}

BlockId desk_id(const char *block)
{
    BlockId id = ID_AIR;
    ck_assert(block_find(block, &id));
    return id;
}

static void expect_alike(const World *a, const World *b)
{
    Warnings losses = { .count = 0 };
    world_compare(a, b, &losses);
    world_compare(b, a, &losses);
    ck_assert_msg(losses.count == 0, "%s", losses.items[0]);
    ck_assert(a->reaches == b->reaches && world_slot_count(a) == world_slot_count(b));
    for (uint32_t i = 0; i < a->wiring.gate_count; i++) {
        FOR_EACH_CELL (cell, a->wiring.gates[i].box) {
            ck_assert((world_block(a, cell) == ID_FIRST_GATE + i) ==
                      (world_block(b, cell) == ID_FIRST_GATE + i));
        }
    }
}

void desk_expect(const Document *document, const char *source)
{
    World *world = world_from_text(source);
    expect_alike(world, document_world(document));
    world_destroy(world);
}

Document *desk_unpacked(const Document *document)
{
    Buffer packed = { 0 };
    document_pack(document, &packed);
    Error error;
    Document *copy = document_unpack(buffer_bytes(&packed), &error);
    ck_assert_msg(copy, "%s", error.text);
    ck_assert(document_hash(copy) == document_hash(document));
    ck_assert_uint_eq(document_bytes(copy), document_bytes(document));
    buffer_free(&packed);
    return copy;
}

static void expect_identical(const World *a, const World *b)
{
    Buffer bytes[2] = { { 0 } };
    world_encode(a, &bytes[0]);
    world_encode(b, &bytes[1]);
    ck_assert(bytes[0].size == bytes[1].size &&
              memcmp(bytes[0].data, bytes[1].data, bytes[0].size) == 0);
    buffer_free(&bytes[0]);
    buffer_free(&bytes[1]);
}

void desk_check_copies(const Document *document)
{
    const World *world = document_world(document);
    Document *copy = desk_unpacked(document);
    expect_identical(world, document_world(copy));
    document_destroy(copy);

    World *baked = document_bake(document);
    expect_identical(world, baked);
    ck_assert(world_slot_count(baked) == world_slot_count(world));
    world_destroy(baked);

    Buffer text = { 0 };
    document_write(document, &text);
    *buffer_extend(&text, 1) = '\0';
    desk_expect(document, (const char *)text.data);
    buffer_free(&text);
}
