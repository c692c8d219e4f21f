#include "client/render/camera.h"
#include "client/render/players.h"
#include "client/ui/hud_parts.h"

enum { RADIUS = 19, BORDER = 64, ARROW_ROOM = 44, MOST_MARKED = 8 };

typedef struct Marker {
    vec3s place;
    Colour colour;
    const Clip *icon;
    const char *name;
} Marker;

vec2s markers_make_room(vec2s point, vec2s size, float foot)
{
    static const float PLAYERS_FEET = 0.83F, PLAYERS_SIDE = 0.14F; /* Of the height. */
    const float y = fminf(point.y, foot - ARROW_ROOM);
    const float aside = point.x - size.x / 2;
    const float least = y < point.y && y < PLAYERS_FEET * size.y ? PLAYERS_SIDE * size.y : 0;
    return xy(size.x / 2 + copysignf(fmaxf(fabsf(aside), least), aside), y);
}

/* Off the screen it keeps to the border, with an arrow. Returns its point. */
static vec2s draw_marker(Canvas *canvas, const Hud *hud, Marker marker, float foot,
                         const vec2s *taken, uint32_t taken_count)
{
    const ScreenMark mark = view_mark(hud->drawn->view, marker.place, BORDER * canvas->scale);
    vec2s point = glms_vec2_divs(mark.pixel, canvas->scale);
    if (!mark.on_screen) {
        point = markers_make_room(point, xy(canvas->width, canvas->height), foot);
    }
    point.y = fmaxf(point.y, COUNTERS_HEIGHT + 2 * RADIUS);
    bool crowded = false;
    for (uint32_t i = 0; i < taken_count; i++) {
        crowded |= glms_vec2_distance(taken[i], point) < 4 * RADIUS;
    }
    if (!mark.on_screen) {
        canvas_icon(canvas, canvas->art->sprites[SPRITE_ARROW],
                    glms_vec2_add(point, glms_vec2_scale(mark.way, 1.5F * RADIUS)), 1.6F * RADIUS,
                    glm_deg(atan2f(mark.way.x, -mark.way.y)), WHITE);
    }
    canvas_disc(canvas, point, RADIUS, PANEL_COLOUR);
    canvas_disc(canvas, point, RADIUS - 3, marker.colour);
    canvas_icon(canvas, marker.icon, point, 1.5F * RADIUS, 0, WHITE);
    if (!crowded) {
        const float distance = glms_vec3_distance(marker.place, figure_feet(hud->subject));
        const Phrase words =
            phrase(LEFT_TO_RIGHT "%s" LEFT_TO_RIGHT "  %.0f", marker.name, (double)distance);
        const float half = canvas_text_width(canvas, TEXT_SMALL, words.text) / 2 + 4;
        const float below = !mark.on_screen && mark.way.y > 0.5F ? -1.0F : 1;
        canvas_text(
            canvas, glm_clamp(point.x, half, canvas->width - half), point.y + below * (RADIUS + 12),
            (TextStyle){ TEXT_SMALL, colour_mix(marker.colour, WHITE, 0.55F), ALIGN_CENTRE },
            words.text);
    }
    return point;
}

static const Clip *icon_of(const Art *art, const Figure *figure)
{
    if (figure->emote != EMOTE_NONE) {
        return art->emotes[figure->emote];
    }
    if (figure->status == PLAYER_PLAYING) {
        return art->sprites[SPRITE_FACE];
    }
    return figure->status == PLAYER_OUT ? art->sprites[SPRITE_WAITING_EGG]
                                        : art->objects[OBJECT_EXIT];
}

void markers_draw(Canvas *canvas, const Hud *hud, float foot)
{
    const Scene *scene = hud->scene;
    vec2s taken[2 * MOST_MARKED];
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->ping_count && i < MOST_MARKED; i++) {
        const Ping *ping = &scene->pings[i];
        const Marker marker = { raised(xyz(ping->position[AXIS_X], ping->position[AXIS_Y],
                                           ping->position[AXIS_Z]),
                                       1.5F),
                                colour_of(appearance_rgb(ping->by.appearance, ping->by.id)),
                                canvas->art->sprites[SPRITE_PING], ping->by.name };
        taken[count] = draw_marker(canvas, hud, marker, foot, taken, count);
        count++;
    }
    for (uint32_t i = 0; i < scene->marker_count && i < MOST_MARKED; i++) {
        const Figure *figure = scene->markers[i];
        if (figure->name && figure != hud->subject && !labels_can_name(canvas, hud, figure)) {
            const Marker marker = { raised(figure_feet(figure), 0.7F), figure_colour(figure),
                                    icon_of(canvas->art, figure), figure->name };
            taken[count] = draw_marker(canvas, hud, marker, foot, taken, count);
            count++;
        }
    }
}
