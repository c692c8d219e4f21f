#include "server/admin/commands.h"

static void run_help(const Invocation *command)
{
    for (const Verb *verb = VERBS; verb->name; verb++) {
        char syntax[64];
        snprintf(syntax, sizeof syntax, "%s %s", verb->name, verb->usage);
        if (verb_is_for(verb, command->role)) {
            answer_line(command->answer, "%-26s %s", syntax, verb->help);
        }
    }
    answer_line(command->answer, "WHO is a number from 'players', a name (\"in quotes\" if it has "
                                 "spaces), a key, an address or a range such as 192.0.2.0/24.");
    answer_line(command->answer,
                "TIME is like 45s, 30m, 12h, 7d or 2w. Without it there is no end.");
}

enum {
    LISTING = UNLOGGED | FOR_MODERATORS,
    PARDON = NEEDS_WHO | TAKES_DEPARTED | FOR_MODERATORS,
    SANCTION = PARDON | TAKES_TIME | TAKES_TEXT,
    GRANT = NEEDS_WHO | TAKES_TEXT,
    REVOCATION = NEEDS_WHO | TAKES_DEPARTED,
};

const Verb VERBS[] = {
    { "help", "", "List the commands", run_help, .traits = LISTING },
    { "status", "", "Describe the server and the round", run_status, .traits = LISTING },
    { "players", "", "List the players", run_players, .traits = LISTING },
    { "recent", "", "List who has just left or changed name", run_recent, .traits = LISTING },
    { "say", "TEXT", "Speak to everyone", run_say, .traits = NEEDS_TEXT | FOR_MODERATORS },
    { "kick", "WHO [REASON]", "Send a player away", run_kick,
      .traits = NEEDS_WHO | TAKES_TEXT | FOR_MODERATORS },
    { "ban", "WHO [TIME] [REASON]", "Keep a key, an address or a range out", run_add_ruling,
      SANCTION, .ruling = RULING_BAN },
    { "unban", "WHO", "Lift a ban", run_remove_ruling, PARDON, .ruling = RULING_BAN },
    { "bans", "", "List the bans", run_list_rulings, LISTING, .ruling = RULING_BAN },
    { "mute", "WHO [TIME] [REASON]", "Keep one out of the chat and the votes", run_add_ruling,
      SANCTION, .ruling = RULING_MUTE },
    { "unmute", "WHO", "Lift a mute", run_remove_ruling, PARDON, .ruling = RULING_MUTE },
    { "mutes", "", "List the mutes", run_list_rulings, LISTING, .ruling = RULING_MUTE },
    { "admin add", "WHO [NOTE]", "Let a key use these commands in the chat", run_add_ruling, GRANT,
      .ruling = RULING_ADMIN },
    { "admin remove", "WHO", "Take that away", run_remove_ruling, REVOCATION,
      .ruling = RULING_ADMIN },
    { "admin list", "", "List the admins", run_list_rulings, UNLOGGED, .ruling = RULING_ADMIN },
    { "moderator add", "WHO [NOTE]", "Let a key kick, ban, mute and change the world",
      run_add_ruling, GRANT, .ruling = RULING_MODERATOR },
    { "moderator remove", "WHO", "Take that away", run_remove_ruling, REVOCATION,
      .ruling = RULING_MODERATOR },
    { "moderator list", "", "List the moderators", run_list_rulings, UNLOGGED,
      .ruling = RULING_MODERATOR },
    { "allow add", "WHO [NOTE]", "Put a key on the allow list", run_add_ruling, GRANT,
      .ruling = RULING_ALLOW },
    { "allow remove", "WHO", "Take it off", run_remove_ruling, REVOCATION, .ruling = RULING_ALLOW },
    { "allow list", "", "Show the allow list", run_list_rulings, UNLOGGED, .ruling = RULING_ALLOW },
    { "motd", "[TEXT|off]", "Show or set the greeting", run_motd,
      .traits = TAKES_TEXT | SHOWS_IF_BARE },
    { "world", "[WORLD|next]", "List the rotation, or play one of it or a saved world", run_world,
      .traits = TAKES_TEXT | SHOWS_IF_BARE | FOR_MODERATORS },
    { "mode", "coop|race|build", "Restart in that mode", run_mode, .traits = NEEDS_TEXT },
    { "restart", "", "Restart the round", run_restart, .traits = FOR_MODERATORS },
    { "edit", "STATEMENT", "Apply a statement of the .world format", run_edit, .traits = NEEDS_TEXT,
      .right = RIGHT_TO_BUILD },
    { "undo", "", "Take back your last edit", run_undo, .right = RIGHT_TO_BUILD },
    { "redo", "", "Make it again", run_redo, .right = RIGHT_TO_BUILD },
    { "save", "NAME", "Write the draft as worlds/NAME.world", run_save, .traits = NEEDS_TEXT,
      .right = RIGHT_TO_SAVE },
    { "discard", "[unsaved]", "Begin the draft again from its file", run_discard,
      .traits = TAKES_TEXT },
    { "authors", "", "List who has edited the draft", run_authors, .traits = LISTING },
    { "revert", "WHO", "Take back all of a key's edits", run_revert, .traits = PARDON },
    { "builders", "[admins|everyone]", "Show or set who may build", run_builders,
      .traits = TAKES_TEXT | SHOWS_IF_BARE },
    { "builder add", "WHO", "Let a key build", run_add_builder, .traits = NEEDS_WHO },
    { "builder remove", "WHO", "Stop it, even where everyone may", run_remove_builder,
      .traits = REVOCATION },
    { "builder list", "", "Show who may build", run_builders, .traits = UNLOGGED },
    { "records boards", "", "List the boards, older ones too", run_list_boards,
      .traits = UNLOGGED },
    { "records replay", "RECORD", "Write its replay to a file", run_export_record,
      .traits = NEEDS_TEXT },
    { "records delete", "RECORD", "Delete a best time", run_delete_record, .traits = NEEDS_TEXT },
    { "records purge", "WHO", "Delete all of a key's best times", run_purge_records,
      .traits = NEEDS_WHO | TAKES_DEPARTED },
    { "records list", "[BOARD]", "List a board's best times", run_list_times,
      .traits = TAKES_TEXT | UNLOGGED },
    { "records", "", "List those of the board being played", run_list_times, .traits = UNLOGGED },
    { "reload", "", "Read the config and the worlds again", run_reload, .traits = 0 },
    { "shutdown", "[REASON]", "Tell the players, and end", run_shutdown, .traits = TAKES_TEXT },
    { "pause", "", "Stop the game's clock (standard input only)", run_pause,
      .traits = CONSOLE_ONLY | UNLOGGED },
    { "continue", "", "Start it again (standard input only)", run_continue,
      .traits = CONSOLE_ONLY | UNLOGGED },
    { .name = NULL },
};
