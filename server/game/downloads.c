#include "server/game/downloads.h"

enum { GROWTH_PIECES = 8 }; /* A tick. */

void downloads_request(Member *member, uint32_t offset)
{
    member->link.fetching = true;
    member->link.fetched = member->link.fetched == 0 ? offset : member->link.fetched;
}

/* Returns whether there was one to send, and the link had room for it. */
static bool send_piece(Messenger *messenger, RoundId round, Bytes world, Member *member)
{
    MemberLink *link = &member->link;
    const bool sends = link->fetched < world.size && may_send_bulk(messenger, member);
    if (sends) {
        const size_t left = world.size - link->fetched;
        const Bytes bytes = { world.data + link->fetched, left < PIECE_BYTES ? left : PIECE_BYTES };
        Message message = { .type = MESSAGE_PIECE, .piece = { round, bytes } };
        send_bulk(messenger, member, &message);
        link->fetched += bytes.size;
    }
    link->fetching = link->fetched < world.size;
    return sends;
}

/* From the one after `id`, and round to it. Returns how many. */
static uint32_t list_fetching(const Members *members, uint32_t id, PlayerId list[MAX_PLAYERS])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->capacity; i++) {
        id = id + 1 < members->capacity ? id + 1 : 0;
        if (members->all[id].presence == MEMBER_CONNECTED && members->all[id].link.fetching) {
            list[count++] = (PlayerId)id;
        }
    }
    return count;
}

/* Pieces are dealt one at a time, so that a fast link gets only what slower ones leave. */
void downloads_tick(Downloads *downloads, Messenger *messenger, RoundId round, Bytes world)
{
    PlayerId waiting[MAX_PLAYERS];
    uint32_t count = list_fetching(messenger->members, downloads->turn, waiting);
    int32_t budget = MIN_PIECES_PER_TICK + downloads->extra_pieces;
    while (count > 0) {
        uint32_t served = 0;
        for (uint32_t i = 0; i < count && budget > 0; i++) {
            if (send_piece(messenger, round, world, &messenger->members->all[waiting[i]])) {
                downloads->turn = waiting[served++] = waiting[i];
                budget--;
            }
        }
        count = served;
    }
    downloads->spent = budget == 0;
}

/* Downloads give way at half a tick, long before snapshots do. */
void downloads_note_work(Downloads *downloads, Nanos work)
{
    if (work > tick_time(1) / 2) {
        downloads->extra_pieces = downloads->extra_pieces * 3 / 4;
    } else if (downloads->spent) {
        downloads->extra_pieces = min_i32(downloads->extra_pieces + GROWTH_PIECES,
                                          MAX_PIECES_PER_TICK - MIN_PIECES_PER_TICK);
    }
    downloads->spent = false;
}
