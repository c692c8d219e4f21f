#include "client/render/picking.h"

#include "client/render/drawn_world.h"
#include "client/render/line_of_sight.h"

static const float SKY_DISTANCE = 24; /* Blocks. */

static bool is_cut_away(const DrawList *list, vec3s point)
{
    return list->cone.strength * cutaway_cone_cut(&list->cone, point) > 0.5F;
}

/* The share of the way from the eye to `to` at which the first wall is seen, or 1 or more. */
static float first_wall(const DrawList *list, vec3s to, bool or_water)
{
    const Moment *moment = &list->scene->moment;
    const vec3s eye = list->view->pose.eye;
    bool dry = false;
    for (CellWalk walk = cell_walk_start(eye, to); walk.entered < 1;) {
        const CellWalk here = walk;
        cell_walk_next(&walk);
        const BlockId id = drawn_world_block(moment->world, here.cell);
        const bool wet = world_kind(moment->world, id) == BLOCK_WATER;
        if (or_water && wet && dry) {
            return here.entered;
        }
        dry = id == ID_AIR;
        if (!drawn_world_is_wall(moment, here.cell)) {
            continue;
        }
        if (!is_cut_away(list, glms_vec3_lerp(eye, to, here.entered))) {
            return here.entered;
        }
        if (!is_cut_away(list, glms_vec3_lerp(eye, to, walk.entered))) {
            return walk.entered; /* The lining. */
        }
    }
    return 1;
}

/* Whichever is nearer of `nearest` and the sprites that the line passes through. */
static float first_sprite(const DrawList *list, vec3s to, float nearest)
{
    const vec3s eye = list->view->pose.eye;
    const vec3s line = glms_vec3_sub(to, eye);
    const Billboard *billboards = (const Billboard *)list->billboards.data;
    for (size_t i = 0; i < list->billboards.size / sizeof *billboards; i++) {
        const Billboard *sprite = &billboards[i];
        const vec3s middle =
            raised(sprite->anchor, (0.5F - sprite->anchor_height) * sprite->height);
        const float share = glms_vec3_dot(glms_vec3_sub(middle, eye), line) / glms_vec3_norm2(line);
        /* Nobody means to point at themselves, or at what they wear. */
        const bool ours = list->subject && glms_vec3_distance(middle, list->cone.target) < 1;
        if (!sprite->sheer && !ours && share > 0 && share < nearest &&
            glms_vec3_distance(moved(eye, line, share), middle) < 0.4F * sprite->height) {
            nearest = share;
        }
    }
    return nearest;
}

bool picking_place(const DrawList *list, vec2s pixel, vec3s *place)
{
    const vec3s eye = list->view->pose.eye;
    const vec3s way = view_ray(list->view, pixel);
    if (draw_list_is_side_on(list)) { /* Everything happens in one layer. */
        const float layer = (float)drawn_world_player_layer(list->scene->stage->world);
        *place = moved(eye, way, (layer - eye.z) / way.z);
        return true;
    }
    const vec3s to = moved(eye, way, VIEW_DISTANCE);
    float nearest = first_wall(list, to, true);
    const Mesh *solids = &list->blocks[PASS_SOLID];
    for (uint32_t i = 0; i < solids->count; i++) {
        const float share = line_of_sight_to_bounds(quad_bounds(&solids->quads[i]), eye, to);
        if (share < nearest && !is_cut_away(list, glms_vec3_lerp(eye, to, share))) {
            nearest = share;
        }
    }
    nearest = first_sprite(list, to, nearest);
    *place = moved(eye, way, nearest < 1 ? nearest * VIEW_DISTANCE : SKY_DISTANCE);
    return nearest < 1;
}

bool picking_shows(const DrawList *list, vec3s point)
{
    return first_wall(list, point, false) >= 1;
}
