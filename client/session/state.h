/* What the parts of a session share. Not for use outside it. */
#pragma once
#include "client/session/event_feed.h"
#include "client/session/gesture_view.h"
#include "client/session/ghost.h"
#include "client/session/mover_view.h"
#include "client/session/news_feed.h"
#include "client/session/prediction.h"
#include "client/session/remote_players.h"
#include "client/session/scene.h"
#include "client/session/session_types.h"
#include "client/session/spectator_view.h"
#include "shared/base/rate.h"

enum { CHAT_LINES = 16 };

/* The connection, which outlives any one attempt at it. */
typedef struct Link {
    bool welcomed; /* On the current attempt. */
    bool resuming;
    bool knows_key;
    PublicKey key;
    PlayerId id;
    Token token;
    Nanos heard;
    Nanos attempt_began;
    Nanos outage_began;
    Farewell farewell;
    Nanos checked;
    Nanos stalled;     /* Time spent connected, since we last played or got a piece of the world. */
    uint32_t setbacks; /* Connections lost on the way into a round, since we last played. */
} Link;

/* The round that the server has announced, and our way into it. */
typedef struct RoundEntrance {
    bool announced;
    RoundStart round;
    Buffer download;
    const World *world; /* One of the shared worlds. NULL while downloading. */
    uint32_t world_serial;
    bool ready_sent;
} RoundEntrance;

/* What snapshots have brought on this connection. */
typedef struct SnapshotReader {
    NetTick newest;
    NetTick acknowledged;
    NetTick acknowledged_middle; /* The latest of those that had a middle table. */
    RoundPhase phase;
    Viewpoint announced; /* By the latest keyframe. */
    Viewpoint shown;     /* That of the latest snapshot that was taken in. */
    DeltaReader deltas;
    uint32_t seen[MAX_PLAYERS]; /* The low bits of the tick of each player's last update. */
} SnapshotReader;

/* Where a script stands in the server's ticks. */
typedef struct ScriptRunner {
    bool started;
    NetTick origin; /* The tick before its first. */
    RoundId round;
    bool outlasted; /* That round is over, and `result` is how it left us. */
    bool reported;
    Player result;
} ScriptRunner;

/* What the server has been asked for, beside play. */
typedef struct SocialRequests {
    Appearance appearance;
    bool joined_spectating;
    uint16_t watched; /* By an egg or a finisher: an id, plus 1, or 0. */
    Allowance dressings;
    Allowance gestures;
} SocialRequests;

typedef struct News {
    Standings standings;
    Placings placings;
    NewsFeed team;
    Leaders leaders;
    Poll poll;
    ChatLine chat[CHAT_LINES];
    uint32_t chat_count;
    CampaignStatus *campaign; /* Owned. NULL unless it watches. */
} News;

struct Session {
    SessionConfig config;
    char name[NAME_BYTES];
    bool renamed; /* Since the session began. */
    char password[MAX_PASSWORD_BYTES];
    char server[300];
    WorldPool own_worlds;
    Nanos now;
    bool failed;
    Error failure;
    SessionStats stats;

    Link link;
    bool may_stall; /* The transport is a stream. */
    RoundEntrance entrance;
    SnapshotReader snapshots;
    InputStream inputs;
    NetTick tick; /* The latest that has come due. */
    Prediction prediction;
    Nanos playing_since; /* 0 until we first have a player. */
    EventFeed events;
    ScriptRunner script;
    RemotePlayers *others;    /* NULL unless it watches. */
    MoverView *movers;        /* The same. */
    GestureView *gestures;    /* The same. */
    SpectatorView *spectator; /* The same. */
    Ghost ghost;
    Ghost own_ghost;
    Split split;
    News news;
    SocialRequests requests;
    struct Building *building; /* NULL until a server first builds. */

    Unpacker unpacker;
    Buffer scratch;
};

static inline void session_send(Session *session, Message *message)
{
    message_send(session->config.transport, 0, message, &session->scratch);
}
