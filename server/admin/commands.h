/* The one table of commands, for standard input, the control socket and admins' chat. */
#pragma once
#include "server/admin/admin.h"
#include "server/admin/command_line.h"
#include "server/admin/policy.h"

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

typedef struct Invocation {
    Admin *admin;
    Server *server;
    const CommandLine *line;
    Answer *answer;
    Origin origin;
    const Person *person; /* Who spoke, if it is from the chat. */
    Role role;
} Invocation;

/* Whether the caller may act on this key: a moderator may not on staff. */
static inline bool caller_outranks(const Invocation *command, const PublicKey *key)
{
    return command->role == ROLE_ADMIN || policy_role(command->admin, key->bytes) == ROLE_PLAYER;
}

struct Verb {
    const char *name; /* One word or two. */
    const char *usage;
    const char *help;
    void (*run)(const Invocation *command);
    uint32_t traits;
    RulingKind ruling; /* For the functions that serve every kind. */
};

/* Ends with a row that has no name. */
extern const Verb VERBS[];

static inline bool verb_is_for(const Verb *verb, Role role)
{
    return role >= (verb->traits & FOR_MODERATORS ? ROLE_MODERATOR : ROLE_ADMIN);
}

/* In game_commands.c. */
void run_status(const Invocation *command);
void run_say(const Invocation *command);
void run_motd(const Invocation *command);
void run_world(const Invocation *command);
void run_mode(const Invocation *command);
void run_restart(const Invocation *command);
void run_reload(const Invocation *command);
void run_pause(const Invocation *command);
void run_continue(const Invocation *command);
void run_shutdown(const Invocation *command);

/* In record_commands.c. */
void run_list_times(const Invocation *command);
void run_list_boards(const Invocation *command);
void run_export_record(const Invocation *command);
void run_delete_record(const Invocation *command);
void run_purge_records(const Invocation *command);

/* In people_commands.c. */
void run_players(const Invocation *command);
void run_recent(const Invocation *command);
void run_kick(const Invocation *command);
void run_add_ruling(const Invocation *command);
void run_remove_ruling(const Invocation *command);
void run_list_rulings(const Invocation *command);
