#include "shared/net/query_desk.h"

#include <sodium.h>
#include <string.h>

static const Rate CHALLENGE_RATE = { QUERY_CHALLENGE_BURST, SECOND / 1000 };
static const Rate ANSWER_RATE = { QUERY_ANSWER_BURST, SECOND / 500 };
static const Rate ADDRESS_RATE = { QUERY_ADDRESS_BURST, SECOND / 10 };

void query_desk_init(QueryDesk *desk, QuerySource source)
{
    memset(desk, 0, sizeof *desk);
    desk->source = source;
    address_limiter_init(&desk->askers);
    crypto_shorthash_keygen(desk->key.bytes);
}

const QueryDatagram *query_desk_reply(QueryDesk *desk, QueryRequest request, Address from,
                                      Nanos now)
{
    if (!cookie_is_valid(&desk->key, from, now, request.challenge)) {
        if (!allowance_take(&desk->challenges, CHALLENGE_RATE, now)) {
            return NULL;
        }
        const QueryReply reply = { .kind = QUERY_CHALLENGE,
                                   .challenge = cookie_make(&desk->key, from, now) };
        query_write_reply(&reply, &desk->replies[QUERY_CHALLENGE]);
        return &desk->replies[QUERY_CHALLENGE];
    }
    if (!allowance_take(address_allowance(&desk->askers, from.host), ADDRESS_RATE, now) ||
        !allowance_take(&desk->answers, ANSWER_RATE, now)) {
        return NULL;
    }
    if (now >= desk->stale_at[request.kind]) {
        QueryReply reply;
        memset(&reply, 0, sizeof reply);
        reply.kind = request.kind;
        desk->source.describe(desk->source.context, &reply);
        query_write_reply(&reply, &desk->replies[request.kind]);
        desk->stale_at[request.kind] = now + tick_time(1);
    }
    return &desk->replies[request.kind];
}
