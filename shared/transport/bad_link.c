#include "shared/transport/bad_link.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/transport/transport.h"

enum { MAX_PARCELS = 2048, PER_MILLE = 1000 };

bool link_faults_parse(const char *text, LinkFaults *faults, Error *error)
{
    static const NumberRule RULES[] = {
        { "the round trip in milliseconds", 0, 5000, 1 },
        { "the jitter in milliseconds", 0, 5000, 1 },
        { "the loss in percent", 0, 100, 10 },
        { "the repeats in percent", 0, 100, 10 },
    };
    *faults = (LinkFaults){ 0 };
    int32_t *const fields[] = { &faults->round_trip, &faults->jitter, &faults->loss,
                                &faults->repeats };
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        const size_t size = strcspn(text, ",");
        char number[32];
        snprintf(number, sizeof number, "%.*s", (int)size, text);
        if (!number_parse(number, RULES[i], fields[i], error)) {
            break;
        }
        if (text[size] == '\0') {
            return true;
        }
        text += size + 1;
        error_set(error, "there are too many numbers");
    }
    return FAIL(error, "--net-sim takes LATENCY,JITTER,LOSS, such as 150,20,5: %s", error->text);
}

bool link_has_faults(const LinkFaults *faults)
{
    return faults->round_trip || faults->jitter || faults->loss || faults->repeats;
}

bool bad_link_loses(BadLink *link)
{
    return random_between(&link->random, 1, PER_MILLE) <= link->faults.loss;
}

Nanos bad_link_delay(BadLink *link)
{
    const int32_t jitter = link->faults.jitter * 1000; /* Microseconds. */
    const Nanos delay = link->faults.round_trip * MILLISECOND / 2 +
                        (Nanos)random_between(&link->random, -jitter, jitter) * 1000;
    return delay > 0 ? delay : 0;
}

void bad_link_deliver_at(BadLink *link, Nanos due, uint32_t tag, Bytes datagram)
{
    Parcel **place = &link->parcels;
    while (*place && (*place)->due <= due) {
        place = &(*place)->next;
    }
    Parcel *parcel = memory_new(1, sizeof *parcel + datagram.size);
    *parcel = (Parcel){ .next = *place, .due = due, .tag = tag, .size = datagram.size };
    if (datagram.size > 0) {
        memcpy(parcel->data, datagram.data, datagram.size);
    }
    *place = parcel;
    link->count++;
}

/* False if the queue is full. Otherwise the datagram has left it by `busy_until`. */
static bool enqueue(BadLink *link, Nanos now, size_t size)
{
    const Bottleneck *neck = &link->bottleneck;
    if (neck->kilobits == 0) {
        link->busy_until = now;
    } else if (link->busy_until - now <= neck->queue * MILLISECOND) {
        link->busy_until = (link->busy_until > now ? link->busy_until : now) +
                           (Nanos)size * 8 * MILLISECOND / neck->kilobits;
    } else {
        return false;
    }
    return true;
}

void bad_link_send(BadLink *link, Nanos now, uint32_t tag, Bytes datagram)
{
    link->offered += datagram.size + IP_OVERHEAD;
    if (link->count >= MAX_PARCELS || (link->largest != 0 && datagram.size > link->largest) ||
        !enqueue(link, now, datagram.size + IP_OVERHEAD) || bad_link_loses(link)) {
        return;
    }
    const bool repeated = random_between(&link->random, 1, PER_MILLE) <= link->faults.repeats;
    for (int32_t copy = 0; copy <= repeated; copy++) {
        bad_link_deliver_at(link, link->busy_until + bad_link_delay(link), tag, datagram);
    }
}

Parcel *bad_link_receive(BadLink *link, Nanos now)
{
    Parcel *parcel = link->parcels;
    if (!parcel || parcel->due > now) {
        return NULL;
    }
    link->parcels = parcel->next;
    link->count--;
    return parcel;
}

void bad_link_clear(BadLink *link)
{
    while (link->parcels) {
        free(bad_link_receive(link, INT64_MAX));
    }
}
