#include "server/editing/file_name.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/platform/storage.h"

/* To Windows these are devices, in any folder and with any ending. */
static bool is_device(const char *name)
{
    static const char *const DEVICES[] = { "con", "prn", "aux", "nul" };
    const size_t size = strcspn(name, ".");
    for (size_t i = 0; size == 3 && i < COUNT_OF(DEVICES); i++) {
        if (ascii_same_n(name, DEVICES[i], size)) {
            return true;
        }
    }
    return size == 4 && (ascii_same_n(name, "com", 3) || ascii_same_n(name, "lpt", 3)) &&
           name[3] >= '1' && name[3] <= '9';
}

bool file_name_fits(const char *name, Error *error)
{
    return strlen(name) < LIBRARY_NAME_BYTES ||
           FAIL(error, "the name is too long: it may have %d bytes", LIBRARY_NAME_BYTES - 1);
}

bool file_name_check(const char *name, Error *error)
{
    if (name[0] == '\0') {
        return FAIL(error, "the name is empty");
    }
    if (!file_name_fits(name, error)) {
        return false;
    }
    char clean[LIBRARY_NAME_BYTES];
    text_clean_string(clean, sizeof clean, name);
    if (strcmp(clean, name) != 0) {
        return FAIL(error, "the name has invisible characters, or spaces out of place");
    }
    const char *odd = strpbrk(name, "/\\:*?\"<>|");
    if (odd) {
        return FAIL(error, "a name cannot have %c in it%s", *odd,
                    strchr("/\\", *odd) ? ": give a name, not a path" : "");
    }
    if (name[0] == '.') {
        return FAIL(error, "a name cannot start with a dot");
    }
    return !is_device(name) || FAIL(error, "'%s' cannot be a file's name on Windows", name);
}

bool file_name_stem(const char *file, const char *ending, char stem[LIBRARY_NAME_BYTES])
{
    const size_t size = strlen(file) - strlen(ending);
    if (strlen(file) <= strlen(ending) || size >= LIBRARY_NAME_BYTES ||
        !ascii_same(file + size, ending)) {
        return false;
    }
    snprintf(stem, LIBRARY_NAME_BYTES, "%.*s", (int)size, file);
    return true;
}

bool file_name_path(const char *data_dir, const char *place, const char *name, const char *ending,
                    Path *path, Error *error)
{
    if (!storage_folder(data_dir, FOLDER_DATA, path, error)) {
        return false;
    }
    const size_t room = sizeof path->text - strlen(path->text);
    const int size = snprintf(path->text + strlen(path->text), room, "%s%s%s", place, name, ending);
    return (size_t)size < room || FAIL(error, "the data folder's name is too long");
}

bool file_name_make_place(const char *data_dir, const char *place, Error *error)
{
    Path path;
    if (!storage_path(data_dir, place, &path, error)) {
        return false;
    }
    path.text[strlen(path.text) - 1] = '\0'; /* Or its own folder would be the one synced. */
    return storage_make_folder(path.text, error);
}
