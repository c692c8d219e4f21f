#include "server/game/edit_feed.h"

#include "server/game/downloads.h"

enum {
    UNITS_PER_MEMBER = 64, /* A tick. */
    /* A pack is worth replacing once the edits since it pass these, or half its own size. */
    STALE_BYTES = 16 << 10,
    STALE_WORK = 1 << 23,
};

static const Rate DOWNLOAD_RATE = { 3, 2 * SECOND };

static uint64_t log_end(const EditFeed *feed)
{
    return feed->start + feed->log.size;
}

void edit_feed_reset(EditFeed *feed, RoundId round)
{
    buffer_free(&feed->log);
    buffer_free(&feed->packs[0].bytes);
    buffer_free(&feed->packs[1].bytes);
    *feed = (EditFeed){ feed->outbox, .round = round };
}

void edit_feed_add(EditFeed *feed, const EditPiece *whole, uint64_t work)
{
    Buffer *log = &feed->log;
    Buffer *encoded = &feed->outbox->scratch;
    Message message = { .type = MESSAGE_CONFIRMED_EDIT };
    size_t offset = 0;
    do {
        message.edit = edit_piece_cut(whole, &offset);
        message_encode(&message, encoded);
        store_u16(buffer_extend(log, 2), (uint16_t)encoded->size);
        buffer_append(log, encoded->data, encoded->size);
    } while (message.edit.more);
    feed->work += work;
    if (log->size > EDIT_LOG_BYTES) {
        log->size -= EDIT_LOG_BYTES / 2;
        feed->start += EDIT_LOG_BYTES / 2;
        memmove(log->data, log->data + EDIT_LOG_BYTES / 2, log->size);
    }
}

void edit_feed_add_pack(EditFeed *feed, Buffer *bytes, EditSequence sequence)
{
    buffer_free(&feed->packs[1].bytes);
    feed->packs[1] = feed->packs[0];
    feed->packs[0] = (FeedPack){ *bytes, ++feed->pack_serial, sequence, log_end(feed) };
    feed->work = 0;
    *bytes = (Buffer){ 0 };
}

static const FeedPack *find_pack(const EditFeed *feed, uint32_t serial)
{
    const FeedPack *pack = &feed->packs[feed->packs[0].serial == serial ? 0 : 1];
    return serial != 0 && pack->serial == serial ? pack : NULL;
}

static bool is_being_read(const EditFeed *feed, const FeedPack *pack)
{
    FOR_EACH_MEMBER (member, feed->outbox->members) {
        if (member->presence == MEMBER_CONNECTED && pack->serial != 0 &&
            member->link.visit.replica.pack == pack->serial) {
            return true;
        }
    }
    return false;
}

/* The last pack that a newcomer should pass over, or 0. A new one would push out the older, so
 * while that is being read, a stale one has to do. */
static uint32_t stale_pack(const EditFeed *feed)
{
    const FeedPack *pack = &feed->packs[0];
    const uint64_t since = log_end(feed) - pack->offset;
    const bool stale =
        (since > STALE_BYTES && since > pack->bytes.size / 2) || feed->work > STALE_WORK;
    return stale && !is_being_read(feed, &feed->packs[1]) ? pack->serial : 0;
}

/* False if there is no pack for them yet. One that they have waited for will do, however stale. */
static bool offer(EditFeed *feed, Member *member, uint32_t stale)
{
    ReplicaProgress *replica = &member->link.visit.replica;
    const FeedPack *pack = &feed->packs[0];
    if (!replica->waiting) {
        replica->waiting = true;
        replica->passed_over = stale;
    }
    if (pack->serial <= replica->passed_over || pack->offset < feed->start) {
        return false;
    }
    Message message = { .type = MESSAGE_DOCUMENT,
                        .document = { feed->round, pack->sequence, (uint32_t)pack->bytes.size } };
    memcpy(message.document.author.bytes, member->key.bytes, AUTHOR_KEY_BYTES);
    send_to(feed->outbox, member, &message);
    allowance_take(&member->downloads, DOWNLOAD_RATE, feed->outbox->clock->now);
    member->link.fetching = false;
    *replica = (ReplicaProgress){ .following = true, .pack = pack->serial, .offset = pack->offset };
    return true;
}

/* These two return the size of what they sent. */
static size_t send_piece(EditFeed *feed, Member *member, const FeedPack *pack)
{
    ReplicaProgress *replica = &member->link.visit.replica;
    const size_t left = pack->bytes.size - replica->fetched;
    const Bytes bytes = { pack->bytes.data + replica->fetched,
                          left < PIECE_BYTES ? left : PIECE_BYTES };
    send_to(feed->outbox, member,
            &(Message){ .type = MESSAGE_PIECE, .piece = { feed->round, bytes } });
    replica->fetched += bytes.size;
    replica->pack = bytes.size < left ? replica->pack : 0;
    return bytes.size;
}

static size_t send_edit(EditFeed *feed, Member *member)
{
    ReplicaProgress *replica = &member->link.visit.replica;
    const uint8_t *entry = feed->log.data + (replica->offset - feed->start);
    const Bytes encoded = { entry + 2, load_u16(entry) };
    Transport *transport = feed->outbox->transport;
    transport->ops->send(transport, member->link.peer, message_channel(MESSAGE_CONFIRMED_EDIT),
                         encoded);
    replica->offset += 2 + encoded.size;
    return encoded.size;
}

static bool has_room(const EditFeed *feed, const Member *member)
{
    return outbox_link(feed->outbox, member).backlog < DOWNLOAD_WINDOW_BYTES;
}

/* Returns the units that it spent. */
static int32_t serve(EditFeed *feed, Member *member, int32_t most)
{
    const ReplicaProgress *replica = &member->link.visit.replica;
    int32_t spent = 0;
    while (replica->following && (replica->pack != 0 || replica->offset < log_end(feed)) &&
           spent < most && has_room(feed, member)) {
        const FeedPack *pack = find_pack(feed, replica->pack);
        spent += edit_feed_units(pack ? send_piece(feed, member, pack) : send_edit(feed, member));
    }
    return spent;
}

static bool has_fallen_behind(const EditFeed *feed, const ReplicaProgress *replica)
{
    return replica->following && (replica->offset < feed->start ||
                                  (replica->pack != 0 && !find_pack(feed, replica->pack)));
}

bool edit_feed_tick(EditFeed *feed)
{
    const Members *members = feed->outbox->members;
    const uint32_t stale = stale_pack(feed);
    bool needs_pack = false;
    int32_t budget = FEED_UNITS_PER_TICK;
    for (uint32_t i = 0; i < members->capacity && budget > 0; i++) {
        feed->turn = feed->turn + 1 < members->capacity ? feed->turn + 1 : 0;
        Member *member = &members->all[feed->turn];
        if (member->presence != MEMBER_CONNECTED) {
            continue;
        }
        if (has_fallen_behind(feed, &member->link.visit.replica)) {
            member->link.visit.replica = (ReplicaProgress){ .following = false };
            member->link.fetching = true;
        }
        if (member->link.fetching && has_room(feed, member) &&
            allowance_left(&member->downloads, DOWNLOAD_RATE, feed->outbox->clock->now)) {
            needs_pack |= !offer(feed, member, stale);
        }
        budget -= serve(feed, member, min_i32(budget, UNITS_PER_MEMBER));
    }
    return needs_pack;
}
