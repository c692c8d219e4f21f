/* Keys, mouse, pad and fingers on the workbench. */
#pragma once
#include "client/editor_ui/workbench.h"
#include "client/menu/event_translation.h"

/* What an event asks of the app. */
typedef struct Errand {
    BuildCommand command;
    Control control; /* One that is the same as in play: chat, a ping, a vote. */
    bool clicked;    /* A widget was pressed. */
} Errand;

/* `input` is the same event as a menu understands it. */
Errand workbench_handle(Workbench *bench, const SDL_Event *event, MenuInput input);
/* While a test is played: whether the event asks to come back. */
bool workbench_is_called_back(const Workbench *bench, const SDL_Event *event);
/* Once a frame: points the editor where the hands do, and says how they fly. */
Piloting workbench_steer(Workbench *bench, PadState pad, float elapsed);
/* Forgets what is held, as its release will go elsewhere. */
void workbench_let_go(Workbench *bench);
