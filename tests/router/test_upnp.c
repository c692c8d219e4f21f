/* Leases from a real miniupnpd. */
#include "client/router/leases.h"
#include "client/router/upnp.h"
#include "shared/base/memory.h"
#include "tests/router/neighbourhood.h"
#include "tests/support/suite.h"

static Leases wanted(void)
{
    return (Leases){ &UPNP_ROUTER, LEASE_SECONDS, .reach.inner.ports = { 7575, 7575 } };
}

static RouterState ask(Leases *leases)
{
    if (leases_survey(leases)) {
        leases_renew(leases);
    }
    return leases->reach.router;
}

START_TEST(ports_are_leased_and_come_back_after_the_router_restarts_and_are_given_up)
{
    Neighbourhood *hood = neighbourhood_open(PUBLIC_ADDRESS);
    Leases leases = wanted();
    for (int32_t start = 0; start < 2; start++) {
        neighbourhood_start_upnp(hood, start ? "http_port=5001" : "http_port=5000", "");
        ck_assert_int_eq(ask(&leases), ROUTER_OPEN);
        ck_assert_int_eq(ask(&leases), ROUTER_OPEN);
        ck_assert_uint_eq(leases.reach.inner.host, 0xC0A80102);
        ck_assert_uint_eq(leases.reach.outer.host, PUBLIC_HOST);
        const Error mappings = neighbourhood_mappings(hood);
        ck_assert_contains(mappings.text, "UDP:7575:192.168.1.2:7575:");
        ck_assert_contains(mappings.text, "TCP:7575:192.168.1.2:7575:");
        ck_assert_msg(!strstr(mappings.text, ":0:") && !strstr(mappings.text, "7576"), "%s",
                      mappings.text);
    }
    leases_end(&leases);
    ck_assert_msg(!neighbourhood_mappings(hood).text[0], "a mapping is left");
    neighbourhood_close(hood);
}
END_TEST

START_TEST(a_neighbours_mapping_and_one_made_by_hand_are_left_as_they_were)
{
    Neighbourhood *hood = neighbourhood_open(PUBLIC_ADDRESS);
    const char *others = "UDP:7575:192.168.1.9:7575:0:Blupi Online\n"
                         "TCP:7575:192.168.1.2:7575:0:By hand\n";
    neighbourhood_start_upnp(hood, "secure_mode=no", others);
    Leases leases = wanted();
    ck_assert_int_eq(ask(&leases), ROUTER_OPEN);
    ck_assert_uint_eq(leases.reach.outer.ports[CARRIER_UDP], 7576);
    ck_assert_uint_eq(leases.reach.outer.ports[CARRIER_TCP], 7575);
    leases_end(&leases);
    const Error mappings = neighbourhood_mappings(hood);
    ck_assert_str_eq(mappings.text, others);
    neighbourhood_close(hood);
}
END_TEST

static const struct {
    const char *outer;
    const char *settings; /* NULL for no UPnP at all. */
    RouterState state;
} FAILURES[] = {
    { PUBLIC_ADDRESS, NULL, ROUTER_SILENT },
    { PUBLIC_ADDRESS, "deny 0-65535 0.0.0.0/0 0-65535", ROUTER_REFUSED },
    { "100.64.0.1", "", ROUTER_SHARED },
};

START_TEST(a_router_that_is_of_no_use_is_told_apart)
{
    Neighbourhood *hood = neighbourhood_open(FAILURES[_i].outer);
    if (FAILURES[_i].settings) {
        neighbourhood_start_upnp(hood, FAILURES[_i].settings, "");
    }
    Leases leases = wanted();
    ck_assert_int_eq(ask(&leases), FAILURES[_i].state);
    ck_assert_uint_eq(leases.reach.outer.ports[CARRIER_UDP], 0);
    ck_assert_msg(!neighbourhood_mappings(hood).text[0], "a mapping was made");
    leases_end(&leases);
    neighbourhood_close(hood);
}
END_TEST

Suite *test_suite(void)
{
    neighbourhood_require();
    Suite *suite =
        SUITE_OF("upnp", ports_are_leased_and_come_back_after_the_router_restarts_and_are_given_up,
                 a_neighbours_mapping_and_one_made_by_hand_are_left_as_they_were);
    suite_add_loop(suite, a_router_that_is_of_no_use_is_told_apart, COUNT_OF(FAILURES));
    return suite;
}
