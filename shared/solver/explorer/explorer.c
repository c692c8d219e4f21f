#include "shared/solver/explorer/explorer.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/explorer/population.h"
#include "shared/solver/explorer/stunt_choice.h"

enum {
    OUTING_TICKS = 90,
    OFFER_TICKS = 10, /* Between the states that an outing offers. */
    /* In outings. */
    LEAST_PATIENCE = 2000, /* With a leader that gets no richer. It grows with the population. */
    MOST_PATIENCE = 30000,
    FIRST_REVIEW = 120000,
};

struct Explorer {
    Stage stage;
    TimeBudget *budget;
    Random random;
    Population population;
    SavedState *start; /* Held. */
    Outing outing;
    int32_t home_time; /* The clock after which the outing begins no more stunts. */
    int32_t last_blast;
    int64_t outings; /* Since it last began afresh. */
    int64_t next_review;
    int64_t found_at_review;
    Script script;
};

static StateStore *store_of(Explorer *explorer)
{
    return &explorer->population.standings.store;
}

static void begin_outing(Explorer *explorer, const SavedState *state)
{
    Outing *outing = &explorer->outing;
    const TrailEnd before = outing->end;
    state_restore(state, &outing->player, &outing->progress);
    outing->end = trail_hold(&store_of(explorer)->trail, state->end);
    trail_release(&store_of(explorer)->trail, before);
    explorer->home_time = outing->player.clock + OUTING_TICKS;
    explorer->last_blast = 0;
}

static void offer_again(Explorer *explorer, const SavedState *state)
{
    begin_outing(explorer, state);
    population_offer(&explorer->population, &explorer->outing);
}

Explorer *explorer_create(const Stage *stage, const Player *player, const Progress *progress,
                          TimeBudget *budget)
{
    Explorer *explorer = memory_new(1, sizeof *explorer);
    explorer->stage = *stage;
    explorer->budget = budget;
    explorer->next_review = FIRST_REVIEW;
    population_init(&explorer->population, &explorer->stage, budget);
    progress_init(&explorer->outing.progress, stage->world);
    explorer->start = state_save(store_of(explorer), player, progress, 0);
    offer_again(explorer, explorer->start);
    return explorer;
}

void explorer_destroy(Explorer *explorer)
{
    if (explorer) {
        state_release(store_of(explorer), explorer->start);
        population_free(&explorer->population);
        progress_free(&explorer->outing.progress);
        script_free(&explorer->script);
        free(explorer);
    }
}

/* A state that is held still, or may yet be blown up, is not offered: the outing waits it out. */
static bool is_settled(Explorer *explorer, Events events)
{
    const Player *player = &explorer->outing.player;
    if (events & EVENT_BIT(EVENT_FUSE)) {
        explorer->last_blast = player->clock + LAST_BLAST_TICKS;
    }
    if (player->busy > 0 || player->clock <= explorer->last_blast) {
        explorer->home_time = max_i32(explorer->home_time, player->clock + OFFER_TICKS);
        return false;
    }
    return true;
}

/* Returns whether the outing can go on. */
static bool perform(Explorer *explorer, const Stunt *stunt)
{
    static const Events DEATHS = EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL);
    const Stage *stage = &explorer->stage;
    Outing *outing = &explorer->outing;
    bool over = false;
    for (int32_t tick = 1; !over; tick++) {
        const Input input = stunt_input(stage, stunt, &outing->player, tick - 1);
        const Events events = player_step(stage, &outing->progress, &outing->player, input);
        outing->end = trail_add(&store_of(explorer)->trail, outing->end, input);
        if (!time_budget_spend(explorer->budget, tick_work(stage->world)) || events & DEATHS ||
            outing->player.status == PLAYER_FINISHED) {
            return false;
        }
        over = tick == stunt->ticks ||
               stunt_is_over(stage, &outing->progress, stunt, &outing->player, events);
        if (is_settled(explorer, events) && (over || tick % OFFER_TICKS == 0) &&
            population_offer(&explorer->population, outing)) {
            explorer->home_time =
                max_i32(explorer->home_time, outing->player.clock + OUTING_TICKS / 2);
        }
    }
    return true;
}

static void go_on_outing(Explorer *explorer)
{
    const Player *player = &explorer->outing.player;
    Chooser chooser = { &explorer->stage, &explorer->population.standings.flood,
                        &explorer->outing.progress, player, .random = &explorer->random };
    Stunt stunt = { .heading = player->yaw };
    do {
        chooser.fleeing = player->clock < explorer->last_blast;
        stunt = stunt_choose(&chooser, &stunt);
    } while (perform(explorer, &stunt) && player->clock < explorer->home_time);
}

/* No likeness sees everything, so the states that are kept may all share some fault, such as a
 * bird that is spent. If the latter half of the search has found little, it begins afresh. */
static void review(Explorer *explorer)
{
    const int64_t found = explorer->population.found;
    if (found < explorer->found_at_review + explorer->found_at_review / 8) {
        population_clear(&explorer->population);
        offer_again(explorer, explorer->start);
        explorer->next_review = explorer->outings; /* It gets twice as long. */
        explorer->outings = explorer->found_at_review = 0;
    } else {
        explorer->next_review *= 2;
        explorer->found_at_review = found;
    }
}

SolverStatus explorer_step(Explorer *explorer)
{
    Population *population = &explorer->population;
    if (++explorer->outings == explorer->next_review) {
        review(explorer);
    }
    if (population->reign > MOST_PATIENCE ||
        population->reign > LEAST_PATIENCE + 2 * population->found) {
        population_change_leader(population, random_next(&explorer->random), &explorer->outing);
    }
    if (population_thin(population)) {
        offer_again(explorer, explorer->start);
        offer_again(explorer, population->leader);
    }
    begin_outing(explorer, population_pick(population, &explorer->random));
    go_on_outing(explorer);
    if (explorer->outing.player.status != PLAYER_FINISHED) {
        return SOLVER_SEARCHING;
    }
    progress_copy(&population->best, &explorer->outing.progress);
    trail_write(&store_of(explorer)->trail, explorer->outing.end, &explorer->script);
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
    return misses_next(&explorer->population.misses, &best, cursor, miss);
}
