/* What a player asks of the server beside their inputs and chat: the last part of session.h. */
#pragma once
#include "client/session/state.h"

/* After a welcome: repeats what the last connection may have lost. */
void social_requests_resume(Session *session);
/* On each update while welcomed. */
void social_requests_update(Session *session);
