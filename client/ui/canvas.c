#include "client/ui/canvas.h"

#include <cglm/struct.h>
#include <string.h>

#include "client/input/line_editor.h"
#include "client/render/atlas.h"

/* Shapes that follow one another, and are drawn by one program. */
typedef struct ShapeRun {
    Program program;
    uint32_t first;
} ShapeRun;

void canvas_init(Canvas *canvas, Gpu *gpu, const Art *art, Font *font, Stopwatch *driver)
{
    *canvas = (Canvas){ gpu, art, font, driver, .glyphs = glyphs_create() };
}

void canvas_free(Canvas *canvas)
{
    glyphs_destroy(canvas->glyphs);
    mesh_free(&canvas->shapes);
    buffer_free(&canvas->runs);
    mesh_free(&canvas->letters);
}

void canvas_begin(Canvas *canvas, const Surface *surface)
{
    const vec2s size = surface_size(surface);
    canvas->extent = surface->drawable;
    canvas->scale = surface_scale(surface);
    canvas->width = size.x;
    canvas->height = size.y;
    canvas->typing_at = (Rect){ 0 };
    font_tidy(canvas->font);
}

void canvas_flush(Canvas *canvas)
{
    const Lens lens = {
        .matrix =
            glms_ortho(0, (float)canvas->extent.width, (float)canvas->extent.height, 0, -1, 1),
        .daylight = WHITE,
        .fog_start = 1e6F,
        .fog_end = 2e6F,
    };
    stopwatch_start(canvas->driver);
    const ShapeRun *runs = (const ShapeRun *)canvas->runs.data;
    const size_t count = canvas->runs.size / sizeof *runs;
    for (size_t i = 0; i < count; i++) {
        const uint32_t end = i + 1 < count ? runs[i + 1].first : canvas->shapes.count;
        gpu_use(canvas->gpu, runs[i].program, LAYER_OVERLAY, &lens);
        gpu_draw(canvas->gpu, &(Mesh){ .quads = &canvas->shapes.quads[runs[i].first],
                                       .count = end - runs[i].first });
    }
    gpu_use(canvas->gpu, PROGRAM_SPRITE, LAYER_OVERLAY, &lens);
    gpu_use_sprites(canvas->gpu, glyphs_texture(canvas->glyphs));
    gpu_draw(canvas->gpu, &canvas->letters);
    stopwatch_stop(canvas->driver);
    canvas->shapes.count = canvas->letters.count = 0;
    canvas->runs.size = 0;
}

/* Where to add shapes that `program` is to draw. */
static Mesh *shapes_for(Canvas *canvas, Program program)
{
    const ShapeRun *runs = (const ShapeRun *)canvas->runs.data;
    const size_t count = canvas->runs.size / sizeof *runs;
    if (count == 0 || runs[count - 1].program != program) {
        buffer_append(&canvas->runs, &(ShapeRun){ program, canvas->shapes.count }, sizeof *runs);
    }
    return &canvas->shapes;
}

/* In pixels. */
static void add_rect(Mesh *mesh, Rect rect, Patch patch, Colour colour)
{
    mesh_add(mesh, xyz(rect.x, rect.y + rect.height, 0), xyz(rect.width, 0, 0),
             xyz(0, -rect.height, 0), (Paint){ patch, colour, 0 });
}

/* A disc cut in four, with its middle row and column stretched between the quarters. */
void canvas_panel(Canvas *canvas, Rect rect, float radius, Colour colour)
{
    static const float ACROSS[] = { -1, 0, 0, 1 };
    const float corner = fminf(radius, fminf(rect.width, rect.height) / 2);
    const float xs[] = { rect.x, rect.x + corner, rect.x + rect.width - corner,
                         rect.x + rect.width };
    const float ys[] = { rect.y, rect.y + corner, rect.y + rect.height - corner,
                         rect.y + rect.height };
    for (int32_t row = 0; row < 3; row++) {
        for (int32_t column = 0; column < 3; column++) {
            const float left = roundf(xs[column] * canvas->scale);
            const float top = roundf(ys[row] * canvas->scale);
            const Rect piece = { left, top, roundf(xs[column + 1] * canvas->scale) - left,
                                 roundf(ys[row + 1] * canvas->scale) - top };
            if (piece.width > 0 && piece.height > 0) {
                add_rect(
                    shapes_for(canvas, PROGRAM_PANEL), piece,
                    (Patch){ ACROSS[column], ACROSS[row], ACROSS[column + 1], ACROSS[row + 1] },
                    colour);
            }
        }
    }
}

void canvas_disc(Canvas *canvas, vec2s middle, float radius, Colour colour)
{
    canvas_panel(canvas, (Rect){ middle.x - radius, middle.y - radius, 2 * radius, 2 * radius },
                 radius, colour);
}

/* Three strips side by side, of which the outer two fade to nothing across one pixel. */
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour)
{
    const Paint paint = { .colour = colour }; /* All of it is the disc's middle. */
    const vec3s span = xyz((to.x - from.x) * canvas->scale, (to.y - from.y) * canvas->scale, 0);
    const vec3s way = glms_vec3_normalize(span);
    const vec3s up = xyz(way.y, -way.x, 0);
    const float half = fmaxf(width * canvas->scale - 1, 0) / 2;
    const vec3s start = moved(xyz(from.x * canvas->scale, from.y * canvas->scale, 0), way, -half);
    const vec3s along = moved(span, way, 2 * half);
    Mesh *mesh = shapes_for(canvas, PROGRAM_PANEL);
    mesh_add(mesh, moved(start, up, -half), along, glms_vec3_scale(up, 2 * half), paint);
    Vertex *below = mesh_add(mesh, moved(start, up, -half - 1), along, up, paint)->corners;
    below[0].colour.a = below[1].colour.a = 0;
    Vertex *above = mesh_add(mesh, moved(start, up, half), along, up, paint)->corners;
    above[2].colour.a = above[3].colour.a = 0;
}

void canvas_meter(Canvas *canvas, Rect rect, float share, Colour colour)
{
    const float rim = 3;
    canvas_panel(canvas, rect, rect.height, colour_faded(BLACK, 0.55F));
    const Rect filled = { rect.x + rim, rect.y + rim, (rect.width - 2 * rim) * glm_clamp_zo(share),
                          rect.height - 2 * rim };
    canvas_panel(canvas, filled, rect.height, colour);
}

Mesh *canvas_sprites(Canvas *canvas)
{
    return shapes_for(canvas, PROGRAM_SPRITE);
}

void canvas_icon(Canvas *canvas, const Clip *clip, vec2s middle, float size, float turn,
                 Colour colour)
{
    const float sine = sinf(glm_rad(turn)) * size * canvas->scale;
    const float cosine = cosf(glm_rad(turn)) * size * canvas->scale;
    const vec3s right = xyz(cosine, sine, 0);
    const vec3s up = xyz(sine, -cosine, 0);
    const vec3s centre = xyz(middle.x * canvas->scale, middle.y * canvas->scale, 0);
    const Patch patch =
        atlas_frame(canvas->art, &canvas->art->object_sheet, clip_frame(clip, 0, 180));
    mesh_add(canvas_sprites(canvas), moved(moved(centre, right, -0.5F), up, -0.5F), right, up,
             (Paint){ patch, colour, 0 });
}

static int32_t line_pixels(const Canvas *canvas, float size)
{
    return clamp_i32((int32_t)lroundf(size * canvas->scale), 1, MAX_GLYPH_PIXELS);
}

/* In points: `size`, as whole pixels make it. */
static float line_height(const Canvas *canvas, float size)
{
    return (float)line_pixels(canvas, size) / canvas->scale;
}

float canvas_text_width(const Canvas *canvas, float size, const char *text)
{
    return font_letter(canvas->font, text).width * line_height(canvas, size);
}

float canvas_caret(const Canvas *canvas, float size, const char *text, const char *place)
{
    const size_t bytes = place > text ? (size_t)(place - text) : 0;
    return font_caret(canvas->font, text, bytes) * line_height(canvas, size);
}

static Glyph find_glyph(Canvas *canvas, Symbol symbol, int32_t pixels)
{
    Glyph glyph;
    while (!glyphs_find(canvas->glyphs, symbol, pixels, &glyph)) {
        canvas_flush(canvas);
        glyphs_clear(canvas->glyphs);
    }
    return glyph;
}

float canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text)
{
    const Lettering line = font_letter(canvas->font, text);
    const float width = line.width * line_height(canvas, style.size);
    const int32_t pixels = line_pixels(canvas, style.size);
    /* On whole pixels, to stay sharp. The middle of a capital is 0.31 of a line above its foot. */
    const float baseline = roundf(y * canvas->scale + 0.31F * (float)pixels);
    const float start = roundf((x - width * (float)style.align / 2) * canvas->scale);
    for (size_t i = 0; i < line.count; i++) {
        const Letter *letter = &line.letters[i];
        const Glyph glyph = find_glyph(canvas, letter->symbol, pixels);
        const Rect rect = { start + roundf(letter->x * (float)pixels) + (float)glyph.left,
                            baseline + roundf(letter->y * (float)pixels) + (float)glyph.top,
                            (float)glyph.width, (float)glyph.height };
        add_rect(&canvas->letters, rect, glyph.patch, style.colour);
    }
    return width;
}

const char *canvas_wrap(const Canvas *canvas, float size, float width, const char *text, char *line,
                        size_t capacity)
{
    const size_t length = strcspn(text, "\n");
    const size_t most = length < capacity ? length : character_start(text, capacity - 1);
    memcpy(line, text, most);
    line[most] = '\0';
    const size_t taken = font_fit(canvas->font, line, width / line_height(canvas, size));
    const bool ends_in_space = taken > 0 && taken < length && line[taken - 1] == ' ';
    line[taken - ends_in_space] = '\0';
    return text + taken + (text[taken] == ' ' || text[taken] == '\n');
}

const char *canvas_tail(const Canvas *canvas, float size, float width, const char *text)
{
    /* By halving, as letters that join have no widths of their own to take away. */
    size_t low = 0;
    size_t high = canvas_text_width(canvas, size, text) > width ? strlen(text) : 0;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (canvas_text_width(canvas, size, text + character_start(text, middle)) > width) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return text + low;
}
