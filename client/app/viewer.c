#include "client/app/viewer.h"

#include <stdlib.h>

#include "client/ui/replay_bar.h"
#include "shared/base/memory.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND };

static const Nanos WORK_A_FRAME = 8 * MILLISECOND;

Viewer *viewer_open(const char *path, const Script *script, Error *error)
{
    Viewer *viewer = memory_new(1, sizeof *viewer);
    viewer->path = path;
    viewer->hurt = -SECOND;
    if (!file_map(path, &viewer->file, error)) {
        viewer_close(viewer);
        return NULL;
    }
    const uint64_t most_ticks = script ? (uint64_t)script_length(script) : UINT64_MAX;
    viewer->theatre = theatre_open(viewer->file.bytes, most_ticks, error);
    if (!viewer->theatre) {
        error_set(error, "%s: %s", path, error->text);
        viewer_close(viewer);
        return NULL;
    }
    if (theatre_playhead(viewer->theatre)->cut_short) {
        fprintf(stderr, "blupi-client: %s was cut short, and plays up to the cut\n", path);
    }
    return viewer;
}

void viewer_close(Viewer *viewer)
{
    if (viewer) {
        theatre_close(viewer->theatre);
        file_unmap(&viewer->file);
        free(viewer);
    }
}

/* These two return whether the event meant anything to them. */
static bool obey_gesture(Theatre *theatre, Gesture gesture, vec2s canvas)
{
    const Playhead *head = theatre_playhead(theatre);
    const double stride = SEEK_TICKS * fmax(head->speed, 1);
    float share = 0;
    if (gesture.kind == GESTURE_ACCEPT) {
        theatre_toggle_pause(theatre);
    } else if (gesture.kind == GESTURE_UP || gesture.kind == GESTURE_DOWN) {
        theatre_change_speed(theatre, gesture.kind == GESTURE_UP);
    } else if (gesture.kind == GESTURE_LEFT || gesture.kind == GESTURE_RIGHT) {
        theatre_seek(theatre, head->tick + (gesture.kind == GESTURE_RIGHT ? stride : -stride));
    } else if (gesture.kind == GESTURE_CLICK && replay_bar_pick(canvas, gesture.point, &share)) {
        theatre_seek(theatre, (double)share * (double)head->last);
    } else {
        return false;
    }
    return true;
}

static bool obey_shortcut(Theatre *theatre, Gesture gesture, const SDL_Event *event)
{
    const SDL_Keycode key = gesture.meaning;
    const bool forward = !gesture.shifted;
    const bool pad_x =
        event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button == SDL_CONTROLLER_BUTTON_X;
    if (key == SDLK_p || pad_x) {
        theatre_change_player(theatre, forward);
    } else if (key == SDLK_n) {
        theatre_skip_round(theatre, forward);
    } else if (key == SDLK_HOME || key == SDLK_END) {
        theatre_seek(theatre, key == SDLK_HOME ? 0 : (double)theatre_playhead(theatre)->last);
    } else {
        return false;
    }
    return true;
}

bool viewer_handle(Viewer *viewer, GestureReader *gestures, const Handling *handling,
                   const SDL_Event *event)
{
    const Gesture gesture = gesture_read(gestures, event);
    /* Shortcuts first: a layout may have P or N on one of the four keys that steer. */
    if (!obey_shortcut(viewer->theatre, gesture, event) &&
        !obey_gesture(viewer->theatre, gesture, canvas_size(gestures->drawable)) &&
        (event->type != SDL_MOUSEMOTION || viewer->helm.dragging)) {
        helm_handle(&viewer->helm, handling, event);
    }
    return gesture.kind != GESTURE_BACK;
}

bool viewer_update(Viewer *viewer, Nanos elapsed, Error *error)
{
    viewer->watched += elapsed;
    theatre_advance(viewer->theatre, elapsed);
    const Nanos deadline = clock_now() + WORK_A_FRAME;
    while (theatre_is_behind(viewer->theatre) && clock_now() < deadline) {
        if (!theatre_work(viewer->theatre, error)) {
            return FAIL(error, "%s: %s", viewer->path, error->text);
        }
    }
    return true;
}
