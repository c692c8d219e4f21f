#include "client/render/objects.h"

#include <cglm/ease.h>
#include <string.h>

#include "client/render/billboards.h"
#include "client/render/blasts_and_shots.h"
#include "client/render/body_sprites.h"
#include "client/render/crates.h"
#include "client/render/object_looks.h"
#include "client/render/senders.h"
#include "client/render/shadows.h"
#include "shared/sim/homing_mines.h"

enum {
    MAX_OBJECT_BURSTS = 24, /* In a frame. A heap may be taken all at once. */
    POPPING_TICKS = DURATION(40),
};

/* Turns a picture whose arrows point right so that they point along `way`. */
static void aim_picture(Quad *quad, vec3s middle, vec3s way, Face face)
{
    const vec3s across = face == FACE_UP ? xyz(way.z, 0, -way.x) : xyz(0, -1, 0);
    for (int32_t i = 0; i < 4; i++) {
        const vec3s offset = glms_vec3_sub(quad->corners[i].position, middle);
        quad->corners[i].u = 0.5F + glms_vec3_dot(offset, way);
        quad->corners[i].v = 0.5F + glms_vec3_dot(offset, across);
    }
}

static void draw_deck(DrawList *list, const Object *object, vec3s place)
{
    const BlockArt *block = &list->art->cubes[object->kind];
    const vec3s way = direction_from_angles((float)object->yaw / DEGREE, 0);
    const vec3s size = xyz(0.99F, 0.996F, 0.99F); /* So as not to flicker against a block. */
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Picture picture = FACES[face].out.y != 0 ? PICTURE_TOP : PICTURE_SIDE;
        const Paint paint = { WHOLE_PATCH, WHITE, block->clips[picture] };
        Quad *quad = mesh_add_face(&list->blocks[PASS_SOLID], place, size, face, paint);
        if (OBJECT_RULES[object->kind].belt != 0 && face != FACE_DOWN) {
            aim_picture(quad, place, way, face);
        }
    }
    const vec3s top = raised(place, 0.5F);
    buffer_append(&list->decks, &top, sizeof top);
}

/* NULL if there is no sprite to show. */
static const Clip *clip_of(const DrawList *list, uint32_t index, bool spent)
{
    const Moment *moment = &list->scene->moment;
    const Object *object = &moment->world->objects[index];
    const Art *art = list->art;
    if (spent) {
        return object->kind == OBJECT_CHECKPOINT ? art->sprites[SPRITE_CHECKPOINT_ON] : NULL;
    }
    if (object->kind == OBJECT_EXIT && !exit_is_open(moment)) {
        return art->sprites[SPRITE_EXIT_CLOSED];
    }
    if (object->kind == OBJECT_SLIME && route_is_resting(&object->route, moment->clock)) {
        return art->sprites[SPRITE_SLIME_ANGRY];
    }
    if (object->kind == OBJECT_HOMING_MINE &&
        mine_is_awake(moment, object_mover(moment->world, index))) {
        return art->sprites[SPRITE_MINE_AWAKE];
    }
    return art->objects[object->kind];
}

/* Whether the object before this one is just like it. Thousands of layers would stall the frame. */
static bool is_covered(const Moment *moment, uint32_t index)
{
    const Object *object = &moment->world->objects[index];
    const int32_t *values = moment->progress->values;
    return index > 0 && object[-1].kind == object->kind &&
           OBJECT_RULES[object->kind].mover == MOVER_NONE &&
           memcmp(&object[-1].route, &object->route, sizeof object->route) == 0 &&
           values[object_slot(index - 1)] == values[object_slot(index)];
}

/* Where it was taken or destroyed, which a patrol's or a mine's place has since moved on from. */
static void draw_loss(DrawList *list, uint32_t index, uint32_t *bursts)
{
    Moment then = list->scene->moment;
    const ObjectKind kind = then.world->objects[index].kind;
    const int32_t age = ticks_since(&then, object_slot(index));
    const bool lit = kind == OBJECT_DYNAMITE && dynamite_is_lit(&then, index);
    if (age < TICKS_PER_SECOND && !lit && ++*bursts <= MAX_OBJECT_BURSTS) {
        then.clock -= age;
        particles_draw(list, object_look_burst(kind), point_of(object_position(&then, index)),
                       draw_list_seconds(list, age));
    }
}

/* What has just come back grows to a little over its size, and settles. */
static void pop_in(DrawList *list, uint32_t index, vec3s place, Billboard *billboard)
{
    Moment earlier = list->scene->moment;
    for (int32_t age = 0; age < POPPING_TICKS; age++) {
        earlier.clock--;
        if (object_is_spent(&earlier, index)) {
            const float done = ((float)age + list->scene->fraction) / POPPING_TICKS;
            billboard->width = billboard->height *= glm_ease_back_out(done);
            particles_draw(list, BURST_DUST, place, draw_list_seconds(list, age));
            return;
        }
    }
}

/* Boarding takes a copy. The one that stays shows once we are clear of it, or there would be two
 * in one place. */
static Billboard vehicle_for(const DrawList *list, Form form, vec3s floor, float yaw)
{
    const Figure *me = &list->scene->me;
    Billboard vehicle = body_parked(list, form, floor, yaw);
    if (me->form == form && me->status == PLAYER_PLAYING) {
        const float gap = glms_vec3_distance(figure_feet(me), floor) / vehicle.width;
        vehicle.colour = colour_faded(WHITE, 4 * gap - 2.5F);
        vehicle.sheer = vehicle.colour.a < UINT8_MAX;
    }
    return vehicle;
}

static Billboard billboard_for(const DrawList *list, uint32_t index, const Clip *clip, vec3s place)
{
    const Moment *moment = &list->scene->moment;
    const ObjectKind kind = moment->world->objects[index].kind;
    const float yaw = object_look_yaw(moment, index);
    if (OBJECT_RULES[kind].use == USE_BOARD) {
        return vehicle_for(list, OBJECT_RULES[kind].form, raised(place, -0.5F), yaw);
    }
    const int64_t step = draw_list_step(list) + 7 * (int64_t)index; /* Not all in time. */
    Billboard billboard = object_look(list, kind, clip, place);
    billboard_show(&billboard, list->art, &list->art->object_sheet,
                   clip_frame(clip, step, billboard_turn(list, place, yaw)));
    if (object_look_bobs(kind)) {
        billboard.anchor.y += 0.06F * (1 + wave(list->time + 0.3 * index, 0.6));
    }
    if (kind == OBJECT_GOLD_KEY && !exit_is_open(moment)) {
        billboard.colour = colour_of(0x707088);
    }
    return billboard;
}

static void draw_sprite(DrawList *list, uint32_t index, vec3s place, uint32_t *bursts)
{
    const Moment *moment = &list->scene->moment;
    const bool spent = object_is_spent(moment, index);
    if (spent) {
        draw_loss(list, index, bursts);
    }
    const Clip *clip = clip_of(list, index, spent);
    if (!clip) {
        return;
    }
    Billboard billboard = billboard_for(list, index, clip, place);
    if (!spent && ticks_since(moment, object_slot(index)) != NEVER) {
        pop_in(list, index, place, &billboard);
    }
    billboards_add(list, billboard);
    shadows_add(list, raised(place, -0.5F), fminf(0.36F * billboard.width, 0.6F));
}

/* Portals have a module of their own, which keeps their pictures. */
static void draw_object(DrawList *list, uint32_t index, vec3s place, uint32_t *bursts)
{
    const Object *object = &list->scene->moment.world->objects[index];
    if (object->kind == OBJECT_PLATE) {
        plate_draw(list, object, place);
    } else if (object->kind == OBJECT_LEVER) {
        lever_draw(list, object, place);
    } else if (object->kind != OBJECT_PORTAL) {
        draw_sprite(list, index, place, bursts);
    }
}

void objects_draw(DrawList *list)
{
    const World *world = list->scene->stage->world;
    const float reach = 3; /* Of the largest sprite or burst. */
    /* Decks and crates first, as the rest cast shadows on them. */
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (OBJECT_RULES[object->kind].deck) {
            const vec3s place = object_place(list->scene, &world->objects[i]);
            if (view_sees(list->view, place, reach)) {
                draw_deck(list, object, place);
                shadows_add(list, raised(place, -0.5F), 0.7F);
            }
        }
    }
    crates_draw(list);
    uint32_t bursts = 0;
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (!OBJECT_RULES[world->objects[i].kind].deck && !is_covered(&list->scene->moment, i)) {
            const vec3s place = object_place(list->scene, &world->objects[i]);
            if (view_sees(list->view, place, reach)) {
                draw_object(list, i, place, &bursts);
            }
        }
    }
    blasts_and_shots_draw(list);
    for (uint32_t i = 0; i < world->sign_count; i++) {
        billboards_add(list, object_look_sign(list, point_of(world->signs[i].centre)));
    }
}
