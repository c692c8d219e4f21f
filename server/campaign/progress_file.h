/* Achievements as a text file. docs/campaign.md describes it. */
#pragma once
#include "server/campaign/achievements.h"
#include "shared/base/bytes.h"

enum { PROGRESS_FORMAT = 1 };

/* These give a new campaign if they fail. Errors name the file. */
bool progress_file_parse(Achievements *all, const char *path, Bytes file, Error *error);
/* Where there is no file, nothing has been won. */
bool progress_file_read(Achievements *all, const char *path, Error *error);
bool progress_file_write(const Achievements *all, const char *path, Error *error);
