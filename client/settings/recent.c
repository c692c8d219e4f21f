#include "client/settings/recent.h"

#include <string.h>
#include <strings.h>

#include "shared/base/lines.h"
#include "shared/base/storage.h"
#include "shared/base/text.h"

static const char FILE_NAME[] = "recent_servers";

Recent recent_load(const char *data_dir)
{
    Recent recent = { .count = 0 };
    Path path;
    Lines lines;
    Error ignored;
    if (storage_path(data_dir, FILE_NAME, &path, &ignored) &&
        lines_open_file(&lines, path.text, 1 << 16, &ignored)) {
        while (recent.count < MAX_RECENT && lines_next(&lines)) {
            text_clean_string(recent.addresses[recent.count++], ADDRESS_BYTES,
                              lines_word(&lines, "the address"));
        }
        lines_close(&lines);
    }
    return recent;
}

static void add_line(Buffer *text, const char *address)
{
    buffer_append(text, address, strlen(address));
    buffer_append(text, "\n", 1);
}

void recent_add(const char *data_dir, const char *address)
{
    const Recent recent = recent_load(data_dir);
    Buffer text = { 0 };
    add_line(&text, address);
    for (uint32_t i = 0; i < recent.count; i++) {
        if (strcasecmp(recent.addresses[i], address) != 0) {
            add_line(&text, recent.addresses[i]);
        }
    }
    Path path;
    Error ignored;
    if (storage_path(data_dir, FILE_NAME, &path, &ignored)) {
        storage_write(path.text, buffer_bytes(&text), WRITE_REPLACING, &ignored);
    }
    buffer_free(&text);
}
