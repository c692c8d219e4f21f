/* Small square pictures of worlds, in one texture. Nothing is loaded or made until it is asked for.
 */
#pragma once
#include "client/render/gpu.h"

enum { PICTURE_PIXELS = 128, GALLERY_PICTURES = 32 };

typedef struct Gallery Gallery;

/* A world that has no picture among the assets gets one of its sky and backdrop. */
typedef struct PictureSubject {
    const char *key;
    Sky sky;
    uint8_t backdrop;
} PictureSubject;

Gallery *gallery_create(void);
void gallery_destroy(Gallery *gallery); /* Accepts NULL. */

/* Valid until GALLERY_PICTURES others have been asked for. Needs no OpenGL. */
Patch gallery_find(Gallery *gallery, PictureSubject subject);
/* Draws quads that have such patches. The sprite program must be in use. */
void gallery_draw(Gallery *gallery, Gpu *gpu, const Mesh *mesh);

/* One picture by itself. The caller frees it. */
Image gallery_picture(PictureSubject subject);
