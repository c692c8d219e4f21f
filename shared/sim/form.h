/* What a player is just now: on foot, in a vehicle, hanging, inflated or flat. */
#pragma once
#include "shared/sim/block.h"
#include "shared/sim/movement_profile.h"

/* The order is part of replays and of the protocol. */
typedef enum {
    FORM_FOOT,
    FORM_HELICOPTER,
    FORM_HOVERCRAFT,
    FORM_JEEP,
    FORM_SKATEBOARD,
    FORM_HANGING,
    FORM_BALLOON,
    FORM_FLAT, /* Never stored: it is a player on foot with Player.flattened left. */
    FORM_COUNT,
} Form;

/* The figures are the original game's, which suit the compact profile. */
typedef struct FormRule {
    const char *name;
    int32_t half_width; /* Unless the walker is wider. */
    int32_t taller;     /* Than the walker. */
    int32_t top_speed;
    int32_t speeding; /* Units a tick squared, toward the speed that is asked for. */
    int32_t slowing;  /* The same, with no key or the opposite one. */
    int32_t mounting; /* Ticks held still, getting on or off. */
    bool vehicle;     /* Is boarded, left and wrecked, and is as much faster as the walker is. */
    bool airborne;    /* Strafes, and the wind moves it. */
    bool flies;       /* Passes invisible walls, and is left only on ground under both sides. */
    bool rams;        /* Destroys the mines and enemies that it touches. */
    bool armoured;    /* Against saws, drips and spikes. */
} FormRule;

extern const FormRule FORMS[FORM_COUNT];

/* The box of a form. Whatever a vehicle or a balloon fits in, the walker fits in too. */
static inline Body form_body(const Profile *profile, Form form)
{
    enum { FLAT_HEIGHT = LENGTH(30) };
    return (Body){ max_i32(profile->half_width, FORMS[form].half_width),
                   form == FORM_FLAT ? FLAT_HEIGHT : profile->height + FORMS[form].taller };
}

/* As Moment.passes. */
static inline BlockId form_passes(Form form)
{
    return FORMS[form].flies ? ID_INVISIBLE_WALL : ID_AIR;
}

/* One of a form's speeds or accelerations on the level, under a profile. */
int32_t form_pace(const Profile *profile, Form form, int32_t figure);
