#include "client/ui/loading.h"

#include "client/ui/theme.h"

enum { CHESTS = 3, BAR_WIDTH = 420 };

void loading_draw(Canvas *canvas, const char *activity, float progress, double time)
{
    const float x = canvas->width / 2;
    const float y = canvas->height / 2;
    canvas_text(canvas, x, y - 120,
                (TextStyle){ is_narrow(canvas->width) ? TEXT_TITLE : 1.5F * TEXT_TITLE, GOLD,
                             ALIGN_CENTRE },
                "Blupi Online");
    for (int32_t i = 0; i < CHESTS; i++) {
        const float hop = fmaxf(wave(time - 0.15 * i, 1), 0);
        canvas_icon(canvas, canvas->art->objects[OBJECT_TREASURE],
                    xy(x + 84 * (float)(i - 1), y - 22 * hop), 80, 0, WHITE);
    }
    canvas_text(
        canvas, x, y + 84,
        (TextStyle){ theme_fitted_size(canvas, TEXT_NORMAL, canvas->width - 2 * MARGIN, activity),
                     WHITE, ALIGN_CENTRE },
        activity);
    if (progress >= 0) {
        canvas_meter(canvas, (Rect){ x - BAR_WIDTH / 2.0F, y + 114, BAR_WIDTH, 22 }, progress,
                     GOLD);
    }
    canvas_flush(canvas);
}
