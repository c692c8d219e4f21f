#include "client/ui/replay_bar.h"

#include "client/ui/theme.h"
#include "shared/sim/time_text.h"

enum { TRACK_TOP = 40, TRACK_HEIGHT = 12, GAP = 8 };

static const char HINTS[] = "Space pause  ·  Left/Right seek  ·  Up/Down speed  ·  P player  ·  "
                            "N round  ·  Home start  ·  Esc quit";

static Rect panel_in(vec2s size)
{
    return (Rect){ MARGIN, size.y - MARGIN - REPLAY_BAR_HEIGHT + GAP, size.x - 2 * MARGIN,
                   REPLAY_BAR_HEIGHT - GAP };
}

static Rect track_in(Rect panel)
{
    return (Rect){ panel.x + MARGIN, panel.y + TRACK_TOP, panel.width - 2 * MARGIN, TRACK_HEIGHT };
}

static const char *state_of(const Playhead *head)
{
    if (head->seeking) {
        return "Seeking…";
    }
    if (head->tick >= (double)head->last) {
        return head->cut_short ? "The recording was cut short here" : "The end";
    }
    return head->paused ? "Paused" : "Playing";
}

static TimeText time_of(double tick)
{
    return time_text_in_seconds((int32_t)fmin(tick, INT32_MAX));
}

/* A notch marks the start of each round, and a red one a cut. */
static void draw_track(Canvas *canvas, Rect track, const Playhead *head)
{
    const float last = (float)head->last;
    canvas_meter(canvas, track, (float)head->tick / last, head->paused ? WATER_BLUE : GOLD);
    Rect notch = { track.x, track.y - 3, 2, track.height + 6 };
    for (uint32_t i = 1; i < head->chapter_count; i++) {
        const float x = track.x + track.width * (float)head->chapters[i].ticks / last;
        if (x - notch.x >= GAP) {
            notch.x = x;
            canvas_panel(canvas, notch, 0, WHITE);
        }
    }
    if (head->cut_short) {
        canvas_panel(canvas, (Rect){ track.x + track.width, notch.y, 4, notch.height }, 0, ALARM);
    }
}

void replay_bar_draw(Canvas *canvas, const Playhead *head, const Figure *subject)
{
    const Rect panel = panel_in(xy(canvas->width, canvas->height));
    const Rect track = track_in(panel);
    const float y = panel.y + TRACK_TOP / 2.0F;
    canvas_panel(canvas, panel, CORNER, PANEL_COLOUR);
    draw_track(canvas, track, head);
    const Phrase state = phrase("%s / %s  ·  %g×  ·  %s", time_of(head->tick).text,
                                time_of((double)head->last).text, head->speed, state_of(head));
    canvas_text(canvas, track.x, y, (TextStyle){ TEXT_NORMAL, WHITE, ALIGN_LEFT }, state.text);
    canvas_text(
        canvas, track.x + track.width, y,
        (TextStyle){ TEXT_NORMAL, name_colour(subject->appearance, subject->id), ALIGN_RIGHT },
        subject->status == PLAYER_OUT ? "Nobody is playing" : subject->name);
    canvas_text(canvas, canvas->width / 2, track.y + track.height + MARGIN,
                (TextStyle){ TEXT_SMALL, MUTED, ALIGN_CENTRE }, HINTS);
}

bool replay_bar_pick(vec2s size, vec2s point, float *share)
{
    const Rect track = track_in(panel_in(size));
    *share = (point.x - track.x) / track.width;
    return fabsf(point.y - track.y - track.height / 2) <= track.height + GAP;
}
