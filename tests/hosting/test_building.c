/* A server in build mode, with its administration, in simulated time. */
#include "client/session/building.h"
#include "server/game/edit_relay.h"
#include "shared/base/memory.h"
#include "shared/editing/document.h"
#include "tests/hosting/venue.h"
#include "tests/support/worlds.h"

static void start_server(Venue *venue)
{
    Lab *lab = venue->lab;
    lab->config.threadless = true;
    lab->config.save_folder = venue->scratch.folder;
    lab->server = server_create(&lab->config);
    venue->admin = (Admin){ .server = lab->server };
    admin_start(&venue->admin, 1);
}

static void start_building(Venue *venue, Builders builders)
{
    venue->lab = lab_open_with(world_from_text(TRACK), MODE_COOP, 64);
    venue->lab->config.builders = builders;
    start_server(venue);
    ck_assert_said(ask(venue, "mode build"), "building");
}

static void await_document(Venue *venue, Client *client)
{
    for (int32_t i = 0; i < 100 && !session_document(client->session); i++) {
        lab_run(venue->lab, SECOND / 10);
    }
    ck_assert(session_document(client->session));
}

static Client *arrive(Venue *venue, const char *name)
{
    Client *client = lab_add(venue->lab, (ClientSpec){ .name = name, .frame_rate = 60 });
    await_document(venue, client);
    return client;
}

static void edit(Client *client, const char *text)
{
    Error error;
    ck_assert_msg(session_edit(client->session, text, &error), "%s", error.text);
}

static uint64_t hash_of(Client *client)
{
    return document_hash(session_document(client->session));
}

static bool has_block(Client *client, int32_t x, int32_t y, int32_t z)
{
    const World *world = document_world(session_document(client->session));
    return world_block(world, (Cell){ { x, y, z } }) != 0;
}

static uint64_t edits_of(const Venue *venue)
{
    return server_build_status(venue->lab->server)->edits;
}

/* Says whether it was confirmed. */
static bool send_raw(Venue *venue, Client *client, uint32_t serial, const char *text)
{
    const uint64_t before = edits_of(venue);
    const EditPiece piece = { .round = client->last[MESSAGE_ROUND].round.round,
                              .edit = { .serial = serial, .text = bytes_of_string(text) } };
    lab_send(venue->lab, client, (Message){ .type = MESSAGE_EDIT, .edit = piece });
    lab_run(venue->lab, SECOND / 10);
    return edits_of(venue) > before;
}

START_TEST(the_console_edits_with_nobody_there)
{
    VENUE(venue);
    venue.lab = lab_open(TRACK, MODE_COOP);
    start_server(&venue);
    ck_assert_said(ask(&venue, "undo"), "only in build mode");
    ck_assert_said(ask(&venue, "mode build"), "building");
    ck_assert_said(ask(&venue, "undo"), "nothing to undo");
    ck_assert_said(ask(&venue, "edit block 0 0 0 nonsense"), "nonsense");
    ck_assert_said(ask(&venue, "edit name \"The\" hill"), "edited");
    ck_assert_said(ask(&venue, "edit shape post"), "not applied yet");
    ck_assert_said(ask(&venue, "fill 0 0 0  0 2 0 rgb:ff8800 # orange"), "not applied yet");
    ck_assert_said(ask(&venue, "save early"), "still lacks");
    ck_assert_said(ask(&venue, "edit end"), "edited");
    ck_assert_said(ask(&venue, "edit place post 3 1 3"), "edited");
    ck_assert_said(ask(&venue, "undo"), "undone");
    ck_assert_said(ask(&venue, "redo"), "redone");
    ck_assert_said(ask(&venue, "status"), "round: build on \"The\" hill");
    ck_assert_said(ask(&venue, "discard"), "not saved");
    ck_assert_said(ask(&venue, "save ../out"), "not a path");
    ck_assert_said(ask(&venue, "save my hill"), "worlds/my hill.world");
    ck_assert_said(ask(&venue, "discard"), "0 edits");
    ck_assert_said(ask(&venue, "world my hill"), "building \"The\" hill");
    ck_assert(has_block(arrive(&venue, "Ann"), 3, 3, 3));
}
END_TEST

START_TEST(a_guest_edits_only_when_allowed_and_each_edit_once)
{
    VENUE(venue);
    start_building(&venue, BUILDERS_ADMINS);
    Client *guest = lab_join_raw(venue.lab, (ClientSpec){ .raw = true }, (Join){ .name = "Guest" });
    ck_assert(!send_raw(&venue, guest, 1, "block 1 1 1 lava"));
    ck_assert_contains(guest->last[MESSAGE_REFUSED_EDIT].refusal.reason, "may not build");
    ask(&venue, "builder add Guest");
    ck_assert(send_raw(&venue, guest, 2, "object treasure 1 1 1"));
    ck_assert(!send_raw(&venue, guest, 2, "object treasure 1 1 1"));
    ck_assert(guest->last[MESSAGE_DRAFT].draft.may_build);
    lab_send(venue.lab, guest, (Message){ .type = MESSAGE_SAVE, .save_name = "mine" });
    lab_run(venue.lab, SECOND / 10);
    ck_assert_contains(guest->last[MESSAGE_SAVED].saved.text, "only the host");

    ask(&venue, "builders everyone");
    ask(&venue, "builder remove Guest");
    ck_assert(!send_raw(&venue, guest, 3, "block 1 1 1 lava"));
    Client *other = arrive(&venue, "Other");
    session_say(other->session, "/edit block 2 2 2 rgb:102030");
    lab_run(venue.lab, SECOND / 2);
    ck_assert(has_block(other, 2, 2, 2) && lab_has_heard(venue.lab, other, "edited"));
}
END_TEST

START_TEST(the_muted_build_but_write_nothing)
{
    static const char *const WORDS[] = { "block 1 1 1 lava\n  Sign 2 1 2 boo",
                                         "name Boo",
                                         "lacks boo",
                                         "shape s\nsign 0 0 0 boo\nend",
                                         "replace @1 sign 2 1 2 boo",
                                         "shape unused\nreplace\nend\nsign 2 1 2 boo" };
    VENUE(venue);
    start_building(&venue, BUILDERS_EVERYONE);
    Client *troll = lab_join_raw(venue.lab, (ClientSpec){ .raw = true }, (Join){ .name = "Troll" });
    ask(&venue, "mute Troll");
    uint32_t serial = 0;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        ck_assert(!send_raw(&venue, troll, ++serial, WORDS[i]));
        ck_assert_contains(troll->last[MESSAGE_REFUSED_EDIT].refusal.reason, "you are muted");
    }
    ck_assert(send_raw(&venue, troll, ++serial, "block 1 1 1 lava # sign"));
    ask(&venue, "unmute Troll");
    ck_assert(send_raw(&venue, troll, ++serial, WORDS[0]));

    Client *other = arrive(&venue, "Other");
    ask(&venue, "mute Other");
    session_say(other->session, "/edit sign 3 1 3 boo");
    lab_run(venue.lab, SECOND / 2);
    ck_assert(edits_of(&venue) == 2 && lab_has_heard(venue.lab, other, "cannot place or change"));
}
END_TEST

START_TEST(one_command_takes_back_a_banned_vandals_work)
{
    VENUE(venue);
    start_building(&venue, BUILDERS_EVERYONE);
    Client *vandal = arrive(&venue, "Vandal");
    Client *ann = arrive(&venue, "Ann");
    edit(vandal, "fill -3 1 2  3 4 3 lava");
    edit(vandal, "fill -8 0 -8  7 0 -1 air");
    lab_run(venue.lab, SECOND / 2);
    edit(ann, "block 0 2 2 stone");
    lab_run(venue.lab, SECOND / 2);
    ask(&venue, "ban Vandal");
    lab_run(venue.lab, SECOND);
    venue.admin.departures.count = 0; /* As after a restart. */
    ck_assert_said(ask(&venue, "authors"), "2 Vandal");
    ck_assert_said(ask(&venue, "revert Nobody"), "nobody has built");
    ck_assert_said(ask(&venue, "revert vandal"), "took back");
    lab_run(venue.lab, SECOND / 2);
    ck_assert(has_block(ann, 0, 2, 2) && has_block(ann, 0, 0, -4) && !has_block(ann, 1, 2, 2));
}
END_TEST

START_TEST(an_undo_never_overtakes_its_paste_while_a_crowd_joins)
{
    enum { LATECOMERS = 56 };
    VENUE(venue);
    start_building(&venue, BUILDERS_EVERYONE);
    Client *ann = arrive(&venue, "Ann");
    Buffer paste = { 0 };
    for (int32_t i = 0; i < 200; i++) {
        buffer_print(&paste, "block %d 5 %d stone\n", i % 15 - 8, i / 15 - 8);
    }
    buffer_append(&paste, "", 1);
    Client *crowd[LATECOMERS];
    for (int32_t i = 0; i < LATECOMERS; i++) {
        crowd[i] = lab_add(venue.lab, (ClientSpec){ .name = "Late", .frame_rate = 30 });
    }
    for (int32_t frame = 0; frame < 30; frame++) {
        Error error;
        if (frame % 6 == 0) {
            edit(ann, (const char *)paste.data);
            ck_assert(session_undo(ann->session, &error));
        }
        edit(ann, frame % 2 ? "block 1 1 1 stone" : "block 1 1 1 lava");
        lab_run(venue.lab, tick_time(1));
    }
    lab_run(venue.lab, SECOND);
    ck_assert_uint_eq(edits_of(&venue), 40);
    for (int32_t i = 0; i < LATECOMERS; i++) {
        await_document(&venue, crowd[i]);
        ck_assert_uint_eq(hash_of(crowd[i]), hash_of(ann));
    }
    ck_assert(!has_block(ann, 0, 5, 0));
    buffer_free(&paste);
}
END_TEST

START_TEST(a_drag_is_never_refused_and_a_flood_is)
{
    VENUE(venue);
    start_building(&venue, BUILDERS_EVERYONE);
    Client *ann = arrive(&venue, "Ann");
    for (int32_t tick = 0; tick < 300; tick++) {
        edit(ann, tick % 2 ? "block 1 1 1 stone" : "block 1 1 1 lava");
        lab_run(venue.lab, tick_time(1));
    }
    lab_run(venue.lab, SECOND / 10);
    ck_assert_uint_eq(edits_of(&venue), 300);

    Client *eve = lab_join_raw(venue.lab, (ClientSpec){ .raw = true }, (Join){ .name = "Eve" });
    for (uint32_t serial = 1; serial <= 200; serial++) {
        const char *text = serial % 2 ? "block 2 1 1 stone" : "block 2 1 1 lava";
        const EditPiece piece = { .round = eve->last[MESSAGE_ROUND].round.round,
                                  .edit = { .serial = serial, .text = bytes_of_string(text) } };
        lab_send(venue.lab, eve, (Message){ .type = MESSAGE_EDIT, .edit = piece });
    }
    lab_run(venue.lab, SECOND);
    ck_assert_contains(eve->last[MESSAGE_REFUSED_EDIT].refusal.reason, "too many");
    ck_assert_uint_eq(edits_of(&venue) - 300 + eve->counts[MESSAGE_REFUSED_EDIT], 200);
}
END_TEST

/* One receiver, whose backlog the test sets. */
typedef struct Stub {
    Transport transport;
    size_t backlog;
    uint32_t sent;
} Stub;

static void count_message(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    (void)peer, (void)channel, (void)message;
    ((Stub *)self)->sent++;
}

static PeerInfo tell_backlog(const Transport *self, PeerId peer)
{
    (void)peer;
    return (PeerInfo){ .backlog = ((const Stub *)self)->backlog };
}

START_TEST(a_stalled_receiver_costs_no_memory_and_gets_a_new_pack)
{
    static const TransportOps OPS = { .send = count_message, .info = tell_backlog };
    Stub stub = { .transport = { &OPS, .peer_count = 1 } };
    Members members;
    members_init(&members, 1, 1);
    members.all[0].presence = MEMBER_CONNECTED;
    members.all[0].link.fetching = true;
    GameClock clock = { .now = SECOND };
    Messenger messenger = { &stub.transport, &members, .clock = &clock };
    EditRelay relay = { .messenger = &messenger };
    Buffer text = { 0 };
    memset(buffer_extend(&text, MAX_EDIT_BYTES), '#', MAX_EDIT_BYTES);
    EditPiece whole = { .edit.text = buffer_bytes(&text) };
    for (uint32_t round = 1; round <= 2; round++) {
        clock.tick++;
        ck_assert(edit_relay_tick(&relay));
        Buffer pack = { 0 };
        buffer_print(&pack, "a pack");
        edit_relay_add_pack(&relay, &pack, whole.sequence);
        ck_assert(!edit_relay_tick(&relay));
        stub.backlog = MAX_BULK_WINDOW;
        clock.tick++;
        for (size_t size = 0; size < (size_t)2 * EDIT_LOG_BYTES; size += MAX_EDIT_BYTES) {
            whole.sequence++;
            edit_relay_add(&relay, &whole, 0);
            ck_assert(!edit_relay_tick(&relay));
            ck_assert_uint_le(relay.log.size, EDIT_LOG_BYTES);
        }
        ck_assert_uint_eq(stub.sent, (uint64_t)2 * round); /* An offer and its piece. */
        stub.backlog = 0;
    }
    edit_relay_reset(&relay, 0);
    buffer_free(&text);
    buffer_free(&messenger.scratch);
    members_free(&members);
}
END_TEST

START_TEST(the_draft_is_played_together_and_nothing_is_lost)
{
    VENUE(venue);
    start_building(&venue, BUILDERS_EVERYONE);
    Client *ann = arrive(&venue, "Ann");
    edit(ann, "name Trial");
    session_say(ann->session, "/vote restart");
    lab_run(venue.lab, SECOND / 2);
    ck_assert(lab_has_heard(venue.lab, ann, "only the host changes it"));
    const uint64_t hash = hash_of(ann);

    ck_assert_said(ask(&venue, "mode race"), "playing race on Trial");
    ck_assert_said(ask(&venue, "edit name Other"), "'mode build' goes back");
    lab_run(venue.lab, 6 * SECOND);
    ck_assert(lab_seat(venue.lab, 0)->taken && !session_document(ann->session));
    ck_assert_said(ask(&venue, "save trial"), "saved");
    ck_assert_said(ask(&venue, "mode build"), "building Trial");
    await_document(&venue, ann);
    ck_assert_uint_eq(hash_of(ann), hash);

    ask(&venue, "mode coop");
    ck_assert_said(ask(&venue, "world first"), "playing coop");
    ck_assert_said(ask(&venue, "world trial"), "playing coop on Trial");
    ck_assert_said(ask(&venue, "save trial"), "only in build mode");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("building", the_console_edits_with_nobody_there,
                    a_guest_edits_only_when_allowed_and_each_edit_once,
                    the_muted_build_but_write_nothing, one_command_takes_back_a_banned_vandals_work,
                    an_undo_never_overtakes_its_paste_while_a_crowd_joins,
                    a_drag_is_never_refused_and_a_flood_is,
                    a_stalled_receiver_costs_no_memory_and_gets_a_new_pack,
                    the_draft_is_played_together_and_nothing_is_lost);
}
