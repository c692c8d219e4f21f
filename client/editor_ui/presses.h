/* What pressing a widget, or a command's key, does. */
#pragma once
#include "client/editor_ui/workbench.h"

/* Both return the command if it is the app's to carry out, and otherwise COMMAND_NONE. */
BuildCommand workbench_command(Workbench *bench, BuildCommand command);
BuildCommand workbench_press(Workbench *bench, Press press);
