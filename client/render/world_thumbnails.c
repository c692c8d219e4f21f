#include "client/render/world_thumbnails.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/render/backdrop_thumbnail.h"
#include "client/render/world_picture.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/platform/file.h"

enum { COLUMNS = 8, ROWS = GALLERY_PICTURES / COLUMNS, MIP_LEVELS = 2 };

typedef struct Exhibit {
    char key[WORLD_NAME_BYTES];
    Sky sky;
    uint8_t backdrop;
    Path file; /* Empty unless it is a picture of the world in one. */
    int64_t stamp;
    bool pending;   /* That picture is yet to be made. */
    uint64_t asked; /* When it last was, or 0 if the place is empty. */
} Exhibit;

struct WorldThumbnails {
    Exhibit exhibits[GALLERY_PICTURES];
    uint64_t askings;
    Image wall; /* Of all of them. Empty until there is one. */
    bool changed;
    bool has_painted; /* From a file, since it was last drawn. */
    GLuint texture;
};

WorldThumbnails *world_thumbnails_create(void)
{
    return memory_new(1, sizeof(WorldThumbnails));
}

void world_thumbnails_destroy(WorldThumbnails *gallery)
{
    if (gallery) {
        if (gallery->texture) {
            glDeleteTextures(1, &gallery->texture);
        }
        image_free(&gallery->wall);
        free(gallery);
    }
}

Image world_thumbnails_picture(PictureSubject subject)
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
    return backdrop_thumbnail(subject.sky, subject.backdrop, key, PICTURE_PIXELS);
}

static bool is_same(const Exhibit *a, const Exhibit *b)
{
    return strcmp(a->key, b->key) == 0 && a->backdrop == b->backdrop &&
           a->sky.zenith == b->sky.zenith && a->sky.horizon == b->sky.horizon &&
           strcmp(a->file.text, b->file.text) == 0 && a->stamp == b->stamp;
}

/* Frees the picture. */
static void hang(WorldThumbnails *gallery, int32_t place, Image picture)
{
    if (!gallery->wall.pixels) {
        gallery->wall = image_create(COLUMNS * PICTURE_PIXELS, ROWS * PICTURE_PIXELS);
    }
    for (int32_t y = 0; y < PICTURE_PIXELS; y++) {
        memcpy(image_at(&gallery->wall, place % COLUMNS * PICTURE_PIXELS,
                        place / COLUMNS * PICTURE_PIXELS + y),
               image_at(&picture, 0, y), PICTURE_PIXELS * sizeof(Colour));
    }
    image_free(&picture);
    gallery->changed = true;
}

static int32_t find_place(WorldThumbnails *gallery, const Exhibit *wanted)
{
    Exhibit *exhibits = gallery->exhibits;
    int32_t place = 0, stalest = 0;
    for (;
         place < GALLERY_PICTURES && !(exhibits[place].asked && is_same(&exhibits[place], wanted));
         place++) {
        stalest = exhibits[place].asked < exhibits[stalest].asked ? place : stalest;
    }
    if (place == GALLERY_PICTURES) {
        place = stalest;
        exhibits[place] = *wanted;
        hang(gallery, place,
             world_thumbnails_picture(
                 (PictureSubject){ wanted->key, wanted->sky, wanted->backdrop }));
    }
    exhibits[place].asked = ++gallery->askings;
    return place;
}

/* Short of its edges, so that filtering takes nothing from the next. */
static Patch patch_of(int32_t place)
{
    const float rim = 2.0F / PICTURE_PIXELS;
    const div_t at = div(place, COLUMNS);
    return (Patch){ ((float)at.rem + rim) / COLUMNS, ((float)at.quot + rim) / ROWS,
                    ((float)at.rem + 1 - rim) / COLUMNS, ((float)at.quot + 1 - rim) / ROWS };
}

Patch world_thumbnails_find(WorldThumbnails *gallery, PictureSubject subject)
{
    Exhibit wanted = { .sky = subject.sky, .backdrop = subject.backdrop };
    snprintf(wanted.key, sizeof wanted.key, "%s", subject.key);
    return patch_of(find_place(gallery, &wanted));
}

Patch world_thumbnails_find_file(WorldThumbnails *gallery, const Art *art, const char *path,
                                 int64_t stamp)
{
    Exhibit wanted = { .sky = { 0x3F8FE8, 0xCFEBFF }, .stamp = stamp, .pending = true };
    snprintf(wanted.file.text, sizeof wanted.file.text, "%s", path);
    const int32_t place = find_place(gallery, &wanted);
    if (gallery->exhibits[place].pending && !gallery->has_painted) {
        gallery->exhibits[place].pending = false;
        gallery->has_painted = true;
        Warnings warnings;
        Error unused; /* Opening the world will say what is wrong with it. */
        World *world = world_load(path, &warnings, &unused);
        if (world) {
            const PictureSheets sheets = { &art->block_sheet, &art->object_sheet,
                                           &art->blupi_sheet };
            hang(gallery, place, world_picture_small(world, sheets, PICTURE_PIXELS));
        }
        world_destroy(world);
    }
    return patch_of(place);
}

void world_thumbnails_draw(WorldThumbnails *gallery, Gpu *gpu, const Mesh *mesh)
{
    gallery->has_painted = false;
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
