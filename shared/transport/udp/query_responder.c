#include "shared/transport/udp/query_responder.h"

#include <sodium.h>
#include <string.h>

static const Rate CHALLENGE_RATE = { QUERY_CHALLENGE_BURST, SECOND / 1000 };
static const Rate ANSWER_RATE = { QUERY_ANSWER_BURST, SECOND / 500 };
static const Rate ADDRESS_RATE = { QUERY_ADDRESS_BURST, SECOND / 10 };

void query_responder_init(QueryResponder *responder, QuerySource source)
{
    memset(responder, 0, sizeof *responder);
    responder->source = source;
    address_limiter_init(&responder->askers);
    crypto_shorthash_keygen(responder->key.bytes);
}

const QueryDatagram *query_responder_reply(QueryResponder *responder, QueryRequest request,
                                           Address from, Nanos now)
{
    if (!cookie_is_valid(&responder->key, from, now, request.challenge)) {
        if (!allowance_take(&responder->challenges, CHALLENGE_RATE, now)) {
            return NULL;
        }
        const QueryReply reply = { .kind = QUERY_CHALLENGE,
                                   .challenge = cookie_make(&responder->key, from, now) };
        query_write_reply(&reply, &responder->replies[QUERY_CHALLENGE]);
        return &responder->replies[QUERY_CHALLENGE];
    }
    if (!allowance_take(address_allowance(&responder->askers, from.host), ADDRESS_RATE, now) ||
        !allowance_take(&responder->answers, ANSWER_RATE, now)) {
        return NULL;
    }
    if (now >= responder->stale_at[request.kind]) {
        QueryReply reply;
        memset(&reply, 0, sizeof reply);
        reply.kind = request.kind;
        responder->source.describe(responder->source.context, &reply);
        query_write_reply(&reply, &responder->replies[request.kind]);
        responder->stale_at[request.kind] = now + tick_time(1);
    }
    return &responder->replies[request.kind];
}
