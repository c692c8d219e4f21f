/* How the parts of the server speak: to players, and to the log. */
#pragma once
#include "server/game/state.h"

enum { MAX_TOLD_BYTES = 1024 }; /* With the NUL. */

void send_to(Server *server, const Member *member, Message *message);
/* To all who are connected. */
void send_to_all(Server *server, Message *message);
/* A chat line from the server itself, to one member or, if that is NULL, to all. */
void tell(Server *server, const Member *member, const char *format, ...) PRINTF_LIKE(3);
/* Tells a member of a refusal, once a second at most. */
void scold(Server *server, Member *member, const char *format, ...) PRINTF_LIKE(3);
/* Tells all of a coming or a going, unless there are so many that those would drown the chat. */
void tell_if_few(Server *server, const char *format, ...) PRINTF_LIKE(2);

/* Logs what players do and, as a warning, what goes wrong. Both leave lines out under a flood, and
 * then say how many. */
void log_news(Server *server, const char *format, ...) PRINTF_LIKE(2);
void log_trouble(Server *server, const char *format, ...) PRINTF_LIKE(2);
