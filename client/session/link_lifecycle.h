/* Connecting, and connecting again when the link drops, until that is hopeless. */
#pragma once
#include "client/session/state.h"

enum {
    ANSWER_SECONDS = 6,  /* For a first sign of life from the server. */
    JOIN_SECONDS = 30,   /* For the first welcome, once there has been one. */
    ATTEMPT_SECONDS = 8, /* For one try. */
    QUIET_SECONDS = 4,   /* Without a snapshot, before the link counts as dropped. */
    STALL_SECONDS = 30,  /* Without progress on the way into a round. */
    MAX_SETBACKS = 5,    /* Lost connections, on the way into a round. */
};

void link_lifecycle_start(Session *session);
void link_lifecycle_on_connected(Session *session);
void link_lifecycle_on_welcome(Session *session, const Welcome *welcome);
void link_lifecycle_on_parting(Session *session, const Parting *parting);
void link_lifecycle_on_gone(Session *session, Farewell farewell);
/* Acts on whichever deadline has passed. */
void link_lifecycle_check(Session *session);
/* Ends the session for good, and tells the server. */
void link_lifecycle_fail(Session *session, const char *format, ...) PRINTF_LIKE(2);
