/* Valve's A2S_INFO and A2S_PLAYER, which server lists and monitors speak, on the game's port.
 *
 * Send a request with QUERY_NO_CHALLENGE. The reply is a challenge, no larger than the request and
 * good for that socket for ten seconds or more. Send the request again with it to get the answer.
 */
#pragma once
#include <stdbool.h>

#include "shared/base/bytes.h"
#include "shared/protocol/protocol.h"
#include "shared/sim/player_limits.h"

#define QUERY_NO_CHALLENGE UINT32_MAX

enum { QUERY_TEXT_BYTES = 128, QUERY_MAX_PLAYERS = 64 };

typedef enum { QUERY_INFO, QUERY_PLAYERS, QUERY_CHALLENGE /* Only a reply. */ } QueryKind;

typedef struct QueryRequest {
    QueryKind kind;
    uint32_t challenge;
} QueryRequest;

typedef struct QueryInfo {
    uint8_t protocol; /* The server's PROTOCOL_VERSION. */
    char name[QUERY_TEXT_BYTES];
    char world[QUERY_TEXT_BYTES];
    char mode[16];
    char version[16];
    uint32_t players; /* The format stops each of these three at 255. */
    uint32_t max_players;
    uint32_t bots;
    bool password;
} QueryInfo;

typedef struct QueryPlayer {
    char name[NAME_BYTES];
    int32_t score;
    float seconds; /* Since joining. */
} QueryPlayer;

/* Those that do not fit in one datagram are left out. */
typedef struct QueryPlayers {
    uint32_t count;
    QueryPlayer items[QUERY_MAX_PLAYERS];
} QueryPlayers;

typedef struct QueryReply {
    QueryKind kind;
    union {
        QueryInfo info;
        QueryPlayers players;
        uint32_t challenge;
    };
} QueryReply;

typedef struct QueryDatagram {
    uint8_t data[MAX_DATAGRAM_PAYLOAD];
    size_t size;
} QueryDatagram;

void query_write_request(QueryRequest request, QueryDatagram *out);
bool query_read_request(Bytes datagram, QueryRequest *request);

void query_write_reply(const QueryReply *reply, QueryDatagram *out);
/* False if it is malformed, or another game's. Its text has been through text_clean. */
bool query_read_reply(Bytes datagram, QueryReply *reply);
