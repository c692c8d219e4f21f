/* The one table of commands, for standard input, the control socket and admins' chat. */
#pragma once
#include "server/admin/access_policy.h"
#include "server/admin/command_line.h"

struct Invocation {
    Admin *admin;
    Server *server;
    const CommandLine *line;
    Answer *answer;
    Origin origin;
    const Person *person; /* Who spoke, if it is from the chat. */
    Role role;
};

static inline Caller caller_of(const Invocation *command)
{
    return (Caller){ command->origin, command->person ? person_addressee(command->person)
                                                      : (Addressee){ .id = CONSOLE_PLAYER } };
}

/* Whether the caller may act on this key: a moderator may not on staff. */
static inline bool caller_outranks(const Invocation *command, const PublicKey *key)
{
    return command->role == ROLE_ADMIN || policy_role(command->admin, key->bytes) == ROLE_PLAYER;
}

/* Ends with a row that has no name. */
extern const Verb VERBS[];

static inline bool verb_is_for(const Verb *verb, Role role)
{
    return role >= (verb->traits & FOR_MODERATORS ? ROLE_MODERATOR : ROLE_ADMIN);
}

/* In build_commands.c. The first defers the command's answer until the action is done. */
void post_build_action(const Invocation *command, BuildAction action);
void run_edit(const Invocation *command);
void run_undo(const Invocation *command);
void run_redo(const Invocation *command);
void run_save(const Invocation *command);
void run_discard(const Invocation *command);
void run_authors(const Invocation *command);
void run_revert(const Invocation *command);
void run_builders(const Invocation *command);
void run_add_builder(const Invocation *command);
void run_remove_builder(const Invocation *command);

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

/* In people_commands.c. The first puts a ruling, or removes one that no longer holds. */
void set_ruling(const Invocation *command, Ruling ruling, bool holds);
void run_players(const Invocation *command);
void run_recent(const Invocation *command);
void run_kick(const Invocation *command);
void run_add_ruling(const Invocation *command);
void run_remove_ruling(const Invocation *command);
void run_list_rulings(const Invocation *command);
