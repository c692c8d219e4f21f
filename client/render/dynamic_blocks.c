#include "client/render/dynamic_blocks.h"

#include "client/render/drawn_world.h"
#include "client/render/figure_motion_estimate.h"
#include "client/render/gates.h"
#include "client/render/particles.h"

enum { FARTHEST_BOARD = 56 }; /* Blocks. */

/* One fixture in one frame. */
typedef struct BlockPiece {
    DrawList *list;
    const Moment *moment;
    const BlockArt *art;
    Fixture *fixture;
    vec3s middle;
    bool active;
} BlockPiece;

/* Ticks until the block is next as `active` says, or since it last was if `limit` is negative.
 * The search gives up at the limit. */
static int32_t ticks_to(const BlockPiece *piece, bool active, int32_t limit)
{
    Moment other = *piece->moment;
    int32_t ticks = 0;
    while (ticks < abs(limit) &&
           block_is_active(&other, piece->fixture->cell, piece->fixture->id) != active) {
        ticks++;
        other.clock += limit < 0 ? -1 : 1;
    }
    return ticks;
}

/* The same as a share: 1 if it is so now, and 0 at the limit or beyond. */
static float nearness_to(const BlockPiece *piece, bool active, int32_t limit)
{
    return 1 - (float)ticks_to(piece, active, limit) / (float)abs(limit);
}

/* Ticks since something was done to a block that has memory. Huge if nothing was. */
static float age_of(const BlockPiece *piece)
{
    const Slot slot = mechanism_slot(piece->moment->world, piece->fixture->cell);
    return (float)ticks_since(piece->moment, slot) + piece->list->scene->fraction;
}

/* How many cells like this one follow it in a line. */
static int32_t run_length(const BlockPiece *piece, Cell step)
{
    int32_t length = 0;
    for (Cell cell = cell_add(piece->fixture->cell, step);
         drawn_world_block(piece->moment->world, cell) == piece->fixture->id;
         cell = cell_add(cell, step)) {
        length++;
    }
    return length;
}

static Paint paint_of(const BlockPiece *piece, Picture picture, Colour colour)
{
    return (Paint){ WHOLE_PATCH, colour, piece->art->clips[picture] };
}

/* Between two like blocks that are seen through, a face would show as a pane. */
static bool has_twin(const BlockPiece *piece, Face face)
{
    const Cell next = cell_add(piece->fixture->cell, FACES[face].out);
    return drawn_world_block(piece->moment->world, next) == piece->fixture->id;
}

static void add_cube(const BlockPiece *piece, vec3s middle, float opacity)
{
    Mesh *mesh = &piece->list->blocks[opacity < 1 ? PASS_GLASS : PASS_SOLID];
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (opacity >= 1 || !has_twin(piece, face)) {
            const Picture picture = face == FACE_UP ? PICTURE_TOP : PICTURE_SIDE;
            mesh_add_face(mesh, middle, xyz(1, 1, 1), face,
                          paint_of(piece, picture, colour_faded(WHITE, opacity)));
        }
    }
}

/* Side-on, one board is enough for a row of cells that stand behind one another. */
static bool wants_board(const BlockPiece *piece)
{
    if (draw_list_is_side_on(piece->list)) {
        return run_length(piece, cell_of(0, 0, -1)) == 0;
    }
    return glms_vec3_distance(piece->middle, piece->list->view->pose.eye) < FARTHEST_BOARD;
}

static void add_board(const BlockPiece *piece, vec3s middle, Pass pass, Paint paint)
{
    if (wants_board(piece)) {
        mesh_add_upright(&piece->list->blocks[pass], middle, paint);
    }
}

/* A door of any height slides up as one, into its lintel. `open` is from 0 to 1. One that no longer
 * stops anybody is seen through. */
static void add_door(const BlockPiece *piece, float open)
{
    const int32_t below = run_length(piece, cell_of(0, -1, 0));
    const float lifted = open * (float)(below + 1 + run_length(piece, cell_of(0, 1, 0)));
    const float height = fminf(1, 1 + (float)below - lifted);
    for (Face face = 0; height > 0 && face < FACE_COUNT; face++) {
        Paint paint = paint_of(piece, PICTURE_SIDE, colour_faded(WHITE, piece->active ? 1 : 0.45F));
        if (FACES[face].out.y == 0) {
            paint.patch = (Patch){ 0, lifted, 1, lifted + height };
        }
        if (piece->active || !has_twin(piece, face)) {
            mesh_add_face(&piece->list->blocks[piece->active ? PASS_SOLID : PASS_GLASS],
                          raised(piece->middle, (1 - height) / 2), xyz(1, height, 1), face, paint);
        }
    }
}

static void draw_key_door(const BlockPiece *piece)
{
    const float open = age_of(piece) / DOOR_TICKS;
    if (piece->active || open < 1) {
        add_door(piece, open > 2 ? 0 : open); /* A door that was never touched has a huge age. */
    }
}

static void add_price(const BlockPiece *piece)
{
    vec3s place = piece->middle;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Cell step = cell_of(0, 0, 0);
        step.at[axis] = -1;
        if (run_length(piece, step) > 0) {
            return; /* The door's first corner speaks for all of it. */
        }
        step.at[axis] = 1;
        place.raw[axis] += (float)run_length(piece, step) / 2;
    }
    if (draw_list_is_side_on(piece->list)) {
        place.z = piece->middle.z;
    }
    const Price price = { place, treasure_door_price(piece->fixture->id) };
    buffer_append(&piece->list->prices, &price, sizeof price);
}

/* The simulation opens it at once and keeps no time, so the slide is the view's own, and quick. */
static void draw_treasure_door(const BlockPiece *piece)
{
    float *open = &piece->fixture->open;
    *open = piece->active ? 0 : fminf(*open + 3 * piece->list->elapsed, 1);
    add_door(piece, *open);
    if (piece->active) {
        add_price(piece);
    }
}

static const float GHOST = 0.14F; /* The opacity of a block that is gone, but will be back. */

static void draw_vanishing(const BlockPiece *piece)
{
    const float going = nearness_to(piece, false, TICKS_PER_SECOND);
    const float flicker = 0.12F * going * wave(piece->list->time, 8);
    add_cube(piece, piece->middle, piece->active ? 1 - 0.6F * going + flicker : GHOST);
}

static void draw_bridge(const BlockPiece *piece)
{
    const float age = age_of(piece);
    if (piece->active) {
        const float shake = age < BRIDGE_HOLDS_TICKS ? 0.05F * sinf(1.3F * age) : 0;
        add_cube(piece, glms_vec3_add(piece->middle, xyz(shake, -fabsf(shake) / 2, shake / 2)), 1);
        return;
    }
    const float seconds = (age - BRIDGE_HOLDS_TICKS) / TICKS_PER_SECOND;
    if (seconds < 0.6F) {
        add_cube(piece, raised(piece->middle, -9 * seconds * seconds), 0.9F - 1.5F * seconds);
    } else {
        add_cube(piece, piece->middle, GHOST);
    }
    particles_draw(piece->list, BURST_DUST, piece->middle, seconds);
}

static void draw_fan(const BlockPiece *piece)
{
    if (!piece->active) {
        particles_draw(piece->list, BURST_DEATH, piece->middle, age_of(piece) / TICKS_PER_SECOND);
        return;
    }
    const Cell way = block_direction(piece->fixture->id);
    for (Face face = 0; face < FACE_COUNT; face++) {
        const bool blades = cell_equal(FACES[face].out, way) ||
                            (face == FACE_SOUTH && draw_list_is_side_on(piece->list));
        mesh_add_face(&piece->list->blocks[PASS_SOLID], piece->middle, xyz(1, 1, 1), face,
                      paint_of(piece, blades ? PICTURE_EXTRA : PICTURE_SIDE, WHITE));
    }
}

/* The picture's streaks run to the right, so the board lies along the wind and rolls to the eye. */
static void draw_wind(const BlockPiece *piece)
{
    if (piece->active && wants_board(piece)) {
        const vec3s way = direction_of(block_direction(piece->fixture->id));
        const vec3s sight = glms_vec3_sub(piece->middle, piece->list->view->pose.eye);
        mesh_add_board(&piece->list->blocks[PASS_GLASS], piece->middle, way,
                       glms_vec3_normalize(glms_vec3_cross(sight, way)),
                       paint_of(piece, PICTURE_SIDE, WHITE));
    }
}

static void draw_two_ways(const BlockPiece *piece)
{
    add_board(piece, piece->middle, PASS_CUTOUT,
              paint_of(piece, piece->active ? PICTURE_SIDE : PICTURE_EXTRA, WHITE));
}

/* Returns whether dynamite has destroyed it. */
static bool draw_if_blasted(const BlockPiece *piece)
{
    const bool blasted = block_is_blasted(piece->moment, piece->fixture->cell);
    if (blasted) {
        particles_draw(piece->list, BURST_DEATH, piece->middle, age_of(piece) / TICKS_PER_SECOND);
    }
    return blasted;
}

static void draw_saw(const BlockPiece *piece)
{
    if (!draw_if_blasted(piece)) {
        draw_two_ways(piece);
    }
}

/* Only where there is dynamite. Elsewhere it is part of the terrain. */
static void draw_drip(const BlockPiece *piece)
{
    if (!draw_if_blasted(piece)) {
        add_board(piece, piece->middle, PASS_CUTOUT,
                  paint_of(piece, has_twin(piece, FACE_UP) ? PICTURE_TOP : PICTURE_SIDE, WHITE));
    }
}

/* The camera passes through what is not solid, so such a thing fades once the player is past it. */
static float opacity_behind_player(const BlockPiece *piece)
{
    const DrawList *list = piece->list;
    if (!list->subject || draw_list_is_side_on(list)) {
        return 1;
    }
    const vec3s offset = glms_vec3_sub(piece->middle, figure_feet(list->subject));
    const float ahead = glms_vec3_dot(offset, direction_from_angles(list->view->pose.yaw, 0));
    return glm_clamp(1.5F + ahead, 0.12F, 1);
}

/* A column of cells has one head, which hangs at the top on a piston. */
static void draw_crusher(const BlockPiece *piece)
{
    if (run_length(piece, cell_of(0, 1, 0)) > 0) {
        return;
    }
    const float down =
        fmaxf(nearness_to(piece, true, DURATION(12)), nearness_to(piece, true, -DURATION(50)));
    const float shaft = (float)(1 + run_length(piece, cell_of(0, -1, 0)));
    const float head = shaft > 1 ? 0.7F : 0.4F;
    const float rod = down * down * (shaft - head);
    const vec3s top = raised(piece->middle, 0.5F);
    const float opacity = opacity_behind_player(piece);
    const Colour colour = colour_faded(WHITE, opacity);
    Mesh *mesh = &piece->list->blocks[opacity < 1 ? PASS_GLASS : PASS_SOLID];
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Picture picture = FACES[face].out.y != 0 ? PICTURE_TOP : PICTURE_SIDE;
        mesh_add_face(mesh, raised(top, -rod - head / 2), xyz(0.96F, head, 0.96F), face,
                      paint_of(piece, picture, colour));
        mesh_add_face(mesh, raised(top, -rod / 2), xyz(0.3F, rod, 0.3F), face,
                      paint_of(piece, PICTURE_EXTRA, colour));
    }
}

static void draw_lightning(const BlockPiece *piece)
{
    /* It strikes in flashes. Between two of them it is dimmed, not gone: the place is not safe. */
    const int32_t flash = 2 * TICKS_PER_FRAME;
    if (ticks_to(piece, true, -flash) < flash) {
        add_board(piece, piece->middle, PASS_GLASS,
                  paint_of(piece, PICTURE_SIDE, colour_faded(WHITE, piece->active ? 1 : 0.7F)));
        return;
    }
    const float warning = nearness_to(piece, true, TICKS_PER_SECOND);
    const float glow = 0.4F + warning * (0.7F + 0.3F * wave(piece->list->time, 6));
    const Colour colour = colour_mix(colour_of(0xB090FF), colour_of(0xFFE020), 2 * warning);
    add_board(piece, piece->middle, PASS_GLASS,
              paint_of(piece, PICTURE_EXTRA, colour_faded(colour, glow)));
}

static void draw_teleporter(const BlockPiece *piece)
{
    add_cube(piece, piece->middle, 1);
    for (int32_t drop = 1; drop <= 2; drop++) {
        const Cell cell = cell_above(piece->fixture->cell, -drop);
        if (drawn_world_is_wall(piece->moment, cell)) {
            break;
        }
        add_board(piece, middle_of(cell), PASS_GLASS,
                  paint_of(piece, PICTURE_EXTRA, piece->art->tint));
    }
}

static void draw_gate(const BlockPiece *piece)
{
    gate_draw_cell(piece->list, piece->fixture->cell, piece->fixture->id);
}

static void (*const PAINTERS[BLOCK_KIND_COUNT])(const BlockPiece *piece) = {
    [BLOCK_WIND] = draw_wind,
    [BLOCK_FAN] = draw_fan,
    [BLOCK_SAW] = draw_saw,
    [BLOCK_DRIP] = draw_drip,
    [BLOCK_SWITCH] = draw_two_ways,
    [BLOCK_CRUSHER] = draw_crusher,
    [BLOCK_LIGHTNING] = draw_lightning,
    [BLOCK_VANISHING] = draw_vanishing,
    [BLOCK_BRIDGE] = draw_bridge,
    [BLOCK_TELEPORTER] = draw_teleporter,
    [BLOCK_KEY_DOOR] = draw_key_door,
    [BLOCK_TREASURE_DOOR] = draw_treasure_door,
    [BLOCK_GATE] = draw_gate,
};

void fixture_draw(DrawList *list, Fixture *fixture)
{
    const Moment *moment = &list->scene->moment;
    const vec3s middle = middle_of(fixture->cell);
    if (!view_sees(list->view, middle, 4)) {
        return;
    }
    const BlockPiece piece = {
        .list = list,
        .moment = moment,
        .art = &list->art->blocks[fixture->id],
        .fixture = fixture,
        .middle = middle,
        .active = block_is_active(moment, fixture->cell, fixture->id),
    };
    const BlockKind kind = world_kind(moment->world, fixture->id);
    if (PAINTERS[kind]) {
        PAINTERS[kind](&piece);
    } else if (piece.active) {
        add_cube(&piece, middle, 1);
    }
}
