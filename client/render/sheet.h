/* A sprite sheet: a PNG of square cells, and the .sheet file that names runs of them. */
#pragma once
#include "client/render/sprite_hull.h"
#include "shared/base/bytes.h"

enum { CLIP_NAME_BYTES = 32, MAX_CLIPS = 192, MAX_CLIP_FRAMES = 512, STEPS_PER_SECOND = 20 };

/* How far something is turned from the viewer, in eighths of a turn. The pictures face right. */
typedef enum {
    ASPECT_FRONT,
    ASPECT_FRONT_QUARTER,
    ASPECT_SIDE,
    ASPECT_BACK_QUARTER,
    ASPECT_BACK,
    ASPECT_COUNT,
} Aspect;

/* A clip as seen from one side. */
typedef struct Reel {
    uint16_t *cells; /* Owned. NULL if the sheet does not have this aspect. */
    int32_t count;
    int32_t steps; /* For each frame. */
    bool holds;    /* Stays on its last frame. */
} Reel;

/* Where a hat goes in a cell. */
typedef struct Head {
    float x, y;          /* From the top left, as shares of the side. */
    float lean;          /* Degrees to the right. */
    float width, height; /* As shares of the usual. */
} Head;

typedef struct Clip {
    char name[CLIP_NAME_BYTES];
    Reel reels[ASPECT_COUNT];
    bool turns;      /* False if it looks the same from every side. */
    Margins margins; /* Of its first frame from the side, by which it is fitted to a box. */
} Clip;

typedef struct Sheet {
    Image image;
    int32_t cell_size; /* Pixels. */
    int32_t columns;
    int32_t cell_count;
    SpriteHull *hulls; /* Owned. For each cell. */
    Head *heads;       /* The same. All zero where the sheet gives none. */
    Clip *clips;       /* Owned. */
    uint32_t clip_count;
} Sheet;

typedef struct Frame {
    int32_t cell;
    bool mirrored;
} Frame;

/* Reads STEM.png and STEM.sheet. The caller frees the sheet, even after a failure. */
bool sheet_load(Sheet *sheet, const char *stem, Error *error);
/* Reads STEM.sheet, for a sheet that has only its image so far. */
bool sheet_describe(Sheet *sheet, const char *stem, Error *error);
/* The same from memory. `path` is for messages. */
bool sheet_parse(Sheet *sheet, const char *path, Bytes text, Error *error);
void sheet_free(Sheet *sheet);

/* NULL if there is none. */
const Clip *sheet_find(const Sheet *sheet, const char *name);
/* The top left pixel of a cell. */
const Colour *sheet_cell(const Sheet *sheet, int32_t cell);

Margins sheet_margins(const Sheet *sheet, Frame frame);
/* What is transparent in every frame that it shows when it is not turned. */
Margins sheet_clip_margins(const Sheet *sheet, const Clip *clip);
/* If the sheet does not say, it is guessed from the margins. */
Head sheet_head(const Sheet *sheet, Frame frame);

/* The frame `step` twentieths of a second into a clip. `turn` is the degrees by which the subject
 * is turned to the right of the line of sight, so 0 shows its back. */
Frame clip_frame(const Clip *clip, int64_t step, float turn);
/* The steps that it takes to play once. */
int32_t clip_length(const Clip *clip);

/* The share of its cell's height that a clip fills. Never 0, though a skin's cell may be empty. */
static inline float clip_height(const Clip *clip)
{
    const float height = 1 - clip->margins.top - clip->margins.bottom;
    return height > 0.1F ? height : 0.1F;
}
