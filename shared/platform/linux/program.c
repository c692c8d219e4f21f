/* Where the running program is. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "shared/platform/storage.h"

/* The build folder is laid out as an installation is: bin/ beside share/blupi/. */
const char ASSETS_FROM_PROGRAM[] = "../share/blupi/";
const size_t STORAGE_CACHE_BYTES = 256 << 20;

Path path_beside_program(const char *name)
{
    Path path = { { 0 } };
    const ssize_t size = readlink("/proc/self/exe", path.text, sizeof path.text - 1);
    const char *slash = size > 0 ? strrchr(path.text, '/') : NULL;
    const size_t folder = slash ? (size_t)(slash + 1 - path.text) : 0;
    snprintf(path.text + folder, sizeof path.text - folder, "%s", name);
    return path;
}
