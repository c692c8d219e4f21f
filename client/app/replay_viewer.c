#include "client/app/replay_viewer.h"

#include <stdlib.h>

#include "client/ui/replay_bar.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND };

static const Nanos WORK_A_FRAME = 8 * MILLISECOND;

ReplayViewer *replay_viewer_open(const char *path, const Script *script, Error *error)
{
    ReplayViewer *viewer = memory_new(1, sizeof *viewer);
    viewer->path = path;
    viewer->hurt = -SECOND;
    if (!file_map(path, &viewer->file, error)) {
        replay_viewer_close(viewer);
        return NULL;
    }
    const uint64_t most_ticks = script ? (uint64_t)script_length(script) : UINT64_MAX;
    viewer->replay_player = replay_player_open(viewer->file.bytes, most_ticks, error);
    if (!viewer->replay_player) {
        error_set(error, "%s: %s", path, error->text);
        replay_viewer_close(viewer);
        return NULL;
    }
    if (replay_player_playhead(viewer->replay_player)->cut_short) {
        fprintf(stderr, "blupi-client: %s was cut short, and plays up to the cut\n", path);
    }
    return viewer;
}

void replay_viewer_close(ReplayViewer *viewer)
{
    if (viewer) {
        replay_player_close(viewer->replay_player);
        file_unmap(&viewer->file);
        free(viewer);
    }
}

/* These two return whether the event meant anything to them. */
static bool obey_input(ReplayPlayer *replay_player, MenuInput input, vec2s canvas)
{
    const Playhead *head = replay_player_playhead(replay_player);
    const double stride = SEEK_TICKS * fmax(head->speed, 1);
    float share = 0;
    if (input.kind == MENU_INPUT_ACCEPT) {
        replay_player_toggle_pause(replay_player);
    } else if (input.kind == MENU_INPUT_UP || input.kind == MENU_INPUT_DOWN) {
        replay_player_change_speed(replay_player, input.kind == MENU_INPUT_UP);
    } else if (input.kind == MENU_INPUT_LEFT || input.kind == MENU_INPUT_RIGHT) {
        replay_player_seek(replay_player,
                           head->tick + (input.kind == MENU_INPUT_RIGHT ? stride : -stride));
    } else if (input.kind == MENU_INPUT_CLICK && replay_bar_pick(canvas, input.point, &share)) {
        replay_player_seek(replay_player, (double)share * (double)head->last);
    } else {
        return false;
    }
    return true;
}

static bool obey_shortcut(ReplayPlayer *replay_player, MenuInput input, const SDL_Event *event)
{
    const SDL_Keycode key = input.meaning;
    const bool forward = !input.shifted;
    const bool pad_x =
        event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button == SDL_CONTROLLER_BUTTON_X;
    if (key == SDLK_p || pad_x) {
        replay_player_change_player(replay_player, forward);
    } else if (key == SDLK_n) {
        replay_player_skip_round(replay_player, forward);
    } else if (key == SDLK_HOME || key == SDLK_END) {
        replay_player_seek(replay_player,
                           key == SDLK_HOME ? 0
                                            : (double)replay_player_playhead(replay_player)->last);
    } else {
        return false;
    }
    return true;
}

bool replay_viewer_handle(ReplayViewer *viewer, MenuInputReader *menu_inputs,
                          const Handling *handling, const SDL_Event *event)
{
    const MenuInput input = menu_input_read(menu_inputs, event);
    /* Shortcuts first: a layout may have P or N on one of the four keys that steer. */
    if (!obey_shortcut(viewer->replay_player, input, event) &&
        !obey_input(viewer->replay_player, input, surface_size(&menu_inputs->surface)) &&
        (event->type != SDL_MOUSEMOTION || viewer->controls.dragging)) {
        controls_handle(&viewer->controls, handling, event);
    }
    return input.kind != MENU_INPUT_BACK;
}

bool replay_viewer_update(ReplayViewer *viewer, Nanos elapsed, Error *error)
{
    viewer->watched += elapsed;
    replay_player_advance(viewer->replay_player, elapsed);
    const Nanos deadline = clock_now() + WORK_A_FRAME;
    while (replay_player_is_behind(viewer->replay_player) && clock_now() < deadline) {
        if (!replay_player_work(viewer->replay_player, error)) {
            return FAIL(error, "%s: %s", viewer->path, error->text);
        }
    }
    return true;
}
