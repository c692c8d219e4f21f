/* The page lays out the assets in Emscripten's file system, which is in memory. */
#include <stdio.h>

#include "shared/platform/storage.h"

const char ASSETS_FROM_PROGRAM[] = "assets/";
const size_t STORAGE_CACHE_BYTES = 32 << 20;

Path path_beside_program(const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "/%s", name);
    return path;
}
