/* Shares the work between the two searches, and checks what either finds. */
#include "shared/solver/solver.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/explorer/explorer.h"
#include "shared/solver/navigator/navigator.h"
#include "shared/solver/shortener/shortener.h"

struct Solver {
    Stage stage;
    TimeBudget *budget;
    SolverStatus status;
    int64_t steps;
    Player player;     /* As the searches start, */
    Progress progress; /* which is after any lead. */
    bool on_foot;      /* Whether the navigator knows all that the world has. */
    Navigator *navigator;
    Explorer *explorer;   /* NULL until the navigator stalls. */
    Shortener *shortener; /* NULL until it is asked for. */
    bool charted;
    bool navigator_is_done;
    int64_t credit; /* The work that the navigator may do before the explorer has a turn. */
    Script script;  /* The lead, and once solved the whole. */
    int32_t lead_ticks;
};

static bool is_played_on_foot(const World *world)
{
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const ObjectRule *rule = &OBJECT_RULES[kind];
        if (world->kind_counts[kind] > 0 &&
            (rule->use != USE_NONE || rule->mover != MOVER_NONE || rule->weapon != WEAPON_NONE ||
             rule->touch == TOUCH_STING)) {
            return false;
        }
    }
    return world->contacts == CONTACTS_STANDARD && world->wiring.signal_count == 0 &&
           !(world->reaches & 1U << REACH_HANDS);
}

/* The work that the navigator is given to itself for each treasure, as its runs are neater. */
static int64_t patience(const Solver *solver)
{
    static const int64_t SECOND_OF_WORK = INT64_C(1000000000); /* Roughly. */
    if (solver->on_foot) {
        return 5 * SECOND_OF_WORK;
    }
    return solver->stage.world->view == VIEW_SIDE ? SECOND_OF_WORK / 20 : SECOND_OF_WORK / 2;
}

/* Plays from the start until the script ends or the player finishes. Returns the tick of the last
 * setback, or 0. The caller frees the progress. */
static int32_t play(const Stage *stage, const Script *script, TimeBudget *budget, Player *player,
                    Progress *progress, int32_t *ticks)
{
    static const Events SETBACKS = DEATH_EVENTS | EVENT_BIT(EVENT_RESTART);
    progress_init(progress, stage->world);
    *player = player_start(stage, progress, 0, 0);
    int32_t setback = 0;
    for (*ticks = 0; *ticks < script_length(script) && player->status != PLAYER_FINISHED &&
                     time_budget_spend(budget, tick_work(stage->world));) {
        ++*ticks;
        if (player_step(stage, progress, player, script_input(script, *ticks)) & SETBACKS) {
            setback = *ticks;
        }
    }
    return setback;
}

static bool solves_after(const Stage *stage, const Script *script, int32_t lead_ticks,
                         TimeBudget *budget)
{
    Player player;
    Progress progress;
    int32_t ticks = 0;
    const int32_t setback = play(stage, script, budget, &player, &progress, &ticks);
    progress_free(&progress);
    return setback <= lead_ticks && player.status == PLAYER_FINISHED &&
           ticks == script_length(script);
}

bool script_solves(const Stage *stage, const Script *script, TimeBudget *budget)
{
    return solves_after(stage, script, 0, budget);
}

static Script first_ticks(const Script *script, int32_t ticks)
{
    Script first = { 0 };
    for (int32_t tick = 1; tick <= ticks; tick++) {
        script_append(&first, script_input(script, tick), 1);
    }
    return first;
}

static Solver *begin(const World *world, ProfileId movement, const Script *lead, TimeBudget *budget)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->stage = stage_of(world, movement, MODE_RACE);
    solver->budget = budget;
    if (!world_has_exit(world)) {
        solver->status = SOLVER_NO_EXIT;
        return solver;
    }
    if (world->players > 1) {
        solver->status = SOLVER_NEEDS_TEAM;
        return solver;
    }
    play(&solver->stage, lead, budget, &solver->player, &solver->progress, &solver->lead_ticks);
    /* What a lead does after it has finished is left out. */
    solver->script = first_ticks(lead, solver->lead_ticks);
    if (solver->player.status == PLAYER_FINISHED) {
        solver->status = SOLVER_SOLVED;
        return solver;
    }
    solver->player.lives = STARTING_LIVES; /* A search takes deaths back, but not a restart. */
    solver->on_foot = is_played_on_foot(world);
    solver->credit = patience(solver);
    solver->navigator = navigator_create(&solver->stage, budget);
    solver->status = SOLVER_CHARTING;
    return solver;
}

Solver *solver_create_uncharted(const World *world, ProfileId movement, TimeBudget *budget)
{
    return begin(world, movement, &(Script){ 0 }, budget);
}

static void chart(Solver *solver)
{
    solver->charted = !navigator_chart(solver->navigator, &solver->player, &solver->progress);
}

static void end_charting(Solver *solver)
{
    solver->status = solver->budget->over ? SOLVER_NO_GRAPH : SOLVER_SEARCHING;
}

SolverStatus solver_chart(Solver *solver)
{
    if (solver->status != SOLVER_CHARTING) {
        return solver->status;
    }
    if (!solver->charted) {
        chart(solver);
    } else if (solver->budget->over || !navigator_look_ahead(solver->navigator)) {
        end_charting(solver);
    }
    return solver->status;
}

Solver *solver_create_from(const World *world, ProfileId movement, const Script *lead,
                           TimeBudget *budget)
{
    Solver *solver = begin(world, movement, lead, budget);
    if (solver->status == SOLVER_CHARTING) {
        while (!solver->charted) {
            chart(solver);
        }
        end_charting(solver);
    }
    return solver;
}

Solver *solver_create(const World *world, ProfileId movement, TimeBudget *budget)
{
    return solver_create_from(world, movement, &(Script){ 0 }, budget);
}

void solver_destroy(Solver *solver)
{
    if (solver) {
        navigator_destroy(solver->navigator);
        shortener_destroy(solver->shortener);
        explorer_destroy(solver->explorer);
        progress_free(&solver->progress);
        script_free(&solver->script);
        free(solver);
    }
}

static SolverStatus check(Solver *solver, const Script *found)
{
    script_extend(&solver->script, found);
    if (solves_after(&solver->stage, &solver->script, solver->lead_ticks, solver->budget)) {
        return SOLVER_SOLVED;
    }
    return solver->budget->over ? SOLVER_UNCHECKED : SOLVER_EXHAUSTED;
}

/* Whichever has more treasures speaks for both, and on a tie the one that suits the world. */
static bool explorer_leads(const Solver *solver)
{
    return solver->explorer &&
           explorer_progress(solver->explorer).treasures >=
               navigator_progress(solver->navigator).treasures + solver->on_foot;
}

static SolverStatus navigate(Solver *solver)
{
    const int64_t before = solver->budget->spent;
    const int32_t treasures = navigator_progress(solver->navigator).treasures;
    const SolverStatus status = navigator_step(solver->navigator);
    solver->credit -= solver->budget->spent - before;
    if (navigator_progress(solver->navigator).treasures > treasures) {
        solver->credit = patience(solver);
    }
    solver->navigator_is_done = status == SOLVER_EXHAUSTED;
    if (status == SOLVER_SOLVED) {
        return check(solver, navigator_script(solver->navigator));
    }
    return solver->on_foot && !explorer_leads(solver) ? status : SOLVER_SEARCHING;
}

/* On foot the two take equal turns. Elsewhere a navigator that has stalled seldom recovers. */
static SolverStatus explore(Solver *solver)
{
    enum { SELDOM = 32 };
    if (!solver->explorer) {
        solver->explorer =
            explorer_create(&solver->stage, &solver->player, &solver->progress, solver->budget);
        return SOLVER_SEARCHING;
    }
    const int64_t before = solver->budget->spent;
    const SolverStatus status = explorer_step(solver->explorer);
    solver->credit += (solver->budget->spent - before) / (solver->on_foot ? 1 : SELDOM);
    return status == SOLVER_SOLVED ? check(solver, explorer_script(solver->explorer)) : status;
}

SolverStatus solver_run(Solver *solver, int64_t steps)
{
    for (; steps > 0 && solver->status == SOLVER_SEARCHING; steps--) {
        solver->steps++;
        const bool navigates = solver->credit > 0 && !solver->navigator_is_done;
        solver->status = navigates ? navigate(solver) : explore(solver);
        if (solver->status == SOLVER_SEARCHING && !time_budget_spend(solver->budget, 1)) {
            solver->status = SOLVER_UNFINISHED;
        }
    }
    return solver->status;
}

bool solver_shorten_by(Solver *solver, int64_t steps)
{
    /* The navigator's runs are brisk as they are. */
    if (!solver->explorer || script_length(explorer_script(solver->explorer)) == 0) {
        return false;
    }
    if (!solver->shortener) {
        solver->shortener = shortener_create(&solver->stage, &solver->player, &solver->progress,
                                             explorer_script(solver->explorer), solver->budget);
    }
    while (shortener_step(solver->shortener)) {
        if (--steps == 0) {
            return true;
        }
    }
    Script whole = first_ticks(&solver->script, solver->lead_ticks);
    script_extend(&whole, shortener_script(solver->shortener));
    /* A replay is brief beside the search, and running out of time in it would waste the gain. */
    if (solves_after(&solver->stage, &whole, solver->lead_ticks, &(TimeBudget){ 0 })) {
        script_free(&solver->script);
        solver->script = whole;
    } else {
        script_free(&whole);
    }
    return false;
}

void solver_shorten(Solver *solver)
{
    solver_shorten_by(solver, INT64_MAX);
}

SolverProgress solver_progress(const Solver *solver)
{
    if (!solver->navigator) { /* The lead finished. */
        return (SolverProgress){ .treasures = solver->progress.values[SLOT_TREASURES] };
    }
    SolverProgress progress = explorer_leads(solver) ? explorer_progress(solver->explorer)
                                                     : navigator_progress(solver->navigator);
    progress.steps = solver->steps;
    return progress;
}

const Script *solver_script(const Solver *solver)
{
    return &solver->script;
}

bool solver_next_miss(const Solver *solver, uint32_t *cursor, SolverTarget *miss)
{
    return explorer_leads(solver) ? explorer_next_miss(solver->explorer, cursor, miss)
                                  : navigator_next_miss(solver->navigator, cursor, miss);
}
