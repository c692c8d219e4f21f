#include "server/records/course_hash.h"

#include <sodium.h>
#include <string.h>

#include "shared/base/bytes.h"
#include "shared/base/memory.h"

enum { HASH_BYTES = 32 };

static void add_words(crypto_generichash_state *state, const int32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t bytes[4];
        store_u32(bytes, (uint32_t)words[i]);
        crypto_generichash_update(state, bytes, sizeof bytes);
    }
}

/* By their numbers, which do not depend on their names, and in no order. */
static void add_needs(crypto_generichash_state *state, const Needs *needs)
{
    uint8_t bits[MAX_SIGNALS / 8] = { 0 };
    for (uint32_t i = 0; i < needs->count; i++) {
        bits[needs->signals[i] / 8] |= (uint8_t)(1U << needs->signals[i] % 8);
    }
    crypto_generichash_update(state, bits, sizeof bits);
}

static void add_object(crypto_generichash_state *state, const Wiring *wiring, const Object *object)
{
    const Route *route = &object->route;
    const bool points = object_yaw_acts(&OBJECT_RULES[object->kind]);
    const int32_t words[] = { (int32_t)object->kind, points ? object->yaw : 0,
                              route->first_rest,     route->out,
                              route->second_rest,    route->back,
                              route->head_start };
    add_words(state, words, COUNT_OF(words));
    add_words(state, route->from.at, AXIS_COUNT);
    add_words(state, route->to.at, AXIS_COUNT);
    const Sender *sender = wiring_sender(wiring, object);
    const SignalLift *lift = wiring_lift(wiring, object);
    if (sender) {
        add_words(state, &(const int32_t){ sender->signal }, 1);
    } else if (lift) {
        add_needs(state, &lift->needs);
    }
}

/* Plain solids differ only in their looks, and so do props. */
static uint16_t essence(const World *world, BlockId id)
{
    const BlockKind kind = world_kind(world, id);
    if (kind == BLOCK_SOLID) {
        return ID_FIRST_COLOUR;
    }
    return kind == BLOCK_PROP ? (uint16_t)ID_AIR : id;
}

/* A chunk whose cells are all alike goes as one cell, however it is stored. */
static void add_chunk(crypto_generichash_state *state, const World *world, uint32_t index)
{
    const CellRange range = grid_chunk_range(&world->grid, index);
    uint8_t cells[2 * CHUNK_CELLS];
    size_t size = 0;
    store_u16(cells, essence(world, grid_get(&world->grid, range.first)));
    for (int32_t y = range.first.y; world->grid.chunks[index].cells && y <= range.last.y; y++) {
        for (int32_t z = range.first.z; z <= range.last.z; z++) {
            for (int32_t x = range.first.x; x <= range.last.x; x++, size += 2) {
                const Cell cell = { .x = x, .y = y, .z = z };
                store_u16(cells + size, essence(world, grid_get(&world->grid, cell)));
            }
        }
    }
    const int32_t mixed = size > 2 && memcmp(cells, cells + 2, size - 2) != 0;
    add_words(state, &mixed, 1);
    crypto_generichash_update(state, cells, mixed ? size : 2);
}

CourseHash course_hash(const World *world)
{
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, HASH_BYTES);
    const int32_t settings[] = { (int32_t)world->underside, (int32_t)world->view, world->spawn_yaw,
                                 (int32_t)(world->object_count -
                                           world->kind_counts[OBJECT_PORTAL]) };
    add_words(&state, settings, COUNT_OF(settings));
    if (world->contacts != CONTACTS_STANDARD) { /* Only then, so that older boards stay. */
        add_words(&state, &(const int32_t){ (int32_t)world->contacts }, 1);
    }
    add_words(&state, world->grid.size.at, AXIS_COUNT);
    add_words(&state, world->spawn.at, AXIS_COUNT);
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (world->objects[i].kind != OBJECT_PORTAL) {
            add_object(&state, &world->wiring, &world->objects[i]);
        }
    }
    for (uint32_t i = 0; i < world->wiring.gate_count; i++) {
        add_needs(&state, &world->wiring.gates[i].needs); /* Its cells are among the blocks. */
    }
    for (uint32_t i = 0; i < world->grid.chunk_count; i++) {
        add_chunk(&state, world, i);
    }
    uint8_t bytes[HASH_BYTES];
    CourseHash hash;
    crypto_generichash_final(&state, bytes, sizeof bytes);
    sodium_bin2hex(hash.text, sizeof hash.text, bytes, sizeof bytes);
    return hash;
}
