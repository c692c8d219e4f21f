/* Many headless players in one process, each a whole session with a socket of its own. */
#pragma once
#include "client/bot/random_inputs.h"
#include "client/connect/connection.h"

enum { JOINING_AT_ONCE = 128 }; /* Within a server's spare slots. */

typedef struct SwarmConfig {
    ConnectionSettings connection;
    uint32_t count;
    uint64_t seed;
    const Script *script; /* Borrowed. Without one they roam. */
    const char *say;      /* What the first says once it is in. May be NULL. */
    uint32_t builders; /* How many of the first edit at random, if the server is in build mode. */
} SwarmConfig;

typedef struct Bot {
    Connection *connection; /* NULL before its turn to join, or if it could not begin. */
    Session *session;       /* The connection's. */
    RandomInputs roamer;
    Nanos wake;
    Nanos next_edit;
    bool joined;
    bool failed;
} Bot;

typedef struct Swarm {
    SwarmConfig config;
    WorldPool worlds;
    Bot *bots;
    uint32_t started;
    uint32_t joined;
    uint32_t refused; /* Failed before joining. */
    uint32_t failed;  /* Before or after. */
    bool resting;     /* Its builders make no more edits. */
    Error last_failure;
} Swarm;

void swarm_init(Swarm *swarm, const SwarmConfig *config);
void swarm_free(Swarm *swarm);

/* Updates the bots that are due, and returns when the next is. */
Nanos swarm_update(Swarm *swarm);
/* Whether each has joined, or has failed to. */
bool swarm_has_settled(const Swarm *swarm);
/* Whether each has failed, or has the result of its script. */
bool swarm_is_done(const Swarm *swarm);
/* Whether the server has yet to answer some edit. */
bool swarm_has_pending_edits(const Swarm *swarm);
/* NULL for a bot that never began. */
Session *swarm_session(const Swarm *swarm, uint32_t bot);
