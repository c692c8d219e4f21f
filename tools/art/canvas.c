#include "tools/art/canvas.h"

#include <stdbool.h>

/* Only some of a channel's 256 levels are used, which cannot be seen and makes the files far
 * smaller. The pixels of a silhouette's edge are thin and mostly background, so need fewest. */
enum { LEVEL_STEP = 5, EDGE_STEP = 15, FAINT_EDGE_STEP = 51 };

void canvas_bevel(ArtCanvas *canvas, double strength)
{
    const int span = canvas->side * CANVAS_SAMPLES;
    for (int row = 0; row < span; row++) {
        for (int column = 0; column < span; column++) {
            const double near = canvas_position(row < column ? row : column);
            const double far = canvas->side - canvas_position(row < column ? column : row);
            const double edge = lesser(near, far);
            const double slope = (near < far ? 0.24 : -0.55) * ease(4, 1.5, edge);
            Rgb *colour = &canvas->samples[row][column].rgb;
            *colour = rgb_lighten(*colour, strength * lerp(slope, -0.85, ease(1.2, 0.4, edge)));
        }
    }
}

static Rgba sample_of(const ArtCanvas *canvas, int x, int y, int index)
{
    return canvas->samples[y * CANVAS_SAMPLES + index / CANVAS_SAMPLES]
                          [x * CANVAS_SAMPLES + index % CANVAS_SAMPLES];
}

static Rgba average(const ArtCanvas *canvas, int x, int y)
{
    Rgba sum = { .alpha = 0 };
    for (int i = 0; i < CANVAS_SAMPLES * CANVAS_SAMPLES; i++) {
        const Rgba sample = sample_of(canvas, x, y, i);
        sum.rgb = vec_step(sum.rgb, sample.rgb, sample.alpha);
        sum.alpha += sample.alpha;
    }
    return (Rgba){ sum.alpha > 0 ? vec_scale(sum.rgb, 1 / sum.alpha) : rgb(WHITE),
                   sum.alpha / (CANVAS_SAMPLES * CANVAS_SAMPLES) };
}

static bool is_on_edge(const ArtCanvas *canvas, int x, int y)
{
    bool uncovered = false;
    for (int i = 0; i < CANVAS_SAMPLES * CANVAS_SAMPLES; i++) {
        uncovered |= sample_of(canvas, x, y, i).alpha == 0;
    }
    return uncovered;
}

static uint8_t level_of(double value, int step)
{
    return (uint8_t)(step * lround(255.0 / step * clamp01(value)));
}

void canvas_resolve(const ArtCanvas *canvas, uint8_t *pixels, size_t stride)
{
    for (int y = 0; y < canvas->side; y++) {
        uint8_t *out = pixels + (size_t)y * stride;
        for (int x = 0; x < canvas->side; x++) {
            const Rgba pixel = average(canvas, x, y);
            const bool edge = is_on_edge(canvas, x, y);
            const int edge_step = pixel.alpha < 0.5 ? FAINT_EDGE_STEP : EDGE_STEP;
            const int step = edge ? edge_step : LEVEL_STEP;
            *out++ = level_of(pixel.rgb.x, step);
            *out++ = level_of(pixel.rgb.y, step);
            *out++ = level_of(pixel.rgb.z, step);
            *out++ = level_of(pixel.alpha, edge ? EDGE_STEP : LEVEL_STEP);
        }
    }
}
