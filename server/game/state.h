/* What the parts of the server share. Not for use outside it. */
#pragma once
#include <string.h>

#include "server/game/overload.h"
#include "server/game/server.h"
#include "server/replication/input_queue.h"
#include "server/replication/replicator.h"
#include "shared/replay/run_inputs.h"
#include "shared/transport/address_limiter.h"
#include "shared/transport/identity.h"

typedef enum {
    MEMBER_NONE,
    MEMBER_CONNECTED,
    MEMBER_AWAY, /* The link dropped, and the place is kept for a while. */
} Presence;

typedef enum { BALLOT_NONE, BALLOT_YES, BALLOT_NO, BALLOT_COUNT } Ballot;

/* How much of this round's leaderboard a member has been sent. */
typedef struct BoardSent {
    uint32_t serial;
    int64_t record; /* Whose run is its ghost, or 0. */
    uint32_t run_bytes;
} BoardSent;

/* What belongs to one connection, and starts afresh on a resume. */
typedef struct Channels {
    PeerId peer;
    size_t room; /* For a snapshot. */
    Allowance messages;
    bool fetching;
    size_t fetched; /* Bytes of this round's world sent so far. */
    NetTick probe;  /* The tick that it wants a report on, or 0. */
    uint32_t roster_serial;
    uint32_t standings_serial;
    bool watches;
    BoardSent board;
    InputQueue inputs;
} Channels;

/* An order to leave, which waits until the peer has been told the reason. */
typedef struct Dismissal {
    bool pending;
    Farewell farewell;
    Nanos deadline;
} Dismissal;

/* A name as it was asked for, with room left for a number after it. */
typedef struct NameStem {
    char text[NAME_BYTES - (sizeof " #65535" - 1)];
} NameStem;

/* A player. The id is also the index here, and the seat in the round. */
typedef struct Member {
    Presence presence;
    PlayerId id;
    bool automated;
    Nanos joined;
    bool late; /* For this co-op round, so that a finish does not rank. */
    Nanos heard;
    Nanos active; /* When they last joined, held a key or spoke. */
    Channels link;
    ClientView view;
    NameStem stem;
    char name[NAME_BYTES];
    uint64_t name_hash; /* See lookalike_hash. */
    PublicKey key;
    Token token;
    Address address;
    uint32_t first_host; /* Limits count against this, or resuming would get round them. */
    Allowance chat;
    Allowance renamings;
    Allowance scoldings;
    struct Voter *voter; /* In the open vote. NULL if they came after it was called. */
    Dismissal dismissal;
} Member;

/* Who a member is, in a form that outlasts the seat. */
typedef struct Person {
    PlayerId id;
    char name[NAME_BYTES];
    PublicKey key;
    Address address;
} Person;

/* Where administration has its say. All are set, or none. */
typedef struct ServerHooks {
    void *context;
    bool (*admits)(void *context, const PeerInfo *peer, Parting *refusal);
    bool (*is_staff)(void *context, const uint8_t key[KEY_BYTES]); /* An admin or a moderator. */
    bool (*is_muted)(void *context, const Member *member);
    /* What a key was last called here, or NULL. */
    const char *(*last_name)(void *context, const uint8_t key[KEY_BYTES]);
    void (*joined)(void *context, const Member *member);
    /* For good, or to go on under another name. */
    void (*left)(void *context, const Person *person);
    void (*voted_out)(void *context, const Person *person);
    /* True if it has dealt with the line, which then goes no further. */
    bool (*takes_chat)(void *context, const Member *member, const char *text);
} ServerHooks;

typedef struct RosterChange {
    uint32_t serial;
    PlayerId id;
} RosterChange;

/* The last time that each seat's name came or went, oldest first. */
typedef struct RosterLog {
    RosterChange *changes;
    uint32_t count;
    uint32_t serial;
} RosterLog;

typedef struct Scoreboard {
    Buffer message; /* Encoded once, for everyone. */
    uint32_t serial;
    NetTick due;
} Scoreboard;

typedef struct Leaderboard {
    BoardView view;
    uint32_t serials[LEAGUE_COUNT]; /* Count the changes to the leaders in this round. */
} Leaderboard;

typedef struct RunRecorder {
    WorldLabel world;    /* The last that the archive was given. */
    RunWriter *runs;     /* During a race: one for each seat. */
    size_t run_bytes;    /* The memory that they hold. */
    InputLog *input_log; /* During a co-op round. */
    bool overflowed;     /* The journal grew too long, and has stopped. */
    Job finishes;        /* Not yet handed in. */
} RunRecorder;

/* A key that was here when the vote was called, however many connections it has. */
typedef struct Voter {
    uint32_t host;
    Nanos joined;
    Ballot ballot;
    bool accused; /* The vote is on removing them, so their ballot is no. */
    bool counts;
} Voter;

/* In order of address. */
typedef struct Electorate {
    Voter *voters; /* Has room for max_players. */
    uint32_t count;
} Electorate;

typedef struct Vote {
    Poll poll; /* As last announced. */
    Motion motion;
    RoundId round;
    uint32_t caller; /* Their address. */
    uint32_t world;  /* In the rotation. */
    Person accused;
    NetTick ends;
} Vote;

/* Keeps a flood of events from flooding the log. */
typedef struct LogGate {
    Allowance allowance;
    uint32_t left_out;
} LogGate;

struct Server {
    ServerConfig config;
    ServerHooks hooks;
    Transport *transport;
    Nanos now;
    Ticker ticker;
    Overload overload;
    NetTick tick; /* The last one run. */
    ServerStats stats;

    Member *members;
    Member **by_peer;    /* NULL for a peer that has not joined. */
    Dismissal *refusals; /* For each peer: it asked to join, and may not. */
    uint32_t refusal_count;
    uint32_t away_count;
    AddressLimiter guesses;
    AddressLimiter chatter;
    AddressLimiter vote_calls;

    uint32_t world; /* In the rotation. */
    RoundId round_id;
    Round round;
    Nanos play_began; /* In that round, once it has. */
    Replicator replicator;
    uint32_t download_turn;
    RosterLog roster;
    Scoreboard scoreboard;
    Leaderboard leaderboard;
    RunRecorder run_recorder;
    Vote vote;
    Electorate electorate;
    Allowance chat;

    LogGate news_log;
    LogGate trouble_log;
    Unpacker unpacker;
    Buffer scratch;
};

#define FOR_EACH_MEMBER(name, server)         \
    for (Member * (name) = (server)->members; \
         (name) < (server)->members + (server)->config.max_players; (name)++)

static inline Seat *member_seat(const Server *server, const Member *member)
{
    return &server->round.seats[member->id];
}

static inline League member_league(const Member *member)
{
    return member->automated ? LEAGUE_AUTOMATED : LEAGUE_PEOPLE;
}

static inline bool member_has_key(const Member *member, const uint8_t key[KEY_BYTES])
{
    return member->presence != MEMBER_NONE && memcmp(member->key.bytes, key, KEY_BYTES) == 0;
}

static inline Person member_person(const Member *member)
{
    Person person = { .id = member->id, .key = member->key, .address = member->address };
    memcpy(person.name, member->name, NAME_BYTES);
    return person;
}

static inline bool key_is_staff(const Server *server, const uint8_t key[KEY_BYTES])
{
    return server->hooks.is_staff && server->hooks.is_staff(server->hooks.context, key);
}

static inline bool member_is_muted(const Server *server, const Member *member)
{
    return server->hooks.is_muted && server->hooks.is_muted(server->hooks.context, member);
}

/* Tells administration that a name is going out of use. */
static inline void member_note_leaving(const Server *server, const Member *member)
{
    if (server->hooks.left) {
        const Person person = member_person(member);
        server->hooks.left(server->hooks.context, &person);
    }
}

/* Whether what comes from this address is limited as if it were one household's. */
static inline bool host_is_limited(const Server *server, uint32_t host)
{
    return server->config.limit_loopback || !address_is_loopback(host);
}

/* NULL if they are no longer connected. */
static inline const Member *member_addressed(const Server *server, const Addressee *addressee)
{
    const Member *member = &server->members[addressee->id];
    const bool same = member_has_key(member, addressee->key.bytes);
    return same && member->presence == MEMBER_CONNECTED ? member : NULL;
}
