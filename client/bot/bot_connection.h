/* A bot's way to its server: the WebSocket for a link such as http://HOST:PORT/, and else UDP. */
#pragma once
#include "client/connect/connection.h"

/* As connection_settings_check and connection_open. */
bool bot_connection_check(const ConnectionSettings *settings, Error *error);
Connection *bot_connection_open(const ConnectionSettings *settings, SessionConfig config, Nanos now,
                                Error *error);
