/* A game with all that a machine keeps around it: the database of bans and best times, admins'
 * commands, the control socket and reloading. The dedicated server is one, and so is a game that is
 * played alone or hosted from the menu. It reads the real clock, and belongs to one thread. */
#pragma once
#include "server/game/build_api.h"
#include "server/host/reload_hooks.h"

#define SERVER_KEY_FILE "server.key"

enum { DEFAULT_ADMIN_SLOTS = 2, DEFAULT_REPLAY_BUDGET_MIB = 256 };

typedef struct Host Host;
typedef struct Admin Admin;
typedef struct CtlServer CtlServer;

typedef struct HostConfig {
    ServerConfig game;     /* Its rotation, save folder and best times are filled in. */
    Rotation *rotation;    /* Borrowed. A reload changes what it holds. */
    const char *data_dir;  /* As for storage_path. */
    uint16_t port;         /* Names the control socket. 0 for a game with no port. */
    int32_t replay_budget; /* MiB. */
    int32_t lock_wait_ms;  /* At the start, for a database that another program holds. */
    ReloadHooks reload;
    bool building;          /* Whether it starts by building, */
    const char *draft;      /* on this: see server_build. */
    const PublicKey *owner; /* Copied. Of a player who may always build, or NULL. */
} HostConfig;

/* Fails only without a data folder, or with a draft that cannot be taken up. Trouble with the
 * database or the control socket is logged. */
Host *host_open(const HostConfig *config, Error *error);
/* Before the transport is destroyed. Waits for what is on its way to the disk. Accepts NULL. */
void host_close(Host *host);

/* One pass: reads what has arrived, runs a tick if one is due, and sends. Never blocks. */
void host_update(Host *host);
/* Moves on any call of blupi-tool ctl. Call it after each pass, or when its socket is ready. */
void host_serve_control(Host *host);
/* When the next pass is due, on the real clock. False if nothing is, until a packet or a call. */
bool host_next_time(const Host *host, Nanos *time);

/* Plays other worlds, or another campaign, with the same players. Then free `loaded`. */
void host_play(Host *host, Rotation *loaded, Mode mode);
/* Builds with the same players, on the first world of `loaded`: see server_build. Then free
 * `loaded`. A failure leaves the game as it was. */
bool host_build(Host *host, Rotation *loaded, const char *draft, Error *error);
/* For this game alone, where the command `builders` is for good. */
void host_set_builders(Host *host, Builders builders);
/* Copies it. NULL or empty is none. */
void host_set_password(Host *host, const char *password);
/* Runs a console command. The caller frees the answer's text. If that is deferred, call the next
 * after each pass until it is true, and run no other command meanwhile. */
void host_command(Host *host, const char *line, Answer *answer);
bool host_collect(Host *host, Answer *answer);

/* Stops the game's clock, or starts it again. */
void host_pause(Host *host, bool paused);
/* Begins to send everyone away, as the command `shutdown` does. */
void host_stop(Host *host, Farewell farewell);
/* Whether it has been stopped, and the players have been told or two seconds have passed. */
bool host_has_ended(const Host *host);

Server *host_server(const Host *host);
Admin *host_admin(Host *host);
const CtlServer *host_control(const Host *host);
