/* What a session is given, and what it reports. */
#pragma once
#include "client/session/downloaded_world_pool.h"
#include "shared/formats/input_script.h"
#include "shared/platform/log.h"
#include "shared/protocol/appearance.h"
#include "shared/transport/identity.h"
#include "shared/transport/transport.h"

typedef struct Session Session;

typedef enum {
    SESSION_CONNECTING, /* For the first time, or again: see session_is_resuming. */
    SESSION_DOWNLOADING,
    SESSION_ENTERING, /* Has the world, and is getting in step with the server. */
    SESSION_PLAYING,
    SESSION_FAILED, /* For good. session_failure says why. */
} SessionState;

/* Asked once for each new tick of play. */
typedef struct InputSource {
    Input (*read)(void *context);
    void *context;
} InputSource;

/* Asked once, before anything is said to the server, whether its key is the right one. */
typedef struct Trust {
    bool (*check)(void *context, const PublicKey *key, Error *error);
    void *context;
} Trust;

typedef struct SessionConfig {
    Transport *transport; /* Borrowed. It must be a secure one. */
    Trust trust;          /* With no check, any key will do. */
    const char *name;     /* Copied, like the next two. */
    const char *password; /* May be NULL. */
    const char *server;   /* What to call it in messages. */
    bool from_link;       /* Whether it was given as a web link, which a browser may reach. */
    Log log;              /* Hears when the link drops and returns. */
    InputSource controls; /* Unused if there is a script. With neither, the player stands still. */
    const Script *script; /* Borrowed. May be NULL. */
    WorldPool *worlds;    /* Borrowed; lets sessions share one copy of a world. May be NULL. */
    WorldStore store;
    bool watches; /* Whether session_scene will be called. Bots save the work. */
    bool skims;   /* In build mode it keeps no document, which saves a bot all the work. Not with
                     `watches`. */
    Appearance appearance;
    bool spectates; /* From the start: see session_spectate. */
} SessionConfig;

typedef struct SessionStats {
    uint64_t ticks;     /* Predicted for the first time. */
    uint64_t snapshots; /* Received. */
    /* Snapshots that differed from the prediction, after the first second: in our player, and in
     * the progress, which has the movers in it. */
    uint64_t corrections;
    uint64_t world_corrections;
    uint64_t keyframes;     /* One on each entry to a round, and more if a snapshot overflows. */
    uint64_t lost;          /* Snapshots that never came, or came out of order. */
    uint32_t resumes;       /* Times that the link dropped and we got our place back. */
    uint32_t restarts;      /* Times that it dropped and we came back as a new player. */
    uint32_t rejoins;       /* Those of them that followed a restart which the server announced. */
    uint32_t edits_refused; /* Of ours, or lost, after they had been shown. */
    uint32_t refetches;     /* Times that the replica was given up for a new download. */
    int64_t edits;          /* That the draft has confirmed, as far as we have got. */
    uint32_t edits_pending; /* Ours. */
    int32_t ping;           /* Milliseconds. */
    int32_t lead;           /* Ticks by which the latest input reached the server early. */
} SessionStats;
