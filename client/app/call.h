/* Opens a connection in the background, since looking up a name can take many seconds. */
#pragma once
#include "client/session/connection.h"

typedef struct Errand Call;

/* Copies the settings' text. `now` is the session's first time, however long the call takes. */
Call *call_start(const ConnectionSettings *settings, SessionConfig config, Nanos now);
/* False if the call has failed. `*connection` is NULL until it is through, and belongs to the call.
 */
bool call_poll(Call *call, Connection **connection, Error *error);
/* Hangs up, without waiting for a lookup. Accepts NULL. */
void call_end(Call *call);
