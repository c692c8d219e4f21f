#include "shared/platform/file.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "shared/platform/folder.h"
#include "shared/platform/windows/system.h"

enum { MAX_MAPPED_BYTES = 1 << 30 };

const char PATH_SEPARATORS[] = "/\\";
const char ASSETS_FROM_PROGRAM[] = "assets/";

bool file_read_plain(const char *path, size_t limit, Buffer *out, Error *error)
{
    *out = (Buffer){ 0 };
    const FileKind kind = file_status(path).kind; /* Any folder has devices, such as CON. */
    if (kind == FILE_FOLDER || kind == FILE_SPECIAL) {
        return FAIL(error, "%s: this is not a plain file", path);
    }
    return file_read(path, limit, out, error);
}

bool file_read_start(const char *path, uint8_t *out, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    *size = fread(out, 1, *size, file);
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    errno = cause;
    return cause == 0;
}

/* Always a copy: while a file is mapped, Windows lets nobody replace or delete it. */
bool file_map(const char *path, MappedFile *out, Error *error)
{
    const bool good = file_read(path, MAX_MAPPED_BYTES, &out->copy, error);
    out->bytes = buffer_bytes(&out->copy);
    return good;
}

void file_unmap(MappedFile *file)
{
    buffer_free(&file->copy);
}

static bool is_separator(char letter)
{
    return letter != '\0' && strchr(PATH_SEPARATORS, letter);
}

size_t path_root_size(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        return is_separator(path[2]) ? 3 : 2;
    }
    if (!is_separator(path[0]) || !is_separator(path[1])) {
        return is_separator(path[0]);
    }
    size_t size = 2; /* Then a machine and its share: \\machine\share\ */
    for (int32_t part = 0; part < 2; part++) {
        size += strcspn(path + size, PATH_SEPARATORS);
        size += is_separator(path[size]);
    }
    return size;
}

Path path_beside_program(const char *name)
{
    Path path = { { 0 } };
    GetModuleFileNameA(NULL, path.text, sizeof path.text - 1);
    const size_t folder = (size_t)(path_name(path.text) - path.text);
    snprintf(path.text + folder, sizeof path.text - folder, "%s", name);
    return path;
}

Path path_absolute(const char *path)
{
    Path absolute;
    Path inside; /* The dot takes any final slash with it. */
    snprintf(inside.text, sizeof inside.text, "%.4000s\\.", path);
    const DWORD size = GetFullPathNameA(inside.text, sizeof absolute.text, absolute.text, NULL);
    if (size == 0 || size >= sizeof absolute.text) {
        snprintf(absolute.text, sizeof absolute.text, "%s", path);
    }
    CharLowerA(absolute.text);
    return absolute;
}
