/* Small square pictures of worlds, in one texture. Nothing is loaded or made until it is asked for.
 */
#pragma once
#include "client/render/gpu.h"

enum { PICTURE_PIXELS = 128, GALLERY_PICTURES = 32 };

typedef struct WorldThumbnails WorldThumbnails;

/* A world that has no picture among the assets gets one of its sky and backdrop. */
typedef struct PictureSubject {
    const char *key;
    Sky sky;
    uint8_t backdrop;
} PictureSubject;

WorldThumbnails *world_thumbnails_create(void);
void world_thumbnails_destroy(WorldThumbnails *gallery); /* Accepts NULL. */

/* Valid until GALLERY_PICTURES others have been asked for. Needs no OpenGL. */
Patch world_thumbnails_find(WorldThumbnails *gallery, PictureSubject subject);
/* The same for a picture of the whole world in a file. `stamp` is any number that changes when the
 * file does. One is made for each world_thumbnails_draw, and until its turn a picture shows a sky.
 */
Patch world_thumbnails_find_file(WorldThumbnails *gallery, const Art *art, const char *path,
                                 int64_t stamp);
/* Draws quads that have such patches. The sprite program must be in use. */
void world_thumbnails_draw(WorldThumbnails *gallery, Gpu *gpu, const Mesh *mesh);

/* One picture by itself. The caller frees it. */
Image world_thumbnails_picture(PictureSubject subject);
