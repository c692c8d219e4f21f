#include <stdlib.h>

#include "server/game/chat.h"
#include "server/game/vote.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static void say(Lab *lab, const Client *client, const char *text)
{
    session_say(client->session, text);
    lab_run(lab, SECOND);
}

static const ChatLine *last_line(const Lab *lab, Client *client)
{
    const Scene scene = lab_scene(lab, client);
    return &scene.chat[scene.chat_count - 1];
}

START_TEST(hostile_text_reaches_neither_players_nor_the_log)
{
    static const char HOSTILE[] = "a\xC0\x8A"
                                  "b\r\nc\x1B[2J%n\xE2\x80\xAE"
                                  "d\xE2\x80\xAC\xE2\x80\x8B\xC2\x85\xE2\x82";
    LAB(lab, PLAIN, MODE_COOP);
    char *log = NULL;
    size_t log_size = 0;
    lab->config.log.stream = open_memstream(&log, &log_size);
    Client *reader = lab_play(lab, (ClientSpec){ 0 });
    Join join = { 0 };
    Message message = { .type = MESSAGE_SAY };
    memcpy(join.name, HOSTILE, sizeof HOSTILE);
    memcpy(message.chat.text, HOSTILE, sizeof HOSTILE);
    const Client *writer = lab_join_raw(lab, (ClientSpec){ 0 }, join);
    message_encode(&message, &lab->scratch);
    *(uint8_t *)memchr(lab->scratch.data, '\r', lab->scratch.size) = '\0';
    writer->transport->ops->send(writer->transport, 0, CHANNEL_CONTROL,
                                 buffer_bytes(&lab->scratch));
    lab_run(lab, SECOND);
    ck_assert_str_eq(last_line(lab, reader)->name, "abc[2J%nd");
    ck_assert_str_eq(last_line(lab, reader)->text, "abc[2J%nd");
    fclose(lab->config.log.stream);
    ck_assert_contains(log, "info: <abc[2J%nd> abc[2J%nd\n");
    free(log);
}
END_TEST

START_TEST(chat_is_rate_limited_and_the_sender_is_told)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *writer = lab_play(lab, (ClientSpec){ 0 });
    const Client *reader = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    const uint32_t before = reader->counts[MESSAGE_CHAT];
    for (int32_t i = 0; i < 100; i++) {
        session_say(writer->session, "Grüße 世界");
    }
    lab_run(lab, SECOND);
    ck_assert_uint_eq(reader->counts[MESSAGE_CHAT] - before, CHAT_BURST);
    ck_assert_str_eq(reader->last[MESSAGE_CHAT].chat.text, "Grüße 世界");
    ck_assert_contains(last_line(lab, writer)->text, "not sent");
}
END_TEST

static Lab *open_with_three(Client *players[3])
{
    Lab *lab = lab_open(PLAIN "name First\n", MODE_COOP);
    rotation_add(&lab->rotation, "second", world_from_text(PLAIN "name Second\n"));
    rotation_add(&lab->rotation, "some/third.world", world_from_text(PLAIN "name The Third\n"));
    for (size_t i = 0; i < 3; i++) {
        players[i] = lab_play(lab, (ClientSpec){ .name = "Ann" });
    }
    return lab;
}

START_TEST(a_majority_changes_the_world)
{
    static const char *const VOTES[][2] = { { "/vote restart", "First" },
                                            { "/VOTE next", "Second" },
                                            { "/vote third", "The Third" },
                                            { "/vote the third", "The Third" } };
    Client *players[3];
    SCOPED_LAB *lab = open_with_three(players);
    lab_add(lab, (ClientSpec){ .blind = true, .roam = 1 });
    lab_run(lab, SECOND);
    say(lab, players[0], VOTES[_i][0]);
    const Poll *poll = lab_scene(lab, players[2]).poll;
    ck_assert(poll && poll->yes == 1 && poll->needed == 2);
    ck_assert_contains(poll->question, VOTES[_i][1]);
    say(lab, players[0], "/yes");
    ck_assert_int_eq(server_round(lab->server)->phase, ROUND_PLAY);
    say(lab, players[1], "/yes");
    const Scene scene = lab_scene(lab, players[2]);
    ck_assert(scene.phase == ROUND_COUNTDOWN && !scene.poll);
    ck_assert_str_eq(scene.stage->world->name, VOTES[_i][1]);
}
END_TEST

START_TEST(a_vote_fails_when_outvoted_or_ignored)
{
    Client *players[3];
    SCOPED_LAB *lab = open_with_three(players);
    say(lab, players[0], "/vote next");
    if (_i) {
        say(lab, players[1], "/no");
        say(lab, players[2], "/no");
    } else {
        lab_run(lab, tick_time(VOTE_TICKS));
    }
    ck_assert_str_eq(last_line(lab, players[0])->text, "The vote failed.");
    ck_assert_str_eq(lab_scene(lab, players[0]).stage->world->name, "First");
}
END_TEST

START_TEST(the_first_one_into_a_round_cannot_pass_a_vote_alone)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    Client *quick = lab_add(lab, (ClientSpec){ 0 });
    lab_await_state(lab, quick, SESSION_PLAYING, SECOND);
    say(lab, quick, "/vote restart");
    const Poll *poll = lab_scene(lab, quick).poll;
    ck_assert(poll && poll->needed == 2);
}
END_TEST

START_TEST(one_address_cannot_crowd_out_the_chat)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *honest = lab_play(lab, (ClientSpec){ .line.host = 1 });
    for (int32_t i = 0; i < 8; i++) {
        lab_await_state(lab, lab_add(lab, (ClientSpec){ 0 }), SESSION_PLAYING, SECOND);
    }
    for (int32_t turn = 0; turn < 20; turn++) {
        for (uint32_t i = 1; i < lab->client_count; i++) {
            session_say(lab->clients[i]->session, "noise");
        }
        lab_run(lab, SECOND / 20);
        say(lab, honest, "signal");
        ck_assert_str_eq(last_line(lab, honest)->text, "signal");
    }
}
END_TEST

START_TEST(idle_players_do_not_count_in_a_vote)
{
    Client *players[3];
    SCOPED_LAB *lab = open_with_three(players);
    lab_run(lab, tick_time(IDLE_TICKS));
    say(lab, players[0], "/vote next");
    ck_assert_str_eq(server_round(lab->server)->stage.world->name, "Second");
}
END_TEST

START_TEST(a_wrong_command_gets_help_and_is_not_repeated_to_others)
{
    Client *players[3];
    SCOPED_LAB *lab = open_with_three(players);
    say(lab, players[0], "/worlds");
    ck_assert_str_eq(last_line(lab, players[0])->text, "Worlds: first second third");
    say(lab, players[0], "/vote ../../fourth");
    ck_assert_contains(last_line(lab, players[0])->text, "/worlds");
    say(lab, players[0], "/dance");
    ck_assert_contains(last_line(lab, players[0])->text, "Commands:");
    ck_assert_contains(last_line(lab, players[1])->text, "joined");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "chat", hostile_text_reaches_neither_players_nor_the_log,
        chat_is_rate_limited_and_the_sender_is_told, idle_players_do_not_count_in_a_vote,
        the_first_one_into_a_round_cannot_pass_a_vote_alone, one_address_cannot_crowd_out_the_chat,
        a_wrong_command_gets_help_and_is_not_repeated_to_others);
    suite_add_loop(suite, a_majority_changes_the_world, 4);
    suite_add_loop(suite, a_vote_fails_when_outvoted_or_ignored, 2);
    return suite;
}
