#include "client/render/mesher.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/bars.h"
#include "client/render/drawn_world.h"
#include "client/render/shallow_lava.h"
#include "shared/base/memory.h"

enum { PADDED = CHUNK_SIDE + 2 };

/* What a cell gives to each corner that touches it. Four such cells make a corner's light. */
enum { LIGHT_CUBE = 0, LIGHT_SHADE = 2, LIGHT_SUN = 4, LIGHT_FULL = 4 * LIGHT_SUN };
enum { LIGHT_BURIED = 7 };

static const float WATER_DIP = 0.12F; /* Of its surface, below the top of the cell. */
static const float RIM_WIDTH = 0.17F;
static const float RIM_CLEARANCE = 0.006F; /* Above the floor, so that the two do not flicker. */
static const Colour RIM_SHADE = { 44, 44, 76, 190 };
static const Colour DARKEST = { 92, 98, 138, 255 };

typedef struct Sample {
    BlockId id;
    uint8_t light;
    bool wet;
} Sample;

/* One face of one cell. Faces merge only if their tiles are the same bytes. */
typedef struct FaceTile {
    bool shown;
    bool water;
    bool dips;
    uint8_t clip;
    Colour tint;
    uint8_t lights[4]; /* At the corners, in a Quad's order. */
} FaceTile;

typedef struct Mesher {
    const World *world;
    const Art *art;
    Cell first;
    /* The chunk and a shell of one cell round it, so that no later look-up has a special case. */
    Sample samples[PADDED][PADDED][PADDED];
    ChunkMesh out;
} Mesher;

/* Cells are counted from the chunk's first, here and below. */
static const Sample *sample(const Mesher *mesher, Cell cell)
{
    return &mesher->samples[cell.y + 1][cell.z + 1][cell.x + 1];
}

static bool is_cube(const Mesher *mesher, Cell cell)
{
    return sample(mesher, cell)->light == LIGHT_CUBE;
}

static Cell stepped(Cell cell, Cell step, int32_t count)
{
    return cell_of(cell.x + step.x * count, cell.y + step.y * count, cell.z + step.z * count);
}

static void take_samples(Mesher *mesher, const Sunlight *sunlight)
{
    const CellRange padded = { cell_of(-1, -1, -1), cell_of(CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE) };
    FOR_EACH_CELL (cell, padded) {
        const Cell place = cell_add(mesher->first, cell);
        const BlockId id = drawn_world_block(mesher->world, place);
        uint8_t light = LIGHT_CUBE;
        if (art_shape(mesher->art, mesher->world, id) != SHAPE_CUBE) {
            light = sunlight_reaches(sunlight, place) ? LIGHT_SUN : LIGHT_SHADE;
        }
        mesher->samples[cell.y + 1][cell.z + 1][cell.x + 1] =
            (Sample){ id, light, world_kind(mesher->world, id) == BLOCK_WATER };
    }
}

static Colour light_colour(int32_t light)
{
    return colour_mix(DARKEST, WHITE, (float)light / LIGHT_FULL);
}

Colour mesher_open_light(bool sunny)
{
    return light_colour(4 * (sunny ? LIGHT_SUN : LIGHT_SHADE));
}

/* The cut face of a side-on world is bright along its edges and dim within, which draws the eye to
 * where a player can be. */
static uint8_t section_light(const Mesher *mesher, Cell cell, int32_t corner)
{
    const Cell beside = cell_add(cell, cell_of(corner == 1 || corner == 2 ? 1 : -1, 0, 0));
    const int32_t rise = corner >= 2 ? 1 : -1;
    const bool buried = is_cube(mesher, beside) && is_cube(mesher, cell_above(cell, rise)) &&
                        is_cube(mesher, cell_above(beside, rise));
    /* What stands behind the players' lane is dimmer still, or it would pass for an obstacle. */
    if (mesher->first.z + cell.z > cell_at(mesher->world->spawn).z) {
        return LIGHT_BURIED / 2;
    }
    return buried ? LIGHT_BURIED : LIGHT_FULL;
}

/* `open` is the cell in front of the face. */
static uint8_t corner_light(const Mesher *mesher, Cell open, const FaceAxes *axes, int32_t corner)
{
    const Cell beside = stepped(open, axes->right, corner == 1 || corner == 2 ? 1 : -1);
    const int32_t rise = corner >= 2 ? 1 : -1;
    const int32_t edges =
        sample(mesher, beside)->light + sample(mesher, stepped(open, axes->up, rise))->light;
    /* No light leaks in between two cubes that meet at an edge. */
    const int32_t diagonal = edges ? sample(mesher, stepped(beside, axes->up, rise))->light : 0;
    return (uint8_t)(sample(mesher, open)->light + edges + diagonal);
}

static FaceTile water_tile(const Mesher *mesher, Cell cell, Face face)
{
    const Cell above = cell_above(cell, 1);
    return (FaceTile){
        .shown = true,
        .water = true,
        .dips = face != FACE_DOWN && !sample(mesher, above)->wet && !is_cube(mesher, above),
        .clip = mesher->art->blocks[ID_WATER_SURFACE].clips[PICTURE_SIDE],
        .tint = colour_faded(WHITE, face == FACE_UP ? 0.85F : 0.6F),
        .lights = { LIGHT_FULL, LIGHT_FULL, LIGHT_FULL, LIGHT_FULL },
    };
}

static FaceTile tile_at(const Mesher *mesher, Cell cell, Face face)
{
    const Sample *here = sample(mesher, cell);
    const Cell open = cell_add(cell, FACES[face].out);
    if ((here->light != LIGHT_CUBE && !here->wet) || is_cube(mesher, open)) {
        return (FaceTile){ 0 };
    }
    if (here->wet) {
        return sample(mesher, open)->wet ? (FaceTile){ 0 } : water_tile(mesher, cell, face);
    }
    const BlockArt *block = &mesher->art->blocks[here->id];
    Picture picture = face == FACE_UP ? PICTURE_TOP : PICTURE_SIDE;
    if (face == FACE_DOWN || is_cube(mesher, cell_above(cell, 1))) {
        picture = PICTURE_UNDER;
    }
    FaceTile tile = { .shown = true, .clip = block->clips[picture], .tint = block->tint };
    uint32_t colour = 0;
    if (world_colour(mesher->world, here->id, &colour)) {
        tile.tint = colour_times(tile.tint, colour_of(colour));
    }
    const bool side_on = mesher->world->view == VIEW_SIDE;
    for (int32_t corner = 0; corner < 4; corner++) {
        if (block->glows) {
            tile.lights[corner] = LIGHT_FULL;
        } else if (side_on && face == FACE_SOUTH) {
            tile.lights[corner] = section_light(mesher, cell, corner);
        } else {
            /* Side-on, walls and ceilings are dimmed so as not to be taken for the cut face. */
            const int32_t light = corner_light(mesher, open, &FACES[face], corner);
            tile.lights[corner] = (uint8_t)(side_on && face != FACE_UP ? light / 2 : light);
        }
    }
    return tile;
}

/* `cell` is the bottom left one of a rectangle of faces. */
static void add_rectangle(Mesher *mesher, Mesh *solids, const FaceTile *tile, Cell cell, Face face,
                          Cell extent)
{
    const FaceAxes *axes = &FACES[face];
    const Cell last = stepped(stepped(cell, axes->right, extent.x - 1), axes->up, extent.y - 1);
    const vec3s from = middle_of(cell_add(mesher->first, cell));
    const vec3s to = middle_of(cell_add(mesher->first, last));
    vec3s size = glms_vec3_adds(glms_vec3_abs(glms_vec3_sub(to, from)), 1);
    const float dip = tile->dips ? WATER_DIP : 0;
    size.y -= dip;
    const vec3s middle = raised(glms_vec3_center(from, to), -dip / 2);
    const Paint paint = { { 0, 0, (float)extent.x, (float)extent.y }, tile->tint, tile->clip };
    Mesh *mesh = tile->water ? &mesher->out.passes[PASS_GLASS] : solids;
    Quad *quad = mesh_add_face(mesh, middle, size, face, paint);

    /* Split along the brighter diagonal, or one dark corner would smear across the quad. */
    const Quad flat = *quad;
    const int32_t start = tile->lights[0] + tile->lights[2] < tile->lights[1] + tile->lights[3];
    for (int32_t i = 0; i < 4; i++) {
        const int32_t corner = (start + i) % 4;
        quad->corners[i] = flat.corners[corner];
        quad->corners[i].colour =
            colour_times(flat.corners[corner].colour, light_colour(tile->lights[corner]));
    }
    if (tile->water) { /* It is seen from within, too. */
        const Vertex *corners = flat.corners;
        *mesh_add_face(mesh, middle, size, face, paint) =
            (Quad){ { corners[3], corners[2], corners[1], corners[0] } };
    }
}

static bool row_matches(const FaceTile *row, int32_t width, const FaceTile *tile)
{
    for (int32_t i = 0; i < width; i++) {
        if (memcmp(&row[i], tile, sizeof *tile) != 0) {
            return false;
        }
    }
    return true;
}

/* Takes the largest rectangle of like tiles at (u, v) out of a slice, widest first. A tile can only
 * stretch in a direction along which its light does not change. */
static Cell take_rectangle(FaceTile slice[CHUNK_SIDE][CHUNK_SIDE], int32_t u, int32_t v)
{
    const FaceTile tile = slice[v][u];
    const uint8_t *lights = tile.lights;
    Cell extent = cell_of(1, 1, 0);
    while (lights[0] == lights[1] && lights[3] == lights[2] && u + extent.x < CHUNK_SIDE &&
           row_matches(&slice[v][u + extent.x], 1, &tile)) {
        extent.x++;
    }
    while (lights[0] == lights[3] && lights[1] == lights[2] && v + extent.y < CHUNK_SIDE &&
           row_matches(&slice[v + extent.y][u], extent.x, &tile)) {
        extent.y++;
    }
    for (int32_t row = v; row < v + extent.y; row++) {
        memset(&slice[row][u], 0, (size_t)extent.x * sizeof tile);
    }
    return extent;
}

static Mesh *solids_at(ChunkMesh *mesh, Detail detail)
{
    return detail == DETAIL_FINE ? &mesh->passes[PASS_SOLID] : &mesh->coarse;
}

/* As bright all over as its brightest corner, but a wall keeps the shade along its foot. */
static FaceTile coarse_tile(FaceTile tile, Face face)
{
    uint8_t *lights = tile.lights;
    const int32_t foot = max_i32(lights[0], lights[1]), top = max_i32(lights[2], lights[3]);
    const bool wall = FACES[face].out.y == 0;
    lights[0] = lights[1] = (uint8_t)(wall ? foot : max_i32(foot, top));
    lights[2] = lights[3] = (uint8_t)(wall ? top : max_i32(foot, top));
    tile.shown &= !tile.water;
    return tile;
}

/* Meshes the faces of one layer that look one way. `corner` is its bottom left cell. */
static void mesh_slice(Mesher *mesher, Face face, Cell corner)
{
    const FaceAxes *axes = &FACES[face];
    FaceTile slices[DETAIL_COUNT][CHUNK_SIDE][CHUNK_SIDE];
    bool any = false;
    for (int32_t v = 0; v < CHUNK_SIDE; v++) {
        for (int32_t u = 0; u < CHUNK_SIDE; u++) {
            const FaceTile tile =
                tile_at(mesher, stepped(stepped(corner, axes->right, u), axes->up, v), face);
            slices[DETAIL_FINE][v][u] = tile;
            slices[DETAIL_COARSE][v][u] = tile.shown ? coarse_tile(tile, face) : tile;
            any |= tile.shown;
        }
    }
    for (Detail detail = 0; any && detail < DETAIL_COUNT; detail++) {
        for (int32_t i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
            const int32_t u = i % CHUNK_SIDE, v = i / CHUNK_SIDE;
            const FaceTile tile = slices[detail][v][u];
            if (tile.shown) {
                add_rectangle(mesher, solids_at(&mesher->out, detail), &tile,
                              stepped(stepped(corner, axes->right, u), axes->up, v), face,
                              take_rectangle(slices[detail], u, v));
            }
        }
    }
}

static void mesh_faces(Mesher *mesher, Face face)
{
    const FaceAxes *axes = &FACES[face];
    Cell corner = cell_add(cell_add(axes->out, axes->right), axes->up);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        corner.at[axis] = corner.at[axis] < 0 ? CHUNK_SIDE - 1 : 0;
    }
    FaceGroup *group = &mesher->out.face_groups[face];
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        group->quads[detail].first = solids_at(&mesher->out, detail)->count;
    }
    /* Whoever sees these faces is nearest to the outermost, which hide the rest. */
    for (int32_t layer = CHUNK_SIDE; layer-- > 0;) {
        mesh_slice(mesher, face, stepped(corner, axes->out, layer));
    }
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        QuadRange *quads = &group->quads[detail];
        quads->count = solids_at(&mesher->out, detail)->count - quads->first;
    }
    if (group->quads[DETAIL_COARSE].count > 0) {
        group->bounds = mesh_bounds(&mesher->out.coarse, group->quads[DETAIL_COARSE]);
    }
}

static bool is_in_chunk(Cell cell)
{
    return min_i32(cell.x, cell.z) >= 0 && max_i32(cell.x, cell.z) < CHUNK_SIDE;
}

/* Whether one who walked off a cube toward `side` would fall. */
static bool tops_a_drop(const Mesher *mesher, Cell cell, Face side)
{
    const Cell beyond = cell_add(cell, FACES[side].out);
    return is_cube(mesher, cell) && !is_cube(mesher, cell_above(cell, 1)) &&
           !is_cube(mesher, beyond) && !is_cube(mesher, cell_above(beyond, 1)) &&
           !mesher->art->blocks[sample(mesher, cell)->id].glows;
}

/* From above, a drop's own face is out of sight, and like floors at two heights would look as one.
 * A strip for each straight edge parts them. */
static void mesh_rim(Mesher *mesher, Cell cell, Face side)
{
    const FaceAxes *axes = &FACES[side];
    const Cell before = cell_sub(cell, axes->right);
    if (!tops_a_drop(mesher, cell, side) ||
        (is_in_chunk(before) && tops_a_drop(mesher, before, side))) {
        return;
    }
    float length = 0;
    for (Cell next = cell; is_in_chunk(next) && tops_a_drop(mesher, next, side);
         next = cell_add(next, axes->right)) {
        length++;
    }
    const vec3s out = direction_of(axes->out), right = direction_of(axes->right);
    const vec3s top = raised(middle_of(cell_add(mesher->first, cell)), 0.5F + RIM_CLEARANCE);
    const Paint paint = { { 0, 0, length, RIM_WIDTH },
                          RIM_SHADE,
                          mesher->art->blocks[sample(mesher, cell)->id].clips[PICTURE_TOP] };
    Quad *quad = mesh_add(&mesher->out.passes[PASS_RIM], moved(moved(top, out, 0.5F), right, -0.5F),
                          glms_vec3_scale(right, length), glms_vec3_scale(out, -RIM_WIDTH), paint);
    quad->corners[2].colour.a = quad->corners[3].colour.a = 0;
}

static bool joins_along(const Mesher *mesher, Cell cell, Cell step)
{
    const BlockId id = sample(mesher, cell)->id;
    return sample(mesher, cell_add(cell, step))->id == id ||
           sample(mesher, cell_sub(cell, step))->id == id;
}

static void add_whole_boards(Mesher *mesher, Cell cell, const BlockArt *block, Picture picture)
{
    Mesh *mesh = &mesher->out.passes[PASS_CUTOUT];
    const Cell place = cell_add(mesher->first, cell);
    const vec3s middle = middle_of(place);
    const vec3s up = xyz(0, 1, 0);
    Paint paint = { WHOLE_PATCH, block->tint, block->clips[picture] };
    if (!block->glows && sample(mesher, cell)->light == LIGHT_SHADE) {
        paint.colour = colour_times(paint.colour, light_colour(3 * LIGHT_SUN));
    }
    if (mesher->world->view == VIEW_SIDE) {
        const bool behind = place.z > drawn_world_player_layer(mesher->world);
        if (behind && world_kind(mesher->world, sample(mesher, cell)->id) == BLOCK_PROP) {
            /* Faint, so that nobody takes it for something to stand on or to avoid. */
            paint.colour = colour_faded(paint.colour, block->shape == SHAPE_PANEL ? 0.42F : 0.55F);
            mesh = &mesher->out.passes[PASS_GLASS];
        } else if (behind && joins_along(mesher, cell, cell_of(0, 0, 1))) {
            return; /* The one in front says it all. */
        }
        mesh_add_upright(mesh, middle, paint);
    } else if (block->shape == SHAPE_PLANT) {
        mesh_add_upright(mesh, middle, paint);
    } else if (block->shape == SHAPE_PANEL) {
        const bool along_z = joins_along(mesher, cell, cell_of(0, 0, 1));
        if (along_z) {
            mesh_add_board(mesh, middle, xyz(0, 0, 1), up, paint);
        }
        if (!along_z || joins_along(mesher, cell, cell_of(1, 0, 0))) {
            mesh_add_board(mesh, middle, xyz(1, 0, 0), up, paint);
        }
    } else { /* Spikes, across both diagonals of their cube. */
        mesh_add_board(mesh, middle, xyz(0.85F, 0, 0.85F), up, paint);
        mesh_add_board(mesh, middle, xyz(0.85F, 0, -0.85F), up, paint);
    }
}

/* Without their transparent margins, which a software renderer pays for too. */
static void add_boards(Mesher *mesher, Cell cell, const BlockArt *block, Picture picture)
{
    const Sheet *sheet = &mesher->art->block_sheet;
    const Margins cut = sheet_clip_margins(sheet, &sheet->clips[block->clips[picture]]);
    const ChunkMesh before = mesher->out;
    add_whole_boards(mesher, cell, block, picture);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        const Mesh *mesh = &mesher->out.passes[pass];
        for (uint32_t i = before.passes[pass].count; i < mesh->count; i++) {
            quad_crop(&mesh->quads[i], (Patch){ cut.left, cut.top, 1 - cut.right, 1 - cut.bottom });
        }
    }
}

/* Whatever a cell has that is not a face of a cube or of water. */
static void mesh_details(Mesher *mesher, Cell cell)
{
    const BlockId id = sample(mesher, cell)->id;
    const BlockArt *block = &mesher->art->blocks[id];
    const BlockArt *below = &mesher->art->blocks[sample(mesher, cell_above(cell, -1))->id];
    const bool stands = is_cube(mesher, cell_above(cell, -1));
    const Shape shape = art_shape(mesher->art, mesher->world, id);
    ChunkMesh *out = &mesher->out;
    if (shape == SHAPE_POOL) {
        pool_mesh(&out->passes[PASS_SOLID], mesher->world, mesher->art,
                  cell_add(mesher->first, cell));
    } else if (shape == SHAPE_BAR) {
        bar_mesh(&out->passes[PASS_SOLID], &out->passes[PASS_CUTOUT], mesher->world, mesher->art,
                 cell_add(mesher->first, cell));
    } else if (shape == SHAPE_FIXTURE) {
        out->fixtures = memory_grow(out->fixtures, out->fixture_count, sizeof *out->fixtures);
        out->fixtures[out->fixture_count++] = (Fixture){ cell_add(mesher->first, cell), id, 0 };
    } else if (shape == SHAPE_PLANT || shape == SHAPE_PANEL) {
        /* What hangs from a ceiling has another picture for the cells below its first. */
        const bool trails = block->clips[PICTURE_TOP] != block->clips[PICTURE_SIDE] &&
                            sample(mesher, cell_above(cell, 1))->id == id;
        add_boards(mesher, cell, block,
                   trails ? PICTURE_TOP : (stands ? PICTURE_SIDE : PICTURE_UNDER));
    }
    if (stands && shape != SHAPE_CUBE &&
        below->clips[PICTURE_EXTRA] != below->clips[PICTURE_SIDE]) {
        add_boards(mesher, cell, below, PICTURE_EXTRA);
    }
}

ChunkMesh mesher_build(const World *world, const Art *art, const Sunlight *sunlight, Cell first)
{
    Mesher mesher = { .world = world, .art = art, .first = first };
    take_samples(&mesher, sunlight);
    for (Face face = 0; face < FACE_COUNT; face++) {
        mesh_faces(&mesher, face);
    }
    const CellRange chunk = { cell_of(0, 0, 0),
                              cell_of(CHUNK_SIDE - 1, CHUNK_SIDE - 1, CHUNK_SIDE - 1) };
    FOR_EACH_CELL (cell, chunk) {
        mesh_details(&mesher, cell);
        const bool is_top = world->view != VIEW_SIDE && is_cube(&mesher, cell) &&
                            !is_cube(&mesher, cell_above(cell, 1));
        for (Face side = 0; is_top && side < FACE_COUNT; side++) {
            if (FACES[side].out.y == 0) {
                mesh_rim(&mesher, cell, side);
            }
        }
    }
    return mesher.out;
}

void chunk_mesh_free(ChunkMesh *mesh)
{
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        mesh_free(&mesh->passes[pass]);
    }
    mesh_free(&mesh->coarse);
    free(mesh->fixtures);
    *mesh = (ChunkMesh){ 0 };
}
