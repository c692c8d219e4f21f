#include "shared/solver/navigator/nav_blocks.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/world_moment.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/navigator/nav_objects.h"

/* What a block means to a body in it or on it. Of two that the body is in, the later counts. */
typedef enum {
    FILL_NONE,
    FILL_WIND,
    FILL_UPDRAUGHT,
    FILL_WATER,
    FILL_GATE,
    FILL_HAZARD,
    FILL_SOLID,
} Filling;

struct BlockScan {
    NavGraph *graph;
    Progress progress;
    uint8_t fillings[BLOCK_ID_COUNT];
    Cell *mines; /* Those that never move, in the order in which columns are read. */
    uint32_t mine_count;
    uint32_t next_mine;
    Cell *timed; /* Blocks that are worth waiting for. */
    uint32_t timed_count;
    uint32_t next_timed;
    Cell base;       /* Of the next column. */
    uint8_t *column; /* Its fillings. */
};

static Filling filling_of(const World *world, BlockId id)
{
    const BlockBehaviour *behaviour = world_behaviour(world, id);
    if (behaviour->solidity == SOLID_ALWAYS) {
        return FILL_SOLID;
    }
    if (behaviour->solidity == SOLID_WHILE_ACTIVE || world_kind(world, id) == BLOCK_SAW) {
        return FILL_GATE;
    }
    switch (behaviour->effect) {
    case EFFECT_HIT:
        return behaviour->period == 0 ? FILL_HAZARD : FILL_NONE;
    case EFFECT_SWIM:
        return FILL_WATER;
    case EFFECT_BLOW:
        return block_direction(id).y > 0 ? FILL_UPDRAUGHT : FILL_WIND;
    default:
        return FILL_NONE;
    }
}

/* How long a block may keep a player waiting. */
static int32_t patience_for(const World *world, BlockId id)
{
    switch (world_kind(world, id)) {
    case BLOCK_KEY_DOOR:
        return DOOR_TICKS + TICKS_PER_SECOND;
    case BLOCK_BRIDGE:
        return BRIDGE_READY_TICKS;
    default:
        return world_behaviour(world, id)->period;
    }
}

/* Asks the simulation, by pressing jump there. */
static int32_t measure_launch(BlockScan *scan, Vec3 feet, bool on_ground)
{
    const Stage *stage = &scan->graph->stage;
    Player player = { .position = feet,
                      .on_ground = on_ground,
                      .lives = STARTING_LIVES,
                      .shield = SHIELD_TICKS,
                      .breath = BREATH_TICKS };
    if (!time_budget_spend(scan->graph->budget, tick_work(stage->world))) {
        return 0;
    }
    player_step(stage, &scan->progress, &player, (Input){ .buttons = BUTTON_JUMP });
    return player.rise + stage->profile->gravity;
}

/* False if the cell is only air with nothing to stand on. */
static bool describe_spot(BlockScan *scan, Cell cell, Filling filling, NavSpot *spot)
{
    const World *world = scan->graph->stage.world;
    const Profile *profile = scan->graph->stage.profile;
    const BlockBehaviour *floor =
        world_behaviour(world, world_block(world, cell_sub(cell, cell_of(0, 1, 0))));
    const bool stands = floor->solidity != SOLID_NEVER;
    spot->launch = stands ? standing_launch(profile) : 0;
    if (floor->effect == EFFECT_LAUNCH || filling == FILL_WATER) {
        spot->launch = measure_launch(scan, spot->point, stands);
    }
    if (filling == FILL_HAZARD || (floor->effect == EFFECT_HIT && stands && filling < FILL_WATER)) {
        spot->kind = SPOT_HAZARD;
    } else if (filling == FILL_GATE) {
        spot->kind = SPOT_GATE;
        if (world_kind(world, world_block(world, cell_of(cell.x, spot->gate_y, cell.z))) ==
            BLOCK_VANISHING) {
            spot->launch = profile->jump; /* A jump may pass up through it. */
        }
    } else if (filling == FILL_WATER || filling == FILL_UPDRAUGHT) {
        spot->kind = filling == FILL_WATER ? SPOT_WATER : SPOT_UPDRAUGHT;
    } else if (floor->effect == EFFECT_LAUNCH) {
        spot->kind = SPOT_SPRING;
    } else if (floor->solidity == SOLID_WHILE_ACTIVE) {
        spot->kind = SPOT_TIMED;
        spot->gate_y = cell.y - 1;
    } else {
        const bool timed = world_behaviour(world, world_block(world, cell))->period > 0;
        spot->kind = timed ? SPOT_TIMED : SPOT_FLOOR;
    }
    return stands || filling > FILL_WIND;
}

static int compare_columns(const void *left, const void *right)
{
    const Cell *a = left;
    const Cell *b = right;
    return a->z != b->z ? a->z - b->z : a->x - b->x;
}

/* `fillings` has room for every cell of the column, and one more for the head. */
static void read_column(BlockScan *scan, Cell base, uint8_t *fillings)
{
    const World *world = scan->graph->stage.world;
    BlockId below = ID_AIR;
    for (Cell cell = base; cell.y <= scan->graph->range.last.y + 1; cell.y++) {
        const BlockId id = world_block(world, cell);
        fillings[cell.y] = scan->fillings[id];
        if (id != below && patience_for(world, id) > 0) {
            scan->timed = memory_grow(scan->timed, scan->timed_count, sizeof cell);
            scan->timed[scan->timed_count++] = cell;
        }
        below = id;
    }
    while (scan->next_mine < scan->mine_count &&
           compare_columns(&scan->mines[scan->next_mine], &base) <= 0) {
        const Cell mine = scan->mines[scan->next_mine++];
        if (mine.x == base.x && mine.z == base.z && fillings[mine.y] != FILL_SOLID) {
            fillings[mine.y] = FILL_HAZARD;
        }
    }
}

static void add_column(BlockScan *scan, Cell base, const uint8_t *fillings)
{
    NavGraph *graph = scan->graph;
    NavColumn *column = nav_graph_column(graph, base);
    uint64_t *bits = &graph->bits[(size_t)(column - graph->columns) * graph->words * LAYER_COUNT];
    const bool tall = graph->stage.profile->height > BLOCK;
    column->first_spot = graph->spot_count;
    for (Cell cell = base; cell.y <= graph->range.last.y; cell.y++) {
        const bool by_head =
            tall && fillings[cell.y + 1] > FILL_WATER && fillings[cell.y + 1] > fillings[cell.y];
        const Filling filling = fillings[cell.y + by_head];
        if (filling == FILL_SOLID) {
            continue;
        }
        uint64_t *layers = &bits[(size_t)(cell.y / 64 + 1) * LAYER_COUNT];
        const uint64_t bit = UINT64_C(1) << (uint32_t)cell.y % 64;
        layers[LAYER_OPEN] |= bit;
        layers[LAYER_STOP] |= filling > FILL_WIND ? bit : 0;
        layers[LAYER_WINDY] |= filling == FILL_WIND ? bit : 0;
        const bool bare = filling == FILL_NONE && cell.y > 0 && fillings[cell.y - 1] == FILL_NONE;
        if (bare || graph->spot_count == time_budget_room(graph->budget, MAX_CELL_SPOTS)) {
            continue;
        }
        NavSpot spot = { .point = cell_floor(cell), .gate_y = cell.y + by_head };
        if (describe_spot(scan, cell, filling, &spot)) {
            nav_graph_add_spot(graph, spot);
            column->spot_count++;
            layers[LAYER_SPOT] |= bit;
            layers[spot.kind <= SPOT_WATER ? (NavLayer)spot.kind : LAYER_SPOT] |= bit;
        }
    }
}

static void list_mines(BlockScan *scan)
{
    const World *world = scan->graph->stage.world;
    scan->mines = memory_new(world->object_count, sizeof *scan->mines);
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (object_is_mine(object) && object->route.out == 0) {
            scan->mines[scan->mine_count++] = cell_at(object->route.from);
        }
    }
    qsort(scan->mines, scan->mine_count, sizeof *scan->mines, compare_columns);
}

BlockScan *nav_blocks_begin(NavGraph *graph)
{
    const World *world = graph->stage.world;
    BlockScan *scan = memory_new(1, sizeof *scan);
    scan->graph = graph;
    progress_init(&scan->progress, world);
    for (uint32_t id = 0; id < BLOCK_ID_COUNT; id++) {
        scan->fillings[id] = (uint8_t)filling_of(world, (BlockId)id);
    }
    list_mines(scan);
    scan->column = memory_new((size_t)graph->range.last.y + 2, sizeof *scan->column);
    scan->base = graph->range.first;
    return scan;
}

bool nav_blocks_step(BlockScan *scan)
{
    NavGraph *graph = scan->graph;
    const World *world = graph->stage.world;
    if (scan->base.y == 0 && time_budget_spend(graph->budget, graph->range.last.y)) {
        read_column(scan, scan->base, scan->column);
        add_column(scan, scan->base, scan->column);
        scan->base = cell_next(scan->base, &graph->range);
        return true;
    }
    if (scan->next_timed == scan->timed_count || graph->budget->over) {
        return false;
    }
    const Cell timed = scan->timed[scan->next_timed++];
    const BlockId id = world_block(world, timed);
    const int32_t radius = world_behaviour(world, id)->period > 0 ? TIMING_RADIUS : 1;
    nav_graph_spread_rhythm(graph, timed, radius, patience_for(world, id));
    return true;
}

void nav_blocks_end(BlockScan *scan)
{
    if (scan) {
        free(scan->column);
        free(scan->mines);
        free(scan->timed);
        progress_free(&scan->progress);
        free(scan);
    }
}
