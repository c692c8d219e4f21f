#include "shared/editing/clipboard.h"

#include "shared/base/memory.h"
#include "shared/formats/world_statement.h"
#include "shared/formats/world_text.h"

struct Clipboard {
    /* Its objects are wired, and their routes are timed, but lead nowhere, as they may leave the
     * box. `trips` has the way from each one's start to its far end. */
    World *world;
    Vec3 *trips;
};

/* From one world to another. */
typedef struct Transfer {
    Cell from; /* The cell that comes to `to`. */
    Cell to;
    bool turned;
} Transfer;

static Vec3 move_trip(const Transfer *transfer, Vec3 trip)
{
    return transfer->turned ? vec3_turned(trip) : trip;
}

static Vec3 move_point(const Transfer *transfer, Vec3 point)
{
    return vec3_add(cell_floor(transfer->to),
                    move_trip(transfer, vec3_sub(point, cell_floor(transfer->from))));
}

static Cell move_cell(const Transfer *transfer, Cell cell)
{
    const Cell offset = cell_sub(cell, transfer->from);
    return cell_add(transfer->to, transfer->turned ? cell_turned(offset) : offset);
}

static CellRange move_range(const Transfer *transfer, CellRange range)
{
    return range_between(move_cell(transfer, range.first), move_cell(transfer, range.last));
}

/* The part of each gate that is in the box. `blocks` gets each one's block in the copy. */
static bool copy_gates(World *copy, const World *world, CellRange box, const Transfer *transfer,
                       BlockId blocks[MAX_GATES], Error *error)
{
    for (uint32_t i = 0; i < world->wiring.gate_count; i++) {
        const Statement gate = statement_of_gate(world, i);
        const CellRange part = range_intersection(gate.gate, box);
        Needs needs;
        blocks[i] = (BlockId)(ID_FIRST_GATE + copy->wiring.gate_count);
        if (!range_is_empty(part) &&
            !(links_to_needs(copy, &gate.links, &needs, error) &&
              wiring_add_gate(&copy->wiring, move_range(transfer, part), &needs, error))) {
            return false;
        }
    }
    return true;
}

/* `cells` are all one block. */
static bool copy_cells(World *copy, const World *world, CellRange cells, const Transfer *transfer,
                       const BlockId gates[MAX_GATES], Error *error)
{
    BlockId id = world_block(world, cells.first);
    if (block_is_gate(id)) {
        id = gates[id - ID_FIRST_GATE];
    } else if (transfer->turned) {
        id = block_blowing(id, cell_turned(block_direction(id)));
    }
    return id == ID_AIR || world_fill(copy, move_range(transfer, cells), id, error);
}

static bool copy_blocks(World *copy, const World *world, CellRange box, const Transfer *transfer,
                        Error *error)
{
    BlockId gates[MAX_GATES] = { ID_AIR };
    bool good = copy_gates(copy, world, box, transfer, gates, error);
    for (uint32_t i = 0; good && i < world->grid.chunk_count; i++) {
        const CellRange part = range_intersection(
            range_moved(grid_chunk_range(&world->grid, i), world->bounds.first), box);
        if (range_is_empty(part)) {
            continue;
        }
        if (!world->grid.chunks[i].cells) {
            good = copy_cells(copy, world, part, transfer, gates, error);
            continue;
        }
        FOR_EACH_CELL (cell, part) {
            good = good && copy_cells(copy, world, range_of_cell(cell), transfer, gates, error);
        }
    }
    return good;
}

/* On a cell's very edge, a turned point would fall outside. */
static Vec3 kept_inside(const World *world, Vec3 point)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        point.at[axis] =
            min_i32(point.at[axis], layer_start(axis, world->bounds.last.at[axis] + 1) - 1);
    }
    return point;
}

/* `trips` is NULL if the world's routes are whole. */
static bool copy_items(Clipboard *copy, const World *world, const Vec3 *trips, CellRange box,
                       const Transfer *transfer, Error *error)
{
    bool good = true;
    for (uint32_t i = 0; good && i < world->object_count; i++) {
        Statement statement = statement_of_object(world, i);
        Object *object = &statement.object;
        Route *route = &object->route;
        if (range_has_cell(box, cell_at(route->from))) {
            copy->trips[copy->world->object_count] =
                move_trip(transfer, trips ? trips[i] : vec3_sub(route->to, route->from));
            route->from = route->to = kept_inside(copy->world, move_point(transfer, route->from));
            object->yaw = (object->yaw + (transfer->turned ? FULL_TURN / 4 : 0)) % FULL_TURN;
            good = statement_apply(&statement, copy->world, error);
        }
    }
    for (uint32_t i = 0; good && i < world->sign_count; i++) {
        const Sign *sign = &world->signs[i];
        good = !range_has_cell(box, cell_at(sign->centre)) ||
               world_add_sign(copy->world,
                              kept_inside(copy->world, move_point(transfer, sign->centre)),
                              sign->text, error);
    }
    return good;
}

static Clipboard *copy_box(const World *world, const Vec3 *trips, CellRange box, bool turned,
                           Error *error)
{
    const Cell size = range_size(box);
    Clipboard *copy = memory_new(1, sizeof *copy);
    copy->world = world_create(turned ? cell_of(size.z, size.y, size.x) : size);
    copy->world->palette = world->palette;
    copy->world->view = world->view;
    world_set_contacts(copy->world, world->contacts);
    copy->trips = memory_new(world->object_count, sizeof *copy->trips);
    const Transfer transfer = { turned ? cell_of(box.last.x, box.first.y, box.first.z) : box.first,
                                copy->world->bounds.first, turned };
    if (!copy_blocks(copy->world, world, box, &transfer, error) ||
        !copy_items(copy, world, trips, box, &transfer, error) ||
        !world_finish(copy->world, error)) {
        clipboard_destroy(copy);
        return NULL;
    }
    return copy;
}

static bool fits_an_edit(const Clipboard *clipboard, Cell corner, Error *error)
{
    Buffer text = { 0 };
    clipboard_write_paste(clipboard, corner, true, &text);
    const size_t size = text.size;
    buffer_free(&text);
    return size <= MAX_EDIT_BYTES ||
           FAIL(error,
                "that is too intricate to copy at once: it takes %u KiB, and an edit holds %d",
                (unsigned)(size >> 10) + 1, MAX_EDIT_BYTES >> 10);
}

Clipboard *clipboard_copy(const Document *document, CellRange box, Error *error)
{
    const World *world = document_world(document);
    const CellRange part = range_intersection(box, world->bounds);
    if (range_is_empty(part)) {
        error_set(error, "that box is outside the world");
        return NULL;
    }
    Clipboard *clipboard = copy_box(world, NULL, part, false, error);
    if (clipboard && !fits_an_edit(clipboard, part.first, error)) {
        clipboard_destroy(clipboard);
        return NULL;
    }
    return clipboard;
}

void clipboard_destroy(Clipboard *clipboard)
{
    if (clipboard) {
        world_destroy(clipboard->world);
        free(clipboard->trips);
        free(clipboard);
    }
}

void clipboard_turn(Clipboard *clipboard)
{
    Error ignored;
    Clipboard *turned =
        copy_box(clipboard->world, clipboard->trips, clipboard->world->bounds, true, &ignored);
    if (turned) { /* Else it would have too many mixed chunks that way round. */
        const Clipboard old = *clipboard;
        *clipboard = *turned;
        *turned = old;
        clipboard_destroy(turned);
    }
}

Cell clipboard_size(const Clipboard *clipboard)
{
    return clipboard->world->grid.size;
}

const World *clipboard_world(const Clipboard *clipboard)
{
    return clipboard->world;
}

static void write_clearing(CellRange box, Buffer *out)
{
    const Brush brush = brush_of_box(box, ID_AIR);
    statement_write(&(Statement){ STATEMENT_BRUSH, .brush = brush }, NULL, out);
}

void clipboard_write_paste(const Clipboard *clipboard, Cell corner, bool with_air, Buffer *out)
{
    const World *world = clipboard->world;
    const Cell shift = cell_sub(corner, world->bounds.first);
    if (with_air) {
        write_clearing(range_moved(world->bounds, shift), out);
    }
    world_text_write_blocks(world, shift, out);
    for (uint32_t i = 0; i < world->object_count; i++) {
        Statement statement = statement_of_object(world, i);
        Route *route = &statement.object.route;
        route->from = vec3_add(route->from, cell_floor(shift));
        route->to = vec3_add(route->from, clipboard->trips[i]);
        statement_write(&statement, NULL, out);
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        Statement statement = statement_of_sign(world, i);
        statement.point = vec3_add(statement.point, cell_floor(shift));
        statement_write(&statement, NULL, out);
    }
}

static void write_removal(const Document *document, ItemKind kind, uint32_t index, Buffer *out)
{
    buffer_print(out, "remove %s\n",
                 item_id_text(document_item_id(document, (ItemPlace){ kind, index })).text);
}

/* Gates need no word, as one that is wholly painted over goes by itself. */
void clipboard_write_removal(const Document *document, CellRange box, Buffer *out)
{
    const World *world = document_world(document);
    const CellRange part = range_intersection(box, world->bounds);
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (range_has_cell(part, cell_at(world->objects[i].route.from))) {
            write_removal(document, ITEM_OBJECT, i, out);
        }
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        if (range_has_cell(part, cell_at(world->signs[i].centre))) {
            write_removal(document, ITEM_SIGN, i, out);
        }
    }
    if (!range_is_empty(part)) {
        write_clearing(part, out);
    }
}
