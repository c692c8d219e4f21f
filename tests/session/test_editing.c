/* Replicas of one document, on bad networks. */
#include "client/bot/random_edits.h"
#include "server/game/build_api.h"
#include "shared/base/memory.h"
#include "tests/lab/building_site.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static const char SITE[] = "size 40 16 40\nfill -20 0 -20  19 0 19 grass\nspawn 0 1 0\n";
static const ClientSpec FAR = { .line.faults.round_trip = 200, .frame_rate = 60 };

static Lab *open_site(const char *save_folder)
{
    Lab *lab = lab_open(SITE, MODE_COOP);
    lab->config.save_folder = save_folder;
    lab_build(lab);
    return lab;
}

static BlockId block_at(const Client *client, int32_t x, int32_t y, int32_t z)
{
    return world_block(session_world(client->session), cell_of(x, y, z));
}

static void undo(const Client *client)
{
    Error error = { "" };
    ck_assert_msg(session_undo(client->session, &error), "%s", error.text);
}

static void assert_one_hash(Lab *lab)
{
    lab_await_edits(lab);
    const uint64_t hash = lab_draft_hash(lab);
    for (uint32_t i = 0; i < lab->client_count; i++) {
        ck_assert(!lab->clients[i]->session || lab_replica_hash(lab->clients[i]) == hash);
    }
}

/* Scattered, so that it does not pack well. The caller frees it. */
static Buffer long_edit(int32_t blocks, int32_t lowest)
{
    Random random = { 7 };
    Buffer text = { 0 };
    for (int32_t i = 0; i < blocks; i++) {
        const int32_t place = random_between(&random, 0, 40 * 40 * 6 - 1);
        buffer_print(&text, "block %d %d %d %s\n", place % 40 - 20, lowest + place / 1600,
                     place / 40 % 40 - 20, i % 2 ? "stone" : "lava");
    }
    *buffer_extend(&text, 1) = '\0';
    return text;
}

static void paste(const Client *client, int32_t blocks, int32_t lowest)
{
    Buffer text = long_edit(blocks, lowest);
    lab_edit(client, (const char *)text.data);
    buffer_free(&text);
}

START_TEST(an_edit_shows_at_once_and_travels_as_its_statement)
{
    static const char FILL[] = "fill -50 0 -50 49 99 49 stone";
    LAB(lab, "spawn 0 0 0\n", MODE_COOP);
    lab_build(lab);
    Client *ann = lab_add_builder(lab, FAR);
    Client *bob = lab_add_builder(lab, FAR);
    BulkBytes bytes = { 0 };
    ann->tap = (Tap){ tap_count_bulk, &bytes };
    lab_edit(ann, FILL);
    const Scene scene = lab_scene(lab, ann);
    ck_assert_int_ne(world_block(scene.stage->world, cell_of(49, 99, 49)), ID_AIR);
    ck_assert(scene.building->pending == 1 && scene.building->unsaved);
    ck_assert(scene.building->can_undo && !scene.building->can_redo);
    lab_await_edits(lab);
    ck_assert_int_ne(block_at(bob, 49, 99, 49), ID_AIR);
    ck_assert_uint_le(bytes.up, sizeof FILL + 40);
    ck_assert_uint_le(bytes.down, sizeof FILL + 80);
}
END_TEST

START_TEST(ours_stays_on_top_of_a_friends_that_came_first)
{
    SCOPED_LAB *lab = open_site(NULL);
    Client *ann = lab_add_builder(lab, (ClientSpec){ .line.faults.round_trip = 600 });
    Client *bob = lab_add_builder(lab, (ClientSpec){ 0 });
    lab_edit(bob, "fill 1 1 1  2 1 1 lava");
    lab_run(lab, 200 * MILLISECOND);
    lab_edit(ann, "block 1 1 1 stone");
    const BlockId stone = block_at(ann, 1, 1, 1);
    lab_run(lab, 300 * MILLISECOND);
    ck_assert_uint_eq(session_stats(ann->session).edits_pending, 1);
    ck_assert_int_eq(block_at(ann, 2, 1, 1), block_at(bob, 2, 1, 1));
    ck_assert_int_eq(block_at(ann, 1, 1, 1), stone);
    assert_one_hash(lab);
    ck_assert_int_eq(block_at(bob, 1, 1, 1), stone);
}
END_TEST

START_TEST(a_refusal_takes_back_the_edit_and_its_undo_and_says_why)
{
    SCOPED_LAB *lab = open_site(NULL);
    Client *ann = lab_add_builder(lab, FAR);
    Client *bob = lab_add_builder(lab, (ClientSpec){ 0 });
    lab_edit(ann, "block 1 1 1 stone");
    lab_await_edits(lab);
    lab_edit(bob, "size 40 8 40");
    lab_edit(ann, "block 1 12 1 stone");
    if (_i == 1) {
        undo(ann);
    }
    assert_one_hash(lab);
    const BuildScene *building = lab_scene(lab, ann).building;
    ck_assert(building->setback.count == 1 && building->setback.failed);
    ck_assert_contains(building->setback.text, "outside");
    ck_assert_int_ne(block_at(ann, 1, 1, 1), ID_AIR);
    ck_assert_uint_eq(server_build_status(lab->server)->edits, 2);
}
END_TEST

START_TEST(a_guest_who_may_not_build_is_told_so)
{
    SCOPED_LAB *lab = open_site(NULL);
    Client *ann = lab_add_builder(lab, FAR);
    server_set_builders(lab->server, BUILDERS_ADMINS);
    lab_edit(ann, "block 1 1 1 stone"); /* She has yet to hear. */
    lab_run(lab, 2 * SECOND);
    const BuildScene *building = lab_scene(lab, ann).building;
    ck_assert(!building->status.may_build && building->setback.failed);
    Error error;
    ck_assert(!session_edit(ann->session, "block 1 1 1 stone", &error));
    ck_assert_int_eq(block_at(ann, 1, 1, 1), ID_AIR);
}
END_TEST

static Lab *open_site_on_sockets(void)
{
    Lab *lab = lab_open(SITE, MODE_COOP);
    lab->config.threadless = true;
    lab->config.builders = BUILDERS_EVERYONE;
    lab_use_sockets(lab);
    lab_build(lab);
    return lab;
}

/* ENet holds only so much behind a packet that was lost, at either end. */
START_TEST(the_longest_edit_crosses_a_lossy_link)
{
    SCOPED_LAB *lab = open_site_on_sockets();
    Client *ann = lab_add_builder(
        lab, (ClientSpec){ .line.faults = { 300, 30, 100, .seed = 1 }, .frame_rate = 60 });
    paste(ann, MAX_EDIT_BYTES / 21, 2);
    assert_one_hash(lab);
    const SessionStats stats = session_stats(ann->session);
    ck_assert_int_eq(stats.edits, 1);
    ck_assert_uint_eq(stats.resumes + stats.restarts + stats.refetches, 0);
}
END_TEST

/* In memory, and over UDP on the narrowest path. */
START_TEST(a_paste_and_its_undo_in_one_frame_reach_one_who_is_downloading)
{
    SCOPED_LAB *lab = _i == 1 ? open_site_on_sockets() : open_site(NULL);
    const MemoryLine lossy = { .faults = { 100, 20, 50, .seed = 3 }, .room = _i ? 520 : 0 };
    Client *ann = lab_add_builder(lab, (ClientSpec){ .line = lossy });
    Client *bob = lab_add_builder(lab, FAR);
    paste(bob, 2000, 2);
    lab_await_edits(lab);
    Client *cy = lab_add(lab, (ClientSpec){ .line.faults.round_trip = 900 });
    lab_await_state(lab, cy, SESSION_DOWNLOADING, 20 * SECOND);
    lab_run(lab, 400 * MILLISECOND);
    paste(ann, 300, 9);
    undo(ann);
    lab_run(lab, 300 * MILLISECOND);
    ck_assert_int_eq(session_state(cy->session), SESSION_DOWNLOADING);
    assert_one_hash(lab);
    ck_assert_int_eq(session_stats(cy->session).edits, 3);
    ck_assert_uint_eq(session_stats(cy->session).refetches, 0);
    for (int32_t place = 0; place < 40 * 40; place++) {
        ck_assert_int_eq(block_at(cy, place % 40 - 20, 9, place / 40 - 20), ID_AIR);
    }
}
END_TEST

/* The first is applied and its confirmation lost, and the second never arrives. Then the link
 * comes back, or a new server does. */
START_TEST(edits_that_a_break_left_in_doubt_are_applied_once)
{
    SCRATCH(scratch);
    const Path folder = scratch_path(&scratch, "");
    SCOPED_LAB *lab = open_site(folder.text);
    Client *ann = lab_add_builder(lab, FAR);
    ann->line.deaf = true;
    lab_edit(ann, "object treasure 1 1 1");
    lab_run(lab, SECOND);
    ck_assert_uint_eq(server_build_status(lab->server)->edits, 1);
    ann->line.cut = true;
    lab_edit(ann, "object treasure 2 1 1");
    lab_run(lab, 6 * SECOND);
    lab_edit(ann, "object treasure 3 1 1");
    if (_i == 1) {
        lab_restart_build(lab);
    }
    ann->line.cut = ann->line.deaf = false;
    assert_one_hash(lab);
    ck_assert_uint_eq(session_world(ann->session)->object_count, 3);
    ck_assert_uint_eq(lab_scene(lab, ann).building->setback.count, 0);
}
END_TEST

START_TEST(an_edit_whose_refusal_was_lost_with_the_link_is_reported)
{
    SCOPED_LAB *lab = open_site(NULL);
    Client *ann = lab_add_builder(lab, FAR);
    Client *bob = lab_add_builder(lab, (ClientSpec){ 0 });
    ann->line.deaf = true;
    lab_edit(bob, "size 40 8 40");
    lab_edit(ann, "block 1 12 1 stone");
    lab_edit(ann, "block 1 1 1 stone");
    lab_run(lab, 6 * SECOND);
    ann->line.deaf = false;
    assert_one_hash(lab);
    ck_assert_int_ne(block_at(bob, 1, 1, 1), ID_AIR);
    ck_assert(lab_scene(lab, ann).building->setback.failed);
    ck_assert_uint_eq(session_stats(ann->session).edits_refused, 1);
}
END_TEST

START_TEST(a_replica_that_differs_is_fetched_afresh)
{
    SCOPED_LAB *lab = open_site(NULL);
    Client *ann = lab_add_builder(lab, FAR);
    Client *bob = lab_add_builder(lab, FAR);
    static const char STRAY[] = "block 5 5 5 lava";
    const Edit stray = { .text = { (const uint8_t *)STRAY, sizeof STRAY - 1 } };
    Error error;
    ck_assert(document_apply(session_document(bob->session), &stray, NULL, &error));
    lab_edit(ann, "block 1 1 1 stone");
    assert_one_hash(lab);
    ck_assert_uint_eq(session_stats(bob->session).refetches, 1);
    ck_assert_int_eq(block_at(bob, 5, 5, 5), ID_AIR);
}
END_TEST

START_TEST(a_backlog_is_spread_over_frames)
{
    enum { FILLS = 6 };
    LAB(lab, "spawn 0 0 0\n", MODE_COOP);
    lab_build(lab);
    Client *ann = lab_add_builder(lab, FAR);
    Client *bob = lab_add_builder(lab, FAR);
    bob->stalled_until = lab->now + 3 * SECOND;
    for (int32_t i = 0; i < FILLS; i++) {
        lab_edit(ann, i % 2 ? "fill -50 5 -50 49 99 49 stone" : "fill -50 5 -50 49 99 49 lava");
    }
    lab_run(lab, 3 * SECOND + tick_time(1));
    ck_assert_int_eq(session_stats(ann->session).edits, FILLS);
    ck_assert_int_gt(session_stats(bob->session).edits, 0);
    ck_assert_int_lt(session_stats(bob->session).edits, FILLS);
    assert_one_hash(lab);
    ck_assert_uint_eq(session_stats(bob->session).resumes, 0);
}
END_TEST

START_TEST(a_save_waits_for_the_edits_before_it)
{
    SCRATCH(scratch);
    const Path folder = scratch_path(&scratch, "");
    SCOPED_LAB *lab = open_site(folder.text);
    Client *ann = lab_add_builder(lab, FAR);
    Error error;
    lab_edit(ann, "object treasure 1 1 1");
    undo(ann);
    ck_assert(session_save(ann->session, "hill", &error));
    ck_assert(lab_scene(lab, ann).building->saving);
    lab_run(lab, 3 * SECOND);
    const BuildScene *building = lab_scene(lab, ann).building;
    ck_assert(!building->saving && building->save.count == 1);
    ck_assert_msg(!building->save.failed, "%s", building->save.text);
    ck_assert(!building->unsaved);
    ck_assert_str_eq(building->status.saved_as, "hill");
}
END_TEST

enum { BUILDERS = 4 };

static Client *join_at_random(Lab *lab, const Identity *identity, Random *random)
{
    ClientSpec spec = { .identity = identity, .frame_rate = 30, .blind = true };
    spec.line.faults.round_trip = random_between(random, 0, 300);
    spec.line.faults.jitter = spec.line.faults.round_trip / 8;
    spec.line.faults.loss = random_between(random, 0, 100);
    spec.line.faults.repeats = 10;
    spec.line.faults.seed = random_next(random);
    return lab_add(lab, spec);
}

static void revert(Lab *lab, const Identity *identity)
{
    const BuildAction action = { BUILD_ACTION_EDIT, .caller.player.id = CONSOLE_PLAYER,
                                 .edit = EDIT_REVERT, .key = &identity->public_key };
    ck_assert(server_post_build_action(lab->server, &action, &(Error){ "" }));
}

START_TEST(four_who_edit_undo_come_go_and_lose_links_end_with_one_hash)
{
    enum { STEPS = 500, OUTAGE_STEPS = 80 };
    SCRATCH(scratch);
    const Path folder = scratch_path(&scratch, "");
    const bool restarts = _i == 0;
    SCOPED_LAB *lab = open_site(restarts ? folder.text : NULL);
    Random random = { (uint64_t)_i };
    Identity identities[BUILDERS];
    Client *builders[BUILDERS];
    int32_t mended[BUILDERS] = { 0 };
    for (uint32_t i = 0; i < BUILDERS; i++) {
        identities[i] = identity_from_secret((const uint8_t[KEY_BYTES]){ 0, (uint8_t)(i + 1) });
        builders[i] = join_at_random(lab, &identities[i], &random);
    }
    for (int32_t step = 0; step < STEPS + OUTAGE_STEPS; step++) {
        const int32_t who = random_between(&random, 0, BUILDERS - 1);
        const int32_t roll = step < STEPS ? random_between(&random, 0, 99) : 100;
        Client *client = builders[who];
        if (restarts && step == STEPS / 2) {
            lab_restart_build(lab);
        } else if (roll < 1) {
            lab_leave(client);
            builders[who] = join_at_random(lab, &identities[who], &random);
        } else if (roll < 3) {
            *(roll == 1 ? &client->line.cut : &client->line.deaf) = true;
            mended[who] = step + random_between(&random, 1, OUTAGE_STEPS - 1);
        } else if (roll < 4) {
            revert(lab, &identities[who]);
        } else if (roll < 100 && session_document(client->session)) {
            for (int32_t burst = random_between(&random, 1, 3); burst > 0; burst--) {
                random_edit(client->session, &random);
            }
        }
        for (uint32_t i = 0; i < BUILDERS; i++) {
            builders[i]->line.cut &= step < mended[i];
            builders[i]->line.deaf &= step < mended[i];
        }
        lab_run(lab, random_between(&random, 0, 200) * MILLISECOND);
    }
    assert_one_hash(lab);
    ck_assert_uint_gt(server_build_status(lab->server)->edits, STEPS / 2);
    for (uint32_t i = 0; i < BUILDERS; i++) {
        ck_assert_uint_eq(session_stats(builders[i]->session).refetches, 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "editing", an_edit_shows_at_once_and_travels_as_its_statement,
        ours_stays_on_top_of_a_friends_that_came_first, a_guest_who_may_not_build_is_told_so,
        an_edit_whose_refusal_was_lost_with_the_link_is_reported,
        the_longest_edit_crosses_a_lossy_link, a_replica_that_differs_is_fetched_afresh,
        a_backlog_is_spread_over_frames, a_save_waits_for_the_edits_before_it);
    suite_add_loop(suite, a_refusal_takes_back_the_edit_and_its_undo_and_says_why, 2);
    suite_add_loop(suite, a_paste_and_its_undo_in_one_frame_reach_one_who_is_downloading, 2);
    suite_add_loop(suite, edits_that_a_break_left_in_doubt_are_applied_once, 2);
    suite_add_loop(suite, four_who_edit_undo_come_go_and_lose_links_end_with_one_hash, 3);
    return suite;
}
