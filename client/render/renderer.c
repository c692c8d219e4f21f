#include "client/render/renderer.h"

#include <stdlib.h>

#include "client/render/backdrop.h"
#include "client/render/billboards.h"
#include "client/render/cutaway_motion.h"
#include "client/render/drawn_world.h"
#include "client/render/line_of_sight.h"
#include "client/render/objects.h"
#include "client/render/overlay_layer.h"
#include "client/render/players.h"
#include "client/render/portals.h"
#include "client/render/terrain.h"
#include "client/render/wires.h"
#include "shared/base/memory.h"

/* What tells one state of a world from another. */
typedef struct Source {
    uint32_t world_serial;
    Cell size;
    bool is_draft;
    const World *baked; /* The copy of a draft that is being played, or NULL. */
    uint32_t revision;  /* Of a draft that is not. */
    int32_t layer;      /* At which a side-on world is cut open. */
} Source;

struct Renderer {
    Gpu *gpu;
    Terrain *terrain;
    Wires *wires;
    Source source; /* Of those two. */
    Portals *portals;
    Figures *figures;
    DrawList list;
    CutawayMotion cone_motion;
    Cutaway cutaway;
    Occlusion *occlusion;
    Mesh backdrop;
    OverlayLayer overlay;
};

Renderer *renderer_create(Gpu *gpu, const Art *art)
{
    Renderer *renderer = memory_new(1, sizeof *renderer);
    renderer->gpu = gpu;
    renderer->portals = portals_create();
    renderer->figures = figures_create();
    renderer->occlusion = occlusion_create();
    renderer->list.art = art;
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (renderer) {
        terrain_destroy(renderer->terrain);
        wires_destroy(renderer->wires);
        portals_destroy(renderer->portals);
        figures_destroy(renderer->figures);
        draw_list_free(&renderer->list);
        cutaway_free(&renderer->cutaway);
        occlusion_destroy(renderer->occlusion);
        mesh_free(&renderer->backdrop);
        overlay_layer_free(&renderer->overlay);
        free(renderer);
    }
}

void renderer_cut(Renderer *renderer)
{
    figures_cut(renderer->figures);
}

static Source source_of(const Scene *scene)
{
    const World *world = scene->stage->world;
    const bool is_baked = scene->building && scene->building->testing;
    return (Source){
        .world_serial = scene->world_serial,
        .size = world->grid.size,
        .is_draft = scene->document != NULL,
        .baked = is_baked ? world : NULL,
        .revision = scene->document && !is_baked ? document_revision(scene->document) : 0,
        .layer = drawn_world_player_layer(world),
    };
}

/* Brings the terrain and the wires up to date, and returns whether the world had changed. A draft
 * and the copy that is baked from it count as one world, so playing it meshes nothing again. */
static bool follow_world(Renderer *renderer, const Scene *scene)
{
    const World *world = scene->stage->world;
    const Source was = renderer->source;
    const Source is = source_of(scene);
    renderer->source = is;
    const bool same_world = is.world_serial == was.world_serial && is.baked == was.baked;
    const bool same_state = same_world && is.revision == was.revision && is.layer == was.layer;
    if (!renderer->terrain || is.is_draft != was.is_draft || !cell_equal(is.size, was.size) ||
        (!is.is_draft && !same_state)) {
        terrain_destroy(renderer->terrain);
        renderer->terrain = terrain_create(world, renderer->list.art, is.is_draft);
        wires_destroy(renderer->wires);
        renderer->wires = wires_create(world);
        return true;
    }
    if (same_state) {
        return false;
    }
    /* Another replica has other revisions. */
    const Document *document = same_world && !is.baked ? scene->document : NULL;
    const Outdated outdated = terrain_follow(renderer->terrain, world, document);
    renderer->wires = wires_follow(renderer->wires, world, outdated.cells);
    return true;
}

uint32_t renderer_meshings(const Renderer *renderer)
{
    return terrain_meshings(renderer->terrain);
}

/* The nearest solids come first, as they hide the most. */
static void leave_out_hidden(Renderer *renderer)
{
    Occlusion *occlusion = renderer->occlusion;
    DrawList *list = &renderer->list;
    occlusion_begin(occlusion, list->view);
    occlusion_sift(occlusion, &renderer->cutaway.lining, QUAD_OPAQUE);
    occlusion_sift(occlusion, &renderer->cutaway.spared, QUAD_OPAQUE);
    occlusion_sift(occlusion, &list->blocks[PASS_SOLID], QUAD_OPAQUE);
    terrain_sift(renderer->terrain, list->view, &renderer->cutaway, occlusion);
    for (Pass pass = PASS_SOLID + 1; pass < PASS_COUNT; pass++) {
        occlusion_sift(occlusion, &list->blocks[pass], QUAD_SHEER);
    }
    occlusion_sift(occlusion, &list->shadows, QUAD_SHEER);
    occlusion_sift(occlusion, &list->sprites, QUAD_SHEER);
    occlusion_sift(occlusion, &list->sheer_sprites, QUAD_SHEER);
    occlusion_sift(occlusion, &renderer->backdrop, QUAD_SKY);
}

const DrawList *renderer_gather(Renderer *renderer, const Shot *shot)
{
    const World *world = shot->scene->stage->world;
    const Overlay *overlay = shot->overlay;
    DrawList *list = &renderer->list;
    draw_list_clear(list);
    list->scene =
        overlay ? overlay_layer_cut(&renderer->overlay, shot->scene, overlay) : shot->scene;
    const bool edited = follow_world(renderer, list->scene);
    list->view = shot->view;
    list->subject = shot->subject;
    list->time = shot->time;
    list->elapsed = shot->elapsed;
    terrain_prepare(renderer->terrain, list);
    objects_draw(list);
    wires_draw(renderer->wires, list);
    portals_draw(renderer->portals, list);
    billboards_thin(list);
    figures_draw(renderer->figures, list);
    if (overlay) {
        overlay_layer_gather(&renderer->overlay, list, overlay, world, edited);
    }
    list->cone =
        shot->subject ? cutaway_motion_follow(&renderer->cone_motion, list) : (CutawayCone){ 0 };
    cutaway_thin_grilles(list);
    billboards_finish(list);
    cutaway_find(&renderer->cutaway, list);
    terrain_hand_over(renderer->terrain, list, &renderer->cutaway);
    backdrop_build(&renderer->backdrop, world, shot->view, shot->time);
    leave_out_hidden(renderer);
    return list;
}

/* Nearest first, so that hidden pixels are never shaded. */
static void draw_solids(Renderer *renderer, const Lens *lens)
{
    Gpu *gpu = renderer->gpu;
    const Cutaway *cutaway = &renderer->cutaway;
    const CutawayCone *cone = &renderer->list.cone;
    if (cone->strength > 0) {
        gpu_use_cutaway(gpu, LAYER_OPAQUE, lens, cone, cone->strength);
        gpu_draw(gpu, &cutaway->blocks[PASS_SOLID]);
    }
    gpu_use(gpu, PROGRAM_SOLID, LAYER_OPAQUE, lens);
    gpu_draw(gpu, &cutaway->lining);
    gpu_draw(gpu, &cutaway->spared);
    gpu_draw(gpu, &renderer->list.blocks[PASS_SOLID]);
    terrain_draw_solids(renderer->terrain, gpu);
}

/* Farthest first, for blending. */
static void draw_blocks(Renderer *renderer, Pass pass, Layer layer, const Lens *lens)
{
    Gpu *gpu = renderer->gpu;
    const Cutaway *cutaway = &renderer->cutaway;
    const CutawayCone *cone = &renderer->list.cone;
    gpu_use(gpu, PROGRAM_CUTOUT, layer, lens);
    terrain_draw(renderer->terrain, gpu, pass, &cutaway->terrain[pass], false);
    gpu_draw(gpu, &renderer->list.blocks[pass]);
    if (cutaway->terrain[pass].any || cutaway->blocks[pass].count > 0) {
        gpu_use_cutaway(gpu, layer, lens, cone, cutaway_strength(cone, pass));
        terrain_draw(renderer->terrain, gpu, pass, &cutaway->terrain[pass], true);
        gpu_draw(gpu, &cutaway->blocks[pass]);
    }
}

static void draw_mesh(Renderer *renderer, const Mesh *mesh, Program program, Layer layer,
                      const Lens *lens)
{
    gpu_use(renderer->gpu, program, layer, lens);
    gpu_draw(renderer->gpu, mesh);
}

/* An eye that is inside rock looks out into whatever lies between it and the subject. */
static bool is_under_water(const DrawList *list)
{
    const World *world = list->scene->stage->world;
    const vec3s eye = list->view->pose.eye;
    BlockId id = ID_AIR;
    for (CellWalk walk = cell_walk_start(eye, list->subject ? list->cone.target : eye);
         walk.entered <= 1; cell_walk_next(&walk)) {
        id = drawn_world_block(world, walk.cell);
        if (art_shape(list->art, world, id) != SHAPE_CUBE) {
            break;
        }
    }
    return world_kind(world, id) == BLOCK_WATER;
}

static void draw_sprites(Renderer *renderer, bool sheer, const Lens *lens)
{
    gpu_use(renderer->gpu, PROGRAM_SPRITE, sheer ? LAYER_SHEER : LAYER_EDGED, lens);
    portals_draw_pictures(renderer->portals, renderer->gpu, sheer);
    gpu_draw(renderer->gpu, sheer ? &renderer->list.sheer_sprites : &renderer->list.sprites);
}

void renderer_draw(Renderer *renderer, const Shot *shot)
{
    const DrawList *list = &renderer->list;
    const World *world = shot->scene->stage->world;
    const vec3s eye = shot->view->pose.eye;
    Lens lens = {
        .matrix = shot->view->matrix,
        .eye = eye,
        .right = shot->view->right,
        .daylight = sunlight_colour(world->sky),
        .fog = colour_of(world->sky.horizon),
        .fog_start = 44,
        .fog_end = VIEW_DISTANCE,
    };
    Lens sky_lens = lens;
    sky_lens.fog_start = VIEW_DISTANCE - 1;
    if (shot->overlay && world->view == VIEW_SIDE) { /* A builder may zoom far out. */
        lens.fog_start = 2 * VIEW_DISTANCE;
        lens.fog_end = 3 * VIEW_DISTANCE;
    } else if (is_under_water(list)) {
        lens.fog = colour_of(0x2878C0);
        lens.fog_start = -6;
        lens.fog_end = 36;
        sky_lens = lens;
    }
    sky_lens.daylight = WHITE;
    /* Players and dangers stay brighter than the land, to be seen at night. */
    Lens sprite_lens = lens;
    sprite_lens.daylight = colour_mix(lens.daylight, WHITE, 0.65F);
    gpu_animate(renderer->gpu, draw_list_step(list));

    draw_mesh(renderer, &renderer->backdrop, PROGRAM_PLAIN, LAYER_BEHIND, &sky_lens);
    draw_solids(renderer, &lens);
    draw_blocks(renderer, PASS_RIM, LAYER_SHEER, &lens);
    draw_mesh(renderer, &list->shadows, PROGRAM_SHADOW, LAYER_SHEER, &lens);
    draw_blocks(renderer, PASS_CUTOUT, LAYER_EDGED, &lens);
    draw_sprites(renderer, false, &sprite_lens);
    draw_blocks(renderer, PASS_GLASS, LAYER_SHEER, &lens);
    draw_sprites(renderer, true, &sprite_lens);
    if (shot->overlay) {
        overlay_layer_draw(&renderer->overlay, renderer->gpu, renderer->terrain, shot->overlay,
                           lens);
    }
}
