/* The real server with --web: its files, its guards, and a real nginx in front of it. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/connect/connection.h"
#include "server/web/http_server.h"
#include "shared/base/memory.h"
#include "shared/transport/tcp/tcp_socket.h"
#include "shared/transport/websocket/websocket_client.h"
#include "tests/hosting/operator.h"
#include "tests/lab/visitor.h"

#define FLAGS "--world small.world --data-dir data "

#define ck_assert_answer(asked, part)          \
    do {                                       \
        const HttpAnswer answer = (asked);     \
        ck_assert_contains(answer.text, part); \
    } while (0)

typedef struct Guests {
    const Scratch *scratch;
    Connection *all[24];
    uint32_t count;
} Guests;

static void guests_leave(Guests *guests)
{
    while (guests->count > 0) {
        connection_close(guests->all[--guests->count]);
    }
}

#define GUESTS(name, folder) \
    __attribute__((cleanup(guests_leave))) Guests name = { .scratch = (folder) }

static SessionState update(const Guests *guests, const Session *of)
{
    for (uint32_t i = 0; i < guests->count; i++) {
        session_update(connection_session(guests->all[i]), clock_now());
    }
    return session_state(of);
}

/* Returns once it has been let in, or refused. */
static Session *visit(Guests *guests, Address web, uint32_t number, const char *password)
{
    const ConnectionSettings settings = { "localhost",      "Guest",
                                          password,         guests->scratch->folder,
                                          .unpinned = true, .bot = guests->count + 1 };
    Error error;
    Connection *connection =
        connection_open_over(websocket_client_create(visitor_socket(web, number)), &settings,
                             (SessionConfig){ .watches = false }, clock_now(), &error);
    ck_assert_msg(connection, "%s", error.text);
    guests->all[guests->count++] = connection;
    Session *session = connection_session(connection);
    AWAIT(update(guests, session) != SESSION_CONNECTING);
    return session;
}

static bool is_in(const Session *session)
{
    return session_state(session) != SESSION_FAILED;
}

static Address serve(Process *server, const Scratch *scratch, const char *flags, Address *udp)
{
    scratch_write(scratch, "small.world", SMALL_WORLD);
    return process_serve_web(server, scratch, flags, udp);
}

START_TEST(only_the_sites_own_files_are_served)
{
    SCRATCH(scratch);
    PROCESS(server);
    site_make(&scratch);
    scratch_write(&scratch, "site/game-1a.wasm", "plain");
    scratch_write(&scratch, "site/game-1a.wasm.gz", "packed");
    scratch_write(&scratch, "site/notes.ini", "private");
    scratch_write(&scratch, "site/.hidden.txt", "private");
    mkdir(scratch_path(&scratch, "site/inner").text, 0700);
    scratch_write(&scratch, "site/inner/a.txt", "private");
    const Path outside = scratch_write(&scratch, "outside.txt", "private");
    ck_assert(symlink(outside.text, scratch_path(&scratch, "site/link.txt").text) == 0);
    Address udp;
    const Address web = serve(&server, &scratch, FLAGS, &udp);

    const HttpAnswer page = visitor_ask(web, 1, "GET /?name=Ann", "Accept-Encoding: gzip\r\n");
    ck_assert_contains(page.text, "\r\n\r\n" FRONT_PAGE_TEXT);
    ck_assert_contains(page.text, "text/html; charset=utf-8\r\nCache-Control: no-cache");
    ck_assert_contains(page.text, "nosniff");
    const HttpAnswer game =
        visitor_ask(web, 1, "GET /game-1a.wasm", "Accept-Encoding: br, gzip\r\n");
    ck_assert_contains(game.text,
                       "application/wasm\r\nCache-Control: public, max-age=31536000, imm");
    ck_assert_contains(game.text, "Content-Encoding: gzip");
    ck_assert_contains(game.text, "\r\n\r\npacked");
    ck_assert_answer(visitor_ask(web, 1, "GET /game-1a.wasm", ""), "\r\n\r\nplain");

    static const char *const OTHERS[] = {
        "GET /notes.ini", "GET /.hidden.txt",    "GET /inner/a.txt",          "GET /inner",
        "GET /link.txt",  "GET /../outside.txt", "GET /%2e%2e%2foutside.txt", "GET /game-0f.wasm"
    };
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        ck_assert_answer(visitor_ask(web, 1, OTHERS[i], ""), "HTTP/1.1 404");
    }
    ck_assert_answer(visitor_ask(web, 1, "POST /", "Content-Length: 99999999\r\n"), "HTTP/1.1 405");
    char huge[2 * MAX_REQUEST_BYTES];
    snprintf(huge, sizeof huge, "Cookie: %0*d\r\n", MAX_REQUEST_BYTES, 0);
    ck_assert(!strstr(visitor_ask(web, 1, "GET /", huge).text, "HTTP/1.1 200"));
    ck_assert_answer(visitor_ask(web, 1, "GET /ws", ""), "HTTP/1.1 400");
    ck_assert_answer(visitor_ask(web, 1, "GET /ws", UPGRADE_HEADERS "Origin: http://localhost\r\n"),
                     "HTTP/1.1 101");
    ck_assert_answer(visitor_ask(web, 1, "GET /ws", UPGRADE_HEADERS "Origin: http://a.example\r\n"),
                     "HTTP/1.1 403");
    ck_assert_int_eq(process_stop(&server), 0);
}
END_TEST

START_TEST(requests_are_limited_by_the_real_address)
{
    SCRATCH(scratch);
    PROCESS(server);
    Address udp;
    const Address web = serve(&server, &scratch, FLAGS "--web-proxy 127.0.0.1", &udp);
    const int proxy = visitor_dial(web, 0);
    uint32_t served = 0;
    while (strstr(visitor_exchange(proxy,
                                   "HEAD / HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.1\r\n"
                                   "X-Forwarded-For: 192.0.2.9\r\n\r\n",
                                   "\r\n\r\n")
                      .text,
                  "HTTP/1.1 200")) {
        ck_assert_uint_lt(++served, REQUEST_BURST + REQUEST_BURST);
    }
    ck_assert_uint_ge(served, REQUEST_BURST);
    ck_assert_answer(visitor_ask(web, 0, "GET /", "X-Forwarded-For: 192.0.2.1\r\n"), "1.1 200");
    ck_assert_answer(visitor_ask(web, 1, "GET /", "X-Forwarded-For: 192.0.2.9\r\n"), "1.1 200");
    ck_assert(process_await(&server, "if that is your proxy"));
}
END_TEST

START_TEST(visitors_and_udp_players_share_a_game_a_password_and_a_limit)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    GUESTS(guests, &scratch);
    Address udp;
    const Address web = serve(&server, &scratch,
                              FLAGS "--max-per-ip 2 --password word --metrics 127.0.0.1:0", &udp);
    ck_assert_contains(session_failure(visit(&guests, web, 1, "guess")), "password is wrong");
    Session *guest = visit(&guests, web, 0, "word");
    ck_assert(is_in(guest));
    process_start(&bot, &scratch, "blupi-bot %s --password word", address_to_text(udp).text);
    AWAIT((update(&guests, guest),
           strstr(operator_call(&scratch, udp.port, "status").text, "players: 2 of")));
    ck_assert_said(operator_call(&scratch, udp.port, "status"), "/, with 1 of the players");
    ck_assert_contains(session_failure(visit(&guests, web, 0, "word")), "from this address");
    const char *at = strstr(server.err, "metrics are at http://127.0.0.1:");
    const Address metrics = { LOOPBACK, (uint16_t)strtoul(strchr(at, '.') + 7, NULL, 10) };
    AWAIT((update(&guests, guest),
           strstr(visitor_ask(metrics, 0, "GET /metrics", "").text, "\nblupi_web_players 1\n")));
    operator_call(&scratch, udp.port, "shutdown for lunch");
    AWAIT(update(&guests, guest) == SESSION_FAILED);
    ck_assert_contains(session_failure(guest), "the server shut down (for lunch)");
    ck_assert_int_eq(process_wait(&server), 0);
}
END_TEST

START_TEST(bots_join_a_link_and_a_missing_site_is_explained)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(step);
    Address udp;
    const Address web = serve(&server, &scratch, FLAGS, &udp);
    process_start(&step, &scratch, "blupi-bot ws://%s/ --count 2 --duration 0",
                  address_to_text(web).text);
    ck_assert_msg(process_wait(&step) == 0, "%.900s", step.err);
    ck_assert(process_await(&server, "Bot 2 left"));
    process_start(&step, &scratch,
                  "blupi-server " FLAGS "--bind 127.0.0.1 --port 0 --web %s --web-root site",
                  address_to_text(web).text);
    ck_assert_int_eq(process_wait(&step), 1);
    ck_assert_contains(step.err, "cannot serve the web on 127.0.0.1:");
    process_start(&step, &scratch, "blupi-server --check-config --web 127.0.0.1:0 --web-root data");
    ck_assert_int_eq(process_wait(&step), 1);
    ck_assert_contains(step.err, "'./run web' builds it");
}
END_TEST

START_TEST(a_pasted_link_joins_by_udp_if_it_can_and_else_by_the_websocket)
{
    static const struct {
        const char *before, *after;
        bool to_web;
    } LINKS[] = {
        { "http://", "", false },
        { "https://", "/", false },
        { "<HTTP://", "/?name=Ann>", true },
    };
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    Address udp;
    const Address web = serve(&server, &scratch, FLAGS, &udp);
    process_start(&bot, &scratch, "blupi-bot '%s%s%s'", LINKS[_i].before,
                  address_to_text(LINKS[_i].to_web ? web : udp).text, LINKS[_i].after);
    ck_assert_msg(process_await(&bot, "all joined"), "%.900s", bot.err);
    ck_assert_said(operator_call(&scratch, udp.port, "status"),
                   LINKS[_i].to_web ? "with 1 of the players" : "with 0 of the players");
}
END_TEST

START_TEST(a_link_that_only_a_browser_can_follow_says_so)
{
    SCRATCH(scratch);
    PROCESS(server);
    Address udp;
    char link[64];
    snprintf(link, sizeof link, "https://%s/",
             address_to_text(serve(&server, &scratch, FLAGS, &udp)).text);
    const ConnectionSettings settings = { link, "Guest", .data_dir = scratch.folder };
    Error error;
    Connection *connection =
        connection_open(&settings, (SessionConfig){ .watches = false }, 0, &error);
    ck_assert_msg(connection, "%s", error.text);
    for (Nanos now = 0; now < 10 * SECOND; now += SECOND / 4) {
        session_update(connection_session(connection), now);
    }
    ck_assert_contains(session_failure(connection_session(connection)),
                       "Open the link in a browser, or ask the host for the game's address");
    connection_close(connection);
}
END_TEST

static Address free_address(void)
{
    Address address = { LOOPBACK, 0 };
    close(tcp_listen(&address));
    return address;
}

/* Our WebSocket has no TLS, so a second block takes it to the recipe's port over https, from the
 * same address, and with a false X-Forwarded-For. Returns that block's address. */
static Address start_nginx(Process *nginx, const Scratch *scratch, Address web)
{
    process_start(nginx, scratch,
                  "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout "
                  "privkey.pem -out fullchain.pem");
    ck_assert_int_eq(process_wait(nginx), 0);
    const AddressText https = address_to_text(free_address());
    const Address plain = free_address();
    process_start(nginx, scratch,
                  "sed -e '/::/d; s|listen 443|listen %s|; s|127.0.0.1:7575|%s|; "
                  "s|/etc/letsencrypt/.*/||' '%s/../server/deploy/nginx.conf' >recipe.conf",
                  https.text, address_to_text(web).text, BLUPI_TESTS);
    ck_assert_int_eq(process_wait(nginx), 0);
    char config[2048];
    snprintf(config, sizeof config,
             "daemon off; master_process off; pid nginx.pid; events {}\n"
             "http { access_log off; include recipe.conf;\n"
             "  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;\n"
             "  uwsgi_temp_path t; scgi_temp_path t;\n"
             "  server { listen %s; location / {\n"
             "    proxy_pass https://%s; proxy_bind $remote_addr; proxy_http_version 1.1;\n"
             "    proxy_set_header Host $host; proxy_set_header X-Forwarded-For 192.0.2.1;\n"
             "    proxy_set_header Upgrade $http_upgrade;\n"
             "    proxy_set_header Connection $http_connection; } } }\n",
             address_to_text(plain).text, https.text);
    scratch_write(scratch, "nginx.conf", config);
    process_start(nginx, scratch,
                  "env PATH=\"$PATH:/usr/sbin\" nginx -e stderr -p '%s' -c nginx.conf",
                  scratch->folder);
    AWAIT(file_exists(scratch_path(scratch, "nginx.pid").text) || !process_is_running(nginx));
    ck_assert_msg(process_is_running(nginx), "nginx did not start: %.900s", nginx->err);
    return plain;
}

START_TEST(behind_nginx_each_visitor_is_limited_and_banned_by_its_own_address)
{
    enum { LIMIT = 8, HOUSE = 1 };
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(nginx);
    GUESTS(guests, &scratch);
    Address udp;
    const Address web =
        serve(&server, &scratch, FLAGS "--max-per-ip 8 --web-proxy 127.0.0.1", &udp);
    const Address proxy = start_nginx(&nginx, &scratch, web);
    ck_assert_answer(visitor_ask(proxy, HOUSE, "GET /", ""), FRONT_PAGE_TEXT);
    Session *last = NULL;
    for (uint32_t number = HOUSE; number < HOUSE + LIMIT + 1; number++) {
        last = visit(&guests, proxy, number, NULL);
        ck_assert_msg(is_in(last), "%s", session_failure(last));
    }
    for (uint32_t i = 1; i < LIMIT; i++) {
        ck_assert(is_in(visit(&guests, proxy, HOUSE, NULL)));
    }
    ck_assert_contains(session_failure(visit(&guests, proxy, HOUSE, NULL)), "from this address");

    char ban[64];
    snprintf(ban, sizeof ban, "ban %s 1h spam",
             address_to_text((Address){ visitor_host(HOUSE + LIMIT), 1 }).text);
    operator_call(&scratch, udp.port, ban);
    AWAIT(update(&guests, last) == SESSION_FAILED);
    ck_assert_contains(session_failure(last), "banned");
    ck_assert_contains(session_failure(visit(&guests, proxy, HOUSE + LIMIT, NULL)), "spam");
    ck_assert_said(operator_call(&scratch, udp.port, "status"), "with 15 of the players");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("web", only_the_sites_own_files_are_served,
                            requests_are_limited_by_the_real_address,
                            visitors_and_udp_players_share_a_game_a_password_and_a_limit,
                            bots_join_a_link_and_a_missing_site_is_explained,
                            a_link_that_only_a_browser_can_follow_says_so,
                            behind_nginx_each_visitor_is_limited_and_banned_by_its_own_address);
    suite_add_loop(suite, a_pasted_link_joins_by_udp_if_it_can_and_else_by_the_websocket, 3);
    return suite;
}
