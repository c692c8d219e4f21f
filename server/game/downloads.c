#include "server/game/downloads.h"

#include "server/game/outbox.h"

/* Returns how many pieces it sent. */
static int32_t serve(Server *server, Member *member, int32_t most)
{
    const Buffer *world = &server->config.rotation->entries[server->world].packed.bytes;
    Channels *link = &member->link;
    int32_t sent = 0;
    for (; sent < most && link->fetched < world->size &&
           server->transport->ops->info(server->transport, link->peer).backlog <
               DOWNLOAD_WINDOW_BYTES;
         sent++) {
        const size_t left = world->size - link->fetched;
        const Bytes bytes = { world->data + link->fetched,
                              left < PIECE_BYTES ? left : PIECE_BYTES };
        Message message = { .type = MESSAGE_PIECE, .piece = { server->round_id, bytes } };
        send_to(server, member, &message);
        link->fetched += bytes.size;
    }
    link->fetching = link->fetched < world->size;
    return sent;
}

void downloads_tick(Server *server)
{
    const uint32_t count = server->config.max_players;
    int32_t budget = PIECES_PER_TICK;
    for (uint32_t i = 0; i < count && budget > 0; i++) {
        server->download_turn = server->download_turn + 1 < count ? server->download_turn + 1 : 0;
        Member *member = &server->members[server->download_turn];
        if (member->presence == MEMBER_CONNECTED && member->link.fetching) {
            budget -= serve(server, member, min_i32(budget, PIECES_PER_MEMBER));
        }
    }
}
