#include "server/game/roster_sync.h"

/* With short names, three fill the datagram of a snapshot. */
enum { MESSAGES_A_TURN = 3, MESSAGES_A_TURN_WHEN_BUSY = 2 };

void roster_note_change(RosterLog *log, const Member *member)
{
    /* Keeps the seats in the order in which they last changed. */
    uint32_t place = 0;
    while (place < log->count && log->changes[place].id != member->id) {
        place++;
    }
    log->count += place == log->count;
    memmove(log->changes + place, log->changes + place + 1,
            (log->count - 1 - place) * sizeof *log->changes);
    log->changes[log->count - 1] = (RosterChange){ ++log->serial, member->id };
}

static void send_roster(const RosterLog *log, Outbox *outbox, Member *member)
{
    uint32_t next = log->count;
    while (next > 0 && log->changes[next - 1].serial > member->link.roster_serial) {
        next--;
    }
    Message message = { .type = MESSAGE_ROSTER, .roster = { 0 } };
    Roster *roster = &message.roster;
    for (; next < log->count && roster->count < MAX_ROSTER_ENTRIES; next++, roster->count++) {
        const Member *other = &outbox->members->all[log->changes[next].id];
        RosterEntry *entry = &roster->entries[roster->count];
        entry->id = other->id;
        if (other->presence == MEMBER_CONNECTED) {
            memcpy(entry->name, other->name, NAME_BYTES);
            entry->appearance = other->appearance;
            entry->spectating = other->spectating;
        }
        member->link.roster_serial = log->changes[next].serial;
    }
    send_to(outbox, member, &message);
}

void roster_serve(const RosterLog *log, Outbox *outbox, Member *member)
{
    const bool busy = outbox->clock->snapshot_interval > SNAPSHOT_INTERVAL;
    const int32_t most = busy ? MESSAGES_A_TURN_WHEN_BUSY : MESSAGES_A_TURN;
    for (int32_t i = 0; i < most && member->link.roster_serial != log->serial; i++) {
        send_roster(log, outbox, member);
    }
}
