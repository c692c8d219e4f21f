/* Where all of the workbench's parts are. */
#pragma once
#include "client/editor_ui/workbench.h"

/* Makes its widgets anew. */
void workbench_lay_out(Workbench *bench);
/* The one under the mouse, or NULL. */
const Widget *workbench_hovered(const Workbench *bench);
