#include "client/render/preview_mesher.h"

#include <stdlib.h>

#include "client/render/drawn_world.h"
#include "shared/base/memory.h"

enum { MOST_SAMPLES = 1 << 16, MOST_QUADS = 12000, NO_PREVIEW = UINT16_MAX, LATTICE_ALPHA = 190 };
enum { ID_GIRDER = 3152 }; /* Lends its picture to a gate, which has none. */
enum { REMOVAL_TINT = 0xFF4030, WALL_TINT = 0x50D8FF, BOUNDARY_TINT = 0xF080FF };

static const float PREVIEW_OPACITY = 0.68F;
static const float UNSEEN_OPACITY = 0.36F;

typedef struct PreviewMesher PreviewMesher;

struct PreviewMesher {
    Mesh *mesh;
    const Art *art;
    const World *world;
    const Brush *brush; /* Or NULL. */
    uint32_t rgb;       /* The brush's. */
    float opacity;
    BlockId (*preview_at)(const PreviewMesher *mesher, Cell cell); /* Or NO_PREVIEW. */
    CellRange box;
    bool walls_as_lattice;

    /* A sample stands for `stride` cells. There is a shell of one more round the box. */
    Cell stride, counts;
    BlockId *samples;
};

BlockArt preview_look(const Art *art, BlockId id, uint32_t rgb)
{
    BlockArt look = art->blocks[id];
    if (look.shape == SHAPE_NONE) {
        look = art->blocks[ID_FIRST_COLOUR];
        rgb = id == ID_AIR ? REMOVAL_TINT : (id == ID_BOUNDARY ? BOUNDARY_TINT : WALL_TINT);
        look.tint = colour_of(rgb);
    } else if (id >= ID_FIRST_COLOUR && id < ID_FIRST_COLOUR + MAX_COLOURS) {
        look.tint = colour_times(look.tint, colour_of(rgb));
    } else if (look.kind == BLOCK_GATE) {
        look = art->blocks[ID_GIRDER];
        look.shape = SHAPE_CUBE;
    } else if (look.shape == SHAPE_FIXTURE) {
        const BlockKind kind = look.kind;
        const bool is_board = kind == BLOCK_WIND || kind == BLOCK_SAW || kind == BLOCK_SWITCH ||
                              kind == BLOCK_LIGHTNING;
        const bool is_off = id == ID_SAW_RUNNING + 1 || id == ID_SWITCH_ON + 1;
        look.shape = is_board ? SHAPE_PLANT : SHAPE_CUBE;
        look.tint = kind == BLOCK_TELEPORTER ? WHITE : look.tint;
        look.clips[PICTURE_SIDE] =
            look.clips[is_off || kind == BLOCK_FAN ? PICTURE_EXTRA : PICTURE_SIDE];
    }
    return look;
}

static bool is_box(Shape shape)
{
    return shape == SHAPE_CUBE || shape == SHAPE_WATER;
}

static BlockId *sample(const PreviewMesher *mesher, Cell at)
{
    const Cell counts = mesher->counts;
    return &mesher->samples[at.x + 1 + (counts.x + 2) * (at.z + 1 + (counts.z + 2) * (at.y + 1))];
}

/* The cells that a sample stands for. */
static CellRange cells_of(const PreviewMesher *mesher, Cell at)
{
    CellRange cells;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t stride = mesher->stride.at[axis];
        cells.first.at[axis] = mesher->box.first.at[axis] + at.at[axis] * stride;
        cells.last.at[axis] = cells.first.at[axis] + stride - 1;
    }
    const CellRange inside = range_intersection(cells, mesher->box);
    return !range_is_empty(inside) ? inside : cells;
}

static BlockArt look_of(const PreviewMesher *mesher, BlockId id)
{
    uint32_t rgb = mesher->rgb;
    if (!mesher->brush && !world_colour(mesher->world, id, &rgb)) {
        rgb = 0xFFFFFF;
    }
    return preview_look(mesher->art, id, rgb);
}

static bool shows_face(const PreviewMesher *mesher, Cell at, Face face, BlockId id)
{
    const BlockId next = *sample(mesher, cell_add(at, FACES[face].out));
    return *sample(mesher, at) == id && next != id &&
           (next == NO_PREVIEW || mesher->art->blocks[next].shape != SHAPE_CUBE);
}

static Picture picture_of(const PreviewMesher *mesher, Cell at, Face face)
{
    const bool buried = *sample(mesher, cell_above(at, 1)) == *sample(mesher, at);
    return face == FACE_UP ? PICTURE_TOP
                           : (face == FACE_DOWN || buried ? PICTURE_UNDER : PICTURE_SIDE);
}

static bool face_is_like(const PreviewMesher *mesher, Cell other, Cell at, Face face)
{
    return shows_face(mesher, other, face, *sample(mesher, at)) &&
           picture_of(mesher, other, face) == picture_of(mesher, at, face);
}

/* In blocks, on one face's side of an edge. A wall's outline is bold, to be seen from afar. */
static float bar_width(const PreviewMesher *mesher, Cell at, Cell beyond, Face face)
{
    return shows_face(mesher, beyond, face, *sample(mesher, at)) ? 0.04F : 0.15F;
}

/* The edges of a row's cells, whose samples are `run`. A whole pane would dim all that lies behind
 * a high wall. */
static void add_lattice(const PreviewMesher *mesher, const Quad *row, CellRange run, Face face,
                        Paint paint)
{
    const FaceAxes *axes = &FACES[face];
    const bool ascends = axes->right.x + axes->right.z > 0;
    const Cell first = ascends ? run.first : run.last, last = ascends ? run.last : run.first;
    const vec3s corner = row->corners[0].position;
    const vec3s length = glms_vec3_sub(row->corners[1].position, corner);
    const vec3s up = glms_vec3_sub(row->corners[3].position, corner);
    const vec3s right = glms_vec3_normalize(length);
    const int32_t cells = (int32_t)lroundf(glms_vec3_norm(length));
    const float foot = bar_width(mesher, first, cell_sub(first, axes->up), face);
    const float top = bar_width(mesher, first, cell_add(first, axes->up), face);
    const float inner = bar_width(mesher, first, first, face);
    paint.patch = (Patch){ 0.5F, 0.5F, 0.5F, 0.5F };
    paint.colour.a = LATTICE_ALPHA;
    mesh_add(mesher->mesh, corner, length, glms_vec3_scale(up, foot), paint);
    mesh_add(mesher->mesh, moved(corner, up, 1 - top), length, glms_vec3_scale(up, top), paint);
    for (int32_t i = 0; i <= cells; i++) {
        float before = inner, after = inner;
        if (i == 0) {
            before = 0;
            after = bar_width(mesher, first, cell_sub(first, axes->right), face);
        } else if (i == cells) {
            before = bar_width(mesher, last, cell_add(last, axes->right), face);
            after = 0;
        }
        mesh_add(mesher->mesh, moved(corner, right, (float)i - before),
                 glms_vec3_scale(right, before + after), up, paint);
    }
}

/* One quad for a whole row of like faces, from the first of them. */
static void add_row(const PreviewMesher *mesher, Cell at, Face face, BlockId id)
{
    const FaceAxes *axes = &FACES[face];
    const Axis along = axes->right.x != 0 ? AXIS_X : AXIS_Z;
    Cell other = at;
    other.at[along]--;
    if (!shows_face(mesher, at, face, id) ||
        (at.at[along] > 0 && face_is_like(mesher, other, at, face))) {
        return;
    }
    other = at;
    while (other.at[along] < mesher->counts.at[along] && face_is_like(mesher, other, at, face)) {
        other.at[along]++;
    }
    other.at[along]--;
    const vec3s from = middle_of(cells_of(mesher, at).first);
    const vec3s to = middle_of(cells_of(mesher, other).last);
    const vec3s size = glms_vec3_adds(glms_vec3_sub(to, from), 1);
    const BlockArt look = look_of(mesher, id);
    const Paint paint = {
        { 0, 0, size.raw[along], axes->up.y != 0 ? size.y : size.z },
        colour_faded(look.tint, mesher->opacity),
        look.clips[picture_of(mesher, at, face)],
    };
    const Quad row = *mesh_add_face(mesher->mesh, glms_vec3_center(from, to), size, face, paint);
    if (mesher->walls_as_lattice && mesher->art->blocks[id].shape == SHAPE_NONE) {
        mesher->mesh->count--;
        add_lattice(mesher, &row, (CellRange){ at, other }, face, paint);
    }
}

static void add_sample(const PreviewMesher *mesher, Cell at)
{
    const BlockId id = *sample(mesher, at);
    if (id == NO_PREVIEW) {
        return;
    }
    bool exposed = false;
    for (Face face = 0; face < FACE_COUNT; face++) {
        exposed |= shows_face(mesher, at, face, id);
    }
    if (!exposed) {
        return;
    }
    const BlockArt look = look_of(mesher, id);
    if (!is_box(look.shape)) {
        mesh_add_upright(mesher->mesh, middle_of(cells_of(mesher, at).first),
                         (Paint){ WHOLE_PATCH, colour_faded(look.tint, mesher->opacity),
                                  look.clips[PICTURE_SIDE] });
        return;
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        add_row(mesher, at, face, id);
    }
}

/* Returns false, having added nothing, if that would be too fine. */
static bool try_stride(PreviewMesher *mesher, int32_t stride)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t size = mesher->box.last.at[axis] - mesher->box.first.at[axis] + 1;
        mesher->stride.at[axis] = min_i32(stride, size);
        mesher->counts.at[axis] = (size + stride - 1) / stride;
    }
    const CellRange padded = { cell_of(-1, -1, -1), mesher->counts };
    if (range_volume(padded) > MOST_SAMPLES) {
        return false;
    }
    mesher->samples = memory_new((size_t)range_volume(padded), sizeof *mesher->samples);
    FOR_EACH_CELL (at, padded) {
        const CellRange cells = stride > 1 ? cells_of(mesher, at) : (CellRange){ 0 };
        const Cell twice = cell_add(cells.first, cells.last);
        *sample(mesher, at) = mesher->preview_at(
            mesher, stride > 1 ? cell_of(twice.x >> 1, twice.y >> 1, twice.z >> 1)
                               : cell_add(mesher->box.first, at));
    }
    const uint32_t before = mesher->mesh->count;
    const CellRange all = { .last = cell_sub(mesher->counts, cell_of(1, 1, 1)) };
    FOR_EACH_CELL (at, all) {
        add_sample(mesher, at);
    }
    free(mesher->samples);
    const bool fits = mesher->mesh->count - before <= MOST_QUADS;
    mesher->mesh->count = fits ? mesher->mesh->count : before;
    return fits;
}

static void mesh_preview(PreviewMesher mesher)
{
    for (int32_t stride = 1; !range_is_empty(mesher.box) && !try_stride(&mesher, stride);) {
        stride++;
    }
}

static BlockId painted_at(const PreviewMesher *mesher, Cell cell)
{
    const Brush *brush = mesher->brush;
    if (!range_has_cell(mesher->box, cell) || !brush_covers(brush, cell)) {
        return NO_PREVIEW;
    }
    const BlockId there = world_block(mesher->world, cell);
    const bool painted =
        (brush->block != ID_AIR || there != ID_AIR) &&
        (brush->replacing == ANY_BLOCK || brush->replacing == there) &&
        (brush->on == ANY_BLOCK || brush->on == world_block(mesher->world, cell_above(cell, -1)));
    return painted ? brush->block : NO_PREVIEW;
}

void preview_mesh_brush(Mesh *mesh, const Art *art, const World *world, const Brush *brush,
                        uint32_t rgb)
{
    mesh_preview((PreviewMesher){ mesh, art, world, brush, rgb, PREVIEW_OPACITY, painted_at,
                                  .box = range_intersection(brush->box, world->bounds) });
}

static BlockId copied_at(const PreviewMesher *mesher, Cell cell)
{
    const BlockId id =
        range_has_cell(mesher->box, cell) ? world_block(mesher->world, cell) : ID_AIR;
    return id == ID_AIR ? NO_PREVIEW : id;
}

void preview_mesh_world(Mesh *mesh, const Art *art, const World *world)
{
    mesh_preview((PreviewMesher){ mesh, art, world, NULL, 0, PREVIEW_OPACITY, copied_at,
                                  .box = world->bounds });
}

static bool is_unseen(const World *world, BlockId id)
{
    return world_kind(world, id) == BLOCK_INVISIBLE || world_kind(world, id) == BLOCK_WIND;
}

/* Wind has its streaks, but they do not show where it ends. It is shown as a white block. */
static BlockId unseen_at(const PreviewMesher *mesher, Cell cell)
{
    const World *world = mesher->world;
    if (!range_has_cell(world->bounds, cell) || drawn_world_cuts_away(world, cell)) {
        return NO_PREVIEW;
    }
    const BlockId id = world_block(world, cell);
    if (world_kind(world, id) == BLOCK_WIND) {
        return ID_FIRST_COLOUR + MAX_COLOURS - 1;
    }
    return is_unseen(world, id) ? id : NO_PREVIEW;
}

void preview_mesh_unseen(Mesh *mesh, const Art *art, const World *world, Cell first)
{
    if (first.y < 0) {
        return;
    }
    const uint32_t index = grid_chunk_index(&world->grid, cell_sub(first, world->bounds.first));
    const Chunk *chunk = &world->grid.chunks[index];
    bool any = !chunk->cells && is_unseen(world, chunk->uniform);
    for (uint32_t i = 0; chunk->cells && i < CHUNK_CELLS && !any; i++) {
        any = is_unseen(world, chunk->cells[i]);
    }
    if (any) {
        const Cell last = cell_add(first, cell_of(CHUNK_SIDE - 1, CHUNK_SIDE - 1, CHUNK_SIDE - 1));
        mesh_preview((PreviewMesher){ mesh, art, world, NULL, 0, UNSEEN_OPACITY, unseen_at,
                                      .box = { first, last },
                                      .walls_as_lattice = world->view != VIEW_SIDE });
    }
}
