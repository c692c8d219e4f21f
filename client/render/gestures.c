#include "client/render/gestures.h"

#include <cglm/ease.h>

#include "client/render/billboards.h"
#include "client/render/body_sprites.h"
#include "client/render/solids.h"

static const float POP_SECONDS = 0.25F;
static const float BEACON_HEIGHT = 14;

/* It pops up, and shrinks away at the end of its life. */
static float growth_of(float age, float life)
{
    return glm_ease_back_out(glm_clamp_zo(age / POP_SECONDS)) *
           glm_clamp_zo((life - age) / POP_SECONDS);
}

/* Far away, it stays large enough to be read. */
static float legible(const DrawList *list, vec3s place, float size)
{
    return fmaxf(size, 0.06F * glms_vec3_distance(place, list->view->pose.eye));
}

void gestures_draw_emote(DrawList *list, const Figure *figure, Colour colour)
{
    if (figure->emote == EMOTE_NONE) {
        return;
    }
    const float height = in_blocks(list->scene->stage->profile->height);
    const vec3s head =
        raised(figure_feet(figure), 0.8F * in_blocks(figure_box(list->scene, figure).height));
    const float size =
        legible(list, head, 0.8F * height) * growth_of(figure->emote_age, EMOTE_SECONDS);
    const vec3s tip = moved(head, list->view->right, 0.35F * height);
    /* It leans away from the name, which is straight above. */
    const float lean = 50;
    const vec3s way = moved(glms_vec3_scale(list->view->up, cosf(glm_rad(lean))), list->view->right,
                            sinf(glm_rad(lean)));
    Billboard bubble = billboard_of(list, list->art->sprites[SPRITE_SPEECH], 0,
                                    moved(tip, way, 0.55F * size), size);
    bubble.anchor_height = 0.5625F; /* The middle of its round part. */
    bubble.roll = lean;
    bubble.accent = colour;
    bubble.pull = height;
    Billboard icon =
        billboard_of(list, list->art->emotes[figure->emote], 0, bubble.anchor, 0.66F * size);
    icon.roll = 9 * wave(figure->emote_age, 1.6);
    icon.pull = bubble.pull + 0.5F * size;
    icon.depth = -0.01F;
    billboards_add(list, bubble);
    billboards_add(list, icon);
}

/* A shaft of light, brightest at its foot, that shows over whatever hides the place itself. */
static void add_beacon(DrawList *list, vec3s foot, float width, Colour colour)
{
    const vec3s right = glms_vec3_scale(list->view->right, width);
    Quad *quad = mesh_add(&list->sheer_sprites, moved(foot, right, -0.5F), right,
                          xyz(0, BEACON_HEIGHT, 0), plain_paint(list->art, colour));
    quad->corners[2].colour.a = quad->corners[3].colour.a = 0;
}

static void draw_ping(DrawList *list, const Ping *ping)
{
    const vec3s place = xyz(ping->position[AXIS_X], ping->position[AXIS_Y], ping->position[AXIS_Z]);
    const Colour colour = colour_of(appearance_rgb(ping->by.appearance, ping->by.id));
    const float size = legible(list, place, 0.7F * in_blocks(list->scene->stage->profile->height));
    const float growth = growth_of(ping->age, PING_SECONDS);
    add_beacon(list, place, 0.34F * size * growth, colour_faded(colour, 0.55F));
    add_beacon(list, place, 0.1F * size * growth, colour_faded(WHITE, 0.8F));
    for (int32_t ring = 0; ring < 2; ring++) {
        const float done = fmodf(ping->age + 0.5F * (float)ring, 1);
        arc_add(list, arc_about(list, place, size * (0.2F + done), 0.14F * size),
                colour_faded(colour, growth * (1 - done)));
    }
    const float hop = 0.25F * size * fabsf(wave(ping->age, 0.8));
    Billboard pin =
        billboard_of(list, list->art->sprites[SPRITE_PING], 0, raised(place, hop), size * growth);
    pin.anchor_height = 0;
    pin.accent = colour;
    pin.pull = size;
    billboards_add(list, pin);
}

void gestures_draw_pings(DrawList *list)
{
    for (uint32_t i = 0; i < list->scene->ping_count; i++) {
        draw_ping(list, &list->scene->pings[i]);
    }
}
