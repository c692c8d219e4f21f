#include "shared/solver/explorer/population.h"

#include "shared/base/random.h"
#include "shared/sim/mover_position.h"

enum { MAX_BYTES = 320 << 20, OFFER_WORK = 256 };

void population_init(Population *population, const Stage *stage, TimeBudget *budget)
{
    *population = (Population){ stage, .budget = budget };
    prizes_init(&population->prizes, stage->world);
    misses_init(&population->misses, stage->world);
    progress_init(&population->best, stage->world);
    goal_flood_init(&population->standings.flood, stage->world, budget);
    for (Likeness i = 0; i < LIKENESS_COUNT; i++) {
        population->archives[i].standings = &population->standings;
    }
}

void population_clear(Population *population)
{
    for (Likeness i = 0; i < LIKENESS_COUNT; i++) {
        archive_clear(&population->archives[i]);
    }
    state_release(&population->standings.store, population->leader);
    population->leader = NULL;
    population->found = 0;
}

void population_free(Population *population)
{
    population_clear(population);
    trail_free(&population->standings.store.trail);
    goal_flood_free(&population->standings.flood);
    progress_free(&population->best);
    misses_free(&population->misses);
    prizes_free(&population->prizes);
}

/* `now` is of the state. */
static void set_leader(Population *population, SavedState *state, const Moment *now)
{
    state_hold(state);
    state_release(&population->standings.store, population->leader);
    population->leader = state;
    population->reign = 0;
    population->standings.since = now->clock;
    population->standings.top = prizes_worth(&population->prizes, now->progress);
    if (now->progress->values[SLOT_TREASURES] >= population->best.values[SLOT_TREASURES]) {
        progress_copy(&population->best, now->progress);
    }
    goal_flood_fill(&population->standings.flood, now, population->budget);
    for (Likeness i = 0; i < LIKENESS_COUNT; i++) {
        archive_forget_richest(&population->archives[i]);
    }
}

/* Most states are kept nowhere, so one is saved only when first needed. */
static SavedState *saved(Population *population, const Outing *outing, SavedState **state)
{
    if (!*state) {
        *state = state_save(&population->standings.store, &outing->player, &outing->progress,
                            outing->end);
    }
    return *state;
}

/* The foot of the highest crate that is within a step or two, or NOWHERE. */
static Vec3 crate_at_hand(const Moment *now, Vec3 feet)
{
    enum { AT_HAND = 5 * HALF_BLOCK };
    const MoverList *crates = &now->world->movers.of[MOVER_CRATE];
    Vec3 found = NOWHERE;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        const Vec3 foot = vec3_sub(mover_position(now, crate), vec3_of(0, HALF_BLOCK, 0));
        if (foot.y > found.y && !mover_is_destroyed(now, crate) &&
            vec3_distance_squared(foot, feet) < (int64_t)AT_HAND * AT_HAND) {
            found = foot;
        }
    }
    return found;
}

bool population_offer(Population *population, Outing *outing)
{
    const Player *player = &outing->player;
    const Moment now = moment_of(population->stage->world, &outing->progress, player->clock);
    time_budget_spend(population->budget, OFFER_WORK + outing->progress.count);
    if (outing->digested != outing->progress.serial || !population->leader) {
        outing->digested = outing->progress.serial;
        outing->digest = likeness_digest(&now);
        outing->worth = prizes_worth(&population->prizes, &outing->progress);
    }
    SavedState *state = NULL;
    if (!population->leader || outing->worth > population->standings.top) {
        set_leader(population, saved(population, outing, &state), &now);
    }
    uint64_t keys[LIKENESS_COUNT];
    likeness_keys(&now, outing->digest, player, keys);
    Merit merit = { outing->worth, 0, likeness_stamina(player), now.clock };
    Verdict verdicts[LIKENESS_COUNT] = { VERDICT_WORSE };
    for (Likeness i = 0; i < LIKENESS_COUNT; i++) {
        Archive *archive = &population->archives[i];
        Niche *niche = NULL;
        merit.cleared = i == LIKE_CLEARED ? outing->digest.cleared : 0;
        verdicts[i] = keys[i] != 0 ? archive_visit(archive, keys[i], merit, &niche) : VERDICT_WORSE;
        population->found += verdicts[i] == VERDICT_NEW;
        if (verdicts[i] != VERDICT_WORSE) {
            const Vec3 focus =
                i == LIKE_NEARBY ? crate_at_hand(&now, player->position) : player->position;
            archive_keep(archive, niche, verdicts[i], merit, saved(population, outing, &state),
                         focus);
        }
    }
    state_release(&population->standings.store, state);
    if (verdicts[LIKE_MOTION] >= VERDICT_BETTER) {
        misses_note(&population->misses, &now, stage_body(population->stage, player_form(player)),
                    player->position);
    }
    return verdicts[LIKE_PLACE] >= VERDICT_BETTER;
}

const SavedState *population_pick(Population *population, Random *random)
{
    const Niche *niche = NULL;
    while (!niche) {
        Archive *archive = &population->archives[population->turn % LIKENESS_COUNT];
        const uint32_t queue = population->turn / LIKENESS_COUNT;
        niche = queue < QUEUE_COUNT ? archive_pick(archive, queue)
                                    : archive_pick_recent(archive, random);
        population->turn = (population->turn + 1) % (LIKENESS_COUNT * (QUEUE_COUNT + 1));
    }
    population->reign++;
    return niche->state;
}

/* The richest state with a prize that `lacking` has not taken. NULL if there is none. */
static const Niche *find_rival(const Population *population, const Progress *lacking, uint64_t luck,
                               Slot *prize)
{
    const Archive *places = &population->archives[LIKE_PLACE];
    const Niche *rival = NULL;
    uint64_t luckiest = 0;
    for (uint32_t i = 0; i < places->count; i++) {
        const Niche *niche = &places->niches[i];
        time_budget_spend(population->budget, 1 + niche->state->change_count);
        for (uint32_t k = 0; k < niche->state->change_count; k++) {
            const Slot slot = niche->state->changes[k].slot;
            if (population->prizes.weights[slot] == 0 || lacking->values[slot] != 0) {
                continue;
            }
            const uint64_t draw = random_next(&(Random){ luck + slot });
            if (!rival || draw > luckiest ||
                (draw == luckiest && niche->merit.worth > rival->merit.worth)) {
                luckiest = draw;
                rival = niche;
                *prize = slot;
            }
        }
    }
    return rival;
}

/* Works out every niche's worth again, and returns the richest. */
static const Niche *revalue(Population *population, const Niche *richest)
{
    Worth top = 0;
    for (Likeness i = 0; i < LIKENESS_COUNT; i++) {
        for (uint32_t k = 0; k < population->archives[i].count; k++) {
            Niche *niche = &population->archives[i].niches[k];
            time_budget_spend(population->budget, 1 + niche->state->change_count);
            niche->merit.worth = prizes_worth_saved(&population->prizes, niche->state);
            if (niche->merit.worth > top) {
                top = niche->merit.worth;
                richest = niche;
            }
        }
    }
    return richest;
}

void population_change_leader(Population *population, uint64_t luck, Outing *scratch)
{
    population->reign = 0;
    state_restore(population->leader, &scratch->player, &scratch->progress);
    Slot prize = 0;
    const Niche *rival = find_rival(population, &scratch->progress, luck, &prize);
    if (!rival) {
        return;
    }
    prizes_raise(&population->prizes, prize, population->standings.top - rival->merit.worth + 1);
    SavedState *richest = revalue(population, rival)->state;
    state_restore(richest, &scratch->player, &scratch->progress);
    const Moment now =
        moment_of(population->stage->world, &scratch->progress, scratch->player.clock);
    set_leader(population, richest, &now);
    for (Likeness i = 0; i < LIKENESS_COUNT; i++) {
        archive_requeue(&population->archives[i]);
    }
}

bool population_thin(Population *population)
{
    const StateStore *store = &population->standings.store;
    size_t bytes = store->bytes + store->trail.held * sizeof(TrailStep);
    Archive *largest = &population->archives[0];
    for (Likeness i = 0; i < LIKENESS_COUNT; i++) {
        Archive *archive = &population->archives[i];
        bytes += archive_bytes(archive);
        largest = archive->count > largest->count ? archive : largest;
    }
    if (bytes > MAX_BYTES) {
        archive_clear(largest);
    }
    return bytes > MAX_BYTES;
}
