#include "server/admin/commands.h"
#include "shared/base/memory.h"
#include "tests/hosting/party.h"
#include "tests/support/worlds.h"

START_TEST(a_kick_says_why_and_keeps_no_place)
{
    PARTY(party);
    ck_assert_said(party_type(&party, "kick \"bob b\" too loud"), "kicked Bob B");
    ck_assert_str_eq(reason_for(party.bob), "too loud");
    ck_assert(party.bob->gone && party.bob->farewell == FAREWELL_KICKED && !party.ann->gone);
    ck_assert_uint_eq(server_stats(party.lab->server).away, 0);
    ck_assert(!party_join(&party, 1)->gone);
}
END_TEST

START_TEST(a_kick_is_not_escaped_by_deafness_or_by_resuming)
{
    PARTY(party);
    party.bob->line.deaf = true;
    operator_type(&party.admin, "kick 1");
    const Join again = { .token = party.bob->last[MESSAGE_WELCOME].welcome.token };
    const Client *twin = lab_join_raw(party.lab, (ClientSpec){ .identity = &party.keys[1] }, again);
    ck_assert(twin->gone && twin->farewell == FAREWELL_KICKED);
    party_chat(&party, party.bob, "last word");
    ck_assert_str_ne(heard_by(party.ann), "last word");
    lab_run(party.lab, SECOND);
    ck_assert_uint_eq(server_stats(party.lab->server).players, 1);
}
END_TEST

START_TEST(a_ban_holds_until_it_expires_or_is_lifted)
{
    PARTY(party);
    ck_assert_said(party_type(&party, _i ? "ban 10.0.0.2 2h spam" : "ban 1 2h spam"),
                   "for 2 hours");
    ck_assert_str_eq(reason_for(party.bob), "for 2 hours: spam");
    ck_assert(party.bob->farewell == FAREWELL_BANNED && !party.ann->gone);
    party.keys[1] = _i ? identity_random() : party.keys[1];
    admin_update(&party.admin, TODAY + 7199);
    ck_assert_int_eq(party_join(&party, 1)->farewell, FAREWELL_BANNED);
    if (_i) {
        ck_assert_said(party_type(&party, "unban 10.0.0.2"), "no longer banned");
    } else {
        admin_update(&party.admin, TODAY + 7200);
    }
    ck_assert(!party_join(&party, 1)->gone);
    ck_assert_said(party_type(&party, "bans"), "nobody");
}
END_TEST

START_TEST(the_muted_are_not_heard)
{
    PARTY(party);
    party_type(&party, "mute 1");
    party_chat(&party, party.bob, "one");
    ck_assert_contains(heard_by(party.bob), "You are muted");
    ck_assert_str_ne(heard_by(party.ann), "one");
    party_type(&party, "unmute 1");
    party_chat(&party, party.bob, "two");
    ck_assert_str_eq(heard_by(party.ann), "two");
}
END_TEST

START_TEST(only_an_admin_commands_in_the_chat_and_none_can_pause)
{
    PARTY(party);
    party_type(&party, "admin add Ann");
    party_chat(&party, party.bob, "/admin add 1");
    ck_assert_contains(heard_by(party.bob), "Commands:");
    party_chat(&party, party.ann, "/pause");
    ck_assert(!party.admin.paused);
    party_chat(&party, party.ann, "/ban 10.0.0.1");
    ck_assert_contains(heard_by(party.ann), "10.0.0.1 is banned");
    ck_assert(!party.ann->gone);
    party_type(&party, "unban 10.0.0.1");
    operator_type(&party.admin, "admin remove 0");
    party_chat(&party, party.ann, "/shutdown");
    ck_assert(!party.admin.stopping);
}
END_TEST

START_TEST(the_allow_list_takes_keys_only)
{
    PARTY(party);
    party.admin.allow_list = true;
    ck_assert_said(party_type(&party, "allow add 10.0.0.2"), "error: only a key");
    party_type(&party, "allow add ann");
    ck_assert(!party.ann->gone && party.bob->farewell == FAREWELL_NOT_ALLOWED);
    ck_assert_int_eq(party_join(&party, 1)->farewell, FAREWELL_NOT_ALLOWED);
    operator_type(&party.admin, "allow add %s", key_to_text(party.keys[1].public_key.bytes).text);
    ck_assert(!party_join(&party, 1)->gone);
}
END_TEST

START_TEST(a_name_cannot_draw_a_kick_meant_for_a_number)
{
    PARTY(party);
    const Client *trickster = lab_join_raw(party.lab, (ClientSpec){ 0 }, (Join){ .name = "7" });
    ck_assert_said(party_type(&party, "kick 7"), "error:");
    ck_assert(!trickster->gone);
}
END_TEST

START_TEST(the_game_is_steered_and_ended)
{
    PARTY(party);
    operator_type(&party.admin, "world second");
    operator_type(&party.admin, "MODE race");
    ck_assert_said(operator_type(&party.admin, "status"), "race on Second");
    ck_assert_said(operator_type(&party.admin, "world ../third"), "not in the rotation");
    ck_assert_said(operator_type(&party.admin, "players"), "Bob B\n");
    party_type(&party, "say \"mind the gap\"");
    ck_assert_str_eq(heard_by(party.ann), "mind the gap");
    ck_assert_int_eq(party.ann->last[MESSAGE_ROUND].round.mode, MODE_RACE);
    party_type(&party, "shutdown new kernel");
    ck_assert_str_eq(reason_for(party.ann), "new kernel");
    ck_assert(party.admin.stopping && party.ann->farewell == FAREWELL_SHUTDOWN);
}
END_TEST

START_TEST(a_newcomer_reads_the_greeting)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab_play(lab, (ClientSpec){ 0 });
    Admin admin = { .server = lab->server };
    admin_start(&admin, TODAY);
    operator_type(&admin, "motd Be kind");
    const Scene scene = lab_scene(lab, lab_play(lab, (ClientSpec){ 0 }));
    ck_assert_str_eq(scene.chat[1].text, "Be kind");
    admin_stop(&admin);
}
END_TEST

START_TEST(the_reason_arrives_over_real_sockets_too)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab_use_sockets(lab);
    const Client *client = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    Admin admin = { .server = lab->server };
    admin_start(&admin, TODAY);
    operator_type(&admin, "kick 0 because");
    lab_run(lab, 2 * SECOND);
    ck_assert_str_eq(reason_for(client), "because");
    ck_assert_int_eq(client->farewell, FAREWELL_KICKED);
    admin_stop(&admin);
}
END_TEST

static const char *const PARTINGS[][2] = {
    { "kick 0 too loud", "an admin removed you from the server (too loud)" },
    { "ban 0 2h spam", "you are banned from this server (for 2 hours: spam)" },
    { "shutdown new kernel", "the server shut down (new kernel)" },
};

/* It is what stays on the screen, where the chat has gone. */
START_TEST(the_reason_is_part_of_why_the_session_ended)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab_use_sockets(lab);
    const Client *client = lab_play(lab, (ClientSpec){ 0 });
    Admin admin = { .server = lab->server };
    admin_start(&admin, TODAY);
    operator_type(&admin, "%s", PARTINGS[_i][0]);
    lab_run(lab, 2 * SECOND);
    ck_assert_contains(session_failure(client->session), PARTINGS[_i][1]);
    ck_assert_uint_eq(server_stats(lab->server).players + server_stats(lab->server).away, 0);
    admin_stop(&admin);
}
END_TEST

START_TEST(the_banned_are_told_the_terms_again_and_cannot_linger)
{
    PARTY(party);
    party_type(&party, "ban 1 2h spam");
    admin_update(&party.admin, TODAY + 3600);
    const Client *honest = lab_add(party.lab, (ClientSpec){ .identity = &party.keys[1] });
    lab_await_state(party.lab, honest, SESSION_FAILED, 5 * SECOND);
    ck_assert_contains(session_failure(honest->session), "(for 60 minutes: spam)");

    Client *pest = lab_add(party.lab, (ClientSpec){ .identity = &party.keys[1], .raw = true });
    lab_run(party.lab, SECOND);
    for (int32_t i = 0; i < 20; i++) {
        lab_send(party.lab, pest,
                 (Message){ .type = MESSAGE_JOIN, .join.version = PROTOCOL_VERSION });
    }
    lab_run(party.lab, 2 * SECOND);
    ck_assert_uint_eq(pest->counts[MESSAGE_PARTING], 1);
    ck_assert(pest->gone && pest->farewell == FAREWELL_BANNED);
}
END_TEST

START_TEST(a_reload_from_the_chat_is_answered_when_it_is_over)
{
    PARTY(party);
    party_type(&party, "admin add Ann");
    party_chat(&party, party.ann, "/reload");
    ck_assert(party.admin.wants_reload);
    ck_assert_said(party_type(&party, "reload"), "under way");
    Answer outcome = { 0 };
    answer_line(&outcome, "reloaded");
    admin_reloaded(&party.admin, &outcome);
    lab_run(party.lab, SECOND);
    ck_assert_str_eq(heard_by(party.ann), "reloaded");
    ck_assert_str_ne(heard_by(party.bob), "reloaded");
    ck_assert(!party.admin.reloader.waiting);
}
END_TEST

START_TEST(a_reload_restarts_the_round_only_for_a_changed_world)
{
    LAB(lab, PLAIN "name First\n", MODE_COOP);
    lab_play(lab, (ClientSpec){ .roam = 1 });
    Rotation fresh = { 0 };
    rotation_add(&fresh, "new", world_from_text(PLAIN "name New\n"));
    rotation_add(&fresh, lab->rotation.entries[0].key,
                 world_from_text(_i ? PLAIN "name First\nblock 9 1 9 lava" : PLAIN "name First\n"));
    ck_assert_int_eq(server_reconfigure(lab->server, &lab->config, &lab->rotation, &fresh), _i);
    rotation_free(&fresh);
    lab_run(lab, SECOND);
    ck_assert_int_eq(server_round(lab->server)->phase, _i ? ROUND_COUNTDOWN : ROUND_PLAY);
    ck_assert_str_eq(server_round(lab->server)->stage.world->name, "First");
}
END_TEST

static const char *const SLIPS[][2] = {
    { "ban bob 10 m", "'10' is not a time" },
    { "ban bob 0s", "not a time" },
    { "ban bob -5m", "not a time" },
    { "ban bob 99999999999999999999d", "not a time" },
    { "ban", "write: ban WHO" },
    { "kick \"\"", "write: kick WHO" },
    { "restart now", "write: restart" },
    { "admin bob", "write: admin add WHO [NOTE], admin remove WHO, admin list" },
    { "kicker", "unknown command" },
    { "say \x1B", "write: say TEXT" },
};

START_TEST(a_slip_is_explained)
{
    CommandLine line;
    Error error;
    ck_assert(!command_line_parse(VERBS, bytes_of_string(SLIPS[_i][0]), &line, &error));
    ck_assert_contains(error.text, SLIPS[_i][1]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "commands", a_kick_says_why_and_keeps_no_place,
        a_kick_is_not_escaped_by_deafness_or_by_resuming, the_muted_are_not_heard,
        only_an_admin_commands_in_the_chat_and_none_can_pause, the_allow_list_takes_keys_only,
        a_name_cannot_draw_a_kick_meant_for_a_number, the_game_is_steered_and_ended,
        a_newcomer_reads_the_greeting, a_reload_from_the_chat_is_answered_when_it_is_over,
        the_banned_are_told_the_terms_again_and_cannot_linger,
        the_reason_arrives_over_real_sockets_too);
    suite_add_loop(suite, a_ban_holds_until_it_expires_or_is_lifted, 2);
    suite_add_loop(suite, a_reload_restarts_the_round_only_for_a_changed_world, 2);
    suite_add_loop(suite, the_reason_is_part_of_why_the_session_ended, COUNT_OF(PARTINGS));
    suite_add_loop(suite, a_slip_is_explained, COUNT_OF(SLIPS));
    return suite;
}
