#include "server/admin/commands.h"

static void run_help(const Call *call)
{
    for (const Verb *verb = VERBS; verb->name; verb++) {
        char syntax[64];
        snprintf(syntax, sizeof syntax, "%s %s", verb->name, verb->usage);
        answer_line(call->answer, "%-25s %s", syntax, verb->help);
    }
    answer_line(call->answer, "WHO is a number from 'players', a name (\"in quotes\" if it has "
                              "spaces), a key or an address.");
    answer_line(call->answer, "TIME is like 45s, 30m, 12h, 7d or 2w. Without it there is no end.");
}

enum { SANCTION = NEEDS_WHO | TAKES_TIME | TAKES_TEXT, GRANT = NEEDS_WHO | TAKES_TEXT };

const Verb VERBS[] = {
    { "help", "", "List the commands", run_help, .traits = UNLOGGED },
    { "status", "", "Describe the server and the round", run_status, .traits = UNLOGGED },
    { "players", "", "List the players", run_players, .traits = UNLOGGED },
    { "say", "TEXT", "Speak to everyone", run_say, .traits = NEEDS_TEXT },
    { "kick", "WHO [REASON]", "Send a player away", run_kick, .traits = NEEDS_WHO | TAKES_TEXT },
    { "ban", "WHO [TIME] [REASON]", "Keep a key or an address out", run_add_ruling, SANCTION,
      RULING_BAN },
    { "unban", "WHO", "Lift a ban", run_remove_ruling, NEEDS_WHO, RULING_BAN },
    { "bans", "", "List the bans", run_list_rulings, UNLOGGED, RULING_BAN },
    { "mute", "WHO [TIME] [REASON]", "Keep a key or an address out of the chat", run_add_ruling,
      SANCTION, RULING_MUTE },
    { "unmute", "WHO", "Lift a mute", run_remove_ruling, NEEDS_WHO, RULING_MUTE },
    { "mutes", "", "List the mutes", run_list_rulings, UNLOGGED, RULING_MUTE },
    { "admin add", "WHO [NOTE]", "Let a key use these commands in the chat", run_add_ruling, GRANT,
      RULING_ADMIN },
    { "admin remove", "WHO", "Take that away", run_remove_ruling, NEEDS_WHO, RULING_ADMIN },
    { "admin list", "", "List the admins", run_list_rulings, UNLOGGED, RULING_ADMIN },
    { "allow add", "WHO [NOTE]", "Put a key on the allow list", run_add_ruling, GRANT,
      RULING_ALLOW },
    { "allow remove", "WHO", "Take it off", run_remove_ruling, NEEDS_WHO, RULING_ALLOW },
    { "allow list", "", "Show the allow list", run_list_rulings, UNLOGGED, RULING_ALLOW },
    { "motd", "[TEXT|off]", "Show or set the greeting", run_motd,
      .traits = TAKES_TEXT | SHOWS_IF_BARE },
    { "world", "[WORLD|next]", "List the rotation, or play one of it", run_world,
      .traits = TAKES_TEXT | SHOWS_IF_BARE },
    { "mode", "coop|race", "Restart in that mode", run_mode, .traits = NEEDS_TEXT },
    { "restart", "", "Restart the round", run_restart, .traits = 0 },
    { "records boards", "", "List the boards, older ones too", run_list_boards,
      .traits = UNLOGGED },
    { "records replay", "RECORD", "Write its replay to a file", run_export_record,
      .traits = NEEDS_TEXT },
    { "records delete", "RECORD", "Delete a best time", run_delete_record, .traits = NEEDS_TEXT },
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
