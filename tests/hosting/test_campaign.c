/* A hub, its portals, and what the worlds behind them earn. */
#include "server/game/journey.h"
#include "server/host/host.h"
#include "shared/base/memory.h"
#include "shared/platform/storage.h"
#include "shared/replay/container.h"
#include "tests/hosting/expedition.h"
#include "tests/support/worlds.h"

#define YARD "size 16 8 16\nfill -8 0 -8  7 0 7 grass\nspawn 0 1 0\n"

enum { FINISHED = 1 << MEDAL_FINISH, NO_DEATHS = 1 << MEDAL_NO_DEATHS, PAR = 1 << MEDAL_PAR };

static const Input FORWARD = { .forward = INPUT_FULL };

static void open_for(Expedition *trip, uint32_t players)
{
    expedition_write_worlds(&trip->scratch);
    expedition_open(trip, NULL, NULL);
    for (uint32_t i = 0; i < players; i++) {
        expedition_join(trip);
    }
}

static void press(Expedition *trip, uint8_t buttons)
{
    for (int32_t i = 0; i < 2; i++) {
        trip->travellers[0].client->input.buttons = i == 0 ? buttons : 0;
        lab_run(trip->lab, SECOND / 10);
    }
}

static void win_world(Expedition *trip, const char *key)
{
    travel(trip, key);
    win_by(trip, FORWARD);
    await_place(trip, "hub");
}

START_TEST(portals_say_what_they_need_and_take_nobody_without_it)
{
    static const struct {
        const char *key, *note;
        PortalState state;
    } SHUT[] = {
        { "second", "Win The First first", PORTAL_LOCKED },
        { "pair", "Needs 2 players", PORTAL_OPEN },
        { "lost", "lost.world is missing", PORTAL_MISSING },
    };
    EXPEDITION(trip);
    open_for(&trip, 1);
    ck_assert_int_eq(told_status(&trip)->state, CAMPAIGN_IN_HUB);
    ck_assert(!told_status(&trip)->has_way_back);
    for (size_t i = 0; i < COUNT_OF(SHUT); i++) {
        ck_assert_int_eq(told_portal(&trip, SHUT[i].key)->state, SHUT[i].state);
        ck_assert_contains(told_portal(&trip, SHUT[i].key)->note, SHUT[i].note);
        walk_to(&trip, &trip.travellers[0], portal_cell(&trip, SHUT[i].key));
        lab_run(trip.lab, 5 * SECOND);
        ck_assert_str_eq(playing(&trip), "hub");
        ck_assert_int_eq(told_status(&trip)->gathering.countdown, 0);
    }
    say(&trip, &trip.travellers[0], "/vote second");
    ck_assert(lab_has_heard(trip.lab, trip.travellers[0].client, "The Second is not open yet"));
    say(&trip, &trip.travellers[0], "/vote pair");
    ck_assert(lab_has_heard(trip.lab, trip.travellers[0].client, "The Pair needs 2 players"));
}
END_TEST

START_TEST(a_win_opens_the_next_world_and_the_finale_ends_the_campaign)
{
    EXPEDITION(trip);
    open_for(&trip, 1);
    travel(&trip, "first");
    ck_assert_int_eq(server_round(trip.lab->server)->ends, NO_TIME_LIMIT);
    win_by(&trip, FORWARD);
    ck_assert_int_eq(told_status(&trip)->newly_earned, ALL_MEDALS);
    ck_assert(lab_has_heard(trip.lab, trip.travellers[0].client, "The Second is now open"));
    const int32_t time = server_round(trip.lab->server)->finish_time;
    await_place(&trip, "hub");
    ck_assert(cell_equal(cell_at(lab_seat(trip.lab, 0)->player.position), cell_of(-8, 1, 2)));
    ck_assert_int_eq(told_portal(&trip, "first")->best_time, time);
    ck_assert_int_eq(told_portal(&trip, "second")->offered, FINISHED | NO_DEATHS);

    win_world(&trip, "second");
    ck_assert(!told_status(&trip)->totals.completed);
    win_world(&trip, "last");
    const CampaignTotals totals = told_status(&trip)->totals;
    ck_assert(totals.completed && totals.won == 3 && totals.worlds == 4 && totals.medals == 7);
    ck_assert_int_eq(told_status(&trip)->state, CAMPAIGN_ENDING);
    lab_run(trip.lab, tick_time(ENDING_TICKS) + SECOND);
    ck_assert_int_eq(told_status(&trip)->state, CAMPAIGN_IN_HUB);
    ck_assert_said(operator_type(&trip.admin, "status"), "3 of 4 worlds won, 7 of 9 medals, comp");
    ck_assert_said(operator_type(&trip.admin, "world"), "first (The First), won");
}
END_TEST

START_TEST(medals_are_earned_one_by_one_and_never_lost)
{
    EXPEDITION(trip);
    open_for(&trip, 1);
    travel(&trip, "first");
    press(&trip, BUTTON_RESPAWN);
    win_by(&trip, FORWARD);
    ck_assert_int_eq(told_status(&trip)->earned, FINISHED | PAR);
    await_place(&trip, "hub");
    const int32_t best = told_portal(&trip, "first")->best_time;

    travel(&trip, "first");
    lab_run(trip.lab, 2 * SECOND);
    win_by(&trip, FORWARD);
    ck_assert_int_eq(told_status(&trip)->earned, FINISHED | NO_DEATHS);
    ck_assert_int_eq(told_status(&trip)->newly_earned, NO_DEATHS);
    ck_assert_int_eq(told_status(&trip)->here.medals, ALL_MEDALS);
    ck_assert_int_eq(told_status(&trip)->here.best_time, best);
}
END_TEST

START_TEST(a_team_enters_together_and_one_cannot_hold_back_most)
{
    EXPEDITION(trip);
    open_for(&trip, 3);
    const Cell portal = portal_cell(&trip, "first");
    walk_to(&trip, &trip.travellers[0], portal);
    lab_run(trip.lab, 20 * SECOND);
    const Gathering *gathering = &told_status(&trip)->gathering;
    ck_assert(gathering->team == 3 && gathering->ready[0] == 1 && gathering->countdown == 0);
    ck_assert(gathering->awaited_count == 2 && gathering->awaited[1] == 2);

    walk_to(&trip, &trip.travellers[1], portal);
    lab_run(trip.lab, 5 * SECOND);
    ck_assert_int_ge(told_status(&trip)->gathering.countdown, 9);
    if (_i == 1) {
        walk_to(&trip, &trip.travellers[2], portal);
    }
    lab_run(trip.lab, 4 * SECOND);
    ck_assert_str_eq(playing(&trip), _i == 1 ? "first" : "hub");
    await_place(&trip, "first");
    ck_assert(lab_seat(trip.lab, 2)->taken);
}
END_TEST

START_TEST(stepping_out_stops_the_countdown)
{
    EXPEDITION(trip);
    open_for(&trip, 1);
    walk_to(&trip, &trip.travellers[0], portal_cell(&trip, "first"));
    lab_run(trip.lab, SECOND / 3);
    ck_assert_int_gt(told_status(&trip)->gathering.countdown, 0);
    walk_to(&trip, &trip.travellers[0], cell_of(-8, 1, 0));
    lab_run(trip.lab, 5 * SECOND);
    ck_assert_str_eq(playing(&trip), "hub");
}
END_TEST

START_TEST(the_idle_the_away_and_spectators_hold_nobody_back)
{
    EXPEDITION(trip);
    open_for(&trip, 2);
    walk_to(&trip, &trip.travellers[0], portal_cell(&trip, "first"));
    lab_run(trip.lab, 20 * SECOND);
    ck_assert_str_eq(playing(&trip), "hub");
    trip.travellers[1].client->line.cut = _i == 1;
    if (_i == 2) {
        session_spectate(trip.travellers[1].client->session, true);
    }
    lab_run(trip.lab, (_i == 0 ? 45 : 15) * SECOND);
    ck_assert_str_eq(playing(&trip), "first");
}
END_TEST

START_TEST(a_team_that_becomes_too_small_is_told_and_can_go_back)
{
    EXPEDITION(trip);
    expedition_write_worlds(&trip.scratch);
    expedition_open(&trip, NULL, NULL);
    trip.lab->config.votes = 0;
    trip.lab->config.mode = MODE_RACE;
    const Traveller *ann = expedition_join(&trip);
    const Traveller *bob = expedition_join(&trip);
    travel(&trip, "pair");
    ck_assert_int_eq(server_round(trip.lab->server)->stage.mode, MODE_COOP);
    say(&trip, ann, "/vote hub");
    ck_assert_str_eq(playing(&trip), "pair");
    say(&trip, bob, "/no");
    lab_leave(bob->client);
    lab_run(trip.lab, SECOND);
    ck_assert_contains(told_status(&trip)->here.note, "needs 2 players");
    ck_assert(lab_has_heard(trip.lab, trip.travellers[0].client, "/vote hub") &&
              told_status(&trip)->has_way_back);
    say(&trip, ann, "/vote hub");
    ck_assert_str_eq(playing(&trip), "hub");
    await_place(&trip, "hub");
    ck_assert_int_eq(told_status(&trip)->totals.won, 0);
}
END_TEST

START_TEST(a_rotation_tells_someone_alone_that_its_world_needs_two)
{
    LAB(lab, SMALL_WORLD "players 2\n", MODE_COOP);
    Client *ann = lab_play(lab, (ClientSpec){ .name = "Ann" });
    const Scene scene = lab_scene(lab, ann);
    ck_assert_str_eq(scene.chat[scene.chat_count - 1].text, "This world needs 2 players.");
}
END_TEST

START_TEST(a_campaign_of_team_worlds_ends_with_the_last_of_them)
{
    EXPEDITION(trip);
    expedition_write_worlds(&trip.scratch);
    scratch_write(&trip.scratch, "hub.world",
                  YARD "object portal -4 1 4 yaw 180 leads pair\n"
                       "object portal 4 1 4 yaw 180 leads duet\n");
    scratch_write(&trip.scratch, "duet.world", YARD "players 2\nobject exit 0 1 5\n");
    expedition_open(&trip, NULL, NULL);
    expedition_join(&trip);
    expedition_join(&trip);
    win_world(&trip, "pair");
    ck_assert(!told_status(&trip)->totals.completed);
    win_world(&trip, "duet");
    ck_assert_int_eq(told_status(&trip)->state, CAMPAIGN_ENDING);
}
END_TEST

/* The annex is found first, and `first` and the wing through it, although it is locked. */
START_TEST(with_several_ways_to_a_place_the_team_goes_back_the_way_it_came)
{
    EXPEDITION(trip);
    expedition_write_worlds(&trip.scratch);
    scratch_write(&trip.scratch, "hub.world",
                  YARD "object portal -4 1 4 yaw 180 leads annex after first\n"
                       "object portal 0 1 4 yaw 180 leads first\n"
                       "object portal 4 1 4 yaw 180 leads wing\n");
    scratch_write(&trip.scratch, "annex.world",
                  YARD "object portal -4 1 4 yaw 180 leads first\n"
                       "object portal 4 1 4 yaw 180 leads wing\n");
    scratch_write(&trip.scratch, "wing.world", YARD "object portal 0 1 4 yaw 180 leads last\n");
    expedition_open(&trip, NULL, NULL);
    const Traveller *ann = expedition_join(&trip);
    say(&trip, ann, "/vote wing");
    ck_assert_str_eq(playing(&trip), "wing");
    await_place(&trip, "wing");
    say(&trip, ann, "/vote hub");
    await_place(&trip, "hub");
    win_world(&trip, "first");
    travel(&trip, "annex");
    travel(&trip, "first");
    win_by(&trip, FORWARD);
    await_place(&trip, "annex");
}
END_TEST

START_TEST(queries_and_the_status_tell_what_is_being_played)
{
    EXPEDITION(trip);
    expedition_write_worlds(&trip.scratch);
    expedition_open(&trip, NULL, NULL);
    trip.lab->config.mode = MODE_RACE;
    expedition_join(&trip);
    QueryReply reply = { .kind = QUERY_INFO };
    server_describe(trip.lab->server, &reply);
    ck_assert(strcmp(reply.info.world, "Home") == 0 && strcmp(reply.info.mode, "coop") == 0);
    Answer answer = { 0 };
    admin_run(&trip.admin, FROM_CONSOLE, bytes_of_string("status"), &answer);
    ck_assert_said(said_from(buffer_bytes(&answer.text)), "round: coop on Home");
    buffer_free(&answer.text);
}
END_TEST

START_TEST(a_race_earns_by_the_run_and_ends_at_its_time_limit)
{
    EXPEDITION(trip);
    expedition_write_worlds(&trip.scratch);
    expedition_open(&trip, NULL, NULL);
    trip.lab->config.mode = MODE_RACE;
    trip.lab->config.time_limit = 8 * TICKS_PER_SECOND;
    expedition_join(&trip);
    lab_run(trip.lab, 10 * SECOND);
    ck_assert_int_eq(server_round(trip.lab->server)->phase, ROUND_PLAY);
    travel(&trip, "first");
    ck_assert_int_eq(server_round(trip.lab->server)->stage.mode, MODE_RACE);
    lab_run(trip.lab, 2 * SECOND);
    press(&trip, BUTTON_RESPAWN);
    win_by(&trip, FORWARD);
    await_place(&trip, "hub");
    ck_assert_int_eq(told_portal(&trip, "first")->medals, ALL_MEDALS);
}
END_TEST

START_TEST(next_goes_on_from_a_world_that_the_host_picked)
{
    EXPEDITION(trip);
    expedition_write_worlds(&trip.scratch);
    const Path other = scratch_write(&trip.scratch, "other.world", SMALL_WORLD);
    expedition_open(&trip, NULL, other.text);
    const Traveller *ann = expedition_join(&trip);
    ck_assert_str_eq(playing(&trip), "other");
    say(&trip, ann, "/vote next");
    await_place(&trip, "first");
    say(&trip, ann, "/vote next"); /* Past the world for two, and into one that is locked. */
    await_place(&trip, "second");
    say(&trip, ann, "/vote hub");
    await_place(&trip, "hub");
    say(&trip, ann, "/vote next");
    await_place(&trip, "first");
    say(&trip, ann, "/vote next");
    ck_assert(lab_has_heard(trip.lab, trip.travellers[0].client, "No other world is open"));
}
END_TEST

START_TEST(a_locked_world_can_be_played_but_wins_nothing)
{
    EXPEDITION(trip);
    expedition_write_worlds(&trip.scratch);
    expedition_open(&trip, NULL, "last");
    const Traveller *ann = expedition_join(&trip);
    await_place(&trip, "last");
    lab_run(trip.lab, SECOND);
    ck_assert(lab_has_heard(trip.lab, trip.travellers[0].client,
                            "This is practice: The Last is still locked"));
    ck_assert_int_eq(told_status(&trip)->here.offered, 0);
    win_by(&trip, FORWARD);
    await_place(&trip, "hub");
    ck_assert_int_eq(told_status(&trip)->state, CAMPAIGN_IN_HUB);
    const CampaignTotals totals = told_status(&trip)->totals;
    ck_assert(!totals.completed && totals.won == 0 && totals.medals == 0);
    say(&trip, ann, "/vote first");
    await_place(&trip, "first");
    win_by(&trip, FORWARD);
    ck_assert_int_eq(told_status(&trip)->totals.won, 1);
}
END_TEST

static bool reload(Expedition *trip, const char *campaign)
{
    Rotation fresh;
    Error error;
    ck_assert(campaign ? rotation_load_campaign(&fresh, campaign, NULL, &error)
                       : rotation_load(&fresh, &(Words){ { "meadow" }, 1 }, &error));
    Lab *lab = trip->lab;
    const bool restarted = server_reconfigure(lab->server, &lab->config, &lab->rotation, &fresh);
    rotation_free(&fresh);
    lab_run(lab, SECOND);
    return restarted;
}

START_TEST(a_reload_finds_new_worlds_and_keeps_the_round_and_the_progress)
{
    EXPEDITION(trip);
    open_for(&trip, 1);
    travel(&trip, "first");
    ck_assert(!reload(&trip, trip.scratch.folder));
    win_by(&trip, FORWARD);
    await_place(&trip, "hub");
    scratch_write(&trip.scratch, "lost.world", SMALL_WORLD);
    ck_assert(reload(&trip, trip.scratch.folder));
    ck_assert_int_eq(told_portal(&trip, "lost")->state, PORTAL_OPEN);

    ck_assert(reload(&trip, NULL));
    await_place(&trip, "meadow");
    ck_assert_ptr_null(lab_scene(trip.lab, trip.travellers[0].client).campaign);
    ck_assert(reload(&trip, trip.scratch.folder));
    await_place(&trip, "hub");
    ck_assert_int_eq(told_status(&trip)->totals.won, 1);
}
END_TEST

START_TEST(a_running_host_changes_what_it_plays_and_reloads_that)
{
    SCRATCH(scratch);
    LAB(lab, SMALL_WORLD, MODE_COOP);
    expedition_write_worlds(&scratch);
    Error error = { "" };
    Host *host = host_open(&(HostConfig){ .game = lab->config,
                                          .rotation = &lab->rotation,
                                          .data_dir = scratch.folder,
                                          .replay_budget = 1,
                                          .reload = reload_campaign(&lab->rotation) },
                           &error);
    Rotation loaded;
    ck_assert_msg(host && rotation_load_campaign(&loaded, scratch.folder, "last", &error), "%s",
                  error.text);
    host_play(host, &loaded, MODE_RACE);
    rotation_free(&loaded);
    const Round *round = server_round(host_server(host));
    ck_assert(strcmp(round->stage.world->name, "The Last") == 0 && round->stage.mode == MODE_RACE);

    scratch_write(&scratch, "last.world", SMALL_WORLD "name Rebuilt\n");
    host_set_password(host, "secret");
    Answer answer = { 0 };
    host_command(host, "reload", &answer);
    AWAIT((host_update(host), strcmp(round->stage.world->name, "Rebuilt") == 0));
    ck_assert_str_eq(server_config(host_server(host))->password, "secret");
    host_set_password(host, "");
    ck_assert_ptr_null(server_config(host_server(host))->password);
    buffer_free(&answer.text);
    host_close(host);
}
END_TEST

START_TEST(whoever_comes_to_an_empty_server_finds_the_hub)
{
    EXPEDITION(trip);
    open_for(&trip, 1);
    travel(&trip, "first");
    lab_leave(trip.travellers[0].client);
    lab_run(trip.lab, SECOND);
    ck_assert_str_eq(playing(&trip), "hub");
}
END_TEST

static void keep(void *file, Bytes entries)
{
    container_write_block(file, entries);
}

START_TEST(a_recording_of_hubs_and_worlds_verifies)
{
    EXPEDITION(trip);
    Buffer file = { 0 };
    container_write_header(&file);
    Recorder *recorder = recorder_create((BlockSink){ keep, &file });
    expedition_write_worlds(&trip.scratch);
    expedition_open(&trip, NULL, NULL);
    trip.lab->config.recorder = recorder;
    expedition_join(&trip);
    win_world(&trip, "first");
    travel(&trip, "second");
    expedition_stop(&trip);
    recorder_destroy(recorder);
    Error error;
    const Path path = scratch_path(&trip.scratch, "all.replay");
    ck_assert(storage_write(path.text, buffer_bytes(&file), WRITE_REPLACING, &error));
    buffer_free(&file);
    PROCESS(tool);
    process_start(&tool, &trip.scratch, "blupi-tool replay verify all.replay");
    ck_assert_msg(process_wait(&tool) == 0, "%s", tool.err);
    ck_assert_contains(tool.out, "\"rounds\": 4");
}
END_TEST

START_TEST(a_world_that_can_never_open_is_warned_of)
{
    SCRATCH(scratch);
    expedition_write_worlds(&scratch);
    scratch_write(&scratch, "hub.world",
                  SMALL_WORLD "object portal 3 1 3 leads first\n"
                              "object portal -3 1 3 leads last after first frist\n");
    PROCESS(server);
    process_start(&server, &scratch, "blupi-server --check-config --data-dir data --campaign .");
    ck_assert_int_eq(process_wait(&server), 0);
    ck_assert_contains(server.err, "last can never open: its portal says \"Win frist (missing)");
}
END_TEST

START_TEST(the_flag_and_the_key_name_what_is_wrong)
{
    static const struct {
        const char *flags, *message;
    } CALLS[] = {
        { "--campaign . --world meadow", "either campaign or world" },
        { "--config both.ini", "both.ini:3: give either" },
        { "--campaign nowhere", "nowhere: there is no such folder" },
        { "--campaign hub.world", "hub.world: that is a file" },
        { "--config empty.ini", "empty.ini:2: data: a campaign starts in hub.world" },
        { "--config empty.ini --world meadow", NULL },
        { "--config world.ini --campaign .", NULL },
    };
    SCRATCH(scratch);
    Error error;
    expedition_write_worlds(&scratch);
    ck_assert(storage_make_folder(scratch_path(&scratch, "data").text, &error));
    scratch_write(&scratch, "both.ini", "[server]\nworld = meadow\ncampaign = blupi\n");
    scratch_write(&scratch, "empty.ini", "[server]\ncampaign = data\n");
    scratch_write(&scratch, "world.ini", "[server]\nworld = nowhere\n");
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        PROCESS(server);
        process_start(&server, &scratch, "blupi-server --check-config --data-dir data %s",
                      CALLS[i].flags);
        ck_assert_msg((process_wait(&server) != 0) == (CALLS[i].message != NULL), "%s", server.err);
        ck_assert_contains(server.err, CALLS[i].message ? CALLS[i].message : "");
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "campaign", portals_say_what_they_need_and_take_nobody_without_it,
        a_win_opens_the_next_world_and_the_finale_ends_the_campaign,
        medals_are_earned_one_by_one_and_never_lost, stepping_out_stops_the_countdown,
        a_team_that_becomes_too_small_is_told_and_can_go_back,
        a_rotation_tells_someone_alone_that_its_world_needs_two,
        a_campaign_of_team_worlds_ends_with_the_last_of_them,
        with_several_ways_to_a_place_the_team_goes_back_the_way_it_came,
        queries_and_the_status_tell_what_is_being_played,
        a_race_earns_by_the_run_and_ends_at_its_time_limit,
        next_goes_on_from_a_world_that_the_host_picked,
        a_locked_world_can_be_played_but_wins_nothing,
        a_reload_finds_new_worlds_and_keeps_the_round_and_the_progress,
        a_running_host_changes_what_it_plays_and_reloads_that,
        whoever_comes_to_an_empty_server_finds_the_hub, a_recording_of_hubs_and_worlds_verifies,
        a_world_that_can_never_open_is_warned_of, the_flag_and_the_key_name_what_is_wrong);
    suite_add_loop(suite, a_team_enters_together_and_one_cannot_hold_back_most, 2);
    suite_add_loop(suite, the_idle_the_away_and_spectators_hold_nobody_back, 3);
    return suite;
}
