/* One thing that can be set, of the world or of what is chosen in it, as a panel shows it. */
#pragma once
#include "shared/sim/world.h"

typedef enum {
    /* The world's. */
    PROPERTY_NAME,
    PROPERTY_CAMERA,
    PROPERTY_MOVEMENT,
    PROPERTY_BACKDROP,
    PROPERTY_ZENITH,
    PROPERTY_HORIZON,
    PROPERTY_MUSIC,
    PROPERTY_UNDERSIDE,
    PROPERTY_CONTACTS,
    PROPERTY_PLAYERS,
    PROPERTY_PAR,
    PROPERTY_WIDTH,
    PROPERTY_HEIGHT,
    PROPERTY_LENGTH,
    /* An object's, a sign's, a gate's or the spawn's. */
    PROPERTY_TEXT,
    PROPERTY_PLACE,
    PROPERTY_FAR_END,
    PROPERTY_SPEED,
    PROPERTY_REST,
    PROPERTY_HEAD_START,
    PROPERTY_YAW,
    PROPERTY_SENDS,
    PROPERTY_NEEDS,
    PROPERTY_LEADS,
    PROPERTY_AFTER,
    PROPERTY_COUNT,
} PropertyId;

typedef struct Property {
    PropertyId id;
    const char *label;
    const char *help;       /* One line. */
    char value[SIGN_BYTES]; /* As it is shown, and as it is typed. */
    const char *unit;       /* To show after it. May be empty. */
    bool steps;             /* It has a next and a previous value. */
    bool typed;             /* It can be typed. */
    bool coloured;          /* It is a colour, */
    uint32_t rgb;           /* this one. */
} Property;

typedef struct Properties {
    char title[64];
    Property list[PROPERTY_COUNT];
    uint32_t count;
} Properties;
