#include "shared/protocol/a2s_query.h"

#include <assert.h>
#include <string.h>

#include "shared/base/unicode_text.h"

#define PREFIX UINT32_MAX

enum {
    ASK_INFO = 'T',
    ASK_PLAYERS = 'U',
    TELL_CHALLENGE = 'A',
    TELL_INFO = 'I',
    TELL_PLAYERS = 'D',
    HAS_KEYWORDS = 0x20,     /* Among the flags for an info's optional fields. */
    PLAYER_FIXED_BYTES = 10, /* Index, the name's NUL, score and duration. */
    INFO_FIXED_BYTES = 64,   /* At most: all of an info but what a QueryInfo holds. */
};

static const char INFO_PHRASE[] = "Source Engine Query";
static const char FOLDER[] = "blupi"; /* Which game this is. */

static_assert(PROTOCOL_VERSION <= UINT8_MAX, "the format has one byte for it");
static_assert(QUERY_MAX_PLAYERS <= UINT8_MAX, "and one to count the players that it lists");
static_assert(sizeof(float) == sizeof(uint32_t), "a duration goes as a word");
static_assert(sizeof(QueryInfo) + INFO_FIXED_BYTES <= MAX_DATAGRAM_PAYLOAD, "any info fits");

static void put_count(QueryDatagram *out, uint32_t value)
{
    out->data[out->size++] = value < UINT8_MAX ? (uint8_t)value : UINT8_MAX;
}

static void put_word(QueryDatagram *out, uint32_t value)
{
    store_u32(out->data + out->size, value);
    out->size += 4;
}

static void put_text(QueryDatagram *out, const char *text)
{
    const size_t size = strlen(text) + 1;
    memcpy(out->data + out->size, text, size);
    out->size += size;
}

static void begin(QueryDatagram *out, uint8_t type)
{
    out->size = 0;
    put_word(out, PREFIX);
    put_count(out, type);
}

void query_write_request(QueryRequest request, QueryDatagram *out)
{
    begin(out, request.kind == QUERY_INFO ? ASK_INFO : ASK_PLAYERS);
    if (request.kind == QUERY_INFO) {
        put_text(out, INFO_PHRASE);
    }
    put_word(out, request.challenge);
}

static void put_info(QueryDatagram *out, const QueryInfo *info)
{
    begin(out, TELL_INFO);
    put_count(out, info->protocol);
    put_text(out, info->name);
    put_text(out, info->world);
    put_text(out, FOLDER);
    put_text(out, "Blupi Online");
    /* No Steam id; the counts; dedicated, on Linux; the password; no anti-cheat service. */
    const uint32_t bytes[] = { 0,          0,   info->players, info->max_players,
                               info->bots, 'd', 'l',           info->password,
                               0 };
    for (size_t i = 0; i < sizeof bytes / sizeof bytes[0]; i++) {
        put_count(out, bytes[i]);
    }
    put_text(out, info->version);
    put_count(out, HAS_KEYWORDS);
    put_text(out, info->mode);
}

static void put_players(QueryDatagram *out, const QueryPlayers *players)
{
    begin(out, TELL_PLAYERS);
    uint8_t *count = &out->data[out->size++];
    for (*count = 0; *count < players->count; ++*count) {
        const QueryPlayer *player = &players->items[*count];
        if (out->size + strlen(player->name) + PLAYER_FIXED_BYTES > sizeof out->data) {
            break;
        }
        uint32_t seconds = 0;
        memcpy(&seconds, &player->seconds, sizeof seconds);
        put_count(out, *count);
        put_text(out, player->name);
        put_word(out, (uint32_t)player->score);
        put_word(out, seconds);
    }
}

void query_write_reply(const QueryReply *reply, QueryDatagram *out)
{
    if (reply->kind == QUERY_INFO) {
        put_info(out, &reply->info);
    } else if (reply->kind == QUERY_PLAYERS) {
        put_players(out, &reply->players);
    } else {
        begin(out, TELL_CHALLENGE);
        put_word(out, reply->challenge);
    }
}

/* Past the end it reads zeros, and `failed` is set. */
typedef struct QueryReader {
    Bytes rest;
    bool failed;
} QueryReader;

static uint8_t get_byte(QueryReader *reader)
{
    if (reader->rest.size == 0) {
        reader->failed = true;
        return 0;
    }
    reader->rest.size--;
    return *reader->rest.data++;
}

static uint32_t get_word(QueryReader *reader)
{
    uint32_t word = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        word |= (uint32_t)get_byte(reader) << shift;
    }
    return word;
}

static Bytes get_string(QueryReader *reader)
{
    Bytes string = { reader->rest.data, 0 };
    while (get_byte(reader) != 0) {
        string.size++;
    }
    return string;
}

static void expect_string(QueryReader *reader, const char *text)
{
    const Bytes found = get_string(reader);
    reader->failed |= found.size != strlen(text) || memcmp(found.data, text, found.size) != 0;
}

static uint8_t get_type(QueryReader *reader)
{
    return get_word(reader) == PREFIX ? get_byte(reader) : 0;
}

bool query_read_request(Bytes datagram, QueryRequest *request)
{
    QueryReader reader = { .rest = datagram };
    const uint8_t type = get_type(&reader);
    if (type != ASK_INFO && type != ASK_PLAYERS) {
        return false;
    }
    *request = (QueryRequest){ type == ASK_INFO ? QUERY_INFO : QUERY_PLAYERS, QUERY_NO_CHALLENGE };
    if (type == ASK_INFO) {
        expect_string(&reader, INFO_PHRASE);
    }
    if (type == ASK_PLAYERS || reader.rest.size > 0) {
        request->challenge = get_word(&reader);
    }
    return !reader.failed;
}

static void get_info(QueryReader *reader, QueryInfo *info)
{
    *info = (QueryInfo){ .protocol = get_byte(reader) };
    text_clean(info->name, sizeof info->name, get_string(reader));
    text_clean(info->world, sizeof info->world, get_string(reader));
    expect_string(reader, FOLDER);
    get_string(reader);
    uint8_t bytes[9]; /* As put_info lists them. */
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = get_byte(reader);
    }
    info->players = bytes[2];
    info->max_players = bytes[3];
    info->bots = bytes[4];
    info->password = bytes[7] != 0;
    text_clean(info->version, sizeof info->version, get_string(reader));
    if (get_byte(reader) == HAS_KEYWORDS) {
        text_clean(info->mode, sizeof info->mode, get_string(reader));
    }
}

static void get_players(QueryReader *reader, QueryPlayers *players)
{
    const uint32_t listed = get_byte(reader);
    players->count = listed < QUERY_MAX_PLAYERS ? listed : QUERY_MAX_PLAYERS;
    for (QueryPlayer *player = players->items; player < players->items + players->count; player++) {
        get_byte(reader);
        text_clean(player->name, sizeof player->name, get_string(reader));
        player->score = (int32_t)get_word(reader);
        const uint32_t seconds = get_word(reader);
        memcpy(&player->seconds, &seconds, sizeof seconds);
        reader->failed |= !(player->seconds >= 0 && player->seconds < 1e9F); /* NaN fails too. */
    }
}

bool query_read_reply(Bytes datagram, QueryReply *reply)
{
    QueryReader reader = { .rest = datagram };
    switch (get_type(&reader)) {
    case TELL_CHALLENGE:
        reply->kind = QUERY_CHALLENGE;
        reply->challenge = get_word(&reader);
        break;
    case TELL_INFO:
        reply->kind = QUERY_INFO;
        get_info(&reader, &reply->info);
        break;
    case TELL_PLAYERS:
        reply->kind = QUERY_PLAYERS;
        get_players(&reader, &reply->players);
        break;
    default:
        return false;
    }
    return !reader.failed;
}
