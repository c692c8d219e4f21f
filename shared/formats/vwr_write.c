#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/formats/original_tiles.h"
#include "shared/formats/vwr.h"
#include "shared/formats/vwr_objects_write.h"

enum { USUAL_CHUNKS_PER_AXIS = 10 };

typedef struct Writer {
    const World *world;
    BlockId stand_ins[BLOCK_ID_COUNT]; /* The id to write for each of ours. */
    VwrRecords records;
    uint32_t next_record;
    Buffer table, payloads;
} Writer;

/* One chunk, on its way out. */
typedef struct Draft {
    BlockId palette[VWR_MAX_PALETTE];
    uint32_t palette_count;
    uint8_t indices[VWR_CELLS];
    Buffer records;
    uint32_t record_count;
} Draft;

/* The format has no colours, so each becomes the original game's terrain that is most like it. */
static BlockId terrain_like(uint32_t colour)
{
    static const struct {
        uint32_t colour;
        BlockId id;
    } TERRAIN[] = {
        { 0x909090, 35 },  { 0xA07040, 41 },  { 0x404048, 78 },  { 0xE04040, 215 },
        { 0xF0D040, 216 }, { 0x50B040, 217 }, { 0x4070E0, 218 }, { 0xA050D0, 219 },
        { 0xA05038, 261 }, { 0x705038, 284 }, { 0xF0F0F0, 396 },
    };
    BlockId best = ID_AIR;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < COUNT_OF(TERRAIN); i++) {
        int32_t distance = 0;
        for (uint32_t shift = 0; shift < 24; shift += 8) {
            const int32_t gap = (uint8_t)(colour >> shift) - (uint8_t)(TERRAIN[i].colour >> shift);
            distance += gap * gap;
        }
        best = distance < least ? TERRAIN[i].id : best;
        least = min_i32(distance, least);
    }
    return best;
}

static void choose_stand_ins(Writer *writer)
{
    for (uint32_t id = 0; id < BLOCK_ID_COUNT; id++) {
        uint32_t colour = 0;
        const bool coloured = world_colour(writer->world, (BlockId)id, &colour);
        writer->stand_ins[id] = coloured ? terrain_like(colour) : (BlockId)id;
    }
    for (size_t i = 0; i < COUNT_OF(VWR_SWAPS); i++) {
        writer->stand_ins[VWR_SWAPS[i].along_z] = VWR_SWAPS[i].along_x;
    }
    static_assert(BLOCK_ID_COUNT == NUMBERED_BLOCK_IDS + 2 + MAX_GATES,
                  "each later id needs one that fits");
    writer->stand_ins[ID_BAR] = ID_RAIL;
    writer->stand_ins[ID_BOUNDARY] = ID_INVISIBLE_WALL;
    for (uint32_t i = 0; i < MAX_GATES; i++) {
        writer->stand_ins[ID_FIRST_GATE + i] = ID_AIR; /* Nothing there could open it. */
    }
}

/* A cube of whole chunks keeps its size. Anything else gets at least the usual one. Objects and
 * starts may stand on top of our worlds, but must be inside theirs. */
static int32_t choose_chunks_per_axis(const World *world)
{
    const Cell size = world->grid.size;
    int32_t top = cell_at(world->spawn).y;
    for (uint32_t i = 0; i < world->object_count; i++) {
        top = max_i32(top, cell_at(world->objects[i].route.from).y);
    }
    for (TeamColour team = 0; team < TEAM_COUNT; team++) {
        top = max_i32(top, cell_at(world->extra_starts[team].feet).y);
    }
    const int32_t side = max_i32(max_i32(size.x, size.z), max_i32(size.y, top + 1));
    const int32_t needed = (side + VWR_SIDE - 1) / VWR_SIDE;
    const int32_t exact = needed * VWR_SIDE;
    return cell_equal(size, cell_of(exact, exact, exact)) ? needed
                                                          : max_i32(needed, USUAL_CHUNKS_PER_AXIS);
}

static void draft_record(Draft *draft, const VwrRecord *record)
{
    vwr_record_write(record, &draft->records);
    draft->record_count++;
}

static bool draft_blocks(const Writer *writer, Cell corner, Draft *draft)
{
    const World *world = writer->world;
    for (uint32_t i = 0; i < VWR_CELLS; i++) {
        const Cell cell = cell_add(corner, vwr_cell_in_chunk(i));
        const BlockId ours =
            range_has_cell(world->bounds, cell) ? world_block(world, cell) : ID_AIR;
        const BlockId id = writer->stand_ins[ours];
        if (id != ours && block_direction(ours).z != 0) {
            draft_record(draft,
                         &(VwrRecord){ .index = i, .type = VWR_SWAP_AXES, .payload = { 1 } });
        }
        uint32_t index = 0;
        while (index < draft->palette_count && draft->palette[index] != id) {
            index++;
        }
        if (index == VWR_MAX_PALETTE) {
            return false;
        }
        draft->palette_count += index == draft->palette_count;
        draft->palette[index] = id;
        draft->indices[i] = (uint8_t)index;
    }
    return true;
}

static void write_payload(const Draft *draft, Buffer *out)
{
    enum { METADATA_HEAD_BYTES = 12 };
    const uint32_t bits = vwr_index_bits(draft->palette_count);
    const bool has_records = draft->record_count > 0;
    buffer_append(out, VWR_CHUNK_TAG, strlen(VWR_CHUNK_TAG));
    vwr_put(out, VWR_VERSION, 1);
    vwr_put(out, VWR_SIDE, 1);
    vwr_put(out, bits, 1);
    vwr_put(out, has_records ? VWR_HAS_METADATA : 0, 1);
    vwr_put(out, draft->palette_count, 2);
    vwr_put(out, 0, 2);
    vwr_put(out, VWR_CELLS, 4);
    vwr_put(out, vwr_packed_bytes(bits), 4);
    vwr_put(out, has_records ? METADATA_HEAD_BYTES + draft->records.size : 0, 4);
    for (uint32_t i = 0; i < draft->palette_count; i++) {
        vwr_put(out, (uint32_t)draft->palette[i] << VWR_VARIANT_BITS, 2);
    }
    uint8_t packed[VWR_CELLS] = { 0 };
    for (uint32_t bit = 0; bit < VWR_CELLS * bits; bit++) {
        packed[bit / 8] |= (uint8_t)((draft->indices[bit / bits] >> bit % bits & 1) << bit % 8);
    }
    buffer_append(out, packed, vwr_packed_bytes(bits));
    if (has_records) {
        buffer_append(out, VWR_METADATA_TAG, strlen(VWR_METADATA_TAG));
        vwr_put(out, VWR_METADATA_VERSION, 2);
        vwr_put(out, 0, 2);
        vwr_put(out, draft->record_count, 4);
        buffer_append(out, draft->records.data, draft->records.size);
    }
}

static uint32_t payloads_offset(int32_t chunks_per_axis)
{
    const int32_t count = chunks_per_axis * chunks_per_axis * chunks_per_axis;
    return (uint32_t)(VWR_HEADER_BYTES + count * VWR_ENTRY_BYTES);
}

static bool write_chunk(Writer *writer, int32_t chunk, Error *error)
{
    const VwrRecords *records = &writer->records;
    const int32_t n = records->chunks_per_axis;
    const Cell place = cell_of(chunk % n, chunk / n % n, chunk / n / n);
    const Cell corner = cell_add(
        vwr_origin(n), cell_of(place.x * VWR_SIDE, place.y * VWR_SIDE, place.z * VWR_SIDE));
    Draft draft = { .palette_count = 0 };
    const bool fits = draft_blocks(writer, corner, &draft);
    while (writer->next_record < records->count &&
           records->items[writer->next_record].chunk == (uint32_t)chunk) {
        draft_record(&draft, &records->items[writer->next_record++]);
    }
    const bool empty =
        draft.palette_count == 1 && draft.palette[0] == ID_AIR && draft.record_count == 0;
    const size_t start = writer->payloads.size;
    if (!empty) {
        write_payload(&draft, &writer->payloads);
    }
    buffer_free(&draft.records);
    vwr_put(&writer->table, empty ? 0 : payloads_offset(n) + start, 8);
    vwr_put(&writer->table, writer->payloads.size - start, 4);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        vwr_put(&writer->table, (uint32_t)place.at[axis], 2);
    }
    vwr_put(&writer->table, empty ? VWR_CHUNK_IS_EMPTY : 0, 2);
    return fits ||
           FAIL(error, "a .vwr chunk holds %d kinds of block, and the one at %d %d %d has more",
                VWR_MAX_PALETTE, corner.x, corner.y, corner.z);
}

static void write_header(const World *world, int32_t n, Buffer *out)
{
    buffer_append(out, VWR_TAG, strlen(VWR_TAG));
    vwr_put(out, VWR_VERSION, 1);
    vwr_put(out, VWR_SIDE, 1);
    vwr_put(out, (uint32_t)n, 1);
    vwr_put(out, VWR_SAWS_HAVE_CELLS, 1);
    vwr_put(out, (uint32_t)(n * n * n), 4);
    vwr_put(out, VWR_HEADER_BYTES, 4);
    vwr_put(out, payloads_offset(n), 4);
    vwr_put(out, (uint32_t)max_i32(world->backdrop - 1, 0), 4); /* The region, and no music. */
    vwr_put(out, 0, 4);                                         /* Mission. */
    const Cell spawn = cell_sub(cell_at(world->spawn), vwr_origin(n));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        vwr_put(out, (uint32_t)spawn.at[axis] + 1, 4);
    }
}

bool vwr_write(const World *world, Buffer *out, Error *error)
{
    const int32_t n = choose_chunks_per_axis(world);
    if (n * VWR_SIDE > MAX_WORLD_SIDE) {
        return FAIL(error, "a .vwr world is a cube of whole chunks, so it holds at most %d a side",
                    MAX_WORLD_SIDE / VWR_SIDE * VWR_SIDE);
    }
    Writer writer = { .world = world, .records = vwr_records_list(world, n) };
    choose_stand_ins(&writer);
    bool good = true;
    for (int32_t chunk = 0; good && chunk < n * n * n; chunk++) {
        good = write_chunk(&writer, chunk, error);
    }
    write_header(world, n, out);
    buffer_append(out, writer.table.data, writer.table.size);
    buffer_append(out, writer.payloads.data, writer.payloads.size);
    buffer_free(&writer.table);
    buffer_free(&writer.payloads);
    free(writer.records.items);
    return good;
}
