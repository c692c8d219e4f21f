#include "tests/lab/stunts.h"

#include <math.h>

#define YARD "size 16 12 32\nspawn 0 1 0\nfill -8 0 -16  7 1 15 stone\nfill -7 1 -15  6 1 14 air\n"
#define BIT(number) (1U << (number))

const Stunt STUNTS[] = {
    { "helicopter",
      YARD "object helicopter 0 1 0\n",
      "5 action\n40 jump forward\n120 down\n5 action\n20 wait\n",
      EVENT_BIT(EVENT_BOARD) | EVENT_BIT(EVENT_LEAVE),
      { .forms = BIT(FORM_HELICOPTER) } },
    { "hovercraft",
      YARD "object hovercraft 0 1 0\n",
      "5 action\n60 jump forward left\n60 down\n",
      EVENT_BIT(EVENT_BOARD),
      { .forms = BIT(FORM_HOVERCRAFT) } },
    { "jeep",
      YARD "object mine 0 1 3\nobject jeep 0 1 0\nfill -1 1 6  1 2 8 water\n",
      "5 action\n90 forward\n",
      EVENT_BIT(EVENT_RAM) | EVENT_BIT(EVENT_WRECK),
      { .forms = BIT(FORM_JEEP), .destroyed = true } },
    { "skateboard",
      YARD "object skateboard 0 1 0\n",
      "5 action\n60 wait\n60 forward jump\n",
      EVENT_BIT(EVENT_BOARD) | EVENT_BIT(EVENT_JUMP),
      { .forms = BIT(FORM_SKATEBOARD) } },
    { "bars",
      YARD "fill 0 2 0  0 2 4 bar\n",
      "10 jump\n30 wait\n60 forward\n30 down\n",
      EVENT_BIT(EVENT_GRAB),
      { .forms = BIT(FORM_HANGING) } },
    { "balloon",
      YARD "object wasp 0 1 2\n",
      "25 forward\n90 jump\n",
      EVENT_BIT(EVENT_STING),
      { .forms = BIT(FORM_BALLOON) } },
    { "glide",
      YARD "contacts original\nblock 0 1 0 crusher\nfill -2 0 2  2 0 9 air\n",
      "300 wait\n120 forward\n",
      EVENT_BIT(EVENT_FLATTEN),
      { .forms = BIT(FORM_FLAT) } },
    { "a stack pushed into a hole",
      YARD "object crate 0 2 1\nobject crate 0 1 1\nblock 0 0 3 air\n",
      "180 forward\n",
      0,
      { .actions = BIT(ACTION_PUSH), .moved = true, .fell = true } },
    { "pull",
      YARD "object crate 0 1 1\n",
      "5 forward\n120 down back\n",
      0,
      { .actions = BIT(ACTION_PULL), .moved = true } },
    { "a crate sent home",
      YARD "object crate 0 1 1\n",
      "150 forward\n200 action\n",
      0,
      { .actions = BIT(ACTION_PUSH), .returned = true } },
    { "dynamite",
      YARD "object crate 1 1 0\nobject dynamite 0 1 0\n",
      "5 action\n80 wait\n5 action\n230 wait\n",
      EVENT_BIT(EVENT_DYNAMITE) | EVENT_BIT(EVENT_FUSE) | EVENT_BIT(EVENT_HIT),
      { .actions = BIT(ACTION_USE), .carrying = true, .destroyed = true } },
    { "lollipop",
      YARD "object lollipop 0 1 0\n",
      "5 action\n100 wait\n60 forward jump\n",
      EVENT_BIT(EVENT_LOLLIPOP),
      { .powers = BIT(POWER_LOLLIPOP) } },
    { "potion",
      YARD "object potion 0 1 0\nobject mine 0 1 2\n",
      "5 action\n110 wait\n60 forward\n",
      EVENT_BIT(EVENT_POTION),
      { .powers = BIT(POWER_POTION) } },
    { "inverter",
      YARD "object inverter 0 1 1\n",
      "20 forward\n60 forward left\n",
      EVENT_BIT(EVENT_INVERTER),
      { .inverted = true, .destroyed = true } },
    { "homing mine",
      YARD "object homing-mine 0 1 2\n",
      "330 wait\n",
      EVENT_BIT(EVENT_HIT),
      { .moved = true } },
    { "a popped balloon",
      YARD "object homing-mine 0 4 2\nobject wasp 0 1 2\n",
      "22 forward\n120 jump\n",
      EVENT_BIT(EVENT_POP),
      { .forms = BIT(FORM_BALLOON) } },
    { "enemy tank",
      YARD "object enemy-tank 0 1 -4\n",
      "330 wait\n",
      EVENT_BIT(EVENT_HIT),
      { .forms = BIT(FORM_FOOT) } },
    { "enemy helicopter",
      YARD "object enemy-helicopter 0 5 0\n",
      "390 wait\n",
      EVENT_BIT(EVENT_HIT),
      { .forms = BIT(FORM_FOOT) } },
};

void sightings_add_figure(Sightings *seen, const Figure *figure)
{
    seen->forms |= BIT(figure->form);
    seen->actions |= BIT(figure->action);
    seen->powers |= BIT(figure->power);
    seen->carrying |= figure->has_dynamite;
    seen->inverted |= figure->inverted;
}

void sightings_add_world(Sightings *seen, const Scene *scene)
{
    const World *world = scene->stage->world;
    if (world->object_count > 0) {
        float drawn[AXIS_COUNT];
        scene_object_position(scene, 0, drawn);
        const Vec3 home = world->objects[0].route.from;
        const float away = fabsf(drawn[AXIS_Z] - (float)home.z / BLOCK);
        seen->moved |= away > 0.5F;
        seen->fell |= drawn[AXIS_Y] < (float)(home.y - HALF_BLOCK) / BLOCK;
        seen->returned |= seen->moved && away == 0;
        seen->destroyed |= object_is_spent(&scene->moment, 0);
    }
}

bool sightings_cover_figure(const Sightings *seen, const Sightings *wanted)
{
    return !(wanted->forms & ~seen->forms) && !(wanted->actions & ~seen->actions) &&
           !(wanted->powers & ~seen->powers) && seen->carrying >= wanted->carrying &&
           seen->inverted >= wanted->inverted;
}

bool sightings_cover_world(const Sightings *seen, const Sightings *wanted)
{
    return seen->moved >= wanted->moved && seen->fell >= wanted->fell &&
           seen->returned >= wanted->returned && seen->destroyed >= wanted->destroyed;
}
