#include "client/menu/pictures.h"

void pictures_draw_world(Canvas *canvas, Rect rect, const char *key)
{
    (void)key;
    canvas_panel(canvas, rect, 9, colour_faded(BLACK, 0.3F));
}

void pictures_draw_blupi(Canvas *canvas, Rect rect, Appearance appearance, double time)
{
    (void)canvas, (void)rect, (void)appearance, (void)time;
}
