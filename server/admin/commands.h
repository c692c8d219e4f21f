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

typedef struct Call {
    Admin *admin;
    Server *server;
    const CommandLine *line;
    Answer *answer;
    Origin origin;
    const Member *member; /* Who spoke, if it is from the chat. */
    Role role;
} Call;

/* Whether the caller may act on this key: a moderator may not on staff. */
static inline bool call_reaches(const Call *call, const PublicKey *key)
{
    return call->role == ROLE_ADMIN || policy_role(call->admin, key->bytes) == ROLE_PLAYER;
}

struct Verb {
    const char *name; /* One word or two. */
    const char *usage;
    const char *help;
    void (*run)(const Call *call);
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
void run_status(const Call *call);
void run_say(const Call *call);
void run_motd(const Call *call);
void run_world(const Call *call);
void run_mode(const Call *call);
void run_restart(const Call *call);
void run_reload(const Call *call);
void run_pause(const Call *call);
void run_continue(const Call *call);
void run_shutdown(const Call *call);

/* In record_commands.c. */
void run_list_times(const Call *call);
void run_list_boards(const Call *call);
void run_export_record(const Call *call);
void run_delete_record(const Call *call);
void run_purge_records(const Call *call);

/* In people_commands.c. */
void run_players(const Call *call);
void run_recent(const Call *call);
void run_kick(const Call *call);
void run_add_ruling(const Call *call);
void run_remove_ruling(const Call *call);
void run_list_rulings(const Call *call);
