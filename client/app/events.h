/* Sends the window's events where they belong: to a menu, the chat line or the controls. */
#pragma once
#include "client/app/state.h"

/* Handles every event that is waiting. */
void events_poll(App *app);
