#include "client/ui/campaign_cards.h"
#include "client/ui/hud_parts.h"
#include "shared/base/memory.h"
#include "shared/sim/time_text.h"

enum { WIDTH = 780, ROW = 32, HEAD = 136, FOOT = 52, MAX_ROWS = 12, NAME_WIDTH = 238, GAP = 10 };
enum { MEDALS_ROOM = 132 };                      /* Under the results of a campaign's world. */
enum { NARROW_COLUMNS = 5, NARROW_WIDTH = 648 }; /* Without the lives and the ping. */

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
    { "", 70, ALIGN_RIGHT },        { "Player", 84, ALIGN_LEFT },
    { "Time", 420, ALIGN_RIGHT },   { "Treasures", 534, ALIGN_RIGHT },
    { "Deaths", 618, ALIGN_RIGHT }, { "Lives", 686, ALIGN_RIGHT },
    { "Ping", 750, ALIGN_RIGHT },
};

/* A replay does not record pings. */
static size_t column_count(const Canvas *canvas, const Hud *hud)
{
    return is_narrow(canvas->width) ? NARROW_COLUMNS : COUNT_OF(COLUMNS) - (hud->replay != NULL);
}

/* The columns close up when the board is narrower than they would like. */
static float squeeze_of(const Canvas *canvas, float width)
{
    return width / (is_narrow(canvas->width) ? (float)NARROW_WIDTH : WIDTH);
}

static void draw_row(Canvas *canvas, const Hud *hud, Rect row, uint32_t index)
{
    const Standing *standing = &hud->scene->standings[index];
    const float squeeze = squeeze_of(canvas, row.width);
    const Score *score = &standing->score;
    /* A crowded server puts us last of those that it sends, however far down we are. */
    const bool or_lower = standing->id == hud->scene->own_id &&
                          index + 1 == hud->scene->standing_count &&
                          hud->scene->player_count > index + 1;
    Phrase cells[COUNT_OF(COLUMNS)] = {
        phrase("%u%s", index + 1, or_lower ? "+" : ""),
        phrase("%s", ""),
        score->best_time > 0 ? phrase("%s", time_text_of(score->best_time).text)
                             : phrase(standing->spectating ? "watching" : "–"),
        phrase("%d", score->treasures),
        phrase("%d", score->deaths),
        phrase("%d", standing->lives),
        phrase("%d", standing->ping),
    };
    canvas_wrap(canvas, TEXT_NORMAL, NAME_WIDTH * squeeze, standing->name, cells[1].text,
                sizeof cells[1].text);
    for (size_t i = 0; i < column_count(canvas, hud); i++) {
        const Colour colour = i == 1 ? name_colour(standing->appearance, standing->id) : WHITE;
        canvas_text(canvas, row.x + COLUMNS[i].x * squeeze, row.y + row.height / 2,
                    (TextStyle){ TEXT_NORMAL, colour, COLUMNS[i].align }, cells[i].text);
    }
}

Phrase scoreboard_footer(const Scene *scene)
{
    if (scene->standing_count == 0) {
        return phrase("%s", "");
    }
    const int32_t seconds = whole_seconds(scene->ticks_left);
    if (scene->phase < ROUND_RESULTS) {
        const Phrase watching = phrase("  ·  %u watching", scene->spectator_count);
        const Phrase left =
            phrase("  ·  %s left", time_text_in_seconds((int64_t)seconds * TICKS_PER_SECOND).text);
        return phrase("%u playing%s%s", scene->player_count - scene->spectator_count,
                      scene->spectator_count > 0 ? watching.text : "",
                      round_has_deadline(scene) ? left.text : "");
    }
    if (scene->campaign && scene->campaign->has_way_back) {
        return phrase("Back to the hub in %d", max_i32(seconds, 1));
    }
    return phrase("%s in %d", scene->outcome == OUTCOME_ALL_OUT ? "Another try" : "Next round",
                  max_i32(seconds, 1));
}

float scoreboard_draw(Canvas *canvas, const Hud *hud)
{
    const Scene *scene = hud->scene;
    /* Clear of the replay's bar, or of the chat. */
    const float most = hud->replay || chat_is_showing(hud) ? MAX_ROWS - 2 : MAX_ROWS;
    const bool narrow = is_narrow(canvas->width);
    const float highest = (narrow ? 2.0F : 1) * COUNTERS_HEIGHT + (hud->fingers ? GAP : 0.0F);
    const bool awards =
        scene->campaign && scene->campaign->earned != 0 && scene->phase >= ROUND_RESULTS;
    const float below = awards ? MEDALS_ROOM : 0;
    const uint32_t room =
        (uint32_t)glm_clamp((canvas->height - highest - HEAD - FOOT - below) / ROW, 1, most);
    const uint32_t rows = scene->standing_count < room ? scene->standing_count : room;
    const float height = (float)(HEAD + rows * ROW + FOOT);
    const float beside = scene->leader_count > 0 && !narrow ? GAP + LEADERS_WIDTH : 0;
    const float width = fminf(WIDTH, canvas->width - 2 * GAP - beside);
    const Rect box = { (canvas->width - width - beside) / 2,
                       fmaxf(highest, narrow ? 0 : (canvas->height - height - below) / 4), width,
                       height };
    const float middle = box.x + width / 2;
    const char *mode = scene->stage->mode == MODE_RACE ? "Race" : "Co-op";
    canvas_panel(canvas, box, 2 * CORNER, BOARD_COLOUR);
    canvas_text(canvas, middle, box.y + 40, (TextStyle){ TEXT_LARGE + 10, GOLD, ALIGN_CENTRE },
                scene->phase >= ROUND_RESULTS ? OUTCOMES[scene->outcome] : "Scores");
    canvas_text(canvas, middle, box.y + 78, (TextStyle){ TEXT_SMALL + 2, WHITE, ALIGN_CENTRE },
                phrase("%s  ·  %s", scene->stage->world->name, mode).text);
    for (size_t i = 0; i < column_count(canvas, hud); i++) {
        canvas_text(canvas, box.x + COLUMNS[i].x * squeeze_of(canvas, width), box.y + HEAD - 18,
                    (TextStyle){ TEXT_SMALL, MUTED, COLUMNS[i].align }, COLUMNS[i].heading);
    }
    for (uint32_t row = 0; row < rows; row++) {
        /* The last row is ours if we are farther down than that. */
        uint32_t index = row;
        for (uint32_t i = rows; row + 1 == rows && i < scene->standing_count; i++) {
            index = scene->standings[i].id == hud->scene->own_id ? i : index;
        }
        const float top = box.y + (float)(HEAD + row * ROW);
        if (scene->standings[index].id == hud->scene->own_id) {
            canvas_panel(canvas, (Rect){ box.x + CORNER, top, width - 2 * CORNER, ROW }, CORNER,
                         colour_faded(WHITE, 0.14F));
        }
        draw_row(canvas, hud, (Rect){ box.x, top, width, ROW }, index);
    }
    canvas_text(canvas, middle, box.y + height - FOOT / 2.0F,
                (TextStyle){ TEXT_SMALL, MUTED, ALIGN_CENTRE }, scoreboard_footer(scene).text);
    if (scene->leader_count > 0) {
        leaderboard_draw(canvas, scene,
                         narrow ? xy(box.x, box.y + height + GAP + below)
                                : xy(box.x + width + GAP, box.y));
    }
    return awards ? campaign_draw_medals(canvas, hud, middle, box.y + height) : box.y + height;
}
