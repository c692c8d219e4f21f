/* Which team-mates are worth a marker. The server always tells of the nearest, at any distance. */
#pragma once
#include "client/session/scene.h"

/* Fills in the scene's markers, from its others. */
void markers_choose(Scene *scene);
