#include "server/app/monitoring.h"

#include <stdlib.h>

#include "server/app/settings.h"
#include "shared/platform/clock.h"
#include "shared/transport/secure_transport.h"
#include "shared/transport/udp/name_lookup.h"

static const Nanos POST_PERIOD = SECOND / 4;
static const Nanos AGONES_PERIOD = SECOND / 2;
static const char AGONES_PORT[] = "AGONES_SDK_HTTP_PORT";

static void post(Monitoring *monitoring, Nanos now)
{
    const Server *server = monitoring->admin->server;
    const BuildStatus *build = server_build_status(server);
    Error trouble;
    Metrics metrics = {
        .server = server_stats(server),
        .max_players = server_open_slots(server_config(server)),
        .round_trips = server_round_trips(server),
        .traffic = udp_server_traffic(monitoring->udp),
        .has_web = monitoring->web != NULL,
        .web_players = server_web_players(server),
        .unauthentic = secure_transport_rejected(server_config(server)->transport),
        .ticks = monitoring->ticks,
        .database_works = admin_database_works(monitoring->admin, &trouble),
        .building = build->phase != BUILD_OFF,
        .edits = build->edits,
        .refused_edits = build->refused,
        .journal_works = build->trouble.text[0] == '\0',
    };
    for (size_t i = 0; monitoring->web && i < WEB_COUNTER_COUNT; i++) {
        metrics.web[i] = monitoring->web->values[i];
    }
    shared_metrics_post(&monitoring->shared_metrics, &metrics, now);
    monitoring->next_post = now + POST_PERIOD;
}

bool monitoring_find_address(const char *metrics, Address *address, Error *error)
{
    HostAndPort parts;
    if (!settings_split_listener("metrics", metrics, &parts, error)) {
        return false;
    }
    address->port = parts.port;
    return address_resolve(parts.host, &address->host, error);
}

bool monitoring_listen(Monitoring *monitoring, const char *metrics, const Log *log, Error *error)
{
    if (!metrics) {
        return true;
    }
    Address address = { 0 };
    if (monitoring_find_address(metrics, &address, error)) {
        monitoring->endpoint = endpoint_open(&address, &monitoring->shared_metrics, error);
    }
    if (monitoring->endpoint) {
        log_write(log, LOG_INFO, "metrics are at http://%s/metrics", address_to_text(address).text);
    }
    return monitoring->endpoint != NULL;
}

static bool open_agones(Monitoring *monitoring, const char *port_text, Error *error)
{
    int32_t port = 0;
    if (number_parse(port_text, (NumberRule){ AGONES_PORT, 1, UINT16_MAX, 1 }, &port, error)) {
        const AgonesConfig config = { (uint16_t)port, &monitoring->shared_metrics,
                                      server_config(monitoring->admin->server)->log,
                                      AGONES_PERIOD };
        monitoring->agones = agones_start(&config, error);
    }
    return monitoring->agones != NULL;
}

bool monitoring_is_under_agones(void)
{
    const char *port = getenv(AGONES_PORT);
    return port && port[0] != '\0';
}

bool monitoring_start(Monitoring *monitoring, const Admin *admin, Error *error)
{
    monitoring->admin = admin;
    post(monitoring, clock_now());
    return !monitoring_is_under_agones() || open_agones(monitoring, getenv(AGONES_PORT), error);
}

void monitoring_close(Monitoring *monitoring)
{
    endpoint_close(monitoring->endpoint);
    agones_stop(monitoring->agones);
}

void monitoring_update(Monitoring *monitoring, Nanos now)
{
    if ((monitoring->endpoint || monitoring->agones) && now >= monitoring->next_post) {
        post(monitoring, now);
    }
}
