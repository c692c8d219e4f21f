/* The page lays out the assets in Emscripten's file system, which is in memory. */
#include <stdio.h>

#include "shared/platform/file.h"

const char ASSETS_FROM_PROGRAM[] = "assets/";

Path path_beside_program(const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "/%s", name);
    return path;
}
