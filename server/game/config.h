/* What a host decides about a game, and what it lends it. */
#pragma once
#include "server/game/best_time_keeper.h"
#include "server/game/rotation.h"
#include "shared/replay/recorder.h"
#include "shared/transport/transport.h"

/* What players may call a vote on. */
typedef enum { MOTION_RESTART, MOTION_NEXT, MOTION_WORLD, MOTION_KICK, MOTION_COUNT } Motion;

typedef uint32_t Motions; /* A bit for each Motion. */
enum { ALL_MOTIONS = (1 << MOTION_COUNT) - 1 };

extern const char *const MOTION_NAMES[MOTION_COUNT];

/* To a host, building is one more mode. The simulation knows nothing of it. */
enum { HOST_MODE_BUILD = MODE_COUNT, HOST_MODE_COUNT };

extern const char *const HOST_MODE_NAMES[HOST_MODE_COUNT];

/* Who may build, besides the keys that have been named. */
typedef enum {
    BUILDERS_ADMINS,
    BUILDERS_EVERYONE,
    BUILDERS_COUNT,
    BUILDERS_AS_STORED = BUILDERS_COUNT, /* By the command `builders`, or else admins. */
} Builders;

extern const char *const BUILDERS_NAMES[BUILDERS_COUNT];

typedef struct ServerConfig {
    Transport *transport;     /* Borrowed. It must be a secure one, as players are known by key. */
    const Rotation *rotation; /* Borrowed. Not empty. */
    const char *name;         /* Borrowed. */
    const char *password;     /* Borrowed. NULL for none. */
    Recorder *recorder;       /* Borrowed. May be NULL. */
    const char *save_folder;  /* Borrowed, with a final slash. With NULL, no progress is saved. */
    BestTimeRequests best_times; /* If all zero, none are kept. */
    Log log;
    Mode mode;
    ProfileId movement;
    uint32_t max_players; /* With the next. */
    uint32_t admin_slots; /* Once all the others are taken, these are for staff alone. */
    uint32_t max_per_address;
    bool limit_loopback; /* Whether max_per_address holds for 127.x too. */
    int32_t time_limit;  /* Ticks, or 0 for the mode's own. */
    int32_t idle_limit;  /* Seconds, after which a newcomer may have one's place. 0 for never. */
    Motions votes;
    bool query_names; /* Whether queries are told who is playing. */
    Builders builders;
    bool threadless; /* A draft's work is done in server_advance, for a test in simulated time. */
} ServerConfig;

/* The limit on players, as players and hosts know it. */
static inline uint32_t server_open_slots(const ServerConfig *config)
{
    return config->max_players - config->admin_slots;
}

ServerConfig server_default_config(void);

/* Whether what comes from this address is limited as if it were one household's. */
static inline bool host_is_limited(const ServerConfig *config, uint32_t host)
{
    return config->limit_loopback || !address_is_loopback(host);
}
