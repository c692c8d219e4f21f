/* One player's side of a game: joining, keeping time with the server, predicting our own player
 * and following the others. It has no window, socket or clock of its own. */
#pragma once
#include "client/session/scene.h"
#include "client/session/world_cache.h"
#include "shared/base/nanos.h"
#include "shared/formats/script.h"
#include "shared/platform/log.h"
#include "shared/protocol/farewell.h"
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
    Log log;              /* Hears when the link drops and returns. */
    InputSource controls; /* Unused if there is a script. With neither, the player stands still. */
    const Script *script; /* Borrowed. May be NULL. */
    WorldCache *worlds;   /* Borrowed; lets sessions share one copy of a world. May be NULL. */
    bool watches;         /* Whether session_scene will be called. Bots save the work. */
} SessionConfig;

typedef struct SessionStats {
    uint64_t ticks;       /* Predicted for the first time. */
    uint64_t snapshots;   /* Received. */
    uint64_t corrections; /* Snapshots that differed from the prediction, after the first second. */
    uint64_t lost;        /* Snapshots that never came, or came out of order. */
    uint32_t resumes;     /* Times that the link dropped and we got our place back. */
    uint32_t restarts;    /* Times that it dropped and we came back as a new player. */
    uint32_t rejoins;     /* Those of them that followed a restart which the server announced. */
    int32_t ping;         /* Milliseconds. */
    int32_t lead;         /* Ticks by which the latest input reached the server early. */
} SessionStats;

Session *session_create(const SessionConfig *config, Nanos now);
void session_destroy(Session *session); /* Accepts NULL. */

/* Reads what has arrived, predicts the ticks that are due and sends their inputs. Never blocks.
 * How often it is called changes nothing but latency. */
void session_update(Session *session, Nanos now);

/* When session_update next has an input to send. */
Nanos session_next_time(const Session *session);

SessionState session_state(const Session *session);
const char *session_failure(const Session *session);
/* After a failure: the server's reason, such as a password, or FAREWELL_LOST if it gave none. */
Farewell session_farewell(const Session *session);
/* Whether the link has dropped, and we are trying to get our place back. */
bool session_is_resuming(const Session *session);
/* From 0 to 1, while downloading. */
float session_download_progress(const Session *session);
SessionStats session_stats(const Session *session);
/* Other players who were updated within the last second. */
uint32_t session_others_seen(const Session *session);
/* The server's latest word on our player, or NULL before there is one. */
const Player *session_confirmed(const Session *session);

/* Whether prediction has reached the script's last tick. */
bool session_script_played(const Session *session);
/* The server's state of our player on the script's last tick, or at the end of its round if that
 * came first. NULL until the script is over and the server has told us. */
const Player *session_script_result(const Session *session);

/* False unless playing. */
bool session_scene(Session *session, Nanos now, Scene *scene);
/* What has happened to our player since the last call. A replayed tick adds nothing. */
Events session_take_events(Session *session);
/* Chat. The server takes a line that starts with a slash as a command: see /help. */
void session_say(Session *session, const char *text);
/* Asks to be called that from now on. If the server will not, it says why in the chat. */
void session_rename(Session *session, const char *name);
