#include "client/router/leases.h"

#include "shared/base/number.h"
#include "shared/base/unicode_text.h"

/* 0 unless it is four numbers. Only this value is ever shown, and never the router's text. */
static uint32_t read_host(RouterText address)
{
    char *rest = address.text;
    uint32_t host = 0;
    for (int32_t i = 0; i < 4; i++) {
        const char *piece = text_cut_piece(&rest, ".");
        int32_t byte = 0;
        Error ignored;
        if (!piece || !number_parse(piece, (NumberRule){ "a byte", 0, 255, 1 }, &byte, &ignored)) {
            return 0;
        }
        host = host << 8 | (uint32_t)byte;
    }
    return text_cut_piece(&rest, ".") ? 0 : host;
}

static void forget_router(Leases *leases)
{
    if (leases->router) {
        leases->ops->forget(leases->router);
        leases->router = NULL;
    }
}

/* A router that has restarted may listen somewhere else, so a silent one is looked for again. */
static bool ask_address(Leases *leases, RouterText *outer)
{
    if (leases->router && leases->ops->outer_address(leases->router, outer)) {
        return true;
    }
    forget_router(leases);
    RouterText own;
    leases->router = leases->ops->find(&own);
    if (!leases->router) {
        return false;
    }
    leases->reach.inner.host = read_host(own); /* Of several networks, this is the home's. */
    return leases->ops->outer_address(leases->router, outer);
}

bool leases_survey(Leases *leases)
{
    Reachability *reach = &leases->reach;
    RouterText outer;
    const bool answers = ask_address(leases, &outer);
    const uint32_t host = answers ? read_host(outer) : 0;
    if (!host_is_public(host)) {
        reach->router = answers ? ROUTER_SHARED : ROUTER_SILENT;
        reach->outer = (Endpoints){ 0 };
        return false;
    }
    reach->outer.host = host;
    return true;
}

static PortMapping mapping_of(const Leases *leases, Carrier carrier, uint16_t outer)
{
    return (PortMapping){ carrier, outer, leases->reach.inner.ports[carrier] };
}

static PortUse look_up(const Leases *leases, PortMapping mapping)
{
    const PortUse use = leases->ops->look_up(leases->router, mapping);
    /* Some routers do not keep the name that a mapping was given. */
    const bool ours = use == PORT_LEADS_HERE && leases->made[mapping.carrier] == mapping.outer;
    return ours ? PORT_OURS : use;
}

/* It looks first, since some routers would let us overwrite another machine's mapping. */
static bool take(Leases *leases, PortMapping mapping)
{
    const PortUse use = look_up(leases, mapping);
    if (use != PORT_FREE && use != PORT_OURS) {
        return use == PORT_LEADS_HERE;
    }
    /* One of ours that cannot be made longer is still open, and is made anew once it has run out.
     */
    if (!leases->ops->add(leases->router, mapping, leases->seconds) && use == PORT_FREE) {
        return false;
    }
    leases->made[mapping.carrier] = mapping.outer;
    return true;
}

/* The port that friends have been told, or else the inner one's number, or one soon after it. */
static uint16_t take_any(Leases *leases, Carrier carrier)
{
    const uint16_t former = leases->made[carrier];
    if (former != 0 && take(leases, mapping_of(leases, carrier, former))) {
        return former;
    }
    const uint32_t first = leases->reach.inner.ports[carrier];
    for (uint32_t port = first; port < first + OUTER_PORTS_TRIED && port <= UINT16_MAX; port++) {
        if (take(leases, mapping_of(leases, carrier, (uint16_t)port))) {
            return (uint16_t)port;
        }
    }
    return 0;
}

void leases_renew(Leases *leases)
{
    Reachability *reach = &leases->reach;
    uint16_t *ports = reach->outer.ports;
    ports[CARRIER_UDP] = take_any(leases, CARRIER_UDP);
    const bool open = ports[CARRIER_UDP] != 0;
    ports[CARRIER_TCP] =
        open && reach->inner.ports[CARRIER_TCP] ? take_any(leases, CARRIER_TCP) : 0;
    reach->router = open ? ROUTER_OPEN : ROUTER_REFUSED;
}

void leases_end(Leases *leases)
{
    for (Carrier carrier = 0; leases->router && carrier < CARRIER_COUNT; carrier++) {
        const PortMapping mapping = mapping_of(leases, carrier, leases->made[carrier]);
        /* The lease may have run out while this machine slept, and the port gone to another. */
        if (mapping.outer != 0 && look_up(leases, mapping) == PORT_OURS) {
            leases->ops->remove(leases->router, mapping);
        }
    }
    forget_router(leases);
}
