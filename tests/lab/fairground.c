#include "tests/lab/fairground.h"

#include <stdlib.h>

#include "client/bot/random_inputs.h"
#include "shared/formats/world_file.h"

static const char ROUND[] =
    "size 10 8 10\nspawn 0 1 0\nfill -5 0 -5  4 7 4 stone\nfill -4 1 -4  3 6 3 air\n"
    "fill -4 0 2  -3 0 3 air\nfill -2 2 -3  1 2 -3 bar\n"
    "repeat 3 1 0 0\nobject helicopter 1 1 3\nobject hovercraft -2 1 3\nobject jeep 1 1 -4\n"
    "object skateboard -2 1 -4\nobject dynamite -1 1 1\nobject dynamite -1 1 -1\nend\n"
    "repeat 2 0 0 1\nobject lollipop 3 1 1\nobject potion 3 1 -2\nend\n"
    "object inverter -4 1 -1\nobject crate -2 1 0\nobject crate -2 2 0\nobject crate 2 1 0\n"
    "object crate -3 1 1\nobject homing-mine 3 4 3\nobject wasp -4 2 -4 to -4 4 -4\n"
    "object enemy-tank -4 3 1 to -4 3 2\nobject enemy-helicopter -4 6 3 to -3 6 3\n";

static const char SIDE_ON[] =
    "size 24 10 1\ncamera side\ncontacts original\nmovement stepper\nspawn 0 1 0\n"
    "fill -12 0 0  11 0 0 stone\nfill 2 2 0  4 2 0 bar\nblock -11 3 0 crusher\n"
    "object helicopter 3 1 0\nobject hovercraft -2 1 0\nobject jeep 5 1 0\n"
    "object skateboard -1 1 0\nobject lollipop 1 1 0\nobject potion 2 1 0\n"
    "object inverter 7 1 0\nobject dynamite 0 1 0\nobject crate -4 1 0\nobject crate 6 1 0\n"
    "object homing-mine 4 3 0\nobject wasp -6 2 0 to -3 3 0\n"
    "object enemy-tank 10 1 0 to 11 1 0\nobject enemy-helicopter -9 6 0 to -7 6 0\n";

World *fairground_create(bool side_on)
{
    const Bytes text = side_on ? (Bytes){ (const uint8_t *)SIDE_ON, sizeof SIDE_ON - 1 }
                               : (Bytes){ (const uint8_t *)ROUND, sizeof ROUND - 1 };
    Error error;
    Warnings warnings;
    World *world = world_parse("fairground.world", text, &warnings, &error);
    if (!world) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    return world;
}

Script fairground_script(uint64_t seed, int32_t ticks)
{
    RandomInputs roamer = { .random.state = seed, .handy = true };
    Script script = { 0 };
    for (int32_t tick = 1; tick <= ticks; tick++) {
        Input input = random_inputs_read(&roamer);
        /* In a race this puts back whatever has been blown up. */
        input.buttons |= tick % (20 * TICKS_PER_SECOND) == 0 ? BUTTON_RESPAWN : 0;
        script_append(&script, input, 1);
    }
    return script;
}
