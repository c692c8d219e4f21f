#include "shared/formats/compressed_refusal.h"

#include <string.h>

#include "shared/base/memory.h"

/* No world begins as any of these does, in any format. */
static const struct {
    const char *mark;
    const char *name;
} WRAPPERS[] = {
    { "\x1f\x8b", "compressed with gzip" },
    { "\x28\xb5\x2f\xfd", "compressed with zstd" },
    { "\xfd"
      "7zXZ",
      "compressed with xz" },
    { "BZh", "compressed with bzip2" },
    { "\x04\x22\x4d\x18", "compressed with lz4" },
    { "\x78\x01", "compressed with zlib" },
    { "\x78\x5e", "compressed with zlib" },
    { "\x78\x9c", "compressed with zlib" },
    { "\x78\xda", "compressed with zlib" },
    { "PK\x03\x04", "a zip archive" },
    { "7z\xbc\xaf", "a 7z archive" },
    { "Rar!", "a RAR archive" },
};

static bool has_mark(Bytes file, size_t offset, const char *mark, size_t size)
{
    return file.size >= offset + size && memcmp(file.data + offset, mark, size) == 0;
}

static const char *wrapper_name(Bytes file)
{
    enum { TAR_MARK_OFFSET = 257, TAR_MARK_BYTES = 8 };
    for (size_t i = 0; i < COUNT_OF(WRAPPERS); i++) {
        if (has_mark(file, 0, WRAPPERS[i].mark, strlen(WRAPPERS[i].mark))) {
            return WRAPPERS[i].name;
        }
    }
    /* POSIX's and GNU's, each with a zero byte that no text has. */
    const bool tar = has_mark(file, TAR_MARK_OFFSET,
                              "ustar\0"
                              "00",
                              TAR_MARK_BYTES) ||
                     has_mark(file, TAR_MARK_OFFSET, "ustar  ", TAR_MARK_BYTES);
    return tar ? "a tar archive" : NULL;
}

bool wrapper_expect_none(const char *path, Bytes file, Error *error)
{
    const char *name = wrapper_name(file);
    return !name || FAIL(error, "%s: the file is %s: unpack it first", path, name);
}
