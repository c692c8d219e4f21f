/* The game server: the one authority on a round. It is given its transport and the time, so a test
 * can run it over a simulated network, as fast as it likes. */
#pragma once
#include "server/game/config.h"
#include "shared/protocol/a2s_query.h"

typedef struct Server Server;

typedef struct ServerStats {
    uint64_t ticks;
    uint64_t late_ticks;
    uint64_t skipped_ticks; /* Of those. */
    int32_t speed;          /* Percent of the proper one, over the last two seconds. */
    bool overloaded;
    double snapshot_rate; /* To each player, in a second of the game. */
    uint64_t malformed;   /* Messages dropped. */
    uint32_t players;     /* Connected now. */
    uint32_t away;        /* Whose places are kept. */
    uint32_t peak_players;
} ServerStats;

/* Milliseconds, over the players who are connected. */
typedef struct RoundTrips {
    int32_t mean;
    int32_t longest;
} RoundTrips;

Server *server_create(const ServerConfig *config);
/* Tells the players that the server is shutting down. Accepts NULL. */
void server_destroy(Server *server);

/* One pass of the loop is these two in turn, each with the time at which it begins. Neither blocks.
 * The first reads what has arrived. The second runs one tick if any is due, and sends. */
void server_receive(Server *server, Nanos now);
void server_advance(Server *server, Nanos now);
/* After a pass: how long it took. By that the server chooses how often to send snapshots. */
void server_note_work(Server *server, Nanos work);
/* When the next tick is due, which is past if the server is behind. False while nobody is
 * connected: an empty server does not tick. */
bool server_next_tick(const Server *server, Nanos *time);

/* Takes a new config, with the same transport and max_players. `live`, the rotation in use,
 * trades contents with `fresh`, which is then fit only to be freed. The round restarts if its world
 * or rules have changed, and the result says whether it did. */
bool server_reconfigure(Server *server, const ServerConfig *config, Rotation *live,
                        Rotation *fresh);

/* Trades rotations in the same way, and begins with the new one's first world. */
void server_play_anew(Server *server, Mode mode, Rotation *live, Rotation *fresh);

/* Only trades them, while what is played or built is none of theirs. */
void server_trade_rotation(Server *server, Rotation *live, Rotation *fresh);

/* A QuerySource, whose context is the server. */
void server_describe(void *context, QueryReply *reply);
const ServerConfig *server_config(const Server *server);
ServerStats server_stats(const Server *server);
RoundTrips server_round_trips(const Server *server);
/* How many of the players are on a WebSocket. */
uint32_t server_web_players(const Server *server);
const Round *server_round(const Server *server);
