#include "client/session/gesture_view.h"

static void remove_ping(GestureView *view, uint32_t place)
{
    view->ping_count--;
    memmove(view->pings + place, view->pings + place + 1,
            (view->ping_count - place) * sizeof *view->pings);
}

static void remove_ping_of(GestureView *view, PlayerId id)
{
    for (uint32_t i = 0; i < view->ping_count; i++) {
        if (view->pings[i].gesture.player == id) {
            remove_ping(view, i);
            return;
        }
    }
}

void gesture_view_add(GestureView *view, Gesture gesture, Nanos now)
{
    if (gesture.emote != EMOTE_NONE) {
        view->emotes[gesture.player] = (TimedGesture){ gesture, now };
        return;
    }
    remove_ping_of(view, gesture.player);
    if (view->ping_count == MAX_PINGS) {
        remove_ping(view, 0);
    }
    view->pings[view->ping_count++] = (TimedGesture){ gesture, now };
}

void gesture_view_forget(GestureView *view, PlayerId id)
{
    remove_ping_of(view, id);
    view->emotes[id].gesture.emote = EMOTE_NONE;
}

void gesture_view_draw_pings(GestureView *view, const RemotePlayers *roster, Nanos now,
                             Scene *scene)
{
    scene->pings = view->shown;
    scene->ping_count = 0;
    for (const TimedGesture *ping = view->pings; ping < view->pings + view->ping_count; ping++) {
        const float age = age_in_seconds(ping->time, now);
        if (age < PING_SECONDS) {
            Ping *shown = &view->shown[scene->ping_count++];
            *shown = (Ping){ remote_players_mention(roster, ping->gesture.player), .age = age };
            position_add_between(shown->position, ping->gesture.place, ping->gesture.place, 0);
        }
    }
}

void gesture_view_draw_emote(const GestureView *view, Nanos now, Figure *figure)
{
    const TimedGesture *emote = &view->emotes[figure->id];
    const float age = age_in_seconds(emote->time, now);
    if (emote->gesture.emote != EMOTE_NONE && age < EMOTE_SECONDS) {
        figure->emote = emote->gesture.emote;
        figure->emote_age = age;
    }
}
