/* Everything that moves in one frame, gathered as quads. Nothing here needs OpenGL. */
#pragma once
#include "client/render/cutaway_cone.h"
#include "client/render/mesher.h"
#include "client/render/view.h"
#include "client/session/scene.h"

/* A picture that faces the camera. */
typedef struct Billboard {
    vec3s anchor;
    float anchor_height; /* Where that is in the picture, from 0 at the bottom to 1. */
    float width, height;
    float roll; /* Degrees by which it leans to the right, about the anchor. */
    float pull; /* Blocks of wall that it shows through. */
    Patch patch;
    Margins margins;        /* Left out: a software renderer pays for transparent pixels too. */
    const SpriteHull *hull; /* Borrowed, or NULL. */
    bool mirrored;          /* The patch and the margins already are. */
    Colour colour;
    Colour accent;
    bool sheer;  /* Hides nothing behind it: a bubble or a puff. */
    float depth; /* For sorting. Of those at one place, the one with the least is in front. */
} Billboard;

/* A number for the HUD to write at a place: the treasures that a door asks for. */
typedef struct Price {
    vec3s place;
    int32_t treasures;
} Price;

/* All zero is empty. */
typedef struct DrawList {
    /* Borrowed, for one frame. */
    const Scene *scene;
    const View *view;
    const Figure *subject; /* Whom the camera follows, or NULL. */
    const Art *art;
    const Sunlight *sunlight;
    double time;   /* Seconds, for whatever moves by no rule. */
    float elapsed; /* Seconds since the last frame. */

    CutawayCone cone; /* Known once the blocks are gathered. */

    /* Owned. */
    Mesh blocks[PASS_COUNT];
    Mesh grilles; /* Gates and wires: quads of the atlas, to be thinned and put with sprites. */
    Mesh shadows;
    Mesh sprites;
    Mesh sheer_sprites;
    Buffer billboards; /* Of Billboard, until they are sorted into those two. */
    Buffer decks;      /* Of vec3s: the middle of each lift's or crate's top, to catch shadows. */
    Buffer prices;     /* Of Price. */
} DrawList;

/* Empties the list, and keeps its memory. */
void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);

static inline int64_t draw_list_step(const DrawList *list)
{
    return (int64_t)(list->time * STEPS_PER_SECOND);
}

/* At the instant shown, since something that was a number of ticks ago. */
static inline float draw_list_seconds(const DrawList *list, int32_t ticks)
{
    return ((float)ticks + list->scene->fraction) / TICKS_PER_SECOND;
}

/* An object's centre at the scene's instant, which is between two ticks. */
static inline vec3s object_place(const Scene *scene, const Object *object)
{
    vec3s place;
    scene_object_position(scene, (uint32_t)(object - scene->moment.world->objects), place.raw);
    return place;
}

static inline bool draw_list_is_side_on(const DrawList *list)
{
    return list->scene->stage->world->view == VIEW_SIDE;
}
