#include "client/ui/hud_draw.h"

#include "client/ui/hud_parts.h"
#include "client/ui/replay_bar.h"

/* Points. The chat keeps clear of a note or two even when there is none, so that it seldom moves.
 */
enum { TYPING_HEIGHT = 46, USUAL_NOTES_HEIGHT = 138, STICK_HEIGHT = 190 };

/* A death cuts straight to the respawn, so something has to say that it happened. */
static void flash_red(Canvas *canvas, Nanos since_hurt)
{
    const float left = 1 - (float)since_hurt / (float)(400 * MILLISECOND);
    if (left > 0) {
        canvas_panel(canvas, (Rect){ 0, 0, canvas->width, canvas->height }, 0,
                     colour_faded(colour_of(0xE02020), 0.4F * left));
    }
}

void hud_draw(Canvas *canvas, const Hud *hud)
{
    flash_red(canvas, hud->since_hurt);
    labels_draw(canvas, hud);
    canvas_flush(canvas);
    const int32_t bars = (hud->typing ? TYPING_HEIGHT : 0) + (hud->replay ? REPLAY_BAR_HEIGHT : 0);
    float foot = canvas->height - MARGIN - (float)bars;
    const float above_thumbs = hud->fingers ? canvas->height - TOUCH_THUMB_ROOM - MARGIN : foot;
    foot = is_narrow(canvas->width) ? above_thumbs : foot;
    const bool keyboard_is_up = hud->typing && hud->legend.touch;
    const bool shows_scores = hud->shows_scores || hud->scene->phase >= ROUND_RESULTS;
    if (!hud->under_menu && !keyboard_is_up && !shows_scores) {
        foot = notes_draw(canvas, hud, foot);
        canvas_flush(canvas);
    }
    if (hud->scene->phase < ROUND_RESULTS) {
        markers_draw(canvas, hud, foot);
        canvas_flush(canvas);
    }
    counters_draw(canvas, hud);
    if (hud->net_graph) {
        net_graph_draw(hud->net_graph, canvas);
    }
    canvas_flush(canvas);
    if (hud->under_menu) {
        return;
    }
    /* The chat gets the heights that the rest leaves. */
    float top = canvas->height * 0.35F;
    if (keyboard_is_up) {
        top = COUNTERS_HEIGHT; /* A phone's keyboard leaves room for nothing else. */
    } else if (shows_scores) {
        top = scoreboard_draw(canvas, hud);
    } else {
        banners_draw(canvas, hud);
        foot =
            fminf(foot, canvas->height - (float)(hud->fingers ? STICK_HEIGHT : USUAL_NOTES_HEIGHT));
    }
    canvas_flush(canvas);
    if (hud->replay) {
        replay_bar_draw(canvas, hud->replay, hud->subject);
    } else {
        chat_draw(canvas, hud, top, foot);
    }
    canvas_flush(canvas);
    if (hud->fingers) {
        touch_buttons_draw(canvas, hud);
    }
    if (hud->shows_emotes) {
        emote_picker_draw(canvas, hud);
    }
    canvas_flush(canvas);
}

void hud_draw_for_builder(Canvas *canvas, const Hud *hud, float top, float foot)
{
    labels_draw(canvas, hud);
    canvas_flush(canvas);
    markers_draw(canvas, hud, canvas->height);
    canvas_flush(canvas);
    if (hud->net_graph) {
        net_graph_draw(hud->net_graph, canvas);
    }
    if (!hud->under_menu) {
        chat_draw(canvas, hud, top, foot);
    }
    canvas_flush(canvas);
}
