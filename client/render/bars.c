#include "client/render/bars.h"

#include "client/render/drawn_world.h"

enum { ROD_TINT = 0xFFB060, COLLAR_TINT = 0x707888 };

static const float HEIGHT = 0.66F; /* In its cell: where the hands of someone hanging are. */
static const float ROD = 0.09F;
static const float COLLAR = 0.15F;

static bool joins_along(const World *world, Cell cell, Cell step)
{
    return drawn_world_block(world, cell_add(cell, step)) == ID_BAR ||
           drawn_world_block(world, cell_sub(cell, step)) == ID_BAR;
}

static void add_box(Mesh *mesh, vec3s middle, vec3s size, int32_t clip, uint32_t tint)
{
    const Patch inside_the_rim = { 0.3F, 0.3F, 0.7F, 0.7F };
    const Paint paint = { inside_the_rim, colour_of(tint), clip };
    for (Face face = 0; face < FACE_COUNT; face++) {
        mesh_add_face(mesh, middle, size, face, paint);
    }
}

/* Side-on, a picture with an outline stands out better. */
static void add_picture(Mesh *mesh, const Art *art, vec3s middle)
{
    const float rod = 0.35F; /* Above the picture's middle. */
    mesh_add_upright(mesh, raised(middle, -rod),
                     (Paint){ WHOLE_PATCH, WHITE, art->blocks[ID_BAR].clips[PICTURE_SIDE] });
}

void bar_mesh(Mesh *solid, Mesh *cutout, const World *world, const Art *art, Cell cell)
{
    const vec3s middle = raised(direction_of(cell), HEIGHT);
    if (world->view == VIEW_SIDE) {
        if (drawn_world_block(world, cell_sub(cell, cell_of(0, 0, 1))) != ID_BAR) {
            add_picture(cutout, art, middle);
        }
        return;
    }
    const uint8_t *clips = art->blocks[ID_BAR].clips;
    const bool along_z = joins_along(world, cell, cell_of(0, 0, 1));
    if (along_z) {
        add_box(solid, middle, xyz(ROD, ROD, 1), clips[PICTURE_TOP], ROD_TINT);
    }
    if (!along_z || joins_along(world, cell, cell_of(1, 0, 0))) {
        add_box(solid, middle, xyz(1, ROD, ROD), clips[PICTURE_TOP], ROD_TINT);
    }
    add_box(solid, middle, xyz(COLLAR, COLLAR, COLLAR), clips[PICTURE_EXTRA], COLLAR_TINT);
}
