/* Between items and their text: made from a world or a source file, and read back into a world. */
#pragma once
#include "shared/editing/item_history.h"

/* A settled version that is nobody's. A setting's id is its own, and any other's is `id`. */
Version version_of_statement(const Statement *statement, ItemId id);
/* Of a shape that `flow` has met in these lines. */
Version version_of_shape(const Lines *lines, const NamedShape *shape);
/* Checks a version from outside, and finds its kind. */
bool version_identify(Version *version);
/* Of a version that is a gate. */
CellRange version_gate_box(const Version *version);

/* The world's settings, objects, signs and gates, and as many of its source's shapes as fit. */
Items *items_of_world(const World *world, Bytes source);
/* An unfinished world with all but the blocks: its bounds are right, but its grid is a stand-in.
 * NULL if an item is outside it, or over a limit. */
World *items_to_world(const Items *items, Error *error);
/* Appends their definitions, with `gap` before each. */
void items_write_shapes(const Items *items, const char *gap, Buffer *out);
