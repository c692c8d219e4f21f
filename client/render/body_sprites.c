#include "client/render/body_sprites.h"

#include "client/render/billboards.h"

/* Of a cell of Blupi's sheet: how much he fills when standing, and where his soles are. */
static const float BODY_SHARE = 0.84F;
static const float GROUND_LINE = 0.03F;

/* Degrees by which a vehicle points into its tightest turn, so that its flank is seen. */
static const float STEERING = 24;

typedef struct FormLook {
    /* Degrees by which it leans when it does its utmost. */
    float cruising; /* Into its speed. */
    float speeding; /* Into a change of that. A jeep rears and dives instead. */
    float turning;
    float overhang; /* Of a rotor or a helmet above the box, as a share of that. */
} FormLook;

static const FormLook LOOKS[FORM_COUNT] = {
    [FORM_HELICOPTER] = { .cruising = 11, .speeding = 14, .turning = 18, .overhang = 0.15F },
    [FORM_HOVERCRAFT] = { .cruising = 3, .speeding = 7, .turning = 13 },
    [FORM_JEEP] = { .speeding = -9, .turning = 8, .overhang = 0.06F },
    [FORM_SKATEBOARD] = { .speeding = 5, .turning = 17, .overhang = 0.15F },
    [FORM_BALLOON] = { .cruising = 9, .speeding = 8, .turning = 8, .overhang = 0.12F },
};

static float yaw_shown(const DrawList *list, const Figure *figure, const FigureMotion *motion)
{
    if (!FORMS[figure->form].vehicle) {
        return figure->yaw;
    }
    const Profile *profile = list->scene->stage->profile;
    const float onward = glms_vec3_dot(figure_motion_pace(motion, profile, figure->form),
                                       direction_from_angles(figure->yaw, 0));
    const float rightward = glms_vec3_dot(figure_motion_surge(motion, profile, figure->form),
                                          direction_from_angles(figure->yaw + 90, 0));
    return figure->yaw + STEERING * onward * rightward;
}

static float roll_of(const DrawList *list, const Figure *figure, const FigureMotion *motion)
{
    const FormLook *lean = &LOOKS[figure->form];
    const Profile *profile = list->scene->stage->profile;
    const vec3s surge = figure_motion_surge(motion, profile, figure->form);
    const vec3s ahead = direction_from_angles(figure->yaw, 0);
    vec3s tilt = glms_vec3_scale(figure_motion_pace(motion, profile, figure->form), lean->cruising);
    tilt = moved(tilt, surge, lean->turning);
    tilt = moved(tilt, ahead, glms_vec3_dot(surge, ahead) * (lean->speeding - lean->turning));
    return glms_vec3_dot(tilt, list->view->right);
}

/* One frame, before it has a place or a size. */
typedef struct Showing {
    const Sheet *sheet;
    const Clip *clip;
    int64_t step;
    const Clip *gauge; /* The clip that is as tall as the form's box. NULL for his usual size. */
} Showing;

static Showing show_walker(const DrawList *list, const Figure *figure, double since_landing)
{
    const Clip *const *poses = list->art->poses;
    const int64_t landing_step = (int64_t)(since_landing * STEPS_PER_SECOND);
    Showing showing = { &list->art->blupi_sheet, poses[figure->action],
                        figure->action_ticks / TICKS_PER_FRAME, NULL };
    if (figure->form == FORM_HANGING) {
        showing.clip = poses[figure->action == ACTION_MARCH ? POSE_HANG_MOVE : POSE_HANG];
    } else if (figure->form == FORM_BALLOON) {
        showing.clip = showing.gauge = poses[POSE_BALLOON];
        showing.step = draw_list_step(list);
    } else if (figure->form == FORM_FLAT) {
        showing.gauge = poses[POSE_FLAT];
        showing.clip = poses[figure_is_in_the_air(figure) ? POSE_GLIDE : POSE_FLAT];
    } else if (figure->action == ACTION_STOP && landing_step < clip_length(poses[POSE_LAND])) {
        showing.clip = poses[POSE_LAND];
        showing.step = landing_step;
    }
    return showing;
}

static Showing show_rider(const DrawList *list, const Figure *figure)
{
    const Art *art = list->art;
    const bool skinned = art->skin_rides[figure->form] != NULL;
    const Clip *const *rides = skinned ? art->skin_rides : art->rides;
    Showing showing = { skinned ? &art->blupi_sheet : &art->object_sheet, rides[figure->form],
                        draw_list_step(list), rides[figure->form] };
    if (figure->form == FORM_SKATEBOARD && figure_is_in_the_air(figure) &&
        rides[RIDE_SKATEBOARD_JUMP]) {
        showing.clip = rides[RIDE_SKATEBOARD_JUMP];
        showing.step = figure->action == ACTION_JUMP ? figure->action_ticks / TICKS_PER_FRAME
                                                     : clip_length(showing.clip);
    } else if (!FORMS[figure->form].flies && figure->action != ACTION_MARCH) {
        showing.step = 0; /* Wheels stand still. */
    }
    return showing;
}

/* The side of a cell in which `gauge` is as tall as the form's box. */
static float fitted_size(const DrawList *list, Form form, const Clip *gauge)
{
    const float outline = 0.04F; /* Of the cell: what its margins count that is hardly seen. */
    return in_blocks(form_body(list->scene->stage->profile, form).height) *
           (1 + LOOKS[form].overhang) / (clip_height(gauge) - outline);
}

/* `turn` is set for clip_frame. */
static Showing show(const DrawList *list, const Figure *figure, const FigureMotion *motion,
                    double since_landing, float *turn)
{
    if (figure->status == PLAYER_FINISHED) {
        *turn = 180;
        return (Showing){ &list->art->blupi_sheet, list->art->poses[POSE_WIN], draw_list_step(list),
                          NULL };
    }
    *turn = billboard_turn(list, figure_feet(figure), yaw_shown(list, figure, motion));
    return FORMS[figure->form].vehicle ? show_rider(list, figure)
                                       : show_walker(list, figure, since_landing);
}

Billboard body_billboard(const DrawList *list, const Figure *figure, const FigureMotion *motion,
                         double since_landing)
{
    const vec3s feet = figure_feet(figure);
    float turn = 0;
    const Showing showing = show(list, figure, motion, since_landing, &turn);
    Billboard body = { .anchor = feet, .anchor_height = GROUND_LINE, .colour = WHITE };
    body.width = body.height = in_blocks(list->scene->stage->profile->height) / BODY_SHARE;
    if (showing.gauge) {
        body.height = fitted_size(list, figure->form, showing.gauge);
        body.width = figure->form == FORM_FLAT ? body.width : body.height; /* Only squashed. */
        body.roll = roll_of(list, figure, motion);
        billboard_stand(&body, showing.gauge, feet);
    }
    if (showing.gauge && FORMS[figure->form].airborne) { /* It leans about its middle. */
        const float half = in_blocks(figure_box(list->scene, figure).height) / 2;
        body.anchor.y += half;
        body.anchor_height += half / body.height;
    }
    billboard_show(&body, list->art, showing.sheet, clip_frame(showing.clip, showing.step, turn));
    return body;
}

/* It bobs to invite, and twangs when it has been landed on. */
static float springboard_stretch(const DrawList *list, double since_landing)
{
    const float twang = expf(-5 * (float)since_landing) * wave(since_landing, 4);
    return 1 + 0.1F * wave(list->time, 2) + 0.9F * twang;
}

bool body_headwear(const DrawList *list, const Figure *figure, const FigureMotion *motion,
                   double since_landing, const Billboard *body, Billboard *headwear)
{
    const Art *art = list->art;
    const Clip *clip =
        figure->offers_boost ? art->sprites[SPRITE_SPRINGBOARD] : art->hats[figure->appearance.hat];
    if (!clip) {
        return false;
    }
    float turn = 0;
    const Showing showing = show(list, figure, motion, since_landing, &turn);
    const Head head = sheet_head(showing.sheet, clip_frame(showing.clip, showing.step, turn));
    const float aside = (head.x - 0.5F) * body->width;
    const float above = (1 - head.y - body->anchor_height) * body->height;
    const float sine = sinf(glm_rad(body->roll)), cosine = cosf(glm_rad(body->roll));
    const float share = HAT_CELL / (float)showing.sheet->cell_size;
    *headwear = *body;
    headwear->anchor = moved(moved(body->anchor, list->view->right, aside * cosine + above * sine),
                             list->view->up, above * cosine - aside * sine);
    headwear->anchor_height = HAT_BRIM;
    headwear->width *= share * head.width;
    headwear->height *= share * head.height;
    headwear->roll += head.lean;
    /* Just in front of the body, which is brought forward by as much as it leans back. */
    headwear->pull += 0.02F + body->height * fabsf(list->view->forward.y);
    headwear->depth -= 0.002F;
    if (figure->offers_boost) {
        headwear->anchor_height = 0.12F;
        headwear->width = 0.85F * body->width;
        headwear->height = 0.7F * body->height * springboard_stretch(list, since_landing);
        headwear->roll = 0;
    }
    billboard_show(headwear, art, &art->object_sheet, clip_frame(clip, 0, turn));
    return true;
}

Billboard body_egg(const DrawList *list, const Figure *figure)
{
    const Clip *clip = list->art->sprites[SPRITE_WAITING_EGG];
    const double time = list->time + 0.37 * figure->id;
    const float fit = fmaxf(wave(time, 0.55), 0);
    const float height = in_blocks(list->scene->stage->profile->height);
    Billboard egg =
        billboard_of(list, clip, 0, figure_feet(figure), 0.85F * height / clip_height(clip));
    billboard_stand(&egg, clip, raised(egg.anchor, 0.06F * height * fit * fabsf(wave(time, 3.3))));
    egg.roll = (3 + 13 * fit) * wave(time, 3.3);
    return egg;
}

Billboard body_parked(const DrawList *list, Form form, vec3s floor, float yaw)
{
    ObjectKind kind = 0;
    while (OBJECT_RULES[kind].form != form) {
        kind++;
    }
    const Art *art = list->art;
    const Clip *clip = art->objects[kind];
    Billboard vehicle =
        billboard_of(list, clip, 0, floor, fitted_size(list, form, art->rides[form]));
    billboard_stand(&vehicle, clip, floor);
    billboard_show(&vehicle, art, &art->object_sheet,
                   clip_frame(clip, 0, billboard_turn(list, floor, yaw)));
    return vehicle;
}
