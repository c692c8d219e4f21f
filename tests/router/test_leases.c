/* Routers that behave worse than miniupnpd, and the thread that talks to them. */
#include <stdatomic.h>
#include <stdio.h>

#include "client/menu/invitation.h"
#include "client/router/forwarding.h"
#include "client/router/leases.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "tests/support/suite.h"

enum { FIRST = 7575 };
static const Endpoints INNER = { 0xC0A80102, { FIRST, FIRST } };

/* It lets anyone overwrite or remove any mapping, and does not keep their names. */
struct Router {
    const char *address;
    PortUse uses[CARRIER_COUNT][OUTER_PORTS_TRIED];
    bool refuses_tcp;
    atomic_bool hangs;
    atomic_int additions, removals, forgotten;
};

static Router fake; /* `find` has nowhere else to find it. Each test is a process of its own. */

static Router *find(RouterText *own_address)
{
    while (fake.hangs) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
    *own_address = (RouterText){ "192.168.1.2" };
    return &fake;
}

static bool outer_address(Router *router, RouterText *address)
{
    snprintf(address->text, sizeof address->text, "%s",
             router->address ? router->address : "11.0.0.1");
    return true;
}

static PortUse *use_of(Router *router, PortMapping mapping)
{
    return &router->uses[mapping.carrier][mapping.outer - FIRST];
}

static PortUse look_up(Router *router, PortMapping mapping)
{
    const PortUse use = *use_of(router, mapping);
    return use == PORT_UNKNOWN ? PORT_FREE : use;
}

static bool add(Router *router, PortMapping mapping, uint32_t seconds)
{
    ck_assert_uint_gt(seconds, 0);
    if (mapping.carrier == CARRIER_TCP && router->refuses_tcp) {
        return false;
    }
    *use_of(router, mapping) = PORT_LEADS_HERE;
    router->additions++;
    return true;
}

static void remove_mapping(Router *router, PortMapping mapping)
{
    *use_of(router, mapping) = PORT_FREE;
    router->removals++;
}

static void forget(Router *router)
{
    router->forgotten++;
}

static const RouterOps FAKE = { find, outer_address, look_up, add, remove_mapping, forget };

static Leases leased(void)
{
    Leases leases = { &FAKE, LEASE_SECONDS, .reach.inner = INNER };
    if (leases_survey(&leases)) {
        leases_renew(&leases);
    }
    return leases;
}

static const char *const USELESS[] = {
    "10.1.2.3",    "100.64.0.1",     "100.127.255.254", "172.31.0.1",
    "192.168.0.2", "192.0.0.2",      "0.0.0.0",         "",
    "11.0.0",      "11.0.0.1.1",     "11.0.0.256",      "11.0.0.1/%n",
    "evil.test",   "\x1b[2J1.1.1.1",
};

START_TEST(nothing_is_opened_or_shown_for_an_address_that_is_not_public)
{
    fake.address = USELESS[_i];
    const Leases leases = leased();
    ck_assert_int_eq(fake.additions, 0);
    const Invitation invitation = invitation_write(&leases.reach);
    ck_assert_int_eq(invitation.count, 2);
    ck_assert_contains(invitation.advice.text, "Let a friend host");
}
END_TEST

START_TEST(the_neighbours_of_private_ranges_are_public)
{
    const uint32_t hosts[] = { 0x643FFFFF, 0x64800000, 0xAC0FFFFF, 0xAC200000, 0xDFFFFFFF };
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        ck_assert(host_is_public(hosts[i]));
    }
}
END_TEST

START_TEST(a_port_that_was_told_to_friends_is_kept_when_a_better_comes_free)
{
    fake.uses[CARRIER_UDP][0] = PORT_TAKEN;
    Leases leases = leased();
    ck_assert_int_eq(fake.uses[CARRIER_UDP][0], PORT_TAKEN);
    fake.uses[CARRIER_UDP][0] = PORT_FREE;
    leases_renew(&leases);
    const Invitation invitation = invitation_write(&leases.reach);
    ck_assert_str_eq(invitation.ways[2].text, "11.0.0.1:7576");
    ck_assert_str_eq(invitation.ways[3].text, "http://11.0.0.1:7575/");
}
END_TEST

START_TEST(a_port_that_has_gone_to_another_machine_is_not_removed)
{
    Leases leases = leased();
    fake.uses[CARRIER_UDP][0] = PORT_TAKEN;
    leases_end(&leases);
    ck_assert_int_eq(fake.uses[CARRIER_UDP][0], PORT_TAKEN);
    ck_assert_int_eq(fake.uses[CARRIER_TCP][0], PORT_FREE);
}
END_TEST

START_TEST(what_a_crash_left_is_taken_over_and_removed)
{
    fake.uses[CARRIER_UDP][0] = PORT_OURS;
    Leases leases = leased();
    ck_assert_uint_eq(leases.reach.outer.ports[CARRIER_UDP], FIRST);
    leases_end(&leases);
    ck_assert_int_eq(fake.uses[CARRIER_UDP][0], PORT_FREE);
}
END_TEST

START_TEST(with_every_port_taken_the_host_is_told_what_to_forward_and_send)
{
    for (int32_t i = 0; i < OUTER_PORTS_TRIED; i++) {
        fake.uses[CARRIER_UDP][i] = PORT_TAKEN;
    }
    const Leases leases = leased();
    ck_assert_int_eq(fake.additions, 0);
    const Invitation invitation = invitation_write(&leases.reach);
    ck_assert_contains(invitation.advice.text, "UDP port 7575 and TCP port 7575 to 192.168.1.2");
    ck_assert_contains(invitation.advice.text, "send 11.0.0.1:7575.");
}
END_TEST

START_TEST(a_link_that_the_router_refuses_is_not_offered)
{
    fake.refuses_tcp = true;
    const Leases leases = leased();
    const Invitation invitation = invitation_write(&leases.reach);
    ck_assert_int_eq(invitation.count, 3);
    ck_assert_str_eq(invitation.summary.text, "Friends can join at 11.0.0.1:7575");
    ck_assert_contains(invitation.advice.text, "forward TCP port 7575");
}
END_TEST

static void await(const atomic_int *count, int least)
{
    while (*count < least) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
}

START_TEST(the_thread_renews_its_leases_and_gives_them_back)
{
    Forwarding *forwarding = forwarding_start(&FAKE, INNER, 1);
    await(&fake.additions, 3 * CARRIER_COUNT);
    ck_assert_int_eq(forwarding_reach(forwarding).router, ROUTER_OPEN);
    forwarding_end(forwarding);
    await(&fake.forgotten, 1);
    ck_assert_int_eq(fake.removals, CARRIER_COUNT);
}
END_TEST

START_TEST(leaving_does_not_wait_for_the_search_and_nothing_is_opened_after_it)
{
    fake.hangs = true;
    Forwarding *forwarding = forwarding_start(&FAKE, INNER, LEASE_SECONDS);
    ck_assert_int_eq(forwarding_reach(forwarding).router, ROUTER_ASKING);
    forwarding_end(forwarding);
    fake.hangs = false;
    await(&fake.forgotten, 1);
    ck_assert_int_eq(fake.additions, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("leases", the_neighbours_of_private_ranges_are_public,
                            a_port_that_was_told_to_friends_is_kept_when_a_better_comes_free,
                            a_port_that_has_gone_to_another_machine_is_not_removed,
                            what_a_crash_left_is_taken_over_and_removed,
                            with_every_port_taken_the_host_is_told_what_to_forward_and_send,
                            a_link_that_the_router_refuses_is_not_offered,
                            the_thread_renews_its_leases_and_gives_them_back,
                            leaving_does_not_wait_for_the_search_and_nothing_is_opened_after_it);
    suite_add_loop(suite, nothing_is_opened_or_shown_for_an_address_that_is_not_public,
                   COUNT_OF(USELESS));
    return suite;
}
