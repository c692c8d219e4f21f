/* A scene with one player, stepped by the real simulation, and the shipped art to draw it with. */
#pragma once
#include "client/render/camera.h"
#include "client/render/draw_list.h"

typedef struct Studio {
    World *world;
    Art *art;
    Sunlight sunlight;
    Stage stage;
    Progress progress;
    Player player;
    Scene scene;
    Camera camera;
    View view;
    DrawList list; /* Emptied by each step. */
} Studio;

Art *shipped_art(void);

Studio *studio_open(const char *world_text);
/* Starts afresh, but keeps the art, which is slow to load. */
void studio_change_world(Studio *studio, const char *world_text);
/* Steps the player, and lets the camera follow. */
void studio_step(Studio *studio, Input input, int32_t ticks);
void studio_close(Studio *studio);
