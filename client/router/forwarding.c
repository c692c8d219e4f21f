#include "client/router/forwarding.h"

#include <stdlib.h>

#include "client/router/leases.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/thread.h"

static const Nanos PATIENCE = 5 * SECOND;

/* A call to the router cannot be interrupted, so the owner may leave before the thread does. */
struct Forwarding {
    Leases leases; /* The thread's. */

    Mutex *mutex; /* Guards the rest. */
    Reachability reach;
    bool may_hold_ports;
    bool ending;
    int32_t holders; /* The thread and the owner. The last to let go frees it. */
};

/* Call with the lock, which it releases. */
static void let_go(Forwarding *forwarding)
{
    const bool last = --forwarding->holders == 0;
    mutex_wake(forwarding->mutex);
    mutex_unlock(forwarding->mutex);
    if (last) {
        mutex_destroy(forwarding->mutex);
        free(forwarding);
    }
}

/* False once it is too late for that. */
static bool begin_taking_ports(Forwarding *forwarding)
{
    mutex_lock(forwarding->mutex);
    const bool wanted = !forwarding->ending;
    forwarding->may_hold_ports |= wanted;
    mutex_unlock(forwarding->mutex);
    return wanted;
}

/* False if it is time to end, and not to renew. */
static bool report_and_rest(Forwarding *forwarding)
{
    const Nanos due = clock_now() + forwarding->leases.seconds * SECOND / 4;
    mutex_lock(forwarding->mutex);
    forwarding->reach = forwarding->leases.reach;
    while (!forwarding->ending && clock_now() < due) {
        mutex_wait(forwarding->mutex, due);
    }
    const bool goes_on = !forwarding->ending;
    mutex_unlock(forwarding->mutex);
    return goes_on;
}

static void run(void *context)
{
    Forwarding *forwarding = context;
    do {
        if (leases_survey(&forwarding->leases) && begin_taking_ports(forwarding)) {
            leases_renew(&forwarding->leases);
        }
    } while (report_and_rest(forwarding));
    leases_end(&forwarding->leases);
    mutex_lock(forwarding->mutex);
    forwarding->may_hold_ports = false;
    let_go(forwarding);
}

Forwarding *forwarding_start(const RouterOps *ops, Endpoints inner, uint32_t seconds)
{
    const Reachability reach = { .inner = inner, .router = ROUTER_ASKING };
    Forwarding *forwarding = memory_new(1, sizeof *forwarding);
    *forwarding = (Forwarding){ .leases = { .ops = ops, .seconds = seconds, .reach = reach },
                                .mutex = mutex_create(),
                                .reach = reach,
                                .holders = 2 };
    Thread *thread = thread_start(run, forwarding);
    if (thread) {
        thread_detach(thread);
    } else {
        forwarding->reach.router = ROUTER_SILENT;
        forwarding->holders = 1;
    }
    return forwarding;
}

Reachability forwarding_reach(Forwarding *forwarding)
{
    mutex_lock(forwarding->mutex);
    const Reachability reach = forwarding->reach;
    mutex_unlock(forwarding->mutex);
    return reach;
}

void forwarding_end(Forwarding *forwarding)
{
    if (!forwarding) {
        return;
    }
    const Nanos deadline = clock_now() + PATIENCE;
    mutex_lock(forwarding->mutex);
    forwarding->ending = true;
    mutex_wake(forwarding->mutex);
    while (forwarding->may_hold_ports && clock_now() < deadline) {
        mutex_wait(forwarding->mutex, deadline);
    }
    let_go(forwarding);
}
