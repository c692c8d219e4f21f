#include "client/render/objects.h"

#include <string.h>

#include "client/render/billboards.h"
#include "client/render/particles.h"
#include "client/render/shadows.h"
#include "shared/sim/object_kinds.h"

/* A kind with no row here stands on the floor at the usual size. */
typedef struct ObjectLook {
    float size;  /* Of its cell of the sheet, in blocks. */
    bool floats; /* Is drawn about its centre. */
    bool bobs;
} ObjectLook;

static const ObjectLook LOOKS[OBJECT_KIND_COUNT] = {
    [OBJECT_EGG] = { .floats = true, .bobs = true },
    [OBJECT_SHIELD] = { .floats = true, .bobs = true },
    [OBJECT_KEY_RED] = { .floats = true, .bobs = true },
    [OBJECT_KEY_GREEN] = { .floats = true, .bobs = true },
    [OBJECT_KEY_BLUE] = { .floats = true, .bobs = true },
    [OBJECT_GOLD_KEY] = { .size = 1.6F, .floats = true, .bobs = true },
    [OBJECT_CHECKPOINT] = { .size = 2.2F },
    [OBJECT_EXIT] = { .size = 2.4F },
    [OBJECT_HANGING_MINE] = { .floats = true },
    [OBJECT_MOVING_MINE] = { .floats = true },
    [OBJECT_BULLDOZER] = { .size = 1.6F },
    [OBJECT_BIRD] = { .size = 1.6F, .floats = true },
    [OBJECT_FISH] = { .floats = true },
};

enum { MAX_OBJECT_BURSTS = 24 }; /* In a frame. A heap may be taken all at once. */

static const float USUAL_SIZE = 1.4F;
static const float COMPACT_SIZE = 1.05F; /* For everything, where corridors are one block high. */
static const float GROUND_LINE = 0.1F;   /* Of the sheet's standing pictures. */

vec3s object_place(const Scene *scene, const Object *object)
{
    const int32_t clock = scene->moment.clock;
    return glms_vec3_lerp(point_of(route_position(&object->route, clock - 1)),
                          point_of(route_position(&object->route, clock)), scene->fraction);
}

static float size_of(const DrawList *list, float wanted)
{
    if (list->scene->stage->profile->height < BLOCK) {
        return COMPACT_SIZE;
    }
    return wanted > 0 ? wanted : USUAL_SIZE;
}

static void stand(Billboard *billboard)
{
    billboard->anchor.y -= 0.5F;
    billboard->anchor_height = GROUND_LINE;
}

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
    const BlockArt *block = &list->art->decks[object->kind];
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

static const Clip *clip_of(const DrawList *list, const Object *object, bool spent)
{
    const Moment *moment = &list->scene->moment;
    const Art *art = list->art;
    if (object->kind == OBJECT_CHECKPOINT && spent) {
        return art->sprites[SPRITE_CHECKPOINT_ON];
    }
    if (object->kind == OBJECT_EXIT && !exit_is_open(moment)) {
        return art->sprites[SPRITE_EXIT_CLOSED];
    }
    if (object->kind == OBJECT_SLIME && route_is_resting(&object->route, moment->clock)) {
        return art->sprites[SPRITE_SLIME_ANGRY];
    }
    return spent ? NULL : art->objects[object->kind];
}

/* A patrol faces the way that it goes, or will go next. */
static float heading(const Object *object, int32_t clock)
{
    const vec3s way = point_of(vec3_sub(object->route.to, object->route.from));
    if (way.x == 0 && way.z == 0) {
        return (float)object->yaw / DEGREE;
    }
    return yaw_of(way) + (route_leg(&object->route, clock) >= LEG_SECOND_REST ? 180.0F : 0);
}

/* Whether the object before this one is just like it. Thousands of layers would stall the frame. */
static bool is_covered(const Moment *moment, uint32_t index)
{
    const Object *object = &moment->world->objects[index];
    const int32_t *values = moment->progress->values;
    return index > 0 && object[-1].kind == object->kind &&
           memcmp(&object[-1].route, &object->route, sizeof object->route) == 0 &&
           values[object_slot(index - 1)] == values[object_slot(index)];
}

static void draw_sprite(DrawList *list, uint32_t index, vec3s place, uint32_t *bursts)
{
    const Moment *moment = &list->scene->moment;
    const Object *object = &moment->world->objects[index];
    const ObjectLook *look = &LOOKS[object->kind];
    const float size = size_of(list, look->size);
    const bool spent = object_is_spent(moment, index);
    const int32_t age = ticks_since(moment, object_slot(index));
    if (spent && age < TICKS_PER_SECOND && ++*bursts <= MAX_OBJECT_BURSTS) {
        const Burst burst = OBJECT_RULES[object->kind].dangerous ? BURST_DEATH : BURST_PICKUP;
        particles_draw(list, burst, point_of(route_position(&object->route, moment->clock - age)),
                       ((float)age + list->scene->fraction) / TICKS_PER_SECOND);
    }
    const Clip *clip = clip_of(list, object, spent);
    if (!clip) {
        return;
    }
    const int64_t step = draw_list_step(list) + 7 * (int64_t)index; /* Not all in time. */
    const float turn = billboard_turn(list, place, heading(object, moment->clock));
    Billboard billboard = billboard_of(list, clip, step, place, size);
    billboard_show(&billboard, list->art, &list->art->object_sheet, clip_frame(clip, step, turn));
    if (!look->floats) {
        stand(&billboard);
    }
    if (look->bobs) {
        billboard.anchor.y += 0.06F * wave(list->time + 0.3 * index, 0.6);
    }
    if (object->kind == OBJECT_GOLD_KEY && !exit_is_open(moment)) {
        billboard.colour = colour_of(0x707088);
    }
    billboards_add(list, billboard);
    shadows_add(list, raised(place, -0.5F), fminf(0.36F * size, 0.6F));
}

void objects_draw(DrawList *list)
{
    const World *world = list->scene->stage->world;
    const float reach = 3; /* Of the largest sprite or burst. */
    /* Decks first, as the rest cast shadows on them. */
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (OBJECT_RULES[object->kind].deck) {
            const vec3s place = object_place(list->scene, object);
            if (view_sees(list->view, place, reach)) {
                draw_deck(list, object, place);
                shadows_add(list, raised(place, -0.5F), 0.7F);
            }
        }
    }
    uint32_t bursts = 0;
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (!OBJECT_RULES[world->objects[i].kind].deck && !is_covered(&list->scene->moment, i)) {
            const vec3s place = object_place(list->scene, &world->objects[i]);
            if (view_sees(list->view, place, reach)) {
                draw_sprite(list, i, place, &bursts);
            }
        }
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        Billboard sign = billboard_of(list, list->art->sprites[SPRITE_SIGN], draw_list_step(list),
                                      point_of(world->signs[i].centre), size_of(list, 1.7F));
        stand(&sign);
        billboards_add(list, sign);
    }
}
