/* Why a connection ended. The numbers are part of the protocol. */
#pragma once
#include <stdbool.h>

typedef enum {
    FAREWELL_LOST, /* ENet reports a timeout as 0. */
    FAREWELL_LEFT,
    FAREWELL_SHUTDOWN,
    FAREWELL_VERSION,
    FAREWELL_FULL,
    FAREWELL_ADDRESS_FULL,
    FAREWELL_PASSWORD_NEEDED,
    FAREWELL_PASSWORD_WRONG,
    FAREWELL_TOO_MANY_GUESSES,
    FAREWELL_REPLACED,
    FAREWELL_FLOODING,
    FAREWELL_BUSY,
    FAREWELL_BACKLOG,
    FAREWELL_TAMPERED,
    FAREWELL_KICKED,
    FAREWELL_BANNED,
    FAREWELL_NOT_ALLOWED,
    FAREWELL_RESTART,
    FAREWELL_IDLE,
    FAREWELL_VOTED_OUT,
    FAREWELL_DISPLACED,
    FAREWELL_HOST_LEFT,      /* Of a game that was hosted from the menu. */
    FAREWELL_KICKED_BY_HOST, /* The same. */
    FAREWELL_COUNT,
} Farewell;

/* A clause that makes sense on either side, such as "the server is full". */
const char *farewell_text(Farewell farewell);
/* The same, said to the one whose connection it was. */
const char *farewell_text_to_player(Farewell farewell);
/* Whether it was an accident, so that the client should try again and the server keep its place. */
bool farewell_is_accident(Farewell farewell);
