#include "shared/platform/lines_file.h"

#include "shared/platform/file.h"

bool lines_open_file(Lines *lines, const char *path, size_t limit, Error *error)
{
    Buffer file;
    if (!file_read(path, limit, &file, error)) {
        return false;
    }
    lines_open(lines, path, buffer_bytes(&file), error);
    buffer_free(&file);
    return true;
}
