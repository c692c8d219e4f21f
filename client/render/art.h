/* The three sheets, with every clip that the game shows looked up once. So a missing picture is an
 * error at start-up, and never a surprise in play. */
#pragma once
#include "client/render/shape_overrides.h"
#include "client/render/sheet.h"
#include "shared/protocol/appearance.h"
#include "shared/protocol/campaign_status.h"
#include "shared/protocol/gesture.h"
#include "shared/sim/object.h"
#include "shared/sim/player.h"

enum { MAX_BLOCK_CELLS = 256 }; /* The layers that OpenGL 3.3 promises a texture array. */

/* The clips of objects.sheet that are not named after a kind of object. */
typedef enum {
    SPRITE_CHECKPOINT_ON,
    SPRITE_EXIT_CLOSED,
    SPRITE_SLIME_ANGRY,
    SPRITE_SIGN,
    SPRITE_BUBBLE,
    SPRITE_SPARKLE,
    SPRITE_PUFF,
    SPRITE_HEART,
    SPRITE_ARROW,
    SPRITE_MINE_AWAKE,
    SPRITE_DYNAMITE_LIT,
    SPRITE_SHOT,
    SPRITE_BLAST,
    SPRITE_LAMP, /* A frame for each symbol. */
    SPRITE_PADLOCK,
    SPRITE_FRIENDS,
    SPRITE_FACE,
    SPRITE_QUESTION,
    SPRITE_SPEECH,
    SPRITE_PING,
    SPRITE_WAITING_EGG,
    SPRITE_SHELL,
    SPRITE_SPRINGBOARD,
    SPRITE_COUNT,
} Sprite;

/* The clips of blocks.sheet that portals are built of. */
typedef enum { MATERIAL_MARBLE, MATERIAL_GOLD, MATERIAL_WOOD, MATERIAL_COUNT } Material;

/* A hat's cell is as wide as this many pixels of its wearer, and meets the head this far up. */
#define HAT_CELL 48.0F
#define HAT_BRIM 0.25F

/* The clips of blupi.sheet: one for each Action, and then these. */
enum {
    POSE_WIN = ACTION_COUNT,
    POSE_LAND,
    POSE_HANG,
    POSE_HANG_MOVE,
    POSE_BALLOON,
    POSE_FLAT,
    POSE_GLIDE,
    POSE_COUNT,
};

/* Blupi in a vehicle: one clip for each such Form, and then this. */
enum { RIDE_SKATEBOARD_JUMP = FORM_COUNT, RIDE_COUNT };

typedef struct BlockArt {
    Shape shape;
    BlockKind kind;               /* Under the standard contacts. */
    uint8_t clips[PICTURE_COUNT]; /* Indices into the block sheet's clips. */
    Colour tint;
    bool glows;
} BlockArt;

typedef struct Art {
    Sheet block_sheet;
    Sheet object_sheet;
    Sheet blupi_sheet;
    BlockArt blocks[BLOCK_ID_COUNT];
    BlockArt cubes[OBJECT_KIND_COUNT];      /* For the kinds that are cubes, */
    const Clip *objects[OBJECT_KIND_COUNT]; /* and for the rest. */
    const Clip *sprites[SPRITE_COUNT];
    const Clip *hats[HAT_COUNT];     /* NULL for HAT_NONE, */
    const Clip *emotes[EMOTE_COUNT]; /* and for EMOTE_NONE. */
    const Clip *medals[MEDAL_COUNT];
    uint8_t materials[MATERIAL_COUNT];
    const Clip *poses[POSE_COUNT];
    const Clip *rides[RIDE_COUNT];      /* In the object sheet, whose cells are larger. */
    const Clip *skin_rides[RIDE_COUNT]; /* A skin's own, in Blupi's sheet, or NULL. */
} Art;

static inline Shape art_shape(const Art *art, const World *world, BlockId id)
{
    return shape_in_world(world, id, art->blocks[id].shape);
}

/* `folder` holds the sheets. `skin` is the original game's picture of Blupi to use in place of
 * ours, or NULL. Returns NULL if anything is wrong with them. */
Art *art_load(const char *folder, const char *skin, Error *error);
void art_destroy(Art *art); /* Accepts NULL. */
