#include "client/ui/hud_parts.h"
#include "shared/base/memory.h"

enum { WIDTH = 780, ROW = 32, HEAD = 136, FOOT = 52, MAX_ROWS = 12, NAME_WIDTH = 250 };

static const char *const OUTCOMES[OUTCOME_COUNT] = {
    [OUTCOME_UNDECIDED] = "Round over",
    [OUTCOME_FINISHED] = "World complete!",
    [OUTCOME_TIME_UP] = "Time is up",
    [OUTCOME_ALL_OUT] = "Everyone is out",
};

static const struct {
    const char *heading;
    float x;
    Align align;
} COLUMNS[] = {
    { "", 56, ALIGN_RIGHT },        { "Player", 72, ALIGN_LEFT },
    { "Time", 420, ALIGN_RIGHT },   { "Treasures", 534, ALIGN_RIGHT },
    { "Deaths", 618, ALIGN_RIGHT }, { "Lives", 686, ALIGN_RIGHT },
    { "Ping", 750, ALIGN_RIGHT },
};

static void draw_row(Canvas *canvas, vec2s start, const Standing *standing, uint32_t place)
{
    const Score *score = &standing->score;
    Phrase cells[COUNT_OF(COLUMNS)] = {
        phrase("%u", place),
        phrase("%s", ""),
        score->best_time > 0 ? phrase_of_time(score->best_time, true) : phrase("–"),
        phrase("%d", score->treasures),
        phrase("%d", score->deaths),
        phrase("%d", standing->lives),
        phrase("%d", standing->ping),
    };
    canvas_wrap(canvas, TEXT_NORMAL, NAME_WIDTH, standing->name, cells[1].text,
                sizeof cells[1].text);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        const Colour colour = i == 1 ? name_colour(standing->id) : WHITE;
        canvas_text(canvas, start.x + COLUMNS[i].x, start.y,
                    (TextStyle){ TEXT_NORMAL, colour, COLUMNS[i].align }, cells[i].text);
    }
}

static Phrase footer(const Scene *scene)
{
    if (scene->phase < ROUND_RESULTS) {
        return phrase("%u playing  ·  %s left", scene->player_count,
                      phrase_of_time(scene->ticks_left, false).text);
    }
    return phrase("%s in %d", scene->outcome == OUTCOME_ALL_OUT ? "Another try" : "Next round",
                  max_i32(scene->ticks_left, 0) / TICKS_PER_SECOND + 1);
}

void scoreboard_draw(Canvas *canvas, const Scene *scene)
{
    const uint32_t rows = scene->standing_count < MAX_ROWS ? scene->standing_count : MAX_ROWS;
    const float height = (float)(HEAD + rows * ROW + FOOT);
    const Rect box = { (canvas->width - WIDTH) / 2, fmaxf(84, (canvas->height - height) / 3), WIDTH,
                       height };
    const float middle = canvas->width / 2;
    const char *mode = scene->stage->mode == MODE_RACE ? "Race" : "Co-op";
    canvas_panel(canvas, box, 2 * CORNER, colour_mix(PANEL_COLOUR, colour_of(0x101834), 0.6F));
    canvas_text(canvas, middle, box.y + 40, (TextStyle){ TEXT_LARGE + 10, GOLD, ALIGN_CENTRE },
                scene->phase >= ROUND_RESULTS ? OUTCOMES[scene->outcome] : "Scores");
    canvas_text(canvas, middle, box.y + 78, (TextStyle){ TEXT_SMALL + 2, WHITE, ALIGN_CENTRE },
                phrase("%s  ·  %s", scene->stage->world->name, mode).text);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        canvas_text(canvas, box.x + COLUMNS[i].x, box.y + HEAD - 18,
                    (TextStyle){ TEXT_SMALL, MUTED, COLUMNS[i].align }, COLUMNS[i].heading);
    }
    for (uint32_t row = 0; row < rows; row++) {
        /* The last row is ours if we are farther down than that. */
        uint32_t index = row;
        for (uint32_t i = rows; row + 1 == rows && i < scene->standing_count; i++) {
            index = scene->standings[i].id == scene->me.id ? i : index;
        }
        const float top = box.y + (float)(HEAD + row * ROW);
        if (scene->standings[index].id == scene->me.id) {
            canvas_panel(canvas, (Rect){ box.x + CORNER, top, WIDTH - 2 * CORNER, ROW }, CORNER,
                         colour_faded(WHITE, 0.14F));
        }
        draw_row(canvas, xy(box.x, top + ROW / 2.0F), &scene->standings[index], index + 1);
    }
    canvas_text(canvas, middle, box.y + height - FOOT / 2.0F,
                (TextStyle){ TEXT_SMALL, MUTED, ALIGN_CENTRE }, footer(scene).text);
}
