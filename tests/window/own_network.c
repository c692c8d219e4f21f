#include "tests/window/own_network.h"

#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/suite.h"

static bool write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    const bool written = file && fputs(text, file) >= 0;
    return file && fclose(file) == 0 && written;
}

/* Anyone but root first needs a user namespace to be root in. */
static bool leave_the_network(void)
{
    char user[32];
    char group[32];
    snprintf(user, sizeof user, "0 %u 1", getuid());
    snprintf(group, sizeof group, "0 %u 1", getgid());
    return unshare(CLONE_NEWNET) == 0 ||
           (unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0 &&
            write_text("/proc/self/setgroups", "deny") && write_text("/proc/self/uid_map", user) &&
            write_text("/proc/self/gid_map", group));
}

void own_network_enter(void)
{
    if (!leave_the_network()) {
        perror("skipped, for want of a network namespace");
        exit(EXIT_SKIPPED);
    }
}
