/* New settings and worlds for a server that is running. */
#include <string.h>

#include "server/game/server.h"
#include "server/game/server_parts.h"

static bool is_same_world(const RotationEntry *a, const RotationEntry *b)
{
    return memcmp(a->packed.label.hash, b->packed.label.hash, WORLD_HASH_BYTES) == 0;
}

/* A rotation may name a world twice, so its old place is tried first. */
static uint32_t find_again(const Rotation *rotation, const char *key, uint32_t place)
{
    if (place < rotation->count && strcmp(rotation->entries[place].key, key) == 0) {
        return place;
    }
    return rotation_find(rotation, key, &place) ? place : rotation->first;
}

static void trade(Rotation *live, Rotation *fresh)
{
    const Rotation old = *live;
    *live = *fresh;
    *fresh = old;
}

static const char *campaign_of(const Rotation *rotation)
{
    return rotation->campaign ? rotation->campaign->save_name.text : "";
}

void server_play_anew(Server *server, Mode mode, Rotation *live, Rotation *fresh)
{
    build_room_leave(&server->build);
    trade(live, fresh);
    server->config.mode = mode;
    vote_cancel(&server->voting);
    journey_follow_config(&server->match.journey, live->first);
    match_start_over(&server->match);
}

void server_trade_rotation(Server *server, Rotation *live, Rotation *fresh)
{
    trade(live, fresh);
    journey_follow_config(&server->match.journey, live->first);
    vote_cancel(&server->voting);
}

bool server_reconfigure(Server *server, const ServerConfig *config, Rotation *live, Rotation *fresh)
{
    if (strcmp(campaign_of(live), campaign_of(fresh)) != 0) {
        server->config = *config;
        server_play_anew(server, config->mode, live, fresh);
        return true;
    }
    if (server->match.kind != ROUND_ON_ROTATION) {
        server->config = *config;
        server_trade_rotation(server, live, fresh);
        return false;
    }
    RotationEntry *played = &live->entries[server->match.journey.at];
    const uint32_t place = find_again(fresh, played->key, server->match.journey.at);
    RotationEntry *next = &fresh->entries[place];
    /* A round that has begun keeps its time limit. */
    const bool retimed = server->match.round.phase == ROUND_WAITING &&
                         config->time_limit != server->config.time_limit;
    /* A hub's doors depend on what other worlds there are. */
    const bool restart = retimed || server->match.journey.hub || !is_same_world(played, next) ||
                         config->mode != server->config.mode ||
                         config->movement != server->config.movement;
    if (!restart) { /* The round points into the old copy, so that is the one to keep. */
        World *copy = next->world;
        next->world = played->world;
        played->world = copy;
    }
    trade(live, fresh);
    server->config = *config;
    journey_follow_config(&server->match.journey, place);
    vote_cancel(&server->voting); /* It names a place in the old rotation. */
    if (restart) {
        match_start(&server->match, place);
    }
    return restart;
}
