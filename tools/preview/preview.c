#include "tools/preview/preview.h"

#include <math.h>
#include <stdlib.h>

#include "client/render/shape_overrides.h"
#include "shared/platform/file.h"
#include "shared/sim/object_kinds.h"
#include "tools/preview/rasteriser.h"

enum { SMALLEST_MARKER = 44 }; /* Pixels of the canvas. */

enum { GATE_COLOUR = 0xF0A020, WIRING_COLOUR = 0xE02060 };

typedef struct Look {
    Shape shape;
    Texture top, side, buried;
} Look;

typedef struct Studio {
    const World *world;
    Sheet blocks, objects, blupi;
    Look looks[BLOCK_ID_COUNT];
    Rasteriser rasteriser;
} Studio;

/* A clip's first frame, or a plain colour if the sheet has no such clip. */
static Texture texture_of(const Sheet *sheet, const char *name, Colour tint)
{
    const Clip *clip = name ? sheet_find(sheet, name) : NULL;
    return (Texture){ clip ? sheet : NULL, clip ? clip_frame(clip, 0, 135).cell : 0, tint };
}

static Look look_of(const Studio *studio, const BlockLook *row)
{
    const Colour tint = row->tint ? colour_of(row->tint) : WHITE;
    const char *names[PICTURE_COUNT];
    for (Picture picture = 0; picture < PICTURE_COUNT; picture++) {
        names[picture] = row->clips[row->clips[picture] ? picture : PICTURE_SIDE];
    }
    return (Look){ row->shape, texture_of(&studio->blocks, names[PICTURE_TOP], tint),
                   texture_of(&studio->blocks, names[PICTURE_SIDE], tint),
                   texture_of(&studio->blocks, names[PICTURE_UNDER], tint) };
}

static void choose_looks(Studio *studio)
{
    for (size_t i = 0; i < BLOCK_LOOK_COUNT; i++) {
        const Look look = look_of(studio, &BLOCK_LOOKS[i]);
        for (uint32_t id = BLOCK_LOOKS[i].first; id <= BLOCK_LOOKS[i].last; id++) {
            studio->looks[id] = look;
            if (shape_in_world(studio->world, (BlockId)id, look.shape) == SHAPE_POOL) {
                studio->looks[id].shape = SHAPE_POOL;
            }
            if (look.shape == SHAPE_FIXTURE) { /* Shown as a round starts. */
                const bool solid = world_behaviour(studio->world, (BlockId)id)->solidity;
                studio->looks[id].shape = solid ? SHAPE_CUBE : SHAPE_PANEL;
            }
        }
    }
    for (uint32_t i = 0; i < MAX_GATES; i++) { /* Seen through, as water is. */
        const Texture plain = { .tint = colour_of(GATE_COLOUR) };
        studio->looks[ID_FIRST_GATE + i] = (Look){ SHAPE_WATER, plain, plain, plain };
    }
    for (uint32_t i = 0; i < studio->world->palette.count; i++) {
        const Texture plain = { .tint = colour_of(studio->world->palette.colours[i]) };
        studio->looks[ID_FIRST_COLOUR + i] = (Look){ SHAPE_CUBE, plain, plain, plain };
    }
}

static void include(CellRange *range, Cell cell)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        range->first.at[axis] = min_i32(range->first.at[axis], cell.at[axis]);
        range->last.at[axis] = max_i32(range->last.at[axis], cell.at[axis]);
    }
}

/* Around all that can be seen, which may be far less than the world. */
static CellRange visible_range(const Studio *studio)
{
    const World *world = studio->world;
    CellRange range = { cell_at(world->spawn), cell_add(cell_at(world->spawn), cell_of(0, 1, 0)) };
    for (uint32_t i = 0; i < world->object_count; i++) {
        include(&range, cell_at(world->objects[i].route.from));
        include(&range, cell_at(world->objects[i].route.to));
    }
    for (uint32_t i = 0; i < world->grid.chunk_count; i++) {
        if (world_chunk_is_air(world, i)) {
            continue;
        }
        const CellRange chunk = grid_chunk_range(&world->grid, i);
        FOR_EACH_CELL (stored, chunk) {
            if (studio->looks[grid_get(&world->grid, stored)].shape != SHAPE_NONE) {
                include(&range, cell_add(stored, world->bounds.first));
            }
        }
    }
    return range;
}

static void draw_cell(Studio *studio, Cell cell)
{
    static const Cell OUTWARD[AXIS_COUNT] = { { .x = 1 }, { .y = 1 }, { .z = -1 } };
    const World *world = studio->world;
    const Look *look = &studio->looks[world_block(world, cell)];
    if (look->shape == SHAPE_NONE) {
        return;
    }
    if (look->shape == SHAPE_PLANT || look->shape == SHAPE_PANEL || look->shape == SHAPE_BAR) {
        rasteriser_draw_sprite(&studio->rasteriser, cell_centre(cell), 1, look->side);
        return;
    }
    const Shape above = studio->looks[world_block(world, cell_add(cell, OUTWARD[AXIS_Y]))].shape;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const Shape beside = studio->looks[world_block(world, cell_add(cell, OUTWARD[axis]))].shape;
        if (beside != SHAPE_CUBE && beside != look->shape) {
            const Texture *upright = above == SHAPE_CUBE ? &look->buried : &look->side;
            Texture texture = axis == AXIS_Y ? look->top : *upright;
            texture.tint = colour_faded(texture.tint, look->shape == SHAPE_WATER ? 0.7F : 1);
            rasteriser_draw_face(&studio->rasteriser, cell_centre(cell), axis, texture);
        }
    }
}

static void draw_blocks(Studio *studio, CellRange range)
{
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t z = range.last.z; z >= range.first.z; z--) {
            for (int32_t x = range.first.x; x <= range.last.x; x++) {
                draw_cell(studio, cell_of(x, y, z));
            }
        }
    }
}

static void draw_dotted_line(Rasteriser *rasteriser, Vec3 from, Vec3 to, Colour colour)
{
    const int32_t speed = BLOCK / 2 * TICKS_PER_SECOND; /* A dot for each tick of the trip. */
    const int32_t dots = (int32_t)route_trip_ticks(from, to, speed);
    const Route line = { from, to, .out = dots, .back = dots };
    for (int32_t i = 1; i <= dots; i++) {
        rasteriser_draw_sprite(rasteriser, route_position(&line, i), 0.14F,
                               (Texture){ .tint = colour });
    }
}

static Vec3 middle_of(CellRange box)
{
    const Vec3 sum = vec3_add(cell_centre(box.first), cell_centre(box.last));
    return vec3_of(sum.x / 2, sum.y / 2, sum.z / 2);
}

/* Every wire of a signal ends at its first sender, so that there are no more wires than parts. */
static void draw_wires(Studio *studio)
{
    const World *world = studio->world;
    const Wiring *wiring = &world->wiring;
    const Colour colour = colour_of(WIRING_COLOUR);
    const Object *firsts[MAX_SIGNALS] = { NULL };
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const Sender *sender = wiring_sender(wiring, object);
        if (sender && firsts[sender->signal]) {
            draw_dotted_line(&studio->rasteriser, object->route.from,
                             firsts[sender->signal]->route.from, colour);
        } else if (sender) {
            firsts[sender->signal] = object;
        }
    }
    for (uint32_t i = 0; i < wiring->gate_count + wiring->lift_count; i++) {
        const SignalGate *gate = i < wiring->gate_count ? &wiring->gates[i] : NULL;
        const SignalLift *lift = gate ? NULL : &wiring->lifts[i - wiring->gate_count];
        const Needs *needs = gate ? &gate->needs : &lift->needs;
        const Vec3 end = gate ? middle_of(gate->box) : world->objects[lift->object].route.from;
        for (uint32_t need = 0; need < needs->count; need++) {
            const Object *first = firsts[needs->signals[need]];
            if (first) {
                draw_dotted_line(&studio->rasteriser, first->route.from, end, colour);
            }
        }
    }
}

static int compare_depths(const void *left, const void *right)
{
    const Vec3 gap = vec3_sub(*(const Vec3 *)left, *(const Vec3 *)right);
    const int64_t nearer = (int64_t)gap.x + gap.y - gap.z;
    return (nearer > 0) - (nearer < 0);
}

static void draw_crates(Studio *studio)
{
    const MoverList *crates = &studio->world->movers.of[MOVER_CRATE];
    const Texture texture = texture_of(&studio->blocks, shape_cube_clip(OBJECT_CRATE), WHITE);
    Vec3 homes[MAX_CRATES];
    for (uint32_t i = 0; i < crates->count; i++) {
        homes[i] = crates->items[i].home;
    }
    qsort(homes, crates->count, sizeof *homes, compare_depths);
    for (uint32_t i = 0; i < crates->count; i++) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            rasteriser_draw_face(&studio->rasteriser, homes[i], axis, texture);
        }
    }
}

static void draw_objects(Studio *studio)
{
    const World *world = studio->world;
    Rasteriser *rasteriser = &studio->rasteriser;
    const float marker = fmaxf(1.4F, SMALLEST_MARKER / rasteriser->block_size);
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const ObjectRule *rule = &OBJECT_RULES[object->kind];
        draw_dotted_line(rasteriser, object->route.from, object->route.to, WHITE);
        if (rule->deck) {
            const Texture deck = texture_of(&studio->blocks, "lift-top", WHITE);
            rasteriser_draw_sprite(rasteriser, object->route.from, 1, deck);
        } else if (object->kind != OBJECT_CRATE) {
            const Texture sprite = texture_of(&studio->objects, rule->name, WHITE);
            rasteriser_draw_sprite(rasteriser, object->route.from, marker, sprite);
        }
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        rasteriser_draw_sprite(rasteriser, world->signs[i].centre, marker,
                               texture_of(&studio->objects, "sign", WHITE));
    }
    const Vec3 middle = vec3_add(world->spawn, vec3_of(0, PROFILES[world->movement].height / 2, 0));
    rasteriser_draw_sprite(rasteriser, middle, marker, texture_of(&studio->blupi, "stop", WHITE));
}

bool preview_draw(const World *world, Image *picture, Error *error)
{
    Studio studio = { .world = world };
    const bool good = sheet_load(&studio.blocks, path_of_asset("sprites/blocks").text, error) &&
                      sheet_load(&studio.objects, path_of_asset("sprites/objects").text, error) &&
                      sheet_load(&studio.blupi, path_of_asset("sprites/blupi").text, error);
    if (good) {
        choose_looks(&studio);
        const CellRange range = visible_range(&studio);
        studio.rasteriser = rasteriser_create(world, range);
        draw_blocks(&studio, range);
        draw_crates(&studio);
        draw_wires(&studio);
        draw_objects(&studio);
        *picture = rasteriser_finish(&studio.rasteriser);
    }
    sheet_free(&studio.blocks);
    sheet_free(&studio.objects);
    sheet_free(&studio.blupi);
    return good;
}
