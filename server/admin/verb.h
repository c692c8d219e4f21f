/* A row of the table of commands: its words, its syntax and what it runs. */
#pragma once
#include "server/game/admin_hooks.h"
#include "server/store/rulings.h"

typedef enum {
    /* The arguments, which come in this order. */
    NEEDS_WHO = 1 << 0,
    TAKES_TIME = 1 << 1,
    TAKES_TEXT = 1 << 2,
    NEEDS_TEXT = 1 << 3,

    CONSOLE_ONLY = 1 << 4,
    UNLOGGED = 1 << 5,      /* It changes nothing that lasts. */
    SHOWS_IF_BARE = 1 << 6, /* Without text it only shows, and is not logged. */
    FOR_MODERATORS = 1 << 7,
    TAKES_DEPARTED = 1 << 8, /* WHO may have left. Not for grants, as anyone can take a name. */
} Trait;

typedef struct Invocation Invocation;

typedef struct Verb {
    const char *name; /* One word or two. */
    const char *usage;
    const char *help;
    void (*run)(const Invocation *command);
    uint32_t traits;
    RulingKind ruling; /* For the functions that serve every kind. */
    BuildRight right;  /* If above RIGHT_TO_WATCH, whoever has it needs no role. */
} Verb;
