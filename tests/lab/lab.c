#include "tests/lab/lab.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/transport/secure_transport.h"
#include "shared/transport/udp/udp_client.h"
#include "shared/transport/udp/udp_host.h"
#include "shared/transport/udp/udp_server.h"

void lab_require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "lab: %s\n", what);
        abort();
    }
}

static Nanos read_clock(void *lab)
{
    return ((const Lab *)lab)->now;
}

Lab *lab_open_with(World *world, Mode mode, uint32_t max_players)
{
    Lab *lab = memory_new(1, sizeof *lab);
    lab->now = lab->server_next = 1000 * SECOND;
    lab->network = memory_network_create(&(MemoryNetworkConfig){ max_players, 1, read_clock, lab });
    lab->identity = identity_random();
    rotation_add(&lab->rotation, "first", world);
    lab->config = server_default_config();
    lab->config.transport =
        secure_transport_create(memory_server_create(lab->network), SIDE_SERVER, &lab->identity);
    lab->config.rotation = &lab->rotation;
    lab->config.mode = mode;
    lab->config.max_players = max_players;
    unpacker_init(&lab->unpacker);
    return lab;
}

Lab *lab_open(const char *world_text, Mode mode)
{
    Error error = { "" };
    Warnings warnings;
    World *world = world_parse("first.world", bytes_of_string(world_text), &warnings, &error);
    lab_require(world, error.text);
    return lab_open_with(world, mode, 16);
}

void lab_use_sockets(Lab *lab)
{
    const UdpServerConfig config = { { LOOPBACK, 0 },
                                     lab->config.max_players,
                                     lab->config.limit_loopback,
                                     (int32_t)lab->config.max_per_address };
    Error error = { "" };
    enet_time_set((uint32_t)(lab->now / MILLISECOND));
    lab->udp = udp_server_create(&config, &error);
    lab_require(lab->udp, error.text);
    transport_destroy(lab->config.transport);
    lab->config.transport = secure_transport_create(lab->udp, SIDE_SERVER, &lab->identity);
    lab->server = server_create(&lab->config);
}

static Transport *open_line(const Lab *lab, const MemoryLine *line, Address server)
{
    if (!lab->udp) {
        return memory_client_create(lab->network, line);
    }
    const UdpClientConfig config = { server.port ? server : udp_server_address(lab->udp),
                                     line->faults,
                                     line->room ? (uint32_t)line->room + ENET_OVERHEAD : 0 };
    Error error = { "" };
    Transport *transport = udp_client_create(&config, &error);
    lab_require(transport, error.text);
    return transport;
}

void lab_leave(Client *client)
{
    session_destroy(client->session);
    client->session = NULL;
}

void lab_close(Lab **closed)
{
    Lab *lab = *closed;
    server_destroy(lab->server);
    for (uint32_t i = 0; i < lab->client_count; i++) {
        lab_leave(lab->clients[i]);
        transport_destroy(lab->clients[i]->transport);
        script_free(&lab->clients[i]->script);
    }
    transport_destroy(lab->config.transport);
    memory_network_destroy(lab->network);
    for (uint32_t i = 0; i < lab->client_count; i++) {
        free(lab->clients[i]); /* After the network, which borrows its line. */
    }
    rotation_free(&lab->rotation);
    unpacker_free(&lab->unpacker);
    buffer_free(&lab->scratch);
    free(lab->clients);
    free(lab);
}

static Nanos client_time(const Lab *lab, const Client *client)
{
    return lab->now + lab->now / 1000 * client->spec.drift / 1000;
}

static Input read_controls(void *context)
{
    Client *client = context;
    if (client->spec.steer) {
        return client->spec.steer(client);
    }
    return client->spec.roam ? random_inputs_read(&client->roamer) : client->input;
}

Client *lab_add(Lab *lab, ClientSpec spec)
{
    if (!lab->server && !lab->serverless) {
        lab->server = server_create(&lab->config);
    }
    Client *client = memory_new(1, sizeof *client);
    lab->clients = memory_grow(lab->clients, lab->client_count, sizeof(Client *));
    lab->clients[lab->client_count++] = client;
    client->spec = spec;
    client->line = spec.line;
    client->tap = spec.tap;
    client->line.host = spec.line.host ? spec.line.host : LOOPBACK;
    client->roamer.random.state = spec.roam;
    client->next_frame = lab->now + (Nanos)(lab->client_count % 16) * MILLISECOND;
    const Identity identity = spec.identity ? *spec.identity : identity_random();
    Transport *plain =
        tap_transport_create(open_line(lab, &client->line, spec.server), &client->tap);
    client->transport = secure_transport_create(plain, SIDE_CLIENT, &identity);
    if (spec.raw) {
        client->transport->ops->connect(client->transport, lab->now);
        return client;
    }
    Error error = { "" };
    lab_require(!spec.script ||
                    script_parse(&client->script, "script", bytes_of_string(spec.script), &error),
                error.text);
    const SessionConfig config = {
        .transport = client->transport,
        .trust = spec.trust,
        .name = spec.name,
        .password = spec.password,
        .controls = { read_controls, client },
        .script = spec.script ? &client->script : spec.parsed_script,
        .worlds = spec.blind ? &lab->worlds : NULL,
        .store = spec.store,
        .watches = !spec.blind,
    };
    client->session = session_create(&config, client_time(lab, client));
    return client;
}

static void listen_raw(Lab *lab, Client *client)
{
    PeerEvent event;
    Message message;
    while (client->transport->ops->poll(client->transport, lab->now, &event)) {
        client->connected |= event.kind == PEER_CONNECTED;
        if (event.kind == PEER_GONE) {
            client->gone = true;
            client->farewell = event.farewell;
        } else if (event.kind == PEER_MESSAGE) {
            lab_require(message_decode(&lab->unpacker, event.channel, event.message, &message),
                        "the server sent a malformed message");
            client->counts[message.type]++;
            client->last[message.type] = message;
            if (message.type == MESSAGE_ROSTER) {
                client->last_roster = roster_unpack(message.roster);
            }
        }
    }
}

static void run_frame(Lab *lab, Client *client)
{
    client->next_frame =
        lab->now + SECOND / (client->spec.frame_rate ? client->spec.frame_rate : 240);
    if (client->spec.raw) {
        listen_raw(lab, client);
    }
    if (!client->session || lab->now < client->stalled_until) {
        return;
    }
    const Nanos now = client_time(lab, client);
    random_inputs_suit(&client->roamer, session_world(client->session));
    session_update(client->session, now);
    const Events events = session_take_events(client->session);
    for (Event event = 0; events && event < EVENT_COUNT; event++) {
        client->event_counts[event] += (events & EVENT_BIT(event)) != 0;
    }
    Scene scene;
    if (client->spec.on_frame && session_scene(client->session, now, &scene)) {
        client->spec.on_frame(client, &scene);
    }
}

static void run_server(Lab *lab)
{
    const bool running = lab->server && lab->now >= lab->server_stalled_until;
    if (running) {
        server_receive(lab->server, lab->now);
        server_advance(lab->server, lab->now);
        server_note_work(lab->server, lab->tick_cost);
    }
    if (!running || !server_next_tick(lab->server, &lab->server_next)) {
        lab->server_next = lab->now + tick_time(1);
    }
    if (lab->server_next < lab->now + lab->tick_cost) {
        lab->server_next = lab->now + lab->tick_cost;
    }
}

void lab_run(Lab *lab, Nanos duration)
{
    const Nanos end = lab->now + duration;
    for (Nanos next = lab->now; lab->now < end;) {
        lab->now = next < end ? next : end;
        if (lab->udp) {
            enet_time_set((uint32_t)(lab->now / MILLISECOND));
        }
        if (lab->server_next <= lab->now) {
            run_server(lab);
        }
        next = lab->server_next;
        for (uint32_t i = 0; i < lab->client_count; i++) {
            Client *client = lab->clients[i];
            if (client->next_frame <= lab->now) {
                run_frame(lab, client);
            }
            next = client->next_frame < next ? client->next_frame : next;
        }
    }
}

static void wait_a_tick(Lab *lab, const Client *client, Nanos deadline, const char *what)
{
    if (client->session && session_state(client->session) == SESSION_FAILED) {
        lab_require(false, session_failure(client->session));
    }
    lab_require(lab->now < deadline, what);
    lab_run(lab, tick_time(1));
}

void lab_await_state(Lab *lab, const Client *client, SessionState state, Nanos limit)
{
    for (const Nanos deadline = lab->now + limit; session_state(client->session) != state;) {
        wait_a_tick(lab, client, deadline, "the session never reached that state");
    }
}

void lab_await_release(Lab *lab, Client *client)
{
    lab_await_state(lab, client, SESSION_PLAYING, 60 * SECOND);
    for (const Nanos deadline = lab->now + 10 * SECOND;
         session_confirmed(client->session)->hold > 0;) {
        wait_a_tick(lab, client, deadline, "the countdown never ended");
    }
}

Client *lab_play(Lab *lab, ClientSpec spec)
{
    Client *client = lab_add(lab, spec);
    lab_await_release(lab, client);
    return client;
}

Client *lab_join(Lab *lab, const char *name)
{
    return lab_play(lab, (ClientSpec){ .name = name, .frame_rate = 60 });
}

void lab_hold(Lab *lab, Client *client, Input input, int32_t ticks)
{
    client->input = input;
    lab_run(lab, tick_time(ticks));
    client->input = (Input){ 0 };
}

void lab_give_up(Lab *lab, Client *client, int32_t lives)
{
    for (int32_t i = 0; i < lives; i++) {
        lab_hold(lab, client, (Input){ .buttons = BUTTON_RESPAWN }, 5);
        lab_hold(lab, client, (Input){ 0 }, 5);
    }
}

const Player *lab_await_script(Lab *lab, const Client *client)
{
    for (const Nanos deadline = lab->now + 1200 * SECOND;
         !session_script_result(client->session);) {
        wait_a_tick(lab, client, deadline, "the script never ended");
    }
    return session_script_result(client->session);
}

Scene lab_scene(const Lab *lab, Client *client)
{
    Scene scene;
    lab_require(session_scene(client->session, client_time(lab, client), &scene),
                "it is not playing");
    return scene;
}

bool lab_has_heard(const Lab *lab, Client *client, const char *text)
{
    const Scene scene = lab_scene(lab, client);
    bool heard = false;
    for (uint32_t i = 0; i < scene.chat_count; i++) {
        heard |= strstr(scene.chat[i].text, text) != NULL;
    }
    return heard;
}

const Seat *lab_seat(const Lab *lab, PlayerId id)
{
    return &server_round(lab->server)->seats[id];
}

void lab_send(Lab *lab, const Client *client, Message message)
{
    message_send(client->transport, 0, &message, &lab->scratch);
}

Client *lab_join_raw(Lab *lab, ClientSpec spec, Join join)
{
    spec.raw = true;
    Client *client = lab_add(lab, spec);
    const Nanos deadline = lab->now + 10 * SECOND;
    while (!client->connected) {
        wait_a_tick(lab, client, deadline, "it never connected");
    }
    join.version = join.version ? join.version : PROTOCOL_VERSION;
    lab_send(lab, client, (Message){ .type = MESSAGE_JOIN, .join = join });
    while (!client->gone && client->counts[MESSAGE_ROUND] == 0) {
        wait_a_tick(lab, client, deadline, "its join was never answered");
    }
    return client;
}

void lab_enter_raw(Lab *lab, Client *client)
{
    const Seat *seat = lab_seat(lab, client->last[MESSAGE_WELCOME].welcome.id);
    lab_send(
        lab, client,
        (Message){ .type = MESSAGE_READY, .round_id = client->last[MESSAGE_ROUND].round.round });
    for (const Nanos deadline = lab->now + 10 * SECOND; !seat->taken || seat->player.hold > 0;) {
        wait_a_tick(lab, client, deadline, "it was never let in");
    }
}

NetTick lab_next_tick(const Lab *lab)
{
    return (NetTick)server_stats(lab->server).ticks + 1;
}
