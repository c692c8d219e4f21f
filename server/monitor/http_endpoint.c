#include "server/monitor/http_endpoint.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

#include "shared/platform/clock.h"
#include "shared/transport/tcp/tcp_socket.h"

static unsigned write_page(SharedMetrics *shared_metrics, const char *method, const char *path,
                           FILE *out)
{
    Metrics metrics;
    const bool alive = shared_metrics_read(shared_metrics, &metrics, clock_now());
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        fputs("only GET and HEAD are served\n", out);
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    }
    if (strcmp(path, "/metrics") == 0) {
        metrics_write(&metrics, out);
        return MHD_HTTP_OK;
    }
    if (strcmp(path, "/healthz") == 0) {
        fputs(alive ? "ok\n" : "the game's loop is stuck\n", out);
        return alive ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE;
    }
    fputs("there are /metrics and /healthz\n", out);
    return MHD_HTTP_NOT_FOUND;
}

static enum MHD_Result respond(void *shared_metrics, struct MHD_Connection *connection,
                               const char *path, const char *method, const char *version,
                               const char *upload, size_t *upload_size, void **request)
{
    (void)version;
    (void)upload;
    (void)request;
    *upload_size = 0;
    char *page = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&page, &size);
    if (!out) {
        return MHD_NO;
    }
    const unsigned status = write_page(shared_metrics, method, path, out);
    fclose(out);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, page, MHD_RESPMEM_MUST_COPY);
    free(page);
    if (!response) {
        return MHD_NO;
    }
    MHD_add_response_header(response, "Content-Type", "text/plain; version=0.0.4; charset=utf-8");
    const enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

Endpoint *endpoint_open(Address *address, SharedMetrics *shared_metrics, Error *error)
{
    const int file = tcp_listen(address);
    if (file < 0) {
        error_set(error, "cannot serve metrics on %s: %s", address_to_text(*address).text,
                  strerror(errno));
        return NULL;
    }
    Endpoint *endpoint = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, respond, shared_metrics,
        MHD_OPTION_LISTEN_SOCKET, file, MHD_OPTION_CONNECTION_LIMIT, (unsigned)HTTP_CONNECTIONS,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, (unsigned)HTTP_CONNECTIONS_PER_ADDRESS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)HTTP_IDLE_SECONDS, MHD_OPTION_END);
    if (!endpoint) { /* It may have closed the socket, so we must not. */
        error_set(error, "cannot start the thread that serves metrics");
    }
    return endpoint;
}

void endpoint_close(Endpoint *endpoint)
{
    if (endpoint) {
        MHD_stop_daemon(endpoint);
    }
}
