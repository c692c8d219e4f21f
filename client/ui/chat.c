#include "client/ui/field.h"
#include "client/ui/hud_parts.h"

enum { CHAT_WIDTH = 540, CHAT_SIZE = TEXT_SMALL + 2, PITCH = CHAT_SIZE + 4, MAX_ROWS = 12 };
enum { SHOWN_SECONDS = 9, INPUT_HEIGHT = 38, LOW_CANVAS = 640 };

/* On a low canvas the chat is level with the player, and must end short of them. */
static float width_of(const Canvas *canvas)
{
    const bool low = canvas->height < LOW_CANVAS && !is_narrow(canvas->width);
    return fminf(CHAT_WIDTH, low ? 0.35F * canvas->width : canvas->width - 2 * MARGIN);
}

/* `y` is the middle of its last row. Returns that of the row above it. Rows whose middle would be
 * above `highest` are left out. */
static float draw_line(Canvas *canvas, const ChatLine *line, float y, float highest, float opacity)
{
    const Phrase name = line->name[0] ? phrase(LEFT_TO_RIGHT "%s: ", line->name) : phrase("%s", "");
    const float indent = canvas_text_width(canvas, CHAT_SIZE, name.text);
    const float width = width_of(canvas);
    Phrase rows[MAX_ROWS];
    int32_t count = 0;
    const Phrase text = phrase("%s%s", line->name[0] ? "" : LEFT_TO_RIGHT, line->text);
    for (const char *rest = text.text; *rest && count < MAX_ROWS; count++) {
        rest = canvas_wrap(canvas, CHAT_SIZE, width - (count == 0 ? indent : 0), rest,
                           rows[count].text, sizeof rows[0].text);
    }
    const float top = y - (float)((count - 1) * PITCH);
    const Colour colour = colour_faded(line->name[0] ? WHITE : GOLD, opacity);
    const Colour own = colour_faded(name_colour(line->appearance, line->speaker), opacity);
    const int32_t first = (int32_t)ceilf(fmaxf(highest - top, 0) / PITCH);
    if (first == 0) {
        canvas_text(canvas, MARGIN, top, (TextStyle){ CHAT_SIZE, own, ALIGN_LEFT }, name.text);
    }
    for (int32_t i = first; i < count; i++) {
        const float x = MARGIN + (i == 0 ? indent : 0);
        const float middle = top + (float)(i * PITCH);
        const float end =
            x + canvas_text(canvas, x, middle, (TextStyle){ CHAT_SIZE, colour, ALIGN_LEFT },
                            rows[i].text);
        canvas_panel(canvas, (Rect){ MARGIN / 2.0F, middle - PITCH / 2.0F, end, PITCH }, 6,
                     colour_faded(PANEL_COLOUR, 0.7F * fminf(opacity, 1)));
    }
    return top - PITCH;
}

void chat_input_draw(Canvas *canvas, const char *typed, const Composition *composition, Nanos now)
{
    const Rect box = { MARGIN, canvas->height - MARGIN - INPUT_HEIGHT, canvas->width - 2 * MARGIN,
                       INPUT_HEIGHT };
    const float y = box.y + box.height / 2;
    canvas_panel(canvas, box, CORNER, PANEL_COLOUR);

    const float x = box.x + CORNER;
    field_draw(canvas, (Rect){ x, box.y, box.width - 2 * MARGIN, box.height },
               (Field){ typed, composition, .size = CHAT_SIZE }, (double)now / (double)SECOND);
    if (!typed[0] && !composition->line.text[0]) {
        canvas_text(canvas, x + 10, y, (TextStyle){ TEXT_SMALL, MUTED, ALIGN_LEFT },
                    is_narrow(canvas->width)
                        ? "Say something, or /help"
                        : "Say something, or /vote restart, /vote next, /help. Esc cancels.");
    }
}

static void draw_poll(Canvas *canvas, const Poll *poll, Legend legend, float foot)
{
    enum { WIDTH = 300 };
    const float x = canvas->width - 2 * MARGIN - WIDTH / 2.0F;
    const float y = foot - 40;
    theme_note(canvas, xy(x, y - 4), WIDTH, WHITE, poll->question);
    canvas_panel(canvas, (Rect){ x - WIDTH / 2.0F, y, WIDTH, 40 }, CORNER, PANEL_COLOUR);
    canvas_text(
        canvas, x + 8, y + 20, (TextStyle){ TEXT_NORMAL, GO_GREEN, ALIGN_RIGHT },
        phrase("%s Yes %d/%d", legend_label(legend, CONTROL_VOTE_YES).text, poll->yes, poll->needed)
            .text);
    canvas_text(canvas, x + 32, y + 20, (TextStyle){ TEXT_NORMAL, ALARM, ALIGN_LEFT },
                phrase("%s No %d", legend_label(legend, CONTROL_VOTE_NO).text, poll->no).text);
}

/* Over the two buttons that answer it. */
static void draw_touch_poll(Canvas *canvas, const Poll *poll, Disc yes)
{
    theme_note(
        canvas, xy(canvas->width / 2, yes.y - yes.radius - 6), CHAT_WIDTH, WHITE,
        phrase("%s\nYes %d/%d  ·  No %d", poll->question, poll->yes, poll->needed, poll->no).text);
}

/* Above 1 until it begins to fade, and below 0 once it has gone. */
static float opacity_of(const Hud *hud, const ChatLine *line)
{
    return hud->typing ? 1 : SHOWN_SECONDS - (float)(hud->now - line->time) / (float)SECOND;
}

bool chat_is_showing(const Hud *hud)
{
    const Scene *scene = hud->scene;
    return hud->typing || scene->poll ||
           (scene->chat_count > 0 && opacity_of(hud, &scene->chat[scene->chat_count - 1]) > 0);
}

void chat_draw(Canvas *canvas, const Hud *hud, float top, float foot)
{
    const Scene *scene = hud->scene;
    const float highest = top + PITCH / 2.0F;
    float y = foot - PITCH / 2.0F;
    for (uint32_t i = scene->chat_count; i-- > 0 && y >= highest;) {
        const float opacity = opacity_of(hud, &scene->chat[i]);
        if (opacity > 0) {
            y = draw_line(canvas, &scene->chat[i], y, highest, opacity);
        }
    }
    if (hud->typing) {
        chat_input_draw(canvas, hud->typing, hud->composition, hud->now);
    }
    if (scene->poll && hud->fingers) {
        draw_touch_poll(canvas, scene->poll,
                        touch_button_place(hud_touch_area(canvas, hud), TOUCH_VOTE_YES));
    } else if (scene->poll) {
        draw_poll(canvas, scene->poll, hud->legend, foot);
    }
}
