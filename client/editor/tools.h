/* Gives the pointer to the tool that it means: the one in a drag, a handle that it is on, or else
 * the one that is chosen. */
#pragma once
#include "client/editor/workbench.h"

void tools_point(Workbench *bench, vec2s pixel);
/* Brings a drag up to date, after the view or the world has changed under the pointer. */
void tools_track(Workbench *bench);
void tools_press(Workbench *bench);
void tools_release(Workbench *bench);
void tools_show(const Workbench *bench, Preview preview);
