#include "client/render/object_looks.h"

#include "client/render/billboards.h"
#include "shared/sim/object_contact.h"

/* A kind with no row here stands on the floor at the usual size. */
typedef struct ObjectLook {
    float size;  /* Of its cell of the sheet, in blocks. */
    bool floats; /* Is drawn about its centre. */
    bool bobs;
    bool burns;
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
    [OBJECT_LEVER] = { .size = 1.7F },
    [OBJECT_INVERTER] = { .floats = true, .bobs = true },

    [OBJECT_MINE] = { .burns = true },
    [OBJECT_HANGING_MINE] = { .floats = true, .burns = true },
    [OBJECT_MOVING_MINE] = { .floats = true, .burns = true },
    [OBJECT_HOMING_MINE] = { .floats = true, .burns = true },
    [OBJECT_BULLDOZER] = { .size = 1.6F },
    [OBJECT_BIRD] = { .size = 1.6F, .floats = true },
    [OBJECT_FISH] = { .floats = true },
    [OBJECT_WASP] = { .size = 1.7F, .floats = true },
    [OBJECT_ENEMY_TANK] = { .size = 1.9F, .burns = true },
    [OBJECT_ENEMY_HELICOPTER] = { .size = 2, .floats = true, .burns = true },
};

enum { AIMING_TICKS = DURATION(45) }; /* Before a shot and after it. */

static const float USUAL_SIZE = 1.4F;
static const float COMPACT_SIZE = 1.05F; /* For everything, where corridors are one block high. */
static const float GROUND_LINE = 0.1F;   /* Of the sheet's standing pictures. */
static const float SPIKES = 1.6F;        /* How much taller than its box a mine is, with them. */

/* Under the original's contacts, what lies at the top or the bottom of its cell is drawn there. */
static void lay_in_box(Billboard *billboard, const ObjectRule *rule, const Clip *clip, vec3s centre)
{
    const Box box = contact_box(rule->lie, vec3_of(0, 0, 0));
    if (rule->touch == TOUCH_MINE) {
        billboard->width = billboard->height =
            SPIKES * in_blocks(box.max.y - box.min.y) / clip_height(clip);
    }
    if (rule->lie == LIES_TOP) {
        billboard->anchor = raised(centre, in_blocks(box.max.y));
        billboard->anchor_height = 1 - clip->margins.top - 0.15F * clip_height(clip);
    } else if (rule->lie == LIES_BOTTOM) {
        billboard_stand(billboard, clip, raised(centre, in_blocks(box.min.y)));
    } else {
        billboard->anchor = centre;
        billboard->anchor_height = clip->margins.bottom + clip_height(clip) / 2;
    }
}

static Billboard place(const DrawList *list, const ObjectLook *look, const Clip *clip, vec3s centre)
{
    const float wanted = look->size > 0 ? look->size : USUAL_SIZE;
    const bool compact = list->scene->stage->profile->height < BLOCK;
    Billboard billboard =
        billboard_of(list, clip, draw_list_step(list), centre, compact ? COMPACT_SIZE : wanted);
    if (!look->floats) {
        billboard.anchor.y -= 0.5F;
        billboard.anchor_height = GROUND_LINE;
    }
    return billboard;
}

Billboard object_look_sign(const DrawList *list, vec3s centre)
{
    return place(list, &(ObjectLook){ .size = 1.7F }, list->art->sprites[SPRITE_SIGN], centre);
}

Billboard object_look(const DrawList *list, ObjectKind kind, const Clip *clip, vec3s centre)
{
    const ObjectLook *look = &LOOKS[kind];
    const ObjectRule *rule = &OBJECT_RULES[kind];
    Billboard billboard = place(list, look, clip, centre);
    if (list->scene->stage->world->contacts == CONTACTS_ORIGINAL && rule->touch != TOUCH_NONE &&
        (look->floats || rule->touch == TOUCH_MINE)) {
        lay_in_box(&billboard, rule, clip, centre);
    }
    return billboard;
}

bool object_look_bobs(ObjectKind kind)
{
    return LOOKS[kind].bobs;
}

Burst object_look_burst(ObjectKind kind)
{
    if (LOOKS[kind].burns || OBJECT_RULES[kind].use == USE_BOARD) {
        return BURST_FIRE;
    }
    if (kind == OBJECT_CRATE) {
        return BURST_SPLINTERS;
    }
    return OBJECT_RULES[kind].dangerous ? BURST_DEATH : BURST_PICKUP;
}

/* A tank turns to each shot in time to warn of it. False while it is only on its way. */
static bool is_aiming(const Object *object, int32_t clock, float *yaw)
{
    Gun guns[GUNS_PER_SHOOTER];
    int32_t least = object->route.out == 0 ? INT32_MAX : AIMING_TICKS + 1;
    bool aiming = false;
    for (uint32_t i = guns_of(object, 0, guns); i-- > 0;) {
        const int32_t since = wrap_i32(clock - guns[i].phase, guns[i].period);
        const int32_t ticks = min_i32(since, guns[i].period - since);
        if (guns[i].way.axis != AXIS_Y && ticks < least) {
            least = ticks;
            *yaw = 90 * (float)way_quarter(guns[i].way);
            aiming = true;
        }
    }
    return aiming;
}

float object_look_yaw(const Moment *moment, uint32_t index)
{
    const Object *object = &moment->world->objects[index];
    const vec3s way = point_of(vec3_sub(object->route.to, object->route.from));
    float yaw = (float)object->yaw / DEGREE;
    if (OBJECT_RULES[object->kind].weapon != WEAPON_NONE &&
        is_aiming(object, moment->clock, &yaw)) {
        return yaw;
    }
    if (way.x != 0 || way.z != 0) { /* A patrol faces the way that it goes, or will go next. */
        return yaw_of(way) +
               (route_leg(&object->route, moment->clock) >= LEG_SECOND_REST ? 180.0F : 0);
    }
    /* Side-on, what was given no yaw would show only its back. */
    return moment->world->view == VIEW_SIDE && object->yaw == 0 ? 90 : yaw;
}
