/* What each backdrop shows. The sky's own colours are the world's. */
#pragma once
#include "client/render/backdrop_silhouette.h"
#include "shared/sim/world.h"

enum { BACKDROP_LAYERS = 3 };

typedef enum {
    RIDGE_HILLS,
    RIDGE_PLAIN,
    RIDGE_DUNES,
    RIDGE_CRAGS,
    RIDGE_WAVES,
    RIDGE_BILLOWS
} Ridge;

/* A strip of land, and what stands on it. Colours are 0xRRGGBB, before haze. */
typedef struct BackdropLayer {
    Ridge ridge;
    uint32_t ground;         /* 0 for bare hills, in a green that suits the sky. */
    uint8_t count;           /* Of silhouettes, all the way round. */
    uint8_t height;          /* Of the tallest, in degrees. */
    uint32_t body, trim;     /* Their colours. */
    const Stroke *things[2]; /* One in three is the second, if there is one. */
} BackdropLayer;

typedef enum { ORB_NONE, ORB_SUN, ORB_LOW_SUN, ORB_MOON, ORB_TWO_MOONS, ORB_PLANET, ORB_EARTH } Orb;

typedef struct Heavens {
    Orb orb;
    int8_t orb_around; /* Degrees to the right of north. */
    uint8_t clouds;    /* All the way round. */
    bool stars;
    bool aurora;
} Heavens;

typedef struct BackdropLook {
    Heavens heavens;
    BackdropLayer layers[BACKDROP_LAYERS]; /* Farthest first. */
    uint8_t clearness;                     /* Hundredths less haze than usual. */
    bool roofed;                           /* Is a cave. */
} BackdropLook;

/* By World.backdrop. */
extern const BackdropLook BACKDROP_LOOKS[REGION_COUNT + 1];
