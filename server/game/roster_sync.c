#include "server/game/roster_sync.h"

#include "shared/base/memory.h"

/* No page is begun past this, so that a turn's pages mostly fit in the datagram of its snapshot. */
enum { BYTES_A_TURN = 600 };

void roster_log_init(RosterLog *log, uint32_t seat_count)
{
    *log = (RosterLog){ .changes = memory_new(seat_count, sizeof *log->changes) };
}

void roster_log_free(RosterLog *log)
{
    for (uint32_t i = 0; i < ROSTER_PAGES_KEPT; i++) {
        buffer_free(&log->pages[i].message);
    }
    free(log->changes);
}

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

static void write_page(const RosterChange *changes, const Members *members, RosterPage *page)
{
    Roster roster = { .count = page->count };
    for (uint32_t i = 0; i < page->count; i++) {
        const Member *member = &members->all[changes[i].id];
        RosterEntry *entry = &roster.entries[i];
        entry->id = member->id;
        if (member->presence == MEMBER_CONNECTED) {
            memcpy(entry->name, member->name, NAME_BYTES);
            entry->appearance = member->appearance;
            entry->spectating = member->spectating;
        }
    }
    Buffer packed = { 0 };
    roster_pack(&roster, &packed);
    message_encode(&(Message){ .type = MESSAGE_ROSTER, .roster = buffer_bytes(&packed) },
                   &page->message);
    buffer_free(&packed);
}

/* A change only ever leaves a run, so one with the same ends and length is the same. */
static const RosterPage *page_from(RosterLog *log, const Members *members, uint32_t place)
{
    const uint32_t count = (uint32_t)min_i32((int32_t)(log->count - place), MAX_ROSTER_ENTRIES);
    const uint32_t first = log->changes[place].serial;
    const uint32_t last = log->changes[place + count - 1].serial;
    for (const RosterPage *page = log->pages; page < log->pages + ROSTER_PAGES_KEPT; page++) {
        if (page->first == first && page->last == last && page->count == count) {
            return page;
        }
    }
    RosterPage *page = &log->pages[log->pages_made++ % ROSTER_PAGES_KEPT];
    *page = (RosterPage){ first, last, count, page->message };
    write_page(log->changes + place, members, page);
    return page;
}

void roster_serve(RosterLog *log, Messenger *messenger, Member *member)
{
    uint32_t place = log->count;
    while (place > 0 && log->changes[place - 1].serial > member->link.roster_serial) {
        place--;
    }
    for (size_t sent = 0; place < log->count && sent < BYTES_A_TURN;) {
        const RosterPage *page = page_from(log, messenger->members, place);
        send_encoded(messenger, member, MESSAGE_ROSTER, buffer_bytes(&page->message));
        member->link.roster_serial = page->last;
        place += page->count;
        sent += page->message.size;
    }
}
