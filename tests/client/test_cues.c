/* What is heard of a game that the real simulation plays. */
#include <stdlib.h>

#include "client/audio/sound_cues.h"
#include "client/session/figure_interpolation.h"
#include "shared/base/memory.h"
#include "shared/sim/blasts.h"
#include "shared/sim/step.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

#define SPAWN "spawn 0 0 0\n"

static const Input IDLE = { 0 };
static const Input ONWARD = { .forward = INPUT_FULL };
static const Input ACT = { .buttons = BUTTON_ACTION };

typedef struct Listener {
    Studio *studio;
    SoundCues hearing;
    Figure other; /* Far out of earshot, until a test moves it. */
    Cues latest;
    uint32_t counts[SOUND_COUNT];
} Listener;

static void hear_frame(Listener *listener, Events events)
{
    Studio *studio = listener->studio;
    Scene *scene = &studio->scene;
    scene->moment.clock = studio->player.clock;
    scene->me = figure_between(&studio->player, &studio->player, studio->world, 1);
    scene->others = &listener->other;
    scene->other_count = 1;
    listener->latest = sound_cues_hear(&listener->hearing, scene, &studio->view, events);
    for (uint32_t i = 0; i < listener->latest.count; i++) {
        listener->counts[listener->latest.items[i].sound]++;
    }
}

static void play(Listener *listener, Input input, int32_t ticks)
{
    Studio *studio = listener->studio;
    for (int32_t i = 0; i < ticks; i++) {
        hear_frame(listener,
                   player_step(&studio->stage, &studio->progress, &studio->player, input));
    }
}

static Listener *listener_open(const char *world_text)
{
    Listener *listener = memory_new(1, sizeof *listener);
    listener->studio = studio_open(world_text);
    listener->other = (Figure){ .id = 1, .position = { 900, 0, 0 } };
    play(listener, IDLE, 1);
    return listener;
}

static void listener_close(Listener *listener)
{
    studio_close(listener->studio);
    free(listener);
}

/* All zero if it is not playing. */
static LoopCue loop_of(const Listener *listener, Loop loop)
{
    const LoopCues *loops = &listener->latest.loops;
    for (uint32_t i = 0; i < loops->count; i++) {
        if (loops->items[i].loop == loop) {
            return loops->items[i];
        }
    }
    return (LoopCue){ 0 };
}

START_TEST(what_others_do_is_heard_once_and_from_their_side)
{
    Listener *listener = listener_open(SPAWN "object treasure -6 0 0\n");
    listener->other.position[AXIS_X] = 6;
    play(listener, IDLE, 1);
    ck_assert_uint_eq(listener->latest.count, 0);

    listener->other.action = ACTION_JUMP;
    progress_set(&listener->studio->progress, object_slot(0), 2);
    play(listener, IDLE, 1);
    const Cue *cues = listener->latest.items;
    ck_assert_uint_eq(listener->latest.count, 2);
    ck_assert(cues[0].sound == EVENT_TREASURE && cues[0].left > 2 * cues[0].right);
    ck_assert(cues[1].sound == EVENT_JUMP && cues[1].right > 2 * cues[1].left);
    play(listener, IDLE, 1);
    ck_assert_uint_eq(listener->latest.count, 0);
    listener_close(listener);
}
END_TEST

START_TEST(a_heap_is_heard_as_one)
{
    Listener *listener = listener_open(SPAWN "repeat 300 0 0 0\nobject treasure -6 0 0\nend\n");
    for (uint32_t i = 0; i < listener->studio->world->object_count; i++) {
        progress_set(&listener->studio->progress, object_slot(i), 1);
    }
    play(listener, IDLE, 1);
    ck_assert_uint_eq(listener->latest.count, 1);
    listener_close(listener);
}
END_TEST

static const struct {
    const char *world;
    Loop loop;
} VEHICLES[] = {
    { SPAWN "object helicopter 0 0 0", LOOP_ROTOR },
    { SPAWN "object hovercraft 0 0 0", LOOP_FAN },
    { SPAWN "object jeep 0 0 0", LOOP_MOTOR },
    { SPAWN "object skateboard 0 0 0", LOOP_ROLL },
};

START_TEST(a_vehicle_is_heard_until_it_is_left_and_rises_with_its_speed)
{
    Listener *listener = listener_open(VEHICLES[_i].world);
    const Loop loop = VEHICLES[_i].loop;
    ck_assert_uint_eq(listener->latest.loops.count, 0);
    play(listener, ACT, TICKS_PER_SECOND + 1);
    const LoopCue idling = loop_of(listener, loop);
    play(listener, (Input){ .forward = INPUT_FULL, .buttons = loop == LOOP_FAN ? BUTTON_JUMP : 0 },
         TICKS_PER_SECOND);
    ck_assert_float_gt(loop_of(listener, loop).pitch, idling.pitch + 0.1F);
    ck_assert_float_gt(loop_of(listener, loop).left, idling.left);
    play(listener, IDLE, 3 * TICKS_PER_SECOND);
    play(listener, ACT, 1);
    ck_assert_uint_eq(listener->latest.loops.count, 0);
    ck_assert(listener->counts[EVENT_BOARD] == 1 && listener->counts[EVENT_LEAVE] == 1);
    listener_close(listener);
}
END_TEST

START_TEST(anothers_engine_comes_from_their_side_and_fades_with_distance)
{
    Listener *listener = listener_open(SPAWN);
    listener->other = (Figure){ .id = 1, .position = { 5, 0, 0 }, .form = FORM_JEEP };
    play(listener, IDLE, TICKS_PER_SECOND);
    const LoopCue close_by = loop_of(listener, LOOP_MOTOR);
    ck_assert_float_gt(close_by.right, 2 * close_by.left);
    ck_assert_uint_eq(listener->counts[EVENT_BOARD], 1);
    listener->other.position[AXIS_X] = -10;
    play(listener, IDLE, TICKS_PER_SECOND);
    const LoopCue distant = loop_of(listener, LOOP_MOTOR);
    ck_assert(distant.left > 2 * distant.right && distant.left < close_by.right / 2);
    listener->other.position[AXIS_X] = -30;
    play(listener, IDLE, 1);
    ck_assert_uint_eq(listener->latest.loops.count, 0);
    listener_close(listener);
}
END_TEST

START_TEST(a_crate_scrapes_while_it_moves_and_is_heard_going_home)
{
    Listener *listener = listener_open(SPAWN "object crate 0 0 1");
    play(listener, ONWARD, 2 * TICKS_PER_SECOND);
    ck_assert_float_gt(loop_of(listener, LOOP_SCRAPE).left, 0);
    play(listener, ONWARD, TICKS_PER_SECOND);
    play(listener, IDLE, TICKS_PER_SECOND / 2);
    ck_assert_uint_eq(listener->latest.loops.count, 0);
    play(listener, ACT, RECALL_TICKS + TICKS_PER_SECOND);
    ck_assert_uint_eq(listener->counts[SOUND_CRATE_HOME], 1);
    listener_close(listener);
}
END_TEST

START_TEST(each_blast_is_heard_once_however_often_its_tick_is_shown)
{
    Listener *listener = listener_open(SPAWN "object dynamite 0 0 0");
    Player *player = &listener->studio->player;
    play(listener, ACT, 1);
    play(listener, IDLE, TICKS_PER_SECOND);
    play(listener, ACT, 1);
    ck_assert_float_gt(loop_of(listener, LOOP_FUSE).left, 0);
    for (int32_t tick = 0; tick < LAST_BLAST_TICKS + TICKS_PER_SECOND; tick++) {
        play(listener, ONWARD, 1);
        player->clock -= 2; /* As a correction may. */
        hear_frame(listener, 0);
        player->clock += 2;
        hear_frame(listener, 0);
    }
    ck_assert_uint_eq(listener->counts[EVENT_DYNAMITE], 1);
    ck_assert_uint_eq(listener->counts[EVENT_FUSE], 1);
    ck_assert_uint_eq(listener->counts[SOUND_BLAST], BLAST_COUNT);
    ck_assert_uint_eq(listener->latest.loops.count, 0);
    listener_close(listener);
}
END_TEST

START_TEST(enemies_are_heard_waking_firing_and_buzzing)
{
    Listener *listener = listener_open(SPAWN "object homing-mine 0 2 4\nobject wasp -5 3 0\n"
                                             "object enemy-tank 6 0 0\n");
    play(listener, IDLE, 2 * TICKS_PER_SECOND);
    ck_assert_uint_eq(listener->counts[SOUND_SHOT], 2);
    ck_assert_uint_eq(listener->counts[SOUND_MINE_WAKE], 0);
    ck_assert_float_gt(loop_of(listener, LOOP_WASP).left, loop_of(listener, LOOP_WASP).right);
    play(listener, ONWARD, TICKS_PER_SECOND / 2);
    play(listener, IDLE, TICKS_PER_SECOND);
    ck_assert_uint_eq(listener->counts[SOUND_MINE_WAKE], 1);
    listener_close(listener);
}
END_TEST

START_TEST(a_team_mates_switch_and_door_are_heard_once_and_our_own_no_more)
{
    Listener *listener = listener_open(SPAWN "block 0 0 0 switch\nblock 5 0 0 door-red\n");
    Studio *studio = listener->studio;
    play(listener, ACT, 1);
    play(listener, IDLE, SWITCH_TICKS);
    ck_assert_uint_eq(listener->counts[EVENT_SWITCH], 1);
    const int32_t clock = studio->player.clock;
    for (int32_t corrected = 0; corrected < 2; corrected++) {
        for (int32_t x = 0; x <= 5; x += 5) {
            progress_set(&studio->progress, mechanism_slot(studio->world, cell_of(x, 0, 0)),
                         clock + corrected);
        }
        play(listener, IDLE, 5);
    }
    ck_assert_uint_eq(listener->counts[EVENT_SWITCH], 2);
    ck_assert_uint_eq(listener->counts[EVENT_DOOR], 1);
    listener_close(listener);
}
END_TEST

START_TEST(a_plate_and_its_gate_are_heard_once_each_way)
{
    Listener *listener =
        listener_open(SPAWN "object plate 0 0 2 sends a\ngate 3 0 0 3 2 2 needs a\n");
    play(listener, IDLE, 30);
    play(listener, ONWARD, 22);
    play(listener, IDLE, 30);
    ck_assert_uint_eq(listener->counts[EVENT_PLATE], 1);
    ck_assert_uint_eq(listener->counts[SOUND_GATE_OPEN], 1);
    ck_assert_uint_eq(listener->counts[SOUND_GATE_SHUT], 0);
    play(listener, ONWARD, 60);
    ck_assert_uint_eq(listener->counts[SOUND_PLATE_UP], 1);
    ck_assert_uint_eq(listener->counts[SOUND_GATE_SHUT], 1);
    listener_close(listener);
}
END_TEST

START_TEST(pings_and_news_are_heard_once_from_any_distance)
{
    Listener *listener = listener_open(SPAWN);
    Scene *scene = &listener->studio->scene;
    Ping ping = { .position = { 900, 0, 0 } };
    NewsLine news = { NEWS_OUT, .player.id = 1 };
    scene->pings = &ping;
    scene->news = &news;
    scene->ping_count = scene->news_count = 1;
    for (int32_t frame = 0; frame < 20; frame++) {
        ping.age = news.age = (float)(frame % 10) / TICKS_PER_SECOND;
        news.player.id = frame < 10 ? 1 : scene->me.id;
        play(listener, IDLE, 1);
    }
    ck_assert_uint_eq(listener->counts[SOUND_PING], 2);
    ck_assert_uint_eq(listener->counts[SOUND_BAD_NEWS], 1);
    listener_close(listener);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("cues", a_plate_and_its_gate_are_heard_once_each_way,
                 pings_and_news_are_heard_once_from_any_distance,
                 what_others_do_is_heard_once_and_from_their_side, a_heap_is_heard_as_one,
                 a_team_mates_switch_and_door_are_heard_once_and_our_own_no_more,
                 anothers_engine_comes_from_their_side_and_fades_with_distance,
                 a_crate_scrapes_while_it_moves_and_is_heard_going_home,
                 each_blast_is_heard_once_however_often_its_tick_is_shown,
                 enemies_are_heard_waking_firing_and_buzzing);
    suite_add_loop(suite, a_vehicle_is_heard_until_it_is_left_and_rises_with_its_speed,
                   COUNT_OF(VEHICLES));
    return suite;
}
