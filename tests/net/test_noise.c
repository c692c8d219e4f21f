#include "shared/transport/noise.h"
#include "shared/transport/secure_transport.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

/* Runs a handshake in which one bit of message `damaged` is flipped, and says whether it finished.
 */
static bool shake(uint32_t damaged, size_t byte)
{
    const Identity keys[] = { identity_random(), identity_random(), identity_random(),
                              identity_random() };
    const Bytes nothing = { keys[0].secret, 0 };
    Handshake sides[2];
    handshake_begin(&sides[0], true, &keys[0], &keys[2], nothing);
    handshake_begin(&sides[1], false, &keys[1], &keys[3], nothing);
    Buffer wire = { 0 };
    Buffer payload = { 0 };
    bool good = true;
    for (uint32_t i = 0; good && i < NOISE_MESSAGES; i++) {
        good = handshake_write(&sides[i % 2], nothing, &wire);
        wire.data[byte % wire.size] ^= i == damaged;
        good = good && handshake_read(&sides[1 - i % 2], buffer_bytes(&wire), &payload);
    }
    buffer_free(&wire);
    buffer_free(&payload);
    return good && memcmp(&sides[0].remote, &keys[1].public_key, KEY_BYTES) == 0 &&
           memcmp(&sides[1].remote, &keys[0].public_key, KEY_BYTES) == 0;
}

START_TEST(a_handshake_proves_both_keys_and_survives_no_damage)
{
    ck_assert(shake(NOISE_MESSAGES, 0));
    for (uint32_t message = 0; message < NOISE_MESSAGES; message++) {
        for (size_t byte = 0; byte < 96; byte += 5) {
            ck_assert(!shake(message, byte));
        }
    }
}
END_TEST

START_TEST(a_key_of_low_order_is_refused)
{
    static const uint8_t ZERO[KEY_BYTES] = { 0 };
    const Identity identity = identity_random();
    Handshake server;
    Buffer buffer = { 0 };
    handshake_begin(&server, false, &identity, &identity, (Bytes){ ZERO, 0 });
    ck_assert(handshake_read(&server, (Bytes){ ZERO, KEY_BYTES }, &buffer));
    ck_assert(!handshake_write(&server, (Bytes){ ZERO, 0 }, &buffer));
    buffer_free(&buffer);
}
END_TEST

static void record(void *context, Tapped *message)
{
    buffer_append(context, message->bytes.data, message->bytes.size);
}

static bool holds(const Buffer *haystack, const char *needle)
{
    for (size_t at = 0; at + strlen(needle) <= haystack->size; at++) {
        if (memcmp(haystack->data + at, needle, strlen(needle)) == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(no_name_chat_or_password_is_readable_on_the_wire)
{
    Buffer wire = { 0 };
    {
        LAB(lab, PLAIN, MODE_COOP);
        lab->config.password = "swordfish";
        Client *client = lab_play(lab, (ClientSpec){ .name = "Marguerite",
                                                     .password = "swordfish",
                                                     .tap = { record, &wire } });
        session_say(client->session, "meet me at the lift");
        lab_run(lab, SECOND);
        const Scene scene = lab_scene(lab, client);
        ck_assert_str_eq(scene.chat[scene.chat_count - 1].text, "meet me at the lift");
    }
    ck_assert_uint_gt(wire.size, 1000);
    ck_assert(!holds(&wire, "Marguerite") && !holds(&wire, "swordfish") &&
              !holds(&wire, "meet me"));
    buffer_free(&wire);
}
END_TEST

static void damage_or_repeat(void *context, Tapped *message)
{
    Random *random = context;
    if (message->channel == CHANNEL_STATE && random_percent(random, 3)) {
        message->bytes.data[random_between(random, 0, (int32_t)message->bytes.size - 1)] ^= 4;
    } else if (message->channel == CHANNEL_STATE) {
        message->copies = 3;
    }
}

START_TEST(altered_and_replayed_packets_never_reach_the_game)
{
    LAB(lab, PLAIN, MODE_COOP);
    Random random = { 5 };
    const Client *client =
        lab_play(lab, (ClientSpec){ .roam = 1, .tap = { damage_or_repeat, &random } });
    lab_run(lab, 20 * SECOND);
    const SessionStats stats = session_stats(client->session);
    ck_assert_uint_eq(server_stats(lab->server).malformed, 0);
    ck_assert_uint_gt(stats.lost, 0);
    ck_assert_uint_le(stats.snapshots, server_stats(lab->server).ticks / SNAPSHOT_INTERVAL);
    ck_assert_uint_eq(stats.corrections + stats.resumes, 0);
}
END_TEST

static void replay_once(void *context, Tapped *message)
{
    bool *armed = context;
    if (*armed && message->to_server && message->channel == CHANNEL_CONTROL) {
        message->copies = 2;
        *armed = false;
    }
}

START_TEST(a_forgery_on_a_reliable_channel_ends_the_connection_and_the_client_resumes)
{
    LAB(lab, PLAIN, MODE_COOP);
    bool armed = false;
    Client *watcher = lab_play(lab, (ClientSpec){ 0 });
    Client *client = lab_play(lab, (ClientSpec){ .tap = { replay_once, &armed } });
    armed = true;
    session_say(client->session, "once");
    lab_run(lab, 3 * SECOND);
    ck_assert_uint_eq(session_stats(client->session).resumes, 1);
    const Scene scene = lab_scene(lab, watcher);
    int32_t heard = 0;
    for (uint32_t i = 0; i < scene.chat_count; i++) {
        heard += strcmp(scene.chat[i].text, "once") == 0;
    }
    ck_assert_int_eq(heard, 1);
}
END_TEST

START_TEST(only_so_many_handshakes_are_answered_in_a_tick)
{
    enum { ARRIVALS = 3 * HANDSHAKES_PER_TICK };
    const bool busy = _i == 1;
    const int32_t most = busy ? HANDSHAKES_WHEN_BUSY : HANDSHAKES_PER_TICK;
    LAB(lab, PLAIN, MODE_COOP);
    lab_play(lab, (ClientSpec){ 0 });
    lab->tick_cost = tick_time(1) * (busy ? 80 : 50) / 100;
    lab_run(lab, tick_time(2));
    for (int32_t i = 0; i < ARRIVALS; i++) {
        lab_add(lab, (ClientSpec){ .raw = true });
    }
    int32_t connected = 0;
    for (int32_t tick = 0; tick < 7 + ARRIVALS / most; tick++) {
        const int32_t before = connected;
        lab_run(lab, tick_time(1));
        connected = 0;
        for (int32_t i = 1; i <= ARRIVALS; i++) {
            connected += lab->clients[i]->connected;
        }
        ck_assert_int_le(connected - before, most);
    }
    ck_assert_int_eq(connected, ARRIVALS);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("noise", a_handshake_proves_both_keys_and_survives_no_damage,
                 a_key_of_low_order_is_refused, no_name_chat_or_password_is_readable_on_the_wire,
                 altered_and_replayed_packets_never_reach_the_game,
                 a_forgery_on_a_reliable_channel_ends_the_connection_and_the_client_resumes);
    suite_add_loop(suite, only_so_many_handshakes_are_answered_in_a_tick, 2);
    return suite;
}
