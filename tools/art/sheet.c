#include "tools/art/sheet.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/art/bleed.h"
#include "tools/art/png.h"
#include "tools/art/render.h"

typedef struct ArtView {
    const char *name;
    double yaw;
} ArtView;

static const ArtView ANY_VIEW = { "any", 0 };
/* The side view stops short of a right angle, to keep some of the face in sight. */
static const ArtView VIEWS[] = {
    { "front", 0 },          { "front-quarter", 40 }, { "side", 75 },
    { "back-quarter", 140 }, { "back", 180 },
};

/* A clip in one view, which fills a run of cells. */
typedef struct Strip {
    const ArtClip *clip;
    const ArtView *view;
    int first, frames;
} Strip;

/* As the description has it. All zero for a cell with no head in it. */
typedef struct ArtHead {
    long x, y, lean, width, height;
} ArtHead;

enum { MAX_STRIPS = 256, MAX_CELLS = 1024 };

typedef struct ArtLayout {
    const ArtSheet *sheet;
    Strip strips[MAX_STRIPS];
    size_t count;
    int cells;
    ArtHead heads[MAX_CELLS]; /* Found while the picture is drawn. */
} ArtLayout;

typedef bool Writer(ArtLayout *layout, FILE *file);

static void lay_out_clip(ArtLayout *layout, const ArtClip *clip)
{
    const int frames = clip->frames > 0 ? clip->frames : 1;
    for (size_t i = 0; i < (clip->turns ? COUNT(VIEWS) : 1); i++) {
        assert(layout->count < MAX_STRIPS);
        layout->strips[layout->count++] =
            (Strip){ clip, clip->turns ? &VIEWS[i] : &ANY_VIEW, layout->cells, frames };
        layout->cells += frames;
        assert(layout->cells <= MAX_CELLS);
    }
}

static bool write_description(ArtLayout *layout, FILE *file)
{
    fprintf(file,
            "# Written by blupi-art. Cells of %s.png are numbered row by row from 0.\n"
            "# clip NAME VIEW loop|hold STEPS CELL..., where a step is a twentieth of a second.\n"
            "# head CELL X Y LEAN WIDTH HEIGHT: where a hat goes, in thousandths of the cell from\n"
            "# its top left, then degrees to the right, and hundredths of the usual size.\n"
            "cell %d\n",
            layout->sheet->name, layout->sheet->side);
    for (const Strip *strip = layout->strips; strip < layout->strips + layout->count; strip++) {
        const ArtClip *clip = strip->clip;
        fprintf(file, "clip %s %s %s %d", clip->name, strip->view->name,
                clip->holds ? "hold" : "loop", clip->steps > 0 ? clip->steps : 1);
        for (int i = 0; i < (clip->order ? (int)clip->order_length : strip->frames); i++) {
            fprintf(file, " %d", strip->first + (clip->order ? clip->order[i] : i));
        }
        fputc('\n', file);
    }
    for (int cell = 0; cell < layout->cells; cell++) {
        const ArtHead *head = &layout->heads[cell];
        if (head->width > 0) {
            fprintf(file, "head %d %ld %ld %ld %ld %ld\n", cell, head->x, head->y, head->lean,
                    head->width, head->height);
        }
    }
    return true;
}

static ArtHead head_of(const ArtRenderer *renderer)
{
    const Affine *head = &renderer->model.head;
    const double side = renderer->canvas.side;
    if (!renderer->model.has_head) {
        return (ArtHead){ 0 };
    }
    return (ArtHead){ .x = lround(1000 * (0.5 + head->origin.x / side)),
                      .y = lround(1000 * (renderer->origin - head->origin.y) / side),
                      .lean = lround(360 * atan2(head->y.x, head->y.y) / TAU),
                      .width = lround(100 * vec_length(head->x)),
                      .height = lround(100 * vec_length(head->y)) };
}

static void draw_cells(ArtLayout *layout, ArtRenderer *renderer, uint8_t *pixels, size_t stride)
{
    const ArtSheet *sheet = layout->sheet;
    renderer->canvas.side = sheet->side;
    renderer->ground = sheet->ground;
    for (const Strip *strip = layout->strips; strip < layout->strips + layout->count; strip++) {
        for (int frame = 0; frame < strip->frames; frame++) {
            const div_t place = div(strip->first + frame, sheet->columns);
            uint8_t *cell = pixels + (size_t)sheet->side * ((size_t)place.quot * stride +
                                                            (size_t)place.rem * PIXEL_BYTES);
            render_frame(renderer, strip->clip, frame, strip->view->yaw);
            layout->heads[strip->first + frame] = head_of(renderer);
            canvas_resolve(&renderer->canvas, cell, stride);
            bleed_cell(cell, stride, sheet->side);
        }
    }
}

static bool write_picture(ArtLayout *layout, FILE *file)
{
    const ArtSheet *sheet = layout->sheet;
    const int width = sheet->columns * sheet->side;
    const int height = (layout->cells + sheet->columns - 1) / sheet->columns * sheet->side;
    const size_t stride = (size_t)width * PIXEL_BYTES;
    uint8_t *pixels = calloc((size_t)height, stride);
    ArtRenderer *renderer = malloc(sizeof *renderer);
    bool written = false;
    if (pixels && renderer) {
        draw_cells(layout, renderer, pixels, stride);
        written = png_write(file, pixels, width, height);
    }
    free(renderer);
    free(pixels);
    return written;
}

static bool write_file(ArtLayout *layout, const char *folder, const char *ending, Writer *writer)
{
    char path[PATH_MAX];
    const int length = snprintf(path, sizeof path, "%s/%s.%s", folder, layout->sheet->name, ending);
    errno = ENAMETOOLONG;
    FILE *file = length < PATH_MAX ? fopen(path, "wb") : NULL;
    bool written = false;
    if (file) {
        written = writer(layout, file) && !ferror(file);
        written = fclose(file) == 0 && written;
    }
    if (!written) {
        fprintf(stderr, "blupi-art: cannot write %s: %s\n", path, strerror(errno));
    }
    return written;
}

bool sheet_write(const ArtSheet *sheet, const char *folder)
{
    ArtLayout layout = { .sheet = sheet };
    for (const ClipList *const *list = sheet->lists; *list; list++) {
        for (size_t i = 0; i < (*list)->count; i++) {
            lay_out_clip(&layout, &(*list)->clips[i]);
        }
    }
    return write_file(&layout, folder, "png", write_picture) &&
           write_file(&layout, folder, "sheet", write_description);
}
