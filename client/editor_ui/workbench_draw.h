/* Draws the workbench's widgets. */
#pragma once
#include "client/editor_ui/workbench.h"
#include "client/input/composition.h"
#include "client/render/thumbnails.h"

/* The others' names, over what they point at. */
void workbench_draw_names(const Workbench *bench, Canvas *canvas, const View *view);
/* `thumbnails` is only for its memory. */
void workbench_draw(const Workbench *bench, Canvas *canvas, Thumbnails *thumbnails,
                    const Composition *composition);
