#include "client/render/overlay_layer.h"

#include <cglm/struct.h>

#include "client/render/overlay_marks.h"

void overlay_layer_free(OverlayLayer *layer)
{
    previews_free(&layer->previews);
    mesh_free(&layer->ribbons.seen);
    mesh_free(&layer->ribbons.through);
}

const Scene *overlay_layer_cut(OverlayLayer *layer, const Scene *scene, const Overlay *overlay)
{
    if (scene->stage->world->view != VIEW_SIDE || overlay->depth == 0) {
        return scene;
    }
    layer->world = *scene->stage->world; /* It borrows all the arrays. */
    layer->world.spawn.z += overlay->depth * BLOCK;
    layer->stage = *scene->stage;
    layer->scene = *scene;
    layer->stage.world = layer->scene.moment.world = &layer->world;
    layer->scene.stage = &layer->stage;
    return &layer->scene;
}

void overlay_layer_gather(OverlayLayer *layer, DrawList *list, const Overlay *overlay,
                          const World *world, bool edited)
{
    previews_gather(&layer->previews, list, overlay, world, edited);
    layer->ribbons.list = list;
    layer->ribbons.seen.count = layer->ribbons.through.count = 0;
    overlay_marks_add(&layer->ribbons, overlay, world);
}

/* Scaling about the eye moves nothing on the screen, and settles every tie with a block's face. */
static Lens brought_nearer(Lens lens, float share)
{
    const mat4s at_eye = glms_translate(lens.matrix, lens.eye);
    lens.matrix = glms_translate(glms_scale_uni(at_eye, 1 - share), glms_vec3_negate(lens.eye));
    return lens;
}

static Lens shifted(Lens lens, vec3s offset)
{
    lens.matrix = glms_translate(lens.matrix, offset);
    lens.eye = glms_vec3_sub(lens.eye, offset);
    return lens;
}

void overlay_layer_draw(OverlayLayer *layer, Gpu *gpu, Terrain *terrain, const Overlay *overlay,
                        Lens lens)
{
    const Previews *previews = &layer->previews;
    lens = brought_nearer(lens, 0.002F);
    gpu_use(gpu, PROGRAM_CUTOUT, LAYER_SHEER, &lens);
    terrain_draw_unseen(terrain, gpu, layer->ribbons.list->scene->stage->world);

    lens = brought_nearer(lens, 0.001F);
    lens.daylight = WHITE;
    lens.fog_start = 1e6F;
    lens.fog_end = 2e6F;
    gpu_use(gpu, PROGRAM_CUTOUT, LAYER_SHEER, &lens);
    gpu_draw(gpu, &previews->painted);
    gpu_draw(gpu, &previews->cubes);
    const Lens paste_lens = shifted(lens, direction_of(overlay->paste.offset));
    gpu_use(gpu, PROGRAM_CUTOUT, LAYER_EDGED, &paste_lens);
    gpu_draw(gpu, &previews->pasted);

    lens = brought_nearer(lens, 0.008F);
    gpu_use(gpu, PROGRAM_SPRITE, LAYER_SHEER, &lens);
    gpu_draw(gpu, &layer->ribbons.seen);
    gpu_use(gpu, PROGRAM_SPRITE, LAYER_OVERLAY, &lens);
    gpu_draw(gpu, &layer->ribbons.through);
}
