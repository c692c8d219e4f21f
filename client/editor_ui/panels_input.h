/* Keys, mouse, pad and fingers on the panels. */
#pragma once
#include "client/editor_ui/panels.h"
#include "client/menu/event_translation.h"

/* What an event asks of the app. */
typedef struct AppRequest {
    BuildCommand command;
    Control control; /* One that is the same as in play: chat, a ping, a vote. */
    bool clicked;    /* A widget was pressed. */
} AppRequest;

/* `input` is the same event as a menu understands it. */
AppRequest panels_handle(Panels *panels, const SDL_Event *event, MenuInput input);
/* While a test is played: whether the event asks to come back. */
bool panels_are_called_back(const Panels *panels, const SDL_Event *event);
/* Forgets what is held, as its release will go elsewhere. */
void panels_let_go(Panels *panels);
