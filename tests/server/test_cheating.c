#include <stdlib.h>

#include "tests/lab/lab.h"
#include "tests/support/suite.h"

typedef enum {
    HONEST,
    TENFOLD,
    FROM_THE_FUTURE,
    FROM_THE_PAST,
    HOLD_THEN_BURST,
    OUT_OF_RANGE,
    OLD_ROUND,
    TRICK_COUNT
} Trick;

static void send_run(Lab *lab, const Client *client, NetTick first, Input input, RoundId stale)
{
    Message message = { .type = MESSAGE_INPUTS,
                        .inputs = { .round = client->last[MESSAGE_ROUND].round.round - stale,
                                    .first = first,
                                    .count = MAX_INPUTS_IN_PACKET } };
    for (size_t i = 0; i < MAX_INPUTS_IN_PACKET; i++) {
        message.inputs.inputs[i] = input;
    }
    lab_send(lab, client, message);
}

static void play_trick(Lab *lab, const Client *client, Trick trick, int32_t tick)
{
    const NetTick next = lab_next_tick(lab);
    const Input back = { .forward = (int8_t)(trick == OUT_OF_RANGE ? INT8_MIN : -INPUT_FULL) };
    for (int32_t i = 0; trick == TENFOLD && i < 9; i++) {
        send_run(lab, client, next + (NetTick)i * MAX_INPUTS_IN_PACKET, back, 0);
    }
    for (int32_t i = 1; trick == HOLD_THEN_BURST && tick % 64 == 63 && i <= 2; i++) {
        send_run(lab, client, next - (NetTick)i * MAX_INPUTS_IN_PACKET, back, 0);
    }
    if (trick != HOLD_THEN_BURST || tick % 64 == 63) {
        const NetTick shift = trick == FROM_THE_FUTURE ? 1000 : trick == FROM_THE_PAST ? -100 : 0;
        send_run(lab, client, next + shift, back, trick == OLD_ROUND);
    }
}

START_TEST(no_trick_goes_farther_than_an_honest_player)
{
    enum { TICKS = 256 };
    /* The ticks on which each is allowed to walk: a burst covers its own 32, and 15 repeats. */
    static const int32_t WALKED[TRICK_COUNT] = {
        [HONEST] = TICKS, [TENFOLD] = TICKS, [HOLD_THEN_BURST] = 3 * 47 + 1
    };
    LAB(lab, PLAIN, MODE_RACE);
    Client *client = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    lab_enter_raw(lab, client);
    const Player *player = &lab_seat(lab, 0)->player;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const int32_t before = player->position.z;
        play_trick(lab, client, (Trick)_i, tick);
        for (const NetTick next = lab_next_tick(lab); lab_next_tick(lab) == next;) {
            lab_run(lab, MILLISECOND);
        }
        ck_assert_int_le(before - player->position.z, SPEED(550));
    }
    ck_assert_int_eq(-player->position.z, (intmax_t)WALKED[_i] * SPEED(550));
    ck_assert(!client->gone);
}
END_TEST

START_TEST(asking_to_enter_again_changes_nothing)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *client = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    lab_enter_raw(lab, client);
    lab_send(
        lab, client,
        (Message){ .type = MESSAGE_READY, .round_id = client->last[MESSAGE_ROUND].round.round });
    lab_send(lab, client, (Message){ .type = MESSAGE_JOIN, .join.version = PROTOCOL_VERSION });
    lab_run(lab, SECOND / 10);
    ck_assert_int_eq(lab_seat(lab, 0)->player.hold, 0);
    ck_assert_uint_eq(client->counts[MESSAGE_KEYFRAME], 1);
    ck_assert_uint_eq(server_stats(lab->server).players, 1);
}
END_TEST

START_TEST(the_world_is_sent_once_a_round_however_often_it_is_asked_for)
{
    LAB(lab, PLAIN, MODE_COOP);
    const Client *client = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    for (int32_t i = 0; i < 20; i++) {
        lab_send(lab, client,
                 (Message){ .type = MESSAGE_FETCH,
                            .fetch.round = client->last[MESSAGE_ROUND].round.round });
        lab_run(lab, SECOND / 10);
    }
    ck_assert_uint_eq(client->counts[MESSAGE_PIECE], 1);
}
END_TEST

START_TEST(malformed_messages_are_dropped_and_a_flood_of_them_ends_the_connection)
{
    LAB(lab, PLAIN, MODE_COOP);
    char *log = NULL;
    size_t log_size = 0;
    lab->config.log = (Log){ open_memstream(&log, &log_size), LOG_WARNING };
    const Client *bystander = lab_play(lab, (ClientSpec){ .roam = 1 });
    const Client *client = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    Random random = { 1 };
    for (int32_t i = 0; i < 6000; i++) {
        const uint64_t junk = random_next(&random) << 8 | 0xDD;
        client->transport->ops->send(client->transport, 0, CHANNEL_STATE,
                                     (Bytes){ (const uint8_t *)&junk, sizeof junk });
        if (i % 500 == 499) {
            lab_run(lab, tick_time(2));
            ck_assert(!client->gone || i >= 4000);
        }
    }
    ck_assert_int_eq(client->farewell, FAREWELL_FLOODING);
    ck_assert_uint_ge(server_stats(lab->server).malformed, 4000);
    ck_assert_uint_eq(session_stats(bystander->session).corrections, 0);
    fclose(lab->config.log.stream);
    ck_assert_contains(log, "malformed");
    ck_assert_uint_lt(log_size, 2500);
    free(log);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("cheating", asking_to_enter_again_changes_nothing,
                            the_world_is_sent_once_a_round_however_often_it_is_asked_for,
                            malformed_messages_are_dropped_and_a_flood_of_them_ends_the_connection);
    suite_add_loop(suite, no_trick_goes_farther_than_an_honest_player, TRICK_COUNT);
    return suite;
}
