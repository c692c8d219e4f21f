#include "client/render/player_effects.h"

#include "client/render/billboards.h"
#include "client/render/body_sprites.h"
#include "client/render/shadows.h"

enum { SPARKLES = 5, PUFFS = 6, FARTHEST_DUST = 40 /* Blocks. */ };

/* One player in one frame. */
typedef struct Wearer {
    DrawList *list;
    const Figure *figure;
    vec3s middle;
    float scale; /* A walker's height. */
    float opacity;
} Wearer;

static void add(const Wearer *wearer, Billboard billboard)
{
    billboard.colour = colour_faded(billboard.colour, wearer->opacity);
    billboard.sheer |= billboard.colour.a < UINT8_MAX;
    billboards_add(wearer->list, billboard);
}

/* From 0 to 1, over and over: how far along in its life is one of `count` that take turns. */
static float send_turn_of(const Wearer *wearer, double life, int32_t which, int32_t count)
{
    return (float)fmod(wearer->list->time / life + (double)which / count, 1);
}

static void draw_shield(const Wearer *wearer)
{
    const DrawList *list = wearer->list;
    Billboard bubble = billboard_of(list, list->art->sprites[SPRITE_BUBBLE], draw_list_step(list),
                                    wearer->middle, 1.5F * wearer->scale);
    bubble.sheer = true;
    add(wearer, bubble);
}

/* Slung over one shoulder, where it stands out from his satchel. */
static void draw_dynamite(const Wearer *wearer)
{
    const DrawList *list = wearer->list;
    const vec3s back = direction_from_angles(wearer->figure->yaw + 130, 0);
    Billboard stick = billboard_of(
        list, list->art->objects[OBJECT_DYNAMITE], 0,
        raised(moved(wearer->middle, back, 0.42F * wearer->scale), 0.12F * wearer->scale),
        0.7F * wearer->scale);
    stick.roll = glms_vec3_dot(back, list->view->right) < -0.3F ? -22 : 22;
    add(wearer, stick);
}

/* They spiral up the body. */
static void draw_sparkles(const Wearer *wearer)
{
    const Clip *clip = wearer->list->art->sprites[SPRITE_SPARKLE];
    for (int32_t i = 0; i < SPARKLES; i++) {
        const float done = send_turn_of(wearer, 0.9, i, SPARKLES);
        const vec3s outward = direction_from_angles(144 * (float)i + 200 * done, 0);
        const vec3s place = raised(moved(wearer->middle, outward, 0.5F * wearer->scale),
                                   (1.1F * done - 0.45F) * wearer->scale);
        Billboard sparkle = billboard_of(wearer->list, clip, (int64_t)(done * done * 3), place,
                                         0.75F * wearer->scale * sinf(GLM_PIf * done));
        sparkle.colour = colour_of(i % 2 ? 0xFF90E0 : 0xFFFFFF);
        sparkle.sheer = true;
        add(wearer, sparkle);
    }
}

static void draw_inverter(const Wearer *wearer)
{
    const DrawList *list = wearer->list;
    add(wearer, billboard_of(list, list->art->objects[OBJECT_INVERTER], draw_list_step(list),
                             raised(wearer->middle, 0.85F * wearer->scale), 0.6F * wearer->scale));
}

/* Arrows rise from the springboard, to say what it does. */
static void draw_invitation(const Wearer *wearer)
{
    const DrawList *list = wearer->list;
    for (int32_t i = 0; i < 2; i++) {
        const float done = send_turn_of(wearer, 1, i, 2);
        Billboard arrow = billboard_of(
            list, list->art->sprites[SPRITE_ARROW], 0,
            raised(wearer->middle, (0.75F + 0.9F * done) * wearer->scale), 0.36F * wearer->scale);
        arrow.colour = colour_faded(WHITE, 1.5F * sinf(GLM_PIf * done));
        add(wearer, arrow);
    }
}

/* Each puff is where the wheels were when it rose, had they kept their speed. */
static void draw_dust(const Wearer *wearer, const FigureMotion *motion)
{
    const DrawList *list = wearer->list;
    const Clip *clip = list->art->sprites[SPRITE_PUFF];
    const float life = 0.3F;
    const vec3s pace =
        figure_motion_pace(motion, list->scene->stage->profile, wearer->figure->form);
    const vec3s aside = direction_from_angles(wearer->figure->yaw + 90, 0);
    const vec3s wheels = moved(figure_feet(wearer->figure), pace, -0.3F * wearer->scale);
    for (int32_t i = 0; i < PUFFS; i++) {
        const float done = send_turn_of(wearer, life, i, PUFFS);
        vec3s place = moved(wheels, xyz(motion->trend.x, 0, motion->trend.z), -0.6F * life * done);
        place = moved(place, aside, (i % 2 ? 0.3F : -0.3F) * wearer->scale);
        Billboard puff = billboard_of(list, clip, (int64_t)(done * 3),
                                      raised(place, (0.06F + 0.14F * done) * wearer->scale),
                                      (0.25F + 0.25F * done) * wearer->scale);
        puff.colour = colour_faded(colour_of(0xFFF0D0), 0.8F * glms_vec3_norm(pace) * (1 - done));
        add(wearer, puff);
    }
}

void player_effects_draw(DrawList *list, const Figure *figure, const FigureMotion *motion,
                         float opacity)
{
    const Scene *scene = list->scene;
    const Wearer wearer = {
        .list = list,
        .figure = figure,
        .middle = raised(figure_feet(figure), in_blocks(figure_box(scene, figure).height) / 2),
        .scale = in_blocks(scene->stage->profile->height),
        .opacity = opacity,
    };
    if (figure->shielded) {
        draw_shield(&wearer);
    }
    if (figure->has_dynamite) {
        draw_dynamite(&wearer);
    }
    if (figure->power == POWER_LOLLIPOP) {
        draw_sparkles(&wearer);
    }
    if (figure->offers_boost) {
        draw_invitation(&wearer);
    }
    if (figure->inverted) {
        draw_inverter(&wearer);
    }
    if (FORMS[figure->form].vehicle && figure->action == ACTION_MARCH &&
        glms_vec3_distance(wearer.middle, list->view->pose.eye) < FARTHEST_DUST) {
        draw_dust(&wearer, motion);
    }
}

void player_effects_draw_parked(DrawList *list, Colour colour)
{
    const Player *player = list->scene->player;
    if (!player || !FORMS[player->parked.form].vehicle) {
        return;
    }
    const Parked *parked = &player->parked;
    const vec3s floor = point_of(parked->feet);
    const float scale = in_blocks(list->scene->stage->profile->height);
    Billboard vehicle = body_parked(list, parked->form, floor, (float)parked->yaw / DEGREE);
    billboard_thin(&vehicle, list);
    billboards_add(list, vehicle);
    shadows_add(list, floor, 0.45F * scale);

    const vec3s place = raised(floor, (1.4F + 0.05F * wave(list->time, 0.8)) * scale);
    Billboard face = billboard_disc(list, DISC_SHARP, place, 0.4F * scale, WHITE);
    billboard_show(&face, list->art, &list->art->blupi_sheet,
                   clip_frame(list->art->poses[ACTION_STOP], 0, 180));
    face.accent = colour;
    face.pull = 0.1F * scale;
    face.depth = -0.01F;
    billboards_add(list, billboard_disc(list, DISC_SHARP, place, 0.46F * scale, colour));
    billboards_add(list, face);
}
