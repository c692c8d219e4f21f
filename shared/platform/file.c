/* The part of file.h that is the same on every system. */
#include "shared/platform/file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/platform/folder.h"

bool file_read(const char *path, size_t limit, Buffer *out, Error *error)
{
    *out = (Buffer){ 0 };
    FILE *file = fopen(path, "rb");
    if (!file) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    /* In pieces, as a pipe has no size to ask for. */
    uint8_t piece[16384];
    size_t size = sizeof piece;
    while (size == sizeof piece && out->size <= limit) {
        size = fread(piece, 1, sizeof piece, file);
        buffer_append(out, piece, size);
    }
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause == 0 && out->size <= limit) {
        return true;
    }
    buffer_free(out);
    if (cause != 0) {
        return FAIL(error, "%s: %s", path, strerror(cause));
    }
    return FAIL(error, "%s: the file is larger than the limit of %zu KiB", path, limit / 1024);
}

bool file_exists(const char *path)
{
    const FileKind kind = file_status(path).kind;
    return kind != FILE_MISSING && kind != FILE_FOLDER;
}

const char *path_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));) {
        path = separator + 1;
    }
    return path;
}

Path path_folder(const char *path)
{
    const int size = (int)(path_name(path) - path);
    Path folder = { "./" };
    if (size > 0) {
        snprintf(folder.text, sizeof folder.text, "%.*s", size, path);
    }
    return folder;
}

Path path_of_asset(const char *format, ...)
{
    Path path = path_beside_program(ASSETS_FROM_PROGRAM);
    const size_t used = strlen(path.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text + used, sizeof path.text - used, format, arguments);
    va_end(arguments);
    return path;
}
