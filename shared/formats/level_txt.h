/* Speedy Blupi's `.txt` levels, stood upright as side-on worlds. */
#pragma once
#include "shared/base/lines.h"
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* Looks at the first line, and leaves `lines` at the start. */
bool level_txt_detect(Lines *lines);
/* Returns an unfinished world, which is whole only if `lines` has not failed. */
World *level_txt_read(Lines *lines, Warnings *warnings);
