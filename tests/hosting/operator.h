/* What a host does to a server that the test started. */
#pragma once
#include <sys/resource.h>

#include "server/admin/admin.h"
#include "shared/platform/clock.h"
#include "tests/lab/process.h"
#include "tests/support/suite.h"

#define SOME_KEY "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"
#define SMALL_WORLD "fill -4 0 -4  4 0 4 stone\nspawn 0 1 0\n"

typedef struct Said {
    char text[1 << 13];
} Said;

Said said_from(Bytes bytes);
/* Runs a command as the console would. */
Said operator_type(Admin *admin, const char *format, ...) PRINTF_LIKE(2);
/* Through the control socket in the scratch folder's `data`. It starts with the verdict, or else
 * is why the call failed. */
Said operator_call(const Scratch *scratch, uint16_t port, const char *line);
/* From the log of a server that has just started. */
uint16_t operator_metrics_port(const Process *server);
/* A page from that port of loopback, or nothing if its status is another. */
Said operator_fetch(uint16_t port, const char *path, long expected);

/* Makes every write fail as on a full disk, until disk_clear is given what this returns. No
 * assertion may run meanwhile, as Check writes each to a file. */
struct rlimit disk_fill(void);
void disk_clear(struct rlimit usual);

/* The text lasts only until the end of its statement, which ck_assert_contains outlives. */
#define ck_assert_said(said, part)            \
    do {                                      \
        const Said heard = (said);            \
        ck_assert_contains(heard.text, part); \
    } while (0)

/* Looks again and again until the condition holds, and fails the test after a minute. */
#define AWAIT(condition)                                                      \
    for (const Nanos limit = clock_now() + 60 * SECOND; !(condition);) {      \
        ck_assert_msg(clock_now() < limit, "waited in vain: %s", #condition); \
        clock_sleep_until(clock_now() + 5 * MILLISECOND);                     \
    }
