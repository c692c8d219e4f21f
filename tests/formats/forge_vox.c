#include <string.h>

#include "tests/formats/forge.h"

void forge_chunk(Buffer *body, const char *tag, Buffer *content)
{
    put_text(body, tag);
    put(body, content->size, 4);
    put(body, 0, 4);
    buffer_append(body, content->data, content->size);
    buffer_free(content);
}

void forge_model(Buffer *body, Cell size, const Voxel *voxels, size_t count)
{
    Buffer content = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        put(&content, (uint32_t)size.at[axis], 4);
    }
    forge_chunk(body, "SIZE", &content);
    put(&content, count, 4);
    buffer_append(&content, voxels, count * sizeof *voxels);
    forge_chunk(body, "XYZI", &content);
}

/* Nothing if there is no value. */
static void put_pair(Buffer *out, const char *key, const char *value)
{
    if (value) {
        put(out, strlen(key), 4);
        put_text(out, key);
        put(out, strlen(value), 4);
        put_text(out, value);
    }
}

static Buffer begin_node(uint32_t id, bool hidden)
{
    Buffer content = { 0 };
    put(&content, id, 4);
    put(&content, 2, 4);
    put_pair(&content, "_name", "thing");
    put_pair(&content, "_hidden", hidden ? "1" : "0");
    return content;
}

void forge_transform(Buffer *body, VoxMove move)
{
    Buffer content = begin_node(move.id, move.hidden);
    put(&content, move.child, 4);
    put(&content, UINT32_MAX, 4);
    put(&content, move.layer, 4);
    put(&content, 1, 4);
    put(&content, (move.rotation ? 1U : 0U) + (move.translation ? 1U : 0U), 4);
    put_pair(&content, "_r", move.rotation);
    put_pair(&content, "_t", move.translation);
    forge_chunk(body, "nTRN", &content);
}

void forge_group(Buffer *body, uint32_t id, const uint32_t *children, size_t count)
{
    Buffer content = begin_node(id, false);
    put(&content, count, 4);
    for (size_t i = 0; i < count; i++) {
        put(&content, children[i], 4);
    }
    forge_chunk(body, "nGRP", &content);
}

void forge_shape(Buffer *body, uint32_t id, uint32_t model)
{
    Buffer content = begin_node(id, false);
    put(&content, 1, 4);
    put(&content, model, 4);
    put(&content, 0, 4);
    forge_chunk(body, "nSHP", &content);
}

void forge_layer(Buffer *body, uint32_t id, bool hidden)
{
    Buffer content = begin_node(id, hidden);
    put(&content, UINT32_MAX, 4);
    forge_chunk(body, "LAYR", &content);
}

Buffer forge_vox(Buffer *body)
{
    Buffer file = { 0 };
    put_text(&file, "VOX ");
    put(&file, 200, 4);
    put_text(&file, "MAIN");
    put(&file, 0, 4);
    put(&file, body->size, 4);
    buffer_append(&file, body->data, body->size);
    buffer_free(body);
    return file;
}
