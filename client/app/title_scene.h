/* The scene behind the menus: a real world, with a few players who are only for show. */
#pragma once
#include "client/render/view.h"
#include "client/session/scene.h"

typedef struct TitleScene TitleScene;

/* NULL if the world cannot be loaded. */
TitleScene *title_scene_create(const char *world, Error *error);
void title_scene_destroy(TitleScene *title_scene); /* Accepts NULL. */
/* `time` is in seconds. The scene is borrowed until the next call. */
const Scene *title_scene_at(TitleScene *title_scene, double time, CameraPose *pose);
/* The one who greets us looks like this from now on. */
void title_scene_dress(TitleScene *title_scene, Appearance appearance);
