#include "client/settings/original_game_folder.h"

#include <string.h>

#include "shared/platform/storage.h"

static const char FILE_NAME[] = "campaign_folder";

Path original_game_folder_load(const char *data_dir)
{
    Path folder = { "" };
    Path path;
    Buffer text;
    Error ignored;
    if (storage_path(data_dir, FILE_NAME, &path, &ignored) &&
        file_read_plain(path.text, sizeof folder.text - 1, &text, &ignored)) {
        if (text.size > 0) {
            memcpy(folder.text, text.data, text.size);
        }
        buffer_free(&text);
    }
    return folder;
}

void original_game_folder_save(const char *data_dir, const char *folder)
{
    const Bytes text = bytes_of_string(folder);
    Path path;
    Error ignored;
    if (storage_path(data_dir, FILE_NAME, &path, &ignored)) {
        storage_write(path.text, text, WRITE_REPLACING, &ignored);
    }
}
