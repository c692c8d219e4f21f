/* The commands about the server and its round. */

#include "server/admin/commands.h"
#include "server/admin/duration.h"
#include "server/campaign/portal_status.h"
#include "shared/base/ascii.h"
#include "shared/base/choice.h"
#include "shared/base/text.h"

void run_status(const Invocation *command)
{
    static const char *const PHASES[ROUND_PHASE_COUNT] = { "waiting for players", "counting down",
                                                           "in play", "showing results", "over" };
    const Admin *admin = command->admin;
    const Server *server = command->server;
    const ServerStats stats = server_stats(server);
    answer_line(command->answer, "name: %s", server_config(server)->name);
    answer_line(command->answer, "version: %s, up for %s", BLUPI_VERSION,
                duration_to_text(admin->date - admin->started).text);
    answer_line(command->answer, "round: %s on %s, %s",
                MODE_NAMES[server_round(server)->stage.mode],
                server_round(server)->stage.world->name,
                admin->paused ? "paused" : PHASES[server_round(server)->phase]);
    if (server_config(server)->rotation->campaign) {
        const CampaignStatus *status = server_campaign(server);
        const CampaignTotals totals = status->totals;
        answer_line(command->answer, "campaign: %s, %u of %u worlds won, %u of %u medals%s",
                    server_config(server)->rotation->campaign->source.text, totals.won,
                    totals.worlds, totals.medals, totals.medals_offered,
                    totals.completed ? ", complete" : "");
        answer_line(command->answer, "progress: %s", status->notice[0] ? status->notice : "saved");
    }
    answer_line(command->answer, "players: %u of %u, and %u away", stats.players,
                server_open_slots(server_config(server)), stats.away);
    if (admin->web_link) {
        answer_line(command->answer, "web: %s, with %u of the players", admin->web_link,
                    server_web_players(server));
    }
    const uint64_t due = stats.ticks + stats.skipped_ticks;
    answer_line(command->answer, "ticks: %llu, of which %llu were late", (unsigned long long)due,
                (unsigned long long)stats.late_ticks);
    answer_line(command->answer, "speed: %d%%%s", stats.speed,
                stats.overloaded ? ", overloaded" : "");
    answer_line(command->answer, "password: %s, allow list: %s",
                server_config(server)->password ? "on" : "off", admin->allow_list ? "on" : "off");
    Error trouble;
    if (admin->store) {
        answer_line(command->answer, "database: %s",
                    admin_database_works(admin, &trouble) ? "working" : trouble.text);
    }
}

void run_say(const Invocation *command)
{
    server_tell_all(command->server, command->line->text);
    answer_line(command->answer, "said");
}

void run_motd(const Invocation *command)
{
    const char *text = command->line->text;
    char *motd = command->admin->motd;
    if (text[0] != '\0') {
        text_clean_string(motd, sizeof command->admin->motd, ascii_same(text, "off") ? "" : text);
    }
    answer_line(command->answer, "motd: %s", motd[0] != '\0' ? motd : "off");
}

static void play(const Invocation *command, uint32_t world, Mode mode)
{
    server_play(command->server, world, mode);
    const char *name = server_round(command->server)->stage.world->name;
    if (server_round(command->server)->stage.mode != mode) {
        answer_line(command->answer, "the mode is %s, but not in hubs or in worlds for a team",
                    MODE_NAMES[mode]);
        mode = server_round(command->server)->stage.mode;
    }
    char line[MAX_TOLD_BYTES];
    snprintf(line, sizeof line, "%s started a %s round on %s.",
             command->role == ROLE_ADMIN ? "An admin" : "A moderator", MODE_NAMES[mode], name);
    server_tell_all(command->server, line);
    answer_line(command->answer, "playing %s on %s", MODE_NAMES[mode], name);
}

static const char *standing_of(const Itinerary *itinerary, uint32_t world)
{
    const CampaignPlace *place = rotation_place(itinerary->rotation, world);
    if (!place) {
        return "";
    }
    if (achievements_has_won(itinerary->won, place->key)) {
        return ", won";
    }
    return open_places(itinerary->rotation->campaign, itinerary->won).has[world] ? "" : ", locked";
}

void run_world(const Invocation *command)
{
    const Rotation *rotation = server_config(command->server)->rotation;
    const char *name = command->line->text;
    Itinerary itinerary = server_itinerary(command->server);
    itinerary.roaming = true; /* Nothing is locked to the staff. */
    uint32_t world = itinerary_next(&itinerary);
    if (name[0] == '\0') {
        for (uint32_t i = 0; i < rotation->count; i++) {
            answer_line(command->answer, "%c %s (%s)%s",
                        i == server_world(command->server) ? '*' : ' ', rotation->entries[i].key,
                        rotation->entries[i].world->name, standing_of(&itinerary, i));
        }
    } else if (ascii_same(name, "next") || rotation_find(rotation, name, &world)) {
        play(command, world, server_config(command->server)->mode);
    } else {
        answer_failure(command->answer, "'%s' is not in the rotation: 'world' lists it", name);
    }
}

void run_mode(const Invocation *command)
{
    size_t mode = 0;
    Error error;
    if (choice_parse(command->line->text, "the mode", MODE_NAMES, MODE_COUNT, &mode, &error)) {
        play(command, server_world(command->server), (Mode)mode);
    } else {
        answer_failure(command->answer, "%s", error.text);
    }
}

void run_restart(const Invocation *command)
{
    play(command, server_world(command->server), server_config(command->server)->mode);
}

void run_reload(const Invocation *command)
{
    Asker *asker = &command->admin->reloader;
    if (asker->waiting) {
        answer_failure(command->answer, "another reload is under way: try again");
        return;
    }
    *asker = (Asker){ .waiting = true, .origin = command->origin };
    if (command->person) {
        asker->player = person_addressee(command->person);
    }
    command->admin->wants_reload = true;
    command->answer->deferred = true;
}

void run_pause(const Invocation *command)
{
    command->admin->paused = true;
    answer_line(command->answer, "paused");
}

void run_continue(const Invocation *command)
{
    command->admin->paused = false;
    answer_line(command->answer, "continuing");
}

void run_shutdown(const Invocation *command)
{
    admin_shut_down(command->admin, FAREWELL_SHUTDOWN, command->line->text);
    answer_line(command->answer, "shutting down");
}
