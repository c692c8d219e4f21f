/* One sitting at a replay: the file, its theatre, and the hands that work it. */
#pragma once
#include "client/audio/listener.h"
#include "client/input/helm.h"
#include "client/menu/gesture.h"
#include "client/replay/theatre.h"
#include "shared/base/file.h"
#include "shared/formats/script.h"

typedef struct Viewer {
    const char *path; /* Borrowed. */
    MappedFile file;
    Theatre *theatre;

    Nanos watched; /* Real time, pauses included. */
    Nanos hurt;    /* By that, when the followed player last lost a life. */
    Helm helm;     /* For the camera and the scoreboard. */
    Listener listener;
} Viewer;

/* A script, which may be NULL, gives only the number of ticks to play. NULL on failure. */
Viewer *viewer_open(const char *path, const Script *script, Error *error);
void viewer_close(Viewer *viewer); /* Accepts NULL. */

/* False if the event asks to leave. */
bool viewer_handle(Viewer *viewer, GestureReader *gestures, const Handling *handling,
                   const SDL_Event *event);
/* Takes a part of a frame at most. False if the replay turns out not to follow the rules. */
bool viewer_update(Viewer *viewer, Nanos elapsed, Error *error);
