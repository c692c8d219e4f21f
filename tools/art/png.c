#include "tools/art/png.h"

#include <stdlib.h>
#include <zlib.h>

#include "tools/art/canvas.h"

/* The analyser follows calls into system headers, and their code is not ours to mend. */
#ifndef __clang_analyzer__
/* In place of stb's own compressor, whose files are far larger. The caller frees the result. */
static uint8_t *deflate_tightly(const uint8_t *bytes, int count, int *packed_count)
{
    uLongf size = compressBound((uLong)count);
    uint8_t *packed = malloc(size);
    if (packed && compress2(packed, &size, bytes, (uLong)count, Z_BEST_COMPRESSION) != Z_OK) {
        free(packed);
        return NULL;
    }
    *packed_count = (int)size;
    return packed;
}

#define STBIW_ZLIB_COMPRESS(bytes, count, packed_count, quality) \
    deflate_tightly(bytes, count, packed_count)
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

static void append_bytes(void *file, void *bytes, int length)
{
    fwrite(bytes, 1, (size_t)length, file);
}

bool png_write(FILE *file, const uint8_t *pixels, int width, int height)
{
    /* Neighbouring frames repeat whole runs of pixels, which a filter would hide. */
    stbi_write_force_png_filter = 0;
    return stbi_write_png_to_func(append_bytes, file, width, height, PIXEL_BYTES, pixels,
                                  width * PIXEL_BYTES) != 0;
}
