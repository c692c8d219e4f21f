#include "server/host/watch.h"

#include <stdlib.h>

#include "server/settings.h"
#include "shared/net/secure_transport.h"

static const Nanos POST_PERIOD = SECOND / 4;
static const Nanos AGONES_PERIOD = SECOND / 2;
static const char AGONES_PORT[] = "AGONES_SDK_HTTP_PORT";

static void post(Watch *watch, Nanos now)
{
    Error trouble;
    const Metrics metrics = {
        .server = server_stats(watch->server),
        .max_players = server_open_slots(server_config(watch->server)),
        .round_trips = server_round_trips(watch->server),
        .traffic = udp_server_traffic(watch->udp),
        .unauthentic = secure_transport_rejected(server_config(watch->server)->transport),
        .ticks = watch->ticks,
        .database_works = admin_database_works(watch->admin, &trouble),
    };
    board_post(&watch->board, &metrics, now);
    watch->next_post = now + POST_PERIOD;
}

bool watch_find_address(const char *metrics, Address *address, Error *error)
{
    HostAndPort parts;
    if (!settings_split_metrics(metrics, &parts, error)) {
        return false;
    }
    address->port = parts.port;
    return address_resolve(parts.host, &address->host, error);
}

bool watch_listen(Watch *watch, const char *metrics, const Log *log, Error *error)
{
    if (!metrics) {
        return true;
    }
    Address address = { 0 };
    if (watch_find_address(metrics, &address, error)) {
        watch->endpoint = endpoint_open(&address, &watch->board, error);
    }
    if (watch->endpoint) {
        log_write(log, LOG_INFO, "metrics are at http://%s/metrics", address_to_text(address).text);
    }
    return watch->endpoint != NULL;
}

static bool open_agones(Watch *watch, const char *port_text, Error *error)
{
    int32_t port = 0;
    if (number_parse(port_text, (NumberRule){ AGONES_PORT, 1, UINT16_MAX, 1 }, &port, error)) {
        const AgonesConfig config = { (uint16_t)port, &watch->board,
                                      server_config(watch->server)->log, AGONES_PERIOD };
        watch->agones = agones_start(&config, error);
    }
    return watch->agones != NULL;
}

bool watch_start(Watch *watch, const Server *server, Error *error)
{
    const char *port = getenv(AGONES_PORT);
    watch->server = server;
    post(watch, clock_now());
    return !port || port[0] == '\0' || open_agones(watch, port, error);
}

void watch_close(Watch *watch)
{
    endpoint_close(watch->endpoint);
    agones_stop(watch->agones);
}

void watch_update(Watch *watch, Nanos now)
{
    if ((watch->endpoint || watch->agones) && now >= watch->next_post) {
        post(watch, now);
    }
}
