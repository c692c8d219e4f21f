/* A racer's time at each checkpoint, beside the ghosts'. */
#pragma once
#include "client/session/ghost.h"

/* Sets the scene's split. `latest` is kept between calls, and starts as all zero. */
void splits_draw(Split *latest, const Ghost *own_best, const Ghost *record, Scene *scene);
