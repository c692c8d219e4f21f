#include "client/render/billboards.h"

#include <stdlib.h>

#include "client/render/figure_motion_estimate.h"

/* Of a cell: a picture's outline and soft edge, which may sink into the floor. */
static const float RIM = 0.025F;

static const float FAINTEST = 0.28F; /* The opacity of one that is in the way. */
/* One near the eye would fill the screen, so it fades out between these shares of the way to the
 * subject. */
static const float LOOMS_FROM = 0.55F, LOOMS_WHOLLY = 0.3F;

/* A sprite is one quad if it is under this many pixels, as more would cost more than they save; or
 * under this share of its picture's, as a mipmap is blurred by more than a hull allows for. */
static const float LEAST_SHAPED = 64, LEAST_SHAPED_ZOOM = 0.75F;

/* A billboard's whole cell, as it is placed in this frame. */
typedef struct PlacedBillboard {
    const Billboard *billboard;
    vec3s corner, right, up;
} PlacedBillboard;

Billboard billboard_of(const DrawList *list, const Clip *clip, int64_t step, vec3s middle,
                       float size)
{
    Billboard billboard = {
        .anchor = middle,
        .anchor_height = 0.5F,
        .width = size,
        .height = size,
        .colour = WHITE,
    };
    billboard_show(&billboard, list->art, &list->art->object_sheet, clip_frame(clip, step, 0));
    return billboard;
}

void billboard_show(Billboard *billboard, const Art *art, const Sheet *sheet, Frame frame)
{
    billboard->patch = atlas_frame(art, sheet, frame);
    billboard->margins = sheet_margins(sheet, frame);
    billboard->hull = &sheet->hulls[frame.cell];
    billboard->mirrored = frame.mirrored;
}

Billboard billboard_disc(const DrawList *list, DiscEdge edge, vec3s middle, float size,
                         Colour colour)
{
    return (Billboard){
        .anchor = middle,
        .anchor_height = 0.5F,
        .width = size,
        .height = size,
        .patch = atlas_disc(list->art, edge),
        .colour = colour,
        .sheer = colour.a < UINT8_MAX || edge == DISC_SOFT,
    };
}

void billboard_stand(Billboard *billboard, const Clip *clip, vec3s floor)
{
    billboard->anchor = floor;
    billboard->anchor_height = clip->margins.bottom + RIM;
}

float billboard_turn(const DrawList *list, vec3s place, float yaw)
{
    return draw_list_is_side_on(list) ? yaw
                                      : yaw - yaw_of(glms_vec3_sub(place, list->view->pose.eye));
}

void billboards_add(DrawList *list, Billboard billboard)
{
    const View *view = list->view;
    if (view_sees(view, billboard.anchor, fmaxf(billboard.width, billboard.height))) {
        billboard.depth +=
            glms_vec3_dot(glms_vec3_sub(billboard.anchor, view->pose.eye), view->forward);
        buffer_append(&list->billboards, &billboard, sizeof billboard);
    }
}

/* A board that leans back to face the camera would cut into a wall behind it, so it is drawn this
 * many blocks nearer than it is. */
static float pull_of(const Billboard *billboard, const View *view)
{
    const float tall = billboard->height * (1 - billboard->margins.top);
    return 0.2F + billboard->pull + 0.9F * tall * fabsf(view->forward.y);
}

/* To the right of the eye, above it, and in front. */
static vec3s from_eye(const View *view, vec3s point)
{
    const vec3s offset = glms_vec3_sub(point, view->pose.eye);
    return xyz(glms_vec3_dot(offset, view->right), glms_vec3_dot(offset, view->up),
               glms_vec3_dot(offset, view->forward));
}

float billboards_looming(const DrawList *list, vec3s place)
{
    const float subject = list->subject ? from_eye(list->view, figure_feet(list->subject)).z : 0;
    return subject > 0
               ? glm_percentc(LOOMS_FROM, LOOMS_WHOLLY, from_eye(list->view, place).z / subject)
               : 0;
}

void billboard_thin(Billboard *billboard, const DrawList *list)
{
    if (!list->subject) {
        return;
    }
    const View *view = list->view;
    const Billboard body = { .height = in_blocks(list->scene->stage->profile->height) };
    const vec3s feet = from_eye(view, figure_feet(list->subject));
    const vec3s anchor = from_eye(view, billboard->anchor);
    /* It starts to fade just before it comes in front. */
    const float nearer = feet.z - pull_of(&body, view) - anchor.z + pull_of(billboard, view);
    const float in_front = glm_clamp_zo(1 + nearer / 0.12F);
    if (in_front == 0 || anchor.z <= 0) {
        return;
    }
    /* Its picture as it falls on the body, with the feet at 0 and the head at 1. */
    const float scale = feet.z / anchor.z / body.height;
    const Margins cut = billboard->roll == 0 ? billboard->margins : (Margins){ 0 };
    const float spread =
        fabsf(sinf(glm_rad(billboard->roll))) + fabsf(cosf(glm_rad(billboard->roll)));
    const float x = anchor.x * scale - feet.x / body.height;
    const float y = anchor.y * scale - feet.y / body.height;
    const float width = billboard->width * scale * spread;
    const float height = billboard->height * scale * spread;
    const float across =
        fminf(x + (0.5F - cut.right) * width, -x + (0.5F - cut.left) * width) + 0.3F;
    const float upward = fminf(y + (1 - cut.top - billboard->anchor_height) * height,
                               1 - y - (cut.bottom - billboard->anchor_height) * height);
    const float covers = in_front * glm_clamp_zo(fminf(across, upward) / 0.25F);
    const float looming = billboards_looming(list, billboard->anchor);
    if (covers > 0 || looming > 0) {
        billboard->colour =
            colour_faded(billboard->colour, glm_lerp(1, FAINTEST, covers) * (1 - looming));
        billboard->sheer = true;
    }
}

void billboards_thin(DrawList *list)
{
    Billboard *billboards = (Billboard *)list->billboards.data;
    for (size_t i = 0; i < list->billboards.size / sizeof *billboards; i++) {
        billboard_thin(&billboards[i], list);
    }
}

static int compare_depths(const void *left, const void *right)
{
    const float a = ((const Billboard *)left)->depth;
    const float b = ((const Billboard *)right)->depth;
    return (a < b) - (a > b);
}

static PlacedBillboard board_of(const Billboard *billboard, const View *view)
{
    /* Scaling it about the eye brings it forward without moving it on the screen. */
    const float pull = pull_of(billboard, view);
    const float scale = fmaxf(1 - pull / fmaxf(billboard->depth, 0.01F), 0.5F);
    const float sine = sinf(glm_rad(billboard->roll)), cosine = cosf(glm_rad(billboard->roll));
    const vec3s right = glms_vec3_scale(
        moved(glms_vec3_scale(view->right, cosine), view->up, -sine), billboard->width * scale);
    const vec3s up = glms_vec3_scale(moved(glms_vec3_scale(view->up, cosine), view->right, sine),
                                     billboard->height * scale);
    const vec3s anchor = glms_vec3_lerp(view->pose.eye, billboard->anchor, scale);
    return (PlacedBillboard){ billboard,
                              moved(moved(anchor, right, -0.5F), up, -billboard->anchor_height),
                              right, up };
}

/* Places are shares of the cell, from its bottom left. */
static void add_part(Mesh *mesh, const PlacedBillboard *board, const vec2s places[4])
{
    const Billboard *billboard = board->billboard;
    Quad *quad = mesh_push(mesh);
    for (int32_t i = 0; i < 4; i++) {
        const vec2s at = places[i];
        quad->corners[i] = (Vertex){
            .position = moved(moved(board->corner, board->right, at.x), board->up, at.y),
            .u = glm_lerp(billboard->patch.left, billboard->patch.right, at.x),
            .v = glm_lerp(billboard->patch.bottom, billboard->patch.top, at.y),
            .colour = billboard->colour,
            .accent = billboard->accent,
        };
    }
}

static void add_box(Mesh *mesh, const PlacedBillboard *board, Margins cut)
{
    add_part(mesh, board,
             (const vec2s[]){ xy(cut.left, cut.bottom), xy(1 - cut.right, cut.bottom),
                              xy(1 - cut.right, 1 - cut.top), xy(cut.left, 1 - cut.top) });
}

static void add_octagon(Mesh *mesh, const PlacedBillboard *board)
{
    const Billboard *billboard = board->billboard;
    const float left = billboard->margins.left, right = 1 - billboard->margins.right;
    const float foot = billboard->margins.bottom, top = 1 - billboard->margins.top;
    float bevels[4];
    for (int32_t i = 0; i < 4; i++) {
        bevels[i] = billboard->hull->bevels[billboard->mirrored ? i ^ 1 : i];
    }
    const vec2s sides[4] = { xy(left, foot + bevels[0]), xy(right, foot + bevels[1]),
                             xy(right, top - bevels[2]), xy(left, top - bevels[3]) };
    add_part(mesh, board, sides);
    add_part(mesh, board,
             (const vec2s[]){ xy(left + bevels[0], foot), xy(right - bevels[1], foot), sides[1],
                              sides[0] });
    add_part(mesh, board,
             (const vec2s[]){ sides[3], sides[2], xy(right - bevels[2], top),
                              xy(left + bevels[3], top) });
}

static void add_quads(DrawList *list, const Billboard *billboard, float focal_length)
{
    Mesh *mesh = billboard->sheer ? &list->sheer_sprites : &list->sprites;
    const PlacedBillboard board = board_of(billboard, list->view);
    const float pixels =
        fminf(billboard->width, billboard->height) * focal_length / billboard->depth;
    if (!billboard->hull || pixels < LEAST_SHAPED ||
        pixels < LEAST_SHAPED_ZOOM * (float)billboard->hull->size) {
        add_box(mesh, &board, billboard->margins);
    } else {
        add_octagon(mesh, &board);
    }
}

void billboards_finish(DrawList *list)
{
    Billboard *billboards = (Billboard *)list->billboards.data;
    const size_t count = list->billboards.size / sizeof *billboards;
    if (count > 0) {
        qsort(billboards, count, sizeof *billboards, compare_depths);
    }
    const float focal_length = view_focal_length(list->view);
    for (size_t i = 0; i < count; i++) {
        if (billboards[i].colour.a > 0) {
            add_quads(list, &billboards[i], focal_length);
        }
    }
}
