#include "client/menu/file_browser.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/menu/name_search.h"
#include "shared/base/memory.h"
#include "shared/platform/folder.h"

static const char *home_folder(void)
{
    const char *home = getenv("USERPROFILE");
    home = home ? home : getenv("HOME");
    return home ? home : "~";
}

static bool ends_in_separator(const char *path)
{
    return *path_name(path) == '\0';
}

static void enter(FileBrowser *browser, const char *folder)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.4000s%s", folder,
             ends_in_separator(folder) ? "" : "/");
    const bool wants_folder = browser->wants_folder;
    file_browser_close(browser);
    *browser = (FileBrowser){ wants_folder, path, .reading = folder_listing_start(path.text) };
}

void file_browser_open(FileBrowser *browser, bool wants_folder, const char *start)
{
    const Path working = path_absolute(".");
    if (file_status(start).kind != FILE_FOLDER) {
        const char *last = browser->folder.text;
        start = file_status(last).kind == FILE_FOLDER ? last : working.text;
    }
    browser->wants_folder = wants_folder;
    enter(browser, start);
}

void file_browser_close(FileBrowser *browser)
{
    task_drop(browser->reading);
    free(browser->shown);
    *browser = (FileBrowser){ .folder = browser->folder };
}

void file_browser_update(FileBrowser *browser)
{
    if (!browser->reading || browser->listing) {
        return;
    }
    browser->listing = folder_listing_result(browser->reading);
    if (browser->listing) {
        browser->shown = memory_new(browser->listing->count, sizeof *browser->shown);
        file_browser_filter(browser);
    }
}

void file_browser_filter(FileBrowser *browser)
{
    const char *part = strpbrk(browser->typed.text, PATH_SEPARATORS) ? "" : browser->typed.text;
    browser->shown_count = browser->sheet = 0;
    for (size_t i = 0; browser->listing && i < browser->listing->count; i++) {
        const FolderEntry *entry = &browser->listing->entries[i];
        const bool hidden = entry->name[0] == '.' && part[0] != '.';
        if (!hidden && name_contains(entry->name, part)) {
            browser->shown[browser->shown_count++] = *entry;
        }
    }
}

int32_t file_browser_sheets(const FileBrowser *browser)
{
    return (browser->shown_count + ENTRIES_PER_SHEET - 1) / ENTRIES_PER_SHEET;
}

void file_browser_go_up(FileBrowser *browser)
{
    Path folder = browser->folder;
    size_t size = strlen(folder.text);
    while (size > path_root_size(folder.text) && ends_in_separator(folder.text)) {
        folder.text[--size] = '\0';
    }
    enter(browser, path_folder(folder.text).text);
}

/* Says in `trouble` why it is neither a file nor a folder. */
static FileKind locate(FileBrowser *browser, const char *path, Path *whole)
{
    const char *folder = path_root_size(path) > 0 ? "" : browser->folder.text;
    const int size = snprintf(whole->text, sizeof whole->text, "%s%s", folder, path);
    const FileKind kind =
        (size_t)size < sizeof whole->text ? file_status(whole->text).kind : FILE_MISSING;
    if (kind == FILE_MISSING) {
        error_set(&browser->trouble, "There is no file or folder %s", whole->text);
    } else if (kind == FILE_SPECIAL) {
        error_set(&browser->trouble, "%s is a device or a pipe, not a file", whole->text);
    }
    return kind;
}

bool file_browser_go(FileBrowser *browser, const char *path, Path *picked)
{
    Path whole;
    const FileKind kind = locate(browser, path, &whole);
    if (kind == FILE_FOLDER) {
        enter(browser, strstr(path, "..") ? path_absolute(whole.text).text : whole.text);
    } else if (kind == FILE_PLAIN) { /* Where a folder is wanted, a file stands for its own. */
        *picked = browser->wants_folder ? path_folder(whole.text) : whole;
    }
    return kind == FILE_PLAIN;
}

/* Without what a terminal or a file manager puts around a path. */
static Path unwrapped(const char *text)
{
    static const char WRAPPING[] = " \t\r\n\"'";
    static const char SCHEME[] = "file://";
    text += strspn(text, WRAPPING);
    text += strncmp(text, SCHEME, strlen(SCHEME)) == 0 ? strlen(SCHEME) : 0;
    const bool from_home = text[0] == '~' && (text[1] == '\0' || strchr(PATH_SEPARATORS, text[1]));
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s", from_home ? home_folder() : "", text + from_home);
    for (size_t size = strlen(path.text); size > 0 && strchr(WRAPPING, path.text[size - 1]);) {
        path.text[--size] = '\0';
    }
    return path;
}

bool file_browser_go_typed(FileBrowser *browser, const char *text, Path *picked)
{
    Path path = unwrapped(text);
    Path whole;
    if (locate(browser, text, &whole) != FILE_MISSING) {
        snprintf(path.text, sizeof path.text, "%s", text);
    } else if (locate(browser, path.text, &whole) == FILE_MISSING && browser->shown_count == 1 &&
               !strpbrk(text, PATH_SEPARATORS)) {
        snprintf(path.text, sizeof path.text, "%s", browser->shown[0].name);
    }
    browser->trouble.text[0] = '\0';
    return file_browser_go(browser, path.text, picked);
}
