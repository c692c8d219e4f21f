#include "shared/sim/world.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/sim/object_kinds.h"

const char *const VIEW_NAMES[VIEW_COUNT] = { "chase", "side" };
const char *const CONTACTS_NAMES[CONTACTS_COUNT] = { "standard", "original" };
const char *const MUSIC_NAMES[MUSIC_COUNT] = { "meadow",  "hub", "sea", "desert", "fire",
                                               "machine", "sky", "ice", "castle" };

CellRange world_bounds_of_size(Cell size)
{
    const Cell first = cell_of(-(size.x / 2), 0, -(size.z / 2));
    return range_of_size(first, size);
}

World *world_create(Cell size)
{
    World *world = memory_new(1, sizeof *world);
    world->players = 1;
    world->sky = (Sky){ .zenith = 0x3F8FE8, .horizon = 0xCFEBFF };
    world->bounds = world_bounds_of_size(size);
    grid_init(&world->grid, size);
    block_list_kinds(world->kinds);
    return world;
}

static void free_derived(World *world)
{
    mechanisms_free(&world->mechanisms);
    object_index_free(&world->index);
    movers_free(&world->movers);
    free(world->guns);
    world->guns = NULL;
    world->gun_count = 0;
}

void world_destroy(World *world)
{
    if (!world) {
        return;
    }
    grid_free(&world->grid);
    free_derived(world);
    free(world->nearby);
    free(world->objects);
    free(world->signs);
    free(world->portals);
    wiring_free(&world->wiring);
    free(world);
}

void world_set_contacts(World *world, Contacts contacts)
{
    world->contacts = contacts;
    world->kinds[ID_LAVA] = contacts == CONTACTS_ORIGINAL ? BLOCK_LAVA_POOL : BLOCK_LAVA;
}

/* `headroom` is how many cells above the world's top still count. */
static bool check_inside(CellRange bounds, Cell cell, int32_t headroom, Error *error)
{
    const Cell first = bounds.first;
    const Cell last = bounds.last;
    const CellRange allowed = { first, cell_above(last, headroom) };
    return range_has_cell(allowed, cell) ||
           FAIL(error, "%d %d %d is outside the world, which runs from %d %d %d to %d %d %d",
                cell.x, cell.y, cell.z, first.x, first.y, first.z, last.x, last.y, last.z);
}

/* Things may stand on the topmost blocks. */
static bool check_point(const World *world, Vec3 point, Error *error)
{
    return check_inside(world->bounds, cell_at(point), 1, error);
}

bool bounds_check_range(CellRange bounds, CellRange range, Error *error)
{
    return check_inside(bounds, range.first, 0, error) &&
           check_inside(bounds, range.last, 0, error);
}

bool world_check_range(const World *world, CellRange range, Error *error)
{
    return bounds_check_range(world->bounds, range, error);
}

bool world_fill(World *world, CellRange range, BlockId id, Error *error)
{
    if (!world_check_range(world, range, error)) {
        return false;
    }
    const CellRange stored = { cell_sub(range.first, world->bounds.first),
                               cell_sub(range.last, world->bounds.first) };
    return grid_fill(&world->grid, stored, id) ||
           FAIL(error, "the world's blocks take more than the limit of %d MiB", MAX_GRID_MIB);
}

bool world_set_spawn(World *world, Vec3 feet, int32_t yaw, Error *error)
{
    world->spawn = feet;
    world->spawn_yaw = wrap_i32(yaw, FULL_TURN);
    return check_point(world, feet, error);
}

bool world_set_extra_start(World *world, TeamColour team, Vec3 feet, int32_t yaw, Error *error)
{
    world->extra_starts[team] = (ExtraStart){ true, feet, wrap_i32(yaw, FULL_TURN) };
    return check_point(world, feet, error);
}

bool world_add_colour(World *world, uint32_t colour, BlockId *id, Error *error)
{
    Palette *palette = &world->palette;
    uint32_t index = 0;
    while (index < palette->count && palette->colours[index] != colour) {
        index++;
    }
    if (index == MAX_COLOURS) {
        return FAIL(error, "a world holds at most %d colours", MAX_COLOURS);
    }
    palette->count += index == palette->count;
    palette->colours[index] = colour;
    *id = (BlockId)(ID_FIRST_COLOUR + index);
    return true;
}

static bool route_is_sound(const Route *route)
{
    const int32_t legs[] = { route->first_rest, route->out, route->second_rest, route->back,
                             route->head_start / 4 };
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        if (legs[i] < 0 || legs[i] > MAX_LEG_TICKS) {
            return false;
        }
    }
    return (route->out == 0) == (route->back == 0);
}

static uint32_t most_of_kind(ObjectKind kind)
{
    static const uint32_t MOST[MOVER_KIND_COUNT] = { MAX_OBJECTS, MAX_CRATES, MAX_HOMING_MINES,
                                                     MAX_DYNAMITE };
    switch (kind) {
    case OBJECT_PORTAL:
        return MAX_PORTALS;
    case OBJECT_PLATE:
        return MAX_PLATES;
    case OBJECT_LEVER:
        return MAX_LEVERS;
    default:
        return OBJECT_RULES[kind].weapon != WEAPON_NONE ? MAX_SHOOTERS
                                                        : MOST[OBJECT_RULES[kind].mover];
    }
}

static bool check_kind(const World *world, const Object *object, Error *error)
{
    const ObjectRule *rule = &OBJECT_RULES[object->kind];
    const uint32_t most = most_of_kind(object->kind);
    if (rule->fixed && object->route.out > 0) {
        return FAIL(error, "'%s' cannot have a route, as it stays where it is", rule->name);
    }
    if (rule->mover != MOVER_NONE && object->route.out > 0) {
        return FAIL(error, "'%s' cannot have a route, as play moves it", rule->name);
    }
    return world->kind_counts[object->kind] < most ||
           FAIL(error, "a world holds at most %u objects of the kind '%s'", most, rule->name);
}

bool world_add_object(World *world, const Object *object, Error *error)
{
    if (!check_point(world, object->route.from, error) ||
        !check_point(world, object->route.to, error)) {
        return false;
    }
    if (!route_is_sound(&object->route)) {
        return FAIL(error, "a trip or a rest takes more than the limit of an hour");
    }
    if (world->object_count == MAX_OBJECTS) {
        return FAIL(error, "a world holds at most %d objects", MAX_OBJECTS);
    }
    if (!check_kind(world, object, error)) {
        return false;
    }
    world->kind_counts[object->kind]++;
    world->objects = memory_grow(world->objects, world->object_count, sizeof *world->objects);
    world->objects[world->object_count] = *object;
    world->objects[world->object_count++].wire = 0;
    return true;
}

bool world_add_portal(World *world, const Object *object, const Portal *portal, Error *error)
{
    if (object->kind != OBJECT_PORTAL) {
        return FAIL(error, "only a portal leads to a world");
    }
    if (!world_add_object(world, object, error)) {
        return false;
    }
    world->portals = memory_grow(world->portals, world->portal_count, sizeof *world->portals);
    world->portals[world->portal_count] = *portal;
    world->portals[world->portal_count++].object = world->object_count - 1;
    return true;
}

bool world_add_sender(World *world, const Object *object, SignalId signal, Error *error)
{
    const uint32_t index = world->object_count;
    return world_add_object(world, object, error) &&
           wiring_add_sender(&world->wiring, &world->objects[index], index, signal, error);
}

bool world_add_signal_lift(World *world, const Object *object, const Needs *needs, Error *error)
{
    const uint32_t index = world->object_count;
    return world_add_object(world, object, error) &&
           wiring_add_lift(&world->wiring, &world->objects[index], index, needs, error);
}

bool world_add_gate(World *world, CellRange box, const Needs *needs, Error *error)
{
    const BlockId id = (BlockId)(ID_FIRST_GATE + world->wiring.gate_count);
    return world_check_range(world, box, error) &&
           wiring_add_gate(&world->wiring, box, needs, error) && world_fill(world, box, id, error);
}

bool world_add_sign(World *world, Vec3 centre, const char *text, Error *error)
{
    if (!check_point(world, centre, error)) {
        return false;
    }
    if (world->sign_count == MAX_SIGNS) {
        return FAIL(error, "a world holds at most %d signs", MAX_SIGNS);
    }
    world->signs = memory_grow(world->signs, world->sign_count, sizeof *world->signs);
    Sign *sign = &world->signs[world->sign_count++];
    *sign = (Sign){ .centre = centre };
    text_clean_string(sign->text, sizeof sign->text, text);
    return true;
}

static BlockMemory memory_of(const World *world, BlockId id)
{
    const BlockMemory memory = world_behaviour(world, id)->memory;
    if (memory == MEMORY_BLAST) {
        return world->kind_counts[OBJECT_DYNAMITE] > 0 ? MEMORY_CELL : MEMORY_NONE;
    }
    /* In the original, one key opens one cell. */
    return world_kind(world, id) == BLOCK_KEY_DOOR && world->contacts == CONTACTS_ORIGINAL
               ? MEMORY_CELL
               : memory;
}

static bool stops_shots(const World *world, BlockId id, bool gates_do)
{
    return world_behaviour(world, id)->solidity == SOLID_ALWAYS ||
           (gates_do && world_kind(world, id) == BLOCK_GATE);
}

static int32_t flight_ticks(const World *world, const Gun *gun, bool to_gate)
{
    const Axis axis = gun->way.axis;
    Cell cell = cell_at(gun->muzzle);
    while (!stops_shots(world, world_block(world, cell), to_gate) &&
           cell.at[axis] >= world->bounds.first.at[axis] - 1 &&
           cell.at[axis] <= world->bounds.last.at[axis] + 1) {
        cell.at[axis] += gun->way.side;
    }
    return shot_ticks_to(gun, cell);
}

int32_t world_flight_ticks(const World *world, const Gun *gun)
{
    return flight_ticks(world, gun, false);
}

static void place_guns(World *world)
{
    const uint32_t *counts = world->kind_counts;
    const size_t shooters = counts[OBJECT_ENEMY_TANK] + counts[OBJECT_ENEMY_HELICOPTER];
    world->guns = memory_new(GUNS_PER_SHOOTER * shooters, sizeof *world->guns);
    for (uint32_t i = 0; i < world->object_count; i++) {
        world->gun_count += guns_of(&world->objects[i], i, world->guns + world->gun_count);
    }
}

void world_recount(World *world, const BlockCensus *census)
{
    free(world->nearby);
    world->nearby = NULL;
    world->reaches = 0;
    for (uint32_t id = 0; id < BLOCK_ID_COUNT; id++) {
        if (census->counts[id] > 0) {
            world->reaches |= 1U << world_behaviour(world, (BlockId)id)->reach;
            world->highest_block = (BlockId)id;
        }
    }
    for (uint32_t i = 0; i < world->gun_count; i++) {
        world->guns[i].flight = world_flight_ticks(world, &world->guns[i]);
        world->guns[i].clear = flight_ticks(world, &world->guns[i], true);
    }
}

/* Whether every gate block belongs to a gate, and lies in its box. */
static bool gates_are_whole(const World *world, const uint32_t counts[BLOCK_ID_COUNT])
{
    for (uint32_t i = 0; i < MAX_GATES; i++) {
        uint32_t inside = 0;
        if (i < world->wiring.gate_count) {
            FOR_EACH_CELL (cell, world->wiring.gates[i].box) {
                inside += world_block(world, cell) == ID_FIRST_GATE + i;
            }
        }
        if (inside != counts[ID_FIRST_GATE + i]) {
            return false;
        }
    }
    return true;
}

bool world_finish_counted(World *world, const BlockCensus *census, Error *error)
{
    uint32_t changing = 0;
    uint8_t memories[BLOCK_ID_COUNT];
    for (uint32_t id = 0; id < BLOCK_ID_COUNT; id++) {
        memories[id] = (uint8_t)memory_of(world, (BlockId)id);
        changing += memories[id] == MEMORY_NONE ? 0 : census->counts[id];
    }
    if (changing > MAX_CHANGING_CELLS) {
        return FAIL(error,
                    "the world has %u changing cells (key doors, switches, fans, bridges, "
                    "teleporters and, if there is dynamite, saws and drips), and the limit is %d",
                    changing, MAX_CHANGING_CELLS);
    }
    free_derived(world);
    mechanisms_init(&world->mechanisms, &world->grid, world->bounds.first, memories,
                    census->may_change, world->view == VIEW_SIDE);
    world->treasure_count = (int32_t)world->kind_counts[OBJECT_TREASURE];
    world->walled = world->contacts == CONTACTS_ORIGINAL && world->view == VIEW_SIDE;
    movers_init(&world->movers, world->objects, world->object_count,
                object_slot(world->object_count + world->mechanisms.count));
    wiring_finish(&world->wiring, world_slot_count(world) - world->wiring.slot_count);
    place_guns(world);
    object_index_init(&world->index, world->objects, world->object_count);
    world_recount(world, census);
    return true;
}

bool world_finish(World *world, Error *error)
{
    grid_compact(&world->grid);
    BlockCensus census = { .may_change = NULL };
    grid_count(&world->grid, census.counts);
    if (!world_finish_counted(world, &census, error)) {
        return false;
    }
    world->nearby = nearby_survey(&world->grid, world->bounds.first, world->kinds, world->objects,
                                  world->object_count);
    return gates_are_whole(world, census.counts) ||
           FAIL(error, "a gate's block lies outside its gate");
}

const Portal *world_portal(const World *world, uint32_t object)
{
    for (uint32_t i = 0; i < world->portal_count; i++) {
        if (world->portals[i].object == object) {
            return &world->portals[i];
        }
    }
    return NULL;
}

bool world_has_exit(const World *world)
{
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (object_is_exit(&world->objects[i])) {
            return true;
        }
    }
    return false;
}

int32_t ground_height_at(const World *world, int32_t x, int32_t z)
{
    for (int32_t y = world->bounds.last.y; y >= 0; y--) {
        if (world_behaviour(world, world_block(world, cell_of(x, y, z)))->solidity != SOLID_NEVER) {
            return y + 1;
        }
    }
    return 0;
}
