#include "client/render/edit_tracker.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/coordinates.h"
#include "client/render/drawn_world.h"
#include "shared/base/memory.h"

/* What a world's settings make of a block id. */
typedef struct IdLook {
    Shape shape;
    BlockKind kind;
    uint32_t rgb;
} IdLook;

/* The settings that every chunk's mesh depends on. */
typedef struct MeshSettings {
    WorldView view;
    Underside underside;
    int32_t layer; /* At which a side-on world is cut open. */
} MeshSettings;

struct EditTracker {
    const Art *art;
    Grid grid;
    uint32_t *revisions; /* Owned. */
    bool knows_revisions;
    MeshSettings framing;
    IdLook looks[BLOCK_ID_COUNT];
    bool used[BLOCK_ID_COUNT]; /* By some cell, at some time. */

    /* For one look. */
    const World *world;
    bool restyled[BLOCK_ID_COUNT];
    bool *marked; /* Owned. For each chunk, from the lawn's up. */
    Buffer chunks;
    CellRange cells;
};

static const CellRange NO_CELLS = { { { INT32_MAX, INT32_MAX, INT32_MAX } },
                                    { { INT32_MIN, INT32_MIN, INT32_MIN } } };

static MeshSettings framing_of(const World *world)
{
    return (MeshSettings){ world->view, world->underside,
                           world->view == VIEW_SIDE ? drawn_world_player_layer(world) : 0 };
}

/* Returns whether any id that is in use looks different. */
static bool follow_looks(EditTracker *tracker)
{
    const World *world = tracker->world;
    bool any = false;
    for (uint32_t i = 0; i < BLOCK_ID_COUNT; i++) {
        const BlockId id = (BlockId)i;
        IdLook look = { art_shape(tracker->art, world, id), world_kind(world, id), 0 };
        look.rgb = world_colour(world, id, &look.rgb) ? look.rgb : 0xFFFFFF;
        tracker->restyled[id] =
            tracker->used[id] && memcmp(&look, &tracker->looks[id], sizeof look) != 0;
        tracker->looks[id] = look;
        any |= tracker->restyled[id];
    }
    return any;
}

static void copy_chunk(EditTracker *tracker, uint32_t index)
{
    const Chunk *from = &tracker->world->grid.chunks[index];
    Chunk *to = &tracker->grid.chunks[index];
    if (!from->cells) {
        free(to->cells);
        *to = *from;
        tracker->used[from->uniform] = true;
        return;
    }
    to->cells = to->cells ? to->cells : memory_new(CHUNK_CELLS, sizeof *to->cells);
    for (uint32_t i = 0; i < CHUNK_CELLS; i++) {
        to->cells[i] = from->cells[i];
        tracker->used[from->cells[i]] = true;
    }
}

static uint32_t layer_size(const Grid *grid)
{
    return (uint32_t)(grid->chunk_size.x * grid->chunk_size.z);
}

EditTracker *edit_tracker_create(const World *world, const Art *art)
{
    EditTracker *tracker = memory_new(1, sizeof *tracker);
    Grid *grid = &tracker->grid;
    tracker->art = art;
    tracker->world = world;
    tracker->framing = framing_of(world);
    grid_init(grid, world->grid.size);
    tracker->revisions = memory_new(grid->chunk_count, sizeof *tracker->revisions);
    tracker->marked = memory_new(grid->chunk_count + layer_size(grid), sizeof *tracker->marked);
    follow_looks(tracker);
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        copy_chunk(tracker, i);
    }
    return tracker;
}

void edit_tracker_destroy(EditTracker *tracker)
{
    if (tracker) {
        grid_free(&tracker->grid);
        buffer_free(&tracker->chunks);
        free(tracker->revisions);
        free(tracker->marked);
        free(tracker);
    }
}

static bool *mark_of(const EditTracker *tracker, Cell first)
{
    return &tracker->marked[grid_chunk_index(&tracker->grid, cell_above(first, CHUNK_SIDE))];
}

/* A mesh depends on its chunk and on a shell of one cell round it. Cells are in storage
 * coordinates, here and below. */
static void outdate(EditTracker *tracker, CellRange cells)
{
    CellRange chunks;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t lowest = axis == AXIS_Y ? -1 : 0;
        chunks.first.at[axis] = max_i32((cells.first.at[axis] - 1) >> CHUNK_BITS, lowest);
        chunks.last.at[axis] =
            min_i32((cells.last.at[axis] + 1) >> CHUNK_BITS, tracker->grid.chunk_size.at[axis] - 1);
    }
    if (range_is_empty(chunks)) {
        return;
    }
    FOR_EACH_CELL (chunk, chunks) {
        const Cell stored =
            cell_of(chunk.x * CHUNK_SIDE, chunk.y * CHUNK_SIDE, chunk.z * CHUNK_SIDE);
        if (!*mark_of(tracker, stored)) {
            *mark_of(tracker, stored) = true;
            const Cell first = cell_add(stored, tracker->world->bounds.first);
            buffer_append(&tracker->chunks, &first, sizeof first);
        }
    }
}

/* A ray slants, so it is taken in short pieces. */
static void outdate_shadow(EditTracker *tracker, Cell cell, SunSpan span)
{
    enum { PIECE = CHUNK_SIDE / 2 };
    for (int32_t low = span.low; low < span.high; low += PIECE) {
        const int32_t high = min_i32(low + PIECE, span.high) - 1;
        const Cell bottom = sunlight_along(cell, low), top = sunlight_along(cell, high);
        outdate(tracker,
                (CellRange){ cell_of(top.x, low, top.z), cell_of(bottom.x, high, bottom.z) });
    }
}

static bool chunks_match(const Chunk *a, const Chunk *b)
{
    if (a->cells && b->cells) {
        return memcmp(a->cells, b->cells, CHUNK_CELLS * sizeof *a->cells) == 0;
    }
    return !a->cells && !b->cells && a->uniform == b->uniform;
}

static BlockId block_in(const Chunk *chunk, Cell cell)
{
    return chunk->cells ? chunk->cells[grid_index_in_chunk(cell)] : chunk->uniform;
}

/* From the top down, so that a tall fill moves each shadow once. */
static void compare_cells(EditTracker *tracker, uint32_t index, Sunlight *sunlight)
{
    const Chunk *before = &tracker->grid.chunks[index];
    const Chunk *after = &tracker->world->grid.chunks[index];
    const CellRange range = grid_chunk_range(&tracker->grid, index);
    CellRange changed = NO_CELLS;
    FOR_EACH_CELL (mirrored, range) {
        const Cell cell =
            cell_of(mirrored.x, range.first.y + range.last.y - mirrored.y, mirrored.z);
        const BlockId id = block_in(after, cell);
        if (id != block_in(before, cell) || tracker->restyled[id]) {
            changed = range_including(changed, cell);
            outdate_shadow(tracker, cell,
                           sunlight_follow(sunlight, tracker->world, tracker->art, cell));
        }
    }
    if (changed.first.x <= changed.last.x) {
        outdate(tracker, changed);
        tracker->cells =
            range_including(range_including(tracker->cells, changed.first), changed.last);
    }
}

static void follow_framing(EditTracker *tracker, Sunlight *sunlight)
{
    const World *world = tracker->world;
    const MeshSettings framing = framing_of(world);
    if (framing.view != tracker->framing.view) {
        sunlight_free(sunlight);
        sunlight_init(sunlight, world, tracker->art);
    }
    if (memcmp(&framing, &tracker->framing, sizeof framing) != 0) {
        tracker->framing = framing;
        tracker->cells = (CellRange){ .last = cell_sub(world->bounds.last, world->bounds.first) };
        outdate(tracker, tracker->cells);
    }
}

Outdated edit_tracker_follow(EditTracker *tracker, const World *world, const Document *document,
                             Sunlight *sunlight)
{
    const Cell origin = world->bounds.first;
    tracker->world = world;
    tracker->chunks.size = 0;
    tracker->cells = NO_CELLS;
    follow_framing(tracker, sunlight);
    const bool restyled = follow_looks(tracker);
    const bool trusts = document && tracker->knows_revisions;
    for (uint32_t i = tracker->grid.chunk_count; i-- > 0;) {
        const Chunk *chunk = &world->grid.chunks[i];
        const uint32_t revision = document ? document_chunk_revision(document, i) : 0;
        const bool same = (trusts && revision == tracker->revisions[i]) ||
                          chunks_match(&tracker->grid.chunks[i], chunk);
        if (!same || (restyled && (chunk->cells || tracker->restyled[chunk->uniform]))) {
            compare_cells(tracker, i, sunlight);
            copy_chunk(tracker, i);
        }
        tracker->revisions[i] = revision;
    }
    tracker->knows_revisions = document != NULL;

    Outdated outdated = { .chunks = (const Cell *)tracker->chunks.data,
                          .chunk_count = (uint32_t)(tracker->chunks.size / sizeof(Cell)),
                          .cells = { .first = cell_of(1, 1, 1) } };
    for (uint32_t i = 0; i < outdated.chunk_count; i++) {
        *mark_of(tracker, cell_sub(outdated.chunks[i], origin)) = false;
    }
    if (outdated.chunk_count > 0) {
        outdated.cells = (CellRange){ cell_add(tracker->cells.first, origin),
                                      cell_add(tracker->cells.last, origin) };
    }
    return outdated;
}
