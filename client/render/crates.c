#include "client/render/crates.h"

#include <stdlib.h>

#include "client/render/figure_motion_estimate.h"
#include "client/render/shadows.h"
#include "shared/sim/collision.h"
#include "shared/sim/crate_handling.h"
#include "shared/sim/team.h"

static const float SIDE = 0.996F;  /* So as not to flicker against a block. */
static const float HOME_RANGE = 4; /* Blocks from a crate or its home, within which that shows. */
static const float HOME_OPACITY = 0.55F;
static const float OUTLINE = 0.025F;
static const float LEAST_OPACITY = 0.2F;

typedef struct SeenCrate {
    vec3s middle;
    float distance;
} SeenCrate;

/* Only the faces that look toward the eye. */
static void add_box(DrawList *list, vec3s middle, vec3s size, Patch patch, Colour colour)
{
    Mesh *mesh = &list->blocks[colour.a < UINT8_MAX ? PASS_GLASS : PASS_SOLID];
    const vec3s to_eye = glms_vec3_sub(list->view->pose.eye, middle);
    for (Face face = 0; face < FACE_COUNT; face++) {
        const vec3s out = direction_of(FACES[face].out);
        if (glms_vec3_dot(to_eye, out) > fabsf(glms_vec3_dot(size, out)) / 2) {
            const bool sunny =
                sunlight_reaches(list->sunlight, cell_holding(moved(middle, out, 0.6F)));
            const Paint paint = { patch, colour_times(colour, mesher_open_light(sunny)),
                                  list->art->cubes[OBJECT_CRATE].clips[PICTURE_SIDE] };
            mesh_add_face(mesh, middle, size, face, paint);
        }
    }
}

static void add_crate(DrawList *list, vec3s middle, float opacity)
{
    add_box(list, middle, xyz(SIDE, SIDE, SIDE), WHOLE_PATCH, colour_faded(WHITE, opacity));
}

/* A crate's twelve edges, in the colour at the middle of its picture. */
static void add_outline(DrawList *list, vec3s middle, float opacity)
{
    const float out = SIDE / 2 - OUTLINE;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        vec3s size = xyz(OUTLINE, OUTLINE, OUTLINE);
        size.raw[axis] = 2 * out;
        for (int32_t edge = 0; edge < 4; edge++) {
            vec3s place = middle;
            place.raw[(axis + 1) % AXIS_COUNT] += edge % 2 ? out : -out;
            place.raw[(axis + 2) % AXIS_COUNT] += edge / 2 ? out : -out;
            add_box(list, place, size, (Patch){ 0.5F, 0.5F, 0.5F, 0.5F },
                    colour_faded(WHITE, opacity));
        }
    }
}

/* A camera that stopped at crates would leap with every pull, so one that is in the way fades. */
static float opacity_of(const DrawList *list, vec3s middle)
{
    const Scene *scene = list->scene;
    if (draw_list_is_side_on(list)) {
        return 1;
    }
    const vec3s eye = list->view->pose.eye;
    const float waist = in_blocks(form_body(scene->stage->profile, scene->me.form).height) / 2;
    const vec3s line = scene->me.status == PLAYER_OUT
                           ? list->view->forward
                           : glms_vec3_sub(raised(figure_feet(&scene->me), waist), eye);
    const float along =
        glms_vec3_dot(glms_vec3_sub(middle, eye), line) / fmaxf(glms_vec3_norm2(line), 0.01F);
    /* The line stops short of the player, so that what they stand on or push stays solid. */
    const vec3s nearest = moved(eye, line, glm_clamp(along, 0, 0.95F));
    const float gap = glms_vec3_max(glms_vec3_abs(glms_vec3_sub(nearest, middle))) - 0.5F;
    return glm_clamp(0.4F + 4 * gap, LEAST_OPACITY, 1);
}

/* The one that our player is sending home, or NULL. */
static const Mover *recalled_crate(const Scene *scene)
{
    const Player *player = scene->player;
    return player && player->recall > 0
               ? crate_misplaced_near(&scene->moment, player_box(scene->stage, player))
               : NULL;
}

/* An outline, as whoever pushes a crate walks through its home. It fills in as the crate is sent
 * there, which then only has to vanish. */
static void draw_home(DrawList *list, const Mover *crate, vec3s middle, float recall)
{
    const vec3s home = point_of(crate->home);
    const vec3s feet = figure_feet(&list->scene->me);
    const float away = fminf(glms_vec3_distance(feet, home), glms_vec3_distance(feet, middle));
    const float near = glm_clamp_zo((HOME_RANGE - away) / 2);
    const float parted = glm_clamp_zo(2 * glms_vec3_distance(home, middle));
    if (near > 0 && view_sees(list->view, home, 0.5F)) {
        add_outline(list, home, HOME_OPACITY * near * parted);
    }
    if (recall > 0) {
        add_crate(list, home, 0.9F * recall);
    }
}

static int compare_distances(const void *left, const void *right)
{
    const float a = ((const SeenCrate *)left)->distance;
    const float b = ((const SeenCrate *)right)->distance;
    return (a > b) - (a < b);
}

/* A stack has one shadow, or the floor beside it would be black. */
static bool stands_on_another(const SeenCrate *seen, uint32_t count, vec3s middle)
{
    for (uint32_t i = 0; i < count; i++) {
        const vec3s gap = glms_vec3_sub(raised(middle, -1), seen[i].middle);
        if (fabsf(gap.y) < 0.1F && fabsf(gap.x) < 1 && fabsf(gap.z) < 1) {
            return true;
        }
    }
    return false;
}

void crates_draw(DrawList *list)
{
    const Scene *scene = list->scene;
    const MoverList *crates = &scene->stage->world->movers.of[MOVER_CRATE];
    const Mover *recalled = recalled_crate(scene);
    SeenCrate seen[MAX_CRATES];
    uint32_t count = 0;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (mover_is_destroyed(&scene->moment, crate)) {
            continue;
        }
        vec3s middle = object_place(scene, &scene->stage->world->objects[crate->object]);
        if (mover_is_displaced(&scene->moment, crate)) {
            const float recall =
                crate == recalled ? (float)scene->player->recall / RECALL_TICKS : 0;
            draw_home(list, crate, middle, recall);
            middle.x += 0.04F * recall * wave(list->time, 11);
        }
        if (view_sees(list->view, middle, 1)) {
            seen[count++] = (SeenCrate){ middle, glms_vec3_distance(middle, list->view->pose.eye) };
        }
    }
    /* From the front, so that the inside of a heap is never shaded. */
    qsort(seen, count, sizeof *seen, compare_distances);
    for (uint32_t i = 0; i < count; i++) {
        add_crate(list, seen[i].middle, opacity_of(list, seen[i].middle));
        if (!draw_list_is_side_on(list) && !stands_on_another(seen, count, seen[i].middle)) {
            shadows_add(list, raised(seen[i].middle, -0.5F), 0.85F);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const vec3s top = raised(seen[i].middle, 0.5F);
        buffer_append(&list->decks, &top, sizeof top);
    }
}
