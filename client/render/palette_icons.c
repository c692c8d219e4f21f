#include "client/render/palette_icons.h"

#include <cglm/struct.h>

#include "client/render/preview_mesher.h"

/* Where a step of one block leads, as shares of the picture's size. The sides that show are the
 * top, the south and the east. */
static const vec2s AXES[AXIS_COUNT] = { { { 0.49F, 0.15F } },
                                        { { 0, -0.55F } },
                                        { { 0.36F, -0.22F } } };

static vec3s on_screen(vec3s point, IconPlace place)
{
    vec2s pixel = place.middle;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        pixel = glms_vec2_add(pixel, glms_vec2_scale(AXES[axis], point.raw[axis] * place.size));
    }
    return xyz(pixel.x, pixel.y, 0);
}

static void add_cube(Mesh *mesh, const BlockArt *look, IconPlace place)
{
    static const Face SHOWN[] = { FACE_UP, FACE_SOUTH, FACE_EAST };
    for (int32_t i = 0; i < 3; i++) {
        const Paint paint = { { 0.02F, 0.02F, 0.98F, 0.98F },
                              look->tint,
                              look->clips[SHOWN[i] == FACE_UP ? PICTURE_TOP : PICTURE_SIDE] };
        Quad *quad = mesh_add_face(mesh, xyz(0, 0, 0), xyz(1, 1, 1), SHOWN[i], paint);
        for (int32_t corner = 0; corner < 4; corner++) {
            quad->corners[corner].position = on_screen(quad->corners[corner].position, place);
        }
    }
}

/* Turned clockwise by degrees. */
static void add_square(Mesh *mesh, Paint paint, IconPlace place, float turn)
{
    const float sine = sinf(glm_rad(turn)) * place.size, cosine = cosf(glm_rad(turn)) * place.size;
    const vec3s right = xyz(cosine, sine, 0), up = xyz(sine, -cosine, 0);
    mesh_add(mesh, moved(moved(xyz(place.middle.x, place.middle.y, 0), right, -0.5F), up, -0.5F),
             right, up, paint);
}

/* As large as fits, whatever margins it has in its cell. */
static void add_sprite(Mesh *mesh, const Art *art, const Sheet *sheet, const Clip *clip,
                       IconPlace place)
{
    const Frame frame = clip_frame(clip, 0, 135);
    const Margins cut = sheet_margins(sheet, frame);
    const float filled = fmaxf(1 - cut.left - cut.right, 1 - cut.top - cut.bottom);
    place.size *= 0.94F / fmaxf(filled, 0.3F);
    place.middle.x += place.size * (cut.right - cut.left) / 2;
    place.middle.y += place.size * (cut.bottom - cut.top) / 2;
    add_square(mesh, (Paint){ atlas_frame(art, sheet, frame), WHITE, 0 }, place, 0);
}

/* Fans and winds differ only in the way that they blow. */
static void add_arrow(Mesh *mesh, const Art *art, Cell way, IconPlace place)
{
    const vec3s along = on_screen(direction_of(way), (IconPlace){ .size = 1 });
    const Frame frame = clip_frame(art->sprites[SPRITE_ARROW], 0, 180);
    place.middle = glms_vec2_adds(place.middle, 0.22F * place.size);
    place.size *= 0.55F;
    add_square(mesh, (Paint){ atlas_frame(art, &art->object_sheet, frame), WHITE, 0 }, place,
               glm_deg(atan2f(along.x, -along.y)));
}

void palette_icons_add_block(PaletteIcons *icons, const Art *art, BlockId id, uint32_t rgb,
                             IconPlace place)
{
    BlockArt look = preview_look(art, id, rgb);
    const Patch inside = { 0.02F, 0.02F, 0.98F, 0.98F };
    look.tint = colour_faded(look.tint, art->blocks[id].shape == SHAPE_NONE ? 0.5F : 1);
    if (look.shape == SHAPE_CUBE || look.shape == SHAPE_WATER) {
        add_cube(&icons->blocks, &look, place);
    } else {
        add_square(&icons->blocks, (Paint){ inside, look.tint, look.clips[PICTURE_SIDE] }, place,
                   0);
    }
    if (look.kind == BLOCK_SPIKE) {
        const IconPlace above = { { { place.middle.x, place.middle.y - 0.5F * place.size } },
                                  0.55F * place.size };
        add_square(&icons->blocks, (Paint){ inside, WHITE, look.clips[PICTURE_EXTRA] }, above, 0);
    }
    if (!cell_equal(block_direction(id), cell_of(0, 0, 0))) {
        add_arrow(&icons->sprites, art, block_direction(id), place);
    }
}

void palette_icons_add_object(PaletteIcons *icons, const Art *art, ObjectKind kind, IconPlace place)
{
    if (shape_cube_clip(kind)) {
        add_cube(&icons->blocks, &art->cubes[kind], place);
    } else {
        add_sprite(&icons->sprites, art, &art->object_sheet, art->objects[kind], place);
    }
}

void palette_icons_add_sign(PaletteIcons *icons, const Art *art, IconPlace place)
{
    add_sprite(&icons->sprites, art, &art->object_sheet, art->sprites[SPRITE_SIGN], place);
}

void palette_icons_add_spawn(PaletteIcons *icons, const Art *art, IconPlace place)
{
    add_sprite(&icons->sprites, art, &art->blupi_sheet, art->poses[ACTION_STOP], place);
}

void palette_icons_flush(PaletteIcons *icons, Gpu *gpu, Extent extent)
{
    const Lens lens = {
        .matrix = glms_ortho(0, (float)extent.width, (float)extent.height, 0, -1, 1),
        .daylight = WHITE,
        .fog_start = 1e6F,
        .fog_end = 2e6F,
    };
    gpu_use(gpu, PROGRAM_CUTOUT, LAYER_OVERLAY, &lens);
    gpu_draw(gpu, &icons->blocks);
    gpu_use(gpu, PROGRAM_SPRITE, LAYER_OVERLAY, &lens);
    gpu_draw(gpu, &icons->sprites);
    icons->blocks.count = icons->sprites.count = 0;
}

void palette_icons_free(PaletteIcons *icons)
{
    mesh_free(&icons->blocks);
    mesh_free(&icons->sprites);
}
