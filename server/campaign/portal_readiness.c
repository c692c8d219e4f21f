#include "server/campaign/portal_readiness.h"

#include "server/campaign/hub_world.h"

static uint32_t portal_of(const Round *round, const Seat *seat)
{
    return seat->taken ? hub_portal_at(round->stage.world, seat->player.position) : NO_PORTAL;
}

/* Waiting in an open portal is not being idle. */
static void count_heads(Gathering *gathering, const Round *round, const PortalStatus *portals)
{
    for (uint32_t id = 0; id < round->seat_count; id++) {
        const uint32_t portal = portal_of(round, &round->seats[id]);
        if (seat_counts(&round->seats[id]) ||
            (portal != NO_PORTAL && portals[portal].state == PORTAL_OPEN)) {
            gathering->team++;
            if (portal != NO_PORTAL) {
                gathering->ready[portal]++;
            }
        }
    }
}

/* Returns how many are in it. */
static uint32_t choose_portal(Gathering *gathering, const PortalStatus *portals, uint32_t count)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (portals[i].state == PORTAL_OPEN && portals[i].players <= gathering->team &&
            gathering->ready[i] > most) {
            gathering->portal = (uint8_t)i;
            most = gathering->ready[i];
        }
    }
    return most;
}

static void list_awaited(Gathering *gathering, const Round *round)
{
    for (uint32_t id = 0; id < round->seat_count && gathering->awaited_count < MAX_AWAITED; id++) {
        const Seat *seat = &round->seats[id];
        if (seat_counts(seat) && portal_of(round, seat) != gathering->portal) {
            gathering->awaited[gathering->awaited_count++] = (uint16_t)id;
        }
    }
}

bool readiness_update(Readiness *readiness, const Round *round, const PortalStatus *portals,
                      int32_t ticks)
{
    Gathering now = { .team = 0 };
    count_heads(&now, round, portals);
    const uint32_t ready = choose_portal(&now, portals, round->stage.world->portal_count);
    if (ready > 0) {
        list_awaited(&now, round);
    }
    int32_t wait = 2 * ready > now.team ? MAJORITY_WAIT_TICKS : 0;
    if (wait > 0 && ready == now.team) {
        wait = ready == 1 ? LONE_WAIT_TICKS : TEAM_WAIT_TICKS;
    }
    /* It never grows again, or stepping in and out would put the start off for ever. */
    const bool goes_on = readiness->ticks_left > 0 && now.portal == readiness->gathering.portal;
    readiness->ticks_left = goes_on ? clamp_i32(readiness->ticks_left - ticks, 0, wait) : wait;
    now.countdown = (uint8_t)((readiness->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    readiness->gathering = now;
    return wait > 0 && readiness->ticks_left == 0;
}
