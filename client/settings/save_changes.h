/* Saves what the player has changed, and keeps what an editor or a second client has meanwhile
 * written to the same file. */
#pragma once
#include "client/settings/preferences.h"

/* Each setting that differs between `before` and `after` is put into the file. The keys count as
 * one setting, since a key belongs to only one control. */
bool changes_save(const Preferences *before, const Preferences *after, const char *path,
                  Error *error);
