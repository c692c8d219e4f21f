#include "client/render/backdrop_thumbnail.h"

#include <stdlib.h>

#include "client/render/backdrop.h"
#include "client/render/mipmaps.h"
#include "shared/base/memory.h"

typedef struct ColouredPoint {
    vec2s at;
    Colour colour;
} ColouredPoint;

/* Twice that of the triangle, and negative if it is the other way round. */
static float area_of(vec2s a, vec2s b, vec2s c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static int32_t pixel_within(float position, int32_t side)
{
    return (int32_t)glm_clamp(position, 0, (float)side);
}

static void fill_triangle(const Image *image, ColouredPoint a, ColouredPoint b, ColouredPoint c)
{
    const float area = area_of(a.at, b.at, c.at);
    const vec2s low = glms_vec2_minv(a.at, glms_vec2_minv(b.at, c.at));
    const vec2s high = glms_vec2_adds(glms_vec2_maxv(a.at, glms_vec2_maxv(b.at, c.at)), 1);
    const int32_t left = pixel_within(low.x, image->width),
                  right = pixel_within(high.x, image->width);
    const int32_t bottom = area != 0 ? pixel_within(high.y, image->height) : 0;
    for (int32_t y = pixel_within(low.y, image->height); y < bottom; y++) {
        for (int32_t x = left; x < right; x++) {
            const vec2s point = { { (float)x + 0.5F, (float)y + 0.5F } };
            const float of_a = area_of(point, b.at, c.at) / area;
            const float of_b = area_of(a.at, point, c.at) / area;
            const float of_c = area_of(a.at, b.at, point) / area;
            if (of_a >= 0 && of_b >= 0 && of_c >= 0) {
                const Colour edge =
                    colour_mix(a.colour, b.colour, of_b / fmaxf(of_a + of_b, 1e-6F));
                *image_at(image, x, y) = colour_mix(edge, c.colour, of_c);
            }
        }
    }
}

static void fill_quad(const Image *image, const View *view, const Quad *quad)
{
    ColouredPoint spots[4];
    for (int32_t i = 0; i < 4; i++) {
        spots[i].colour = quad->corners[i].colour;
        if (!view_project(view, quad->corners[i].position, &spots[i].at)) {
            return;
        }
    }
    fill_triangle(image, spots[0], spots[1], spots[2]);
    fill_triangle(image, spots[0], spots[2], spots[3]);
}

static uint8_t deepened(uint8_t channel, int32_t grey)
{
    return (uint8_t)clamp_i32(grey + max_i32(grey - 190, -50) / 2 + (channel - grey) * 3 / 2, 0,
                              UINT8_MAX);
}

/* A backdrop is hazy so as to keep behind the world. Here it is all that there is. */
static Colour vivid(Colour colour)
{
    const int32_t grey = (colour.r + 2 * colour.g + colour.b) / 4;
    return (Colour){ deepened(colour.r, grey), deepened(colour.g, grey), deepened(colour.b, grey),
                     UINT8_MAX };
}

Image backdrop_thumbnail(Sky sky, uint8_t backdrop, const char *name, int32_t side)
{
    uint32_t yaw = 0;
    for (; *name; name++) {
        yaw = (7 * yaw + 47 * (uint8_t)*name) % 360;
    }
    World *world = memory_new(1, sizeof *world); /* Only these two are looked at. */
    world->sky = sky;
    world->backdrop = backdrop <= REGION_COUNT ? backdrop : 0;
    Image large = image_create(2 * side, 2 * side);
    const View view = view_of((CameraPose){ .yaw = (float)yaw, .pitch = -3, .field = 40 },
                              (Extent){ large.width, large.height });
    Mesh mesh = { 0 };
    backdrop_build(&mesh, world, &view, 0);
    for (int32_t i = 0; i < large.width * large.height; i++) {
        large.pixels[i] = colour_of(sky.horizon);
    }
    for (uint32_t i = 0; i < mesh.count; i++) {
        fill_quad(&large, &view, &mesh.quads[i]);
    }
    const Image picture = mipmaps_of(&large, 2).levels[1]; /* The only one that it owns. */
    for (int32_t i = 0; i < side * side; i++) {
        picture.pixels[i] = vivid(picture.pixels[i]);
    }
    mesh_free(&mesh);
    image_free(&large);
    free(world);
    return picture;
}
