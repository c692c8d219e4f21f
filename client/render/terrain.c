#include "client/render/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/drawn_world.h"
#include "client/render/dynamic_blocks.h"
#include "client/render/preview_mesher.h"
#include "shared/base/memory.h"

/* A world may come from a stranger, and need more memory than there is. So the nearest chunks are
 * drawn up to a budget, in quads of 208 bytes, and those out of view make room. */
enum {
    MOST_DRAWN = 600000,
    MOST_KEPT = 2 * MOST_DRAWN,
    PLOT_COST = 16,
    FIXTURE_COST = 16, /* Its quads are made anew for each frame. */
};

/* In one frame, after edits. The rest wait their turn, and show as they were. */
enum { MOST_RENEWED = 24 };

/* Where a block's face covers fewer pixels, the shade in its corners cannot be made out. Nor can
 * the rim of a floor. */
enum { LEAST_FINE_PIXELS = 100, LEAST_RIMMED_PIXELS = 50 };

/* Quads that are checked one by one for being hidden, in a frame. The rest are simply drawn. */
enum { MOST_SIFTED = 16000 };

enum { FARTHEST_UNSEEN = 40 }; /* Blocks. Any farther, an invisible wall would only be clutter. */

typedef struct Plot {
    Cell first;
    uint32_t cost; /* In quads. 0 until it is meshed. */
    bool drawn;    /* In this frame. */
    bool outdated; /* By an edit. */
    bool knows_unseen;
    QuadBuffer quads; /* Of each pass in turn, and then the coarse ones. */
    Corners *corners; /* Of those. Owned. */
    QuadRange passes[PASS_COUNT], coarse;
    FaceGroup face_groups[FACE_COUNT];
    QuadBuffer unseen; /* What only a builder sees. */
    Mesh solids;       /* A copy, kept from when it is first cut until it is left behind. */
    Fixture *fixtures; /* Owned. */
    uint32_t fixture_count;
} Plot;

typedef struct Sighting {
    uint32_t plot;
    float distance;
    struct {
        uint32_t first, count;
    } picks[PASS_COUNT]; /* Which of the terrain's are its own. */
} Sighting;

struct Terrain {
    const Art *art;
    Sunlight sunlight;
    EditTracker *tracker; /* NULL unless the world is a draft. */
    uint32_t *listings;   /* For each chunk: the index of its plot plus 1, or 0. */
    Plot *plots;          /* The chunks that may have something to draw. */
    uint32_t plot_count;
    Sighting *seen; /* Nearest first. */
    uint32_t seen_count;
    Buffer picks;    /* Of QuadRange: what is drawn of those. */
    uint32_t sifted; /* Quads, in this frame. */
    uint32_t kept;   /* The cost of all that are meshed. */
    uint32_t meshings;
};

/* The lawn's chunks come first. */
static uint32_t *listing_of(const Terrain *terrain, const World *world, Cell first)
{
    const Cell stored = cell_sub(first, world->bounds.first);
    return &terrain->listings[grid_chunk_index(&world->grid, cell_above(stored, CHUNK_SIDE))];
}

static bool may_show_something(const World *world, Cell first)
{
    if (first.y < 0) {
        return world->underside == UNDERSIDE_SOLID;
    }
    /* A chunk of air still holds the tips of any spikes in the one below. */
    const Grid *grid = &world->grid;
    const Cell stored = cell_sub(first, world->bounds.first);
    const Chunk *below = &grid->chunks[grid_chunk_index(grid, cell_above(stored, -(first.y > 0)))];
    return !world_chunk_is_air(world, grid_chunk_index(grid, stored)) || below->cells ||
           world_kind(world, below->uniform) == BLOCK_SPIKE;
}

/* Gives the chunk a plot if it needs one, and returns its listing. */
static uint32_t enlist(Terrain *terrain, const World *world, Cell first)
{
    uint32_t *listing = listing_of(terrain, world, first);
    if (*listing == 0 && may_show_something(world, first)) {
        terrain->plots[terrain->plot_count].first = first;
        *listing = ++terrain->plot_count;
    }
    return *listing;
}

Terrain *terrain_create(const World *world, const Art *art, bool is_draft)
{
    const Grid *grid = &world->grid;
    const size_t room = grid->chunk_count + (size_t)grid->chunk_size.x * (size_t)grid->chunk_size.z;
    Terrain *terrain = memory_new(1, sizeof *terrain);
    terrain->art = art;
    terrain->tracker = is_draft ? edit_tracker_create(world, art) : NULL;
    sunlight_init(&terrain->sunlight, world, art);
    terrain->plots = memory_new(room, sizeof *terrain->plots);
    terrain->listings = memory_new(room, sizeof *terrain->listings);
    terrain->seen = memory_new(room, sizeof *terrain->seen);
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        const Cell first = cell_add(world->bounds.first, grid_chunk_range(grid, i).first);
        enlist(terrain, world, first);
        if (first.y == 0) {
            enlist(terrain, world, cell_above(first, -CHUNK_SIDE));
        }
    }
    return terrain;
}

Outdated terrain_follow(Terrain *terrain, const World *world, const Document *document)
{
    const Outdated outdated =
        edit_tracker_follow(terrain->tracker, world, document, &terrain->sunlight);
    for (uint32_t i = 0; i < outdated.chunk_count; i++) {
        const uint32_t listing = enlist(terrain, world, outdated.chunks[i]);
        if (listing > 0) {
            terrain->plots[listing - 1].outdated = true;
        }
    }
    return outdated;
}

uint32_t terrain_meshings(const Terrain *terrain)
{
    return terrain->meshings;
}

static void unmesh_plot(Terrain *terrain, Plot *plot)
{
    quad_buffer_free(&plot->quads);
    free(plot->corners);
    quad_buffer_free(&plot->unseen);
    mesh_free(&plot->solids);
    free(plot->fixtures);
    terrain->kept -= plot->cost;
    *plot = (Plot){ .first = plot->first };
}

void terrain_destroy(Terrain *terrain)
{
    if (!terrain) {
        return;
    }
    for (uint32_t i = 0; i < terrain->plot_count; i++) {
        unmesh_plot(terrain, &terrain->plots[i]);
    }
    sunlight_free(&terrain->sunlight);
    edit_tracker_destroy(terrain->tracker);
    free(terrain->listings);
    free(terrain->plots);
    free(terrain->seen);
    buffer_free(&terrain->picks);
    free(terrain);
}

static QuadRange append_quads(Mesh *all, const Mesh *more)
{
    for (uint32_t i = 0; i < more->count; i++) {
        *mesh_push(all) = more->quads[i];
    }
    return (QuadRange){ all->count - more->count, more->count };
}

static void mesh_plot(Terrain *terrain, Plot *plot, const DrawList *list)
{
    ChunkMesh mesh =
        mesher_build(list->scene->stage->world, list->art, &terrain->sunlight, plot->first);
    Mesh all = { 0 };
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        plot->passes[pass] = append_quads(&all, &mesh.passes[pass]);
    }
    plot->coarse = append_quads(&all, &mesh.coarse);
    quad_buffer_fill(&plot->quads, &all, GL_STATIC_DRAW);
    plot->corners = memory_new(all.count, sizeof *plot->corners);
    for (uint32_t i = 0; i < all.count; i++) {
        plot->corners[i] = corners_of(&all.quads[i]);
    }
    memcpy(plot->face_groups, mesh.face_groups, sizeof plot->face_groups);
    plot->cost += all.count + PLOT_COST + FIXTURE_COST * mesh.fixture_count;
    mesh_free(&all);
    terrain->kept += plot->cost;
    terrain->meshings++;
    plot->fixtures = mesh.fixtures;
    plot->fixture_count = mesh.fixture_count;
    mesh.fixtures = NULL;
    chunk_mesh_free(&mesh);
}

static int compare_sightings(const void *left, const void *right)
{
    const float difference =
        ((const Sighting *)left)->distance - ((const Sighting *)right)->distance;
    return (difference > 0) - (difference < 0);
}

static void find_plots_in_view(Terrain *terrain, const View *view)
{
    const float radius = CHUNK_SIDE / 2.0F + 2; /* A fixture may reach out of its chunk. */
    terrain->seen_count = 0;
    for (uint32_t i = 0; i < terrain->plot_count; i++) {
        Plot *plot = &terrain->plots[i];
        const vec3s middle = glms_vec3_adds(middle_of(plot->first), (CHUNK_SIDE - 1) / 2.0F);
        plot->drawn = false;
        if (plot->solids.quads && glms_vec3_distance(middle, view->pose.eye) > 3 * CHUNK_SIDE) {
            mesh_free(&plot->solids);
        }
        if (view_sees(view, middle, radius)) {
            terrain->seen[terrain->seen_count++] =
                (Sighting){ .plot = i, .distance = glms_vec3_distance(middle, view->pose.eye) };
        }
    }
    qsort(terrain->seen, terrain->seen_count, sizeof *terrain->seen, compare_sightings);
}

/* One that an edit has replaced may belong to a gate that is no more. */
static void draw_fixtures(Plot *plot, DrawList *list)
{
    for (uint32_t i = 0; i < plot->fixture_count; i++) {
        Fixture *fixture = &plot->fixtures[i];
        if (!plot->outdated ||
            drawn_world_block(list->scene->stage->world, fixture->cell) == fixture->id) {
            fixture_draw(list, fixture);
        }
    }
}

void terrain_prepare(Terrain *terrain, DrawList *list)
{
    list->sunlight = &terrain->sunlight;
    find_plots_in_view(terrain, list->view);
    uint32_t count = 0, renewed = 0;
    for (uint32_t spent = 0; count < terrain->seen_count && spent < MOST_DRAWN; count++) {
        Plot *plot = &terrain->plots[terrain->seen[count].plot];
        if (plot->outdated && renewed++ < MOST_RENEWED) {
            unmesh_plot(terrain, plot);
        }
        if (plot->cost == 0 && !plot->outdated) {
            mesh_plot(terrain, plot, list);
        }
        draw_fixtures(plot, list);
        plot->drawn = true;
        spent += plot->cost - plot->coarse.count; /* Those are only drawn in place of others. */
    }
    terrain->seen_count = count;
    for (uint32_t i = 0; i < terrain->plot_count && terrain->kept > MOST_KEPT; i++) {
        if (!terrain->plots[i].drawn) {
            unmesh_plot(terrain, &terrain->plots[i]);
        }
    }
}

static bool is_within(const Plot *plot, const CutCells *cells)
{
    bool within = cells->any;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        within &= plot->first.at[axis] <= cells->range.last.at[axis] &&
                  plot->first.at[axis] + CHUNK_SIDE > cells->range.first.at[axis];
    }
    return within;
}

void terrain_hand_over(Terrain *terrain, const DrawList *list, Cutaway *cutaway)
{
    for (uint32_t i = 0; i < terrain->seen_count; i++) {
        Plot *plot = &terrain->plots[terrain->seen[i].plot];
        if (!is_within(plot, &cutaway->terrain[PASS_SOLID])) {
            continue;
        }
        if (plot->solids.count != plot->passes[PASS_SOLID].count) {
            ChunkMesh mesh =
                mesher_build(list->scene->stage->world, list->art, &terrain->sunlight, plot->first);
            mesh_free(&plot->solids); /* One that awaits renewal differs in every frame. */
            plot->solids = mesh.passes[PASS_SOLID];
            mesh.passes[PASS_SOLID] = (Mesh){ 0 };
            chunk_mesh_free(&mesh);
        }
        cutaway_add_solids(cutaway, &list->cone, &plot->solids);
    }
}

static uint32_t pick_count(const Terrain *terrain)
{
    return (uint32_t)(terrain->picks.size / sizeof(QuadRange));
}

static void add_pick(Terrain *terrain, QuadRange range)
{
    if (range.count > 0) {
        *(QuadRange *)buffer_extend(&terrain->picks, sizeof range) = range;
    }
}

static void pick_quads(Terrain *terrain, const Plot *plot, QuadRange quads, Occlusion *occlusion,
                       QuadOpacity opacity)
{
    const uint32_t end = quads.first + quads.count;
    uint32_t first = quads.first;
    for (uint32_t i = first; i < end && terrain->sifted < MOST_SIFTED; i++, terrain->sifted++) {
        if (!occlusion_admits(occlusion, &plot->corners[i], opacity)) {
            add_pick(terrain, (QuadRange){ first, i - first });
            first = i + 1;
        }
    }
    add_pick(terrain, (QuadRange){ first, end - first });
}

static void pick_solids(Terrain *terrain, const Plot *plot, const View *view, Occlusion *occlusion)
{
    /* Walls hide more of floors than floors do of walls. */
    static const Face ORDER[FACE_COUNT] = { FACE_SOUTH, FACE_NORTH, FACE_WEST,
                                            FACE_EAST,  FACE_DOWN,  FACE_UP };
    uint32_t cubes = 0;
    for (int32_t i = 0; i < FACE_COUNT; i++) {
        const Face face = ORDER[i];
        const FaceGroup *group = &plot->face_groups[face];
        const float pixels = face_group_pixels(group, face, view);
        QuadRange coarse = group->quads[DETAIL_COARSE];
        coarse.first += plot->coarse.first;
        if (pixels > 0) {
            pick_quads(terrain, plot,
                       pixels >= LEAST_FINE_PIXELS ? group->quads[DETAIL_FINE] : coarse, occlusion,
                       QUAD_OPAQUE);
        }
        cubes += group->quads[DETAIL_FINE].count;
    }
    const QuadRange bars_and_pools = { cubes, plot->passes[PASS_SOLID].count - cubes };
    pick_quads(terrain, plot, bars_and_pools, occlusion, QUAD_OPAQUE);
}

static bool shows_rims(const Plot *plot, const View *view)
{
    return face_group_pixels(&plot->face_groups[FACE_UP], FACE_UP, view) >= LEAST_RIMMED_PIXELS;
}

void terrain_sift(Terrain *terrain, const View *view, const Cutaway *cutaway, Occlusion *occlusion)
{
    terrain->picks.size = terrain->sifted = 0;
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        for (Sighting *seen = terrain->seen; seen < terrain->seen + terrain->seen_count; seen++) {
            const Plot *plot = &terrain->plots[seen->plot];
            seen->picks[pass].first = pick_count(terrain);
            if (pass == PASS_SOLID && !is_within(plot, &cutaway->terrain[pass])) {
                pick_solids(terrain, plot, view, occlusion);
            } else if (pass != PASS_SOLID && (pass != PASS_RIM || shows_rims(plot, view))) {
                pick_quads(terrain, plot, plot->passes[pass], occlusion, QUAD_SHEER);
            }
            seen->picks[pass].count = pick_count(terrain) - seen->picks[pass].first;
        }
    }
}

static void draw_picks(const Terrain *terrain, Gpu *gpu, const Sighting *seen, Pass pass)
{
    if (seen->picks[pass].count > 0) {
        quad_buffer_draw_ranges(&terrain->plots[seen->plot].quads, gpu,
                                (const QuadRange *)terrain->picks.data + seen->picks[pass].first,
                                seen->picks[pass].count);
    }
}

void terrain_draw_solids(const Terrain *terrain, Gpu *gpu)
{
    for (uint32_t i = 0; i < terrain->seen_count; i++) {
        draw_picks(terrain, gpu, &terrain->seen[i], PASS_SOLID);
    }
}

void terrain_draw(const Terrain *terrain, Gpu *gpu, Pass pass, const CutCells *cells, bool within)
{
    for (uint32_t i = terrain->seen_count; i-- > 0;) {
        if (is_within(&terrain->plots[terrain->seen[i].plot], cells) == within) {
            draw_picks(terrain, gpu, &terrain->seen[i], pass);
        }
    }
}

void terrain_draw_unseen(Terrain *terrain, Gpu *gpu, const World *world)
{
    for (uint32_t i = terrain->seen_count; i-- > 0;) {
        Plot *plot = &terrain->plots[terrain->seen[i].plot];
        if (world->view != VIEW_SIDE && terrain->seen[i].distance > FARTHEST_UNSEEN) {
            continue;
        }
        if (!plot->knows_unseen && !plot->outdated) {
            Mesh mesh = { 0 };
            preview_mesh_unseen(&mesh, terrain->art, world, plot->first);
            quad_buffer_fill(&plot->unseen, &mesh, GL_STATIC_DRAW);
            plot->knows_unseen = true;
            plot->cost += mesh.count;
            terrain->kept += mesh.count;
            mesh_free(&mesh);
        }
        quad_buffer_draw(&plot->unseen, gpu);
    }
}
