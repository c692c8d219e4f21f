#include "shared/formats/vox_chunks.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/byte_reader.h"
#include "shared/formats/foreign_context.h"
#include "shared/formats/vox_attributes.h"
#include "shared/sim/grid.h"

enum { MAX_ITEMS = 1 << 17 }; /* Models, nodes and hidden layers together. */

#define NO_LAYER UINT32_MAX

typedef struct Parser {
    VoxFile *vox;
    Error *error;
    Cursor chunk;  /* The content of the one being read. */
    Cell size;     /* From a SIZE chunk that awaits its voxels, or else zero. */
    int64_t work;  /* Cells of the models so far. */
    Bytes unknown; /* The tag of the first unknown chunk since the latest SIZE or model, if any. */
} Parser;

/* A cube of six levels of each primary, without black, and then ramps of ten. */
static void set_default_palette(uint32_t palette[VOX_COLOURS])
{
    static const uint32_t RAMP[] = { 0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11 };
    static const uint32_t HUES[] = { 0x010000, 0x000100, 0x000001, 0x010101 };
    uint32_t index = 1;
    for (uint32_t levels = 6 * 6 * 6 - 1; levels > 0; levels--) {
        palette[index++] = 0x33 * (levels / 36 << 16 | levels / 6 % 6 << 8 | levels % 6);
    }
    for (size_t i = 0; i < COUNT_OF(HUES) * COUNT_OF(RAMP); i++) {
        palette[index++] = HUES[i / COUNT_OF(RAMP)] * RAMP[i % COUNT_OF(RAMP)];
    }
}

/* For when a model is lacking, which may be in a chunk that was skipped. */
static bool expect_no_unknown(const Parser *parser)
{
    char tag[16];
    text_clean(tag, sizeof tag, parser->unknown);
    return !parser->unknown.data ||
           FAIL(parser->error,
                "model %u is in a chunk of the unknown kind '%s', which may be compressed: save it "
                "again with MagicaVoxel or Goxel",
                parser->vox->model_count, tag);
}

/* Skipping a model would give those after it the wrong numbers. */
static bool expect_no_model_skipped(const Parser *parser)
{
    return cell_equal(parser->size, cell_of(0, 0, 0)) || expect_no_unknown(parser);
}

static bool read_sides(Parser *parser)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const uint32_t side = cursor_u32(&parser->chunk);
        if (side > MAX_WORLD_SIDE) {
            return FAIL(parser->error, "a side of %u passes the limit of %d", side, MAX_WORLD_SIDE);
        }
        parser->size.at[axis] = (int32_t)side;
    }
    return true;
}

static bool read_size(Parser *parser)
{
    const bool good = expect_no_model_skipped(parser) && read_sides(parser);
    parser->unknown = (Bytes){ 0 };
    return good;
}

static bool note_voxel(void *model, Cell voxel, uint8_t index)
{
    (void)voxel;
    (void)index;
    ((VoxModel *)model)->empty = false;
    return true;
}

static bool add_model(Parser *parser, Bytes voxels, bool compressed)
{
    VoxModel model = { parser->size, voxels, compressed, .empty = compressed || voxels.size == 0 };
    parser->work += vox_model_work(&model);
    if (parser->work > MAX_CELL_WRITES) {
        return FAIL(parser->error,
                    "its compressed models unpack to more than the limit of %d cells",
                    MAX_CELL_WRITES);
    }
    if (!vox_model_visit(&model, note_voxel, &model, parser->error)) {
        return false;
    }
    VoxFile *vox = parser->vox;
    vox->models = memory_grow(vox->models, vox->model_count, sizeof *vox->models);
    vox->models[vox->model_count++] = model;
    parser->size = cell_of(0, 0, 0);
    parser->unknown = (Bytes){ 0 };
    return true;
}

static bool read_voxels(Parser *parser)
{
    const uint64_t count = cursor_u32(&parser->chunk);
    return add_model(parser, cursor_bytes(&parser->chunk, count * VOX_VOXEL_BYTES), false);
}

static bool read_compressed_voxels(Parser *parser)
{
    return read_sides(parser) && add_model(parser, parser->chunk.rest, true);
}

static bool read_palette(Parser *parser)
{
    for (size_t index = 1; index < VOX_COLOURS; index++) {
        const uint32_t abgr = cursor_u32(&parser->chunk);
        parser->vox->palette[index] = (abgr & 0xFF) << 16 | (abgr & 0xFF00) | (abgr >> 16 & 0xFF);
    }
    return true;
}

/* Reads the fields that every node begins with. */
static VoxNode *add_node(Parser *parser)
{
    VoxFile *vox = parser->vox;
    vox->nodes = memory_grow(vox->nodes, vox->node_count, sizeof *vox->nodes);
    VoxNode *node = &vox->nodes[vox->node_count++];
    *node = (VoxNode){ cursor_u32(&parser->chunk), NO_LAYER, .transform = VOX_IDENTITY };
    node->hidden = vox_attributes_read(&parser->chunk).hidden;
    return node;
}

/* Says whether a first frame follows. */
static bool read_frame_count(Parser *parser)
{
    const uint32_t count = cursor_u32(&parser->chunk);
    parser->vox->later_frames += count > 0 ? count - 1 : 0;
    return count > 0;
}

static bool read_transform(Parser *parser)
{
    VoxNode *node = add_node(parser);
    node->children = cursor_bytes(&parser->chunk, sizeof(uint32_t));
    cursor_u32(&parser->chunk); /* Reserved. */
    node->layer = cursor_u32(&parser->chunk);
    if (!read_frame_count(parser)) {
        return true;
    }
    return vox_attributes_move(vox_attributes_read(&parser->chunk), &node->transform,
                               parser->error);
}

static bool read_group(Parser *parser)
{
    VoxNode *node = add_node(parser);
    const uint64_t count = cursor_u32(&parser->chunk);
    node->children = cursor_bytes(&parser->chunk, count * sizeof(uint32_t));
    return true;
}

static bool read_shape(Parser *parser)
{
    VoxNode *node = add_node(parser);
    node->is_shape = read_frame_count(parser);
    node->model = node->is_shape ? cursor_u32(&parser->chunk) : 0;
    return true;
}

static bool read_layer(Parser *parser)
{
    VoxFile *vox = parser->vox;
    const uint32_t id = cursor_u32(&parser->chunk);
    if (vox_attributes_read(&parser->chunk).hidden && id != NO_LAYER) {
        vox->hidden_layers = memory_grow(vox->hidden_layers, vox->hidden_layer_count, sizeof id);
        vox->hidden_layers[vox->hidden_layer_count++] = id;
    }
    return true;
}

/* Materials, cameras and notes have no reader. They are skipped, as is what later versions add. */
static bool read_chunk(Parser *parser, Bytes tag)
{
    static const struct {
        const char *tag;
        bool (*read)(Parser *parser);
    } READERS[] = {
        { "SIZE", read_size },    { "XYZI", read_voxels },
        { "RGBA", read_palette }, { "nTRN", read_transform },
        { "nGRP", read_group },   { "nSHP", read_shape },
        { "LAYR", read_layer },   { "TDCZ", read_compressed_voxels },
        { "PACK", NULL },         { "MATT", NULL },
        { "MATL", NULL },         { "rOBJ", NULL },
        { "rCAM", NULL },         { "NOTE", NULL },
        { "IMAP", NULL },         { "META", NULL },
    };
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        if (bytes_spell(tag, READERS[i].tag)) {
            const bool good = !READERS[i].read || READERS[i].read(parser);
            if (parser->chunk.overrun) {
                return FAIL(parser->error, "a %s chunk is too short for what it holds",
                            READERS[i].tag);
            }
            return good;
        }
    }
    parser->unknown = parser->unknown.data ? parser->unknown : tag;
    return true;
}

/* Also compares nodes, whose first field is their id. */
static int compare_ids(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static bool index_nodes(const Parser *parser)
{
    VoxFile *vox = parser->vox;
    Error *error = parser->error;
    const size_t hidden = vox->hidden_layer_count;
    if (vox->node_count > 0) {
        qsort(vox->nodes, vox->node_count, sizeof *vox->nodes, compare_ids);
    }
    if (hidden > 0) {
        qsort(vox->hidden_layers, hidden, sizeof *vox->hidden_layers, compare_ids);
    }
    for (uint32_t i = 0; i < vox->node_count; i++) {
        VoxNode *node = &vox->nodes[i];
        if (i > 0 && node->id == vox->nodes[i - 1].id) {
            return FAIL(error, "there are two nodes with the id %u", node->id);
        }
        if (node->is_shape && node->model >= vox->model_count) {
            return expect_no_unknown(parser) &&
                   FAIL(error, "node %u shows model %u, which is missing", node->id, node->model);
        }
        node->hidden |= hidden > 0 && bsearch(&node->layer, vox->hidden_layers, hidden,
                                              sizeof node->layer, compare_ids);
    }
    return true;
}

bool vox_file_parse(VoxFile *vox, Bytes file, Error *error)
{
    *vox = (VoxFile){ 0 };
    set_default_palette(vox->palette);
    Cursor head = { .rest = file };
    cursor_tag(&head, VOX_TAG);
    cursor_u32(&head); /* The version: 150 and 200 differ only in the chunks that they may have. */
    const bool is_main = cursor_tag(&head, "MAIN");
    const uint32_t main_size = cursor_u32(&head);
    const uint32_t body_size = cursor_u32(&head);
    cursor_bytes(&head, main_size);
    Cursor body = { .rest = cursor_bytes(&head, body_size) };
    if (head.overrun || !is_main) {
        return FAIL(error, head.overrun ? "the file is cut short" : "the MAIN chunk is missing");
    }
    Parser parser = { .vox = vox, .error = error };
    while (body.rest.size > 0) {
        const size_t offset = (size_t)(body.rest.data - file.data);
        const Bytes tag = cursor_bytes(&body, 4);
        const uint32_t size = cursor_u32(&body);
        const uint32_t children_size = cursor_u32(&body);
        parser.chunk = (Cursor){ .rest = cursor_bytes(&body, size) };
        cursor_bytes(&body, children_size);
        if (body.overrun) {
            return FAIL(error, "at byte %zu: a chunk runs past the end of the file", offset);
        }
        if (!read_chunk(&parser, tag)) {
            return FAIL(error, "at byte %zu: %s", offset, error->text);
        }
        if (vox->model_count + vox->node_count + vox->hidden_layer_count > MAX_ITEMS) {
            return FAIL(error, "it has more than the limit of %d models and nodes", MAX_ITEMS);
        }
    }
    return expect_no_model_skipped(&parser) &&
           (vox->model_count > 0 || expect_no_unknown(&parser)) && index_nodes(&parser);
}

void vox_file_free(VoxFile *vox)
{
    free(vox->models);
    free(vox->nodes);
    free(vox->hidden_layers);
}

const VoxNode *vox_file_node(const VoxFile *vox, uint32_t id)
{
    return vox->node_count == 0
               ? NULL
               : bsearch(&id, vox->nodes, vox->node_count, sizeof *vox->nodes, compare_ids);
}
