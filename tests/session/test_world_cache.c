/* The cache of downloaded worlds, in a real folder. */
#include <sodium.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "client/connect/world_cache.h"
#include "server/game/server_parts.h"
#include "shared/base/memory.h"
#include "shared/platform/folder.h"
#include "shared/platform/storage.h"
#include "tests/lab/lab.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static const char *const WORLDS[] = { PLAIN, PLAIN "block 5 5 5 stone\n",
                                      PLAIN "block 6 6 6 stone\n" };

static Path file_of(const Scratch *scratch, const Lab *lab)
{
    char digits[2 * WORLD_HASH_BYTES + 1];
    sodium_bin2hex(digits, sizeof digits, lab->rotation.entries[0].packed.label.hash,
                   WORLD_HASH_BYTES);
    char name[128];
    snprintf(name, sizeof name, "world-cache/%s.pack", digits);
    return scratch_path(scratch, name);
}

/* Joins and leaves, with room for two worlds. Returns whether the server had to send its own. */
static bool downloads(const Scratch *scratch, Lab *lab)
{
    WorldCache cache = { scratch->folder, .limit = (size_t)2 * LEAST_CACHED_BYTES };
    Client *client = lab_add(lab, (ClientSpec){ .store = world_cache_store(&cache) });
    lab_await_state(lab, client, SESSION_PLAYING, 10 * SECOND);
    const bool sent = lab->server->members.all[0].link.fetched > 0;
    lab_leave(client);
    lab_run(lab, SECOND / 10);
    world_cache_close(&cache);
    return sent;
}

START_TEST(the_world_that_was_used_longest_ago_goes_first)
{
    SCRATCH(scratch);
    LAB(first, WORLDS[0], MODE_RACE);
    LAB(second, WORLDS[1], MODE_RACE);
    LAB(third, WORLDS[2], MODE_RACE);
    ck_assert(downloads(&scratch, first) && downloads(&scratch, second));
    const Path notes = scratch_write(&scratch, "world-cache/notes.txt", "not ours");
    utime(notes.text, &(struct utimbuf){ 1, 1 });
    utime(file_of(&scratch, first).text, &(struct utimbuf){ 1000, 1000 });
    utime(file_of(&scratch, second).text, &(struct utimbuf){ 2000, 2000 });
    ck_assert(!downloads(&scratch, first));
    ck_assert(downloads(&scratch, third));
    ck_assert(!file_exists(file_of(&scratch, second).text) && file_exists(notes.text));
    ck_assert(!downloads(&scratch, first) && !downloads(&scratch, third));
}
END_TEST

START_TEST(a_file_that_is_cut_damaged_foreign_or_a_pipe_is_replaced)
{
    SCRATCH(scratch);
    LAB(lab, WORLDS[0], MODE_RACE);
    LAB(other, WORLDS[1], MODE_RACE);
    ck_assert(downloads(&scratch, lab));
    const Path path = file_of(&scratch, lab);
    Buffer bytes = { 0 };
    const Buffer *packed = &(_i == 2 ? other : lab)->rotation.entries[0].packed.bytes;
    buffer_append(&bytes, packed->data, _i == 0 ? packed->size / 2 : packed->size);
    bytes.data[bytes.size / 2] ^= _i == 1;
    Error error;
    ck_assert(storage_write(path.text, buffer_bytes(&bytes), WRITE_REPLACING, &error));
    buffer_free(&bytes);
    ck_assert(_i != 3 || (unlink(path.text) == 0 && mkfifo(path.text, 0600) == 0));
    ck_assert(downloads(&scratch, lab));
    ck_assert(!downloads(&scratch, lab));
}
END_TEST

START_TEST(a_folder_that_cannot_be_written_stops_no_game)
{
    SCRATCH(scratch);
    LAB(lab, WORLDS[0], MODE_RACE);
    scratch_write(&scratch, "world-cache", "a file is in the way");
    ck_assert(downloads(&scratch, lab) && downloads(&scratch, lab));
}
END_TEST

START_TEST(a_server_cannot_put_its_world_under_the_hash_of_another)
{
    SCRATCH(scratch);
    LAB(honest, WORLDS[0], MODE_RACE);
    LAB(liar, WORLDS[1], MODE_RACE);
    ck_assert(downloads(&scratch, honest));
    memcpy(liar->rotation.entries[0].packed.label.hash,
           honest->rotation.entries[0].packed.label.hash, WORLD_HASH_BYTES);
    liar->rotation.entries[0].packed.label.plain_size++; /* Or the cache would have it. */
    WorldCache cache = { scratch.folder, .limit = STORAGE_CACHE_BYTES };
    Client *client = lab_add(liar, (ClientSpec){ .store = world_cache_store(&cache) });
    lab_run(liar, SECOND);
    ck_assert_contains(session_failure(client->session), "sent a bad world");
    world_cache_close(&cache);
    ck_assert(!downloads(&scratch, honest));
}
END_TEST

START_TEST(two_clients_may_write_one_world_at_once)
{
    SCRATCH(scratch);
    LAB(lab, WORLDS[0], MODE_RACE);
    const PackedWorld *packed = &lab->rotation.entries[0].packed;
    WorldCache caches[2];
    for (size_t i = 0; i < COUNT_OF(caches); i++) {
        caches[i] = (WorldCache){ scratch.folder, .limit = STORAGE_CACHE_BYTES };
        world_cache_store(&caches[i])
            .save(&caches[i], &packed->label, buffer_bytes(&packed->bytes));
    }
    world_cache_close(&caches[0]);
    world_cache_close(&caches[1]);
    ck_assert(!downloads(&scratch, lab));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("world_cache", the_world_that_was_used_longest_ago_goes_first,
                            a_folder_that_cannot_be_written_stops_no_game,
                            a_server_cannot_put_its_world_under_the_hash_of_another,
                            two_clients_may_write_one_world_at_once);
    suite_add_loop(suite, a_file_that_is_cut_damaged_foreign_or_a_pipe_is_replaced, 4);
    return suite;
}
