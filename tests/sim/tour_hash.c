/* tour_hash WORLD SCRIPT: plays the script and then at random, by every profile and mode, and
 * prints one hash of every state on the way. */
#include <stdio.h>

#include "shared/base/random.h"
#include "shared/formats/input_script.h"
#include "shared/formats/world_text.h"
#include "shared/platform/lines_file.h"
#include "shared/sim/hash.h"
#include "shared/sim/step.h"

enum { RANDOM_TICKS = 20000 };

static uint64_t hash_run(uint64_t hash, const Stage *stage, const Script *script)
{
    Progress progress;
    progress_init(&progress, stage->world);
    Player player = player_start(stage, &progress, 0, 0);
    Random random = { hash };
    Input input = { 0 };
    for (int32_t tick = 1; tick <= script_length(script) + RANDOM_TICKS; tick++) {
        if (tick <= script_length(script)) {
            input = script_input(script, tick);
        } else if (tick % 16 == 0) {
            /* Statements, since compilers differ in the order of an initialiser's calls. */
            input.forward = (int8_t)random_between(&random, -INPUT_FULL, INPUT_FULL);
            input.strafe = (int8_t)random_between(&random, -INPUT_FULL, INPUT_FULL);
            input.turn = (int16_t)random_between(&random, -MAX_TURN, MAX_TURN);
            input.buttons = (uint8_t)random_between(&random, 0, BUTTON_JUMP | BUTTON_ACTION);
            input.buttons |= random_percent(&random, 50) ? BUTTON_ASSIST : 0;
        }
        const Events events = player_step(stage, &progress, &player, input);
        hash = hash_state(hash ^ events, &player, &progress);
    }
    progress_free(&progress);
    return hash;
}

int main(int argc, char **argv)
{
    Error error = { "usage: tour_hash WORLD SCRIPT" };
    Lines lines;
    Script script = { 0 };
    World *world = NULL;
    bool good = argc == 3 && lines_open_file(&lines, argv[1], 1 << 16, &error);
    if (good) {
        world = world_text_read(&lines, &(Warnings){ .count = 0 });
        good = lines_close(&lines) && world_finish(world, &error) &&
               script_load(&script, argv[2], &error);
    }
    if (good) {
        uint64_t hash = 0;
        for (int32_t i = 0; i < (int)PROFILE_COUNT * MODE_COUNT; i++) {
            const Stage stage =
                stage_of(world, (ProfileId)(i / MODE_COUNT), (Mode)(i % MODE_COUNT));
            hash = hash_run(hash, &stage, &script);
        }
        printf("%016llx\n", (unsigned long long)hash);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    script_free(&script);
    world_destroy(world);
    return !good;
}
