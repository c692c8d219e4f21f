/* A session with a real server: the socket and the session together, as programs want them. */
#pragma once
#include "client/session/session.h"

typedef struct Connection Connection;

/* `address` is HOST[:PORT]. Resolves the name, which may block, and begins to connect. The
 * config's transport is filled in here. Returns NULL if it cannot even begin. */
Connection *connection_open(const char *address, SessionConfig config, Nanos now, Error *error);
/* Tells the server that we are leaving. Accepts NULL. */
void connection_close(Connection *connection);

/* Owned by the connection. */
Session *connection_session(const Connection *connection);
