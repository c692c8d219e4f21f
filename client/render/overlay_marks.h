/* The lines and marks of an overlay. */
#pragma once
#include "client/render/editor_overlay.h"
#include "client/render/ribbons.h"

/* `world` is the one that is edited, which the list's may show cut open at another layer. */
void overlay_marks_add(Ribbons *ribbons, const Overlay *overlay, const World *world);
