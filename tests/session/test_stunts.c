/* Each new mechanic is predicted exactly, and is seen in every kind of view. */
#include "client/replay/replay_player.h"
#include "client/session/ghost.h"
#include "shared/replay/container.h"
#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/lab/stunts.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* Of the player in the first seat. */
static void look(Sightings *seen, const Scene *scene)
{
    sightings_add_world(seen, scene);
    for (uint32_t i = 0; i <= scene->other_count; i++) {
        const Figure *figure = i < scene->other_count ? &scene->others[i] : &scene->me;
        if (figure->id == 0) {
            sightings_add_figure(seen, figure);
        }
    }
}

static void look_at_frame(Client *client, const Scene *scene)
{
    look(client->spec.context, scene);
}

static ClientSpec looking(Sightings *seen, const char *script)
{
    return (ClientSpec){ .script = script,
                         .line.faults = POOR_LINK,
                         .frame_rate = 60,
                         .on_frame = look_at_frame,
                         .context = seen };
}

static void assert_all_seen(const Sightings *seen, const Stunt *stunt)
{
    ck_assert_msg(sightings_cover_figure(seen, &stunt->sights), "%s: the player", stunt->name);
    ck_assert_msg(sightings_cover_world(seen, &stunt->sights), "%s: the world", stunt->name);
}

static void keep(void *file, Bytes entries)
{
    container_write_block(file, entries);
}

/* The viewer checks each tick as it plays. */
static void assert_replay_shows(Bytes file, const Stunt *stunt)
{
    Error error = { "" };
    ReplayPlayer *viewer = replay_player_open(file, UINT64_MAX, &error);
    ck_assert_msg(viewer, "%s", error.text);
    Sightings seen = { 0 };
    while (!replay_player_has_ended(viewer)) {
        replay_player_advance(viewer, tick_time(1));
        if (!replay_player_work(viewer, &error)) {
            ck_abort_msg("%s: %s", stunt->name, error.text);
        }
        const Scene scene = replay_player_scene(viewer);
        look(&seen, &scene);
    }
    assert_all_seen(&seen, stunt);
    ck_assert_uint_eq(stunt->events & ~replay_player_take_events(viewer), 0);
    replay_player_close(viewer);
}

/* In a race beside a rival, and alone in co-op. */
START_TEST(it_is_never_corrected_and_its_replay_shows_it)
{
    const Stunt *stunt = &STUNTS[_i / MODE_COUNT];
    const Mode mode = (Mode)(_i % MODE_COUNT);
    Buffer file = { 0 };
    container_write_header(&file);
    Lab *lab = lab_open(stunt->world, mode);
    Recorder *recorder = lab->config.recorder = recorder_create((BlockSink){ keep, &file });
    Sightings own = { 0 };
    Sightings rivals = { 0 };
    const Client *client = lab_add(lab, looking(&own, stunt->script));
    lab_await_state(lab, client, SESSION_PLAYING, 10 * SECOND);
    if (mode == MODE_RACE) {
        lab_add(lab, looking(&rivals, NULL));
    }
    lab_await_script(lab, client);
    lab_run(lab, SECOND / 2);

    assert_all_seen(&own, stunt);
    ck_assert_msg(mode != MODE_RACE || sightings_cover_figure(&rivals, &stunt->sights), "%s",
                  stunt->name);
    for (Event event = 0; event < EVENT_COUNT; event++) {
        ck_assert_msg(client->event_counts[event] > 0 || !(stunt->events & EVENT_BIT(event)),
                      "%s: no %s", stunt->name, EVENT_NAMES[event]);
    }
    const SessionStats stats = session_stats(client->session);
    ck_assert_uint_eq(stats.corrections, 0);
    ck_assert_uint_eq(stats.world_corrections, 0);
    lab_close(&lab);
    recorder_destroy(recorder);
    assert_replay_shows(buffer_bytes(&file), stunt);
    buffer_free(&file);
}
END_TEST

START_TEST(a_ghost_shows_it)
{
    const Stunt *stunt = &STUNTS[_i];
    Script script = { 0 };
    Error error;
    ck_assert(script_parse(&script, "script", bytes_of_string(stunt->script), &error));
    RunWriter run = { .ticks = 0 };
    run_begin(&run, 0);
    while (run.ticks < script_length(&script)) {
        run_add(&run, script_input(&script, run.ticks + 1));
    }
    Ghost ghost = { .size = 0 };
    ghost_take_piece(&ghost, &(GhostPiece){ .holder = { "Ann", run.ticks },
                                            .size = (uint32_t)run.bytes.size,
                                            .bytes = buffer_bytes(&run.bytes) });
    World *world = world_from_text(stunt->world);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Sightings seen = { 0 };
    for (Player racer = { .clock = 0 }; racer.clock <= run.ticks; racer.clock++) {
        Scene scene = { .stage = &stage, .player = &racer };
        scene.ghost = ghost_draw(&ghost, &scene);
        sightings_add_figure(&seen, scene.ghost);
    }
    ck_assert_msg(sightings_cover_figure(&seen, &stunt->sights), "%s", stunt->name);
    ghost_clear(&ghost);
    world_destroy(world);
    buffer_free(&run.bytes);
    script_free(&script);
}
END_TEST

typedef enum { WATCHER_LATE, WATCHER_RESUMED, WATCHER_OUT, WATCHER_COUNT } Watcher;

/* All of it happens while the watcher is not there yet, cut off, or out of lives. */
START_TEST(a_team_mate_who_missed_it_sees_how_things_stand)
{
    LAB(lab,
        PLAIN "object crate 0 1 2\nobject dynamite 0 1 0\nobject lollipop 2 1 3\n"
              "object jeep -2 1 3\n",
        MODE_COOP);
    Client *actor = lab_play(lab, (ClientSpec){ .frame_rate = 60,
                                                .script = "120 wait\n5 action\n60 wait\n"
                                                          "130 forward\n22 strafe-right\n5 action\n"
                                                          "100 wait\n29 strafe-left\n5 action\n" });
    Sightings seen = { 0 };
    Client *watcher = _i == WATCHER_LATE ? NULL : lab_play(lab, looking(&seen, NULL));
    lab_run(lab, _i == WATCHER_OUT ? 3 * SECOND : 0); /* Until the actor is clear of the egg. */
    for (int32_t i = 0; _i == WATCHER_OUT && i < 2 * STARTING_LIVES; i++) {
        watcher->input.buttons ^= BUTTON_RESPAWN;
        lab_run(lab, SECOND / 10);
    }
    if (_i == WATCHER_RESUMED) {
        watcher->line.cut = true;
    }
    lab_await_script(lab, actor);
    watcher = watcher ? watcher : lab_add(lab, looking(&seen, NULL));
    watcher->line.cut = false;
    lab_run(lab, 3 * SECOND);

    seen = (Sightings){ 0 };
    lab_run(lab, SECOND / 10);
    const Sightings wanted = {
        .forms = 1U << FORM_JEEP, .powers = 1U << POWER_LOLLIPOP, .carrying = true, .moved = true
    };
    ck_assert(sightings_cover_figure(&seen, &wanted) && sightings_cover_world(&seen, &wanted));
    ck_assert_uint_eq(session_stats(watcher->session).resumes, _i == WATCHER_RESUMED);
    ck_assert_int_eq(lab_scene(lab, watcher).me.status,
                     _i == WATCHER_OUT ? PLAYER_OUT : PLAYER_PLAYING);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_of("stunts", (const TTest *const[]){ NULL });
    suite_add_loop(suite, it_is_never_corrected_and_its_replay_shows_it, STUNT_COUNT * MODE_COUNT);
    suite_add_loop(suite, a_ghost_shows_it, STUNT_COUNT);
    suite_add_loop(suite, a_team_mate_who_missed_it_sees_how_things_stand, WATCHER_COUNT);
    return suite;
}
