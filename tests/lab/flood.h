/* A stream of strangers, each from a new 127.x address, against a server that the caller started.
 */
#pragma once
#include "shared/base/random.h"
#include "tests/lab/stranger.h"

/* Where each falls silent. */
typedef enum {
    FLOOD_UNPROVEN,  /* After a connect with no cookie, and a junk datagram of some size. */
    FLOOD_HALF_OPEN, /* After a connect with a good cookie. */
    FLOOD_CONNECTED,
    FLOOD_HANDSHAKING, /* After a first Noise message, which is costly to answer. */
    FLOOD_KIND_COUNT,
} FloodKind;

enum { FLOOD_RATE = 1000, FLOOD_SOCKETS = 128 }; /* A second, and at once. */

/* All zero but the first two, to begin with. */
typedef struct Flood {
    Address server;
    FloodKind kind;
    Random random;
    uint32_t started;
    uint32_t completed; /* Got as far as they meant to. */
    Stranger strangers[FLOOD_SOCKETS];
    bool challenged[FLOOD_SOCKETS];
} Flood;

/* Starts as many as are due `elapsed` after the beginning, and moves the others on. */
void flood_run(Flood *flood, Nanos elapsed);
void flood_stop(Flood *flood);
