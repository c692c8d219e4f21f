#include "shared/base/random.h"
#include "shared/protocol/progress_changes.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { CRATES = 200 };

/* A server's progress, and a client's copy of it. */
typedef struct Pair {
    World *world;
    Progress sender, receiver;
    Buffer code;
} Pair;

static Pair pair_open(void)
{
    Pair pair = { .world = world_from_text("spawn 0 0 0\nrepeat 20 1 0 0\nrepeat 10 0 1 0\n"
                                           "object crate 2 0 0\nend\nend\n") };
    progress_init(&pair.sender, pair.world);
    progress_init(&pair.receiver, pair.world);
    return pair;
}

static void pair_close(Pair *pair)
{
    progress_free(&pair->sender);
    progress_free(&pair->receiver);
    buffer_free(&pair->code);
    world_destroy(pair->world);
}

#define PAIR(name) __attribute__((cleanup(pair_close))) Pair name = pair_open()

START_TEST(any_changes_bring_a_copy_up_to_date)
{
    PAIR(pair);
    Random random = { 5 };
    for (int32_t round = 0; round < 500; round++) {
        const uint32_t known = pair.sender.serial;
        if (random_percent(&random, 5)) {
            progress_set(&pair.sender, SLOT_ALL, 0);
        }
        const int32_t reach = random_percent(&random, 50) ? 3 : MAX_CLOCK - 1;
        for (int32_t i = random_between(&random, 0, 1 << round % 12); i > 0; i--) {
            const int32_t slot = random_between(&random, 0, (int32_t)pair.sender.count - 1);
            progress_set(&pair.sender, (Slot)slot, random_between(&random, -reach, reach));
        }
        ck_assert(changes_write(progress_changes_since(&pair.sender, known), MAX_CHANGES_BYTES,
                                &pair.code));
        ck_assert(changes_apply(buffer_bytes(&pair.code), &pair.receiver));
        ck_assert(progress_equal(&pair.sender, &pair.receiver));
        ck_assert_uint_eq(pair.sender.fingerprint, pair.receiver.fingerprint);
    }
}
END_TEST

START_TEST(crates_that_slide_together_take_two_bits_each_and_a_cut_code_changes_nothing)
{
    PAIR(pair);
    for (uint32_t i = 0; i < CRATES; i++) {
        progress_set(&pair.sender, pair.world->movers.all[i].first_slot, 12345);
    }
    const ChangeSearch changes = progress_changes_since(&pair.sender, 0);
    ck_assert(!changes_write(changes, CRATES / 8, &pair.code));
    ck_assert(changes_write(changes, CRATES / 4 + 10, &pair.code));
    for (size_t size = 0; size < pair.code.size; size++) {
        ck_assert(!changes_apply((Bytes){ pair.code.data, size }, &pair.receiver));
    }
    ck_assert_uint_eq(pair.receiver.serial, 0);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("changes", any_changes_bring_a_copy_up_to_date,
                    crates_that_slide_together_take_two_bits_each_and_a_cut_code_changes_nothing);
}
