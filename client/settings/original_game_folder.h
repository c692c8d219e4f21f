/* Where the original game's files were last found. A file of its own holds the path byte for byte.
 * It is a convenience, so trouble with it is no error. */
#pragma once
#include "shared/platform/file.h"

/* Empty if there is none. For `data_dir`, see storage_path. */
Path original_game_folder_load(const char *data_dir);
void original_game_folder_save(const char *data_dir, const char *folder);
