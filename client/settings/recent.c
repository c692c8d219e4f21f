#include "client/settings/recent.h"

#include <stdio.h>
#include <string.h>

#include "shared/platform/lines_file.h"
#include "shared/platform/storage.h"
#include "shared/protocol/protocol.h"
#include "shared/transport/address_text.h"

static const char FILE_NAME[] = "recent_servers";

/* Adds it in its shortest form, if it is an address that the list lacks and has room for. */
static void append(Recent *recent, const char *address)
{
    HostAndPort where;
    Error ignored;
    if (recent->count == MAX_RECENT || !address_split(address, &where, &ignored)) {
        return;
    }
    for (uint32_t i = 0; i < recent->count; i++) {
        if (address_same(recent->addresses[i], address)) {
            return;
        }
    }
    char *entry = recent->addresses[recent->count];
    const int size = where.port == DEFAULT_PORT
                         ? snprintf(entry, ADDRESS_BYTES, "%s", where.host)
                         : snprintf(entry, ADDRESS_BYTES, "%s:%u", where.host, where.port);
    recent->count += size < ADDRESS_BYTES;
}

Recent recent_load(const char *data_dir)
{
    Recent recent = { .count = 0 };
    Path path;
    Lines lines;
    Error ignored;
    if (storage_path(data_dir, FILE_NAME, &path, &ignored) &&
        lines_open_file(&lines, path.text, 1 << 16, &ignored)) {
        while (recent.count < MAX_RECENT && lines_next(&lines)) {
            append(&recent, lines_word(&lines, "the address"));
        }
        lines_close(&lines);
    }
    return recent;
}

void recent_add(const char *data_dir, const char *address)
{
    const Recent before = recent_load(data_dir);
    Recent recent = { .count = 0 };
    append(&recent, address);
    for (uint32_t i = 0; i < before.count; i++) {
        append(&recent, before.addresses[i]);
    }
    Buffer text = { 0 };
    for (uint32_t i = 0; i < recent.count; i++) {
        buffer_append(&text, recent.addresses[i], strlen(recent.addresses[i]));
        buffer_append(&text, "\n", 1);
    }
    Path path;
    Error ignored;
    if (storage_path(data_dir, FILE_NAME, &path, &ignored)) {
        storage_write(path.text, buffer_bytes(&text), WRITE_REPLACING, &ignored);
    }
    buffer_free(&text);
}
