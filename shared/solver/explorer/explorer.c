#include "shared/solver/explorer/explorer.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/explorer/loose_crates.h"
#include "shared/solver/explorer/macro_choice.h"
#include "shared/solver/explorer/population.h"

enum {
    ROLLOUT_TICKS = 90,
    OFFER_TICKS = 10, /* Between the states that a rollout offers. */
    /* In rollouts. */
    LEAST_PATIENCE = 2000, /* With a leader that gains no reward. It grows with the population. */
    MOST_PATIENCE = 30000,
    FIRST_CHECK = 120000,
};

struct Explorer {
    Stage stage;
    TimeBudget *budget;
    Random random;
    Population population;
    SavedState *start; /* Retained. */
    Rollout rollout;
    int32_t end_clock; /* The clock after which the rollout begins no more moves. */
    int32_t last_blast;
    int64_t rollouts; /* Since it last began afresh. */
    int64_t next_check;
    int64_t found_at_check;
    Script script;
};

static StateStore *store_of(Explorer *explorer)
{
    return &explorer->population.context.store;
}

static void begin_rollout(Explorer *explorer, const SavedState *state)
{
    Rollout *rollout = &explorer->rollout;
    const HistoryEnd before = rollout->end;
    state_restore(state, &rollout->player, &rollout->progress);
    rollout->end = history_retain(&store_of(explorer)->history, state->end);
    history_release(&store_of(explorer)->history, before);
    explorer->end_clock = rollout->player.clock + ROLLOUT_TICKS;
    explorer->last_blast = 0;
}

static void offer_again(Explorer *explorer, const SavedState *state)
{
    begin_rollout(explorer, state);
    population_offer(&explorer->population, &explorer->rollout);
}

Explorer *explorer_create(const Stage *stage, const Player *player, const Progress *progress,
                          TimeBudget *budget)
{
    Explorer *explorer = memory_new(1, sizeof *explorer);
    explorer->stage = *stage;
    explorer->budget = budget;
    explorer->next_check = FIRST_CHECK;
    population_init(&explorer->population, &explorer->stage, budget);
    const Moment now = moment_of(stage->world, progress, player->clock);
    explorer->population.hauls = stage->world->view != VIEW_SIDE && any_crate_is_loose(&now);
    progress_init(&explorer->rollout.progress, stage->world);
    explorer->start = state_save(store_of(explorer), player, progress, 0);
    offer_again(explorer, explorer->start);
    return explorer;
}

void explorer_destroy(Explorer *explorer)
{
    if (explorer) {
        state_release(store_of(explorer), explorer->start);
        population_free(&explorer->population);
        progress_free(&explorer->rollout.progress);
        script_free(&explorer->script);
        free(explorer);
    }
}

/* A state that is held still, or may yet be blown up, is not offered: the rollout waits it out. */
static bool is_settled(Explorer *explorer, Events events)
{
    const Player *player = &explorer->rollout.player;
    if (events & EVENT_BIT(EVENT_FUSE)) {
        explorer->last_blast = player->clock + LAST_BLAST_TICKS;
    }
    if (player->busy > 0 || player->clock <= explorer->last_blast) {
        explorer->end_clock = max_i32(explorer->end_clock, player->clock + OFFER_TICKS);
        return false;
    }
    return true;
}

/* Returns whether the rollout can go on. */
static bool play_move(Explorer *explorer, const MacroMove *move)
{
    const Stage *stage = &explorer->stage;
    Rollout *rollout = &explorer->rollout;
    bool over = false;
    for (int32_t tick = 1; !over; tick++) {
        const Input input = macro_input(stage, move, &rollout->player, tick - 1);
        const Events events = player_step(stage, &rollout->progress, &rollout->player, input);
        rollout->end = history_add(&store_of(explorer)->history, rollout->end, input);
        if (!time_budget_spend(explorer->budget, tick_work(stage->world)) ||
            events & DEATH_EVENTS || rollout->player.status == PLAYER_FINISHED) {
            return false;
        }
        over = tick == move->ticks ||
               macro_is_over(stage, &rollout->progress, move, &rollout->player, events);
        if (is_settled(explorer, events) && (over || tick % OFFER_TICKS == 0) &&
            population_offer(&explorer->population, rollout)) {
            explorer->end_clock =
                max_i32(explorer->end_clock, rollout->player.clock + ROLLOUT_TICKS / 2);
        }
    }
    return true;
}

static void play_rollout(Explorer *explorer)
{
    const Player *player = &explorer->rollout.player;
    MacroChooser chooser = {
        &explorer->stage, &explorer->population.context.flood, &explorer->rollout.progress,
        player,           .random = &explorer->random,         .hauls = explorer->population.hauls
    };
    MacroMove move = { .heading = player->yaw };
    do {
        chooser.fleeing = player->clock < explorer->last_blast;
        move = macro_choose(&chooser, &move);
    } while (play_move(explorer, &move) && (player->clock < explorer->end_clock ||
                                            (move.kind == MACRO_LINE_UP && player->crate != 0)));
}

/* No state key sees everything, so the states that are kept may all share some fault, such as a
 * bird that is spent. If the latter half of the search has found little, it begins afresh. */
static void restart_if_stalled(Explorer *explorer)
{
    const int64_t found = explorer->population.found;
    if (found < explorer->found_at_check + explorer->found_at_check / 8) {
        population_clear(&explorer->population);
        offer_again(explorer, explorer->start);
        explorer->next_check = explorer->rollouts; /* It gets twice as long. */
        explorer->rollouts = explorer->found_at_check = 0;
    } else {
        explorer->next_check *= 2;
        explorer->found_at_check = found;
    }
}

SolverStatus explorer_step(Explorer *explorer)
{
    Population *population = &explorer->population;
    if (++explorer->rollouts == explorer->next_check) {
        restart_if_stalled(explorer);
    }
    if (population->stalled_picks > MOST_PATIENCE ||
        population->stalled_picks > LEAST_PATIENCE + 2 * population->found) {
        population_change_leader(population, random_next(&explorer->random), &explorer->rollout);
    }
    if (population_limit_memory(population)) {
        offer_again(explorer, explorer->start);
        offer_again(explorer, population->leader);
    }
    begin_rollout(explorer, population_pick(population, &explorer->random));
    play_rollout(explorer);
    if (explorer->rollout.player.status != PLAYER_FINISHED) {
        return SOLVER_SEARCHING;
    }
    progress_copy(&population->best, &explorer->rollout.progress);
    history_write(&store_of(explorer)->history, explorer->rollout.end, &explorer->script);
    return SOLVER_SOLVED;
}

SolverProgress explorer_progress(const Explorer *explorer)
{
    return (SolverProgress){ .treasures = explorer->population.best.values[SLOT_TREASURES] };
}

const Script *explorer_script(const Explorer *explorer)
{
    return &explorer->script;
}

bool explorer_next_miss(const Explorer *explorer, uint32_t *cursor, SolverTarget *miss)
{
    const Moment best = moment_of(explorer->stage.world, &explorer->population.best, MAX_CLOCK);
    return nearest_misses_next(&explorer->population.misses, &best, cursor, miss);
}
