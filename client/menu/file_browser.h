/* Finding a file or a folder: by walking, by part of its name, or by its whole path. */
#pragma once
#include "client/input/line_editor.h"
#include "client/menu/folder_listing.h"
#include "shared/platform/file.h"

enum { ENTRIES_PER_SHEET = 21 };

/* All zero is closed. */
typedef struct FileBrowser {
    bool wants_folder;
    Path folder;      /* With a final separator. It is remembered when the browser closes. */
    LineEditor typed; /* A path, or else what the names that are shown must contain. */
    Error trouble;    /* With what was last asked for, or empty. */

    Task *reading;
    const FolderListing *listing; /* NULL while it is being read. */
    FolderEntry *shown;           /* Copies, which borrow their names. */
    int32_t shown_count;
    int32_t sheet; /* Which ENTRIES_PER_SHEET of them are on the page. */
} FileBrowser;

/* At `start` if that is a folder, or else where it last was, or in the working one. */
void file_browser_open(FileBrowser *browser, bool wants_folder, const char *start);
void file_browser_close(FileBrowser *browser);
/* Takes in the listing once it has been read. Never waits. */
void file_browser_update(FileBrowser *browser);
/* Call it when `typed` has changed. */
void file_browser_filter(FileBrowser *browser);
int32_t file_browser_sheets(const FileBrowser *browser);

void file_browser_go_up(FileBrowser *browser);
/* Goes into a folder, or picks a file and returns true. `path` may be relative to the folder. */
bool file_browser_go(FileBrowser *browser, const char *path, Path *picked);
/* The same for what a person wrote: perhaps in quotes, from ~, or enough of a name to be sure. */
bool file_browser_go_typed(FileBrowser *browser, const char *text, Path *picked);
