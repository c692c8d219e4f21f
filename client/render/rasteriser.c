#include "client/render/rasteriser.h"

#include <math.h>

enum {
    LARGEST_BLOCK = 48,
    FINENESS = 2, /* Pixels of the canvas along one of the picture. */
};

/* Side-on, nearly from the front. Otherwise turned 35 degrees and looking down by 35. */
static const Pixel AXES[VIEW_COUNT][AXIS_COUNT] = {
    [VIEW_CHASE] = { { 0.82F, 0.33F }, { 0, -0.82F }, { 0.57F, -0.47F } },
    [VIEW_SIDE] = { { 1, 0 }, { 0, -1 }, { 0.06F, -0.06F } },
};

static Pixel scaled(Pixel a, float factor)
{
    return (Pixel){ a.x * factor, a.y * factor };
}

static Pixel sum(Pixel a, Pixel b)
{
    return (Pixel){ a.x + b.x, a.y + b.y };
}

static Pixel project(const Rasteriser *rasteriser, Vec3 point)
{
    Pixel pixel = rasteriser->origin;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        pixel = sum(pixel, scaled(rasteriser->axes[axis], (float)point.at[axis] / BLOCK));
    }
    return pixel;
}

Rasteriser rasteriser_create(const World *world, CellRange range, PictureFormat format)
{
    const Pixel *axes = AXES[world->view];
    const Cell size = range_size(range);
    Pixel extent = { 0, 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const Pixel reach = { fabsf(axes[axis].x), fabsf(axes[axis].y) };
        extent = sum(extent, scaled(reach, (float)size.at[axis]));
    }
    const int32_t room = format.longer_side - 2 * format.margin;
    const float zoom = fminf((float)room / fmaxf(extent.x, extent.y), LARGEST_BLOCK);
    const int32_t width = format.square ? room : (int32_t)(extent.x * zoom);
    const int32_t height = format.square ? room : (int32_t)(extent.y * zoom);
    Rasteriser rasteriser = {
        .canvas = image_create(FINENESS * (width + 2 * format.margin),
                               FINENESS * (height + 2 * format.margin)),
        .block_size = FINENESS * zoom,
    };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        rasteriser.axes[axis] = scaled(axes[axis], rasteriser.block_size);
    }
    const Pixel ends =
        project(&rasteriser, vec3_add(cell_centre(range.first), cell_centre(range.last)));
    const Pixel canvas = { (float)rasteriser.canvas.width, (float)rasteriser.canvas.height };
    rasteriser.origin = scaled(sum(canvas, scaled(ends, -1)), 0.5F);
    for (int32_t y = 0; y < rasteriser.canvas.height; y++) {
        const Colour sky = colour_mix(colour_of(world->sky.zenith), colour_of(world->sky.horizon),
                                      (float)y / canvas.y);
        for (int32_t x = 0; x < rasteriser.canvas.width; x++) {
            *image_at(&rasteriser.canvas, x, y) = sky;
        }
    }
    return rasteriser;
}

Image rasteriser_finish(Rasteriser *rasteriser)
{
    return image_halved(&rasteriser->canvas);
}

/* `u` and `v` run from 0 to 1, rightward and downward. */
static Colour sample(const Texture *texture, float u, float v)
{
    const Sheet *sheet = texture->sheet;
    if (!sheet) {
        const bool rim = fmaxf(u, v) > 0.94F; /* So that blocks of one colour can be counted. */
        return colour_times(texture->tint, rim ? colour_of(0xE0E0E0) : WHITE);
    }
    const int32_t column = min_i32((int32_t)(u * (float)sheet->cell_size), sheet->cell_size - 1);
    const int32_t row = min_i32((int32_t)(v * (float)sheet->cell_size), sheet->cell_size - 1);
    return colour_times(sheet_cell(sheet, texture->cell)[row * sheet->image.width + column],
                        texture->tint);
}

static void fill(Rasteriser *rasteriser, Pixel middle, Pixel right, Pixel down,
                 const Texture *texture)
{
    const float overlap = 0.501F; /* A little over half, or rounding would open seams. */
    const float area = right.x * down.y - right.y * down.x;
    const Pixel half = { (fabsf(right.x) + fabsf(down.x)) / 2,
                         (fabsf(right.y) + fabsf(down.y)) / 2 };
    const int32_t last_x = min_i32((int32_t)(middle.x + half.x), rasteriser->canvas.width - 1);
    const int32_t last_y = min_i32((int32_t)(middle.y + half.y), rasteriser->canvas.height - 1);
    for (int32_t y = max_i32((int32_t)(middle.y - half.y), 0); y <= last_y; y++) {
        for (int32_t x = max_i32((int32_t)(middle.x - half.x), 0); x <= last_x; x++) {
            const Pixel offset = { (float)x + 0.5F - middle.x, (float)y + 0.5F - middle.y };
            const float u = (offset.x * down.y - offset.y * down.x) / area;
            const float v = (offset.y * right.x - offset.x * right.y) / area;
            if (fabsf(u) < overlap && fabsf(v) < overlap) {
                const Colour paint = sample(texture, u + 0.5F, v + 0.5F);
                Colour *pixel = image_at(&rasteriser->canvas, x, y);
                *pixel = colour_mix(*pixel, paint, (float)paint.a / UINT8_MAX);
                pixel->a = UINT8_MAX;
            }
        }
    }
}

void rasteriser_draw_face(Rasteriser *rasteriser, Vec3 centre, Axis axis, Texture texture)
{
    static const uint32_t LIGHTS[AXIS_COUNT] = { 0xA8ACC0, 0xFFFFFF, 0xD8D8E0 };
    Vec3 middle = centre;
    middle.at[axis] += axis == AXIS_Z ? -HALF_BLOCK : HALF_BLOCK;
    texture.tint = colour_times(texture.tint, colour_of(LIGHTS[axis]));
    fill(rasteriser, project(rasteriser, middle),
         rasteriser->axes[axis == AXIS_X ? AXIS_Z : AXIS_X],
         scaled(rasteriser->axes[axis == AXIS_Y ? AXIS_Z : AXIS_Y], -1), &texture);
}

void rasteriser_draw_sprite(Rasteriser *rasteriser, Vec3 centre, float size, Texture texture)
{
    const float side = size * rasteriser->block_size;
    fill(rasteriser, project(rasteriser, centre), (Pixel){ side, 0 }, (Pixel){ 0, side }, &texture);
}
