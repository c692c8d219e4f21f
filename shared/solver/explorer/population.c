#include "shared/solver/explorer/population.h"

#include "shared/base/random.h"
#include "shared/sim/mover_position.h"

enum { MAX_BYTES = 320 << 20, OFFER_WORK = 256 };

static bool crates_may_press_plates(const World *world)
{
    return world->wiring.plate_count > 0 && world->kind_counts[OBJECT_CRATE] > 0;
}

void population_init(Population *population, const Stage *stage, TimeBudget *budget)
{
    *population = (Population){ stage, .budget = budget };
    goal_weights_init(&population->goals, stage->world);
    nearest_misses_init(&population->misses, stage->world);
    progress_init(&population->best, stage->world);
    goal_flood_init(&population->context.flood, stage->world, budget);
    for (ArchiveKind i = 0; i < ARCHIVE_COUNT; i++) {
        population->archives[i].context = &population->context;
    }
    if (crates_may_press_plates(stage->world)) {
        goal_flood_init(&population->context.plate_flood, stage->world, budget);
        population->archives[ARCHIVE_NEARBY].seeks_plates = true;
    }
}

void population_clear(Population *population)
{
    for (ArchiveKind i = 0; i < ARCHIVE_COUNT; i++) {
        archive_clear(&population->archives[i]);
    }
    state_release(&population->context.store, population->leader);
    population->leader = NULL;
    population->found = 0;
}

void population_free(Population *population)
{
    population_clear(population);
    history_free(&population->context.store.history);
    goal_flood_free(&population->context.flood);
    goal_flood_free(&population->context.plate_flood);
    progress_free(&population->best);
    nearest_misses_free(&population->misses);
    goal_weights_free(&population->goals);
}

/* `now` is of the state. */
static void set_leader(Population *population, SavedState *state, const Moment *now)
{
    state_retain(state);
    state_release(&population->context.store, population->leader);
    population->leader = state;
    population->stalled_picks = 0;
    population->context.top_clock = now->clock;
    population->context.top_reward = reward_of_progress(&population->goals, now->progress);
    if (now->progress->values[SLOT_TREASURES] >= population->best.values[SLOT_TREASURES]) {
        progress_copy(&population->best, now->progress);
    }
    goal_flood_fill(&population->context.flood, now, object_is_wanted, population->budget);
    if (crates_may_press_plates(now->world)) {
        goal_flood_fill(&population->context.plate_flood, now, plate_wants_crate,
                        population->budget);
    }
    for (ArchiveKind i = 0; i < ARCHIVE_COUNT; i++) {
        archive_forget_best(&population->archives[i]);
    }
}

/* Most states are kept nowhere, so one is saved only when first needed. */
static SavedState *saved(Population *population, const Rollout *rollout, SavedState **state)
{
    if (!*state) {
        *state = state_save(&population->context.store, &rollout->player, &rollout->progress,
                            rollout->end);
    }
    return *state;
}

bool population_offer(Population *population, Rollout *rollout)
{
    const Player *player = &rollout->player;
    const Moment now = moment_of(population->stage->world, &rollout->progress, player->clock);
    time_budget_spend(population->budget, OFFER_WORK + rollout->progress.count);
    if (rollout->digested != rollout->progress.serial || !population->leader) {
        rollout->digested = rollout->progress.serial;
        rollout->digest = progress_digest(&now);
        rollout->reward = reward_of_progress(&population->goals, &rollout->progress);
    }
    SavedState *state = NULL;
    if (!population->leader || rollout->reward > population->context.top_reward) {
        set_leader(population, saved(population, rollout, &state), &now);
    }
    uint64_t keys[ARCHIVE_COUNT];
    state_keys(&now, rollout->digest, player, keys);
    keys[ARCHIVE_CRATE] = population->hauls ? keys[ARCHIVE_CRATE] : 0;
    Fitness fitness = { rollout->reward, 0, state_time_left(player), now.clock };
    Verdict verdicts[ARCHIVE_COUNT] = { VERDICT_WORSE };
    for (ArchiveKind i = 0; i < ARCHIVE_COUNT; i++) {
        Archive *archive = &population->archives[i];
        ArchiveCell *cell = NULL;
        fitness.cleared = i == ARCHIVE_CLEARED ? rollout->digest.cleared : 0;
        verdicts[i] =
            keys[i] != 0 ? archive_visit(archive, keys[i], fitness, &cell) : VERDICT_WORSE;
        population->found += verdicts[i] == VERDICT_NEW;
        if (verdicts[i] != VERDICT_WORSE) {
            const bool of_crates = i == ARCHIVE_NEARBY || i == ARCHIVE_CRATE;
            const Vec3 focus = of_crates ? crate_at_hand(&now, player->position) : player->position;
            archive_keep(archive, cell, verdicts[i], fitness, saved(population, rollout, &state),
                         focus);
        }
    }
    state_release(&population->context.store, state);
    if (verdicts[ARCHIVE_MOTION] >= VERDICT_BETTER) {
        nearest_misses_update(&population->misses, &now,
                              stage_body(population->stage, player_form(player)), player->position);
    }
    return verdicts[ARCHIVE_PLACE] >= VERDICT_BETTER;
}

const SavedState *population_pick(Population *population, Random *random)
{
    const ArchiveCell *cell = NULL;
    while (!cell) {
        Archive *archive = &population->archives[population->turn % ARCHIVE_COUNT];
        const uint32_t queue = population->turn / ARCHIVE_COUNT;
        cell = queue < QUEUE_COUNT ? archive_pick(archive, queue)
                                   : archive_pick_recent(archive, random);
        population->turn = (population->turn + 1) % (ARCHIVE_COUNT * (QUEUE_COUNT + 1));
    }
    population->stalled_picks++;
    return cell->state;
}

/* The best state with a goal that `lacking` has not taken. NULL if there is none. */
static const ArchiveCell *find_rival(const Population *population, const Progress *lacking,
                                     uint64_t seed, Slot *goal)
{
    const Archive *places = &population->archives[ARCHIVE_PLACE];
    const GoalWeights *goals = &population->goals;
    const ArchiveCell *rival = NULL;
    uint64_t highest_draw = 0;
    for (uint32_t i = 0; i < places->count && !population->budget->over; i++) {
        const ArchiveCell *cell = &places->cells[i];
        time_budget_spend(population->budget, 1 + cell->state->change_count);
        for (uint32_t k = 0; k < cell->state->change_count; k++) {
            const Slot slot = cell->state->changes[k].slot;
            if (goals->weights[slot] == 0 || goal_is_met(goals, slot, lacking->values[slot]) ||
                !goal_is_met(goals, slot, cell->state->changes[k].value)) {
                continue;
            }
            const uint64_t draw = random_next(&(Random){ seed + slot });
            if (!rival || draw > highest_draw ||
                (draw == highest_draw && cell->fitness.reward > rival->fitness.reward)) {
                highest_draw = draw;
                rival = cell;
                *goal = slot;
            }
        }
    }
    return rival;
}

/* Works out every cell's reward again, and returns the best. */
static const ArchiveCell *update_rewards(Population *population, const ArchiveCell *best)
{
    Reward top_reward = 0;
    for (ArchiveKind i = 0; i < ARCHIVE_COUNT; i++) {
        for (uint32_t k = 0; k < population->archives[i].count && !population->budget->over; k++) {
            ArchiveCell *cell = &population->archives[i].cells[k];
            time_budget_spend(population->budget, 1 + cell->state->change_count);
            cell->fitness.reward = reward_of_state(&population->goals, cell->state);
            if (cell->fitness.reward > top_reward) {
                top_reward = cell->fitness.reward;
                best = cell;
            }
        }
    }
    return best;
}

void population_change_leader(Population *population, uint64_t seed, Rollout *scratch)
{
    population->stalled_picks = 0;
    state_restore(population->leader, &scratch->player, &scratch->progress);
    Slot goal = 0;
    const ArchiveCell *rival = find_rival(population, &scratch->progress, seed, &goal);
    if (!rival) {
        return;
    }
    goal_weights_raise(&population->goals, goal,
                       population->context.top_reward - rival->fitness.reward + 1);
    SavedState *best = update_rewards(population, rival)->state;
    state_restore(best, &scratch->player, &scratch->progress);
    const Moment now =
        moment_of(population->stage->world, &scratch->progress, scratch->player.clock);
    set_leader(population, best, &now);
    for (ArchiveKind i = 0; i < ARCHIVE_COUNT && !population->budget->over; i++) {
        archive_requeue(&population->archives[i]);
    }
}

bool population_limit_memory(Population *population)
{
    const StateStore *store = &population->context.store;
    size_t bytes = store->bytes + store->history.held * sizeof(HistoryStep);
    Archive *largest = &population->archives[0];
    for (ArchiveKind i = 0; i < ARCHIVE_COUNT; i++) {
        Archive *archive = &population->archives[i];
        bytes += archive_bytes(archive);
        largest = archive->count > largest->count ? archive : largest;
    }
    const bool full = bytes > time_budget_room(population->budget, MAX_BYTES);
    if (full) {
        archive_clear(largest);
    }
    return full;
}
