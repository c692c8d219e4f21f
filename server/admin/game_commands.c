/* The commands about the server and its round. */

#include "server/admin/commands.h"
#include "server/admin/duration.h"
#include "server/campaign/portal_status.h"
#include "shared/base/ascii.h"
#include "shared/base/choice.h"
#include "shared/base/unicode_text.h"

static void describe_draft(const Invocation *command)
{
    const BuildStatus *status = server_build_status(command->server);
    const bool saved = status->saved_as[0] != '\0';
    answer_line(command->answer, "draft: %s, %llu edits, %s%s%s", status->draft,
                (unsigned long long)status->edits, status->unsaved ? "unsaved" : "nothing to save",
                saved ? ", last saved as " : "", status->saved_as);
    answer_line(command->answer, "journal: %s",
                status->trouble.text[0] ? status->trouble.text : "working");
    answer_line(command->answer, "builders: %s", BUILDERS_NAMES[policy_builders(command->admin)]);
}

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
    const BuildPhase building = server_build_status(server)->phase;
    const char *phase = building == BUILD_EDITING ? "editing" : PHASES[server_round(server)->phase];
    answer_line(command->answer, "round: %s on %s, %s", server_mode_name(server),
                server_world_name(server), admin->paused ? "paused" : phase);
    if (building != BUILD_OFF) {
        describe_draft(command);
    }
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
    answer_line(command->answer, "snapshots: %.3g a second", stats.snapshot_rate);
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

static BuildPhase build_phase(const Invocation *command)
{
    return server_build_status(command->server)->phase;
}

static void announce_round(const Invocation *command, Mode mode)
{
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

static void restart(const Invocation *command, Mode mode)
{
    server_restart(command->server, mode);
    announce_round(command, mode);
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
        return;
    }
    const bool rotated = ascii_same(name, "next") || rotation_find(rotation, name, &world);
    const Mode mode = server_config(command->server)->mode;
    if (build_phase(command) != BUILD_OFF && command->role != ROLE_ADMIN) {
        answer_failure(command->answer, "only an admin can leave a world that is being built");
    } else if (build_phase(command) == BUILD_EDITING) {
        post_build_action(command, rotated
                                       ? (BuildAction){ BUILD_ACTION_OPEN, .world = world }
                                       : (BuildAction){ BUILD_ACTION_OPEN_SAVED, .name = name });
    } else if (rotated) {
        server_play(command->server, world, mode);
        announce_round(command, mode);
    } else if (!rotation->campaign && server_config(command->server)->save_folder) {
        post_build_action(command,
                          (BuildAction){ BUILD_ACTION_PLAY_SAVED, .name = name, .mode = mode });
    } else {
        answer_failure(command->answer, "'%s' is not in the rotation: 'world' lists it", name);
    }
}

static void build(const Invocation *command)
{
    if (build_phase(command) == BUILD_TRIAL) {
        server_resume_building(command->server);
    }
    if (build_phase(command) == BUILD_EDITING) {
        answer_line(command->answer, "building %s", server_world_name(command->server));
    } else if (server_config(command->server)->rotation->campaign) {
        answer_failure(command->answer,
                       "a campaign's worlds cannot be built on while it is played");
    } else {
        post_build_action(command, (BuildAction){ .kind = BUILD_ACTION_OPEN_PLAYED });
    }
}

void run_mode(const Invocation *command)
{
    size_t mode = 0;
    Error error;
    if (!choice_parse(command->line->text, "the mode", HOST_MODE_NAMES, HOST_MODE_COUNT, &mode,
                      &error)) {
        answer_failure(command->answer, "%s", error.text);
    } else if (mode == HOST_MODE_BUILD) {
        build(command);
    } else if (build_phase(command) == BUILD_EDITING) {
        post_build_action(command, (BuildAction){ BUILD_ACTION_TRY, .mode = (Mode)mode });
    } else {
        restart(command, (Mode)mode);
    }
}

void run_restart(const Invocation *command)
{
    if (build_phase(command) == BUILD_EDITING) {
        answer_failure(command->answer,
                       "build mode has no round: 'discard' begins the draft again");
    } else {
        restart(command, server_config(command->server)->mode);
    }
}

void run_reload(const Invocation *command)
{
    Asker *asker = &command->admin->reloader;
    if (asker->waiting) {
        answer_failure(command->answer, "another reload is under way: try again");
        return;
    }
    *asker = (Asker){ .waiting = true, .caller = caller_of(command) };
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
