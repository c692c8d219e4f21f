#include "client/render/world_picture.h"

#include <math.h>
#include <stdlib.h>

#include "client/render/rasteriser.h"
#include "client/render/shape_overrides.h"
#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"

enum { GATE_COLOUR = 0xF0A020, WIRING_COLOUR = 0xE02060 };

typedef struct Look {
    Shape shape;
    Texture top, side, buried;
} Look;

typedef struct Easel {
    const World *world;
    PictureSheets sheets;
    float smallest_marker; /* Pixels of the canvas. */
    Look looks[BLOCK_ID_COUNT];
    CellRange frame; /* Objects and signs outside it are left out. */
    Rasteriser rasteriser;
} Easel;

/* A clip's first frame, or a plain colour if the sheet has no such clip. */
static Texture texture_of(const Sheet *sheet, const char *name, Colour tint)
{
    const Clip *clip = name ? sheet_find(sheet, name) : NULL;
    return (Texture){ clip ? sheet : NULL, clip ? clip_frame(clip, 0, 135).cell : 0, tint };
}

static Look look_of(const Easel *easel, const BlockLook *row)
{
    const Colour tint = row->tint ? colour_of(row->tint) : WHITE;
    const char *names[PICTURE_COUNT];
    for (Picture picture = 0; picture < PICTURE_COUNT; picture++) {
        names[picture] = row->clips[row->clips[picture] ? picture : PICTURE_SIDE];
    }
    return (Look){ row->shape, texture_of(easel->sheets.blocks, names[PICTURE_TOP], tint),
                   texture_of(easel->sheets.blocks, names[PICTURE_SIDE], tint),
                   texture_of(easel->sheets.blocks, names[PICTURE_UNDER], tint) };
}

static void choose_looks(Easel *easel)
{
    for (size_t i = 0; i < BLOCK_LOOK_COUNT; i++) {
        const Look look = look_of(easel, &BLOCK_LOOKS[i]);
        for (uint32_t id = BLOCK_LOOKS[i].first; id <= BLOCK_LOOKS[i].last; id++) {
            easel->looks[id] = look;
            if (shape_in_world(easel->world, (BlockId)id, look.shape) == SHAPE_POOL) {
                easel->looks[id].shape = SHAPE_POOL;
            }
            if (look.shape == SHAPE_FIXTURE) { /* Shown as a round starts. */
                const bool solid = world_behaviour(easel->world, (BlockId)id)->solidity;
                easel->looks[id].shape = solid ? SHAPE_CUBE : SHAPE_PANEL;
            }
        }
    }
    for (uint32_t i = 0; i < MAX_GATES; i++) { /* Seen through, as water is. */
        const Texture plain = { .tint = colour_of(GATE_COLOUR) };
        easel->looks[ID_FIRST_GATE + i] = (Look){ SHAPE_WATER, plain, plain, plain };
    }
    for (uint32_t i = 0; i < easel->world->palette.count; i++) {
        const Texture plain = { .tint = colour_of(easel->world->palette.colours[i]) };
        easel->looks[ID_FIRST_COLOUR + i] = (Look){ SHAPE_CUBE, plain, plain, plain };
    }
}

/* Around all that can be seen, which may be far less than the world. */
static CellRange visible_range(const Easel *easel)
{
    const World *world = easel->world;
    CellRange range = { cell_at(world->spawn), cell_add(cell_at(world->spawn), cell_of(0, 1, 0)) };
    for (uint32_t i = 0; i < world->object_count; i++) {
        range = range_including(range, cell_at(world->objects[i].route.from));
        range = range_including(range, cell_at(world->objects[i].route.to));
    }
    for (uint32_t i = 0; i < world->grid.chunk_count; i++) {
        const CellRange chunk = grid_chunk_range(&world->grid, i);
        const Cell first = cell_add(chunk.first, world->bounds.first);
        const Cell last = cell_add(chunk.last, world->bounds.first);
        if (!world->grid.chunks[i].cells) {
            const bool seen = easel->looks[world->grid.chunks[i].uniform].shape != SHAPE_NONE;
            range = seen ? range_including(range_including(range, first), last) : range;
            continue;
        }
        FOR_EACH_CELL (stored, chunk) {
            if (easel->looks[grid_get(&world->grid, stored)].shape != SHAPE_NONE) {
                range = range_including(range, cell_add(stored, world->bounds.first));
            }
        }
    }
    return range;
}

static void draw_cell(Easel *easel, Cell cell)
{
    static const Cell OUTWARD[AXIS_COUNT] = { { .x = 1 }, { .y = 1 }, { .z = -1 } };
    const World *world = easel->world;
    const Look *look = &easel->looks[world_block(world, cell)];
    if (look->shape == SHAPE_NONE) {
        return;
    }
    if (look->shape == SHAPE_PLANT || look->shape == SHAPE_PANEL || look->shape == SHAPE_BAR) {
        rasteriser_draw_sprite(&easel->rasteriser, cell_centre(cell), 1, look->side);
        return;
    }
    const Shape above = easel->looks[world_block(world, cell_add(cell, OUTWARD[AXIS_Y]))].shape;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const Shape beside = easel->looks[world_block(world, cell_add(cell, OUTWARD[axis]))].shape;
        if (beside != SHAPE_CUBE && beside != look->shape) {
            const Texture *upright = above == SHAPE_CUBE ? &look->buried : &look->side;
            Texture texture = axis == AXIS_Y ? look->top : *upright;
            texture.tint = colour_faded(texture.tint, look->shape == SHAPE_WATER ? 0.7F : 1);
            rasteriser_draw_face(&easel->rasteriser, cell_centre(cell), axis, texture);
        }
    }
}

static void draw_blocks(Easel *easel, CellRange range)
{
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t z = range.last.z; z >= range.first.z; z--) {
            for (int32_t x = range.first.x; x <= range.last.x; x++) {
                draw_cell(easel, cell_of(x, y, z));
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
static void draw_wires(Easel *easel)
{
    const World *world = easel->world;
    const Wiring *wiring = &world->wiring;
    const Colour colour = colour_of(WIRING_COLOUR);
    const Object *firsts[MAX_SIGNALS] = { NULL };
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const Sender *sender = wiring_sender(wiring, object);
        if (sender && firsts[sender->signal]) {
            draw_dotted_line(&easel->rasteriser, object->route.from,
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
                draw_dotted_line(&easel->rasteriser, first->route.from, end, colour);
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

static void draw_crates(Easel *easel)
{
    const MoverList *crates = &easel->world->movers.of[MOVER_CRATE];
    const Texture texture = texture_of(easel->sheets.blocks, shape_cube_clip(OBJECT_CRATE), WHITE);
    Vec3 homes[MAX_CRATES];
    for (uint32_t i = 0; i < crates->count; i++) {
        homes[i] = crates->items[i].home;
    }
    qsort(homes, crates->count, sizeof *homes, compare_depths);
    for (uint32_t i = 0; i < crates->count; i++) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            rasteriser_draw_face(&easel->rasteriser, homes[i], axis, texture);
        }
    }
}

static void draw_objects(Easel *easel)
{
    const World *world = easel->world;
    Rasteriser *rasteriser = &easel->rasteriser;
    const float marker = fmaxf(1.4F, easel->smallest_marker / rasteriser->block_size);
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const ObjectRule *rule = &OBJECT_RULES[object->kind];
        if (!range_has_cell(easel->frame, cell_at(object->route.from))) {
            continue;
        }
        draw_dotted_line(rasteriser, object->route.from, object->route.to, WHITE);
        if (rule->deck) {
            const Texture deck = texture_of(easel->sheets.blocks, "lift-top", WHITE);
            rasteriser_draw_sprite(rasteriser, object->route.from, 1, deck);
        } else if (object->kind != OBJECT_CRATE) {
            const Texture sprite = texture_of(easel->sheets.objects, rule->name, WHITE);
            rasteriser_draw_sprite(rasteriser, object->route.from, marker, sprite);
        }
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        if (range_has_cell(easel->frame, cell_at(world->signs[i].centre))) {
            rasteriser_draw_sprite(rasteriser, world->signs[i].centre, marker,
                                   texture_of(easel->sheets.objects, "sign", WHITE));
        }
    }
    const Vec3 middle = vec3_add(world->spawn, vec3_of(0, PROFILES[world->movement].height / 2, 0));
    rasteriser_draw_sprite(rasteriser, middle, marker,
                           texture_of(easel->sheets.blupi, "stop", WHITE));
}

static Easel *easel_create(const World *world, PictureSheets sheets, float smallest_marker)
{
    Easel *easel = memory_new(1, sizeof *easel);
    easel->world = world;
    easel->sheets = sheets;
    easel->frame = range_widened(world->bounds, MAX_WORLD_SIDE);
    easel->smallest_marker = smallest_marker;
    choose_looks(easel);
    return easel;
}

/* Frees the easel. */
static Image draw_world(Easel *easel, CellRange range)
{
    draw_blocks(easel, range);
    draw_crates(easel);
    draw_wires(easel);
    draw_objects(easel);
    const Image picture = rasteriser_finish(&easel->rasteriser);
    free(easel);
    return picture;
}

Image world_picture(const World *world, PictureSheets sheets)
{
    Easel *easel = easel_create(world, sheets, 44);
    const CellRange range = visible_range(easel);
    easel->rasteriser = rasteriser_create(world, range, (PictureFormat){ 1600, 32, false });
    return draw_world(easel, range);
}

/* As much of a range as a small picture has room for, as near the spawn as may be. */
static CellRange legible_part(const World *world, CellRange range)
{
    enum { MOST_CELLS = 112, MOST_SIDE_ON = 56 };
    const int32_t most = world->view == VIEW_SIDE ? MOST_SIDE_ON : MOST_CELLS;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t *first = &range.first.at[axis], *last = &range.last.at[axis];
        if (*last - *first > most) {
            *first = clamp_i32(cell_at(world->spawn).at[axis] - most / 2, *first, *last - most);
            *last = *first + most;
        }
    }
    return range;
}

/* A solid underside, as the game shows it. */
static void draw_lawn(Easel *easel, CellRange range)
{
    range.first.y = range.last.y = -1;
    FOR_EACH_CELL (cell, range) {
        const Look *grass = &easel->looks[ID_GRASS];
        Rasteriser *rasteriser = &easel->rasteriser;
        rasteriser_draw_face(rasteriser, cell_centre(cell), AXIS_Y, grass->top);
        if (cell.x == range.last.x) {
            rasteriser_draw_face(rasteriser, cell_centre(cell), AXIS_X, grass->side);
        }
        if (cell.z == range.first.z) {
            rasteriser_draw_face(rasteriser, cell_centre(cell), AXIS_Z, grass->side);
        }
    }
}

Image world_picture_small(const World *world, PictureSheets sheets, int32_t side)
{
    Easel *easel = easel_create(world, sheets, (float)side / 6);
    const CellRange range = legible_part(world, range_widened(visible_range(easel), 1));
    /* Seen on the slant, the corners of a range are mostly sky, and can be spared. */
    const int32_t margin = world->view == VIEW_SIDE ? 0 : -side / 3;
    easel->rasteriser = rasteriser_create(world, range, (PictureFormat){ 2 * side, margin, true });
    const CellRange inside = range_intersection(range, world->bounds);
    if (world->underside == UNDERSIDE_SOLID && range.first.y <= 0) {
        draw_lawn(easel, inside);
    }
    easel->frame = range;
    Image large = draw_world(easel, inside);
    return image_halved(&large);
}
