#include "client/render/cutaway.h"

#include "client/render/cutaway_clipping.h"
#include "client/render/drawn_world.h"

/* Spikes, saws and water are never cut away wholly, as they may be about to matter. */
static const float PROP_STRENGTH = 0.75F;
static const float GRILLE_STRENGTH = 0.8F; /* Nor is a shut gate, except right at the eye. */
static const float LONGEST_GRILLE = 0.6F;  /* Blocks. Only a quad's corners are faded. */
/* How large a piece at the cone's edge may be: in radians, and however near it is, in blocks. */
static const float PIECE_ANGLE = 0.14F;
static const float LEAST_PIECE = 0.25F;
static const Colour LINING_LIGHT = { 104, 104, 128, 255 };

float cutaway_strength(const CutawayCone *cone, Pass pass)
{
    return pass == PASS_SOLID || pass == PASS_RIM ? cone->strength : PROP_STRENGTH;
}

static void cut_cells_add(CutCells *cells, Cell cell)
{
    cells->range = cells->any ? range_including(cells->range, cell) : range_of_cell(cell);
    cells->any = true;
}

static Bounds bounds_of_cell(Cell cell)
{
    return (Bounds){ glms_vec3_subs(middle_of(cell), 0.5F), glms_vec3_adds(middle_of(cell), 0.5F) };
}

/* Empties `unsorted`. A quad that is partly cut is split until it is small on the screen, so that
 * the slow shader gets only the cone's edge. Whatever is cut by more than `gone` is left out. */
static void sort_pieces(Mesh *unsorted, const CutawayCone *cone, float gone, Mesh *whole, Mesh *cut)
{
    while (unsorted->count > 0) {
        Quad quad = unsorted->quads[--unsorted->count];
        const Bounds bounds = quad_bounds(&quad);
        if (!cutaway_cone_touches(cone, bounds)) {
            *mesh_push(whole) = quad;
        } else if (cone->strength * cutaway_cone_least_cut(cone, &quad) <= gone) {
            const float away =
                glms_vec3_distance(glms_vec3_center(bounds.low, bounds.high), cone->eye);
            const bool split =
                mesh_split(unsorted, &quad, glm_max(PIECE_ANGLE * away, LEAST_PIECE));
            *mesh_push(split ? unsorted : cut) = quad;
        }
    }
}

static void line_cube(Cutaway *cutaway, const DrawList *list, Cell cell, BlockId id)
{
    const BlockArt *block = &list->art->blocks[id];
    Paint paint = { WHOLE_PATCH, colour_times(block->tint, LINING_LIGHT),
                    block->clips[PICTURE_UNDER] };
    uint32_t colour = 0;
    if (world_colour(list->scene->stage->world, id, &colour)) {
        paint.colour = colour_times(paint.colour, colour_of(colour));
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        /* A face of a box one cell back is the same place, seen from within this one. */
        const vec3s out = direction_of(FACES[face].out);
        const vec3s middle = moved(middle_of(cell), out, -0.5F);
        if (glms_vec3_dot(glms_vec3_sub(list->view->pose.eye, middle), out) <= 0) {
            continue;
        }
        mesh_add_face(&cutaway->unsorted, moved(middle, out, -0.5F), xyz(1, 1, 1), face, paint);
    }
    sort_pieces(&cutaway->unsorted, &list->cone, 0, &cutaway->lining, &cutaway->unclipped);
    for (uint32_t i = 0; i < cutaway->unclipped.count; i++) {
        cutaway_clip(&list->cone, &cutaway->unclipped.quads[i], &cutaway->lining);
    }
    cutaway->unclipped.count = 0;
}

static void cut_cell(Cutaway *cutaway, const DrawList *list, Cell cell)
{
    const World *world = list->scene->stage->world;
    const CutawayCone *cone = &list->cone;
    const BlockId id = drawn_world_block(world, cell);
    const Shape shape = art_shape(list->art, world, id);
    if (shape == SHAPE_NONE || shape == SHAPE_FIXTURE) {
        return;
    }
    const uint8_t *clips = list->art->blocks[id].clips;
    const Cell above = cell_above(cell, 1);
    if (clips[PICTURE_EXTRA] != clips[PICTURE_SIDE] &&
        cutaway_cone_touches(cone, bounds_of_cell(above))) {
        cut_cells_add(&cutaway->terrain[PASS_CUTOUT], above); /* The tips of spikes. */
    }
    if ((shape == SHAPE_CUBE && cone->strength == 0) ||
        !cutaway_cone_touches(cone, bounds_of_cell(cell))) {
        return;
    }
    if (shape != SHAPE_CUBE) {
        cut_cells_add(&cutaway->terrain[shape == SHAPE_WATER ? PASS_GLASS : PASS_CUTOUT], cell);
        return;
    }
    cut_cells_add(&cutaway->terrain[PASS_SOLID], cell);
    cut_cells_add(&cutaway->terrain[PASS_RIM], cell);
    if (view_sees(list->view, middle_of(cell), 0.5F)) {
        line_cube(cutaway, list, cell, id);
    }
}

/* From the eye's corner of the range, so that the lining is drawn from the front. */
static void cut_terrain(Cutaway *cutaway, const DrawList *list)
{
    const Bounds bounds = cutaway_cone_bounds(&list->cone);
    const CellRange range = { cell_above(cell_holding(bounds.low), -1), cell_holding(bounds.high) };
    FOR_EACH_CELL (counted, range) {
        Cell cell = counted;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            if (list->view->forward.raw[axis] < 0) {
                cell.at[axis] = range.first.at[axis] + range.last.at[axis] - counted.at[axis];
            }
        }
        cut_cell(cutaway, list, cell);
    }
}

static void take_quads(Mesh *cut, Mesh *whole, const CutawayCone *cone)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < whole->count; i++) {
        if (cutaway_cone_touches(cone, quad_bounds(&whole->quads[i]))) {
            *mesh_push(cut) = whole->quads[i];
        } else {
            whole->quads[kept++] = whole->quads[i];
        }
    }
    whole->count = kept;
}

static float grille_opacity(const CutawayCone *cone, vec3s point)
{
    const float along =
        glms_vec3_distance(point, cone->eye) / glms_vec3_distance(cone->target, cone->eye);
    return 1 - glm_lerpc(1, GRILLE_STRENGTH, 4 * along - 1) * cutaway_cone_cut(cone, point);
}

void cutaway_thin_grilles(DrawList *list)
{
    const CutawayCone *cone = &list->cone;
    /* Side-on, they are on the front of the subject's own layer, beside them and not in the way. */
    const bool thins = cutaway_cone_exists(cone) && !draw_list_is_side_on(list);
    for (uint32_t i = 0; i < list->grilles.count; i++) {
        Quad quad = list->grilles.quads[i];
        bool touched = thins;
        do {
            touched = touched && cutaway_cone_touches(cone, quad_bounds(&quad));
        } while (touched && mesh_split(&list->grilles, &quad, LONGEST_GRILLE));
        int32_t alphas = 0;
        for (Vertex *corner = quad.corners; corner < quad.corners + 4; corner++) {
            if (touched) {
                corner->colour =
                    colour_faded(corner->colour, grille_opacity(cone, corner->position));
            }
            alphas += corner->colour.a;
        }
        if (alphas > 0) {
            *mesh_push(alphas < 4 * UINT8_MAX ? &list->sheer_sprites : &list->sprites) = quad;
        }
    }
    list->grilles.count = 0;
}

void cutaway_find(Cutaway *cutaway, DrawList *list)
{
    const bool exists = cutaway_cone_exists(&list->cone);
    cutaway->spared.count = cutaway->lining.count = 0;
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        cutaway->terrain[pass].any = false;
        cutaway->blocks[pass].count = 0;
        if (exists && cutaway_strength(&list->cone, pass) > 0) {
            take_quads(&cutaway->blocks[pass], &list->blocks[pass], &list->cone);
        }
    }
    if (exists) {
        cut_terrain(cutaway, list);
    }
}

void cutaway_add_solids(Cutaway *cutaway, const CutawayCone *cone, const Mesh *solids)
{
    for (uint32_t i = 0; i < solids->count; i++) {
        *mesh_push(&cutaway->unsorted) = solids->quads[i];
        sort_pieces(&cutaway->unsorted, cone, 0.99F, &cutaway->spared,
                    &cutaway->blocks[PASS_SOLID]);
    }
}

void cutaway_free(Cutaway *cutaway)
{
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        mesh_free(&cutaway->blocks[pass]);
    }
    mesh_free(&cutaway->unsorted);
    mesh_free(&cutaway->spared);
    mesh_free(&cutaway->unclipped);
    mesh_free(&cutaway->lining);
}
