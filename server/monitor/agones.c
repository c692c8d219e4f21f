#include "server/monitor/agones.h"

#include <curl/curl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "shared/base/memory.h"

enum { TIMEOUT_MS = 1000 };

typedef enum {
    CALL_READY,
    CALL_HEALTH,
    CALL_ALLOCATE,
    CALL_COUNT_PLAYERS,
    CALL_SHUTDOWN,
    CALL_KINDS
} CallKind;

static const struct {
    const char *method;
    const char *path;
} CALLS[CALL_KINDS] = {
    [CALL_READY] = { "POST", "/ready" },
    [CALL_HEALTH] = { "POST", "/health" },
    [CALL_ALLOCATE] = { "POST", "/allocate" },
    [CALL_COUNT_PLAYERS] = { "PATCH", "/v1beta1/counters/players" },
    [CALL_SHUTDOWN] = { "POST", "/shutdown" },
};

typedef enum { STATE_STARTING, STATE_READY, STATE_ALLOCATED } FleetState;

struct Agones {
    AgonesConfig config;
    pthread_t thread;
    int stop; /* An eventfd. */

    /* The thread's own. */
    CURL *curl;
    struct curl_slist *headers;
    FleetState state;         /* As the sidecar last accepted it, */
    int64_t players;          /* like this, which is -1 at first. */
    bool failing[CALL_KINDS]; /* So that each trouble is logged once. */
};

static size_t discard(const char *data, size_t size, size_t count, void *context)
{
    (void)data;
    (void)context;
    return size * count;
}

static bool call(Agones *agones, CallKind kind, const char *body)
{
    char url[96];
    snprintf(url, sizeof url, "http://127.0.0.1:%u%s", agones->config.port, CALLS[kind].path);
    curl_easy_setopt(agones->curl, CURLOPT_URL, url);
    curl_easy_setopt(agones->curl, CURLOPT_CUSTOMREQUEST, CALLS[kind].method);
    curl_easy_setopt(agones->curl, CURLOPT_POSTFIELDS, body);
    const CURLcode result = curl_easy_perform(agones->curl);
    long status = 0;
    curl_easy_getinfo(agones->curl, CURLINFO_RESPONSE_CODE, &status);
    const bool good = result == CURLE_OK && status / 100 == 2;
    const Log *log = &agones->config.log;
    if (good && agones->failing[kind]) {
        log_write(log, LOG_INFO, "Agones now accepts %s", url);
    } else if (result != CURLE_OK && !agones->failing[kind]) {
        log_write(log, LOG_WARNING, "cannot reach Agones at %s: %s", url,
                  curl_easy_strerror(result));
    } else if (!good && !agones->failing[kind]) {
        log_write(log, LOG_WARNING, "Agones refused %s with status %ld%s", url, status,
                  kind == CALL_COUNT_PLAYERS ? ": does the fleet declare the counter 'players'?"
                                             : "");
    }
    agones->failing[kind] = !good;
    return good;
}

static void report(Agones *agones)
{
    Metrics metrics;
    if (!board_read(agones->config.board, &metrics, clock_now())) {
        return; /* Silence is how Agones learns that the server is stuck. */
    }
    const bool occupied = metrics.server.players + metrics.server.away > 0;
    if (agones->state == STATE_STARTING || (agones->state == STATE_ALLOCATED && !occupied)) {
        agones->state = call(agones, CALL_READY, "{}") ? STATE_READY : agones->state;
    } else if (agones->state == STATE_READY && occupied) {
        agones->state = call(agones, CALL_ALLOCATE, "{}") ? STATE_ALLOCATED : agones->state;
    }
    if (agones->state == STATE_STARTING) {
        return;
    }
    call(agones, CALL_HEALTH, "{}");
    if (agones->players != metrics.server.players) {
        char body[64]; /* Its 64-bit numbers are strings. */
        snprintf(body, sizeof body, "{\"count\":\"%u\",\"capacity\":\"%u\"}",
                 metrics.server.players, metrics.max_players);
        agones->players =
            call(agones, CALL_COUNT_PLAYERS, body) ? (int64_t)metrics.server.players : -1;
    }
}

static void *work(void *context)
{
    Agones *agones = context;
    struct pollfd stop = { agones->stop, POLLIN, 0 };
    do {
        report(agones);
    } while (poll(&stop, 1, (int)(agones->config.period / MILLISECOND)) <= 0);
    call(agones, CALL_SHUTDOWN, "{}");
    return NULL;
}

static void destroy(Agones *agones)
{
    curl_easy_cleanup(agones->curl);
    curl_slist_free_all(agones->headers);
    curl_global_cleanup();
    close(agones->stop);
    free(agones);
}

Agones *agones_start(const AgonesConfig *config, Error *error)
{
    Agones *agones = memory_new(1, sizeof *agones);
    *agones = (Agones){ .config = *config, .stop = eventfd(0, EFD_CLOEXEC), .players = -1 };
    agones->curl = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_easy_init() : NULL;
    if (agones->curl && agones->stop >= 0) {
        agones->headers = curl_slist_append(NULL, "Content-Type: application/json");
        curl_easy_setopt(agones->curl, CURLOPT_HTTPHEADER, agones->headers);
        curl_easy_setopt(agones->curl, CURLOPT_PROXY, ""); /* Whatever http_proxy says. */
        curl_easy_setopt(agones->curl, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(agones->curl, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
        curl_easy_setopt(agones->curl, CURLOPT_WRITEFUNCTION, discard);
        if (pthread_create(&agones->thread, NULL, work, agones) == 0) {
            return agones;
        }
    }
    destroy(agones);
    error_set(error, "cannot start reporting to Agones");
    return NULL;
}

void agones_stop(Agones *agones)
{
    if (agones) {
        eventfd_write(agones->stop, 1);
        pthread_join(agones->thread, NULL);
        destroy(agones);
    }
}
