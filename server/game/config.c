#include "server/game/config.h"

const char *const MOTION_NAMES[MOTION_COUNT] = { "restart", "next", "world", "kick" };
const char *const HOST_MODE_NAMES[HOST_MODE_COUNT] = { "coop", "race", "build" };
const char *const BUILDERS_NAMES[BUILDERS_COUNT] = { "admins", "everyone" };

ServerConfig server_default_config(void)
{
    return (ServerConfig){
        .name = "Blupi Online",
        .mode = MODE_COOP,
        .movement = PROFILE_OF_WORLD,
        .max_players = 64,
        .max_per_address = 8,
        .idle_limit = 180,
        .votes = ALL_MOTIONS,
    };
}
