#include "shared/formats/vox_chunks.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/formats/cursor.h"
#include "shared/formats/vox.h"
#include "shared/sim/grid.h"

enum { MAX_ITEMS = 1 << 17 }; /* Models, nodes and hidden layers together. */

#define NO_LAYER UINT32_MAX

typedef struct Parser {
    VoxFile *vox;
    Error *error;
    Cursor chunk; /* The content of the one being read. */
    Cell size;    /* From a SIZE chunk that awaits its voxels, or else zero. */
} Parser;

/* What we use of a DICT. A value that is absent has no data. */
typedef struct Attributes {
    bool hidden;
    Bytes rotation;
    Bytes translation;
} Attributes;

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

static Attributes read_attributes(Cursor *chunk)
{
    Attributes attributes = { .hidden = false };
    for (uint32_t left = cursor_u32(chunk); left > 0 && !chunk->overrun; left--) {
        const Bytes key = cursor_bytes(chunk, cursor_u32(chunk));
        const Bytes value = cursor_bytes(chunk, cursor_u32(chunk));
        if (bytes_spell(key, "_hidden")) {
            attributes.hidden = bytes_spell(value, "1");
        } else if (bytes_spell(key, "_r")) {
            attributes.rotation = value;
        } else if (bytes_spell(key, "_t")) {
            attributes.translation = value;
        }
    }
    return attributes;
}

/* Exactly `count` whole numbers, with spaces between. */
static bool parse_numbers(Bytes value, NumberRule rule, int32_t *out, size_t count, Error *error)
{
    char text[64] = "";
    if (value.size < sizeof text) {
        memcpy(text, value.data, value.size);
    }
    char *rest = NULL;
    const char *word = strtok_r(text, " ", &rest);
    Error ignored; /* It would quote bytes that need not be text. */
    size_t found = 0;
    while (word && found < count && number_parse(word, rule, &out[found], &ignored)) {
        found++;
        word = strtok_r(NULL, " ", &rest);
    }
    return (found == count && !word) || FAIL(error, "%s is malformed or too large", rule.what);
}

/* Two bits each name the column of rows 1 and 2 that is not zero, and three give the signs. */
static bool parse_rotation(Bytes value, VoxTransform *transform, Error *error)
{
    int32_t bits = 0;
    if (!parse_numbers(value, (NumberRule){ "a rotation", 0, 127, 1 }, &bits, 1, error)) {
        return false;
    }
    const int32_t first = bits & 3;
    const int32_t second = bits >> 2 & 3;
    if (first == second || first == AXIS_COUNT || second == AXIS_COUNT) {
        return FAIL(error, "%d is not a rotation", bits);
    }
    transform->source = cell_of(first, second, AXIS_COUNT - first - second);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        transform->sign.at[axis] = bits >> (4 + axis) & 1 ? -1 : 1;
    }
    return true;
}

static bool read_size(Parser *parser)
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

static bool read_voxels(Parser *parser)
{
    const uint64_t count = cursor_u32(&parser->chunk);
    const VoxModel model = { parser->size, cursor_bytes(&parser->chunk, count * VOX_VOXEL_BYTES) };
    for (size_t at = 0; at < model.voxels.size; at += VOX_VOXEL_BYTES) {
        const uint8_t *voxel = model.voxels.data + at;
        if (voxel[0] >= model.size.x || voxel[1] >= model.size.y || voxel[2] >= model.size.z) {
            return FAIL(parser->error, "the voxel %u %u %u is outside its model of %d x %d x %d",
                        voxel[0], voxel[1], voxel[2], model.size.x, model.size.y, model.size.z);
        }
    }
    VoxFile *vox = parser->vox;
    vox->models = memory_grow(vox->models, vox->model_count, sizeof *vox->models);
    vox->models[vox->model_count++] = model;
    parser->size = cell_of(0, 0, 0);
    return true;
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
    node->hidden = read_attributes(&parser->chunk).hidden;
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
    const Attributes frame = read_attributes(&parser->chunk);
    const NumberRule offset = { "a translation", -VOX_MAX_OFFSET, VOX_MAX_OFFSET, 1 };
    return (!frame.rotation.data ||
            parse_rotation(frame.rotation, &node->transform, parser->error)) &&
           (!frame.translation.data ||
            parse_numbers(frame.translation, offset, node->transform.offset.at, AXIS_COUNT,
                          parser->error));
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
    if (read_attributes(&parser->chunk).hidden && id != NO_LAYER) {
        vox->hidden_layers = memory_grow(vox->hidden_layers, vox->hidden_layer_count, sizeof id);
        vox->hidden_layers[vox->hidden_layer_count++] = id;
    }
    return true;
}

/* Materials, cameras, notes and whatever later versions add are skipped. */
static bool read_chunk(Parser *parser, Bytes tag)
{
    static const struct {
        const char *tag;
        bool (*read)(Parser *parser);
    } READERS[] = {
        { "SIZE", read_size },      { "XYZI", read_voxels }, { "RGBA", read_palette },
        { "nTRN", read_transform }, { "nGRP", read_group },  { "nSHP", read_shape },
        { "LAYR", read_layer },
    };
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        if (bytes_spell(tag, READERS[i].tag)) {
            const bool good = READERS[i].read(parser);
            if (parser->chunk.overrun) {
                return FAIL(parser->error, "a %s chunk is too short for what it holds",
                            READERS[i].tag);
            }
            return good;
        }
    }
    return true;
}

/* Also compares nodes, whose first field is their id. */
static int compare_ids(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static bool index_nodes(VoxFile *vox, Error *error)
{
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
            return FAIL(error, "node %u shows model %u, which is missing", node->id, node->model);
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
    return index_nodes(vox, error);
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
