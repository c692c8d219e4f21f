/* Draws the panels' widgets. */
#pragma once
#include "client/editor_ui/panels.h"
#include "client/input/composition.h"
#include "client/render/palette_icons.h"

/* The others' names, over what they point at. */
void panels_draw_names(const Panels *panels, Canvas *canvas, const View *view);
/* `icons` is only for its memory. */
void panels_draw(const Panels *panels, Canvas *canvas, PaletteIcons *icons,
                 const Composition *composition);
