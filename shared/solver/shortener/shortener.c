#include "shared/solver/shortener/shortener.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/solver/common/heap.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/common/steering.h"
#include "shared/solver/explorer/macro_move.h"
#include "shared/solver/explorer/saved_state.h"
#include "shared/solver/shortener/winning_trail.h"

enum {
    ROLLOUTS_PER_TRY = 16,
    /* In tries. */
    PATIENCE = 800, /* With a pass that gets no nearer the finish. */
    MOST_TRIES = 5000,
    STALE_TRIES = 2,
    /* A step of the trail and a try each count as so many ticks. */
    TICKS_PER_STEP = 30,
    TICKS_PER_TRY = 60,
    MOST_PASSES = 20,
    MOST_IDLE_PASSES = 3, /* In a row, that save less than a fiftieth. */
};

/* The soonest that the new run has reached a footprint. */
typedef struct SoonestArrival {
    SavedState *state; /* Retained. NULL for never. */
    int32_t tries;
} SoonestArrival;

/* One search along a trail, from its start to the finish. */
typedef struct ShorteningPass {
    const Stage *stage;
    TimeBudget *budget;
    Random *random;
    Trail trail;
    SoonestArrival *arrivals; /* Owned. For each footprint. */
    Heap queue; /* Of footprints. An entry that is not at its priority is out of date. */
    int32_t least_to_go;
    int32_t stalled; /* Tries since that last fell. */
    StateStore store;

    /* The rollout. */
    Player player;
    Progress progress;
    HistoryEnd end; /* Retained. */
    Tracker tracker;
    int32_t origin; /* The footprint that it began at, */
    int32_t print;  /* and the last that it was at. */
    bool joinable;
} ShorteningPass;

struct Shortener {
    const Stage *stage;
    const Player *player;
    const Progress *progress;
    TimeBudget *budget;
    Script script;
    Random random;
    int32_t tries_left, passes, idle;
    bool in_pass;
    ShorteningPass pass;
};

static int32_t priority(const ShorteningPass *pass, int32_t print)
{
    const SoonestArrival *arrival = &pass->arrivals[print];
    return arrival->state->player.clock + TICKS_PER_STEP * pass->trail.prints[print].to_go +
           TICKS_PER_TRY * arrival->tries;
}

static void arrive(ShorteningPass *pass, int32_t print)
{
    SoonestArrival *arrival = &pass->arrivals[print];
    const int32_t to_go = pass->trail.prints[print].to_go;
    /* A state that has got nowhere may be doomed, so it gives way to one from further back. */
    if (!arrival->state || pass->player.clock < arrival->state->player.clock ||
        (arrival->tries >= STALE_TRIES && to_go < pass->trail.prints[pass->origin].to_go)) {
        state_release(&pass->store, arrival->state);
        arrival->state = state_save(&pass->store, &pass->player, &pass->progress, pass->end);
        arrival->tries /= 2;
        heap_push(&pass->queue, priority(pass, print), (uint32_t)print);
        pass->least_to_go = min_i32(pass->least_to_go, to_go);
        time_budget_spend(pass->budget, pass->progress.count);
    }
}

/* Returns whether the rollout can go on. */
static bool play_tick(ShorteningPass *pass, Input input)
{
    const World *world = pass->stage->world;
    const Events events = player_step(pass->stage, &pass->progress, &pass->player, input);
    pass->end = history_add(&pass->store.history, pass->end, input);
    if (!time_budget_spend(pass->budget, tick_work(world)) || events & DEATH_EVENTS ||
        pass->player.status == PLAYER_FINISHED) {
        return false;
    }
    pass->joinable = tracker_update(&pass->tracker, world, &pass->progress, &pass->player, events);
    const int32_t print =
        pass->joinable ? trail_find(&pass->trail, pass->tracker.deeds, &pass->player) : OFF_TRAIL;
    if (print != OFF_TRAIL && print != pass->print) {
        pass->print = print;
        arrive(pass, print);
    }
    return true;
}

static bool play_move(ShorteningPass *pass, const MacroMove *move)
{
    for (int32_t tick = 0; tick < move->ticks; tick++) {
        if (!play_tick(pass, macro_input(pass->stage, move, &pass->player, tick))) {
            return false;
        }
    }
    return true;
}

/* Makes straight for a later footprint. */
static bool cut_corner(ShorteningPass *pass)
{
    const Trail *trail = &pass->trail;
    const Vec3 aim =
        trail->prints[trail_ahead(trail, pass->print, random_scale(pass->random, 1, 9))].position;
    const int32_t walk = distance_between(pass->player.position, aim) / pass->stage->profile->walk;
    MacroMove move = { MACRO_REACH, .aim = aim, .ticks = min_i32(walk + 1, 8 * TICKS_PER_SECOND) };
    move.ticks += pass->player.form == FORM_FOOT ? 0 : random_scale(pass->random, 1, 6);
    const int32_t jump_percent = pass->player.form == FORM_HOVERCRAFT ? 80 : 25;
    move.buttons = random_percent(pass->random, jump_percent) ? BUTTON_JUMP : 0;
    return play_move(pass, &move);
}

/* The old run's input, turned to face as it did. With `homing`, a walker who has strayed steers for
 * where it went. */
static Input retraced_input(const ShorteningPass *pass, const Footprint *print, bool homing)
{
    const World *world = pass->stage->world;
    const Player *player = &pass->player;
    Input input = print->input;
    if (homing && player->form == FORM_FOOT && !(input.buttons & (BUTTON_DOWN | BUTTON_ACTION)) &&
        level_distance(player->position, print->position) > pass->stage->profile->walk) {
        input = steer_along(world, player, heading_to(world, player, print[1].position), false);
        input.buttons = print->input.buttons;
    } else if (world->view != VIEW_SIDE) {
        const int32_t turn =
            clamp_i32(angle_between(player->yaw, print[1].yaw), -MAX_TURN, MAX_TURN);
        input.turn = (int16_t)(player->inverted ? -turn : turn);
    }
    return input;
}

/* Does as the old run did from here, and past the end goes on as it ended. */
static void retrace(ShorteningPass *pass)
{
    const Trail *trail = &pass->trail;
    const bool homing = random_percent(pass->random, 50);
    int32_t print = trail_nearest(trail, pass->print, pass->player.position);
    if (random_percent(pass->random, 30)) {
        print = max_i32(print - random_scale(pass->random, 1, 4), 0);
    }
    for (int32_t ticks = random_scale(pass->random, 30, 4); ticks > 0 || !pass->joinable;
         ticks--, print++) {
        const Input input = print + 1 < trail->count
                                ? retraced_input(pass, &trail->prints[print], homing)
                                : trail->prints[trail->count - 1].input;
        if (!play_tick(pass, input)) {
            return;
        }
    }
}

/* Something that the old run did not do, to get into step with what moves, or out of a corner. */
static bool improvise(ShorteningPass *pass)
{
    MacroMove move = { MACRO_STAY, .ticks = random_scale(pass->random, 4, 7) };
    if (random_percent(pass->random, 50)) {
        const int32_t ways = pass->stage->world->view == VIEW_SIDE ? 2 : 8;
        move.kind = MACRO_GO;
        move.heading =
            (FULL_TURN / 4 + random_between(pass->random, 0, ways - 1) * (FULL_TURN / ways)) %
            FULL_TURN;
        move.ticks = random_scale(pass->random, 1, 5);
    }
    if (random_percent(pass->random, pass->player.form == FORM_HOVERCRAFT ? 80 : 15)) {
        move.buttons = BUTTON_JUMP;
    }
    return play_move(pass, &move);
}

static void play_rollout(ShorteningPass *pass, int32_t print)
{
    const SavedState *state = pass->arrivals[print].state;
    state_restore(state, &pass->player, &pass->progress);
    history_release(&pass->store.history, pass->end);
    pass->end = history_retain(&pass->store.history, state->end);
    pass->tracker = (Tracker){ 0 };
    pass->origin = pass->print = print;
    pass->joinable = true;
    if (random_percent(pass->random, 25) && !improvise(pass)) {
        return;
    }
    if (random_percent(pass->random, 50) && !cut_corner(pass)) {
        return;
    }
    retrace(pass);
}

/* Best first. Returns whether the pass goes on. If it has found the finish, its player is there. */
static bool try_next(ShorteningPass *pass, int32_t *tries_left)
{
    HeapEntry entry;
    if (pass->stalled == PATIENCE || *tries_left == 0 || pass->budget->over ||
        !heap_pop(&pass->queue, &entry)) {
        return false;
    }
    const int32_t print = (int32_t)entry.item;
    if (entry.key != priority(pass, print)) {
        return true;
    }
    const int32_t least_to_go = pass->least_to_go;
    for (int32_t i = 0; i < ROLLOUTS_PER_TRY; i++) {
        play_rollout(pass, print);
        if (pass->player.status == PLAYER_FINISHED) {
            return false;
        }
    }
    pass->arrivals[print].tries++;
    heap_push(&pass->queue, priority(pass, print), entry.item);
    pass->stalled = pass->least_to_go < least_to_go ? 0 : pass->stalled + 1;
    --*tries_left;
    return true;
}

static void pass_begin(ShorteningPass *pass, const Player *player, const Progress *progress,
                       const Script *script)
{
    trail_init(&pass->trail, pass->stage, player, progress, script, pass->budget);
    pass->arrivals = memory_new((size_t)script_length(script), sizeof *pass->arrivals);
    pass->least_to_go = INT32_MAX;
    pass->player = *player;
    progress_init(&pass->progress, pass->stage->world);
    progress_copy(&pass->progress, progress);
    if (!pass->budget->over) {
        arrive(pass, pass->trail.prints[0].onward);
    }
}

static void pass_free(ShorteningPass *pass)
{
    for (int32_t i = 0; i < pass->trail.count; i++) {
        state_release(&pass->store, pass->arrivals[i].state);
    }
    free(pass->arrivals);
    heap_free(&pass->queue);
    history_free(&pass->store.history);
    progress_free(&pass->progress);
    trail_free(&pass->trail);
}

Shortener *shortener_create(const Stage *stage, const Player *player, const Progress *progress,
                            const Script *script, TimeBudget *budget)
{
    Shortener *shortener = memory_new(1, sizeof *shortener);
    *shortener = (Shortener){ stage, player, progress, budget, .tries_left = MOST_TRIES };
    script_extend(&shortener->script, script);
    return shortener;
}

void shortener_destroy(Shortener *shortener)
{
    if (shortener) {
        if (shortener->in_pass) {
            pass_free(&shortener->pass);
        }
        script_free(&shortener->script);
        free(shortener);
    }
}

static void end_pass(Shortener *shortener)
{
    ShorteningPass *pass = &shortener->pass;
    Script *script = &shortener->script;
    const int32_t before = script_length(script);
    if (pass->player.status == PLAYER_FINISHED &&
        pass->player.clock - shortener->player->clock < before) {
        script_free(script);
        history_write(&pass->store.history, pass->end, script);
    }
    pass_free(pass);
    shortener->in_pass = false;
    shortener->passes++;
    shortener->idle = script_length(script) > before - before / 50 ? shortener->idle + 1 : 0;
}

bool shortener_step(Shortener *shortener)
{
    if (shortener->in_pass) {
        if (!try_next(&shortener->pass, &shortener->tries_left)) {
            end_pass(shortener);
        }
    } else if (shortener->passes < MOST_PASSES && shortener->idle < MOST_IDLE_PASSES &&
               shortener->tries_left > 0 && !shortener->budget->over) {
        shortener->pass =
            (ShorteningPass){ shortener->stage, shortener->budget, .random = &shortener->random };
        pass_begin(&shortener->pass, shortener->player, shortener->progress, &shortener->script);
        shortener->in_pass = true;
    } else {
        return false;
    }
    return true;
}

const Script *shortener_script(const Shortener *shortener)
{
    return &shortener->script;
}
