/* How the parts of the server speak: to players, and to the log. */
#pragma once
#include "server/state.h"

void send_to(Server *server, const Member *member, Message *message);
/* To all who are connected. */
void send_to_all(Server *server, Message *message);
/* A chat line from the server itself, to one member or, if that is NULL, to all. */
void tell(Server *server, const Member *member, const char *format, ...) PRINTF_LIKE(3);

/* Logs what players do and, as a warning, what goes wrong. Both leave lines out under a flood, and
 * then say how many. */
void log_news(Server *server, const char *format, ...) PRINTF_LIKE(2);
void log_trouble(Server *server, const char *format, ...) PRINTF_LIKE(2);
