#include "client/connect/connection.h"

#include <stdlib.h>
#include <string.h>

#include "client/connect/dial.h"
#include "client/connect/known_servers.h"
#include "client/connect/world_cache.h"
#include "shared/base/memory.h"
#include "shared/platform/storage.h"
#include "shared/protocol/message.h"
#include "shared/transport/secure_transport.h"
#include "shared/transport/websocket/web_url.h"

/* The settings, once read. */
typedef struct Plan {
    HostAndPort where;
    LinkFaults faults;
    PublicKey accepted;
} Plan;

struct Connection {
    ConnectionSettings settings;
    Plan plan;
    char server[sizeof(HostAndPort) + 8]; /* HOST:PORT */
    Transport *transport;
    WorldCache cache;
    Session *session;
    KeyText changed_key;
};

static bool make_plan(const ConnectionSettings *settings, Plan *plan, Error *error)
{
    *plan = (Plan){ .where.port = 0 };
    if (settings->password && strlen(settings->password) >= MAX_PASSWORD_BYTES) {
        return FAIL(error, "a password has at most %d bytes", MAX_PASSWORD_BYTES - 1);
    }
    if (settings->accept_key && !key_from_text(settings->accept_key, plan->accepted.bytes)) {
        return FAIL(error, "--accept-key takes 64 hexadecimal digits");
    }
    return (!settings->address || address_split(settings->address, &plan->where, error)) &&
           (!settings->net_sim || link_faults_parse(settings->net_sim, &plan->faults, error));
}

AddressLine connection_address_line(const Words *arguments)
{
    AddressLine line = { "" };
    for (size_t i = 0; i < arguments->count; i++) {
        const size_t used = strlen(line.text);
        snprintf(line.text + used, sizeof line.text - used, "%s%s", i > 0 ? " " : "",
                 arguments->items[i]);
    }
    return line;
}

bool connection_settings_check(const ConnectionSettings *settings, Error *error)
{
    Plan plan;
    return make_plan(settings, &plan, error);
}

static bool check_key(void *context, const PublicKey *key, Error *error)
{
    Connection *connection = context;
    const ConnectionSettings *settings = &connection->settings;
    const KeyVerdict verdict =
        known_servers_check(settings->data_dir, connection->server, key,
                            settings->accept_key ? &connection->plan.accepted : NULL, error);
    if (verdict == KEY_CHANGED) {
        connection->changed_key = key_to_text(key->bytes);
    }
    return verdict == KEY_TRUSTED;
}

Connection *connection_open(const ConnectionSettings *settings, SessionConfig config, Nanos now,
                            Error *error)
{
    Plan plan;
    if (!make_plan(settings, &plan, error)) {
        return NULL;
    }
    plan.faults.seed = settings->bot;
    Transport *transport = dial(settings->address, plan.faults, error);
    return transport ? connection_open_over(transport, settings, config, now, error) : NULL;
}

Connection *connection_open_over(Transport *transport, const ConnectionSettings *settings,
                                 SessionConfig config, Nanos now, Error *error)
{
    Plan plan;
    Identity identity;
    if (!make_plan(settings, &plan, error) ||
        !identity_load(settings->data_dir, PLAYER_KEY_FILE, &identity, error)) {
        transport_destroy(transport);
        return NULL;
    }
    identity = settings->bot ? identity_derive(&identity, settings->bot) : identity;

    Connection *connection = memory_new(1, sizeof *connection);
    *connection = (Connection){ .settings = *settings, .plan = plan };
    snprintf(connection->server, sizeof connection->server, "%s:%u", plan.where.host,
             plan.where.port);
    config.transport = connection->transport =
        secure_transport_create(transport, SIDE_CLIENT, &identity);
    config.trust = (Trust){ settings->unpinned ? NULL : check_key, connection };
    config.name = settings->name;
    config.password = settings->password;
    config.server = connection->server;
    config.from_link = web_url_scheme(settings->address) != SCHEME_OTHER;
    if (!settings->uncached) {
        connection->cache = (WorldCache){ settings->data_dir, .limit = STORAGE_CACHE_BYTES };
        config.store = world_cache_store(&connection->cache);
    }
    connection->session = session_create(&config, now);
    return connection;
}

void connection_close(Connection *connection)
{
    if (connection) {
        session_destroy(connection->session);
        transport_destroy(connection->transport);
        world_cache_close(&connection->cache);
        free(connection);
    }
}

Session *connection_session(const Connection *connection)
{
    return connection->session;
}

Traffic connection_traffic(const Connection *connection)
{
    return connection->transport->ops->info(connection->transport, 0).traffic;
}

const char *connection_changed_key(const Connection *connection)
{
    return connection->changed_key.text;
}
