/* Moderators, bans by range and of the departed, names, and places on a full server. */
#include "server/admin/commands.h"
#include "shared/base/memory.h"
#include "tests/hosting/party.h"
#include "tests/support/worlds.h"

enum { ELSEWHERE = 0x0B000001, IDLE_SECONDS = 20 };

START_TEST(a_range_keeps_out_its_addresses_and_no_others)
{
    PARTY(party);
    party_type(&party, "moderator add Ann");
    ck_assert_said(party_type(&party, "ban 10.0.0.77/22 1h"), "10.0.0.0/22 is banned for 60");
    ck_assert(party.bob->farewell == FAREWELL_BANNED && !party.ann->gone);
    ck_assert(party_invite(&party, "In", 0x0A0003FF, NULL)->farewell == FAREWELL_BANNED);
    ck_assert(!party_invite(&party, "Above", 0x0A000400, NULL)->gone);
    ck_assert(!party_invite(&party, "Below", 0x09FFFFFF, NULL)->gone);
    ck_assert_said(party_type(&party, "unban 10.0.0.2"), "but 10.0.0.0/22 is still banned");
    ck_assert_said(party_type(&party, "unban 10.0.1.1/22"), "no longer banned");
    ck_assert(!party_join(&party, 1)->gone);
}
END_TEST

static const char *const ADDRESSES[][2] = {
    { "ban 10.9.9.9/32", "10.9.9.9 is banned" },
    { "ban 10.9.9.9:51234", "10.9.9.9 is banned" },
    { "mute 10.9.9.9/8", "10.0.0.0/8 is muted" },
    { "ban 10.9.9.9/0", "error: the number after the slash must be from 8 to 32" },
    { "ban 10.9.9.9/", "error:" },
    { "ban 10.9.9.*", "range such as 192.0.2.0/24" },
    { "admin add 10.9.9.0/24", "only a key" },
    { "moderator add 10.9.9.9", "only a key" },
    { "kick 10.0.0.0/30", "kicked Ann\nkicked Bob B" },
};

START_TEST(addresses_are_read_as_admins_write_them)
{
    PARTY(party);
    ck_assert_said(party_type(&party, ADDRESSES[_i][0]), ADDRESSES[_i][1]);
}
END_TEST

static void rename_to(Party *party, const Client *client, const char *name)
{
    Message message = { .type = MESSAGE_RENAME };
    snprintf(message.name, sizeof message.name, "%s", name);
    lab_send(party->lab, client, message);
    lab_run(party->lab, SECOND);
}

START_TEST(leaving_or_a_new_name_does_not_escape_a_ban)
{
    PARTY(party);
    if (_i == 2) {
        rename_to(&party, party.bob, "Rob");
    } else {
        party.bob->transport->ops->close(party.bob->transport, 0, FAREWELL_LEFT);
        lab_run(party.lab, SECOND);
    }
    ck_assert_said(party_type(&party, "recent"), "10.0.0.2:");
    ck_assert_said(party_type(&party, "admin add \"Bob B\""), "error: Bob B is no longer here");
    ck_assert_said(party_type(&party, _i == 1 ? "ban 1" : "ban \"bob b\""), "Bob B was here from");
    ck_assert_int_eq(party_join(&party, 1)->farewell, FAREWELL_BANNED);
}
END_TEST

START_TEST(a_number_that_has_just_changed_hands_is_warned_of)
{
    PARTY(party);
    party_type(&party, "kick 1");
    party_invite(&party, "Cy", ELSEWHERE, NULL);
    ck_assert_said(party_type(&party, "mute 1"), "warning: 1 is now Cy, and was Bob B");
}
END_TEST

START_TEST(the_muted_keep_their_name_and_come_and_go_unannounced)
{
    PARTY(party);
    party_type(&party, "mute 1");
    const uint32_t lines = party.ann->counts[MESSAGE_CHAT];
    party_type(&party, "kick 1");
    party_invite(&party, "you stink", ELSEWHERE, &party.keys[1]);
    ck_assert_said(party_type(&party, "players"), "muted Bob B\n");
    ck_assert_uint_eq(party.ann->counts[MESSAGE_CHAT], lines);
}
END_TEST

START_TEST(only_the_latest_departures_are_kept_and_each_once)
{
    Departures departures = { .count = 0 };
    for (int32_t i = 0; i < 3 * MAX_DEPARTURES; i++) {
        Person person = { .id = 1 };
        snprintf(person.name, sizeof person.name, "p%d", i < 2 * MAX_DEPARTURES ? i : 300);
        departures_add(&departures, &person, i);
    }
    ck_assert_uint_eq(departures.count, MAX_DEPARTURES);
    ck_assert(departures_find(&departures, "p256") && !departures_find(&departures, "p255"));
    ck_assert_str_eq(departures_find(&departures, "1")->person.name, "p300");
}
END_TEST

static const char *const REFUSED[] = {
    "/admin add 1", "/moderator add 2", "/moderator remove 1", "/admin remove 0",
    "/shutdown",    "/reload",          "/records delete 1",   "/allow add 2",
    "/motd hi",     "/mode race",       "/kick Ann",           "/ban 0",
    "/mute Ann",    "/kick 10.0.0.1",
};

START_TEST(a_moderator_is_no_admin)
{
    PARTY(party);
    party_invite(&party, "Troll", ELSEWHERE, NULL);
    party_type(&party, "admin add Ann");
    party_type(&party, "moderator add 1");
    party_chat(&party, party.bob, REFUSED[_i]);
    ck_assert_contains(heard_by(party.bob), "error:");
    ck_assert(!party.ann->gone && !party.admin.stopping && party.admin.rulings.count == 2);
}
END_TEST

START_TEST(a_moderator_keeps_order)
{
    PARTY(party);
    const Client *troll = party_invite(&party, "Troll", ELSEWHERE, NULL);
    party_type(&party, "admin add Ann");
    party_type(&party, "moderator add 1");
    ck_assert_said(party_type(&party, "players"), " mod   Bob B");
    party_chat(&party, party.bob, "/ban 10.0.0.0/8");
    ck_assert(!party.ann->gone && !party.bob->gone && !party.admin.stopping);
    party_chat(&party, party.bob, "/ban Troll 1h");
    ck_assert_int_eq(troll->farewell, FAREWELL_BANNED);
    party_chat(&party, party.bob, "/world second");
    ck_assert_str_eq(server_round(party.lab->server)->stage.world->name, "Second");
}
END_TEST

static const struct {
    const char *line;
    int64_t seconds;
    const char *reason;
    bool warned;
} TERMS[] = {
    { "ban x \"1h spam\"", 3600, "spam", false },
    { "mute x \"30m\" more spam", 1800, "more spam", false },
    { "ban x 2d \"1h of spam\"", 172800, "1h of spam", false },
    { "ban x \"3 strikes\"", 0, "3 strikes", true },
    { "ban x forever 2 hours of spam", 0, "2 hours of spam", false },
    { "ban x \"1 hour spam\"", 0, "1 hour spam", true },
    { "ban x \"1H spam\"", 0, "1H spam", true },
    { "ban x \"1.5h spam\"", 0, "1.5h spam", true },
    { "ban x '1y spam'", 0, "'1y spam'", true },
    { "ban x for a month", 0, "for a month", true },
    { "ban x \"rude words\"", 0, "rude words", false },
    { "ban x spam 1h", 0, "spam 1h", true },
    { "ban x for 10 mins", 0, "for 10 mins", true },
    { "ban x spam (two days)", 0, "spam (two days)", true },
};

START_TEST(a_time_is_taken_or_warned_of)
{
    CommandLine line;
    Error error;
    ck_assert(command_line_parse(VERBS, bytes_of_string(TERMS[_i].line), &line, &error));
    ck_assert_int_eq(line.seconds, TERMS[_i].seconds);
    ck_assert_str_eq(line.text, TERMS[_i].reason);
    ck_assert_int_eq(line.stray_time, TERMS[_i].warned);
}
END_TEST

START_TEST(what_is_too_long_for_a_line_goes_on_in_the_next)
{
    PARTY(party);
    char line[600] = "say ";
    for (int32_t i = 0; i < 200; i++) {
        memcpy(line + 4 + 2 * (size_t)i, "ж", sizeof "ж");
    }
    const uint32_t before = party.ann->counts[MESSAGE_CHAT];
    party_type(&party, line);
    ck_assert_uint_eq(party.ann->counts[MESSAGE_CHAT] - before, 2);
    ck_assert_str_eq(heard_by(party.ann), line + 4 + CHAT_BYTES - 2);
    ck_assert_said(party_type(&party, "ban 1 spam 1h"), "warning: this has no end");
}
END_TEST

START_TEST(a_name_changes_for_everyone_within_limits)
{
    PARTY(party);
    rename_to(&party, party.bob, "ann");
    ck_assert_str_eq(heard_by(party.ann), "Bob B is now ann #2");
    ck_assert_str_eq(party.ann->last_roster.entries[0].name, "ann #2");
    party_type(&party, "mute 1");
    rename_to(&party, party.bob, "Insult");
    ck_assert_contains(heard_by(party.bob), "as you are muted");
    party_type(&party, "unmute 1");
    for (int32_t i = 0; i < 6; i++) {
        rename_to(&party, party.bob, i % 2 ? "Even" : "Odd");
    }
    ck_assert_contains(heard_by(party.bob), "You are still Odd here: wait");
}
END_TEST

static void two_places(ServerConfig *config)
{
    config->max_players = 2;
    config->max_per_address = 1;
    config->idle_limit = IDLE_SECONDS;
}

static void two_places_and_one_for_staff(ServerConfig *config)
{
    two_places(config);
    config->max_players++;
    config->admin_slots = 1;
}

static Identity appoint(Party *party, const char *role)
{
    const Identity identity = identity_random();
    operator_type(&party->admin, "%s add %s", role, key_to_text(identity.public_key.bytes).text);
    return identity;
}

/* Raw clients send nothing by themselves, and would be taken for lost. */
static void hold(Party *party, Input anns, Input bobs, int32_t seconds)
{
    const Client *clients[] = { party->ann, party->bob };
    for (int32_t i = 0; i < 2 * seconds; i++) {
        const Client *client = clients[i % 2];
        const Inputs inputs = { .round = client->last[MESSAGE_ROUND].round.round,
                                .first = 1,
                                .count = 1,
                                .inputs = { i % 2 ? bobs : anns } };
        lab_send(party->lab, client, (Message){ .type = MESSAGE_INPUTS, .inputs = inputs });
        lab_run(party->lab, SECOND / 2);
    }
}

START_TEST(staff_always_get_in)
{
    PARTY_WITH(party, two_places_and_one_for_staff);
    const Identity keys[] = { appoint(&party, "moderator"), appoint(&party, "admin") };
    ck_assert_int_eq(party_invite(&party, "Late", ELSEWHERE, NULL)->farewell, FAREWELL_FULL);
    ck_assert(!party_invite(&party, "Mod", HOME, &keys[0])->gone);
    ck_assert_said(party_type(&party, "status"), "players: 3 of 2");
    hold(&party, (Input){ .forward = 1 }, (Input){ 0 }, 1);
    ck_assert(!party_invite(&party, "Boss", HOME, &keys[1])->gone);
    lab_run(party.lab, SECOND);
    ck_assert(!party.ann->gone && party.bob->farewell == FAREWELL_DISPLACED);
}
END_TEST

START_TEST(staff_leave_the_open_places_to_others)
{
    PARTY_WITH(party, two_places_and_one_for_staff);
    party_type(&party, "admin add Ann");
    ck_assert(!party_invite(&party, "Cy", ELSEWHERE, NULL)->gone);
    ck_assert_int_eq(party_invite(&party, "Di", ELSEWHERE + 1, NULL)->farewell, FAREWELL_FULL);
}
END_TEST

START_TEST(only_a_full_server_replaces_the_idle_and_never_staff)
{
    PARTY_WITH(party, two_places);
    if (_i) {
        party_type(&party, "moderator add 1");
    }
    hold(&party, (Input){ .turn = 1 }, (Input){ 0 }, IDLE_SECONDS / 2);
    ck_assert_int_eq(party_invite(&party, "Early", ELSEWHERE, NULL)->farewell, FAREWELL_FULL);
    party_type(&party, "restart"); /* A new round wakes nobody. */
    hold(&party, (Input){ .turn = 1 }, (Input){ 0 }, IDLE_SECONDS / 2 + 1);
    ck_assert(party_invite(&party, "Twin", HOME, NULL)->gone && !party.bob->gone);
    ck_assert_int_eq(party_invite(&party, "New", ELSEWHERE, NULL)->gone, _i);
    lab_run(party.lab, SECOND);
    ck_assert(!party.ann->gone && party.bob->gone == !_i);
    ck_assert(_i || party.bob->farewell == FAREWELL_IDLE);
}
END_TEST

START_TEST(a_server_that_is_restarting_says_so_to_all_and_lets_nobody_in)
{
    PARTY(party);
    admin_shut_down(&party.admin, FAREWELL_RESTART, "");
    lab_run(party.lab, SECOND);
    ck_assert_int_eq(party.ann->farewell, FAREWELL_RESTART);
    ck_assert_int_eq(party_join(&party, 0)->farewell, FAREWELL_RESTART);
    const ServerStats stats = server_stats(party.lab->server);
    ck_assert_uint_eq(stats.players + stats.away, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "moderation", a_range_keeps_out_its_addresses_and_no_others,
        only_the_latest_departures_are_kept_and_each_once, a_moderator_keeps_order,
        what_is_too_long_for_a_line_goes_on_in_the_next, a_name_changes_for_everyone_within_limits,
        staff_always_get_in, staff_leave_the_open_places_to_others,
        a_number_that_has_just_changed_hands_is_warned_of,
        the_muted_keep_their_name_and_come_and_go_unannounced,
        a_server_that_is_restarting_says_so_to_all_and_lets_nobody_in);
    suite_add_loop(suite, addresses_are_read_as_admins_write_them, COUNT_OF(ADDRESSES));
    suite_add_loop(suite, leaving_or_a_new_name_does_not_escape_a_ban, 3);
    suite_add_loop(suite, a_moderator_is_no_admin, COUNT_OF(REFUSED));
    suite_add_loop(suite, a_time_is_taken_or_warned_of, COUNT_OF(TERMS));
    suite_add_loop(suite, only_a_full_server_replaces_the_idle_and_never_staff, 2);
    return suite;
}
