#include "client/render/art.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/file.h"
#include "shared/sim/object_kinds.h"

static const char *const SPRITE_NAMES[SPRITE_COUNT] = {
    "checkpoint-on", "exit-closed", "slime-angry", "sign",   "bubble",
    "sparkle",       "puff",        "heart",       "arrow",  "homing-mine-awake",
    "dynamite-lit",  "shot",        "blast",       "lamp",   "padlock",
    "friends",       "face",        "question",    "speech", "ping",
    "waiting-egg",   "shell",       "springboard",
};
static const char *const MEDAL_NAMES[MEDAL_COUNT] = { "medal-finished", "medal-unhurt",
                                                      "medal-par" };
static const char *const EMOTE_NAMES[EMOTE_COUNT] = {
    NULL, "emote-wave", "emote-come", "emote-wait", "emote-help", "emote-thanks", "emote-cheer",
};
static const char *const MATERIAL_NAMES[MATERIAL_COUNT] = { "marble", "gold", "log-side" };
static const char *const POSE_NAMES[POSE_COUNT - ACTION_COUNT] = {
    "win", "land", "hang", "hang-move", "balloon", "flat", "glide",
};

/* Looks clips up in one sheet, and remembers whether any was missing. */
typedef struct Finder {
    const Sheet *sheet;
    const char *stem;
    Error *error;
    bool failed;
} Finder;

static const Clip *find(Finder *finder, const char *name)
{
    const Clip *clip = sheet_find(finder->sheet, name);
    if (!clip && !finder->failed) {
        error_set(finder->error, "%s.sheet: the clip '%s' is missing", finder->stem, name);
        finder->failed = true;
    }
    return clip ? clip : finder->sheet->clips;
}

static BlockArt resolve_look(Finder *finder, const BlockLook *look)
{
    BlockArt block = {
        .shape = look->shape,
        .tint = look->tint ? colour_of(look->tint) : WHITE,
        .glows = look->glows,
    };
    for (Picture picture = 0; look->shape != SHAPE_NONE && picture < PICTURE_COUNT; picture++) {
        const char *name = look->clips[look->clips[picture] ? picture : PICTURE_SIDE];
        block.clips[picture] = (uint8_t)(find(finder, name) - finder->sheet->clips);
    }
    return block;
}

/* A cube has one clip of its name, or else a NAME-side and a NAME-top. */
static BlockArt resolve_cube(Finder *finder, const char *name)
{
    char side[CLIP_NAME_BYTES];
    char top[CLIP_NAME_BYTES];
    snprintf(side, sizeof side, "%s-side", name);
    snprintf(top, sizeof top, "%s-top", name);
    const BlockLook plain = { .shape = SHAPE_CUBE, .clips = { name } };
    const BlockLook capped = { .shape = SHAPE_CUBE, .clips = { side, top, top } };
    return resolve_look(finder, sheet_find(finder->sheet, side) ? &capped : &plain);
}

static void resolve_blocks(Art *art, Finder *finder)
{
    uint8_t kinds[BLOCK_ID_COUNT];
    block_list_kinds(kinds);
    for (size_t row = 0; row < BLOCK_LOOK_COUNT; row++) {
        const BlockArt block = resolve_look(finder, &BLOCK_LOOKS[row]);
        for (size_t id = BLOCK_LOOKS[row].first; id <= BLOCK_LOOKS[row].last; id++) {
            art->blocks[id] = block;
            art->blocks[id].kind = (BlockKind)kinds[id];
        }
    }
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        if (shape_cube_clip(kind)) {
            art->cubes[kind] = resolve_cube(finder, shape_cube_clip(kind));
        }
    }
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        art->materials[material] =
            (uint8_t)(find(finder, MATERIAL_NAMES[material]) - finder->sheet->clips);
    }
    if (finder->sheet->cell_count > MAX_BLOCK_CELLS) {
        error_set(finder->error, "%s.png: there are more than %d cells", finder->stem,
                  MAX_BLOCK_CELLS);
        finder->failed = true;
    }
}

/* NULL for a form that is no vehicle. */
static const char *ride_name(size_t ride)
{
    if (ride == RIDE_SKATEBOARD_JUMP) {
        return "skateboard-jump";
    }
    return FORMS[ride].vehicle ? FORMS[ride].name : NULL;
}

static void resolve_objects(Art *art, Finder *finder)
{
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        art->objects[kind] = shape_cube_clip(kind) ? NULL : find(finder, OBJECT_RULES[kind].name);
    }
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        art->sprites[sprite] = find(finder, SPRITE_NAMES[sprite]);
    }
    for (Emote emote = EMOTE_NONE + 1; emote < EMOTE_COUNT; emote++) {
        art->emotes[emote] = find(finder, EMOTE_NAMES[emote]);
    }
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        art->medals[medal] = find(finder, MEDAL_NAMES[medal]);
    }
    for (Hat hat = HAT_NONE + 1; hat < HAT_COUNT; hat++) {
        char name[CLIP_NAME_BYTES];
        snprintf(name, sizeof name, "hat-%s", HATS[hat].name);
        art->hats[hat] = find(finder, name);
    }
    for (size_t ride = 0; ride < RIDE_COUNT; ride++) {
        if (ride_name(ride)) {
            char name[CLIP_NAME_BYTES];
            snprintf(name, sizeof name, "ride-%s", ride_name(ride));
            art->rides[ride] = find(finder, name);
        }
    }
}

static void resolve_poses(Art *art, Finder *finder)
{
    for (size_t pose = 0; pose < POSE_COUNT; pose++) {
        art->poses[pose] = find(finder, pose < ACTION_COUNT ? ACTION_NAMES[pose]
                                                            : POSE_NAMES[pose - ACTION_COUNT]);
    }
    for (size_t ride = 0; ride < RIDE_COUNT; ride++) {
        art->skin_rides[ride] = ride_name(ride) ? sheet_find(finder->sheet, ride_name(ride)) : NULL;
    }
}

static bool check_skin(const Image *image, const char *path, Error *error)
{
    enum { WIDTH = 600, HEIGHT = 2040 };
    return (image->width == WIDTH && image->height == HEIGHT) ||
           FAIL(error,
                "%s: a skin is %d x %d pixels, like the original game's blupi.png, and this is %d "
                "x %d",
                path, WIDTH, HEIGHT, image->width, image->height);
}

static bool load_sheet(Sheet *sheet, const char *stem, const char *skin, Error *error)
{
    if (!skin) {
        return sheet_load(sheet, stem, error);
    }
    return image_load(&sheet->image, skin, error) && check_skin(&sheet->image, skin, error) &&
           sheet_describe(sheet, stem, error);
}

Art *art_load(const char *folder, const char *skin, Error *error)
{
    Art *art = memory_new(1, sizeof *art);
    const struct {
        const char *name;
        const char *skin;
        Sheet *sheet;
        void (*resolve)(Art *art, Finder *finder);
    } sheets[] = {
        { "blocks", NULL, &art->block_sheet, resolve_blocks },
        { "objects", NULL, &art->object_sheet, resolve_objects },
        { skin ? "original" : "blupi", skin, &art->blupi_sheet, resolve_poses },
    };
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        Path stem;
        snprintf(stem.text, sizeof stem.text, "%.4000s/%s", folder, sheets[i].name);
        Finder finder = { sheets[i].sheet, stem.text, error, false };
        finder.failed = !load_sheet(sheets[i].sheet, stem.text, sheets[i].skin, error);
        if (!finder.failed) {
            sheets[i].resolve(art, &finder);
        }
        if (finder.failed) {
            art_destroy(art);
            return NULL;
        }
    }
    return art;
}

void art_destroy(Art *art)
{
    if (art) {
        sheet_free(&art->block_sheet);
        sheet_free(&art->object_sheet);
        sheet_free(&art->blupi_sheet);
        free(art);
    }
}
