#include "client/render/previews.h"

#include "client/render/billboards.h"
#include "client/render/object_looks.h"
#include "client/render/preview_mesher.h"

static const float OPACITY = 0.7F;

static void add_sprite(DrawList *list, Billboard billboard)
{
    billboard.colour = colour_faded(WHITE, OPACITY);
    billboard.sheer = true;
    billboards_add(list, billboard);
}

static void add_object(Previews *previews, DrawList *list, PreviewObject object)
{
    const Art *art = list->art;
    if (object.is_sign) {
        add_sprite(list, object_look_sign(list, object.centre));
    } else if (shape_cube_clip(object.kind)) {
        const uint8_t *clips = art->cubes[object.kind].clips;
        for (Face face = 0; face < FACE_COUNT; face++) {
            mesh_add_face(&previews->cubes, object.centre, xyz(1, 1, 1), face,
                          (Paint){ WHOLE_PATCH, colour_faded(WHITE, OPACITY),
                                   clips[FACES[face].out.y != 0 ? PICTURE_TOP : PICTURE_SIDE] });
        }
    } else {
        const Clip *clip = art->objects[object.kind];
        const float yaw = draw_list_is_side_on(list) && object.yaw == 0 ? 90 : object.yaw;
        Billboard billboard = object_look(list, object.kind, clip, object.centre);
        billboard_show(
            &billboard, art, &art->object_sheet,
            clip_frame(clip, draw_list_step(list), billboard_turn(list, object.centre, yaw)));
        add_sprite(list, billboard);
    }
}

static void add_spawn(DrawList *list, const World *world)
{
    const Clip *clip = list->art->poses[ACTION_STOP];
    const vec3s feet = point_of(world->spawn);
    const float size = in_blocks(PROFILES[world->movement].height) / clip_height(clip);
    float yaw = (float)world->spawn_yaw / DEGREE;
    yaw = draw_list_is_side_on(list) && yaw == 0 ? 90 : yaw;
    Billboard billboard = { .width = size, .height = size };
    billboard_show(&billboard, list->art, &list->art->blupi_sheet,
                   clip_frame(clip, 0, billboard_turn(list, feet, yaw)));
    billboard_stand(&billboard, clip, feet);
    add_sprite(list, billboard);
}

static void add_paste(Previews *previews, DrawList *list, const PreviewWorld *paste)
{
    const World *world = paste->world;
    if (world != previews->pasted_from || paste->serial != previews->pasted_serial) {
        previews->pasted_from = world;
        previews->pasted_serial = paste->serial;
        previews->pasted.count = 0;
        if (world) {
            preview_mesh_world(&previews->pasted, list->art, world);
        }
    }
    const vec3s offset = direction_of(paste->offset);
    for (uint32_t i = 0; world && i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        add_object(previews, list,
                   (PreviewObject){ object->kind,
                                    glms_vec3_add(point_of(object->route.from), offset),
                                    .yaw = (float)object->yaw / DEGREE });
    }
    for (uint32_t i = 0; world && i < world->sign_count; i++) {
        add_sprite(list,
                   object_look_sign(list, glms_vec3_add(point_of(world->signs[i].centre), offset)));
    }
}

static bool blocks_match(const PreviewBlocks *a, const PreviewBlocks *b)
{
    const Brush *left = &a->brush, *right = &b->brush;
    return a->rgb == b->rgb && left->shape == right->shape && left->block == right->block &&
           range_equal(left->box, right->box) && left->replacing == right->replacing &&
           left->on == right->on && left->percent == right->percent;
}

static void add_blocks(Previews *previews, const DrawList *list, const Buffer *wanted, bool edited)
{
    const PreviewBlocks *blocks = (const PreviewBlocks *)wanted->data;
    const size_t count = wanted->size / sizeof *blocks;
    bool same = !edited && wanted->size == previews->painted_from.size;
    for (size_t i = 0; same && i < count; i++) {
        same = blocks_match(&blocks[i], (const PreviewBlocks *)previews->painted_from.data + i);
    }
    if (same) {
        return;
    }
    previews->painted.count = 0;
    previews->painted_from.size = 0;
    for (size_t i = 0; i < count; i++) {
        preview_mesh_brush(&previews->painted, list->art, list->scene->stage->world,
                           &blocks[i].brush, blocks[i].rgb);
        buffer_append(&previews->painted_from, &blocks[i], sizeof *blocks);
    }
}

void previews_gather(Previews *previews, DrawList *list, const Overlay *overlay, const World *world,
                     bool edited)
{
    previews->cubes.count = 0;
    add_blocks(previews, list, &overlay->blocks, edited);
    add_paste(previews, list, &overlay->paste);
    for (size_t i = 0; i < overlay->objects.size / sizeof(PreviewObject); i++) {
        add_object(previews, list, ((const PreviewObject *)overlay->objects.data)[i]);
    }
    add_spawn(list, world);
}

void previews_free(Previews *previews)
{
    mesh_free(&previews->painted);
    mesh_free(&previews->pasted);
    mesh_free(&previews->cubes);
    buffer_free(&previews->painted_from);
}
