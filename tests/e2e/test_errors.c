/* What the real programs say and return when something is wrong. */
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/transport/udp/udp_server.h"
#include "tests/lab/process.h"
#include "tests/lab/stranger.h"
#include "tests/support/suite.h"

static void expect(const Scratch *scratch, int status, const char *text, const char *line)
{
    PROCESS(program);
    process_start(&program, scratch, "%s", line);
    ck_assert_msg(process_wait(&program) == status, "'%s' gave %d: %.500s", line, program.status,
                  program.err);
    ck_assert_contains(status == 0 ? program.out : program.err, text);
}

static void expect_bot(const Scratch *scratch, int status, const char *text, Address server,
                       const char *flags)
{
    char line[512];
    snprintf(line, sizeof line, "blupi-bot %s --duration 0 %s", address_to_text(server).text,
             flags);
    expect(scratch, status, text, line);
}

static const struct {
    int status;
    const char *text;
    const char *line;
} CALLS[] = {
    { 0, "Usage: blupi-server", "blupi-server --help" },
    { 0, "Usage: blupi-bot", "blupi-bot --help" },
    { 0, "Usage: blupi-tool", "blupi-tool --help" },
    { 0, "blupi-server " BLUPI_VERSION, "blupi-server --version" },
    { 0, "blupi-bot " BLUPI_VERSION, "blupi-bot --version" },
    { 0, "blupi-tool " BLUPI_VERSION, "blupi-tool --version" },
    { 2, "unknown option '--prot'", "blupi-server --prot=1" },
    { 2, "use coop, race or build", "blupi-server --mode duel" },
    { 2, "an argument is missing", "blupi-bot" },
    { 2, "the port must be", "blupi-bot 127.0.0.1:http" },
    { 2, "only IPv4", "blupi-bot ::1" },
    { 2, "more than one address", "blupi-bot 127.0.0.1:1 127.0.0.1:2" },
    { 1, "the setting 'port'", "blupi-server --check-config --bind 127.0.0.1:7600" },
    { 2, "has no port", "blupi-server --check-config --metrics 127.0.0.1" },
    { 2, "is only a port", "blupi-server --check-config --metrics :9575" },
    { 2, "such as 150,20,5", "blupi-bot 127.0.0.1:1 --net-sim slow" },
    { 2, "unknown command 'fly'", "blupi-tool fly" },
    { 1, "gone.world: No such file", "blupi-server --bind 127.0.0.1 --port 0 --world gone.world" },
    { 1, "bad.world:2: unknown block 'lafa'",
      "blupi-server --bind 127.0.0.1 --port 0 --world bad.world" },
    { 1, "meadow", "blupi-tool info medow" },
    { 1, "bad.script:2: unknown key 'fly'", "blupi-tool move meadow bad.script" },
    { 1, "bad.script:2: unknown key 'fly'", "blupi-bot 127.0.0.1:1 --script bad.script" },
    { 1, "cannot write the result", "blupi-tool info meadow >/dev/full" },
};

START_TEST(a_call_gives_its_status_and_its_cause)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "bad.world", "spawn 0 1 0\nblock 0 0 0 lafa\n");
    scratch_write(&scratch, "bad.script", "1 wait\n2 fly\n");
    expect(&scratch, CALLS[_i].status, CALLS[_i].text, CALLS[_i].line);
}
END_TEST

START_TEST(a_port_in_use_and_a_port_that_is_silent_are_both_explained)
{
    SCRATCH(scratch);
    Error error;
    Transport *squatter =
        udp_server_create(&(UdpServerConfig){ .address = { LOOPBACK, 0 } }, &error);
    char line[128];
    snprintf(line, sizeof line, "blupi-server --world meadow --bind 127.0.0.1 --port %u",
             udp_server_address(squatter).port);
    expect(&scratch, 1, "already in use", line);
    expect_bot(&scratch, 1, "no answer", udp_server_address(squatter), "");
    transport_destroy(squatter);
}
END_TEST

START_TEST(each_refusal_says_why)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "server.ini",
                  "[server]\npassword = sesame\nmax-players = 2\nworld = meadow\n");
    PROCESS(server);
    const Address address = process_serve(&server, &scratch, "--config server.ini");
    expect_bot(&scratch, 1, "needs a password", address, "");
    expect_bot(&scratch, 1, "the password is wrong", address, "--password barley");
    expect_bot(&scratch, 1, "the server is full", address, "--password sesame --count 3");
}
END_TEST

START_TEST(a_changed_server_key_is_refused_until_it_is_accepted)
{
    SCRATCH(scratch);
    PROCESS(server);
    const Address address = process_serve(&server, &scratch, "--world meadow --data-dir old");
    expect_bot(&scratch, 0, "\"joined\": 1", address, "--data-dir mine");
    process_stop(&server);
    char flags[256];
    snprintf(flags, sizeof flags, "--world meadow --data-dir new --port %u", address.port);
    process_serve(&server, &scratch, flags);
    expect_bot(&scratch, 1, "has changed", address, "--data-dir mine");
    const char *logged = strstr(server.err, "fingerprint is ");
    ck_assert_ptr_nonnull(logged);
    snprintf(flags, sizeof flags, "--data-dir mine --accept-key %.64s",
             logged + strlen("fingerprint is "));
    expect_bot(&scratch, 0, "\"joined\": 1", address, flags);
    expect_bot(&scratch, 0, "\"joined\": 1", address, "--data-dir mine");
}
END_TEST

START_TEST(a_client_in_its_handshake_is_told_of_a_restart)
{
    SCRATCH(scratch);
    PROCESS(server);
    Stranger stranger = stranger_open(process_serve(&server, &scratch, "--world meadow"), 1);
    uint32_t cookie = 0;
    stranger_hello(&stranger);
    while (!stranger_read_cookie(&stranger, &cookie)) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
    stranger_connect(&stranger, cookie);
    while (!stranger.connected) {
        clock_sleep_until(clock_now() + MILLISECOND);
        stranger_service(&stranger);
    }
    static const uint8_t GREETING[32] = { 9 };
    stranger_send_reliably(&stranger, (Bytes){ GREETING, sizeof GREETING });
    while (stranger.host->peers->channels[CHANNEL_CONTROL].incomingReliableSequenceNumber == 0) {
        clock_sleep_until(clock_now() + MILLISECOND);
        stranger_service(&stranger);
    }
    ck_assert_int_eq(process_stop(&server), 0);
    stranger_service(&stranger);
    ck_assert_int_eq(stranger.farewell, FAREWELL_RESTART);
    stranger_close(&stranger);
}
END_TEST

START_TEST(the_server_links_no_graphics_library)
{
    SCRATCH(scratch);
    PROCESS(ldd);
    process_start(&ldd, &scratch, "ldd \"$(command -v blupi-server)\"");
    ck_assert_int_eq(process_wait(&ldd), 0);
    ck_assert_contains(ldd.out, "libenet");
    ck_assert(!strstr(ldd.out, "SDL") && !strstr(ldd.out, "libGL") && !strstr(ldd.out, "libX") &&
              !strstr(ldd.out, "stb"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "errors", a_port_in_use_and_a_port_that_is_silent_are_both_explained, each_refusal_says_why,
        a_changed_server_key_is_refused_until_it_is_accepted,
        a_client_in_its_handshake_is_told_of_a_restart, the_server_links_no_graphics_library);
    suite_add_loop(suite, a_call_gives_its_status_and_its_cause, COUNT_OF(CALLS));
    return suite;
}
