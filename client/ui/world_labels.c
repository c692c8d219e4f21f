#include "client/render/camera.h"
#include "client/render/picking.h"
#include "client/render/players.h"
#include "client/render/portals.h"
#include "client/ui/campaign_cards.h"
#include "client/ui/hud_parts.h"
#include "shared/base/memory.h"
#include "shared/sim/time_text.h"

enum { LABEL_RANGE = 40, MAX_NAMES = 24, PORTAL_RANGE = 22 };

/* Finds a place's point on the canvas, and returns how strongly to draw there: 0 if it is hidden or
 * far. What lies within `inside` blocks of the place does not hide it. */
static float locate(const Canvas *canvas, const Hud *hud, vec3s place, float inside, vec2s *point)
{
    const View *view = hud->drawn->view;
    const float distance = glms_vec3_distance(place, view->pose.eye);
    if (distance > LABEL_RANGE || !view_sees(view, place, 1) || !view_project(view, place, point)) {
        return 0;
    }
    *point = glms_vec2_divs(*point, canvas->scale);
    if (draw_list_is_side_on(hud->drawn)) {
        return 1;
    }
    const vec3s near =
        glms_vec3_lerp(place, view->pose.eye, inside / fmaxf(distance, inside + 0.1F));
    return picking_shows(hud->drawn, near) ? fminf((LABEL_RANGE - distance) / 8, 1) : 0;
}

/* Whether a name at `point` would run into one of those that are already written. */
static bool is_taken(const vec2s *taken, int32_t count, vec2s point)
{
    for (int32_t i = 0; i < count; i++) {
        if (fabsf(taken[i].x - point.x) < 4 * TEXT_SMALL &&
            fabsf(taken[i].y - point.y) < TEXT_SMALL) {
            return true;
        }
    }
    return false;
}

static float locate_name(const Canvas *canvas, const Hud *hud, const Figure *figure, vec2s *point)
{
    return locate(canvas, hud, figure_label_place(hud->scene, figure), 0, point) *
           (1 - figure->faded);
}

bool labels_can_name(const Canvas *canvas, const Hud *hud, const Figure *figure)
{
    vec2s point = xy(0, 0);
    return locate_name(canvas, hud, figure, &point) > 0.5F && point.x > 0 &&
           point.x < canvas->width && point.y > 0 && point.y < canvas->height;
}

static void draw_names(Canvas *canvas, const Hud *hud)
{
    const Scene *scene = hud->scene;
    const Figure *const ghosts[] = { scene->ghost, scene->own_ghost };
    vec2s taken[MAX_NAMES]; /* In a crowd, more would only hide the game. */
    int32_t drawn = 0;
    /* The ghosts come last, so that their names give way to those of the living. */
    for (uint32_t i = 0; i < scene->other_count + COUNT_OF(ghosts) && drawn < MAX_NAMES; i++) {
        const bool ghost = i >= scene->other_count;
        const Figure *figure = ghost ? ghosts[i - scene->other_count] : &scene->others[i];
        if (!figure || !figure->name) {
            continue;
        }
        vec2s point = xy(0, 0);
        const float opacity = locate_name(canvas, hud, figure, &point);
        if (opacity > 0 && !is_taken(taken, drawn, point)) {
            const Colour colour =
                ghost ? colour_faded(MUTED, 0.8F * opacity)
                      : colour_faded(name_colour(figure->appearance, figure->id), opacity);
            canvas_text(canvas, point.x, point.y - 12,
                        (TextStyle){ TEXT_SMALL + 2, colour, ALIGN_CENTRE },
                        figure == scene->own_ghost ? "Your best" : figure->name);
            taken[drawn++] = point;
        }
    }
}

static void draw_prices(Canvas *canvas, const Hud *hud)
{
    const Price *prices = (const Price *)hud->drawn->prices.data;
    for (size_t i = 0; i < hud->drawn->prices.size / sizeof *prices; i++) {
        vec2s point = xy(0, 0);
        const float opacity = locate(canvas, hud, prices[i].place, 1.2F, &point);
        if (opacity > 0) {
            const Phrase number = phrase("%d", prices[i].treasures);
            const float width = 46 + canvas_text_width(canvas, TEXT_NORMAL, number.text);
            const float left = point.x - width / 2;
            canvas_panel(canvas, (Rect){ left, point.y - 17, width, 34 }, 17,
                         colour_faded(PANEL_COLOUR, opacity));
            canvas_icon(canvas, canvas->art->objects[OBJECT_TREASURE], xy(left + 20, point.y - 3),
                        32, 0, colour_faded(WHITE, opacity));
            canvas_text(canvas, left + 36, point.y,
                        (TextStyle){ TEXT_NORMAL, colour_faded(GOLD, opacity), ALIGN_LEFT },
                        number.text);
        }
    }
}

static void draw_portal_name(Canvas *canvas, const Hud *hud, const PortalStatus *portal)
{
    const Scene *scene = hud->scene;
    const vec3s place = portal_label_place(scene, portal->object);
    const float distance = glms_vec3_distance(place, figure_feet(hud->subject));
    vec2s point = xy(0, 0);
    const float opacity =
        fminf(locate(canvas, hud, place, 1.5F, &point), (PORTAL_RANGE - distance) / 3);
    if (opacity <= 0) {
        return;
    }
    const float size = glm_clamp(TEXT_LARGE - distance, TEXT_SMALL - 1, TEXT_NORMAL + 2);
    point.y -= 0.7F * size;
    const Phrase words = portal->best_time > 0 ? phrase("%s  ·  %s", portal->title,
                                                        time_text_of(portal->best_time).text)
                                               : phrase("%s", portal->title);
    const Colour colour = colour_faded(portal->state == PORTAL_OPEN ? GOLD : MUTED, opacity);
    const float width =
        size + canvas_text(canvas, point.x, point.y,
                           (TextStyle){ roundf(size), colour, ALIGN_CENTRE }, words.text);
    canvas_panel(canvas, (Rect){ point.x - width / 2, point.y - 0.7F * size, width, 1.4F * size },
                 CORNER, colour_faded(PANEL_COLOUR, opacity));
}

/* But not where a card or a banner says the same. */
static void draw_portal_names(Canvas *canvas, const Hud *hud)
{
    const CampaignStatus *status = hud->scene->campaign;
    uint32_t at_hand = MAX_HUB_PORTALS;
    campaign_portal_at_hand(hud, &at_hand);
    const bool under_banner = status->gathering.countdown > 0 || status->state == CAMPAIGN_ENDING;
    for (uint32_t i = 0; i < status->portal_count && !under_banner; i++) {
        if (i != at_hand) {
            draw_portal_name(canvas, hud, &status->portals[i]);
        }
    }
}

void labels_draw(Canvas *canvas, const Hud *hud)
{
    if (scene_is_in_hub(hud->scene)) {
        draw_portal_names(canvas, hud);
    }
    draw_prices(canvas, hud);
    draw_names(canvas, hud);
}
