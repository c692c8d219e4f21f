#include "client/ui/hud_parts.h"
#include "shared/sim/time_text.h"

enum { SHOWN_SECONDS = 7, ROW = 30, MOST_ROWS = 4 };

Phrase news_in_words(const NewsLine *line, uint16_t own_id)
{
    static const char *const KEYS[KEY_COLOURS] = { "red", "green", "blue" };
    const bool ours = line->player.id == own_id;
    const char *who = ours ? "You" : line->player.name;
    switch (line->kind) {
    case NEWS_KEY:
        return phrase("%s found the %s key", who, KEYS[line->value]);
    case NEWS_OUT:
        return phrase("%s is out: touch the egg to hatch it", line->player.name);
    case NEWS_HATCHED:
        return phrase("%s hatched %s", who, line->other.id == own_id ? "you" : line->other.name);
    case NEWS_FINISHED:
        return phrase("%s finished in %s", who, time_text_of(line->value).text);
    case NEWS_ALL_OUT:
    case NEWS_KIND_COUNT:
        break;
    }
    return phrase("All out: this round no longer counts for best times");
}

static bool banner_says_it(const NewsLine *line, const Hud *hud)
{
    return line->player.id == hud->scene->own_id &&
           (line->kind == NEWS_OUT || line->kind == NEWS_FINISHED);
}

void news_lines_draw(Canvas *canvas, const Hud *hud, float top)
{
    const Scene *scene = hud->scene;
    const float right = canvas->width - MARGIN;
    const bool wide = !is_narrow(canvas->width);
    const uint32_t rows = !hud->fingers ? MOST_ROWS : (wide ? 1 : 2); /* A phone has little room. */
    const uint32_t first = scene->news_count > rows ? scene->news_count - rows : 0;
    if (wide && !hud->fingers && !scene->spectating && scene->player->status != PLAYER_PLAYING) {
        top = fmaxf(top, banners_foot(canvas));
    }
    for (uint32_t i = first; i < scene->news_count; i++) {
        const NewsLine *line = &scene->news[i];
        const float opacity = fminf(SHOWN_SECONDS - line->age, 1);
        if (opacity <= 0 || banner_says_it(line, hud)) {
            continue;
        }
        const Phrase words =
            phrase(LEFT_TO_RIGHT "%s", news_in_words(line, hud->scene->own_id).text);
        const Colour colour = line->kind == NEWS_ALL_OUT
                                  ? ALARM
                                  : name_colour(line->player.appearance, line->player.id);
        const float size =
            theme_fitted_size(canvas, TEXT_SMALL + 2, right - 3 * MARGIN, words.text);
        const float width =
            20 + canvas_text(canvas, right - 10, top + ROW / 2.0F,
                             (TextStyle){ size, colour_faded(colour, opacity), ALIGN_RIGHT },
                             words.text);
        canvas_panel(canvas, (Rect){ right - width, top + 1, width, ROW - 2 }, CORNER,
                     colour_faded(PANEL_COLOUR, opacity));
        top += ROW;
    }
}
