#include "client/render/portraits.h"

#include "client/render/atlas.h"

static void add_square(Mesh *mesh, Patch patch, vec2s corner, float size, Colour dye)
{
    quad_dye(mesh_add(mesh, xyz(corner.x, corner.y + size, 0), xyz(size, 0, 0), xyz(0, -size, 0),
                      (Paint){ patch, WHITE, 0 }),
             dye);
}

void portrait_add(Mesh *mesh, const Art *art, Portrait portrait)
{
    const Clip *clip = art->poses[ACTION_STOP];
    const Frame frame =
        clip_frame(clip, (int64_t)(portrait.time * STEPS_PER_SECOND), portrait.turn);
    const float size = portrait.height / clip_height(clip);
    const vec2s corner = { { portrait.feet.x - size / 2, portrait.feet.y - size } };
    add_square(mesh, atlas_frame(art, &art->blupi_sheet, frame), corner, size, portrait.dye);
    if (art->hats[portrait.hat]) {
        const Head head = sheet_head(&art->blupi_sheet, frame);
        const float hat = HAT_CELL * size / (float)art->blupi_sheet.cell_size;
        const vec2s hat_corner = { { corner.x + head.x * size - hat / 2,
                                     corner.y + head.y * size - (1 - HAT_BRIM) * hat } };
        add_square(mesh,
                   atlas_frame(art, &art->object_sheet,
                               clip_frame(art->hats[portrait.hat], 0, portrait.turn)),
                   hat_corner, hat, portrait.dye);
    }
}
