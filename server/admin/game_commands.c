/* The commands about the server and its round. */
#include <strings.h>

#include "server/admin/commands.h"
#include "server/admin/duration.h"
#include "server/match.h"
#include "server/outbox.h"
#include "server/vote.h"
#include "shared/base/names.h"
#include "shared/base/text.h"

void run_status(const Call *call)
{
    static const char *const PHASES[ROUND_PHASE_COUNT] = { "waiting for players", "counting down",
                                                           "in play", "showing results", "over" };
    const Admin *admin = call->admin;
    const Server *server = call->server;
    const ServerStats stats = server_stats(server);
    answer_line(call->answer, "name: %s", server->config.name);
    answer_line(call->answer, "version: %s, up for %s", BLUPI_VERSION,
                duration_to_text(admin->date - admin->started).text);
    answer_line(call->answer, "round: %s on %s, %s", MODE_NAMES[server->config.mode],
                server->round.stage.world->name,
                admin->paused ? "paused" : PHASES[server->round.phase]);
    answer_line(call->answer, "players: %u of %u, and %u away", stats.players,
                server_open_slots(&server->config), stats.away);
    answer_line(call->answer, "ticks: %llu, of which %llu were late",
                (unsigned long long)stats.ticks, (unsigned long long)stats.late_ticks);
    answer_line(call->answer, "speed: %d%%%s", stats.speed, stats.overloaded ? ", overloaded" : "");
    answer_line(call->answer, "password: %s, allow list: %s",
                server->config.password ? "on" : "off", admin->allow_list ? "on" : "off");
    Error trouble;
    if (admin->store) {
        answer_line(call->answer, "database: %s",
                    admin_database_works(admin, &trouble) ? "working" : trouble.text);
    }
}

void run_say(const Call *call)
{
    tell(call->server, NULL, "%s", call->line->text);
    answer_line(call->answer, "said");
}

void run_motd(const Call *call)
{
    const char *text = call->line->text;
    char *motd = call->admin->motd;
    if (text[0] != '\0') {
        text_clean_string(motd, sizeof call->admin->motd, strcasecmp(text, "off") == 0 ? "" : text);
    }
    answer_line(call->answer, "motd: %s", motd[0] != '\0' ? motd : "off");
}

static void play(const Call *call, uint32_t world)
{
    Server *server = call->server;
    vote_cancel(server);
    match_start(server, world);
    const char *mode = MODE_NAMES[server->config.mode];
    tell(server, NULL, "%s started a %s round on %s.",
         call->role == ROLE_ADMIN ? "An admin" : "A moderator", mode,
         server->round.stage.world->name);
    answer_line(call->answer, "playing %s on %s", mode, server->round.stage.world->name);
}

void run_world(const Call *call)
{
    const Rotation *rotation = call->server->config.rotation;
    const char *name = call->line->text;
    uint32_t world = (call->server->world + 1) % rotation->count;
    if (name[0] == '\0') {
        for (uint32_t i = 0; i < rotation->count; i++) {
            answer_line(call->answer, "%c %s (%s)", i == call->server->world ? '*' : ' ',
                        rotation->entries[i].key, rotation->entries[i].world->name);
        }
    } else if (strcasecmp(name, "next") == 0 || rotation_find(rotation, name, &world)) {
        play(call, world);
    } else {
        answer_failure(call->answer, "'%s' is not in the rotation: 'world' lists it", name);
    }
}

void run_mode(const Call *call)
{
    size_t mode = 0;
    Error error;
    if (names_choose(call->line->text, "the mode", MODE_NAMES, MODE_COUNT, &mode, &error)) {
        call->server->config.mode = (Mode)mode;
        play(call, call->server->world);
    } else {
        answer_failure(call->answer, "%s", error.text);
    }
}

void run_restart(const Call *call)
{
    play(call, call->server->world);
}

void run_reload(const Call *call)
{
    Asker *asker = &call->admin->reloader;
    if (asker->waiting) {
        answer_failure(call->answer, "another reload is under way: try again");
        return;
    }
    *asker = (Asker){ .waiting = true, .origin = call->origin };
    if (call->member) {
        asker->member = (Addressee){ call->member->id, call->member->key };
    }
    call->admin->wants_reload = true;
    call->answer->deferred = true;
}

void run_pause(const Call *call)
{
    call->admin->paused = true;
    answer_line(call->answer, "paused");
}

void run_continue(const Call *call)
{
    call->admin->paused = false;
    answer_line(call->answer, "continuing");
}

void run_shutdown(const Call *call)
{
    admin_shut_down(call->admin, FAREWELL_SHUTDOWN, call->line->text);
    answer_line(call->answer, "shutting down");
}
