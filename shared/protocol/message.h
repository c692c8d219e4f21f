/* Everything that a client and a server say to each other. docs/netcode.md has the conversation. */
#pragma once
#include "shared/base/codec.h"
#include "shared/formats/packed_world.h"
#include "shared/protocol/build_messages.h"
#include "shared/protocol/campaign_status.h"
#include "shared/protocol/channel.h"
#include "shared/protocol/farewell.h"
#include "shared/protocol/gesture.h"
#include "shared/protocol/news.h"
#include "shared/protocol/poll.h"
#include "shared/protocol/progress_changes.h"
#include "shared/protocol/protocol.h"
#include "shared/protocol/roster.h"
#include "shared/protocol/snapshot.h"
#include "shared/protocol/snapshot_crowd.h"
#include "shared/protocol/standing.h"

enum {
    TOKEN_BYTES = 16,
    MAX_PASSWORD_BYTES = 256,
    MAX_STANDINGS = 12,
    MAX_LEADERS = 10,
    MAX_PLACINGS = 6,
    GHOST_PIECE_BYTES = 1024,
    PIECE_BYTES = 1100, /* Small enough that ENet need not split it. */
};

/* The numbers are part of the protocol. */
typedef enum {
    /* From the client. */
    MESSAGE_JOIN,
    MESSAGE_FETCH, /* Please send this round's world, or the document as it now is. */
    MESSAGE_READY, /* I have the world and am in step: let me in. */
    MESSAGE_INPUTS,
    MESSAGE_PROBE, /* Report my state on this tick. */
    MESSAGE_SAY,
    /* From the server. */
    MESSAGE_WELCOME,
    MESSAGE_ROUND,
    MESSAGE_PIECE,
    MESSAGE_KEYFRAME,
    MESSAGE_SNAPSHOT,
    MESSAGE_REPORT,
    MESSAGE_ROSTER,
    MESSAGE_STANDINGS,
    MESSAGE_CHAT,
    MESSAGE_POLL,
    MESSAGE_LEADERS,
    MESSAGE_GHOST,
    /* From the client. */
    MESSAGE_WATCH, /* I draw the game, so send me ghosts. */
    /* From the server. */
    MESSAGE_PARTING,
    /* From the client. */
    MESSAGE_RENAME,
    MESSAGE_APPEARANCE,
    MESSAGE_GESTURE,
    MESSAGE_SPECTATE, /* Take my body away, or give it back. */
    MESSAGE_FOLLOW,
    /* From the server. */
    MESSAGE_RELAYED_GESTURE,
    MESSAGE_NEWS,
    MESSAGE_PLACINGS,
    MESSAGE_OWN_GHOST,
    MESSAGE_CAMPAIGN,
    MESSAGE_GATHERING, /* Replaces that part of the last CAMPAIGN. */
    /* In build mode, from the client. */
    MESSAGE_EDIT,
    MESSAGE_SAVE,
    MESSAGE_PRESENCE,
    /* And from the server. */
    MESSAGE_DOCUMENT,
    MESSAGE_CONFIRMED_EDIT,
    MESSAGE_REFUSED_EDIT,
    MESSAGE_DRAFT,
    MESSAGE_SAVED,
    MESSAGE_PRESENCES,
    MESSAGE_TYPE_COUNT,
} MessageType;

/* Proves that a new connection is the same player as an old one. All zero is none. */
typedef struct Token {
    uint8_t bytes[TOKEN_BYTES];
} Token;

typedef struct Join {
    uint32_t version; /* If it is not ours, nothing after it is read. */
    char name[NAME_BYTES];
    Bytes password;
    Token token;
    bool automated; /* A bot, or a script. */
    Appearance appearance;
    bool spectates; /* Not looked at on a resume. */
} Join;

/* Whom to watch: that player or, if `step` is not 0, the next one or the one before. */
typedef struct Follow {
    PlayerId id;
    int8_t step;
} Follow;

typedef struct Inputs {
    RoundId round;
    NetTick snapshot; /* The latest that the client has taken in, or 0. */
    NetTick first;
    uint32_t count;
    Input inputs[MAX_INPUTS_IN_PACKET];
    NetTick middle; /* The latest of those snapshots that had a middle table, or 0. */
} Inputs;

typedef struct Welcome {
    PlayerId id;
    Token token;
    bool resumed;
} Welcome;

typedef struct RoundStart {
    RoundId round;
    Mode mode;
    ProfileId movement;
    WorldLabel world;
    /* Not 0 in build mode, where there is no label and nobody is let in to play. It is the same for
     * as long as the work is, across rounds and restarts. */
    uint32_t draft;
} RoundStart;

typedef struct Fetch {
    RoundId round;
    uint32_t offset; /* The bytes of the packed world that it has already. 0 for a document. */
} Fetch;

typedef struct Piece {
    RoundId round;
    Bytes bytes;
} Piece;

typedef enum {
    VIEWPOINT_OWN,
    VIEWPOINT_FOLLOWING, /* A spectator's: another's player and progress. */
    VIEWPOINT_SPAWN,     /* A spectator's, while nobody plays. */
    VIEWPOINT_KIND_COUNT,
} ViewpointKind;

/* Whose game the snapshots tell of. All zero is one's own, from the start of a round. */
typedef struct Viewpoint {
    uint8_t serial; /* Counts the changes, and wraps around. */
    ViewpointKind kind;
    PlayerId id; /* Of the one followed. */
} Viewpoint;

/* Changes that go reliably: the whole progress on entering a round and with each new viewpoint, and
 * later any that are too many for a snapshot. Those follow on from what the client has by the time
 * that they come. */
typedef struct Keyframe {
    RoundId round;
    uint32_t serial;
    Bytes changes;
    Viewpoint viewpoint;
} Keyframe;

typedef struct Report {
    NetTick tick;
    PlayerWords self;
} Report;

typedef struct Standings {
    Outcome outcome;
    NetTick ends; /* When play, or the results, will end. */
    uint32_t player_count;
    uint32_t count;
    Standing rows[MAX_STANDINGS]; /* Without names and looks, which the roster gives. */
    RoundPhase phase;             /* That all of this is about. Snapshots may be ahead of it. */
    uint32_t spectator_count;
} Standings;

/* The first few runs of a race, and that of the receiver or of whoever they follow. */
typedef struct Placings {
    uint32_t runner_count;
    uint32_t count;
    Placing rows[MAX_PLACINGS]; /* Without names and looks. */
} Placings;

/* The top of the board that the receiver ranks on. Each round starts with none. */
typedef struct Leaders {
    uint32_t count;
    Leader rows[MAX_LEADERS];
} Leaders;

/* Part of a ghost's run: see shared/replay/run_inputs.h. An offset of 0 begins another. */
typedef struct GhostPiece {
    RoundId round;
    Leader holder;
    uint32_t size; /* Of the whole run. 0 if there is no longer one. */
    uint32_t offset;
    Bytes bytes;
} GhostPiece;

typedef struct Chat {
    char name[NAME_BYTES]; /* Not sent by a client. */
    char text[CHAT_BYTES];
    PlayerId speaker; /* Whose name that is. */
} Chat;

/* Why the server is about to end the connection, when an admin has more to say than the number that
 * a disconnect can carry. */
typedef struct Parting {
    Farewell farewell;
    char reason[CHAT_BYTES]; /* May be empty. */
} Parting;

typedef struct Message {
    MessageType type;
    union {
        Join join;
        Fetch fetch;
        RoundId round_id; /* READY. */
        Inputs inputs;
        NetTick probe;
        Chat chat;             /* SAY and CHAT. */
        char name[NAME_BYTES]; /* RENAME. */
        Welcome welcome;
        RoundStart round;
        Piece piece;
        Keyframe keyframe;
        Snapshot snapshot;
        Report report;
        Bytes roster; /* See roster.h. */
        Standings standings;
        Poll poll;
        Leaders leaders;
        GhostPiece ghost; /* GHOST and OWN_GHOST. */
        Parting parting;
        Appearance appearance;
        Gesture gesture; /* GESTURE and RELAYED_GESTURE. */
        bool spectates;
        Follow follow;
        NewsItem news;
        Placings placings;
        Bytes campaign; /* See campaign_status_pack. */
        Gathering gathering;
        EditPiece edit; /* EDIT and CONFIRMED_EDIT. */
        char save_name[SAVE_NAME_BYTES];
        BuilderPresence presence;
        DocumentOffer document;
        EditRefusal refusal;
        DraftStatus draft;
        SaveAnswer saved;
        Presences presences;
    };
} Message;

/* The message is not changed. It is not const because reading shares the code. */
void message_encode(Message *message, Buffer *out);
/* False if it is malformed, out of range or on the wrong channel. Bytes in it are borrowed. */
bool message_decode(Unpacker *unpacker, Channel channel, Bytes bytes, Message *message);
Channel message_channel(MessageType type);

/* A campaign's status travels as bytes inside its message. It is many times the size of any other,
 * and each message that is read is first cleared. */
void campaign_status_pack(CampaignStatus *status, Buffer *out);
/* False, with the status as it was, if they are malformed. */
bool campaign_status_unpack(Bytes packed, CampaignStatus *status);
