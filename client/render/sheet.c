#include "client/render/sheet.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/line_reader.h"
#include "shared/base/memory.h"
#include "shared/platform/file.h"
#include "shared/sim/units.h"

enum { ASPECT_ANY = ASPECT_COUNT, MAX_SHEET_BYTES = 1 << 20 };

static const char *const ASPECT_NAMES[] = { "front",        "front-quarter", "side",
                                            "back-quarter", "back",          "any" };
static const char *const ENDINGS[] = { "loop", "hold" };

static void read_cell_size(Sheet *sheet, Lines *lines)
{
    const Image *image = &sheet->image;
    if (!lines_next(lines) || !lines_take(lines, "cell")) {
        lines_fail(lines, "a sheet begins with 'cell SIZE'");
    }
    const int32_t size = lines_number(lines, (NumberRule){ "the cell size", 4, MAX_CELL_SIZE, 1 });
    lines_expect_end(lines);
    if (image->width % size != 0 || image->height % size != 0) {
        lines_fail(lines, "the image is %d x %d pixels, which is not whole cells of %d",
                   image->width, image->height, size);
    }
    sheet->cell_size = size;
    sheet->columns = image->width / size;
    sheet->cell_count = sheet->columns * (image->height / size);
    if (sheet->cell_count > UINT16_MAX) {
        lines_fail(lines, "a sheet has at most %d cells", UINT16_MAX);
    }
}

/* The clip of this name, which is added if it is new. NULL after an error. */
static Clip *open_clip(Sheet *sheet, Lines *lines, const char *name)
{
    const Clip *known = sheet_find(sheet, name);
    if (known) {
        return &sheet->clips[known - sheet->clips];
    }
    if (strlen(name) >= CLIP_NAME_BYTES || sheet->clip_count == MAX_CLIPS) {
        lines_fail(lines, "a sheet has at most %d clips, with names of at most %d bytes", MAX_CLIPS,
                   CLIP_NAME_BYTES - 1);
        return NULL;
    }
    Clip *clip = &sheet->clips[sheet->clip_count++];
    snprintf(clip->name, sizeof clip->name, "%s", name);
    return clip;
}

static void read_clip(Sheet *sheet, Lines *lines)
{
    Clip *clip = open_clip(sheet, lines, lines_word(lines, "the clip's name"));
    const size_t aspect = lines_choice(lines, "the view", ASPECT_NAMES, COUNT_OF(ASPECT_NAMES));
    if (lines->failed || !clip) {
        return;
    }
    Reel *reel = &clip->reels[aspect == ASPECT_ANY ? ASPECT_FRONT : aspect];
    if (reel->cells) {
        lines_fail(lines, "'%s' already has this view", clip->name);
        return;
    }
    clip->turns |= aspect != ASPECT_ANY;
    reel->holds = lines_choice(lines, "the ending", ENDINGS, COUNT_OF(ENDINGS)) == 1;
    reel->steps = lines_number(lines, (NumberRule){ "the steps", 1, 1000, 1 });
    const NumberRule cell = { "a cell", 0, sheet->cell_count - 1, 1 };
    do {
        reel->cells = memory_grow(reel->cells, (size_t)reel->count, sizeof *reel->cells);
        reel->cells[reel->count++] = (uint16_t)lines_number(lines, cell);
    } while (!lines_done(lines) && reel->count < MAX_CLIP_FRAMES);
    lines_expect_end(lines);
}

static float read_share(Lines *lines, const char *what, int32_t least, int32_t whole)
{
    return (float)lines_number(lines, (NumberRule){ what, least, 2 * whole, 1 }) / (float)whole;
}

static void read_head(Sheet *sheet, Lines *lines)
{
    Head *head =
        &sheet->heads[lines_number(lines, (NumberRule){ "a cell", 0, sheet->cell_count - 1, 1 })];
    head->x = read_share(lines, "the head's x", 0, 1000);
    head->y = read_share(lines, "the head's y", 0, 1000);
    head->lean = (float)lines_number(lines, (NumberRule){ "the head's lean", -180, 180, 1 });
    head->width = read_share(lines, "the head's width", 1, 100);
    head->height = read_share(lines, "the head's height", 1, 100);
    lines_expect_end(lines);
}

bool sheet_parse(Sheet *sheet, const char *path, Bytes text, Error *error)
{
    Lines lines;
    lines_open(&lines, path, text, error);
    sheet->clips = memory_new(MAX_CLIPS, sizeof *sheet->clips);
    read_cell_size(sheet, &lines);
    sheet->heads = memory_new(lines.failed ? 1 : (size_t)sheet->cell_count, sizeof *sheet->heads);
    while (lines_next(&lines)) {
        if (lines_take(&lines, "clip")) {
            read_clip(sheet, &lines);
        } else if (lines_take(&lines, "head")) {
            read_head(sheet, &lines);
        } else {
            lines_fail(&lines, "expected 'clip' or 'head', not '%.40s'", lines_word(&lines, ""));
        }
    }
    if (!lines_close(&lines)) {
        return false;
    }
    const int32_t size = sheet->cell_size;
    sheet->hulls = memory_new((size_t)sheet->cell_count, sizeof *sheet->hulls);
    for (int32_t cell = 0; cell < sheet->cell_count; cell++) {
        sheet->hulls[cell] = sprite_hull_measure(&sheet->image, cell % sheet->columns * size,
                                                 cell / sheet->columns * size, size);
    }
    for (Clip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        clip->margins = sheet_margins(sheet, clip_frame(clip, 0, 90));
    }
    return true;
}

bool sheet_load(Sheet *sheet, const char *stem, Error *error)
{
    *sheet = (Sheet){ 0 };
    Path path;
    snprintf(path.text, sizeof path.text, "%.4000s.png", stem);
    return image_load(&sheet->image, path.text, error) && sheet_describe(sheet, stem, error);
}

bool sheet_describe(Sheet *sheet, const char *stem, Error *error)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.4000s.sheet", stem);
    Buffer text;
    const bool read = file_read(path.text, MAX_SHEET_BYTES, &text, error) &&
                      sheet_parse(sheet, path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    return read;
}

void sheet_free(Sheet *sheet)
{
    for (uint32_t i = 0; i < sheet->clip_count; i++) {
        for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
            free(sheet->clips[i].reels[aspect].cells);
        }
    }
    free(sheet->clips);
    free(sheet->hulls);
    free(sheet->heads);
    image_free(&sheet->image);
    *sheet = (Sheet){ 0 };
}

const Clip *sheet_find(const Sheet *sheet, const char *name)
{
    for (uint32_t i = 0; i < sheet->clip_count; i++) {
        if (strcmp(sheet->clips[i].name, name) == 0) {
            return &sheet->clips[i];
        }
    }
    return NULL;
}

const Colour *sheet_cell(const Sheet *sheet, int32_t cell)
{
    return image_at(&sheet->image, cell % sheet->columns * sheet->cell_size,
                    cell / sheet->columns * sheet->cell_size);
}

Margins sheet_margins(const Sheet *sheet, Frame frame)
{
    const Margins found = sheet->hulls[frame.cell].margins;
    return frame.mirrored ? margins_mirrored(found) : found;
}

Head sheet_head(const Sheet *sheet, Frame frame)
{
    const Margins margins = sheet->hulls[frame.cell].margins;
    Head head = sheet->heads[frame.cell];
    if (head.width == 0) {
        head = (Head){ (1 + margins.left - margins.right) / 2, margins.top + 0.14F, 0, 1, 1 };
    }
    if (frame.mirrored) {
        head.x = 1 - head.x;
        head.lean = -head.lean;
    }
    return head;
}

/* A sheet need not have every aspect, but each of its clips has one. */
static const Reel *nearest_reel(const Clip *clip, int32_t wanted)
{
    int32_t best = 0;
    for (int32_t aspect = 1; aspect < ASPECT_COUNT; aspect++) {
        if (clip->reels[aspect].cells &&
            (!clip->reels[best].cells || abs(aspect - wanted) < abs(best - wanted))) {
            best = aspect;
        }
    }
    return &clip->reels[best];
}

Margins sheet_clip_margins(const Sheet *sheet, const Clip *clip)
{
    const Reel *reel = nearest_reel(clip, ASPECT_BACK);
    Margins least = { 1, 1, 1, 1 };
    for (int32_t i = 0; i < reel->count; i++) {
        const Margins found = sheet->hulls[reel->cells[i]].margins;
        least = (Margins){ fminf(least.left, found.left), fminf(least.top, found.top),
                           fminf(least.right, found.right), fminf(least.bottom, found.bottom) };
    }
    return least;
}

Frame clip_frame(const Clip *clip, int64_t step, float turn)
{
    const int32_t eighths = clip->turns ? (int32_t)lroundf(remainderf(turn, 360) / 45) : 0;
    const Reel *reel = nearest_reel(clip, ASPECT_BACK - abs(eighths));
    const int64_t frame = step < 0 ? 0 : step / reel->steps;
    const int64_t index = reel->holds && frame >= reel->count ? reel->count - 1 : frame;
    return (Frame){ reel->cells[index % reel->count], eighths < 0 && eighths > -ASPECT_BACK };
}

int32_t clip_length(const Clip *clip)
{
    const Reel *reel = nearest_reel(clip, ASPECT_FRONT);
    return reel->count * reel->steps;
}
