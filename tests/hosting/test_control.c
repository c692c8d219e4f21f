#include <glob.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/control/ctl_server.h"
#include "tests/hosting/operator.h"

static const char FLAGS[] = "--world meadow --data-dir data";

START_TEST(a_ban_that_was_confirmed_survives_a_kill)
{
    SCRATCH(scratch);
    PROCESS(server);
    process_serve(&server, &scratch, FLAGS);
    ck_assert_said(operator_call(&scratch, 0, "ban " SOME_KEY " 7d cheat"), "+" SOME_KEY);
    kill(server.id, SIGKILL);
    process_wait(&server);
    ck_assert_said(operator_call(&scratch, 0, "status"), "no server");
    process_serve(&server, &scratch, FLAGS);
    ck_assert_said(operator_call(&scratch, 0, "bans"), "for 7 days: cheat");
    ck_assert_said(operator_call(&scratch, 0, "pause"), "-error:");
    ck_assert_said(operator_call(&scratch, 0, "shutdown"), "+shutting down");
    ck_assert_int_eq(process_wait(&server), 0);
}
END_TEST

START_TEST(the_tool_passes_on_words_and_verdicts)
{
    static const struct {
        const char *words;
        int status;
        const char *said;
    } CALLS[] = {
        { "motd 'Be kind'", 0, "motd: Be kind\n" },
        { "kick 'Bob B' now", 1, "'Bob B' is no key" },
        { "say 'a\nshutdown'", 2, "one line" },
        { "status", 0, "name: Blupi Online\n" },
        { "--port 1 status", 1, "has port 1" },
        { "say $(printf %0507d 0)", 0, "said" },
        { "say \"$(printf '%0253d %0253d' 0 0)\"", 0, "said" },
        { "say $(seq 100 220)", 0, "said" },
        { "say $(printf %0508d 0)", 1, "at most 511 bytes" },
        { "say $(printf %05000d 0)", 1, "at most 511 bytes" },
        { "say $(seq 1000)", 1, "at most 511 bytes" },
        { "motd --- it is -5 '-> brr' --port=1", 1, "has port 1" },
        { "motd --- it is -5 '->'", 0, "motd: --- it is -5 ->\n" },
        { "motd -- --loud", 0, "motd: --loud\n" },
        { "ban 10.0.0.1 --prot 1", 2, "unknown option '--prot'" },
        { "motd -h", 0, "Usage: blupi-tool ctl" },
        { "ban 10.0.0.1 '1h spam'", 0, "for 60 minutes: spam" },
    };
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(tool);
    process_serve(&server, &scratch, "--world meadow --data-dir data --name ''");
    for (size_t i = 0; i < sizeof CALLS / sizeof CALLS[0]; i++) {
        process_start(&tool, &scratch, "blupi-tool ctl --data-dir data %s", CALLS[i].words);
        ck_assert_int_eq(process_wait(&tool), CALLS[i].status);
        const char *said = tool.status == 0 ? tool.out : tool.err;
        ck_assert_contains(said, CALLS[i].said);
    }
    process_start(&tool, &scratch, "blupi-tool ctl --data-dir dtaa status");
    ck_assert_int_eq(process_wait(&tool), 1);
    ck_assert_contains(tool.err, "cannot open dtaa/: No such file");
    ck_assert(!file_exists(scratch_path(&scratch, "dtaa").text));
}
END_TEST

START_TEST(an_answer_from_the_disk_keeps_what_was_said_before_it)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    const Address address = process_serve(&server, &scratch, FLAGS);
    process_start(&bot, &scratch, "blupi-bot %s --name Ann --duration 0",
                  address_to_text(address).text);
    ck_assert(process_await(&server, "Ann left"));
    const Said said = operator_call(&scratch, 0, "records purge Ann");
    ck_assert_contains(said.text, "Ann was here from");
    ck_assert_contains(said.text, "deleted 0 times");
}
END_TEST

START_TEST(the_answer_waits_for_the_disk)
{
    SCRATCH(scratch);
    PROCESS(server);
    process_serve(&server, &scratch, FLAGS);
    sqlite3 *hog = NULL;
    sqlite3_open(scratch_path(&scratch, "data/server.db").text, &hog);
    ck_assert_int_eq(sqlite3_exec(hog, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    ck_assert_said(operator_call(&scratch, 0, "ban 10.0.0.1"), "database is locked");
    sqlite3_close(hog);
    ck_assert_int_eq(process_stop(&server), 0);
    ck_assert_contains(server.err, "works again");
}
END_TEST

/* One hangs up in the middle of its line, and one says no more. The folder's path is too long to be
 * a socket's. */
START_TEST(half_a_line_is_not_run_and_does_not_block_the_next_caller)
{
    SCRATCH(scratch);
    char name[160];
    snprintf(name, sizeof name, "%0150d", 0);
    mkdir(scratch_path(&scratch, name).text, 0700);
    CtlServer ctl;
    Error error;
    ck_assert(ctl_server_open(&ctl, scratch_path(&scratch, name).text, 1, &error));
    int callers[2];
    for (size_t i = 0; i < 2; i++) {
        uint16_t port = 0;
        rewinddir(ctl.folder.entries);
        callers[i] = sockets_connect_next(&ctl.folder, &port);
        dprintf(callers[i], "%s", i ? "status\n" : "ban 1");
    }
    Bytes line;
    ck_assert(!ctl_server_serve(&ctl, SECOND, &line));
    if (_i) {
        close(callers[0]);
    }
    const Nanos later = (_i ? 2 : 2 + CONTROL_CALL_SECONDS) * SECOND;
    ck_assert(!ctl_server_serve(&ctl, later, &line) && ctl_server_serve(&ctl, later, &line));
    ck_assert_said(said_from(line), "status");
    ctl_server_close(&ctl);
}
END_TEST

START_TEST(servers_share_a_folder_and_only_their_owner_can_call)
{
    SCRATCH(scratch);
    PROCESS(first);
    PROCESS(second);
    umask(0);
    process_serve(&first, &scratch, FLAGS);
    const Address address =
        process_serve(&second, &scratch, "--data-dir data --world meadow --name Two");
    ck_assert_said(operator_call(&scratch, 0, "status"), "choose with --port");
    ck_assert_said(operator_call(&scratch, address.port, "status"), "name: Two");
    glob_t found;
    glob(scratch_path(&scratch, "data/ctl-*").text, 0, NULL, &found);
    ck_assert_uint_eq(found.gl_pathc, 2);
    struct stat file;
    ck_assert(stat(found.gl_pathv[0], &file) == 0 && (file.st_mode & 0777) == 0600);
    globfree(&found);
}
END_TEST

START_TEST(a_damaged_database_does_not_stop_the_game)
{
    SCRATCH(scratch);
    PROCESS(server);
    mkdir(scratch_path(&scratch, "data").text, 0700);
    scratch_write(&scratch, "data/server.db", "rubbish");
    process_serve(&server, &scratch, FLAGS);
    ck_assert_contains(server.err, "data/server.db: it is damaged");
    const Said said = operator_call(&scratch, 0, "ban 10.0.0.1");
    ck_assert_contains(said.text, "holds now, but is not saved");
    ck_assert_int_eq(said.text[0], '-');
    ck_assert_int_eq(process_stop(&server), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("control", the_answer_waits_for_the_disk, the_tool_passes_on_words_and_verdicts,
                 a_ban_that_was_confirmed_survives_a_kill,
                 an_answer_from_the_disk_keeps_what_was_said_before_it,
                 servers_share_a_folder_and_only_their_owner_can_call,
                 a_damaged_database_does_not_stop_the_game);
    suite_add_loop(suite, half_a_line_is_not_run_and_does_not_block_the_next_caller, 2);
    return suite;
}
