#include "client/render/gallery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/render/backdrop_picture.h"
#include "shared/base/memory.h"
#include "shared/platform/file.h"

enum { COLUMNS = 8, ROWS = GALLERY_PICTURES / COLUMNS, MIP_LEVELS = 2 };

typedef struct Exhibit {
    char key[WORLD_NAME_BYTES];
    Sky sky;
    uint8_t backdrop;
    uint64_t asked; /* When it last was, or 0 if the place is empty. */
} Exhibit;

struct Gallery {
    Exhibit exhibits[GALLERY_PICTURES];
    uint64_t askings;
    Image wall; /* Of all of them. Empty until there is one. */
    bool changed;
    GLuint texture;
};

Gallery *gallery_create(void)
{
    return memory_new(1, sizeof(Gallery));
}

void gallery_destroy(Gallery *gallery)
{
    if (gallery) {
        if (gallery->texture) {
            glDeleteTextures(1, &gallery->texture);
        }
        image_free(&gallery->wall);
        free(gallery);
    }
}

Image gallery_picture(PictureSubject subject)
{
    /* A key may come from a server, and must not lead out of the folder. */
    const char *key = subject.key;
    Image image = { 0 };
    Error unused;
    if (key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-_")] == '\0' &&
        image_load(&image, path_of_asset("pictures/%s.png", key).text, &unused) &&
        image.width == PICTURE_PIXELS && image.height == PICTURE_PIXELS) {
        return image;
    }
    image_free(&image);
    return backdrop_picture(subject.sky, subject.backdrop, key, PICTURE_PIXELS);
}

static bool shows(const Exhibit *exhibit, PictureSubject subject)
{
    return exhibit->asked > 0 && strncmp(exhibit->key, subject.key, sizeof exhibit->key - 1) == 0 &&
           exhibit->backdrop == subject.backdrop && exhibit->sky.zenith == subject.sky.zenith &&
           exhibit->sky.horizon == subject.sky.horizon;
}

static void hang(Gallery *gallery, int32_t place, PictureSubject subject)
{
    if (!gallery->wall.pixels) {
        gallery->wall = image_create(COLUMNS * PICTURE_PIXELS, ROWS * PICTURE_PIXELS);
    }
    Image picture = gallery_picture(subject);
    for (int32_t y = 0; y < PICTURE_PIXELS; y++) {
        memcpy(image_at(&gallery->wall, place % COLUMNS * PICTURE_PIXELS,
                        place / COLUMNS * PICTURE_PIXELS + y),
               image_at(&picture, 0, y), PICTURE_PIXELS * sizeof(Colour));
    }
    image_free(&picture);
    Exhibit *exhibit = &gallery->exhibits[place];
    *exhibit = (Exhibit){ .sky = subject.sky, .backdrop = subject.backdrop };
    snprintf(exhibit->key, sizeof exhibit->key, "%s", subject.key);
    gallery->changed = true;
}

Patch gallery_find(Gallery *gallery, PictureSubject subject)
{
    int32_t place = 0, stalest = 0;
    for (; place < GALLERY_PICTURES && !shows(&gallery->exhibits[place], subject); place++) {
        stalest =
            gallery->exhibits[place].asked < gallery->exhibits[stalest].asked ? place : stalest;
    }
    if (place == GALLERY_PICTURES) {
        place = stalest;
        hang(gallery, place, subject);
    }
    gallery->exhibits[place].asked = ++gallery->askings;
    /* Short of its edges, so that filtering takes nothing from the next. */
    const float rim = 2.0F / PICTURE_PIXELS;
    const div_t at = div(place, COLUMNS);
    return (Patch){ ((float)at.rem + rim) / COLUMNS, ((float)at.quot + rim) / ROWS,
                    ((float)at.rem + 1 - rim) / COLUMNS, ((float)at.quot + 1 - rim) / ROWS };
}

void gallery_draw(Gallery *gallery, Gpu *gpu, const Mesh *mesh)
{
    if (mesh->count == 0) {
        return;
    }
    if (!gallery->texture) {
        gallery->texture = gpu_new_texture();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, MIP_LEVELS);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    gpu_use_sprites(gpu, gallery->texture);
    if (gallery->changed) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, gallery->wall.width, gallery->wall.height, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, gallery->wall.pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
        gallery->changed = false;
    }
    gpu_draw(gpu, mesh);
    gpu_use_sprites(gpu, 0);
}
