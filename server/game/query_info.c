/* What queries are told. */
#include "server/game/admin_api.h"
#include "server/game/server_parts.h"
#include "shared/base/unicode_text.h"

static void describe_game(const Server *server, QueryInfo *info)
{
    const ServerConfig *config = &server->config;
    *info = (QueryInfo){
        .protocol = PROTOCOL_VERSION,
        .version = BLUPI_VERSION,
        .players = server->members.connected,
        .max_players = server_open_slots(config),
        .password = config->password != NULL,
    };
    text_clean_string(info->name, sizeof info->name, config->name);
    text_clean_string(info->world, sizeof info->world, server_world_name(server));
    text_clean_string(info->mode, sizeof info->mode, server_mode_name(server));
    FOR_EACH_MEMBER (member, &server->members) {
        info->bots += member->presence == MEMBER_CONNECTED && member->automated;
    }
}

static void list_players(const Server *server, QueryPlayers *players)
{
    FOR_EACH_MEMBER (member, &server->members) {
        if (member->presence == MEMBER_CONNECTED && players->count < QUERY_MAX_PLAYERS) {
            QueryPlayer *player = &players->items[players->count++];
            snprintf(player->name, sizeof player->name, "%s", member->name);
            player->score = match_seat(&server->match, member)->score.treasures;
            player->seconds = (float)(server->clock.now - member->joined) / (float)SECOND;
        }
    }
}

void server_describe(void *context, QueryReply *reply)
{
    const Server *server = context;
    if (reply->kind == QUERY_INFO) {
        describe_game(server, &reply->info);
    } else if (server->config.query_names) {
        list_players(server, &reply->players);
    }
}
