#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/byte_reader.h"
#include "shared/formats/original_tiles.h"
#include "shared/formats/vwr.h"
#include "shared/formats/vwr_layout.h"
#include "shared/formats/vwr_legacy_saws.h"
#include "shared/formats/vwr_objects_read.h"

enum { MAX_FULL_CHUNKS = (MAX_GRID_MIB << 20) / (VWR_CELLS * sizeof(BlockId)) };

typedef struct VwrHeader {
    uint8_t version, flags;
    int32_t chunks_per_axis;
    uint32_t chunk_count;
    uint32_t scenery; /* The region in the low byte, and the music in the next. */
    uint32_t mission;
    uint32_t spawn[AXIS_COUNT]; /* Each plus 1, or all 0 for none. */
    Bytes table;
} VwrHeader;

/* The parts of a chunk's payload, whose sizes have been checked. */
typedef struct Payload {
    Cell place; /* In chunks. */
    uint32_t bits;
    Bytes palette, packed, metadata;
} Payload;

typedef struct VwrReader {
    Foreign *foreign;
    Error *error;
    Bytes file;
    VwrHeader header;
    Payload *payloads; /* Owned. Of the chunks that are not empty. */
    uint32_t payload_count;
    uint64_t payload_bytes;
    uint32_t tiles[BLOCK_ID_COUNT]; /* How many there are of each. */
    uint32_t variants;
    VwrTally tally;
} VwrReader;

static bool slice(const VwrReader *reader, uint64_t offset, uint64_t size, Bytes *out)
{
    Cursor cursor = { .rest = reader->file };
    cursor_bytes(&cursor, offset);
    *out = cursor_bytes(&cursor, size);
    return !cursor.overrun || FAIL(reader->error, "the file is cut short");
}

static bool read_header(VwrReader *reader)
{
    VwrHeader *header = &reader->header;
    Cursor cursor = { .rest = reader->file };
    cursor_tag(&cursor, VWR_TAG);
    const uint8_t version = header->version = cursor_u8(&cursor);
    const uint8_t side = cursor_u8(&cursor);
    const int32_t n = header->chunks_per_axis = cursor_u8(&cursor);
    header->flags = cursor_u8(&cursor);
    header->chunk_count = cursor_u32(&cursor);
    const uint32_t table_offset = cursor_u32(&cursor);
    cursor_u32(&cursor); /* Where the payloads begin, which the table says too. */
    if (version == VWR_VERSION) {
        header->scenery = cursor_u32(&cursor);
        header->mission = cursor_u32(&cursor);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            header->spawn[axis] = cursor_u32(&cursor);
        }
    }
    if (cursor.overrun) {
        return FAIL(reader->error, "the file is cut short");
    }
    if (version < 1 || version > VWR_VERSION) {
        return FAIL(reader->error, "it has version %u, and only 1 and 2 are known", version);
    }
    if (header->flags > VWR_SAWS_HAVE_CELLS) {
        return FAIL(reader->error, "its header has unknown flags, %#x", header->flags);
    }
    if (n * VWR_SIDE > MAX_WORLD_SIDE) {
        return FAIL(reader->error, "a side of %d passes the limit of %d", n * VWR_SIDE,
                    MAX_WORLD_SIDE);
    }
    if (side != VWR_SIDE || n == 0 || header->chunk_count != (uint32_t)(n * n * n)) {
        return FAIL(reader->error, "its header is corrupt: %u chunks of side %u, %d along an axis",
                    header->chunk_count, side, n);
    }
    return slice(reader, table_offset, (uint64_t)header->chunk_count * VWR_ENTRY_BYTES,
                 &header->table);
}

static bool split_payload(Bytes bytes, Payload *payload, Error *error)
{
    Cursor cursor = { .rest = bytes };
    const bool tagged = cursor_tag(&cursor, VWR_CHUNK_TAG);
    const uint8_t version = cursor_u8(&cursor);
    if (!tagged || version < 1 || version > VWR_VERSION) {
        return FAIL(error, "it does not begin as a chunk of version 1 or 2");
    }
    const uint8_t side = cursor_u8(&cursor);
    payload->bits = cursor_u8(&cursor);
    const uint8_t flags = cursor_u8(&cursor);
    const uint16_t palette_count = cursor_u16(&cursor);
    const uint16_t reserved = cursor_u16(&cursor);
    const uint32_t cells = cursor_u32(&cursor);
    const uint32_t packed_size = cursor_u32(&cursor);
    const uint32_t metadata_size = version == VWR_VERSION ? cursor_u32(&cursor) : 0;
    payload->palette = cursor_bytes(&cursor, palette_count * sizeof(uint16_t));
    payload->packed = cursor_bytes(&cursor, packed_size);
    payload->metadata = cursor_bytes(&cursor, metadata_size);
    if (cursor.overrun) {
        return FAIL(error, "it is too short for what it holds");
    }
    if (side != VWR_SIDE || cells != VWR_CELLS || reserved != 0 ||
        flags != (metadata_size > 0 ? VWR_HAS_METADATA : 0)) {
        return FAIL(error, "its header is corrupt");
    }
    if (palette_count == 0 || palette_count > VWR_MAX_PALETTE ||
        payload->bits != vwr_index_bits(palette_count) ||
        packed_size != vwr_packed_bytes(payload->bits)) {
        return FAIL(error, "a palette of %u does not go with %u bits an index in %u bytes",
                    palette_count, payload->bits, packed_size);
    }
    return true;
}

static bool blame_chunk(Error *error, Cell place)
{
    return FAIL(error, "chunk %d %d %d: %s", place.x, place.y, place.z, error->text);
}

/* `seen` has a flag for each chunk. */
static bool read_entry(VwrReader *reader, Cursor *table, bool *seen)
{
    const int32_t n = reader->header.chunks_per_axis;
    const uint64_t offset = cursor_unsigned(table, sizeof offset);
    const uint32_t size = cursor_u32(table);
    Payload payload = { .bits = 0 };
    int32_t index = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        payload.place.at[axis] = cursor_u16(table);
        if (payload.place.at[axis] >= n) {
            return FAIL(reader->error, "its table lists a chunk outside the world");
        }
        index = index * n + payload.place.at[axis];
    }
    if (seen[index]) {
        return FAIL(reader->error, "its table lists a chunk twice");
    }
    seen[index] = true;
    if (cursor_u16(table) & VWR_CHUNK_IS_EMPTY) {
        return true;
    }
    reader->payload_bytes += size; /* Entries may share a payload, and so outgrow the file. */
    Bytes bytes;
    if (!slice(reader, offset, size, &bytes) || !split_payload(bytes, &payload, reader->error)) {
        return blame_chunk(reader->error, payload.place);
    }
    if (reader->payload_count == MAX_FULL_CHUNKS || reader->payload_bytes > MAX_FILE_BYTES) {
        return FAIL(reader->error, "its chunks take more than the limit of %d MiB", MAX_GRID_MIB);
    }
    reader->payloads = memory_grow(reader->payloads, reader->payload_count, sizeof payload);
    reader->payloads[reader->payload_count++] = payload;
    return true;
}

static bool read_table(VwrReader *reader)
{
    bool *seen = memory_new(reader->header.chunk_count, sizeof *seen);
    Cursor table = { .rest = reader->header.table };
    bool good = true;
    while (good && table.rest.size > 0) {
        good = read_entry(reader, &table, seen);
    }
    free(seen);
    return good && foreign_spend(reader->foreign, (int64_t)reader->payload_count * VWR_CELLS);
}

static bool create_world(VwrReader *reader)
{
    const uint32_t *spawn = reader->header.spawn;
    const int32_t side = reader->header.chunks_per_axis * VWR_SIDE;
    World *world = reader->foreign->world = world_create(cell_of(side, side, side));
    world->movement = PROFILE_COMPACT;
    reader->foreign->has_spawn = (spawn[AXIS_X] | spawn[AXIS_Y] | spawn[AXIS_Z]) != 0;
    Cell cell = world->bounds.first;
    for (Axis axis = AXIS_X; reader->foreign->has_spawn && axis < AXIS_COUNT; axis++) {
        if (spawn[axis] == 0 || spawn[axis] > (uint32_t)side) {
            return FAIL(reader->error, "its spawn is outside the world");
        }
        cell.at[axis] += (int32_t)spawn[axis] - 1;
    }
    return world_set_spawn(world, cell_floor(cell), vwr_heading_yaw(0), reader->error);
}

static Cell stored_corner(const Payload *payload)
{
    const Cell place = payload->place;
    return cell_of(place.x * VWR_SIDE, place.y * VWR_SIDE, place.z * VWR_SIDE);
}

static bool unpack_blocks(VwrReader *reader, const Payload *payload)
{
    const uint8_t *next = payload->packed.data;
    uint32_t window = 0; /* Bits read but not yet used, lowest first. */
    uint32_t held = 0;
    for (uint32_t i = 0; i < VWR_CELLS; i++) {
        if (held < payload->bits) {
            window |= (uint32_t)*next++ << held;
            held += 8;
        }
        const size_t index = window & ((1U << payload->bits) - 1);
        window >>= payload->bits;
        held -= payload->bits;
        if (index >= payload->palette.size / sizeof(uint16_t)) {
            return FAIL(reader->error, "the index %zu is beyond its palette", index);
        }
        const uint16_t value = load_u16(payload->palette.data + index * sizeof value);
        const BlockId id = value >> VWR_VARIANT_BITS;
        reader->tiles[id]++;
        reader->variants += value != id << VWR_VARIANT_BITS;
        const Cell stored = cell_add(stored_corner(payload), vwr_cell_in_chunk(i));
        if (id != ID_AIR && !foreign_store(reader->foreign, stored, original_tile_block(id))) {
            return false;
        }
    }
    return true;
}

static bool read_chunks(VwrReader *reader)
{
    Foreign *foreign = reader->foreign;
    for (uint32_t i = 0; i < reader->payload_count; i++) {
        if (!unpack_blocks(reader, &reader->payloads[i])) {
            return blame_chunk(reader->error, reader->payloads[i].place);
        }
    }
    if (!(reader->header.flags & VWR_SAWS_HAVE_CELLS) && !vwr_raise_saws(foreign, &reader->tally)) {
        return false;
    }
    for (uint32_t i = 0; i < reader->payload_count; i++) {
        const Payload *payload = &reader->payloads[i];
        const Cell corner = cell_add(foreign->world->bounds.first, stored_corner(payload));
        if (payload->metadata.size > 0 &&
            !vwr_objects_read(foreign, payload->metadata, corner, &reader->tally)) {
            return blame_chunk(reader->error, payload->place);
        }
    }
    return true;
}

bool vwr_read(Foreign *foreign, Bytes file)
{
    VwrReader reader = { .foreign = foreign, .error = foreign->error, .file = file };
    const bool good = read_header(&reader) && read_table(&reader) && create_world(&reader) &&
                      read_chunks(&reader) && vwr_hints_put_up(foreign, &reader.tally.hints);
    free(reader.payloads);
    if (!good) {
        return false;
    }
    vwr_objects_report(foreign, &reader.tally);
    warnings_tally(foreign->warnings, "block variant", reader.variants, "taken as plain");
    original_tiles_report(foreign, reader.tiles, LACK_HUB_DOORS_SHUT);
    if (reader.header.version == VWR_VERSION) {
        const uint32_t scenery = reader.header.scenery;
        original_settings_apply(foreign, scenery & 0xFF, scenery >> 8 & 0xFF,
                                reader.header.mission);
    }
    return true;
}
