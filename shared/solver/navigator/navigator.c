/* Strings searches for single goals together into a route, and backs up when one fails.
 *
 * The work goes in rounds of growing effort. A round pushes on from goal to goal, passing over
 * those that fail. When only those are left, it tries one from ever earlier in the route. */
#include "shared/solver/navigator/navigator.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"
#include "shared/solver/navigator/goal_search.h"
#include "shared/solver/navigator/nav_build.h"

#define NO_MILESTONE UINT32_MAX

enum { MAX_MILESTONES = 2 * MAX_OBJECTS, MAX_RETREATS = 5, MAX_EFFORT = 8 };

typedef struct Milestone {
    Waypoint waypoint;
    uint32_t parent;
    uint32_t failed; /* The first goal to fail from here, or NO_GOAL. */
    bool *tried;     /* Owned. For each goal, in this round. */
} Milestone;

struct Navigator {
    NavGraph graph;
    NavBuild build;
    Planner planner;
    SolverStatus status;
    Milestone *milestones; /* A tree, with the start first. */
    uint32_t milestone_count;
    uint32_t current;
    uint32_t best;
    GoalSearch *search; /* From `current` to `goal`, or NULL between searches. */
    uint32_t goal;
    uint32_t urgent;      /* The goal that the latest retreat was for. */
    Approach *approaches; /* For each goal. */
    bool *missed;         /* For each goal: whether a search for it has ever failed. */
    uint32_t effort;
    uint32_t retreats;
    bool gave_up; /* Whether any search of this round was cut short. */
    Script script;
};

static int32_t treasures_at(const Navigator *navigator, uint32_t milestone)
{
    return navigator->milestones[milestone].waypoint.progress.values[SLOT_TREASURES];
}

static Moment moment_at(const Navigator *navigator, uint32_t milestone)
{
    const Waypoint *waypoint = &navigator->milestones[milestone].waypoint;
    return moment_of(navigator->graph.stage.world, &waypoint->progress, waypoint->player.clock);
}

static bool is_pending_at(const Navigator *navigator, uint32_t milestone, uint32_t goal)
{
    const Moment now = moment_at(navigator, milestone);
    return goal != NO_GOAL && goal_is_pending(&navigator->graph, &now, goal);
}

static void add_milestone(Navigator *navigator, Waypoint waypoint)
{
    navigator->milestones = memory_grow(navigator->milestones, navigator->milestone_count,
                                        sizeof *navigator->milestones);
    navigator->milestones[navigator->milestone_count] =
        (Milestone){ waypoint, navigator->current, NO_GOAL,
                     memory_new(navigator->graph.goal_count, sizeof(bool)) };
    const bool extends_best = navigator->current == navigator->best;
    navigator->current = navigator->milestone_count++;
    if (extends_best ||
        treasures_at(navigator, navigator->current) > treasures_at(navigator, navigator->best)) {
        navigator->best = navigator->current;
    }
}

static Waypoint waypoint_at(const NavGraph *graph, const Player *player, const Progress *progress)
{
    Waypoint waypoint = { .player = *player };
    progress_init(&waypoint.progress, graph->stage.world);
    progress_copy(&waypoint.progress, progress);
    const uint32_t spot = nav_graph_locate(graph, progress, player);
    waypoint.footing.held = spot != NO_SPOT;
    waypoint.footing.spot =
        waypoint.footing.held ? spot : nav_graph_spot_under(graph, cell_at(player->position));
    return waypoint;
}

Navigator *navigator_create(const Stage *stage, TimeBudget *budget)
{
    Navigator *navigator = memory_new(1, sizeof *navigator);
    navigator->goal = navigator->urgent = NO_GOAL;
    navigator->build = nav_build_begin(&navigator->graph, stage, budget);
    return navigator;
}

bool navigator_chart(Navigator *navigator, const Player *player, const Progress *progress)
{
    NavGraph *graph = &navigator->graph;
    if (nav_build_step(&navigator->build)) {
        return true;
    }
    planner_init(&navigator->planner, graph);
    if (graph->budget->over) {
        return false;
    }
    navigator->approaches = memory_new(graph->goal_count, sizeof *navigator->approaches);
    navigator->missed = memory_new(graph->goal_count, sizeof *navigator->missed);
    for (uint32_t i = 0; i < graph->goal_count; i++) {
        navigator->approaches[i].distance = INT32_MAX;
    }
    navigator->current = navigator->best = NO_MILESTONE;
    add_milestone(navigator, waypoint_at(graph, player, progress));
    return false;
}

bool navigator_look_ahead(Navigator *navigator)
{
    return planner_look_ahead(&navigator->planner);
}

void navigator_destroy(Navigator *navigator)
{
    if (!navigator) {
        return;
    }
    for (uint32_t i = 0; i < navigator->milestone_count; i++) {
        waypoint_free(&navigator->milestones[i].waypoint);
        free(navigator->milestones[i].tried);
    }
    goal_search_destroy(navigator->search);
    planner_free(&navigator->planner);
    nav_build_free(&navigator->build);
    nav_graph_free(&navigator->graph);
    script_free(&navigator->script);
    free(navigator->milestones);
    free(navigator->approaches);
    free(navigator->missed);
    free(navigator);
}

/* Starts again, with more effort, where the best route first passed over a goal that it lacks. */
static void begin_round(Navigator *navigator)
{
    if ((navigator->effort >= FINEST_EFFORT && !navigator->gave_up) ||
        navigator->effort == MAX_EFFORT) {
        navigator->status = SOLVER_EXHAUSTED;
    }
    time_budget_spend(navigator->graph.budget,
                      (int64_t)navigator->milestone_count * navigator->graph.goal_count);
    navigator->effort++;
    navigator->retreats = 0;
    navigator->gave_up = false;
    navigator->current = navigator->best;
    for (uint32_t i = navigator->best; i != NO_MILESTONE; i = navigator->milestones[i].parent) {
        if (is_pending_at(navigator, navigator->best, navigator->milestones[i].failed)) {
            navigator->current = i;
            navigator->urgent = navigator->milestones[i].failed;
        }
    }
    for (uint32_t i = 0; i < navigator->milestone_count; i++) {
        memset(navigator->milestones[i].tried, 0, navigator->graph.goal_count * sizeof(bool));
    }
}

/* Each retreat of a round goes twice as far back as the one before. */
static void retreat(Navigator *navigator)
{
    if (navigator->current == 0 || navigator->retreats == MAX_RETREATS) {
        begin_round(navigator);
        return;
    }
    navigator->urgent = navigator->goal;
    for (uint32_t i = 1U << navigator->retreats++; i > 0 && navigator->current != 0; i--) {
        navigator->current = navigator->milestones[navigator->current].parent;
    }
}

static void begin_search(Navigator *navigator)
{
    Milestone *from = &navigator->milestones[navigator->current];
    const Moment now = moment_at(navigator, navigator->current);
    uint32_t goal = navigator->urgent;
    if (!is_pending_at(navigator, navigator->current, goal)) {
        goal = planner_choose(&navigator->planner, &now, from->waypoint.footing.spot, from->tried);
    }
    if (navigator->graph.budget->over) {
        return;
    }
    if (goal == NO_GOAL || from->tried[goal]) {
        retreat(navigator);
        return;
    }
    from->tried[goal] = true;
    navigator->goal = goal;
    navigator->search = goal_search_create(&navigator->graph, &navigator->planner, &from->waypoint,
                                           goal, navigator->effort);
}

static void finish(Navigator *navigator)
{
    uint32_t *route = memory_new(navigator->milestone_count, sizeof *route);
    uint32_t length = 0;
    for (uint32_t i = navigator->current; i != 0; i = navigator->milestones[i].parent) {
        route[length++] = i;
    }
    while (length > 0) {
        script_extend(&navigator->script, &navigator->milestones[route[--length]].waypoint.script);
    }
    free(route);
    navigator->best = navigator->current;
    navigator->status = SOLVER_SOLVED;
}

static void end_search(Navigator *navigator, SearchStatus status)
{
    const uint32_t goal = navigator->goal;
    const Approach approach = goal_search_approach(navigator->search);
    if (approach.distance < navigator->approaches[goal].distance) {
        navigator->approaches[goal] = approach;
    }
    if (status == SEARCH_FOUND) {
        add_milestone(navigator, goal_search_end(navigator->search));
        navigator->urgent = NO_GOAL;
        navigator->planner.failures[goal] = 0;
    } else {
        Milestone *from = &navigator->milestones[navigator->current];
        from->failed = from->failed == NO_GOAL ? goal : from->failed;
        navigator->missed[goal] = true;
        navigator->planner.failures[goal]++;
        navigator->gave_up |= status == SEARCH_GAVE_UP;
        navigator->urgent = navigator->retreats > 0 ? navigator->urgent : NO_GOAL;
    }
    goal_search_destroy(navigator->search);
    navigator->search = NULL;
    if (navigator->milestones[navigator->current].waypoint.player.status == PLAYER_FINISHED) {
        finish(navigator);
    } else if (navigator->milestone_count == MAX_MILESTONES) {
        navigator->status = SOLVER_EXHAUSTED;
    }
}

static void take_step(Navigator *navigator)
{
    if (!navigator->search) {
        begin_search(navigator);
        return;
    }
    const SearchStatus status = goal_search_step(navigator->search);
    if (status != SEARCH_SEARCHING && !navigator->graph.budget->over) {
        end_search(navigator, status);
    }
}

SolverStatus navigator_step(Navigator *navigator)
{
    if (navigator->status == SOLVER_SEARCHING) {
        take_step(navigator);
    }
    return navigator->status;
}

static SolverTarget target_of(const Navigator *navigator, uint32_t index)
{
    const Goal *goal = &navigator->graph.goals[index];
    Approach approach = navigator->approaches[index];
    if (navigator->search && index == navigator->goal &&
        goal_search_approach(navigator->search).distance < approach.distance) {
        approach = goal_search_approach(navigator->search);
    }
    return (SolverTarget){ goal->name, vec3_sub(goal->centre, vec3_of(0, HALF_BLOCK, 0)),
                           approach.distance, approach.feet };
}

SolverProgress navigator_progress(const Navigator *navigator)
{
    return (SolverProgress){
        .treasures = treasures_at(navigator, navigator->best),
        .target = navigator->goal == NO_GOAL ? (SolverTarget){ 0 }
                                             : target_of(navigator, navigator->goal),
    };
}

const Script *navigator_script(const Navigator *navigator)
{
    return &navigator->script;
}

bool navigator_next_miss(const Navigator *navigator, uint32_t *cursor, SolverTarget *miss)
{
    while (*cursor < navigator->graph.goal_count) {
        const uint32_t goal = (*cursor)++;
        if ((navigator->missed[goal] || goal == navigator->goal) &&
            is_pending_at(navigator, navigator->best, goal)) {
            *miss = target_of(navigator, goal);
            return true;
        }
    }
    return false;
}
