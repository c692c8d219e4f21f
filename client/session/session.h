/* One player's side of a game: joining, keeping time with the server, predicting our own player
 * and following the others. It has no window, socket or clock of its own. */
#pragma once
#include "client/session/session_view.h"

Session *session_create(const SessionConfig *config, Nanos now);
void session_destroy(Session *session); /* Accepts NULL. */

/* Reads what has arrived, predicts the ticks that are due and sends their inputs. Never blocks.
 * How often it is called changes nothing but latency. */
void session_update(Session *session, Nanos now);

/* Chat. The server takes a line that starts with a slash as a command: see /help. */
void session_say(Session *session, const char *text);
/* Asks to be called that from now on. If the server will not, it says why in the chat. */
void session_rename(Session *session, const char *name);
/* The others see it within a second, or later if it keeps changing. */
void session_set_appearance(Session *session, Appearance appearance);

/* Points at a place, given in blocks, in place of our last ping. These two return false, and send
 * nothing, if we are not playing, if it is too soon after the last few, or if the place is far
 * outside the world. The scene shows them once the server has passed them on. */
bool session_ping(Session *session, const float position[AXIS_COUNT]);
bool session_emote(Session *session, Emote emote);
/* Hides a player's chat, pings and emotes from us until they leave, as /ignore does. */
void session_ignore(Session *session, uint16_t id, bool ignored);

/* Gives up our body, or asks for it back, as /spectate and /play do. Scene.spectating follows. */
void session_spectate(Session *session, bool spectating);
/* Chooses whom to watch, as a spectator, an egg or a finisher: see Scene.followed. */
void session_follow(Session *session, uint16_t id);
/* The same, for the next player if `step` is 1, or the one before if it is -1. */
void session_follow_next(Session *session, int32_t step);
