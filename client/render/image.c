#include "client/render/image.h"

#include <errno.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/file.h"

enum { CHANNELS = sizeof(Colour), MAX_FILE_BYTES = 64 << 20 };

Image image_create(int32_t width, int32_t height)
{
    return (Image){ memory_new((size_t)width * (size_t)height, sizeof(Colour)), width, height };
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){ 0 };
}

bool image_load(Image *image, const char *path, Error *error)
{
    *image = (Image){ 0 };
    Buffer file;
    if (!file_read(path, MAX_FILE_BYTES, &file, error)) {
        return false;
    }
    image->pixels = (Colour *)stbi_load_from_memory(file.data, (int)file.size, &image->width,
                                                    &image->height, NULL, CHANNELS);
    buffer_free(&file);
    return image->pixels || FAIL(error, "%s: this is not a whole PNG of at most %d x %d pixels",
                                 path, MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
}

static void write_piece(void *file, void *data, int size)
{
    fwrite(data, 1, (size_t)size, file);
}

bool image_save(const Image *image, const char *path, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    const bool written = stbi_write_png_to_func(write_piece, file, image->width, image->height,
                                                CHANNELS, image->pixels, 0) &&
                         !ferror(file);
    return (fclose(file) == 0 && written) || FAIL(error, "%s: %s", path, strerror(errno));
}

Image image_halved(Image *image)
{
    Image half = image_create(image->width / 2, image->height / 2);
    for (int32_t y = 0; y < half.height; y++) {
        for (int32_t x = 0; x < half.width; x++) {
            const Colour *upper = image_at(image, 2 * x, 2 * y);
            const Colour *lower = upper + image->width;
            *image_at(&half, x, y) = colour_mix(colour_mix(upper[0], upper[1], 0.5F),
                                                colour_mix(lower[0], lower[1], 0.5F), 0.5F);
        }
    }
    image_free(image);
    return half;
}
