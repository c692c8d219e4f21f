/* What pressing a widget, or a command's key, does. */
#pragma once
#include "client/editor_ui/panels.h"

/* Both return the command if it is the app's to carry out, and otherwise COMMAND_NONE. */
BuildCommand panels_command(Panels *panels, BuildCommand command);
BuildCommand panels_press(Panels *panels, Press press);
