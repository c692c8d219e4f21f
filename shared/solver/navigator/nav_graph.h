/* A rough map of a world: the spots where a player can be, and the links that may join them.
 * It is optimistic, and only guides the search: the simulation decides what is possible. */
#pragma once
#include "shared/sim/step.h"
#include "shared/solver/common/time_budget.h"

#define NO_SPOT UINT32_MAX

/* To bound memory. What lies beyond them is searched without a guide. */
enum { MAX_CELL_SPOTS = 1 << 21, MAX_STATIONS = 1 << 18, MAX_LINKS = 1 << 24 };

/* Cells. How far from something timed it may pay to wait. */
enum { TIMING_RADIUS = 3 };

typedef enum {
    /* One to a cell, the feet's. */
    SPOT_FLOOR,
    SPOT_HAZARD, /* Needs a shield. */
    SPOT_WATER,
    SPOT_UPDRAUGHT,
    SPOT_TIMED, /* On a floor that may go away, or where a hazard comes and goes. */
    SPOT_SPRING,
    SPOT_GATE, /* Inside a block that is in the way only at times, such as a door or a saw. */
    /* Anywhere. Something that moves has a spot, a station, for each block of its loop. */
    SPOT_DECK,
    SPOT_ENEMY, /* To bounce on. */
    SPOT_GOAL,
} SpotKind;

typedef struct NavSpot {
    Vec3 point; /* The feet. For a goal, the lowest from which it is touched. */
    SpotKind kind;
    int32_t launch; /* The greatest rise that it can be left with. */
    int32_t rhythm; /* Ticks after which the things around it repeat, or 0 if none is timed. */
    uint32_t first_link;
    uint32_t link_count;
    int32_t gate_y; /* Of the block that makes it a gate, or timed. */
    uint32_t owner; /* A station's object, or a goal's index. */
    /* A station's object is there for `span` ticks from `phase` in each `period`, if not 0. */
    int32_t period, phase, span;
} NavSpot;

typedef enum { LINK_MOVE, LINK_RIDE, LINK_TELEPORT } LinkKind;

/* Costs are in ticks, roughly. */
typedef struct NavLink {
    uint32_t from, to;
    int32_t cost;
    uint16_t penalty; /* Added to the cost, as the search finds that it cannot follow the link. */
    uint8_t air;      /* The part of the cost that is half of the time in the air. */
    uint8_t kind;     /* LinkKind */
    uint16_t strain;  /* The part of the cost that is for being roundabout or hard. */
} NavLink;

typedef enum { GOAL_TREASURE, GOAL_EXIT, GOAL_KEY, GOAL_SWITCH, GOAL_LEVER, GOAL_SHIELD } GoalKind;

typedef struct Goal {
    GoalKind kind;
    const char *name;     /* As in a world file. */
    const Object *object; /* NULL for a switch or a lever. */
    Vec3 centre;
    Slot slot; /* Changes when the goal is met. */
    uint32_t spot;
    /* In a heap of like objects, the slot of the one before it, or else 0. The whole heap
     * has one spot, or there would be a link between every two. */
    Slot after;
    SignalId signal; /* A lever's. */
} Goal;

/* What is known of each cell, as one bit. The first three match the kinds of spot. */
typedef enum {
    LAYER_FLOOR,
    LAYER_HAZARD,
    LAYER_WATER,
    LAYER_SPOT,
    LAYER_OPEN, /* The body may fit. */
    LAYER_STOP, /* No flight passes through. */
    LAYER_WINDY,
    LAYER_COUNT,
} NavLayer;

/* A cell from which a station or a goal is within reach. */
typedef struct Anchor {
    uint32_t spot;
    int32_t y;
    uint32_t next; /* The index plus 1 of the column's next anchor, or 0. */
} Anchor;

typedef struct NavColumn {
    uint32_t first_spot; /* Its cells' spots are consecutive, from the bottom up. */
    uint32_t spot_count;
    uint32_t anchor; /* As Anchor.next. */
} NavColumn;

typedef struct SpotRun {
    uint32_t first, count;
} SpotRun;

/* Owns its arrays. */
typedef struct NavGraph {
    Stage stage;
    TimeBudget *budget; /* Borrowed. Spent by all who work on the graph or with it. */
    CellRange range;
    NavColumn *columns;
    uint64_t *bits; /* [column][word][layer], with an empty word below and above the world. */
    uint32_t words;
    NavSpot *spots;
    uint32_t spot_count;
    NavLink *links; /* In the order of `from`. */
    uint32_t link_count;
    uint32_t *arrivals;      /* Link indices in the order of `to`. */
    uint32_t *first_arrival; /* For each spot, and one more. */
    Anchor *anchors;
    uint32_t anchor_count;
    SpotRun *stations; /* For each object. */
    Goal *goals;
    uint32_t goal_count;
    int32_t top_speed; /* Units a tick, with strafing where the world has it. */
    bool has_shield;
} NavGraph;

void nav_graph_free(NavGraph *graph);

uint32_t nav_graph_add_spot(NavGraph *graph, NavSpot spot);
/* Makes a spot's rhythm take in something with this period. */
void spot_add_rhythm(NavSpot *spot, int32_t period);
/* The same for every spot within `radius` cells. */
void nav_graph_spread_rhythm(NavGraph *graph, Cell cell, int32_t radius, int32_t period);
int32_t common_divisor(int32_t a, int32_t b);

/* NULL outside the graph. */
NavColumn *nav_graph_column(const NavGraph *graph, Cell cell);
/* One word for each layer: of the 64 cells from `cell` up, which may start 64 below the world. */
void nav_graph_read_layers(const NavGraph *graph, Cell cell, uint64_t layers[LAYER_COUNT]);
/* The highest spot of a column that is not above `cell`, or NO_SPOT. */
uint32_t nav_graph_spot_under(const NavGraph *graph, Cell cell);
/* The spot of exactly that cell, or NO_SPOT. */
uint32_t nav_graph_spot_at(const NavGraph *graph, Cell cell);
/* Where an object is at a time by its own clock, or NO_SPOT if it has no stations. */
uint32_t nav_graph_station(const NavGraph *graph, uint32_t object, int32_t clock);
/* The spot that holds a player up, or NO_SPOT in mid-air. */
uint32_t nav_graph_locate(const NavGraph *graph, const Progress *progress, const Player *player);
/* The cost of the way from a point in or near one spot to another, were it flat and clear. */
int32_t nav_graph_travel(const NavGraph *graph, const NavSpot *from, Vec3 point, const NavSpot *to);

static inline bool spot_is_fluid(const NavSpot *spot)
{
    return spot->kind == SPOT_WATER || spot->kind == SPOT_UPDRAUGHT;
}
