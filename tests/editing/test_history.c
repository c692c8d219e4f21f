/* Undo, redo, revert and rollback, among several authors. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/platform/file.h"
#include "tests/editing/desk.h"
#include "tests/support/suite.h"

#define START "name First\nsize 22 8 20\nspawn 0 1 0\nfill -5 0 -5 5 0 5 grass\nobject egg 1 1 1\n"

START_TEST(undo_spares_a_friends_later_work_and_both_undos_give_the_original)
{
    static const char *const PAIRS[][2] = {
        { "fill 0 0 0 1 0 0 stone", "block 0 0 0 stone" },
        { "block 0 0 0 air", "block 0 0 0 air" },
        { "name Second", "name Second" },
        { "replace @1 object egg 2 2 2", "replace @1 object mine 3 3 3" },
        { "replace @1 object egg 2 2 2", "remove @1" },
    };
    Document *alone = desk_open(START);
    desk_do(alone, BOB, "%s", PAIRS[_i][1]);
    char *bobs = desk_text(document_world(alone));
    for (uint32_t first = ANN; first <= BOB; first++) {
        Document *document = desk_open(START);
        desk_do(document, ANN, "%s", PAIRS[_i][0]);
        desk_do(document, BOB, "%s", PAIRS[_i][1]);
        desk_do(document, first, "undo");
        if (first == ANN) {
            desk_expect(document, bobs);
        }
        desk_do(document, ANN + BOB - first, "undo");
        desk_expect(document, START);
        document_destroy(document);
    }
    free(bobs);
    document_destroy(alone);
}
END_TEST

START_TEST(an_undo_that_would_spoil_the_world_is_refused)
{
    Document *document = desk_open(START);
    desk_do(document, ANN, "size 60 8 20");
    desk_do(document, BOB, "block 25 0 0 stone");
    desk_refuse(document, ANN, "undo", "25 0 0 is outside");
    desk_do(document, BOB, "undo");
    desk_do(document, ANN, "undo");
    desk_refuse(document, BOB, "redo", "cannot be redone");
    document_destroy(document);
}
END_TEST

START_TEST(a_vandal_cannot_bury_his_damage_or_use_up_others_undo)
{
    Document *document = desk_open(START);
    desk_do(document, ANN, "block 2 1 2 log");
    desk_do(document, VANDAL, "fill -11 0 -10 10 7 9 lava\nremove @1\nname Mine\nsize 60 8 20");
    desk_do(document, BOB, "block 25 1 0 stone\nblock 0 0 0 lava");
    for (int32_t i = 0; i < 2 * UNDO_DEPTH; i++) {
        desk_do(document, VANDAL, "block %d 0 0 %d\nname Mine %d", 1 + i % 4, 1 + i % 9, i);
    }
    const AuthorKey vandal = desk_key(VANDAL);
    ck_assert_uint_eq(document_undo_count(document, &vandal), UNDO_DEPTH);
    desk_do(document, VANDAL, "revert");
    desk_expect(document,
                START "size 60 8 20\nblock 2 1 2 log\nblock 25 1 0 stone\nblock 0 0 0 lava");
    desk_refuse(document, VANDAL, "redo", "nothing to redo");
    desk_do(document, ANN, "undo");
    ck_assert_int_eq(desk_block(document, 2, 1, 2), ID_AIR);
    desk_check_copies(document);
    document_destroy(document);
}
END_TEST

START_TEST(the_history_stops_growing)
{
    Document *document = desk_open(START);
    size_t bytes[2];
    for (size_t round = 0; round < COUNT_OF(bytes); round++) {
        for (uint32_t i = 0; i < 3 * UNDO_DEPTH; i++) {
            const ItemId egg = desk_do(document, ANN + i % 2, "object egg 0 1 0\nblock %u 2 0 %u",
                                       i % 8, 1 + i % 3);
            desk_do(document, ANN + i % 2, "remove %s", item_id_text(egg).text);
        }
        bytes[round] = document_bytes(document);
    }
    ck_assert_uint_eq(bytes[0], bytes[1]);
    document_destroy(document);
}
END_TEST

START_TEST(large_edits_retire_their_own_authors_oldest)
{
    Document *document = desk_open("size 64 64 64\nspawn 0 1 0");
    desk_do(document, ANN, "block 0 0 0 log");
    for (uint32_t i = 1; i <= 8; i++) {
        desk_do(document, BOB, "fill -32 1 -32 31 63 31 %u percent 50", i);
    }
    const AuthorKey bob = desk_key(BOB);
    ck_assert_uint_eq(document_undo_count(document, &bob), 6);
    desk_do(document, ANN, "undo");
    document_destroy(document);
}
END_TEST

START_TEST(the_longest_idle_author_makes_room_and_keeps_their_work)
{
    Document *document = desk_open(START);
    const ItemId egg = desk_do(document, ANN, "block 0 3 0 log\nobject egg 0 4 0");
    for (uint32_t i = 0; i < MAX_AUTHORS - 1; i++) {
        desk_do(document, 100 + i, "block 1 3 0 stone");
    }
    const uint64_t hash = document_hash(document);
    const Edit edit = desk_command(BOB, "block 1 3 0 stone");
    ck_assert(document_try(document, &edit, NULL, &(Error){ "" }));
    document_roll_back(document);
    ck_assert(document_hash(document) == hash);
    desk_do(document, BOB, "block 2 3 0 stone");
    desk_refuse(document, ANN, "undo", "nothing to undo");
    desk_do(document, BOB, "revert");
    desk_expect(document, START "block 0 3 0 log\nobject egg 0 4 0\nblock 1 3 0 stone");
    ck_assert(desk_do(document, ANN, "object egg 0 5 0") != egg);
    desk_check_copies(document);
    document_destroy(document);
}
END_TEST

START_TEST(an_edit_has_the_same_id_in_any_order_and_is_applied_once)
{
    Document *predicted = desk_open(START);
    Document *confirmed = desk_open(START);
    desk_do(confirmed, BOB, "object mine 0 1 3");
    ck_assert(desk_do(predicted, ANN, "sign 0 1 0 Hi") == desk_do(confirmed, ANN, "sign 0 1 0 Hi"));
    Edit edit = desk_command(ANN, "object egg 0 2 0");
    Error error;
    for (edit.serial = 5; edit.serial <= 7; edit.serial += 2) {
        ck_assert(document_apply(confirmed, &edit, NULL, &error));
        ck_assert(!document_apply(confirmed, &edit, NULL, &error));
    }
    const EditReceipt receipt = document_receipt(confirmed, &edit.author);
    ck_assert(receipt.latest == 7 && receipt.applied == 5);
    document_destroy(predicted);
    document_destroy(confirmed);
}
END_TEST

START_TEST(a_damaged_pack_is_refused)
{
    Document *document = desk_open(START);
    Buffer packed = { 0 };
    document_pack(document, &packed);
    Error error;
    for (size_t size = 0; size < packed.size; size++) {
        ck_assert(!document_unpack((Bytes){ packed.data, size }, &error));
    }
    packed.data[packed.size / 2] ^= 1;
    ck_assert(!document_unpack(buffer_bytes(&packed), &error));
    packed.data[strlen("BlupiDoc")]++;
    ck_assert(!document_unpack(buffer_bytes(&packed), &error));
    ck_assert_contains(error.text, "newer version");
    buffer_free(&packed);
    document_destroy(document);
}
END_TEST

/* Drafts hold such packs, so this one must open for as long as the game is made. */
START_TEST(a_pack_of_the_first_version_still_opens)
{
    Buffer packed;
    Error error;
    ck_assert(file_read(BLUPI_TESTS "/editing/version-1.pack", 1 << 20, &packed, &error));
    Document *document = document_unpack(buffer_bytes(&packed), &error);
    ck_assert_msg(document, "%s", error.text);
    desk_do(document, BOB, "redo");
    desk_do(document, ANN, "revert");
    desk_do(document, BOB, "place a 4 1 4");
    desk_expect(document,
                START "gate 0 1 2 1 2 2 needs door\nblock 0 0 0 rgb:102030\nblock 4 1 4 log");
    buffer_free(&packed);
    document_destroy(document);
}
END_TEST

/* The model forgets nothing: a cell, or the par time, is as the last edit that counts left it. */
enum { SIDE = 6, PAR = SIDE * SIDE, VALUES, COMMANDS = 5000, UNTOUCHED = -1 };

typedef enum { DONE, UNDONE, GONE } Standing;

typedef struct ModelEdit {
    uint32_t author;
    Standing standing;
    bool settled;
    int32_t values[VALUES];
} ModelEdit;

typedef struct Model {
    ModelEdit edits[COMMANDS];
    uint32_t count;
} Model;

static int32_t model_value(const Model *model, int32_t which)
{
    for (uint32_t i = model->count; i-- > 0;) {
        if (model->edits[i].standing == DONE && model->edits[i].values[which] != UNTOUCHED) {
            return model->edits[i].values[which];
        }
    }
    return 0;
}

/* The square lies across four tiles. */
static Cell model_cell(int32_t which)
{
    return cell_of(which % SIDE - SIDE / 2, 2, which / SIDE - SIDE / 2);
}

static void model_apply(Model *model, uint32_t author, Random *random, char *text, size_t capacity)
{
    ModelEdit edit = { .author = author };
    const CellRange box = range_between(model_cell(random_between(random, 0, PAR - 1)),
                                        model_cell(random_between(random, 0, PAR - 1)));
    const int32_t value = random_between(random, 0, 3);
    const int32_t replacing = random_between(random, 0, 3);
    const bool par = random_percent(random, 20);
    for (int32_t i = 0; i < PAR; i++) {
        const CellRange cell = { model_cell(i), model_cell(i) };
        const bool hit = !par && ranges_overlap(box, cell) && model_value(model, i) == replacing;
        edit.values[i] = hit ? value : UNTOUCHED;
    }
    edit.values[PAR] = par ? value : UNTOUCHED;
    if (par) {
        snprintf(text, capacity, "par %d", value);
    } else {
        snprintf(text, capacity, "fill %d 2 %d %d 2 %d %d replacing %d", box.first.x, box.first.z,
                 box.last.x, box.last.z, value, replacing);
    }
    model->edits[model->count++] = edit;
    uint32_t depth = 0;
    for (uint32_t i = model->count; i-- > 0;) {
        ModelEdit *own = &model->edits[i];
        if (own->author == author) {
            own->standing = own->standing == UNDONE ? GONE : own->standing;
            own->settled |= own->standing == DONE && ++depth > UNDO_DEPTH;
        }
    }
}

static bool model_step(Model *model, uint32_t author, bool back)
{
    for (uint32_t i = 0; i < model->count; i++) {
        ModelEdit *edit = &model->edits[back ? model->count - 1 - i : i];
        if (edit->author == author && !edit->settled && edit->standing == (back ? DONE : UNDONE)) {
            edit->standing = back ? UNDONE : DONE;
            return true;
        }
    }
    return false;
}

static void model_revert(Model *model, uint32_t author)
{
    for (uint32_t i = 0; i < model->count; i++) {
        model->edits[i].standing =
            model->edits[i].author == author ? GONE : model->edits[i].standing;
    }
}

static void expect_model(const Model *model, const Document *document)
{
    bool same = document_world(document)->par == model_value(model, PAR) * TICKS_PER_SECOND;
    for (int32_t i = 0; i < PAR; i++) {
        same &= world_block(document_world(document), model_cell(i)) == model_value(model, i);
    }
    if (!same) {
        ck_abort_msg("they differ after %u edits", model->count);
    }
}

/* What a client does when its guesses turn out wrong. */
static void guess_and_roll_back(Document *replica, Random *random)
{
    static const char *const GUESSES[] = { "undo",         "redo",
                                           "revert",       "fill -3 2 -3 2 2 2 rgb:123456",
                                           "size 30 9 33", "gate 0 2 0 1 2 0 needs a",
                                           "remove @1",    "block 0 2 0 334" };
    for (int32_t left = random_between(random, 1, 4); left > 0; left--) {
        const Edit edit = desk_command((uint32_t)random_between(random, ANN, VANDAL),
                                       GUESSES[random_between(random, 0, COUNT_OF(GUESSES) - 1)]);
        document_try(replica, &edit, NULL, &(Error){ "" });
    }
    while (document_tentative_count(replica) > 0) {
        document_roll_back(replica);
    }
}

START_TEST(random_commands_agree_with_a_model_and_on_a_replica)
{
    Random random = { (uint64_t)_i };
    Model *model = memory_new(1, sizeof *model);
    Document *document = desk_open(START);
    Document *replica = desk_unpacked(document);
    for (uint32_t i = 1; i <= COMMANDS; i++) {
        /* One author is slow, so that others' edits settle on top of those that he can undo. */
        const uint32_t author =
            random_percent(&random, 4) ? CAT : (uint32_t)random_between(&random, ANN, BOB);
        const int32_t dice = random_between(&random, 0, 99);
        char text[80] = "revert";
        bool possible = true;
        if (i == COMMANDS * 4 / 5) {
            model_revert(model, author);
        } else if (dice < (author == CAT ? 60 : 25)) {
            snprintf(text, sizeof text, "%s", dice % 3 ? "undo" : "redo");
            possible = model_step(model, author, dice % 3 != 0);
        } else {
            model_apply(model, author, &random, text, sizeof text);
        }
        if (i % 50 == 0) {
            guess_and_roll_back(replica, &random);
        }
        const Edit edit = desk_command(author, text);
        Error error;
        if (document_apply(document, &edit, NULL, &error) != possible ||
            document_apply(replica, &edit, NULL, &error) != possible ||
            document_hash(document) != document_hash(replica)) {
            ck_abort_msg("command %u: %s", i, text);
        }
        expect_model(model, replica);
        if (i % 1000 == 0) {
            desk_check_copies(replica);
            document_destroy(replica);
            replica = desk_unpacked(document);
        }
    }
    while (model_step(model, CAT, true)) {
        desk_do(document, CAT, "undo");
        expect_model(model, document);
    }
    for (uint32_t author = ANN; author <= CAT; author++) {
        const Edit edit = desk_command(author, "revert");
        document_apply(document, &edit, NULL, &(Error){ "" });
        model_revert(model, author);
        expect_model(model, document);
    }
    desk_expect(document, START);
    document_destroy(document);
    document_destroy(replica);
    free(model);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("history", an_undo_that_would_spoil_the_world_is_refused,
                            a_vandal_cannot_bury_his_damage_or_use_up_others_undo,
                            the_history_stops_growing, large_edits_retire_their_own_authors_oldest,
                            the_longest_idle_author_makes_room_and_keeps_their_work,
                            an_edit_has_the_same_id_in_any_order_and_is_applied_once,
                            a_damaged_pack_is_refused, a_pack_of_the_first_version_still_opens);
    suite_add_loop(suite, undo_spares_a_friends_later_work_and_both_undos_give_the_original, 5);
    suite_add_loop(suite, random_commands_agree_with_a_model_and_on_a_replica, 1);
    return suite;
}
