/* A box of a world, with the objects, signs and gates in it, to be pasted as an edit. */
#pragma once
#include "shared/editing/document.h"

typedef struct Clipboard Clipboard;

/* Takes the part of the box that is in the world, and the objects whose routes begin there. Copies
 * keep their signals' names, and so are wired as the originals are. NULL if that part is empty, or
 * too intricate to be pasted. */
Clipboard *clipboard_copy(const Document *document, CellRange box, Error *error);
void clipboard_destroy(Clipboard *clipboard); /* Accepts NULL. */

/* A quarter turn to the right, with routes, yaws, fans and wind. */
void clipboard_turn(Clipboard *clipboard);
Cell clipboard_size(const Clipboard *clipboard);
/* For a ghost: a finished world of that size, whose `bounds.first` is the lowest corner. Its
 * objects stand still. It lasts until the next turn. */
const World *clipboard_world(const Clipboard *clipboard);

/* Appends the edit that pastes it with its lowest corner in that cell. `with_air` clears the box's
 * blocks first. */
void clipboard_write_paste(const Clipboard *clipboard, Cell corner, bool with_air, Buffer *out);
/* Appends the edit that removes all that a copy of the box would take. A cut is a copy and this,
 * and a move is this and a paste in one edit. */
void clipboard_write_removal(const Document *document, CellRange box, Buffer *out);
