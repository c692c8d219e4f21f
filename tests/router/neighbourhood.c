#include "tests/router/neighbourhood.h"

#include <signal.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"
#include "tests/window/own_network.h"

void neighbourhood_require(void)
{
    own_network_enter();
    desktop_require("PATH=$PATH:/usr/sbin:/sbin; miniupnpd --version; unshare --net true;"
                    "ip link add near type veth peer name far; nft add table inet t;"
                    "nft add chain inet t c \"{ type nat hook prerouting priority 0; }\"");
}

static void hold_network(Neighbourhood *hood, Process *holder)
{
    process_start(holder, &hood->scratch, "unshare --net sh -c 'echo ready; exec sleep infinity'");
    ck_assert_msg(process_await(holder, "ready"), "%.900s", holder->err);
}

Neighbourhood *neighbourhood_open(const char *outer)
{
    own_network_enter();
    Neighbourhood *hood = memory_new(1, sizeof *hood);
    hood->scratch = scratch_open();
    hold_network(hood, &hood->router);
    hold_network(hood, &hood->internet);
    Process wiring;
    process_start(&wiring, &hood->scratch, "%s/router/wire.sh %d %d %s", BLUPI_TESTS,
                  hood->router.id, hood->internet.id, outer);
    ck_assert_msg(process_wait(&wiring) == 0, "%.900s", wiring.err);
    return hood;
}

/* It can sleep through a SIGTERM for half a minute. */
static void stop_upnp(Neighbourhood *hood)
{
    if (hood->upnp.id != 0) {
        kill(hood->upnp.id, SIGKILL);
        process_wait(&hood->upnp);
    }
}

void neighbourhood_close(Neighbourhood *hood)
{
    stop_upnp(hood);
    process_stop(&hood->router);
    process_stop(&hood->internet);
    scratch_close(&hood->scratch);
    free(hood);
}

void neighbourhood_start_upnp(Neighbourhood *hood, const char *settings, const char *leases)
{
    stop_upnp(hood);
    Error all;
    error_set(&all,
              "ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\nlease_file=leases\n"
              "uuid=00000000-0000-0000-0000-000000000001\n%s\n",
              settings);
    scratch_write(&hood->scratch, "settings", all.text);
    scratch_write(&hood->scratch, "leases", leases);
    process_start(&hood->upnp, &hood->scratch,
                  "nsenter --net --target %d sh -c 'PATH=$PATH:/usr/sbin:/sbin;"
                  "nft -f %s/router/nat.nft;"
                  "exec miniupnpd -d -4 -N -f settings -P pid'",
                  hood->router.id, BLUPI_TESTS);
    /* That is the last socket that it opens, and -N is only for this sign. */
    ck_assert_msg(process_await(&hood->upnp, "Listening for NAT-PMP"), "%.900s", hood->upnp.err);
}

Error neighbourhood_mappings(const Neighbourhood *hood)
{
    Process look;
    process_start(&look, &hood->scratch, "cat leases");
    process_wait(&look);
    Error mappings;
    error_set(&mappings, "%.900s", look.out);
    return mappings;
}

void neighbourhood_start_friend(Neighbourhood *hood, Process *friend, const char *line)
{
    process_start(friend, &hood->scratch, "nsenter --net --target %d %s", hood->internet.id, line);
}
