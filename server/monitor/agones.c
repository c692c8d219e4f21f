#include "server/monitor/agones.h"

#include <curl/curl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/monitor/agones_state.h"
#include "shared/base/bytes.h"
#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"

enum { TIMEOUT_MS = 1000, ANSWER_BYTES = 1 << 21 /* More than Kubernetes stores for an object. */ };

typedef enum {
    CALL_DESCRIBE,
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
    [CALL_DESCRIBE] = { "GET", "/gameserver" },
    [CALL_READY] = { "POST", "/ready" },
    [CALL_HEALTH] = { "POST", "/health" },
    [CALL_ALLOCATE] = { "POST", "/allocate" },
    [CALL_COUNT_PLAYERS] = { "PATCH", "/v1beta1/counters/players" },
    [CALL_SHUTDOWN] = { "POST", "/shutdown" },
};

struct Agones {
    AgonesConfig config;
    pthread_t thread;
    int stop; /* An eventfd. */

    /* The thread's own. */
    CURL *curl;
    struct curl_slist *headers;
    Buffer answer; /* To the last call. */
    Fleet fleet;
    int64_t players;          /* As the sidecar last accepted it, or -1 if it must be told. */
    bool failing[CALL_KINDS]; /* So that each trouble is logged once. */
};

static size_t keep(const char *data, size_t size, size_t count, void *context)
{
    Buffer *answer = context;
    if (answer->size + size * count > ANSWER_BYTES) {
        return 0;
    }
    buffer_append(answer, data, size * count);
    return size * count;
}

/* With a NULL body for a GET. */
static bool call(Agones *agones, CallKind kind, const char *body)
{
    char url[96];
    snprintf(url, sizeof url, "http://127.0.0.1:%u%s", agones->config.port, CALLS[kind].path);
    curl_easy_setopt(agones->curl, CURLOPT_URL, url);
    curl_easy_setopt(agones->curl, CURLOPT_CUSTOMREQUEST, CALLS[kind].method);
    if (body) {
        curl_easy_setopt(agones->curl, CURLOPT_POSTFIELDS, body);
    } else {
        curl_easy_setopt(agones->curl, CURLOPT_HTTPGET, 1L);
    }
    agones->answer.size = 0;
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

/* Others change the state and the counter too, and a sidecar that restarts loses our changes. */
static void observe(Agones *agones)
{
    if (!call(agones, CALL_DESCRIBE, NULL)) {
        return;
    }
    json_t *server = json_loadb((const char *)agones->answer.data, agones->answer.size, 0, NULL);
    const char *text = NULL;
    if (json_unpack(server, "{s{ss}}", "status", "state", &text) == 0) {
        fleet_observe(&agones->fleet, text, clock_now());
    }
    if (json_unpack(server, "{s{s{s{ss}}}}", "status", "counters", "players", "count", &text) ==
            0 &&
        strtoll(text, NULL, 10) != agones->players) {
        agones->players = -1;
    }
    json_decref(server);
}

static void steer(Agones *agones, bool occupied)
{
    FleetState wanted = FLEET_READY;
    if (fleet_wants(&agones->fleet, occupied, clock_now(), &wanted) &&
        call(agones, wanted == FLEET_READY ? CALL_READY : CALL_ALLOCATE, "{}")) {
        log_write(&agones->config.log, LOG_INFO, "asked Agones for the state %s",
                  wanted == FLEET_READY ? "Ready" : "Allocated");
        fleet_granted(&agones->fleet, wanted, clock_now());
    }
}

static void report(Agones *agones)
{
    Metrics metrics;
    if (!shared_metrics_read(agones->config.shared_metrics, &metrics, clock_now())) {
        return; /* Silence is how Agones learns that the server is stuck. */
    }
    observe(agones);
    steer(agones, metrics.server.players + metrics.server.away > 0);
    if (agones->fleet.state == FLEET_STARTING && !agones->fleet.was_ready) {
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
    buffer_free(&agones->answer);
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
        curl_easy_setopt(agones->curl, CURLOPT_WRITEFUNCTION, keep);
        curl_easy_setopt(agones->curl, CURLOPT_WRITEDATA, &agones->answer);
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
