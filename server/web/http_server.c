#include "server/web/http_server.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "server/web/http_connection_limits.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/transport/address_limiter.h"
#include "shared/transport/tcp/upgrade_key.h"
#include "shared/transport/udp/socket_address.h"
#include "shared/transport/websocket/envelope.h"

enum { SWEEP_MS = 1000, IDLE_SECONDS = 30 };

static const Rate REQUEST_RATE = { REQUEST_BURST, SECOND / REQUESTS_A_SECOND };
static const char FORWARDED_FOR[] = "X-Forwarded-For";

struct HttpServer {
    HttpServerConfig config;
    struct MHD_Daemon *daemon;
    Thread *thread;
    MemoBox orders;
    HttpConnections connections;
    AddressLimiter requests;
    bool warned_of_proxy;
    bool warned_of_origin;
};

typedef struct MHD_Connection Request;

static const char *header(Request *request, const char *name)
{
    const char *value = MHD_lookup_connection_value(request, MHD_HEADER_KIND, name);
    return value ? value : "";
}

static Address caller_of(Request *request)
{
    return address_from_socket(
        MHD_get_connection_info(request, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

static HttpConnection *connection_of(Request *request)
{
    return MHD_get_connection_info(request, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static bool is_limited(const HttpServer *server, uint32_t host)
{
    return !address_is_loopback(host) && !proxies_include(&server->config.proxies, host);
}

/* A proxy may add a line of its own after the visitor's, so all are read as one list. */
static enum MHD_Result join_forwarded(void *list, enum MHD_ValueKind kind, const char *name,
                                      const char *value)
{
    (void)kind;
    if (value && ascii_same(name, FORWARDED_FOR)) {
        buffer_append(list, ",", ((Buffer *)list)->size > 0);
        buffer_append(list, value, strlen(value));
    }
    return MHD_YES;
}

static bool find_visitor(HttpServer *server, Request *request, Address *visitor)
{
    *visitor = caller_of(request);
    Buffer list = { 0 };
    MHD_get_connection_values(request, MHD_HEADER_KIND, join_forwarded, &list);
    if (list.size > 0 && !server->warned_of_proxy &&
        !proxies_include(&server->config.proxies, visitor->host)) {
        server->warned_of_proxy = true;
        log_write(&server->config.log, LOG_WARNING,
                  "ignoring %s from %s: if that is your proxy, list it as web-proxy, or all its "
                  "visitors count as one address",
                  FORWARDED_FOR, address_to_text(*visitor).text);
    }
    buffer_append(&list, "", 1);
    const bool found =
        header_find_visitor((const char *)list.data, &server->config.proxies, &visitor->host);
    buffer_free(&list);
    return found;
}

static enum MHD_Result answer_with(Request *request, unsigned status, struct MHD_Response *response)
{
    const enum MHD_Result result = MHD_queue_response(request, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result refuse(HttpServer *server, Request *request, unsigned status,
                              const char *why)
{
    const bool limit = status == MHD_HTTP_TOO_MANY_REQUESTS;
    server->config.counters->values[limit ? WEB_REQUEST_LIMIT : WEB_BAD_REQUEST]++;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(why), (void *)why, MHD_RESPMEM_MUST_COPY);
    if (!response) {
        return MHD_NO;
    }
    MHD_add_response_header(response, "Content-Type", "text/plain; charset=utf-8");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "Allow", "GET, HEAD");
    site_add_security_headers(response);
    return answer_with(request, status, response);
}

/* The pump gets a copy of the socket, so libmicrohttpd and its limits are done with the visitor.
 * A client must wait for our answer, so one that has sent more is dropped. */
static void on_upgraded(void *context, Request *request, void *request_state, const char *early,
                        size_t early_size, MHD_socket socket,
                        struct MHD_UpgradeResponseHandle *upgrade)
{
    (void)request_state, (void)early;
    HttpServer *server = context;
    UpgradedSocket arrival = { .socket = -1 };
    if (early_size == 0 && find_visitor(server, request, &arrival.from) &&
        memo_box_count(server->config.arrivals, MEMO_ARRIVAL) < MAX_ARRIVALS) {
        arrival.socket = fcntl(socket, F_DUPFD_CLOEXEC, 0);
    }
    if (arrival.socket >= 0) {
        connection_of(request)->socket = -1; /* No longer ours to cut. */
        memo_box_post_one(server->config.arrivals, memo_of_arrival(0, &arrival));
    } else {
        server->config.counters->values[early_size ? WEB_BAD_REQUEST : WEB_CONNECT_LIMIT]++;
    }
    MHD_upgrade_action(upgrade, MHD_UPGRADE_ACTION_CLOSE);
}

/* Any page may try any WebSocket, and so use its visitors to reach a server on their network. */
static bool is_from_our_page(HttpServer *server, Request *request)
{
    const char *origin = header(request, "Origin");
    const bool ours = origin[0] == '\0' || header_origin_is_host(origin, header(request, "Host"));
    if (!ours && !server->warned_of_origin) {
        server->warned_of_origin = true;
        log_write(&server->config.log, LOG_WARNING,
                  "refused a WebSocket from another site's page: if it is yours, have your proxy "
                  "pass on the Host header");
    }
    return ours;
}

static enum MHD_Result upgrade(HttpServer *server, Request *request)
{
    UpgradeKey key;
    if (!header_has_word(header(request, "Connection"), "upgrade") ||
        !header_has_word(header(request, "Upgrade"), "websocket") ||
        strcmp(header(request, "Sec-WebSocket-Version"), "13") != 0 ||
        !upgrade_key_answer(header(request, "Sec-WebSocket-Key"), &key)) {
        return refuse(
            server, request, MHD_HTTP_BAD_REQUEST,
            "This is the game's WebSocket. A proxy must pass on Upgrade and Connection.\n");
    }
    if (!is_from_our_page(server, request)) {
        return refuse(server, request, MHD_HTTP_FORBIDDEN, "Only this server's page may join.\n");
    }
    struct MHD_Response *response = MHD_create_response_for_upgrade(on_upgraded, server);
    if (!response) {
        return MHD_NO;
    }
    MHD_add_response_header(response, "Upgrade", "websocket");
    MHD_add_response_header(response, "Sec-WebSocket-Accept", key.text);
    return answer_with(request, MHD_HTTP_SWITCHING_PROTOCOLS, response);
}

static enum MHD_Result route(HttpServer *server, Request *request, const char *path, bool is_get)
{
    Address visitor;
    if (!find_visitor(server, request, &visitor)) {
        return refuse(server, request, MHD_HTTP_BAD_REQUEST, "X-Forwarded-For is malformed.\n");
    }
    if (is_limited(server, visitor.host) &&
        !allowance_take(address_allowance(&server->requests, visitor.host), REQUEST_RATE,
                        clock_now())) {
        return refuse(server, request, MHD_HTTP_TOO_MANY_REQUESTS, "Too many requests.\n");
    }
    if (is_get && strcmp(path, "/" WEBSOCKET_PATH) == 0) {
        return upgrade(server, request);
    }
    struct MHD_Response *file = site_find(
        server->config.site, path, header_has_word(header(request, "Accept-Encoding"), "gzip"));
    return file ? MHD_queue_response(request, MHD_HTTP_OK, file)
                : refuse(server, request, MHD_HTTP_NOT_FOUND, "There is no such file.\n");
}

/* Called after the headers, and again at the request's end. An answer given at the first call also
 * ends the connection. */
static enum MHD_Result on_request(void *context, Request *request, const char *path,
                                  const char *method, const char *version, const char *body,
                                  size_t *body_size, void **request_state)
{
    (void)version, (void)body;
    HttpServer *server = context;
    HttpConnection *connection = connection_of(request);
    const bool is_get = strcmp(method, "GET") == 0;
    if (!connection || connection->socket < 0 || *body_size > 0) {
        *body_size = 0;
        return MHD_NO;
    }
    if (!is_get && strcmp(method, "HEAD") != 0) {
        return refuse(server, request, MHD_HTTP_METHOD_NOT_ALLOWED, "Only GET and HEAD.\n");
    }
    if (!*request_state) {
        *request_state = connection;
        return MHD_YES;
    }
    server->config.counters->values[WEB_REQUESTS]++;
    connection->answering = true;
    connection->since = clock_now();
    return route(server, request, path, is_get);
}

static void on_answered(void *context, Request *request, void **request_state,
                        enum MHD_RequestTerminationCode code)
{
    (void)context, (void)request, (void)code;
    HttpConnection *connection = *request_state;
    if (connection) {
        connection->answering = false;
        connection->since = clock_now();
    }
}

static void on_connection(void *context, Request *request, void **connection,
                          enum MHD_ConnectionNotificationCode code)
{
    HttpServer *server = context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        const uint32_t host = caller_of(request).host;
        const int socket =
            MHD_get_connection_info(request, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        server->config.counters->values[WEB_CONNECT_LIMIT] +=
            http_connections_make_room(&server->connections, host, is_limited(server, host));
        *connection = http_connections_add(&server->connections, socket, host, clock_now());
    } else if (*connection) {
        ((HttpConnection *)*connection)->used = false;
    }
}

static void run(void *context)
{
    HttpServer *server = context;
    struct pollfd files[] = {
        { server->orders.bell, POLLIN, 0 },
        { MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0 },
    };
    while (files[0].revents == 0) {
        MHD_UNSIGNED_LONG_LONG wait = SWEEP_MS;
        MHD_get_timeout(server->daemon, &wait);
        poll(files, COUNT_OF(files), wait < SWEEP_MS ? (int)wait : SWEEP_MS);
        MHD_run(server->daemon);
        server->config.counters->values[WEB_TOO_SLOW] +=
            http_connections_cut_late(&server->connections, clock_now());
    }
}

HttpServer *http_server_start(const HttpServerConfig *config)
{
    HttpServer *server = memory_new(1, sizeof *server);
    server->config = *config;
    address_limiter_init(&server->requests);
    server->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_UPGRADE, 0, NULL, NULL, on_request, server,
        MHD_OPTION_LISTEN_SOCKET, config->listener, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MAX_PAGE_SOCKETS, MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)MAX_REQUEST_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_NOTIFY_CONNECTION,
        on_connection, server, MHD_OPTION_NOTIFY_COMPLETED, on_answered, server, MHD_OPTION_END);
    if (server->daemon && memo_box_open(&server->orders)) {
        server->thread = thread_start(run, server);
    }
    if (!server->thread) {
        http_server_stop(server);
        return NULL;
    }
    return server;
}

void http_server_stop(HttpServer *server)
{
    if (!server) {
        return;
    }
    if (server->thread) {
        memo_box_post_one(&server->orders, (Memo){ .kind = MEMO_STOP });
        thread_join(server->thread);
    }
    if (server->daemon) {
        MHD_stop_daemon(server->daemon);
    }
    memo_box_close(&server->orders);
    free(server);
}
