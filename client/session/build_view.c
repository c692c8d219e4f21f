#include "client/session/build_view.h"

#include <math.h>

#include "client/session/build_state.h"
#include "client/session/figure_interpolation.h"

/* Of the way from that tick to the next. */
static float fraction_after(NetTick tick, Nanos time)
{
    return fminf(age_in_seconds(tick_time(tick), time) * TICKS_PER_SECOND, 1);
}

/* Lifts that need signals run too, so that their routes can be seen. */
static void place_idle_movers(MoverView *view, Scene *scene)
{
    const World *world = scene->moment.world;
    mover_view_cut(view, &scene->moment);
    for (uint32_t i = 0; i < world->wiring.lift_count; i++) {
        const Route *route = &world->objects[world->wiring.lifts[i].object].route;
        MoverTrack *track = &view->tracks[world->movers.count + i];
        track->before = route_position(route, scene->moment.clock - 1);
        track->at = route_position(route, scene->moment.clock);
    }
    mover_view_draw(view, scene);
}

static void add_world_at_rest(Session *session, Nanos now, Scene *scene)
{
    WorldAtRest *at_rest = &session->building->at_rest;
    world_at_rest_update(at_rest, scene->document, session->entrance.round.movement);
    const Nanos time = now > session->building->began ? now - session->building->began : 0;
    const NetTick tick = tick_at_time(time);
    at_rest->player.clock = (int32_t)(tick % (MAX_CLOCK / 2)) + 1;
    scene->stage = &at_rest->stage;
    scene->moment = moment_of(at_rest->stage.world, &at_rest->progress, at_rest->player.clock);
    scene->fraction = fraction_after(tick, time);
    scene->player = &at_rest->player;
    scene->me = figure_between(&at_rest->player, &at_rest->player, at_rest->stage.world, 1);
    scene->spectating = true;
    place_idle_movers(session->movers, scene);
}

static void add_test(Session *session, Nanos now, Scene *scene)
{
    const TestPlay *test = &session->building->test;
    scene->stage = &test->stage;
    scene->moment = test_play_moment(test);
    scene->fraction = fraction_after(test->ticks, now - session->building->test_began);
    scene->player = &test->player;
    scene->me = figure_between(&test->previous, &test->player, test->world, scene->fraction);
    mover_view_draw(session->movers, scene);
}

void build_view_draw(Session *session, Nanos now, Scene *scene)
{
    Building *building = session->building;
    BuildScene *shown = &building->shown;
    scene->document = building->replica.document;
    scene->building = shown;
    shown->pending = building->replica.pending_count;
    shown->unsaved = shown->status.unsaved || shown->pending > 0;
    shown->can_undo = document_undo_count(scene->document, &building->replica.author) > 0;
    shown->can_redo = document_redo_count(scene->document, &building->replica.author) > 0;
    shown->testing = building->test.world != NULL;
    shown->test_outdated =
        shown->testing && building->test_revision != document_revision(scene->document);
    shown->test_finishes = building->test.finishes;
    shown->test_time = building->test.finish_time;
    (shown->testing ? add_test : add_world_at_rest)(session, now, scene);
    remote_builders_draw(&building->sights->builders, session->others, now, scene, shown);
    edit_activity_draw(&building->sights->edits, now, shown);
}
