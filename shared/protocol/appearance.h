/* How a player has chosen to look. The numbers are part of the protocol. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* No yellow, which is Blupi's own. */
typedef enum {
    DYE_AUTOMATIC, /* One of the others, by the player's id. */
    DYE_BLUE,
    DYE_RED,
    DYE_GREEN,
    DYE_PURPLE,
    DYE_CYAN,
    DYE_PINK,
    DYE_ORANGE,
    DYE_WHITE,
    DYE_LIME,
    DYE_INDIGO,
    DYE_TEAL,
    DYE_BROWN,
    DYE_COUNT,
} Dye;

typedef enum {
    HAT_NONE,
    HAT_CAP,
    HAT_PARTY,
    HAT_STRAW,
    HAT_TOP,
    HAT_WIZARD,
    HAT_CROWN,
    HAT_COUNT,
} Hat;

/* All zero is what a player has who never chose. */
typedef struct Appearance {
    Dye colour;
    Hat hat;
} Appearance;

typedef struct DyeInfo {
    const char *name;  /* One word, for files. */
    const char *title; /* For people. */
    uint32_t rgb;      /* 0xRRGGBB. */
} DyeInfo;

typedef struct HatInfo {
    const char *name;
    const char *title;
    uint32_t medals; /* That earn it. The client keeps the count, and a server takes its word. */
} HatInfo;

extern const DyeInfo DYES[DYE_COUNT];
extern const HatInfo HATS[HAT_COUNT];

/* As 0xRRGGBB, with DYE_AUTOMATIC settled. */
uint32_t appearance_rgb(Appearance appearance, uint16_t id);

static inline bool appearance_equal(Appearance a, Appearance b)
{
    return a.colour == b.colour && a.hat == b.hat;
}

static inline bool hat_is_earned(Hat hat, uint32_t medals)
{
    return medals >= HATS[hat].medals;
}

struct Codec;
void appearance_code(struct Codec *codec, Appearance *appearance);
/* For the end of a record, where both are left out if they are all zero. */
void appearance_code_with_role(struct Codec *codec, Appearance *appearance, bool *spectating);
