#include "client/ui/hud_parts.h"
#include "shared/sim/time_text.h"

enum { ROW = 28, HEAD = 64, MAX_ROWS = 10, NAME_LEFT = 44, TIME_WIDTH = 84 };

void leaderboard_draw(Canvas *canvas, const Scene *scene, vec2s corner)
{
    const uint32_t rows = scene->leader_count < MAX_ROWS ? scene->leader_count : MAX_ROWS;
    const Rect box = { corner.x, corner.y, LEADERS_WIDTH, (float)(HEAD + rows * ROW + MARGIN) };
    canvas_panel(canvas, box, 2 * CORNER, BOARD_COLOUR);
    canvas_text(canvas, box.x + box.width / 2, box.y + 38,
                (TextStyle){ TEXT_LARGE, GOLD, ALIGN_CENTRE }, "Best times");
    for (uint32_t i = 0; i < rows; i++) {
        const Leader *leader = &scene->leaders[i];
        const float y = box.y + (float)(HEAD + i * ROW) + ROW / 2.0F;
        const Colour colour = i == 0 ? GOLD : WHITE;
        Phrase name;
        canvas_wrap(canvas, TEXT_SMALL + 2, LEADERS_WIDTH - NAME_LEFT - TIME_WIDTH - CORNER,
                    leader->name, name.text, sizeof name.text);
        canvas_text(canvas, box.x + NAME_LEFT - 8, y, (TextStyle){ TEXT_SMALL, MUTED, ALIGN_RIGHT },
                    phrase("%u", i + 1).text);
        canvas_text(canvas, box.x + NAME_LEFT, y, (TextStyle){ TEXT_SMALL + 2, colour, ALIGN_LEFT },
                    name.text);
        canvas_text(canvas, box.x + box.width - CORNER, y,
                    (TextStyle){ TEXT_SMALL + 2, colour, ALIGN_RIGHT },
                    time_text_of(leader->time).text);
    }
}
