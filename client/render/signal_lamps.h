/* How signals are told apart: each has a colour and a symbol, on a lamp that is lit while it is on.
 */
#pragma once
#include "client/render/draw_list.h"
#include "shared/sim/wiring.h"

/* The first eight signals differ in both, and the first 64 in at least one. But one whose name
 * begins with a colour, as "red" or "red-door" do, has that colour. */
Colour lamp_colour(const Wiring *wiring, SignalId signal, bool lit);
Frame lamp_frame(const Art *art, SignalId signal);

/* Facing the camera. It grows with distance, so as to stay legible. */
void lamp_add(DrawList *list, SignalId signal, bool lit, vec3s middle);
/* Side by side, each lit while its signal is on. */
void lamps_add_row(DrawList *list, const Needs *needs, vec3s middle);
/* Lying flat, and upright to the camera as nearly as a quarter turn allows. */
void lamp_add_flat(const DrawList *list, Mesh *mesh, SignalId signal, bool lit, vec3s middle,
                   float size);
