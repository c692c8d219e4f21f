#include "client/connect/known_servers.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/line_reader.h"
#include "shared/base/unicode_text.h"
#include "shared/platform/storage.h"
#include "shared/transport/address_text.h"

enum { MAX_FILE_BYTES = 4 << 20 };

bool known_servers_find(const char *path, Bytes file, const char *server, bool *found,
                        PublicKey *key, Error *error)
{
    Lines lines;
    lines_open(&lines, path, file, error);
    *found = false;
    while (lines_next(&lines)) {
        const bool wanted = address_same(lines_word(&lines, "the server"), server);
        PublicKey listed;
        if (!key_from_text(lines_word(&lines, "the key"), listed.bytes)) {
            lines_fail(&lines, "a key is 64 hexadecimal digits: mend this line, or remove it");
        } else if (wanted) {
            *key = listed;
            *found = true;
        }
    }
    return lines_close(&lines);
}

static bool add_line(const char *path, Bytes file, const char *server, const PublicKey *key,
                     Error *error)
{
    Buffer text = text_decode(file);
    const bool unended = text.size > 0 && text.data[text.size - 1] != '\n';
    char line[512];
    snprintf(line, sizeof line, "%s%.400s %s\n", unended ? "\n" : "", server,
             key_to_text(key->bytes).text);
    buffer_append(&text, line, strlen(line));
    const bool written = storage_write(path, buffer_bytes(&text), WRITE_REPLACING, error);
    buffer_free(&text);
    return written;
}

static KeyVerdict check_file(const char *path, Bytes file, const char *server, const PublicKey *key,
                             const PublicKey *accepted, Error *error)
{
    bool found = false;
    PublicKey known;
    if (!known_servers_find(path, file, server, &found, &known, error)) {
        return KEY_UNCHECKED;
    }
    if (accepted && memcmp(accepted, key, sizeof *key) != 0) {
        error_set(error, "the key of %s is %s, not the one given with --accept-key", server,
                  key_to_text(key->bytes).text);
        return KEY_UNCHECKED;
    }
    if (found && memcmp(&known, key, sizeof *key) == 0) {
        return KEY_TRUSTED;
    }
    if (found && !accepted) {
        error_set(error,
                  "the key of %s has changed. Either its host has set it up anew, or someone is "
                  "posing as it.\nIt was %s. Ask the host, whose server logs its key as it "
                  "starts.\nIf the new key is right, connect again with\n  --accept-key %s\n"
                  "or remove the server's lines from %s.",
                  server, key_to_text(known.bytes).text, key_to_text(key->bytes).text, path);
        return KEY_CHANGED;
    }
    return add_line(path, file, server, key, error) ? KEY_TRUSTED : KEY_UNCHECKED;
}

KeyVerdict known_servers_check(const char *data_dir, const char *server, const PublicKey *key,
                               const PublicKey *accepted, Error *error)
{
    Path path;
    Buffer file = { 0 };
    if (!storage_path(data_dir, "known_servers", &path, error) ||
        (file_exists(path.text) && !file_read(path.text, MAX_FILE_BYTES, &file, error))) {
        return KEY_UNCHECKED;
    }
    const KeyVerdict verdict =
        check_file(path.text, buffer_bytes(&file), server, key, accepted, error);
    buffer_free(&file);
    return verdict;
}
