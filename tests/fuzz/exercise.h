/* Whatever world a reader accepts, the rest of the game must be able to play. */
#pragma once
#include "client/bot/random_inputs.h"
#include "shared/sim/step.h"
#include "tests/fuzz/fuzz.h"

/* Destroys the world. Accepts NULL. */
static inline void fuzz_exercise(World *world)
{
    if (!world) {
        return;
    }
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    Player player = player_start(&stage, &progress, 0, 0);
    RandomInputs roamer = { .random = { world->object_count }, .handy = true };
    for (int32_t tick = 0; tick < 120; tick++) {
        player_step(&stage, &progress, &player, random_inputs_read(&roamer));
        const PlayerWords words = player_to_words(&player);
        fuzz_require(player_from_words(&words, &player));
    }
    progress_free(&progress);
    world_destroy(world);
}
