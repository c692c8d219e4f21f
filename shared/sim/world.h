/* A world: blocks, objects and settings. A reader builds one and calls world_finish; from then on
 * it is constant, and any number of rounds and players can share it.
 * Coordinates are gameplay coordinates, with X and Z centred on 0. */
#pragma once
#include "shared/base/error.h"
#include "shared/sim/enemy_guns.h"
#include "shared/sim/grid.h"
#include "shared/sim/hub_portal.h"
#include "shared/sim/mechanism_index.h"
#include "shared/sim/movement_profile.h"
#include "shared/sim/movers.h"
#include "shared/sim/music.h"
#include "shared/sim/nearby_bitmap.h"
#include "shared/sim/object_index.h"
#include "shared/sim/player_limits.h"
#include "shared/sim/progress_slots.h"
#include "shared/sim/wiring.h"

enum {
    WORLD_NAME_BYTES = 64,
    SIGN_BYTES = 200,
    MAX_SIGNS = 256,
    LACKS_BYTES = 256,
    REGION_COUNT = 32,
    MAX_PAR_SECONDS = 24 * 3600,
};

typedef enum { UNDERSIDE_SOLID, UNDERSIDE_VOID, UNDERSIDE_COUNT } Underside;
typedef enum { VIEW_CHASE, VIEW_SIDE, VIEW_COUNT } WorldView;

/* Whether hazards, objects, wind, water, lifts and doors act as ours, or as Speedy Blupi's. */
typedef enum { CONTACTS_STANDARD, CONTACTS_ORIGINAL, CONTACTS_COUNT } Contacts;

extern const char *const MUSIC_NAMES[MUSIC_COUNT];
extern const char *const VIEW_NAMES[VIEW_COUNT];
extern const char *const CONTACTS_NAMES[CONTACTS_COUNT];

/* Colours as 0xRRGGBB. */
typedef struct Sky {
    uint32_t zenith;
    uint32_t horizon;
} Sky;

typedef struct Sign {
    Vec3 centre;
    char text[SIGN_BYTES];
} Sign;

typedef struct Palette {
    uint32_t colours[MAX_COLOURS]; /* 0xRRGGBB, of the ids from ID_FIRST_COLOUR on. */
    uint32_t count;
} Palette;

/* Where another team starts in one of Galaxy Eggbert's arenas. No mode has teams, so these are only
 * carried from file to file. */
typedef enum { TEAM_ORANGE, TEAM_BLUE, TEAM_GREEN, TEAM_COUNT } TeamColour;

typedef struct ExtraStart {
    bool present;
    Vec3 feet;
    int32_t yaw;
} ExtraStart;

typedef struct World {
    char name[WORLD_NAME_BYTES];
    ProfileId movement;
    Underside underside;
    WorldView view;
    Contacts contacts; /* Set by world_set_contacts. */
    Sky sky;
    uint8_t backdrop;        /* 0 for the usual one, or one of the original's regions plus 1. */
    char lacks[LACKS_BYTES]; /* What its import left out that play needs, to tell players. */
    uint32_t players;        /* How many it takes to finish: from 1 to MAX_PLAYERS. */
    int32_t par;             /* Ticks of a time that earns a medal, or 0 for none. */
    Music music;
    Vec3 spawn; /* The feet. */
    int32_t spawn_yaw;
    ExtraStart extra_starts[TEAM_COUNT];
    Palette palette;
    Grid grid;
    CellRange bounds;
    Object *objects;
    uint32_t object_count;
    uint32_t kind_counts[OBJECT_KIND_COUNT];
    Sign *signs;
    uint32_t sign_count;
    Portal *portals; /* In the order of their objects. */
    uint32_t portal_count;
    Wiring wiring;
    uint8_t kinds[BLOCK_ID_COUNT]; /* The BlockKind of each id. */

    /* Worked out by world_finish. A copy has nothing from here on. */
    int32_t treasure_count;
    uint32_t reaches; /* A bit for each Reach that some block has, to skip looking for the rest. */
    BlockId highest_block;
    Mechanisms mechanisms;
    ObjectIndex index;
    Movers movers;
    Gun *guns;
    uint32_t gun_count;
    bool walled; /* On the far sides and on top too, as the original's levels are. */
    /* NULL in a world that is being edited, as making it takes a look at every block. */
    NearbyMap *nearby;
} World;

/* All air, with default settings. Each side is from 1 to MAX_WORLD_SIDE. */
World *world_create(Cell size);
CellRange world_bounds_of_size(Cell size);
/* A copy that is not finished, and so can be changed. */
World *world_copy(const World *world);
void world_destroy(World *world); /* Accepts NULL. */

void world_set_contacts(World *world, Contacts contacts);

/* Says which corner is outside, if one is. */
bool bounds_check_range(CellRange bounds, CellRange range, Error *error);

/* These refuse what is outside the world or over a limit. */
bool world_check_range(const World *world, CellRange range, Error *error);
bool world_fill(World *world, CellRange range, BlockId id, Error *error);
bool world_set_spawn(World *world, Vec3 feet, int32_t yaw, Error *error);
bool world_set_extra_start(World *world, TeamColour team, Vec3 feet, int32_t yaw, Error *error);
/* Finds the plain block of a colour, adding it to the palette if it is new. */
bool world_add_colour(World *world, uint32_t colour, BlockId *id, Error *error);
bool world_add_object(World *world, const Object *object, Error *error);
/* These three add the object, and with it what it does. */
bool world_add_portal(World *world, const Object *object, const Portal *portal, Error *error);
bool world_add_sender(World *world, const Object *object, SignalId signal, Error *error);
bool world_add_signal_lift(World *world, const Object *object, const Needs *needs, Error *error);
/* Fills the box with the new gate's own block. */
bool world_add_gate(World *world, CellRange box, const Needs *needs, Error *error);
bool world_add_sign(World *world, Vec3 centre, const char *text, Error *error);
bool world_finish(World *world, Error *error);

/* What world_finish must go through all the blocks to learn. An editor keeps it up to date. */
typedef struct BlockCensus {
    uint32_t counts[BLOCK_ID_COUNT];
    bool *may_change; /* For each chunk, whether a block in it has memory. NULL if not known. */
} BlockCensus;

/* For a compact grid whose gates are whole. The world may have been finished before. */
bool world_finish_counted(World *world, const BlockCensus *census, Error *error);
/* Brings a finished world up to date after a change of blocks, none of which has memory. */
void world_recount(World *world, const BlockCensus *census);

/* Beyond the low X and Z edges is a wall, and beyond the high ones air. */
static inline BlockId block_outside(const World *world, Cell stored)
{
    if (stored.x < 0 || stored.z < 0) {
        return ID_BOUNDARY;
    }
    if (stored.x >= world->grid.size.x || stored.z >= world->grid.size.z) {
        return world->walled && stored.y <= world->grid.size.y ? ID_BOUNDARY : ID_AIR;
    }
    if (stored.y < 0) {
        return world->underside == UNDERSIDE_SOLID ? ID_BOUNDARY : ID_AIR;
    }
    return world->walled && stored.y == world->grid.size.y ? ID_BOUNDARY : ID_AIR;
}

/* The block in any cell. */
static inline BlockId world_block(const World *world, Cell cell)
{
    const Cell stored = cell_sub(cell, world->bounds.first);
    return grid_holds(&world->grid, stored) ? grid_get(&world->grid, stored)
                                            : block_outside(world, stored);
}

/* Of a progress. */
static inline uint32_t world_slot_count(const World *world)
{
    return object_slot(world->object_count + world->mechanisms.count) +
           SLOTS_PER_MOVER * world->movers.count + world->wiring.slot_count;
}

/* NULL unless the object is a portal that leads somewhere. */
const Portal *world_portal(const World *world, uint32_t object);
bool world_has_exit(const World *world);
/* Of a shot: to the first block that is always solid, or else a little past the world's edge. */
int32_t world_flight_ticks(const World *world, const Gun *gun);

static inline BlockKind world_kind(const World *world, BlockId id)
{
    return (BlockKind)world->kinds[id];
}

static inline const BlockBehaviour *world_behaviour(const World *world, BlockId id)
{
    return &BLOCK_BEHAVIOURS[world->kinds[id]];
}

/* For skipping the empty parts of a large world quickly. */
static inline bool world_chunk_is_air(const World *world, uint32_t index)
{
    return !world->grid.chunks[index].cells && world->grid.chunks[index].uniform == ID_AIR;
}

/* Whether the palette gives this id a colour, and which. */
static inline bool world_colour(const World *world, BlockId id, uint32_t *colour)
{
    const bool coloured = (uint32_t)(id - ID_FIRST_COLOUR) < world->palette.count;
    *colour = coloured ? world->palette.colours[id - ID_FIRST_COLOUR] : 0;
    return coloured;
}

/* In blocks: one above the column's top solid as a round starts, or 0 if it has none. */
int32_t ground_height_at(const World *world, int32_t x, int32_t z);
