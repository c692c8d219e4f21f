#include "tests/bench/slow_link.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/thread.h"

enum { AT_SOURCE = 12, AT_DESTINATION = 16, IP_HEADER_BYTES = 20, MAX_PACKET_BYTES = 2048 };

struct SlowLink {
    int device;
    BadLink line;
    Thread *thread;
    atomic_bool closing;
    uint64_t taken;
    uint64_t lost;
};

/* The checksums are sums, so they hold with the addresses swapped. */
static void take_packets(SlowLink *link)
{
    uint8_t packet[MAX_PACKET_BYTES];
    for (ssize_t size; (size = read(link->device, packet, sizeof packet)) >= IP_HEADER_BYTES;) {
        const uint32_t source = load_u32(packet + AT_SOURCE);
        store_u32(packet + AT_SOURCE, load_u32(packet + AT_DESTINATION));
        store_u32(packet + AT_DESTINATION, source);
        const uint32_t before = link->line.count;
        bad_link_send(&link->line, clock_now(), 0, (Bytes){ packet, (size_t)size });
        link->taken++;
        link->lost += link->line.count == before;
    }
}

static void run(void *context)
{
    SlowLink *link = context;
    while (!link->closing) {
        poll(&(struct pollfd){ link->device, POLLIN, 0 }, 1, 1);
        take_packets(link);
        for (Parcel *parcel; (parcel = bad_link_receive(&link->line, clock_now())); free(parcel)) {
            link->lost += write(link->device, parcel->data, parcel->size) < 0;
        }
    }
}

SlowLink *slow_link_open(LinkFaults faults)
{
    struct ifreq request = { .ifr_name = SLOW_LINK_DEVICE, .ifr_flags = IFF_TUN | IFF_NO_PI };
    const int device = open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (device < 0) {
        return NULL;
    }
    SlowLink *link = memory_new(1, sizeof *link);
    link->device = device;
    link->line = (BadLink){ .faults = faults, .random.state = faults.seed };
    link->thread = ioctl(device, TUNSETIFF, &request) == 0 ? thread_start(run, link) : NULL;
    if (!link->thread) {
        slow_link_close(link);
        return NULL;
    }
    return link;
}

double slow_link_close(SlowLink *link)
{
    link->closing = true;
    thread_join(link->thread);
    close(link->device);
    bad_link_clear(&link->line);
    const double share = link->taken > 0 ? 100 * (double)link->lost / (double)link->taken : 0;
    free(link);
    return share;
}
