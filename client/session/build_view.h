/* The scene in build mode. */
#pragma once
#include "client/session/state.h"

/* Fills in the stage, the moment, the figures, the document and `building`. */
void build_view_draw(Session *session, Nanos now, Scene *scene);
