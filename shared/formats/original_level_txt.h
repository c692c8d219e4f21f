/* Speedy Blupi's `.txt` levels, stood upright as side-on worlds. */
#pragma once
#include "shared/formats/foreign_context.h"

bool level_txt_detect(Bytes file);
bool level_txt_read(Foreign *foreign, const char *path, Bytes file);
