#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/transport/address_text.h"
#include "tests/support/suite.h"

typedef struct Case {
    const char *written;
    const char *outcome;
} Case;

static const char USUAL[] = "10.0.0.8:7600";

static const Case GOOD[] = {
    { "10.0.0.8:7600", USUAL },
    { "udp://10.0.0.8:7600", USUAL },
    { "BLUPI://10.0.0.8:7600/", USUAL },
    { "blupi://join/10.0.0.8:7600", USUAL },
    { "https://10.0.0.8:7600/play?as=1#top", USUAL },
    { "steam://connect/10.0.0.8:7600/sesame", USUAL },
    { "udp:\\\\10.0.0.8:7600", USUAL },
    { "udp:10.0.0.8:7600", USUAL },
    { "//10.0.0.8:7600", USUAL },
    { "10.0.0.8:7600/udp", USUAL },
    { "10.0.0.8:7600 (UDP)", USUAL },
    { " \t10.0.0.8:7600\r\n", USUAL },
    { "\"10.0.0.8:7600\"", USUAL },
    { "'10.0.0.8:7600',", USUAL },
    { "<udp://10.0.0.8:7600>.", USUAL },
    { "**`10.0.0.8:7600`**", USUAL },
    { "“10.0.0.8:7600”", USUAL },
    { "«\u00A010.0.0.8:7600\u00A0»", USUAL },
    { "\xA0"
      "10.0.0.8:7600",
      USUAL },
    { "\uFEFF\u202A10.0.\u200B0.8:\u206076\u00AD00\u202C", USUAL },
    { "10.0.0.8:7600.", USUAL },
    { "10.0.0.8:7600…", USUAL },
    { "10.0.0.8:7600?", USUAL },
    { "10.0.0.8：7600", USUAL },
    { "「１０。０．０。８：７６００」。", USUAL },
    { "10.0.0.8 7600", USUAL },
    { "10.0.0.8\t7600", USUAL },
    { "10.0.0.8 : 7600", USUAL },
    { "10.0.0.8, port 7600", USUAL },
    { "connect 10.0.0.8:7600", USUAL },
    { "/connect 10.0.0.8:7600;", USUAL },
    { "+connect 10.0.0.8 7600", USUAL },
    { "Server IP: 10.0.0.8\nPort: 7600", USUAL },
    { "010.000.000.008:07600", USUAL },
    { "10.8:7600", USUAL },
    { "10.0.0.8: 7600:", USUAL },
    { "10.0.0.8", "10.0.0.8:7575" },
    { "Server: 10.0.0.8", "10.0.0.8:7575" },
    { "Play.Example.ORG.", "play.example.org:7575" },
    { "http://my\u2011game.example/", "my-game.example:7575" },
    { "example.org.:1", "example.org:1" },
    { "my_pc:65535", "my_pc:65535" },
    { "cafe:80", "cafe:80" },
    { "server", "server:7575" },
    { "server:7600", "server:7600" },
    { "connect server port 7600", "server:7600" },
};

static const Case BAD[] = {
    { "", "not an address" },
    { " \u200B\"\" ", "not an address" },
    { "udp://", "not an address" },
    { "a=b", "not an address" },
    { "::1", "IPv6" },
    { "[2001:db8::1]:7575", "IPv6" },
    { "udp://[FE80::1%eth0]:7575/", "IPv6" },
    { "::ffff:10.0.0.8", "IPv6" },
    { "7600", "only a port" },
    { ":7600", "only a port" },
    { "10.0.0.8:", "no port after its colon" },
    { "http://example.org:/", "no port after its colon" },
    { "10.0.0.256", "four numbers" },
    { "10.0.0.8.7600", "after a colon" },
    { "10..0.8", "four numbers" },
    { "99999999999999999999999", "four numbers" },
    { "10.0.0.8:0", "the port must be" },
    { "10.0.0.8 65536", "the port must be" },
    { "host:http", "the port must be" },
    { "10.0.0.8:7600:7601", "more than one address" },
    { "10.0.0.8:7600\n10.0.0.9:7600", "more than one address" },
    { "my server", "more than one address" },
    { "10.0.0.8/7600", "a port or in a path" },
    { "http://example.org/?port=7600", "a port or in a path" },
    { "udp://ann:sesame@10.0.0.8", "no user name" },
};

START_TEST(an_address_is_the_same_however_it_was_pasted)
{
    HostAndPort where;
    Error error;
    ck_assert_msg(address_split(GOOD[_i].written, &where, &error), "%s", error.text);
    char found[300];
    snprintf(found, sizeof found, "%s:%u", where.host, where.port);
    ck_assert_str_eq(found, GOOD[_i].outcome);
    ck_assert(address_same(GOOD[_i].written, found));
    ck_assert(!address_same(GOOD[_i].written, "10.0.0.8:7601"));
}
END_TEST

START_TEST(what_names_no_one_server_is_explained)
{
    HostAndPort where;
    Error error;
    ck_assert(!address_split(BAD[_i].written, &where, &error));
    ck_assert_contains(error.text, BAD[_i].outcome);
    ck_assert(!strstr(error.text, "sesame") && !strchr(error.text, '\n'));
}
END_TEST

START_TEST(long_text_is_refused_and_never_cut)
{
    static const char *const UNITS[] = { "a", "on ", "\uFDFA" /* 18 letters in one. */ };
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        char text[4096] = "";
        for (size_t count = 1, size = 0; count < 1300; count++) {
            size += (size_t)snprintf(text + size, sizeof text - size, "%s", UNITS[i]);
            snprintf(text + size, sizeof text - size, ":1");
            HostAndPort where;
            Error error;
            const bool read = address_split(text, &where, &error);
            ck_assert(!read || (where.port == 1 && count < sizeof where.host));
        }
    }
}
END_TEST

START_TEST(a_place_to_listen_may_have_port_0_or_none)
{
    HostAndPort where;
    Error error;
    bool has_port = false;
    ck_assert(address_read("http://127.0.0.1:0/metrics", &where, &has_port, &error));
    ck_assert(has_port && where.port == 0);
    ck_assert(address_read("0", &where, &has_port, &error) && !has_port);
    ck_assert_str_eq(where.host, "0.0.0.0");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("address text", long_text_is_refused_and_never_cut,
                            a_place_to_listen_may_have_port_0_or_none);
    suite_add_loop(suite, an_address_is_the_same_however_it_was_pasted, COUNT_OF(GOOD));
    suite_add_loop(suite, what_names_no_one_server_is_explained, COUNT_OF(BAD));
    return suite;
}
