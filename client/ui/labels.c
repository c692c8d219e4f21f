#include "client/render/camera.h"
#include "client/render/line_of_sight.h"
#include "client/ui/hud_parts.h"

enum { LABEL_RANGE = 40, MAX_NAMES = 24 };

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
    return line_of_sight_is_clear(&hud->scene->moment, view->pose.eye, near)
               ? fminf((LABEL_RANGE - distance) / 8, 1)
               : 0;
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

static void draw_names(Canvas *canvas, const Hud *hud)
{
    const Scene *scene = hud->scene;
    const float height = in_blocks(scene->stage->profile->height);
    vec2s taken[MAX_NAMES]; /* In a crowd, more would only hide the game. */
    int32_t drawn = 0;
    /* The ghost comes last, so that its name gives way to those of the living. */
    for (uint32_t i = 0; i <= scene->other_count && drawn < MAX_NAMES; i++) {
        const bool ghost = i == scene->other_count;
        const Figure *figure = ghost ? scene->ghost : &scene->others[i];
        if (!figure || figure->status == PLAYER_OUT || !figure->name) {
            continue;
        }
        vec2s point = xy(0, 0);
        const float opacity =
            locate(canvas, hud, raised(figure_feet(figure), 1.1F * height), 0, &point);
        if (opacity > 0 && !is_taken(taken, drawn, point)) {
            const Colour colour = ghost ? colour_faded(MUTED, 0.8F * opacity)
                                        : colour_faded(name_colour(figure->id), opacity);
            canvas_text(canvas, point.x, point.y - 12,
                        (TextStyle){ TEXT_SMALL + 2, colour, ALIGN_CENTRE }, figure->name);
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

void labels_draw(Canvas *canvas, const Hud *hud)
{
    draw_prices(canvas, hud);
    draw_names(canvas, hud);
}
