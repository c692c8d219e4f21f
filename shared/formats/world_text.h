/* Our own `.world` format, which docs/worlds.md describes. */
#pragma once
#include "shared/base/line_reader.h"
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* Returns an unfinished world, which is whole only if `lines` has not failed. May be NULL then. */
World *world_text_read(Lines *lines, Warnings *warnings);
/* Appends statements that give the same world again. */
void world_text_write(const World *world, Buffer *out);
/* Only those for its gates and blocks, moved by `shift`. */
void world_text_write_blocks(const World *world, Cell shift, Buffer *out);
