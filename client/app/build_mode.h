/* Building, in a game whose server is in build mode: joins the panels, the editor and Check to
 * the session. A frame goes: events, the session's update, build_mode_update, the scene, and then
 * build_mode_watch. So all of a frame's edits are in its scene, and none is made under it. */
#pragma once
#include "client/audio/sounds.h"
#include "client/editor_ui/panels_input.h"
#include "client/render/palette_icons.h"
#include "client/session/building.h"

typedef struct BuildMode {
    Session *session; /* Borrowed. */
    Editor *editor;
    Panels *panels;
    Checker *checker;
    Overlay overlay;
    PaletteIcons icons;
    const Document *document; /* The session's. NULL while the server is not building. */
    int32_t clock;            /* The last scene's. */
    BuildScene seen;          /* The same, for its counts only. */
    uint32_t edits_heard;
    double last_sound; /* Seconds. */
} BuildMode;

BuildMode *build_mode_create(Session *session, bool has_built);
void build_mode_destroy(BuildMode *mode); /* Accepts NULL. */

/* These two accept NULL. */
bool build_mode_is_editing(const BuildMode *mode);
bool build_mode_is_testing(const BuildMode *mode);

/* After every update of the session, which may have replaced the document. */
void build_mode_follow(BuildMode *mode);
/* Flies, and goes on with a drag. */
void build_mode_update(BuildMode *mode, Extent extent, PadState pad, float elapsed);
/* Tells the panels of the editor and the scene, and lays them out. `facts` has what no scene knows.
 */
void build_mode_watch(BuildMode *mode, const Scene *scene, BuildFacts facts);
/* Once, after build_mode_watch. Valid until the editor is next used. */
const Overlay *build_mode_overlay(BuildMode *mode, const Scene *scene);

/* Plays from where the builder is, or comes back. */
void build_mode_toggle_test(BuildMode *mode);
void build_mode_check(BuildMode *mode);
/* At what is pointed at. */
void build_mode_ping(BuildMode *mode);
/* For the edits since the last call, or SOUND_NONE. */
Sound build_mode_take_sound(BuildMode *mode);
