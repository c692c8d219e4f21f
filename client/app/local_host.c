#include "client/app/local_host.h"

#include "client/connect/connection.h"
#include "client/router/leases.h"
#include "server/admin/admin_state.h"
#include "server/store/database.h"
#include "server/store/inspection.h"
#include "shared/platform/clock.h"
#include "shared/platform/storage.h"
#include "shared/transport/joined_transport.h"
#include "shared/transport/secure_transport.h"
#include "shared/transport/udp/local_addresses.h"
#include "shared/transport/udp/udp_server.h"

static ServerConfig game_config(const LocalHostConfig *config)
{
    ServerConfig game = server_default_config();
    game.name = config->name ? config->name : game.name;
    game.password = config->password;
    game.log = (Log){ stderr, LOG_WARNING };
    game.mode = config->mode;
    game.builders = config->builders;
    game.movement = config->movement;
    game.admin_slots = DEFAULT_ADMIN_SLOTS;
    game.max_players += game.admin_slots;
    game.votes &= ~(1U << MOTION_KICK); /* Guests could else remove the host. */
    return game;
}

/* Before the key is made, which is the sign that there should be a database. */
static void warn_of_loss(const char *data_dir, const Log *log)
{
    Path database;
    Path key;
    Error ignored; /* It is reported when the key is loaded. */
    if (storage_path(data_dir, DATABASE_FILE, &database, &ignored) &&
        storage_path(data_dir, SERVER_KEY_FILE, &key, &ignored)) {
        inspection_warn_of_loss(database.text, file_exists(key.text), log);
    }
}

bool local_host_open(LocalHost *local, const LocalHostConfig *config, Rotation *rotation,
                     MemoryNetwork *network, Error *error)
{
    *local = (LocalHost){ .host = NULL };
    const GameSource *source = config->source;
    ServerConfig game = game_config(config);
    warn_of_loss(config->data_dir, &game.log);
    Transport *udp = NULL;
    if (config->open) {
        const UdpServerConfig listening = { .address.port = interfaces_free_port(),
                                            .max_players = game.max_players };
        udp = udp_server_create(&listening, error);
        if (!udp) {
            return false;
        }
        local->endpoints =
            (Endpoints){ interfaces_list().own[0], { udp_server_address(udp).port } };
    }
    Identity identity;
    Identity player;
    if (!identity_load(config->data_dir, SERVER_KEY_FILE, &identity, error) ||
        !identity_load(config->data_dir, PLAYER_KEY_FILE, &player, error)) {
        transport_destroy(udp);
        return false;
    }
    Transport *web =
        udp && config->aids.open_site
            ? config->aids.open_site(udp, game.max_players, &local->endpoints.ports[CARRIER_TCP])
            : NULL;
    Transport *parts[] = { memory_server_create(network), udp, web };
    Transport *plain = udp ? joined_transport_create(parts, web ? 3 : 2) : parts[0];
    game.transport = local->transport = secure_transport_create(plain, SIDE_SERVER, &identity);
    rotation_warn(rotation, &game.log);
    local->host = host_open(&(HostConfig){ .game = game,
                                           .rotation = rotation,
                                           .data_dir = config->data_dir,
                                           .port = local->endpoints.ports[CARRIER_UDP],
                                           .replay_budget = DEFAULT_REPLAY_BUDGET_MIB,
                                           .lock_wait_ms = LOCK_WAIT_MS,
                                           .reload = reload_campaign(rotation),
                                           .building = source->builds,
                                           .draft = source->draft[0] ? source->draft : NULL,
                                           .owner = &player.public_key },
                            error);
    if (local->host && web) {
        local->link = address_to_link(
            (Address){ local->endpoints.host, local->endpoints.ports[CARRIER_TCP] });
        host_admin(local->host)->web_link = local->link.text;
    }
    if (local->host && udp) {
        udp_server_answer_queries(udp, (QuerySource){ server_describe, host_server(local->host) });
        if (config->aids.router) {
            local->forwarding =
                forwarding_start(config->aids.router, local->endpoints, LEASE_SECONDS);
        }
    }
    return local->host != NULL;
}

Nanos local_host_pass(LocalHost *local)
{
    host_update(local->host);
    host_serve_control(local->host);
    /* Nothing wakes us for a packet or a call, so an idle host looks for them once a tick. */
    Nanos due = 0;
    return host_next_time(local->host, &due) ? due : clock_now() + tick_time(1);
}

Reachability local_host_reach(const LocalHost *local)
{
    return local->forwarding ? forwarding_reach(local->forwarding)
                             : (Reachability){ .inner = local->endpoints };
}

void local_host_close(LocalHost *local)
{
    host_close(local->host);
    transport_destroy(local->transport);
    forwarding_end(local->forwarding); /* Last, as the guests' farewells pass through it. */
    *local = (LocalHost){ .host = NULL };
}
