/* Strings searches for single goals together into a route, and backs up when one fails.
 *
 * The work goes in rounds of growing effort. A round pushes on from goal to goal, passing over
 * those that fail. When only those are left, it tries one from ever earlier in the route. */
#include "shared/solver/solver.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"
#include "shared/solver/goal_search.h"
#include "shared/solver/nav_build.h"

#define NO_MILESTONE UINT32_MAX

enum { MAX_MILESTONES = 2 * MAX_OBJECTS, MAX_RETREATS = 5, MAX_EFFORT = 8 };

typedef struct Milestone {
    Waypoint waypoint;
    uint32_t parent;
    uint32_t failed; /* The first goal to fail from here, or NO_GOAL. */
    bool *tried;     /* Owned. For each goal, in this round. */
} Milestone;

struct Solver {
    NavGraph graph;
    Planner planner;
    SolverStatus status;
    int64_t steps;
    Milestone *milestones; /* A tree, with the spawn first. */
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

static int32_t treasures_at(const Solver *solver, uint32_t milestone)
{
    return solver->milestones[milestone].waypoint.progress.values[SLOT_TREASURES];
}

static Moment moment_at(const Solver *solver, uint32_t milestone)
{
    const Waypoint *waypoint = &solver->milestones[milestone].waypoint;
    return moment_of(solver->graph.stage.world, &waypoint->progress, waypoint->player.clock);
}

static bool is_pending_at(const Solver *solver, uint32_t milestone, uint32_t goal)
{
    const Moment now = moment_at(solver, milestone);
    return goal != NO_GOAL && goal_is_pending(&solver->graph, &now, goal);
}

static void add_milestone(Solver *solver, Waypoint waypoint)
{
    solver->milestones =
        memory_grow(solver->milestones, solver->milestone_count, sizeof *solver->milestones);
    solver->milestones[solver->milestone_count] =
        (Milestone){ waypoint, solver->current, NO_GOAL,
                     memory_new(solver->graph.goal_count, sizeof(bool)) };
    const bool extends_best = solver->current == solver->best;
    solver->current = solver->milestone_count++;
    if (extends_best ||
        treasures_at(solver, solver->current) > treasures_at(solver, solver->best)) {
        solver->best = solver->current;
    }
}

Solver *solver_create(const World *world, ProfileId movement, TimeBudget *budget)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->goal = solver->urgent = NO_GOAL;
    if (!world_has_exit(world)) {
        solver->status = SOLVER_NO_EXIT;
        return solver;
    }
    const Stage stage = stage_of(world, movement, MODE_RACE);
    NavGraph *graph = &solver->graph;
    nav_build(graph, &stage, budget);
    planner_init(&solver->planner, graph);
    if (budget->over) {
        solver->status = SOLVER_NO_GRAPH;
        return solver;
    }
    solver->approaches = memory_new(graph->goal_count, sizeof *solver->approaches);
    solver->missed = memory_new(graph->goal_count, sizeof *solver->missed);
    for (uint32_t i = 0; i < graph->goal_count; i++) {
        solver->approaches[i].distance = INT32_MAX;
    }
    Waypoint spawn = { 0 };
    progress_init(&spawn.progress, world);
    spawn.player = player_start(&stage, &spawn.progress, 0, 0);
    const uint32_t spot = nav_graph_locate(graph, &spawn.player);
    spawn.footing.held = spot != NO_SPOT;
    spawn.footing.spot =
        spawn.footing.held ? spot : nav_graph_spot_under(graph, cell_at(spawn.player.position));
    solver->current = solver->best = NO_MILESTONE;
    add_milestone(solver, spawn);
    return solver;
}

void solver_destroy(Solver *solver)
{
    if (!solver) {
        return;
    }
    for (uint32_t i = 0; i < solver->milestone_count; i++) {
        waypoint_free(&solver->milestones[i].waypoint);
        free(solver->milestones[i].tried);
    }
    goal_search_destroy(solver->search);
    planner_free(&solver->planner);
    nav_graph_free(&solver->graph);
    script_free(&solver->script);
    free(solver->milestones);
    free(solver->approaches);
    free(solver->missed);
    free(solver);
}

/* Starts again, with more effort, where the best route first passed over a goal that it lacks. */
static void begin_round(Solver *solver)
{
    if ((solver->effort >= FINEST_EFFORT && !solver->gave_up) || solver->effort == MAX_EFFORT) {
        solver->status = SOLVER_EXHAUSTED;
    }
    time_budget_spend(solver->graph.budget,
                      (int64_t)solver->milestone_count * solver->graph.goal_count);
    solver->effort++;
    solver->retreats = 0;
    solver->gave_up = false;
    solver->current = solver->best;
    for (uint32_t i = solver->best; i != NO_MILESTONE; i = solver->milestones[i].parent) {
        if (is_pending_at(solver, solver->best, solver->milestones[i].failed)) {
            solver->current = i;
            solver->urgent = solver->milestones[i].failed;
        }
    }
    for (uint32_t i = 0; i < solver->milestone_count; i++) {
        memset(solver->milestones[i].tried, 0, solver->graph.goal_count * sizeof(bool));
    }
}

/* Each retreat of a round goes twice as far back as the one before. */
static void retreat(Solver *solver)
{
    if (solver->current == 0 || solver->retreats == MAX_RETREATS) {
        begin_round(solver);
        return;
    }
    solver->urgent = solver->goal;
    for (uint32_t i = 1U << solver->retreats++; i > 0 && solver->current != 0; i--) {
        solver->current = solver->milestones[solver->current].parent;
    }
}

static void begin_search(Solver *solver)
{
    Milestone *from = &solver->milestones[solver->current];
    const Moment now = moment_at(solver, solver->current);
    uint32_t goal = solver->urgent;
    if (!is_pending_at(solver, solver->current, goal)) {
        goal = planner_choose(&solver->planner, &now, from->waypoint.footing.spot, from->tried);
    }
    if (solver->graph.budget->over) {
        return;
    }
    if (goal == NO_GOAL || from->tried[goal]) {
        retreat(solver);
        return;
    }
    from->tried[goal] = true;
    solver->goal = goal;
    solver->search =
        goal_search_create(&solver->graph, &solver->planner, &from->waypoint, goal, solver->effort);
}

bool script_solves(const Stage *stage, const Script *script, TimeBudget *budget)
{
    static const Events SETBACKS =
        EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL) | EVENT_BIT(EVENT_RESTART);
    Progress progress;
    progress_init(&progress, stage->world);
    Player player = player_start(stage, &progress, 0, 0);
    Events events = 0;
    for (int32_t tick = 1;
         tick <= script_length(script) && time_budget_spend(budget, tick_work(stage->world));
         tick++) {
        events |= player_step(stage, &progress, &player, script_input(script, tick));
    }
    progress_free(&progress);
    return !(events & SETBACKS) && player.status == PLAYER_FINISHED &&
           player.finish_time == script_length(script);
}

static void finish(Solver *solver)
{
    uint32_t *route = memory_new(solver->milestone_count, sizeof *route);
    uint32_t length = 0;
    for (uint32_t i = solver->current; i != 0; i = solver->milestones[i].parent) {
        route[length++] = i;
    }
    while (length > 0) {
        const Script *part = &solver->milestones[route[--length]].waypoint.script;
        for (int32_t tick = 1; tick <= script_length(part); tick++) {
            script_append(&solver->script, script_input(part, tick), 1);
        }
    }
    free(route);
    solver->best = solver->current;
    TimeBudget *budget = solver->graph.budget;
    if (script_solves(&solver->graph.stage, &solver->script, budget)) {
        solver->status = SOLVER_SOLVED;
    } else {
        solver->status = budget->over ? SOLVER_UNCHECKED : SOLVER_EXHAUSTED;
    }
}

static void end_search(Solver *solver, SearchStatus status)
{
    const uint32_t goal = solver->goal;
    const Approach approach = goal_search_approach(solver->search);
    if (approach.distance < solver->approaches[goal].distance) {
        solver->approaches[goal] = approach;
    }
    if (status == SEARCH_FOUND) {
        add_milestone(solver, goal_search_end(solver->search));
        solver->urgent = NO_GOAL;
        solver->planner.failures[goal] = 0;
    } else {
        Milestone *from = &solver->milestones[solver->current];
        from->failed = from->failed == NO_GOAL ? goal : from->failed;
        solver->missed[goal] = true;
        solver->planner.failures[goal]++;
        solver->gave_up |= status == SEARCH_GAVE_UP;
        solver->urgent = solver->retreats > 0 ? solver->urgent : NO_GOAL;
    }
    goal_search_destroy(solver->search);
    solver->search = NULL;
    if (solver->milestones[solver->current].waypoint.player.status == PLAYER_FINISHED) {
        finish(solver);
    } else if (solver->milestone_count == MAX_MILESTONES) {
        solver->status = SOLVER_EXHAUSTED;
    }
}

static void take_step(Solver *solver)
{
    if (!solver->search) {
        begin_search(solver);
        return;
    }
    const SearchStatus status = goal_search_step(solver->search);
    if (status != SEARCH_SEARCHING && !solver->graph.budget->over) {
        end_search(solver, status);
    }
}

SolverStatus solver_run(Solver *solver, int64_t steps)
{
    for (; steps > 0 && solver->status == SOLVER_SEARCHING; steps--) {
        solver->steps++;
        take_step(solver);
        if (solver->status == SOLVER_SEARCHING && !time_budget_spend(solver->graph.budget, 1)) {
            solver->status = SOLVER_UNFINISHED;
        }
    }
    return solver->status;
}

static SolverTarget target_of(const Solver *solver, uint32_t index)
{
    const Goal *goal = &solver->graph.goals[index];
    Approach approach = solver->approaches[index];
    if (solver->search && index == solver->goal &&
        goal_search_approach(solver->search).distance < approach.distance) {
        approach = goal_search_approach(solver->search);
    }
    return (SolverTarget){ goal->name, vec3_sub(goal->centre, vec3_of(0, HALF_BLOCK, 0)),
                           approach.distance, approach.feet };
}

SolverProgress solver_progress(const Solver *solver)
{
    return (SolverProgress){
        .steps = solver->steps,
        .treasures = treasures_at(solver, solver->best),
        .target = solver->goal == NO_GOAL ? (SolverTarget){ 0 } : target_of(solver, solver->goal),
    };
}

const Script *solver_script(const Solver *solver)
{
    return &solver->script;
}

bool solver_next_miss(const Solver *solver, uint32_t *cursor, SolverTarget *miss)
{
    while (*cursor < solver->graph.goal_count) {
        const uint32_t goal = (*cursor)++;
        if ((solver->missed[goal] || goal == solver->goal) &&
            is_pending_at(solver, solver->best, goal)) {
            *miss = target_of(solver, goal);
            return true;
        }
    }
    return false;
}
