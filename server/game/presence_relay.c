#include "server/game/presence_relay.h"

enum { MESSAGES_A_TURN = 2 };

typedef struct ShownBuilders {
    PlayerId ids[MAX_SHOWN_BUILDERS];
    uint32_t count;
} ShownBuilders;

static bool has_moved(const BuilderPresence *a, const BuilderPresence *b)
{
    return memcmp(&a->eye, &b->eye, sizeof a->eye) != 0 || a->yaw != b->yaw ||
           memcmp(&a->cell, &b->cell, sizeof a->cell) != 0 ||
           memcmp(a->body.at, b->body.at, sizeof a->body.at) != 0;
}

void presence_relay_take(PresenceRelay *relay, Member *member, const BuilderPresence *presence)
{
    const GameClock *clock = relay->messenger->clock;
    LatestPresence *latest = &relay->latest[member->id];
    PresenceProgress *progress = &member->link.visit.presences;
    if (progress->has_own && clock->tick - latest->heard < TICKS_PER_SECOND &&
        !presence_is_newer(presence->stamp, latest->presence.stamp)) {
        return;
    }
    member->active = has_moved(presence, &latest->presence) ? clock->now : member->active;
    *latest = (LatestPresence){ *presence, clock->tick };
    latest->presence.player = member->id;
    progress->has_own = true;
}

static void add_shown(const PresenceRelay *relay, bool builders, ShownBuilders *shown)
{
    FOR_EACH_MEMBER (member, relay->messenger->members) {
        const RoundVisit *visit = &member->link.visit;
        if (member->presence == MEMBER_CONNECTED && shown->count < MAX_SHOWN_BUILDERS &&
            visit->presences.has_own && (visit->right > RIGHT_TO_WATCH) == builders &&
            !member->spectating &&
            relay->messenger->clock->tick - relay->latest[member->id].heard < PRESENCE_LIFE_TICKS) {
            shown->ids[shown->count++] = member->id;
        }
    }
}

/* A lap goes once through those shown, and tells of each who has been heard since the last began.
 */
static void serve(const PresenceRelay *relay, const ShownBuilders *shown, Member *member)
{
    PresenceProgress *progress = &member->link.visit.presences;
    if (progress->next >= shown->count) {
        progress->next = 0;
        progress->since = progress->lap_began;
        progress->lap_began = relay->messenger->clock->tick;
    }
    for (int32_t i = 0; i < MESSAGES_A_TURN && progress->next < shown->count; i++) {
        Message message = { .type = MESSAGE_PRESENCES };
        Presences *presences = &message.presences;
        while (progress->next < shown->count && presences->count < MAX_PRESENCES) {
            const PlayerId id = shown->ids[progress->next++];
            if (id != member->id && relay->latest[id].heard >= progress->since) {
                presences->rows[presences->count++] = relay->latest[id].presence;
            }
        }
        if (presences->count > 0) {
            send_to(relay->messenger, member, &message);
        }
    }
}

void presence_relay_tick(PresenceRelay *relay)
{
    const Members *members = relay->messenger->members;
    ShownBuilders shown = { .count = 0 };
    add_shown(relay, true, &shown); /* So that onlookers cannot crowd them out. */
    add_shown(relay, false, &shown);
    /* Multiples, so that what is sent shares a snapshot's datagram. */
    const uint32_t period =
        members->connected <= MAX_SHOWN_BUILDERS / 4 ? SNAPSHOT_INTERVAL : PRESENCE_TICKS;
    const uint32_t first = (period - (uint32_t)(relay->messenger->clock->tick % period)) % period;
    for (uint32_t id = first; id < members->capacity; id += period) {
        if (members->all[id].presence == MEMBER_CONNECTED && members->all[id].link.watches) {
            serve(relay, &shown, &members->all[id]);
        }
    }
}
