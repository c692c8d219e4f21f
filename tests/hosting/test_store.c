#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "server/store/inspection.h"
#include "shared/platform/clock.h"
#include "tests/hosting/operator.h"

static const StoreEdit BAN = { EDIT_PUT_RULING, 1,
                               .ruling = { RULING_BAN, "10.0.0.1", 0, "spam" } };

static bool has_ban(Store *store)
{
    Rulings rulings = { 0 };
    const bool found =
        store_take_rulings(store, &rulings) && rulings_find(&rulings, RULING_BAN, "10.0.0.1", 2);
    rulings_free(&rulings);
    return found;
}

static void run_sql(const Path *path, const char *sql)
{
    sqlite3 *database = NULL;
    sqlite3_open(path->text, &database);
    ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

START_TEST(servers_that_share_a_file_share_rulings_and_players)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "server.db");
    Store *stores[] = { store_open(path.text, (Log){ 0 }), store_open(path.text, (Log){ 0 }) };
    store_submit(stores[0], &BAN);
    AWAIT(has_ban(stores[1]));
    for (size_t i = 0; i < 2; i++) {
        store_submit(stores[i], &(StoreEdit){ EDIT_VISIT, 5, .visit = { SOME_KEY, "Ann's" } });
        store_close(stores[i]);
    }
    run_sql(&path, "CREATE TABLE proof (n CHECK (n = 2)); INSERT INTO proof SELECT total(visits) "
                   "FROM players");
}
END_TEST

static void spoil(const Path *path)
{
    FILE *file = fopen(path->text, "r+");
    fseek(file, 2L * 4096, SEEK_SET); /* The table of players, which no start reads. */
    fputs("rubbish", file);
    fclose(file);
    /* A file system's clock is coarse, and may not have moved since the last write. */
    ck_assert_int_eq(utime(path->text, &(struct utimbuf){ 1, 1 }), 0);
}

static const char *const SPOILED[] = { "damaged", "damaged", "damaged", "later release",
                                       "another program's" };

START_TEST(a_file_that_is_not_sound_and_ours_is_never_written)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "server.db");
    store_close(store_open(path.text, (Log){ 0 }));
    if (_i < 2) {
        ck_assert_int_eq(truncate(path.text, _i ? 5000 : 1), 0);
    } else if (_i == 2) {
        spoil(&path);
    } else {
        run_sql(&path, _i == 3 ? "PRAGMA user_version = 99" : "PRAGMA application_id = 7");
    }
    Buffer before;
    Buffer after;
    Error error;
    ck_assert(file_read(path.text, 1 << 20, &before, &error));
    ck_assert(!inspection_passes(path.text, &(Log){ 0 }, &error));
    ck_assert_contains(error.text, SPOILED[_i]);
    Store *store = store_open(path.text, (Log){ 0 });
    store_submit(store, &BAN);
    ck_assert(!store_is_working(store, &error) && !store_is_saving(store));
    ck_assert_contains(error.text, SPOILED[_i]);
    store_close(store);
    ck_assert(file_read(path.text, 1 << 20, &after, &error));
    ck_assert(before.size == after.size && memcmp(before.data, after.data, after.size) == 0);
    buffer_free(&before);
    buffer_free(&after);
}
END_TEST

static bool write_ban(Database *connection)
{
    connection_begin(connection, 0);
    database_write(&connection->sql, &BAN, 1);
    connection_end(connection);
    return !connection->sql.failed;
}

START_TEST(damage_to_an_open_file_stops_every_connection_until_it_is_moved_away)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "server.db");
    Doubts doubts = { 0 };
    Database first = { .path = path.text, .doubts = &doubts };
    Database second = first;
    ck_assert(write_ban(&first) && write_ban(&second) && write_ban(&first) && write_ban(&second));
    ck_assert_uint_eq(doubts.count, 0);
    spoil(&path);
    ck_assert(!write_ban(&second) && !write_ban(&first) && !write_ban(&second));
    ck_assert_contains(first.sql.error.text, "damaged");
    struct stat file;
    ck_assert(stat(path.text, &file) == 0 && file.st_mtime == 1);

    ck_assert_int_eq(rename(path.text, scratch_path(&scratch, "damaged.db").text), 0);
    ck_assert(write_ban(&first) && first.replaced && write_ban(&second));
    ck_assert(write_ban(&first) && !first.replaced);
    database_close(&first.sql);
    database_close(&second.sql);
}
END_TEST

START_TEST(a_file_that_takes_the_place_of_the_open_one_is_read)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "server.db");
    const Path backup = scratch_path(&scratch, "backup.db");
    Store *store = store_open(backup.text, (Log){ 0 });
    store_submit(store, &BAN);
    store_close(store);
    store = store_open(path.text, (Log){ 0 });
    ck_assert(!has_ban(store));
    ck_assert_int_eq(rename(backup.text, path.text), 0);
    AWAIT(has_ban(store));
    store_close(store);
}
END_TEST

START_TEST(what_a_full_disk_refused_is_saved_when_there_is_room)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "server.db");
    Store *store = store_open(path.text, (Log){ 0 });
    const struct rlimit usual = disk_fill();
    store_submit(store, &BAN);
    while (store_is_saving(store)) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
    Error error;
    const bool working = store_is_working(store, &error);
    disk_clear(usual);
    ck_assert(!working);
    ck_assert_contains(error.text, "full");
    AWAIT(store_is_working(store, &error));
    ck_assert(has_ban(store));
    store_close(store);
    store = store_open(path.text, (Log){ 0 });
    ck_assert(has_ban(store));
    store_close(store);
}
END_TEST

START_TEST(a_commit_is_synced_with_its_folder)
{
    SCRATCH(scratch);
    Sql sql;
    database_open(&sql, scratch_path(&scratch, "server.db").text, CHECK_ALL, 0);
    ck_assert_int_eq(QUERY(&sql, "PRAGMA synchronous", ""), 3); /* EXTRA */
    database_close(&sql);
}
END_TEST

START_TEST(an_inspection_makes_no_file)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "100% a?#.db");
    Error error;
    ck_assert(inspection_passes(path.text, &(Log){ 0 }, &error) && !file_exists(path.text));
    store_close(store_open(path.text, (Log){ 0 }));
    ck_assert(inspection_passes(path.text, &(Log){ 0 }, &error));
    run_sql(&path, "PRAGMA journal_mode = WAL; PRAGMA application_id = 7");
    ck_assert(!inspection_passes(path.text, &(Log){ 0 }, &error));
    ck_assert_contains(error.text, "another program's");
    ck_assert(!file_exists(scratch_path(&scratch, "100% a?#.db-wal").text));
}
END_TEST

START_TEST(whoever_finds_the_file_emptied_knows_it)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "server.db");
    Database connection = { .path = path.text };
    ck_assert(write_ban(&connection) && !connection.emptied);
    ck_assert_int_eq(truncate(path.text, 0), 0);
    ck_assert(write_ban(&connection) && connection.emptied && connection.replaced);
    database_close(&connection.sql);
}
END_TEST

START_TEST(a_lock_is_no_cause_to_check_the_whole_file)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "server.db");
    Doubts doubts = { 0 };
    Database ours = { .path = path.text, .doubts = &doubts };
    Database theirs = { .path = path.text };
    ck_assert(write_ban(&ours) && write_ban(&theirs));
    query_script(&theirs.sql, _i ? "BEGIN EXCLUSIVE" : "BEGIN IMMEDIATE");
    ck_assert(!write_ban(&ours) && ours.sql.fault == FAULT_LOCKED);
    query_script(&theirs.sql, "DELETE FROM rulings; COMMIT");
    ck_assert_int_eq(utime(path.text, &(struct utimbuf){ 1, 1 }), 0);
    ck_assert(write_ban(&ours));
    ck_assert_uint_eq(doubts.count, 0);
    database_close(&ours.sql);
    database_close(&theirs.sql);
}
END_TEST

START_TEST(the_check_and_the_start_say_what_became_of_the_database)
{
    static const char *const FATES[][2] = { { NULL, "server.db is missing" },
                                            { "", "server.db is empty" },
                                            { "rubbish", "it is damaged" } };
    static const char FLAGS[] = "--world a.world --data-dir data";
    SCRATCH(scratch);
    scratch_write(&scratch, "a.world", SMALL_WORLD);
    PROCESS(server);
    process_serve(&server, &scratch, FLAGS);
    process_stop(&server);
    ck_assert_ptr_null(strstr(server.err, "server.db"));
    const Path path = scratch_path(&scratch, "data/server.db");
    ck_assert_int_eq(unlink(path.text), 0);
    if (FATES[_i][0]) {
        scratch_write(&scratch, "data/server.db", FATES[_i][0]);
    }
    process_start(&server, &scratch, "blupi-server %s --check-config", FLAGS);
    ck_assert_int_eq(process_wait(&server), _i == 2);
    ck_assert_contains(server.err, FATES[_i][1]);
    ck_assert(file_exists(path.text) == (_i > 0));
    process_serve(&server, &scratch, FLAGS);
    ck_assert_int_eq(process_stop(&server), 0);
    ck_assert_contains(server.err, FATES[_i][1]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("store", servers_that_share_a_file_share_rulings_and_players,
                            damage_to_an_open_file_stops_every_connection_until_it_is_moved_away,
                            a_file_that_takes_the_place_of_the_open_one_is_read,
                            what_a_full_disk_refused_is_saved_when_there_is_room,
                            a_commit_is_synced_with_its_folder, an_inspection_makes_no_file,
                            whoever_finds_the_file_emptied_knows_it);
    suite_add_loop(suite, a_lock_is_no_cause_to_check_the_whole_file, 2);
    suite_add_loop(suite, a_file_that_is_not_sound_and_ours_is_never_written, 5);
    suite_add_loop(suite, the_check_and_the_start_say_what_became_of_the_database, 3);
    return suite;
}
