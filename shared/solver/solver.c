/* Shares the work between the two searches, and checks what either finds. */
#include "shared/solver/solver.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/explorer/explorer.h"
#include "shared/solver/navigator/navigator.h"

/* The navigator solves most of what it can within this much work, and its runs are neater. */
enum { HEAD_START = 100 * 1000 * 1000 };

struct Solver {
    Stage stage;
    TimeBudget *budget;
    SolverStatus status;
    int64_t steps;
    Navigator *navigator;
    Explorer *explorer; /* NULL in a world that the navigator knows all about. */
    bool navigator_is_done;
    int64_t navigator_work, explorer_work;
    Script script; /* The lead, and once solved the whole. */
    int32_t lead_ticks;
    SolverProgress finished_lead; /* What to report if there was nothing left to search for. */
};

/* Whether there is more to a world than the navigator's one jumping body. */
static bool needs_explorer(const World *world)
{
    bool needed = world->contacts == CONTACTS_ORIGINAL || world->reaches & 1U << REACH_HANDS;
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const ObjectRule *rule = &OBJECT_RULES[kind];
        needed |= world->kind_counts[kind] > 0 &&
                  (rule->use != USE_NONE || rule->mover != MOVER_NONE ||
                   rule->weapon != WEAPON_NONE || rule->touch == TOUCH_STING);
    }
    return needed;
}

/* Plays from the start until the script ends or the player finishes. Returns the clock of the last
 * setback, or 0. The caller frees the progress. */
static int32_t play(const Stage *stage, const Script *script, TimeBudget *budget, Player *player,
                    Progress *progress, int32_t *ticks)
{
    static const Events SETBACKS =
        EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL) | EVENT_BIT(EVENT_RESTART);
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

Solver *solver_create_from(const World *world, ProfileId movement, const Script *lead,
                           TimeBudget *budget)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->stage = stage_of(world, movement, MODE_RACE);
    solver->budget = budget;
    if (!world_has_exit(world)) {
        solver->status = SOLVER_NO_EXIT;
        return solver;
    }
    Player player;
    Progress progress;
    script_extend(&solver->script, lead);
    play(&solver->stage, lead, budget, &player, &progress, &solver->lead_ticks);
    if (player.status == PLAYER_FINISHED) {
        solver->status = SOLVER_SOLVED;
        solver->finished_lead.treasures = world->treasure_count;
    } else {
        player.lives = STARTING_LIVES; /* A search takes deaths back, but not a restart. */
        solver->navigator = navigator_create(&solver->stage, &player, &progress, budget);
        if (!budget->over && needs_explorer(world)) {
            solver->explorer = explorer_create(&solver->stage, &player, &progress, budget);
        }
        solver->status = budget->over ? SOLVER_NO_GRAPH : SOLVER_SEARCHING;
    }
    progress_free(&progress);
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
        explorer_destroy(solver->explorer);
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

/* Side-on there is little room to get lost in, so the explorer does all that the navigator can. */
static bool is_navigators_turn(const Solver *solver)
{
    const int64_t share = solver->stage.world->view == VIEW_SIDE ? 32 : 1;
    return !solver->explorer ||
           (!solver->navigator_is_done &&
            solver->navigator_work < HEAD_START + solver->explorer_work / share);
}

static SolverStatus take_step(Solver *solver)
{
    const int64_t before = solver->budget->spent;
    if (is_navigators_turn(solver)) {
        const SolverStatus status = navigator_step(solver->navigator);
        solver->navigator_work += solver->budget->spent - before;
        solver->navigator_is_done = status == SOLVER_EXHAUSTED;
        if (status == SOLVER_SOLVED) {
            return check(solver, navigator_script(solver->navigator));
        }
        return solver->explorer ? SOLVER_SEARCHING : status;
    }
    const SolverStatus status = explorer_step(solver->explorer);
    solver->explorer_work += solver->budget->spent - before;
    return status == SOLVER_SOLVED ? check(solver, explorer_script(solver->explorer)) : status;
}

SolverStatus solver_run(Solver *solver, int64_t steps)
{
    for (; steps > 0 && solver->status == SOLVER_SEARCHING; steps--) {
        solver->steps++;
        solver->status = take_step(solver);
        if (solver->status == SOLVER_SEARCHING && !time_budget_spend(solver->budget, 1)) {
            solver->status = SOLVER_UNFINISHED;
        }
    }
    return solver->status;
}

/* Whichever has more treasures speaks for both. */
static bool explorer_leads(const Solver *solver)
{
    return solver->explorer && solver->explorer_work > 0 &&
           explorer_progress(solver->explorer).treasures >=
               navigator_progress(solver->navigator).treasures;
}

SolverProgress solver_progress(const Solver *solver)
{
    if (!solver->navigator) {
        return solver->finished_lead;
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
