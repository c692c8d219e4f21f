#include "client/render/cutaway_motion.h"

#include "client/render/drawn_world.h"
#include "client/render/figure_motion_estimate.h"
#include "client/render/line_of_sight.h"
#include "shared/base/memory.h"

static const float OPENING_RATE = 9; /* Of the need, in a second. */
static const float CLOSING_RATE = 3.5F;
static const float MOST_NEED = 1.8F;
static const float FORESIGHT = 0.16F;  /* Seconds, in which to open before a wall arrives. */
static const float LONGEST_MOVE = 3;   /* Blocks in a frame. More is a cut. */
static const float LENS_RADIUS = 0.2F; /* A wall that is nearer could cross the near plane. */
static const float OVERHANG = 3.5F;    /* Blocks of a low roof that are lifted off the way ahead. */
static const float FOOTING = 0.1F;     /* Feet are drawn between ticks, and may dip this far. */

static bool is_opaque(const DrawList *list, Cell cell)
{
    const Moment *moment = &list->scene->moment;
    const BlockId id = drawn_world_block(moment->world, cell);
    return id != ID_AIR &&
           (art_shape(list->art, moment->world, id) == SHAPE_CUBE || cell_is_solid(moment, cell));
}

static bool meets_terrain(const DrawList *list, vec3s from, vec3s to)
{
    for (CellWalk walk = cell_walk_start(from, to); walk.entered <= 1; cell_walk_next(&walk)) {
        if (is_opaque(list, walk.cell)) {
            return true;
        }
    }
    return false;
}

static bool is_hidden(const DrawList *list, vec3s point, vec3s eye)
{
    /* A body is drawn a little nearer than it is. */
    const vec3s from = moved(point, glms_vec3_normalize(glms_vec3_sub(eye, point)), 0.25F);
    return meets_terrain(list, from, eye) ||
           line_of_sight_to_mesh(&list->blocks[PASS_SOLID], from, eye) < 1;
}

static bool touches_lens(const DrawList *list, vec3s eye)
{
    const CellRange range = { cell_holding(glms_vec3_subs(eye, LENS_RADIUS)),
                              cell_holding(glms_vec3_adds(eye, LENS_RADIUS)) };
    FOR_EACH_CELL (cell, range) {
        if (is_opaque(list, cell)) {
            return true;
        }
    }
    return false;
}

static bool outline_is_hidden(const DrawList *list, vec3s middle, float height)
{
    const vec3s eye = list->view->pose.eye;
    return is_hidden(list, raised(middle, -0.35F * height), eye) ||
           is_hidden(list, raised(middle, 0.4F * height), eye) ||
           is_hidden(list, moved(middle, list->view->right, 0.18F * height), eye) ||
           is_hidden(list, moved(middle, list->view->right, -0.18F * height), eye);
}

static bool will_be_hidden(const DrawList *list, vec3s target, vec3s next_target, vec3s next_eye)
{
    /* Whatever the subject is about to walk into or land on will stop them first. */
    const bool stopped = meets_terrain(list, target, next_target);
    return meets_terrain(list, stopped ? glms_vec3_center(target, next_eye) : next_target,
                         next_eye);
}

/* A post needs only a peephole, and a wall needs a window. */
static float wanted_width(const DrawList *list, vec3s target, vec3s eye)
{
    static const float ASIDE[] = { -2.4F, -1.2F, 0, 1.2F, 2.4F };
    float width = 0;
    for (size_t i = 0; i < COUNT_OF(ASIDE); i++) {
        const vec3s point = moved(target, list->view->right, ASIDE[i]);
        width += meets_terrain(list, point, eye) ? 0.25F : 0;
    }
    return fminf(width, 1);
}

static void follow_roof(CutawayMotion *motion, const DrawList *list, vec3s target, float elapsed)
{
    const float radius = 0.2F;
    const float limit = list->view->pose.eye.y - target.y;
    const float room =
        line_of_sight_reach(&list->scene->moment, target, xyz(0, 1, 0), limit, radius);
    const bool roofed = room < limit;
    if (roofed) {
        /* Below the ceiling by the radius, which leaves room for the soft edge. */
        const float pace = motion->overhang < 0.1F ? 1 : easing(10, elapsed);
        motion->roof = glm_lerp(motion->roof, target.y + room - 0.02F, pace);
    }
    motion->overhang = glm_lerp(motion->overhang, roofed ? OVERHANG : 0, easing(5, elapsed));
}

static void follow_need(CutawayMotion *motion, const DrawList *list, vec3s target, float height)
{
    const vec3s eye = list->view->pose.eye;
    const bool cut = glms_vec3_distance(eye, motion->eye) > LONGEST_MOVE;
    if (cut) {
        *motion = (CutawayMotion){ .eye = eye, .target = target };
    }
    const float elapsed = cut ? 60 : list->elapsed; /* Long enough for all easing to end. */
    const float frames = FORESIGHT / fmaxf(elapsed, 0.001F);
    const vec3s next_eye = moved(eye, glms_vec3_sub(eye, motion->eye), frames);
    const vec3s next_target = moved(target, glms_vec3_sub(target, motion->target), frames);
    const bool side_on = draw_list_is_side_on(list);

    const bool urgent = is_hidden(list, target, eye) || touches_lens(list, eye);
    const bool needed = urgent || outline_is_hidden(list, target, height) ||
                        (!side_on && will_be_hidden(list, target, next_target, next_eye));
    const float need = motion->need + (needed ? OPENING_RATE : -CLOSING_RATE) * elapsed;
    motion->need = glm_clamp(need, urgent ? 1 : 0, MOST_NEED);
    if (!side_on) {
        const float width = needed ? wanted_width(list, target, urgent ? eye : next_eye) : 0;
        motion->width =
            glm_lerp(motion->width, width, easing(width > motion->width ? 12 : 2.5F, elapsed));
        follow_roof(motion, list, target, elapsed);
    }
    motion->eye = eye;
    motion->target = target;
}

CutawayCone cutaway_motion_follow(CutawayMotion *motion, const DrawList *list)
{
    const Stage *stage = list->scene->stage;
    const vec3s feet = figure_feet(list->subject);
    const float height = in_blocks(stage_body(stage, list->subject->form).height);
    const vec3s target = raised(feet, height / 2);
    follow_need(motion, list, target, height);

    const CameraPose *pose = &list->view->pose;
    const float distance = glms_vec3_distance(pose->eye, target);
    const float peephole = 0.35F + 0.75F * fmaxf(height, in_blocks(stage->profile->height));
    const vec3s ahead = direction_from_angles(pose->yaw, 0);
    return (CutawayCone){
        .eye = pose->eye,
        .target = target,
        .eye_radius = glm_lerp(0.6F, 0.42F * distance, motion->width),
        .target_radius = glm_lerp(peephole, fmaxf(0.6F * distance, peephole), motion->width),
        .ahead = ahead,
        /* Side-on, the props in the subject's own layer are already behind them. */
        .end = glms_vec3_dot(feet, ahead) + (draw_list_is_side_on(list) ? -0.02F : 0.2F),
        .overhang = motion->overhang,
        .roof = motion->roof,
        .floor = feet.y + FOOTING,
        .strength = fminf(motion->need, 1),
    };
}
