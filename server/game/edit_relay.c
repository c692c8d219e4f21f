#include "server/game/edit_relay.h"

enum {
    UNITS_PER_MEMBER = 64, /* A tick. */
    /* A pack is worth replacing once the edits since it pass these, or half its own size. */
    STALE_BYTES = 16 << 10,
    STALE_WORK = 1 << 23,
};

static const Rate DOWNLOAD_RATE = { 3, 2 * SECOND };

static uint64_t log_end(const EditRelay *relay)
{
    return relay->start + relay->log.size;
}

void edit_relay_reset(EditRelay *relay, RoundId round)
{
    buffer_free(&relay->log);
    buffer_free(&relay->packs[0].bytes);
    buffer_free(&relay->packs[1].bytes);
    *relay = (EditRelay){ relay->messenger, .round = round };
}

void edit_relay_add(EditRelay *relay, const EditPiece *whole, uint64_t work)
{
    Buffer *log = &relay->log;
    Buffer *encoded = &relay->messenger->scratch;
    Message message = { .type = MESSAGE_CONFIRMED_EDIT };
    size_t offset = 0;
    do {
        message.edit = edit_piece_cut(whole, &offset);
        message_encode(&message, encoded);
        store_u16(buffer_extend(log, 2), (uint16_t)encoded->size);
        buffer_append(log, encoded->data, encoded->size);
    } while (message.edit.more);
    relay->work += work;
    if (log->size > EDIT_LOG_BYTES) {
        log->size -= EDIT_LOG_BYTES / 2;
        relay->start += EDIT_LOG_BYTES / 2;
        memmove(log->data, log->data + EDIT_LOG_BYTES / 2, log->size);
    }
}

void edit_relay_add_pack(EditRelay *relay, Buffer *bytes, EditSequence sequence)
{
    buffer_free(&relay->packs[1].bytes);
    relay->packs[1] = relay->packs[0];
    relay->packs[0] = (RelayPack){ *bytes, ++relay->pack_serial, sequence, log_end(relay) };
    relay->work = 0;
    *bytes = (Buffer){ 0 };
}

static const RelayPack *find_pack(const EditRelay *relay, uint32_t serial)
{
    const RelayPack *pack = &relay->packs[relay->packs[0].serial == serial ? 0 : 1];
    return serial != 0 && pack->serial == serial ? pack : NULL;
}

static bool is_being_read(const EditRelay *relay, const RelayPack *pack)
{
    FOR_EACH_MEMBER (member, relay->messenger->members) {
        if (member->presence == MEMBER_CONNECTED && pack->serial != 0 &&
            member->link.visit.replica.pack == pack->serial) {
            return true;
        }
    }
    return false;
}

/* The last pack that a newcomer should pass over, or 0. A new one would push out the older, so
 * while that is being read, a stale one has to do. */
static uint32_t stale_pack(const EditRelay *relay)
{
    const RelayPack *pack = &relay->packs[0];
    const uint64_t since = log_end(relay) - pack->offset;
    const bool stale =
        (since > STALE_BYTES && since > pack->bytes.size / 2) || relay->work > STALE_WORK;
    return stale && !is_being_read(relay, &relay->packs[1]) ? pack->serial : 0;
}

/* False if there is no pack for them yet. One that they have waited for will do, however stale. */
static bool offer(EditRelay *relay, Member *member, uint32_t stale)
{
    ReplicaProgress *replica = &member->link.visit.replica;
    const RelayPack *pack = &relay->packs[0];
    if (!replica->waiting) {
        replica->waiting = true;
        replica->passed_over = stale;
    }
    if (pack->serial <= replica->passed_over || pack->offset < relay->start) {
        return false;
    }
    Message message = { .type = MESSAGE_DOCUMENT,
                        .document = { relay->round, pack->sequence,
                                      .size = (uint32_t)pack->bytes.size } };
    memcpy(message.document.author.bytes, member->key.bytes, AUTHOR_KEY_BYTES);
    send_bulk(relay->messenger, member, &message);
    allowance_take(&member->downloads, DOWNLOAD_RATE, relay->messenger->clock->now);
    member->link.fetching = false;
    *replica = (ReplicaProgress){ .following = true, .pack = pack->serial, .offset = pack->offset };
    return true;
}

/* These two return the size of what they sent. */
static size_t send_piece(EditRelay *relay, Member *member, const RelayPack *pack)
{
    ReplicaProgress *replica = &member->link.visit.replica;
    const size_t left = pack->bytes.size - replica->fetched;
    const Bytes bytes = { pack->bytes.data + replica->fetched,
                          left < PIECE_BYTES ? left : PIECE_BYTES };
    send_bulk(relay->messenger, member,
              &(Message){ .type = MESSAGE_PIECE, .piece = { relay->round, bytes } });
    replica->fetched += bytes.size;
    replica->pack = bytes.size < left ? replica->pack : 0;
    return bytes.size;
}

static size_t send_edit(EditRelay *relay, Member *member)
{
    ReplicaProgress *replica = &member->link.visit.replica;
    const uint8_t *entry = relay->log.data + (replica->offset - relay->start);
    const Bytes encoded = { entry + 2, load_u16(entry) };
    send_encoded_bulk(relay->messenger, member, encoded);
    replica->offset += 2 + encoded.size;
    return encoded.size;
}

/* Returns the units that it spent. */
static int32_t serve(EditRelay *relay, Member *member, int32_t most)
{
    const ReplicaProgress *replica = &member->link.visit.replica;
    int32_t spent = 0;
    while (replica->following && (replica->pack != 0 || replica->offset < log_end(relay)) &&
           spent < most && may_send_bulk(relay->messenger, member)) {
        const RelayPack *pack = find_pack(relay, replica->pack);
        spent +=
            edit_relay_units(pack ? send_piece(relay, member, pack) : send_edit(relay, member));
    }
    return spent;
}

static bool has_fallen_behind(const EditRelay *relay, const ReplicaProgress *replica)
{
    return replica->following && (replica->offset < relay->start ||
                                  (replica->pack != 0 && !find_pack(relay, replica->pack)));
}

bool edit_relay_tick(EditRelay *relay)
{
    const Members *members = relay->messenger->members;
    const uint32_t stale = stale_pack(relay);
    bool needs_pack = false;
    int32_t budget = RELAY_UNITS_PER_TICK;
    for (uint32_t i = 0; i < members->capacity && budget > 0; i++) {
        relay->turn = relay->turn + 1 < members->capacity ? relay->turn + 1 : 0;
        Member *member = &members->all[relay->turn];
        if (member->presence != MEMBER_CONNECTED) {
            continue;
        }
        if (has_fallen_behind(relay, &member->link.visit.replica)) {
            member->link.visit.replica = (ReplicaProgress){ .following = false };
            member->link.fetching = true;
        }
        if (member->link.fetching && may_send_bulk(relay->messenger, member) &&
            allowance_left(&member->downloads, DOWNLOAD_RATE, relay->messenger->clock->now)) {
            needs_pack |= !offer(relay, member, stale);
        }
        budget -= serve(relay, member, min_i32(budget, UNITS_PER_MEMBER));
    }
    return needs_pack;
}
