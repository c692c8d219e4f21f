/* What a player may ask of the server beside play and chat: looks, gestures and spectating. */
#pragma once
#include "client/session/session_view.h"

/* The others see it within a second, or later if it keeps changing. */
void session_set_appearance(Session *session, Appearance appearance);

/* Points at a place, given in blocks, in place of our last ping. These two return false, and send
 * nothing, if we are not playing, if it is too soon after the last few, or if the place is far
 * outside the world. The scene shows them once the server has passed them on. */
bool session_ping(Session *session, const float position[AXIS_COUNT]);
bool session_emote(Session *session, Emote emote);

/* Gives up our body, or asks for it back, as /spectate and /play do. Scene.spectating follows. */
void session_spectate(Session *session, bool spectating);
/* Chooses whom to watch, as a spectator, an egg or a finisher: see Scene.followed. */
void session_follow(Session *session, uint16_t id);
/* The same, for the next player if `step` is 1, or the one before if it is -1. */
void session_follow_next(Session *session, int32_t step);

/* For the session itself: after a welcome, and on each update while welcomed. */
void social_requests_resume(Session *session);
void social_requests_update(Session *session);
