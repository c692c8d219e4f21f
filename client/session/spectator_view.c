#include "client/session/spectator_view.h"

#include <math.h>

#include "client/session/figure_interpolation.h"

void spectator_view_clear(SpectatorView *view)
{
    for (uint32_t i = 0; i < SPECTATOR_STATES && i < view->count; i++) {
        progress_free(&view->states[i].progress);
    }
    view->count = 0;
}

void spectator_view_add(SpectatorView *view, NetTick tick, const Player *player,
                        const Moment *confirmed)
{
    FollowedState *state = &view->states[view->count % SPECTATOR_STATES];
    if (view->count++ < SPECTATOR_STATES) {
        progress_init(&state->progress, confirmed->world);
    }
    state->tick = tick;
    state->player = *player;
    progress_copy(&state->progress, confirmed->progress);
}

static const FollowedState *state_back(const SpectatorView *view, uint32_t back)
{
    return &view->states[(view->count - 1 - back) % SPECTATOR_STATES];
}

static void place_movers(SpectatorView *view, const FollowedState *from, const FollowedState *to,
                         float part, Scene *scene)
{
    const World *world = scene->stage->world;
    const Moment before = moment_of(world, &from->progress, from->player.clock);
    const Moment after = moment_of(world, &to->progress, to->player.clock);
    mover_view_cut(&view->movers, &before);
    mover_view_step(&view->movers, &after);
    Scene between = { .fraction = part }; /* Of the way between snapshots, and not ticks. */
    mover_view_draw(&view->movers, &between);
    scene->movers = between.movers;
}

void spectator_view_draw(SpectatorView *view, double tick, Scene *scene)
{
    const uint32_t held = view->count < SPECTATOR_STATES ? view->count : SPECTATOR_STATES;
    uint32_t back = 0;
    while (back + 1 < held && (double)state_back(view, back)->tick > tick) {
        back++;
    }
    const FollowedState *from = state_back(view, back);
    const FollowedState *to = state_back(view, back > 0 ? back - 1 : 0);
    const double since = tick - (double)from->tick;
    const float part =
        to != from && since > 0 ? (float)(since / (double)(to->tick - from->tick)) : 0;

    /* The earlier state's progress, so that nothing in it is newer than the clock. */
    const World *world = scene->stage->world;
    const float ticks = (float)max_i32(to->player.clock - from->player.clock, 0) * part;
    const int32_t whole = (int32_t)ceilf(ticks);
    view->player = from->player;
    view->player.clock += whole;
    view->player.hold = max_i32(from->player.hold - whole, 0);
    scene->player = &view->player;
    scene->moment = moment_of(world, &from->progress, view->player.clock);
    scene->fraction = 1 - ((float)whole - ticks);
    const Player *toward = to->player.warps == from->player.warps ? &to->player : &from->player;
    scene->me = figure_between(&from->player, toward, world, part);
    place_movers(view, from, to, part, scene);
}
