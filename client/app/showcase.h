/* The scene behind the menus: a real world, with a few players who are only for show. */
#pragma once
#include "client/render/view.h"
#include "client/session/scene.h"

typedef struct Showcase Showcase;

/* NULL if the world cannot be loaded. */
Showcase *showcase_create(const char *world, Error *error);
void showcase_destroy(Showcase *showcase); /* Accepts NULL. */
/* `time` is in seconds. The scene is borrowed until the next call. */
const Scene *showcase_scene(Showcase *showcase, double time, Pose *pose);
