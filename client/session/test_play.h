/* A builder's try at the world: a baked copy, stepped here for one player. The server has no part
 * in it, so there is nothing to predict. */
#pragma once
#include "client/session/build_scene.h"
#include "shared/sim/step.h"

enum { TEST_FINISH_TICKS = 2 * TICKS_PER_SECOND }; /* At the exit, before it starts again. */

/* All zero is none. */
typedef struct TestPlay {
    World *world; /* Owned. */
    Stage stage;
    Progress progress;
    Player player;
    Player previous; /* A tick before, to draw between the two. */
    Player first;    /* As it began. */
    int32_t ticks;
    uint32_t finishes;
    int32_t finish_time; /* The latest. */
} TestPlay;

/* Takes over the world. A race is played as `blupi-tool move` plays it. In co-op, lives never run
 * out, and the exit leads back to the start. `start` is as for session_start_test. */
void test_play_begin(TestPlay *test, World *world, ProfileId movement, Mode mode,
                     const TestStart *start);
void test_play_end(TestPlay *test);
Events test_play_step(TestPlay *test, Input input);

static inline Moment test_play_moment(const TestPlay *test)
{
    return moment_of(test->world, &test->progress, test->player.clock);
}
