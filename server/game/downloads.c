#include "server/game/downloads.h"

void downloads_request(Member *member, uint32_t offset)
{
    member->link.fetching = true;
    member->link.fetched = member->link.fetched == 0 ? offset : member->link.fetched;
}

/* Returns how many pieces it sent. */
static int32_t serve(Outbox *outbox, RoundId round, Bytes world, Member *member, int32_t most)
{
    MemberLink *link = &member->link;
    int32_t sent = 0;
    for (; sent < most && link->fetched < world.size && may_send_bulk(outbox, member); sent++) {
        const size_t left = world.size - link->fetched;
        const Bytes bytes = { world.data + link->fetched, left < PIECE_BYTES ? left : PIECE_BYTES };
        Message message = { .type = MESSAGE_PIECE, .piece = { round, bytes } };
        send_bulk(outbox, member, &message);
        link->fetched += bytes.size;
    }
    link->fetching = link->fetched < world.size;
    return sent;
}

void downloads_tick(uint32_t *turn, Outbox *outbox, RoundId round, Bytes world)
{
    const uint32_t count = outbox->members->capacity;
    int32_t budget =
        max_i32(MAX_PIECES_PER_TICK - (int32_t)outbox->members->connected, MIN_PIECES_PER_TICK);
    for (uint32_t i = 0; i < count && budget > 0; i++) {
        *turn = *turn + 1 < count ? *turn + 1 : 0;
        Member *member = &outbox->members->all[*turn];
        if (member->presence == MEMBER_CONNECTED && member->link.fetching) {
            budget -= serve(outbox, round, world, member, min_i32(budget, PIECES_PER_MEMBER));
        }
    }
}
