#include "shared/formats/import_path.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/platform/folder.h"

static size_t folder_length(const char *path)
{
    return (size_t)(path_name(path) - path);
}

typedef struct CaseSearch {
    const char *wanted;
    char *found; /* With room for as much. */
    uint32_t matches;
} CaseSearch;

static void note_match(void *context, const char *name)
{
    CaseSearch *search = context;
    if (ascii_same(name, search->wanted)) {
        memcpy(search->found, name, strlen(name) + 1);
        search->matches++;
    }
}

/* False, and leaves the path alone, unless it exists or exactly one file matches. */
static bool find_in_any_case(Path *path)
{
    if (file_status(path->text).kind != FILE_MISSING) {
        return true;
    }
    const size_t folder = folder_length(path->text);
    Path mended = *path;
    CaseSearch search = { path->text + folder, mended.text + folder, 0 };
    folder_list(path_folder(path->text).text, note_match, &search);
    *path = search.matches == 1 ? mended : *path;
    return search.matches == 1;
}

bool import_file_find(const char *importer, const char *name, Path *path, Warnings *warnings,
                      Error *error)
{
    /* Windows would send the user's credentials to whatever machine a stranger's world names. */
    if (path_root_size(name) > strlen("C:/")) {
        return FAIL(error, "a world may not import from another machine");
    }
    const size_t folder = path_root_size(name) > 0 ? 0 : folder_length(importer);
    if (folder + strlen(name) >= sizeof path->text) {
        return FAIL(error, "the path is too long");
    }
    snprintf(path->text, sizeof path->text, "%.*s%s", (int)folder, importer, name);
    for (char *at = path->text + folder; (at = strchr(at, '\\'));) {
        *at = '/';
    }
    Path beside = path_folder(importer);
    const size_t used = strlen(beside.text);
    snprintf(beside.text + used, sizeof beside.text - used, "%s", path_name(path->text));
    if (!find_in_any_case(path) && find_in_any_case(&beside)) {
        *path = beside;
        warnings_add(warnings, "not in that folder, so it is taken from beside the world");
    }
    return true;
}
