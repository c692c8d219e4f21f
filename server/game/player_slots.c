#include "server/game/player_slots.h"

/* Places kept for the absent count too, or one address could hold them all. */
typedef struct Census {
    uint32_t taken;
    uint32_t neighbours; /* From the newcomer's address. */
    Member *vacant;
    Member *own; /* Kept for the newcomer's key by a client that has since been restarted. */
} Census;

static Census take_census(const PlayerSlots *slots, const PeerInfo *newcomer)
{
    Census census = { 0 };
    FOR_EACH_MEMBER (member, slots->members) {
        if (member->presence == MEMBER_NONE) {
            census.vacant = census.vacant ? census.vacant : member;
            continue;
        }
        census.taken++;
        if (member->first_host == newcomer->address.host) {
            census.neighbours++;
            const bool own =
                member->presence == MEMBER_AWAY && member_has_key(member, newcomer->key);
            census.own = own ? member : census.own;
        }
    }
    return census;
}

/* Of those who have been idle for at least that long, and are not staff. */
static Member *find_idlest(const PlayerSlots *slots, Nanos least)
{
    Member *idlest = NULL;
    FOR_EACH_MEMBER (member, slots->members) {
        if (member->presence != MEMBER_NONE && slots->clock->now - member->active >= least &&
            (!idlest || member->active < idlest->active) &&
            !key_is_staff(slots->hooks, member->key.bytes)) {
            idlest = member;
        }
    }
    return idlest;
}

/* Staff sit in their own slots first. */
static bool lacks_open_slot(const PlayerSlots *slots, uint32_t taken)
{
    const uint32_t open = server_open_slots(slots->config);
    FOR_EACH_MEMBER (member, slots->members) {
        taken -= taken >= open && member->presence != MEMBER_NONE &&
                 key_is_staff(slots->hooks, member->key.bytes);
    }
    return taken >= open;
}

Member *player_slots_find(const PlayerSlots *slots, const PeerInfo *newcomer, Farewell *refusal)
{
    const ServerConfig *config = slots->config;
    const Census census = take_census(slots, newcomer);
    const bool staff = key_is_staff(slots->hooks, newcomer->key);
    const bool full =
        census.taken == config->max_players || (!staff && lacks_open_slot(slots, census.taken));
    const bool crowded = !staff && census.neighbours >= config->max_per_address &&
                         host_is_limited(slots->config, newcomer->address.host);
    *refusal = full ? FAREWELL_FULL : FAREWELL_ADDRESS_FULL;
    if (!full && !crowded) {
        return census.vacant;
    }
    if (census.own || crowded) {
        return census.own;
    }
    if (staff) {
        return find_idlest(slots, 0);
    }
    return config->idle_limit > 0 ? find_idlest(slots, config->idle_limit * SECOND) : NULL;
}
