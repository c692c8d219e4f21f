#include "shared/editing/tile_history.h"

#include "shared/base/memory.h"

enum { TILE_COST = 64, COAT_COST = 16 };

/* While composing: a cell that stays as it is shown. */
#define PAINT_KEPT UINT32_MAX

CellRange tile_range(uint32_t index)
{
    const int32_t row = (int32_t)index / TILES_PER_SIDE;
    const Cell tile =
        cell_of((int32_t)index % TILES_PER_SIDE, row / TILES_PER_SIDE, row % TILES_PER_SIDE);
    return range_of_size(cell_sub(chunk_corner(tile), lattice_offset()),
                         cell_of(CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE));
}

static Tile *allocate(uint32_t coat_room)
{
    return memory_new(1, sizeof(Tile) + coat_room * sizeof(Coat));
}

static void add_coat(Tile *tile, Coat coat)
{
    blob_hold(coat.runs);
    tile->coats[tile->coat_count++] = coat;
}

/* With room for one more coat. */
static Tile *copy_of(const Tile *tile)
{
    Tile *copy = allocate(tile ? tile->coat_count + 1 : 1);
    if (tile) {
        for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
            copy->settled[i] = blob_hold(tile->settled[i]);
        }
        for (uint32_t i = 0; i < tile->coat_count; i++) {
            add_coat(copy, tile->coats[i]);
        }
        copy->shown = blob_hold(tile->shown);
    }
    return copy;
}

void tile_destroy(Tile *tile)
{
    if (!tile) {
        return;
    }
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        blob_release(tile->settled[i]);
    }
    for (uint32_t i = 0; i < tile->coat_count; i++) {
        blob_release(tile->coats[i].runs);
    }
    blob_release(tile->shown);
    free(tile);
}

/* Gives each cell that `found` has no mark for the coat's, if that has one. Returns whether any
 * cell is still without. */
static bool look_through(const Buffer *found, const Coat *coat, uint16_t level, Buffer *out)
{
    bool open = false;
    const Run *upper = (const void *)found->data;
    const Run *lower = runs_of(coat->runs);
    out->size = 0;
    for (uint32_t end = 0; end < CHUNK_CELLS;) {
        end = runs_least_end(upper, lower);
        Mark mark = upper->mark;
        if (mark.paint == NO_PAINT && lower->mark.paint != NO_PAINT) {
            mark = (Mark){ .paint = lower->mark.paint, .above = level };
        }
        open |= mark.paint == NO_PAINT;
        runs_extend(out, end, mark);
        run_advance(&upper, end);
        run_advance(&lower, end);
    }
    return open;
}

/* Runs of the topmost coat that is not undone in each cell, with its number from 1 as `above`. */
static Buffer top_coats(const Tile *tile, const Coat *within)
{
    Buffer found = { 0 };
    Buffer spare = { 0 };
    const Run *run = runs_of(within ? within->runs : NULL);
    for (uint32_t end = 0; end < CHUNK_CELLS; run++) {
        const bool kept = within && run->mark.paint == NO_PAINT;
        end = run->end;
        runs_extend(&found, end, (Mark){ .paint = kept ? PAINT_KEPT : NO_PAINT });
    }
    bool open = true;
    for (uint32_t i = tile->coat_count; open && i > 0; i--) {
        if (!tile->coats[i - 1].undone) {
            open = look_through(&found, &tile->coats[i - 1], (uint16_t)i, &spare);
            const Buffer next = spare;
            spare = found;
            found = next;
        }
    }
    buffer_free(&spare);
    return found;
}

/* Works out what is shown again: in the cells of one coat, or with NULL in all. */
static void compose(Tile *tile, const Coat *within)
{
    Buffer coats = top_coats(tile, within);
    Buffer shown = { 0 };
    const Run *coat = (const void *)coats.data;
    const Run *settled = runs_of(tile->settled[0]);
    const Run *before = runs_of(tile->shown);
    for (uint32_t end = 0; end < CHUNK_CELLS;) {
        end = runs_least_end(coat, settled->end < before->end ? settled : before);
        PaintCode paint = (coat->mark.above > settled->mark.above ? coat : settled)->mark.paint;
        paint = coat->mark.paint == PAINT_KEPT ? before->mark.paint : paint;
        runs_extend(&shown, end, (Mark){ .paint = paint == PAINT_AIR ? NO_PAINT : paint });
        run_advance(&coat, end);
        run_advance(&settled, end);
        run_advance(&before, end);
    }
    buffer_free(&coats);
    blob_release(tile->shown);
    tile->shown = runs_finish(&shown);
}

Tile *tile_new(Blob *const settled[SETTLED_LAYERS], const Coat *coats, uint32_t coat_count)
{
    Tile *tile = allocate(coat_count);
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        tile->settled[i] = settled[i];
    }
    for (; tile->coat_count < coat_count; tile->coat_count++) {
        tile->coats[tile->coat_count] = coats[tile->coat_count];
    }
    compose(tile, NULL);
    return tile;
}

Tile *tile_painted(const Tile *tile, Coat coat)
{
    Tile *painted = copy_of(tile);
    painted->coats[painted->coat_count++] = coat;
    compose(painted, &coat);
    return painted;
}

Tile *tile_with_undone(const Tile *tile, StepNumber step, bool undone)
{
    Tile *copy = copy_of(tile);
    for (uint32_t i = 0; i < copy->coat_count; i++) {
        if (copy->coats[i].step == step) {
            copy->coats[i].undone = undone;
            compose(copy, &copy->coats[i]);
        }
    }
    return copy;
}

/* A change to the settled marks of every cell. */
typedef struct Restack {
    StepNumber retired; /* Or 0. */
    AuthorId reverted;  /* Or NOBODY. */
    AuthorId disowned;  /* Or NOBODY. */
} Restack;

/* One cell's settled marks, the top one first. */
typedef struct Stack {
    Mark marks[SETTLED_LAYERS + 1];
    uint32_t count;
} Stack;

/* Leaves out a mark that no revert could uncover: one under nobody's, or under its own author's. */
static void stack_add_below(Stack *stack, Mark mark, const Restack *how)
{
    mark.author = mark.author == how->disowned ? NOBODY : mark.author;
    bool lost = mark.paint == NO_PAINT || (mark.author == how->reverted && mark.author != NOBODY);
    for (uint32_t i = 0; i < stack->count; i++) {
        lost |= stack->marks[i].author == mark.author || stack->marks[i].author == NOBODY;
    }
    if (!lost) {
        stack->marks[stack->count++] = mark;
    }
}

/* `added` goes under the marks that lie on top of more coats than it does. */
static Stack restack_cell(const Run *const layers[SETTLED_LAYERS], Mark added, const Restack *how)
{
    Stack stack = { .count = 0 };
    uint32_t i = 0;
    for (; i < SETTLED_LAYERS && layers[i]->mark.above > added.above; i++) {
        stack_add_below(&stack, layers[i]->mark, how);
    }
    stack_add_below(&stack, added, how);
    for (; i < SETTLED_LAYERS; i++) {
        stack_add_below(&stack, layers[i]->mark, how);
    }
    if (stack.count > SETTLED_LAYERS) {
        stack.marks[SETTLED_LAYERS - 1].author = NOBODY; /* What it covers is forgotten. */
    }
    return stack;
}

/* `levels` turns a number of the old tile's coats into the number of them that the new one has. */
static void restack_layers(Tile *out, const Tile *tile, const Restack *how, const uint16_t *levels)
{
    Mark added = { .paint = NO_PAINT };
    const Run *settling = runs_of(NULL);
    for (uint32_t i = 0; i < tile->coat_count; i++) {
        if (tile->coats[i].step == how->retired && !tile->coats[i].undone) {
            settling = runs_of(tile->coats[i].runs);
            added = (Mark){ .author = tile->coats[i].author, .above = (uint16_t)i };
        }
    }
    Buffer made[SETTLED_LAYERS] = { { 0 } };
    const Run *layers[SETTLED_LAYERS];
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        layers[i] = runs_of(tile->settled[i]);
    }
    for (uint32_t end = 0; end < CHUNK_CELLS;) {
        end = settling->end;
        for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
            end = layers[i]->end < end ? layers[i]->end : end;
        }
        added.paint = settling->mark.paint;
        Stack stack = restack_cell(layers, added, how);
        for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
            stack.marks[i].above = levels[stack.marks[i].above];
            runs_extend(&made[i], end, stack.marks[i]);
            run_advance(&layers[i], end);
        }
        run_advance(&settling, end);
    }
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        out->settled[i] = runs_finish(&made[i]);
    }
}

static Tile *restack(const Tile *tile, Restack how)
{
    Tile *out = allocate(tile->coat_count);
    uint16_t *levels = memory_new(tile->coat_count + 1, sizeof *levels);
    for (uint32_t i = 0; i < tile->coat_count; i++) {
        if (tile->coats[i].step != how.retired && tile->coats[i].author != how.reverted) {
            add_coat(out, tile->coats[i]);
        }
        levels[i + 1] = (uint16_t)out->coat_count;
    }
    restack_layers(out, tile, &how, levels);
    free(levels);
    if (out->coat_count == 0 && !out->settled[0]) {
        tile_destroy(out);
        return NULL;
    }
    out->shown = blob_hold(tile->shown);
    return out;
}

Tile *tile_retired(const Tile *tile, StepNumber step)
{
    return restack(tile, (Restack){ .retired = step });
}

Tile *tile_reverted(const Tile *tile, AuthorId author)
{
    Tile *out = restack(tile, (Restack){ .reverted = author });
    if (out) {
        compose(out, NULL);
    }
    return out;
}

Tile *tile_disowned(const Tile *tile, AuthorId author)
{
    return restack(tile, (Restack){ .disowned = author });
}

bool tile_has_author(const Tile *tile, AuthorId author)
{
    bool found = false;
    for (uint32_t i = 0; tile && i < tile->coat_count; i++) {
        found |= tile->coats[i].author == author;
    }
    for (uint32_t i = 0; tile && i < SETTLED_LAYERS; i++) {
        const Run *run = runs_of(tile->settled[i]);
        for (uint32_t end = 0; !found && end < CHUNK_CELLS; end = run++->end) {
            found = run->mark.author == author;
        }
    }
    return found;
}

uint64_t tile_hash(const Tile *tile)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        hash = hash_with(hash, blob_hash(tile->settled[i]));
    }
    for (uint32_t i = 0; i < tile->coat_count; i++) {
        hash = hash_with(hash + tile->coats[i].step, blob_hash(tile->coats[i].runs));
    }
    return hash;
}

uint32_t coat_cost(const Coat *coat)
{
    return COAT_COST + blob_cost(coat->runs);
}

uint32_t tile_cost(const Tile *tile)
{
    if (!tile) {
        return 0;
    }
    uint32_t cost = TILE_COST;
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        cost += blob_cost(tile->settled[i]);
    }
    for (uint32_t i = 0; i < tile->coat_count; i++) {
        cost += coat_cost(&tile->coats[i]);
    }
    return cost;
}
