#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/world_names.h"
#include "shared/formats/world_text.h"
#include "shared/sim/object_kinds.h"

/* Covers a grid with boxes of one block each. Coordinates are storage coordinates. */
typedef struct Cover {
    const Grid *grid;
    uint8_t *done; /* Owned. A bit for each cell. */
} Cover;

/* With the fewest decimals that are read back as the same value. */
static void say_scaled(Buffer *out, int32_t value, int32_t scale)
{
    const int64_t size = abs(value);
    int32_t decimals = 0;
    int64_t power = 1;
    while (divide_rounded((int64_t)divide_rounded(size * power, scale) * scale, power) != size) {
        decimals++;
        power *= 10;
    }
    const int64_t digits = divide_rounded(size * power, scale);
    buffer_print(out, " %s%d", value < 0 ? "-" : "", (int)(digits / power));
    if (decimals > 0) {
        buffer_print(out, ".%0*d", decimals, (int)(digits % power));
    }
}

static void say_point(Buffer *out, Vec3 point)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        say_scaled(out, point.at[axis], BLOCK);
    }
}

static void say_centre(Buffer *out, Vec3 centre)
{
    say_point(out, vec3_sub(centre, vec3_of(0, HALF_BLOCK, 0)));
}

static void say_stance(Buffer *out, Vec3 feet, int32_t yaw)
{
    say_point(out, feet);
    say_scaled(out, yaw, DEGREE);
    buffer_print(out, "\n");
}

static void write_settings(const World *world, Buffer *out)
{
    const Cell size = world->grid.size;
    if (world->name[0] != '\0' && world->name[0] != '#') {
        buffer_print(out, "name %s\n", world->name);
    }
    buffer_print(out, "size %d %d %d\nmovement %s\nunderside %s\ncamera %s\nsky %06x %06x\nspawn",
                 size.x, size.y, size.z, PROFILE_NAMES[world->movement],
                 UNDERSIDE_NAMES[world->underside], VIEW_NAMES[world->view], world->sky.zenith,
                 world->sky.horizon);
    say_stance(out, world->spawn, world->spawn_yaw);
    if (world->contacts != CONTACTS_STANDARD) {
        buffer_print(out, "contacts %s\n", CONTACTS_NAMES[world->contacts]);
    }
    if (world->backdrop > 0) {
        buffer_print(out, "backdrop %u\n", world->backdrop);
    }
    if (world->lacks[0] != '\0') {
        buffer_print(out, "lacks %s\n", world->lacks);
    }
    if (world->players > 1) {
        buffer_print(out, "players %u\n", world->players);
    }
    if (world->par > 0) {
        buffer_print(out, "par");
        say_scaled(out, world->par, TICKS_PER_SECOND);
        buffer_print(out, "\n");
    }
    if (world->music != MUSIC_MEADOW) {
        buffer_print(out, "music %s\n", MUSIC_NAMES[world->music]);
    }
    for (TeamColour team = 0; team < TEAM_COUNT; team++) {
        if (world->extra_starts[team].present) {
            buffer_print(out, "start %s", TEAM_NAMES[team]);
            say_stance(out, world->extra_starts[team].feet, world->extra_starts[team].yaw);
        }
    }
}

/* Ends the line. A portal's names have a second keyword between them. */
static void say_links(Buffer *out, const Links *links, const char *keyword, bool portal)
{
    for (uint32_t i = 0; i < links->count; i++) {
        if (i == 0 || (i == 1 && portal)) {
            buffer_print(out, " %s", i == 0 ? keyword : "after");
        }
        buffer_print(out, " %s", links->names[i]);
    }
    buffer_print(out, "\n");
}

static void write_object(const World *world, uint32_t index, Buffer *out)
{
    const Object *object = &world->objects[index];
    const Route *route = &object->route;
    buffer_print(out, "object %s", OBJECT_RULES[object->kind].name);
    say_centre(out, route->from);
    if (route->out > 0) {
        const int32_t legs[] = { route->first_rest, route->out, route->second_rest, route->back };
        buffer_print(out, " to");
        say_centre(out, route->to);
        buffer_print(out, " times");
        for (size_t i = 0; i < COUNT_OF(legs); i++) {
            say_scaled(out, legs[i], TICKS_PER_SECOND);
        }
    }
    if (route->head_start > 0) {
        buffer_print(out, " head-start");
        say_scaled(out, route->head_start, TICKS_PER_SECOND);
    }
    if (object->yaw != object_by_default(object->kind, route->from).yaw) {
        buffer_print(out, " yaw");
        say_scaled(out, object->yaw, DEGREE);
    }
    const Links links = links_of_object(world, index);
    say_links(out, &links, links_keyword(object->kind), object->kind == OBJECT_PORTAL);
}

/* Before the blocks, which then overwrite whatever is not gate in its box. That leaves the air. */
static void write_gate(const World *world, const SignalGate *gate, Buffer *out)
{
    const Cell a = gate->box.first;
    const Cell b = gate->box.last;
    const Links links = links_of_needs(world, &gate->needs);
    buffer_print(out, "gate %d %d %d  %d %d %d", a.x, a.y, a.z, b.x, b.y, b.z);
    say_links(out, &links, "needs", false);
    FOR_EACH_CELL (cell, gate->box) {
        if (world_block(world, cell) == ID_AIR) {
            buffer_print(out, "block %d %d %d air\n", cell.x, cell.y, cell.z);
        }
    }
}

static void write_box(const World *world, CellRange stored, Buffer *out)
{
    const BlockId id = grid_get(&world->grid, stored.first);
    const Cell a = cell_add(stored.first, world->bounds.first);
    const Cell b = cell_add(stored.last, world->bounds.first);
    if (cell_equal(a, b)) {
        buffer_print(out, "block %d %d %d ", a.x, a.y, a.z);
    } else {
        buffer_print(out, "fill %d %d %d  %d %d %d ", a.x, a.y, a.z, b.x, b.y, b.z);
    }
    uint32_t colour = 0;
    const char *name = block_name(id);
    if (world_colour(world, id, &colour)) {
        buffer_print(out, COLOUR_PREFIX "%06x\n", colour);
    } else if (name) {
        buffer_print(out, "%s\n", name);
    } else {
        buffer_print(out, "%u\n", id);
    }
}

static uint32_t bit_of(const Cover *cover, Cell cell)
{
    return grid_chunk_index(cover->grid, cell) * CHUNK_CELLS + grid_index_in_chunk(cell);
}

static bool is_free(const Cover *cover, CellRange range, BlockId id)
{
    FOR_EACH_CELL (cell, range) {
        const uint32_t bit = bit_of(cover, cell);
        if (grid_get(cover->grid, cell) != id || cover->done[bit / 8] >> bit % 8 & 1) {
            return false;
        }
    }
    return true;
}

/* Grows a box from one cell, as far as it will go along each axis in turn. */
static CellRange take_box(Cover *cover, Cell seed)
{
    static const Axis ORDER[] = { AXIS_Z, AXIS_X, AXIS_Y };
    CellRange box = { seed, seed };
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        const Axis axis = ORDER[i];
        for (; box.last.at[axis] + 1 < cover->grid->size.at[axis]; box.last.at[axis]++) {
            CellRange slice = box;
            slice.first.at[axis] = ++slice.last.at[axis];
            if (!is_free(cover, slice, grid_get(cover->grid, seed))) {
                break;
            }
        }
    }
    FOR_EACH_CELL (cell, box) {
        const uint32_t bit = bit_of(cover, cell);
        cover->done[bit / 8] |= (uint8_t)(1U << bit % 8);
    }
    return box;
}

static void write_blocks(const World *world, Buffer *out)
{
    const Grid *grid = &world->grid;
    Cover cover = { grid, memory_new(grid->chunk_count, CHUNK_CELLS / 8) };
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        if (world_chunk_is_air(world, i)) {
            continue;
        }
        const CellRange range = grid_chunk_range(grid, i);
        FOR_EACH_CELL (cell, range) {
            const BlockId id = grid_get(grid, cell);
            if (id != ID_AIR && world_kind(world, id) != BLOCK_GATE &&
                is_free(&cover, (CellRange){ cell, cell }, id)) {
                write_box(world, take_box(&cover, cell), out);
            }
        }
    }
    free(cover.done);
}

void world_text_write(const World *world, Buffer *out)
{
    write_settings(world, out);
    buffer_print(out, "\n");
    for (uint32_t i = 0; i < world->object_count; i++) {
        write_object(world, i, out);
    }
    for (uint32_t i = 0; i < world->wiring.gate_count; i++) {
        write_gate(world, &world->wiring.gates[i], out);
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        buffer_print(out, "sign");
        say_centre(out, world->signs[i].centre);
        buffer_print(out, " %s\n", world->signs[i].text);
    }
    buffer_print(out, "\n");
    write_blocks(world, out);
}
