/* What the systemd unit relies on: the server says when it is ready, and one that cannot start ends
 * without saying so, with a status that the unit does not restart. */
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "tests/lab/process.h"
#include "tests/support/suite.h"

/* Stands in for systemd, for the programs that are started from now on. */
static int open_manager(const Scratch *scratch)
{
    struct sockaddr_un local = { .sun_family = AF_UNIX };
    snprintf(local.sun_path, sizeof local.sun_path, "%.90s/notify", scratch->folder);
    const int manager = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    ck_assert_int_eq(bind(manager, (struct sockaddr *)&local, sizeof local), 0);
    setenv("NOTIFY_SOCKET", local.sun_path, 1);
    return manager;
}

static bool hears_ready(int manager, int patience_ms)
{
    char text[64] = "";
    return poll(&(struct pollfd){ manager, POLLIN, 0 }, 1, patience_ms) == 1 &&
           recv(manager, text, sizeof text - 1, 0) > 0 && strcmp(text, "READY=1") == 0;
}

START_TEST(a_server_that_listens_is_ready)
{
    SCRATCH(scratch);
    PROCESS(server);
    const int manager = open_manager(&scratch);
    process_serve(&server, &scratch, "--world meadow");
    ck_assert(hears_ready(manager, 60 * 1000));
    close(manager);
}
END_TEST

static const struct {
    const char *flags;
    const char *cause;
} FAULTS[] = {
    { "--config missing.ini", "missing.ini" },
    { "--config bad.ini", "bad.ini:1" },
    { "--world missing.world", "missing.world" },
    { "--data-dir . --port 0", "server.key" },
    { "--data-dir second", "in use" },
};

START_TEST(a_server_that_cannot_start_is_never_ready)
{
    SCRATCH(scratch);
    PROCESS(first);
    PROCESS(server);
    const Address taken = process_serve(&first, &scratch, "--world meadow");
    scratch_write(&scratch, "bad.ini", "mode = chess\n");
    scratch_write(&scratch, "server.key", "no key\n");
    const int manager = open_manager(&scratch);
    process_start(&server, &scratch, "blupi-server --bind 127.0.0.1 --port %u %s", taken.port,
                  FAULTS[_i].flags);
    const int status = process_wait(&server);
    ck_assert(status == 1 || status == 2);
    ck_assert_contains(server.err, FAULTS[_i].cause);
    ck_assert(!hears_ready(manager, 0));
    close(manager);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("service", a_server_that_listens_is_ready);
    suite_add_loop(suite, a_server_that_cannot_start_is_never_ready, (int)COUNT_OF(FAULTS));
    return suite;
}
