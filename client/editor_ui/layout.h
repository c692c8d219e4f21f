/* Where all of the panels' parts are. */
#pragma once
#include "client/editor_ui/panels.h"

/* Makes its widgets anew. */
void panels_lay_out(Panels *panels);
/* The one under the mouse, or NULL. */
const Widget *panels_hovered(const Panels *panels);
