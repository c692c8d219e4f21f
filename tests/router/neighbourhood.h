/* Three networks that exist only for one test, and lead nowhere else:
 *
 *     the test, 192.168.1.2 --- 192.168.1.1, a router with NAT, OUTER --- a friend on the internet
 */
#pragma once
#include "tests/lab/process.h"

/* miniupnpd refuses the ranges that are meant for examples. */
#define PUBLIC_ADDRESS "11.0.0.1"
enum { PUBLIC_HOST = 0x0B000001 };

typedef struct Neighbourhood {
    Scratch scratch;
    Process router, internet; /* Each only keeps its network in being. */
    Process upnp;
} Neighbourhood;

/* Call first in a suite. Ends it as skipped if this machine cannot make such networks. */
void neighbourhood_require(void);

/* Moves this process into the home. The router's outer address is `outer`. */
Neighbourhood *neighbourhood_open(const char *outer);
void neighbourhood_close(Neighbourhood *hood);

/* Starts miniupnpd, or starts it again, with these lines of settings and of its lease file. */
void neighbourhood_start_upnp(Neighbourhood *hood, const char *settings, const char *leases);
/* The router's mappings, one a line: PROTOCOL:OUTER_PORT:HOST:PORT:END:NAME, where END is in the
 * router's seconds, or 0 for never. */
Error neighbourhood_mappings(const Neighbourhood *hood);
/* Runs a program on the internet. */
void neighbourhood_start_friend(Neighbourhood *hood, Process *friend, const char *line);
