/* Looks, pings, emotes, markers and news, from a player's call to another's scene. */
#include <math.h>

#include "server/game/admin_api.h"
#include "server/game/social.h"
#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const float SPOT[AXIS_COUNT] = { 3.5F, 2, -7.25F };
static const Appearance DRESSED = { DYE_TEAL, HAT_CROWN };

/* It is seated, and is sent all that a client which draws would be. */
static Client *join_raw(Lab *lab)
{
    Client *client = lab_join_raw(lab, (ClientSpec){ .frame_rate = 20 }, (Join){ 0 });
    lab_send(lab, client, (Message){ .type = MESSAGE_WATCH });
    lab_send(
        lab, client,
        (Message){ .type = MESSAGE_READY, .round_id = client->last[MESSAGE_ROUND].round.round });
    return client;
}

START_TEST(looks_are_seen_from_joining_and_follow_each_change)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *ann = lab_add(lab, (ClientSpec){ .name = "Ann", .line.faults = POOR_LINK });
    session_set_appearance(ann->session, DRESSED);
    lab_await_release(lab, ann);
    Client *bob = lab_join(lab, "Bob");
    session_say(ann->session, "Hello");
    lab_run(lab, SECOND);
    const Scene scene = lab_scene(lab, bob);
    ck_assert(appearance_equal(scene.others[0].appearance, DRESSED));
    ck_assert(appearance_equal(scene.standings[0].appearance, DRESSED));
    ck_assert(appearance_equal(scene.chat[scene.chat_count - 1].appearance, DRESSED));
    ck_assert_uint_eq(appearance_rgb(scene.me.appearance, scene.me.id), DYES[DYE_RED].rgb);

    for (Dye dye = 0; dye < DYE_COUNT; dye++) { /* As when leafing through the menu. */
        session_set_appearance(ann->session, (Appearance){ dye, HAT_CAP });
        lab_run(lab, SECOND / 4);
    }
    session_set_appearance(ann->session, (Appearance){ DYE_COUNT, HAT_COUNT });
    lab_run(lab, 3 * SECOND);
    const Appearance last = { DYE_COUNT - 1, HAT_CAP };
    ck_assert(appearance_equal(lab_scene(lab, bob).others[0].appearance, last));
    ck_assert(appearance_equal(lab_scene(lab, ann).me.appearance, last));
}
END_TEST

START_TEST(a_flood_of_looks_costs_the_others_a_few_rosters)
{
    LAB(lab, PLAIN, MODE_COOP);
    const Client *reader = join_raw(lab);
    const Client *flooder = join_raw(lab);
    lab_run(lab, SECOND);
    const uint32_t before = reader->counts[MESSAGE_ROSTER];
    for (int32_t i = 0; i < 240; i++) {
        const Appearance looks = { (Dye)(i % DYE_COUNT), HAT_TOP };
        lab_send(lab, flooder, (Message){ .type = MESSAGE_APPEARANCE, .appearance = looks });
        lab_run(lab, tick_time(1));
    }
    ck_assert_uint_le(reader->counts[MESSAGE_ROSTER] - before, 6);
    ck_assert_int_eq(reader->last_roster.entries[0].appearance.hat, HAT_TOP);
}
END_TEST

START_TEST(a_ping_and_an_emote_are_seen_for_a_while)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    ck_assert(session_ping(ann->session, (float[]){ 0, 1, 0 }));
    lab_run(lab, SECOND);
    ck_assert(session_ping(ann->session, SPOT));
    ck_assert(session_emote(ann->session, EMOTE_COME));
    lab_run(lab, SECOND);
    for (int32_t i = 0; i < 2; i++) {
        const Scene scene = lab_scene(lab, i == 0 ? ann : bob);
        ck_assert_uint_eq(scene.ping_count, 1);
        ck_assert_str_eq(scene.pings[0].by.name, "Ann");
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            ck_assert_float_eq(scene.pings[0].position[axis], SPOT[axis]);
        }
        ck_assert_float_eq_tol(scene.pings[0].age, 0.9F, 0.11F);
        ck_assert_int_eq((i == 0 ? scene.me : scene.others[0]).emote, EMOTE_COME);
        ck_assert_int_eq((i == 0 ? scene.others[0] : scene.me).emote, EMOTE_NONE);
    }
    lab_run(lab, EMOTE_SECONDS * SECOND);
    ck_assert_int_eq(lab_scene(lab, bob).others[0].emote, EMOTE_NONE);
    ck_assert_uint_eq(lab_scene(lab, bob).ping_count, 1);
    lab_run(lab, (PING_SECONDS - EMOTE_SECONDS) * SECOND);
    ck_assert_uint_eq(lab_scene(lab, bob).ping_count, 0);
    ck_assert_uint_eq(lab_scene(lab, lab_join(lab, "Late")).ping_count, 0);
}
END_TEST

START_TEST(a_session_sends_no_gesture_that_the_server_would_drop)
{
    LAB(lab, PLAIN, MODE_COOP);
    Session *session = lab_join(lab, "Ann")->session;
    ck_assert(!session_ping(session, (float[]){ NAN, 0, 0 }));
    ck_assert(!session_ping(session, (float[]){ 0, 1e30F, 0 }));
    ck_assert(!session_ping(session, (float[]){ 0, 0, 200 }));
    ck_assert(!session_emote(session, EMOTE_NONE) && !session_emote(session, EMOTE_COUNT));
    int32_t sent = 0;
    for (int32_t i = 0; i < 20; i++) {
        sent += session_emote(session, EMOTE_WAVE);
    }
    ck_assert_int_eq(sent, GESTURE_BURST);
}
END_TEST

START_TEST(values_out_of_range_reach_nobody)
{
    /* Each is a MessagePack array that starts with its type. */
    static const uint8_t MESSAGES[][8] = {
        { 0x93, MESSAGE_APPEARANCE, DYE_COUNT, 0 },
        { 0x93, MESSAGE_APPEARANCE, 0, HAT_COUNT },
        { 0x92, MESSAGE_GESTURE, EMOTE_COUNT },
        { 0x93, MESSAGE_GESTURE, EMOTE_NONE, 0 },
        { 0x92, MESSAGE_SPECTATE, 2 },
        { 0x93, MESSAGE_FOLLOW, 0, 2 },
        { 0x93, MESSAGE_RELAYED_GESTURE, 0, EMOTE_WAVE },
    };
    LAB(lab, PLAIN, MODE_COOP);
    const Client *reader = join_raw(lab);
    const Client *writer = join_raw(lab);
    lab_run(lab, SECOND);
    for (size_t i = 0; i < sizeof MESSAGES / sizeof *MESSAGES; i++) {
        writer->transport->ops->send(writer->transport, 0, CHANNEL_CONTROL,
                                     (Bytes){ MESSAGES[i], 1U + MESSAGES[i][0] % 16 });
    }
    const Gesture outside = { .place = vec3_of(MAX_COORDINATE, 0, 0) };
    lab_send(lab, writer, (Message){ .type = MESSAGE_GESTURE, .gesture = outside });
    lab_send(lab, writer, (Message){ .type = MESSAGE_SPECTATE, .spectates = true });
    lab_send(lab, writer, (Message){ .type = MESSAGE_FOLLOW, .follow.id = MAX_PLAYERS - 1 });
    lab_run(lab, SECOND);
    ck_assert_uint_eq(server_stats(lab->server).malformed, sizeof MESSAGES / sizeof *MESSAGES);
    ck_assert_uint_eq(reader->counts[MESSAGE_RELAYED_GESTURE], 0);
    ck_assert_int_eq(writer->last[MESSAGE_KEYFRAME].keyframe.viewpoint.kind, VIEWPOINT_FOLLOWING);
    ck_assert_uint_eq(writer->last[MESSAGE_KEYFRAME].keyframe.viewpoint.id, 0);
}
END_TEST

START_TEST(a_flood_of_gestures_is_bounded_for_a_sender_and_for_a_receiver)
{
    enum { SECONDS = 3 };
    const uint32_t flooders = _i == 0 ? 1 : 24;
    SCOPED_LAB *lab = lab_open_with(world_from_text(PLAIN), MODE_COOP, 32);
    Client *reader = lab_add(lab, (ClientSpec){ .frame_rate = 60 });
    const Client *counter = join_raw(lab);
    for (uint32_t i = 0; i < flooders; i++) {
        join_raw(lab);
    }
    for (int32_t tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick += 3) {
        for (uint32_t i = 1; i < lab->client_count; i++) {
            const MessageType type = i == 1 ? MESSAGE_WATCH : MESSAGE_GESTURE;
            lab_send(lab, lab->clients[i], (Message){ .type = type });
        }
        lab_run(lab, tick_time(3));
    }
    const uint32_t heard = counter->counts[MESSAGE_RELAYED_GESTURE];
    ck_assert_uint_ge(heard, _i == 0 ? GESTURE_BURST : RELAY_BURST);
    ck_assert_uint_le(heard, _i == 0 ? GESTURE_BURST + 1 + SECONDS
                                     : RELAY_BURST + SECONDS * RELAYS_A_SECOND);
    ck_assert_uint_eq(lab_scene(lab, reader).ping_count, _i == 0 ? 1 : 16);
}
END_TEST

static bool is_ann(void *context, const Person *person)
{
    (void)context;
    return strcmp(person->name, "Ann") == 0;
}

START_TEST(nobody_sees_the_gestures_of_someone_who_is_muted)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    server_set_hooks(lab->server, &(AdminHooks){ .is_muted = is_ann });
    session_ping(ann->session, SPOT);
    session_emote(ann->session, EMOTE_HELP);
    lab_run(lab, SECOND);
    ck_assert_uint_eq(lab_scene(lab, bob).ping_count, 0);
    ck_assert_int_eq(lab_scene(lab, bob).others[0].emote, EMOTE_NONE);
    const Scene scene = lab_scene(lab, ann);
    ck_assert_contains(scene.chat[scene.chat_count - 1].text, "muted");
}
END_TEST

START_TEST(only_whoever_ignores_a_player_is_spared_them_whatever_their_name)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    Client *cat = lab_join(lab, "Cat");
    for (int32_t ignored = 1; ignored >= 0; ignored--) {
        session_say(bob->session, ignored ? "/ignore 0" : "/unignore 0");
        session_rename(ann->session, "Not Ann");
        lab_run(lab, SECOND);
        session_ping(ann->session, SPOT);
        session_say(ann->session, "Look");
        lab_run(lab, SECOND);
        const Scene scene = lab_scene(lab, bob);
        ck_assert_uint_eq(scene.ping_count, !ignored);
        ck_assert_int_eq(strcmp(scene.chat[scene.chat_count - 1].text, "Look") == 0, !ignored);
        ck_assert_uint_eq(lab_scene(lab, cat).ping_count, 1);
    }
}
END_TEST

START_TEST(a_team_mate_has_a_marker_at_any_distance)
{
    LAB(lab, "size 16 16 400\nfill -2 0 -2  2 0 199 stone\nspawn 0 1 0\n", MODE_COOP);
    Client *near = lab_join(lab, "Near");
    Client *far = lab_join(lab, "Far");
    Client *home = lab_join(lab, "Home");
    near->input.forward = INPUT_FULL / 8;
    lab_hold(lab, far, (Input){ .forward = INPUT_FULL }, 20 * TICKS_PER_SECOND);
    lab_hold(lab, far, (Input){ .buttons = BUTTON_DOWN }, TICKS_PER_SECOND);
    const Scene scene = lab_scene(lab, home);
    ck_assert_uint_eq(scene.marker_count, 2);
    ck_assert_str_eq(scene.markers[0]->name, "Near");
    ck_assert(!scene.markers[0]->offers_boost && scene.markers[1]->offers_boost);
    ck_assert_float_eq_tol(scene.markers[1]->position[AXIS_Z], 110, 1);
}
END_TEST

static void check_news(Lab *lab, Client *client, uint32_t back, NewsKind kind, const char *name)
{
    lab_run(lab, SECOND / 4);
    const Scene scene = lab_scene(lab, client);
    ck_assert_uint_gt(scene.news_count, back);
    const NewsLine *line = &scene.news[scene.news_count - 1 - back];
    ck_assert_int_eq(line->kind, kind);
    ck_assert(!name || strcmp(line->player.name, name) == 0);
}

START_TEST(the_team_hears_of_keys_eggs_and_finishes)
{
    LAB(lab, PLAIN "object key-red 9 1 9\nobject key-blue 0 1 3\nobject exit 0 1 20\n", MODE_COOP);
    Client *ann = lab_join(lab, "Ann");
    Client *bob = lab_join(lab, "Bob");
    lab_hold(lab, ann, (Input){ .forward = INPUT_FULL }, 60);
    check_news(lab, bob, 0, NEWS_KEY, "Ann");
    ck_assert_int_eq(lab_scene(lab, bob).news[0].value, OBJECT_KEY_BLUE - OBJECT_KEY_RED);
    lab_give_up(lab, bob, STARTING_LIVES);
    check_news(lab, ann, 0, NEWS_OUT, "Bob");
    lab_hold(lab, ann, (Input){ .forward = -INPUT_FULL }, 90);
    check_news(lab, bob, 0, NEWS_HATCHED, "Ann");
    ck_assert_str_eq(lab_scene(lab, ann).news[2].other.name, "Bob");
    lab_give_up(lab, bob, STARTING_LIVES - 1);
    lab_hold(lab, bob, (Input){ .forward = INPUT_FULL }, 60);
    lab_give_up(lab, ann, STARTING_LIVES);
    lab_give_up(lab, bob, 1);
    lab_run(lab, SECOND);
    check_news(lab, ann, 0, NEWS_ALL_OUT, NULL);
    lab_hold(lab, bob, (Input){ .forward = INPUT_FULL }, 260);
    check_news(lab, ann, 0, NEWS_FINISHED, "Bob");
    const Scene scene = lab_scene(lab, ann);
    ck_assert_int_eq(scene.news[scene.news_count - 1].value, lab_seat(lab, 1)->player.finish_time);
}
END_TEST

START_TEST(a_crowd_that_finishes_at_once_makes_few_lines_of_news)
{
    LAB(lab, PLAIN "object exit 0 1 0\n", MODE_COOP);
    Client *reader = join_raw(lab);
    for (int32_t i = 0; i < NEWS_BURST + 4; i++) {
        lab_add(lab, (ClientSpec){ .blind = true, .frame_rate = 30 });
    }
    lab_run(lab, 4 * SECOND);
    ck_assert_int_eq(lab_seat(lab, NEWS_BURST + 4)->player.status, PLAYER_FINISHED);
    ck_assert_uint_eq(reader->counts[MESSAGE_NEWS], NEWS_BURST);
}
END_TEST

START_TEST(guests_of_a_host_who_left_are_told_so_and_do_not_resume)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *guest = lab_join(lab, "Ann");
    server_dismiss(lab->server, 0, &(Parting){ .farewell = FAREWELL_HOST_LEFT });
    lab_await_state(lab, guest, SESSION_FAILED, SECOND);
    ck_assert_contains(session_failure(guest->session), "the host left");
    ck_assert(!session_is_resuming(guest->session));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "social", looks_are_seen_from_joining_and_follow_each_change,
        a_flood_of_looks_costs_the_others_a_few_rosters, a_ping_and_an_emote_are_seen_for_a_while,
        a_session_sends_no_gesture_that_the_server_would_drop, values_out_of_range_reach_nobody,
        nobody_sees_the_gestures_of_someone_who_is_muted,
        only_whoever_ignores_a_player_is_spared_them_whatever_their_name,
        a_team_mate_has_a_marker_at_any_distance, the_team_hears_of_keys_eggs_and_finishes,
        a_crowd_that_finishes_at_once_makes_few_lines_of_news,
        guests_of_a_host_who_left_are_told_so_and_do_not_resume);
    suite_add_loop(suite, a_flood_of_gestures_is_bounded_for_a_sender_and_for_a_receiver, 2);
    return suite;
}
