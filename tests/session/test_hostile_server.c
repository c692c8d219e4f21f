#include "tests/lab/impostor.h"
#include "tests/support/suite.h"

#define IMPOSTOR(name) __attribute__((cleanup(impostor_close))) Impostor name = impostor_open(PLAIN)

START_TEST(a_world_that_is_not_as_announced_is_refused)
{
    static const char *const CAUSES[] = { "hash", "size announced", "longer than announced" };
    IMPOSTOR(server);
    server.round.world.hash[0] ^= _i == 0;
    server.round.world.plain_size -= _i == 1;
    server.round.world.packed_size -= _i == 2;
    impostor_send_world(&server);
    ck_assert_int_eq(session_state(server.victim->session), SESSION_FAILED);
    ck_assert_contains(session_failure(server.victim->session), CAUSES[_i]);
}
END_TEST

START_TEST(a_world_over_the_limit_is_never_fetched)
{
    IMPOSTOR(server);
    server.round.world.plain_size = MAX_PACKED_WORLD + 1;
    impostor_send_world(&server);
    ck_assert_int_eq(session_state(server.victim->session), SESSION_CONNECTING);
}
END_TEST

/* One change, as a server would write it for a world with more slots than the impostor's. */
static Buffer code_of(Slot slot, int32_t value)
{
    const World larger = { .object_count = 1 };
    Progress progress;
    progress_init(&progress, &larger);
    progress_set(&progress, slot, value);
    Buffer code = { 0 };
    ck_assert(changes_write(progress_whole(&progress), MAX_CHANGES_BYTES, &code));
    progress_free(&progress);
    return code;
}

static void send_keyframe(Impostor *server, Slot slot, int32_t value)
{
    Buffer code = code_of(slot, value);
    impostor_send(server, (Message){ .type = MESSAGE_KEYFRAME,
                                     .keyframe = { 1, .changes = buffer_bytes(&code) } });
    buffer_free(&code);
}

START_TEST(a_keyframe_that_does_not_fit_the_world_is_refused)
{
    IMPOSTOR(server);
    impostor_send_world(&server);
    send_keyframe(&server, SLOT_FIRST_OBJECT, 1);
    ck_assert_contains(session_failure(server.victim->session), "does not fit");
}
END_TEST

/* The last case has nothing wrong with it, which shows that the others fail for their own fault. */
START_TEST(an_impossible_snapshot_is_ignored)
{
    static const uint8_t ZERO = 0;
    IMPOSTOR(server);
    impostor_send_world(&server);
    send_keyframe(&server, SLOT_KEYS, 0);
    Buffer code = code_of(_i == 1 ? SLOT_FIRST_OBJECT : SLOT_CHECKPOINT, MAX_CLOCK);
    const Player player = { .position.x = _i == 0 ? INT32_MAX : 0, .lift = MAX_OBJECTS };
    const Snapshot snapshot = {
        .round = 1,
        .tick = 100,
        .playing = true,
        .self = player_to_words(&player),
        .serial = 1,
        .changes = buffer_bytes(&code),
        .age = _i == 2,
        .crowd = { &ZERO, _i != 3 },
    };
    impostor_send(&server, (Message){ .type = MESSAGE_SNAPSHOT, .snapshot = snapshot });
    buffer_free(&code);
    lab_run(server.lab, SECOND);
    ck_assert_int_eq(session_state(server.victim->session),
                     _i == 4 ? SESSION_PLAYING : SESSION_ENTERING);
}
END_TEST

static bool refuse(void *context, const PublicKey *key, Error *error)
{
    *(PublicKey *)context = *key;
    return FAIL(error, "not that key");
}

START_TEST(nothing_is_said_to_a_server_that_is_not_trusted)
{
    LAB(lab, PLAIN, MODE_COOP);
    PublicKey shown = { { 0 } };
    const Client *client = lab_add(lab, (ClientSpec){ .trust = { refuse, &shown } });
    lab_run(lab, SECOND);
    ck_assert_str_eq(session_failure(client->session), "not that key");
    ck_assert_mem_eq(shown.bytes, lab->identity.public_key.bytes, KEY_BYTES);
    ck_assert_uint_eq(server_stats(lab->server).peak_players, 0);
}
END_TEST

START_TEST(a_server_whose_edits_never_fit_is_given_up_on)
{
    static const char NONSENSE[] = "fill the world with joy";
    Impostor server = impostor_open("spawn 0 1 0\n");
    const Session *session = server.victim->session;
    impostor_send_document(&server);
    for (int32_t i = 0; i < 10 && session_state(session) == SESSION_PLAYING; i++) {
        const EditPiece piece = { .round = server.round.round,
                                  .edit.text = { (const uint8_t *)NONSENSE, sizeof NONSENSE - 1 },
                                  .sequence = _i + 1 };
        impostor_send(&server, (Message){ .type = MESSAGE_CONFIRMED_EDIT, .edit = piece });
        impostor_offer_document(&server);
    }
    ck_assert_contains(session_failure(session), _i == 0 ? "differs" : "missed an edit");
    impostor_close(&server);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("hostile server", a_world_over_the_limit_is_never_fetched,
                            a_keyframe_that_does_not_fit_the_world_is_refused,
                            nothing_is_said_to_a_server_that_is_not_trusted);
    suite_add_loop(suite, a_world_that_is_not_as_announced_is_refused, 3);
    suite_add_loop(suite, an_impossible_snapshot_is_ignored, 5);
    suite_add_loop(suite, a_server_whose_edits_never_fit_is_given_up_on, 2);
    return suite;
}
