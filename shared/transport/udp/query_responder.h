/* Decides which queries get what reply, so that no flood of them costs more than a fixed share of
 * a tick, and nobody gets an answer without having proved their address. */
#pragma once
#include "shared/protocol/a2s_query.h"
#include "shared/transport/address_limiter.h"
#include "shared/transport/udp/address_proof.h"

enum {
    QUERY_CHALLENGE_BURST = 64, /* In all; after that, 1,000 a second. */
    QUERY_ANSWER_BURST = 32,    /* In all; after that, 500 a second. */
    QUERY_ADDRESS_BURST = 16,   /* Answers to one address; after that, 10 a second. */
};

/* Fills in the part of `reply` that its kind names. Asked at most once a tick for each kind. */
typedef struct QuerySource {
    void (*describe)(void *context, QueryReply *reply);
    void *context;
} QuerySource;

typedef struct QueryResponder {
    QuerySource source;
    CookieKey key;
    Allowance challenges;
    Allowance answers;
    AddressLimiter askers;
    QueryDatagram replies[QUERY_CHALLENGE + 1]; /* The latest of each kind. */
    Nanos stale_at[QUERY_CHALLENGE];
} QueryResponder;

void query_responder_init(QueryResponder *responder, QuerySource source);
/* The reply, which lasts until the next call. NULL if the request is over a limit. */
const QueryDatagram *query_responder_reply(QueryResponder *responder, QueryRequest request,
                                           Address from, Nanos now);
