/* The pings and emotes that are still to be shown. */
#pragma once
#include "client/session/remote_players.h"

enum { MAX_PINGS = 16 }; /* A newer one takes the place of the oldest. */

typedef struct TimedGesture {
    Gesture gesture;
    Nanos time;
} TimedGesture;

/* All zero is none. */
typedef struct GestureView {
    uint32_t ping_count;
    TimedGesture pings[MAX_PINGS]; /* Oldest first. */
    TimedGesture emotes[MAX_PLAYERS];
    Ping shown[MAX_PINGS]; /* What the latest scene points to. */
} GestureView;

void gesture_view_add(GestureView *view, Gesture gesture, Nanos now);
/* For a player who has gone. */
void gesture_view_forget(GestureView *view, PlayerId id);
void gesture_view_draw_pings(GestureView *view, const RemotePlayers *roster, Nanos now,
                             Scene *scene);
/* Gives a figure the emote of its id. */
void gesture_view_draw_emote(const GestureView *view, Nanos now, Figure *figure);
