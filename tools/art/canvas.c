#include "tools/art/canvas.h"

/* Using only every third level cannot be seen, and makes the files a quarter smaller. */
enum { LEVEL_STEP = 3 };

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

static Rgba average(const ArtCanvas *canvas, int x, int y)
{
    Rgba sum = { .alpha = 0 };
    for (int i = 0; i < CANVAS_SAMPLES * CANVAS_SAMPLES; i++) {
        const Rgba sample = canvas->samples[y * CANVAS_SAMPLES + i / CANVAS_SAMPLES]
                                           [x * CANVAS_SAMPLES + i % CANVAS_SAMPLES];
        sum.rgb = vec_step(sum.rgb, sample.rgb, sample.alpha);
        sum.alpha += sample.alpha;
    }
    return (Rgba){ sum.alpha > 0 ? vec_scale(sum.rgb, 1 / sum.alpha) : rgb(WHITE),
                   sum.alpha / (CANVAS_SAMPLES * CANVAS_SAMPLES) };
}

void canvas_resolve(const ArtCanvas *canvas, uint8_t *pixels, size_t stride)
{
    for (int y = 0; y < canvas->side; y++) {
        uint8_t *out = pixels + (size_t)y * stride;
        for (int x = 0; x < canvas->side; x++) {
            const Rgba pixel = average(canvas, x, y);
            const double channels[] = { pixel.rgb.x, pixel.rgb.y, pixel.rgb.z, pixel.alpha };
            for (size_t i = 0; i < COUNT(channels); i++) {
                *out++ = (uint8_t)(LEVEL_STEP * lround(255.0 / LEVEL_STEP * clamp01(channels[i])));
            }
        }
    }
}
