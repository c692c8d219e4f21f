/* The names that players give to worlds and drafts, which become the names of files. */
#pragma once
#include "shared/platform/file.h"

enum { LIBRARY_NAME_BYTES = 200 };

bool file_name_fits(const char *name, Error *error);
/* Takes a name in any script that stays in its folder and means a plain file on every system. */
bool file_name_check(const char *name, Error *error);
/* Whether `file` ends so, in any letter case. If so, gives what comes before. */
bool file_name_stem(const char *file, const char *ending, char stem[LIBRARY_NAME_BYTES]);
/* Of `place`, such as "worlds/", in the data folder. Nothing is made. */
bool file_name_path(const char *data_dir, const char *place, const char *name, const char *ending,
                    Path *path, Error *error);
/* Makes that place, and the data folder, unless they are there. */
bool file_name_make_place(const char *data_dir, const char *place, Error *error);
