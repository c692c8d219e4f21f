#include "client/ui/theme.h"

#include <stdarg.h>
#include <stdio.h>

Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Colour name_colour(Appearance appearance, uint16_t id)
{
    return colour_mix(colour_of(appearance_rgb(appearance, id)), WHITE, 0.55F);
}

float theme_fitted_size(const Canvas *canvas, float size, float width, const char *text)
{
    return size * fminf(width / fmaxf(canvas_text_width(canvas, size, text), 1), 1);
}

Phrase theme_head(const Canvas *canvas, float size, float width, const char *text)
{
    Phrase head;
    const bool cut = *canvas_wrap(canvas, size, width, text, head.text, sizeof head.text) != '\0';
    return phrase("%.300s%s", head.text, cut ? "…" : "");
}

float theme_note(Canvas *canvas, vec2s foot, float width, Colour colour, const char *text)
{
    enum { MAX_LINES = 8, PITCH = TEXT_NORMAL + 6, PADDING = 12 };
    Phrase lines[MAX_LINES];
    int32_t count = 0;
    float widest = 0;
    width = fminf(width, canvas->width - 3 * MARGIN);
    for (; *text && count < MAX_LINES; count++) {
        text =
            canvas_wrap(canvas, TEXT_NORMAL, width, text, lines[count].text, sizeof lines[0].text);
        widest = fmaxf(widest, canvas_text_width(canvas, TEXT_NORMAL, lines[count].text));
    }
    const float height = (float)(count * PITCH + 2 * PADDING);
    const float top = foot.y - height;
    canvas_panel(canvas, (Rect){ foot.x - widest / 2 - MARGIN, top, widest + 2 * MARGIN, height },
                 CORNER, PANEL_COLOUR);
    for (int32_t i = 0; i < count; i++) {
        canvas_text(canvas, foot.x, top + PADDING + PITCH * ((float)i + 0.5F),
                    (TextStyle){ TEXT_NORMAL, colour, ALIGN_CENTRE }, lines[i].text);
    }
    return top;
}
