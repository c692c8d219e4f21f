/* One player's side of a game: joining, keeping time with the server, predicting our own player
 * and following the others. It has no window, socket or clock of its own. */
#pragma once
#include "client/session/building.h"
#include "client/session/session_view.h"
#include "client/session/social_requests.h"

Session *session_create(const SessionConfig *config, Nanos now);
void session_destroy(Session *session); /* Accepts NULL. */

/* Reads what has arrived, predicts the ticks that are due and sends their inputs. Never blocks.
 * How often it is called changes nothing but latency. */
void session_update(Session *session, Nanos now);

/* Chat. The server takes a line that starts with a slash as a command: see /help. */
void session_say(Session *session, const char *text);
/* Asks to be called that from now on. If the server will not, it says why in the chat. */
void session_rename(Session *session, const char *name);
/* For joining again, should the server no longer have our place. */
void session_set_password(Session *session, const char *password);
