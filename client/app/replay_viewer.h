/* One sitting at a replay: the file, its replay player, and the hands that work it. */
#pragma once
#include "client/audio/sound_cues.h"
#include "client/input/controls.h"
#include "client/menu/event_translation.h"
#include "client/replay/replay_player.h"
#include "shared/formats/input_script.h"
#include "shared/platform/file.h"

typedef struct ReplayViewer {
    const char *path; /* Borrowed. */
    MappedFile file;
    ReplayPlayer *replay_player;

    Nanos watched;     /* Real time, pauses included. */
    Nanos hurt;        /* By that, when the followed player last lost a life. */
    Controls controls; /* For the camera and the scoreboard. */
    SoundCues cues;
} ReplayViewer;

/* A script, which may be NULL, gives only the number of ticks to play. NULL on failure. */
ReplayViewer *replay_viewer_open(const char *path, const Script *script, Error *error);
void replay_viewer_close(ReplayViewer *viewer); /* Accepts NULL. */

/* False if the event asks to leave. */
bool replay_viewer_handle(ReplayViewer *viewer, MenuInputReader *menu_inputs,
                          const Handling *handling, const SDL_Event *event);
/* Takes a part of a frame at most. False if the replay turns out not to follow the rules. */
bool replay_viewer_update(ReplayViewer *viewer, Nanos elapsed, Error *error);
