/* What the web's two sides read, and the rules that need no network. */
#include <sys/socket.h>

#include "client/session/clock_sync.h"
#include "server/web/http_connection_limits.h"
#include "server/web/request_headers.h"
#include "shared/base/memory.h"
#include "shared/transport/identity.h"
#include "shared/transport/tcp/upgrade_key.h"
#include "shared/transport/websocket/web_url.h"
#include "tests/lab/visitor.h"
#include "tests/support/suite.h"

enum { NEAR_PROXY = LOOPBACK, FAR_PROXY = 0x0A000001, VISITOR = 0x0A000909, REFUSED = 1 };

static uint32_t visitor_of(uint32_t caller, const char *forwarded_for)
{
    const Proxies proxies = { { NEAR_PROXY, FAR_PROXY }, 2 };
    crypto_start();
    return header_find_visitor(forwarded_for, &proxies, &caller) ? caller : REFUSED;
}

START_TEST(a_forwarded_address_counts_only_from_a_listed_proxy)
{
    ck_assert_uint_eq(visitor_of(VISITOR, "127.0.0.1"), VISITOR);
    ck_assert_uint_eq(visitor_of(VISITOR, "nonsense"), VISITOR);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, ""), NEAR_PROXY);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, "10.0.9.9"), VISITOR);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, "10.0.9.9:5000"), VISITOR);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, "::ffff:10.0.9.9"), VISITOR);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, "made up, 127.0.0.1, 10.0.9.9 ,10.0.0.1"), VISITOR);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, "10.0.9.9, unknown"), REFUSED);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, "10.0.9.9,"), REFUSED);
}
END_TEST

START_TEST(an_ipv6_network_is_one_address_and_its_site_one_range)
{
    const uint32_t home = visitor_of(NEAR_PROXY, "2001:db8:1:2::1");
    const uint32_t next_door = visitor_of(NEAR_PROXY, "2001:db8:1:3::1");
    ck_assert_uint_eq(home >> 28, 0xF);
    ck_assert_uint_eq(visitor_of(NEAR_PROXY, "[2001:db8:1:2:aaaa::7]:443"), home);
    ck_assert_uint_ne(next_door, home);
    ck_assert_uint_eq(next_door >> 8, home >> 8);
    ck_assert_uint_ne(visitor_of(NEAR_PROXY, "2001:db8:2:2::1") >> 8, home >> 8);
}
END_TEST

START_TEST(lists_origins_and_keys_are_read_as_their_standards_say)
{
    ck_assert(header_has_word("deflate, GZip;q=0.5, br", "gzip"));
    ck_assert(!header_has_word("gzip; q=0.00, br", "gzip") && !header_has_word("x-gzip,", "gzip"));
    ck_assert(header_origin_is_host("https://Game.example:8443", "game.example"));
    ck_assert(header_origin_is_host("http://[2001:db8::1]", "[2001:db8::1]:80"));
    ck_assert(!header_origin_is_host("http://game.example.net", "game.example"));
    ck_assert(!header_origin_is_host("null", ""));
    UpgradeKey answer;
    ck_assert(upgrade_key_answer("dGhlIHNhbXBsZSBub25jZQ==", &answer));
    ck_assert_str_eq(answer.text, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="); /* RFC 6455, 1.3. */
    ck_assert(!upgrade_key_answer("c2hvcnQ=", &answer));
}
END_TEST

START_TEST(a_link_leads_to_the_websocket_beside_its_page)
{
    static const struct {
        const char *text;
        uint16_t port;
        const char *path;
    } LINKS[] = { { "http://host", 80, "/ws" },
                  { "HTTP://host:81/?name=a/b", 81, "/ws" },
                  { "http://host/game/join.html#x", 80, "/game/ws" },
                  { "join <http://host:82/game/>.\r\n", 82, "/game/ws" },
                  { "ws://host:7575/game/ws", 7575, "/game/ws" } };
    WebUrl link;
    Error error;
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        ck_assert(web_url_read(LINKS[i].text, &link, &error));
        ck_assert_str_eq(link.server.host, "host");
        ck_assert_uint_eq(link.server.port, LINKS[i].port);
        ck_assert_str_eq(link.path, LINKS[i].path);
    }
    ck_assert(!web_url_read("http://game.example/a\r\nb/", &link, &error));
    ck_assert(!web_url_read("https://host/", &link, &error));
    ck_assert_contains(error.text, "only a browser");
}
END_TEST

START_TEST(a_request_and_its_answer_each_have_a_deadline)
{
    HttpConnections connections = { 0 };
    int asking[2];
    int reading[2];
    ck_assert(socketpair(AF_UNIX, SOCK_STREAM, 0, asking) == 0 &&
              socketpair(AF_UNIX, SOCK_STREAM, 0, reading) == 0);
    http_connections_add(&connections, asking[0], VISITOR, 0);
    http_connections_add(&connections, reading[0], VISITOR, 0)->answering = true;
    ck_assert_uint_eq(http_connections_cut_late(&connections, REQUEST_SECONDS * SECOND), 0);
    ck_assert_uint_eq(http_connections_cut_late(&connections, ANSWER_READ_SECONDS * SECOND), 1);
    ck_assert(visitor_is_cut(asking[1]) && !visitor_is_cut(reading[1]));
    ck_assert_uint_eq(http_connections_cut_late(&connections, ANSWER_READ_SECONDS * SECOND + 1), 1);
    ck_assert(visitor_is_cut(reading[1]));
}
END_TEST

static void hear(ClockSync *sync, Nanos sample, int32_t seconds)
{
    for (int32_t i = 0; i < seconds * TICKS_PER_SECOND / SNAPSHOT_INTERVAL; i++) {
        clock_sync_add(sync, sample);
    }
}

START_TEST(a_stream_remembers_a_stall_for_longer_but_not_for_ever)
{
    const Nanos stall = 150 * MILLISECOND;
    ClockSync sync = { .long_memory = _i };
    hear(&sync, -SECOND, 5);
    ck_assert_int_eq(sync.target, -SECOND);
    clock_sync_add(&sync, stall - SECOND);
    hear(&sync, -SECOND, 8);
    ck_assert_int_eq(sync.target, (_i ? stall : 0) - SECOND);
    hear(&sync, -SECOND, 10);
    ck_assert_int_eq(sync.target, -SECOND);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("web parsing", a_forwarded_address_counts_only_from_a_listed_proxy,
                            an_ipv6_network_is_one_address_and_its_site_one_range,
                            lists_origins_and_keys_are_read_as_their_standards_say,
                            a_link_leads_to_the_websocket_beside_its_page,
                            a_request_and_its_answer_each_have_a_deadline);
    suite_add_loop(suite, a_stream_remembers_a_stall_for_longer_but_not_for_ever, 2);
    return suite;
}
