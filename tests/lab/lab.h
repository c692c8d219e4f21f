/* A real server and real sessions, encrypted, in one process and in simulated time. */
#pragma once
#include "client/bot/random_inputs.h"
#include "client/session/session.h"
#include "server/game/server.h"
#include "shared/protocol/message.h"
#include "shared/transport/memory_transport.h"
#include "tests/lab/tap.h"

/* Room to roam, with the feet at 0 1 0 and nothing that hurts. */
#define PLAIN                                                                              \
    "fill -50 0 -50  49 0 49 stone\nfill 49 1 -50  49 9 49 stone\nfill -50 1 49  49 9 49 " \
    "stone\nspawn 0 1 0\n"

typedef struct Client Client;

typedef struct ClientSpec {
    const char *name;
    const char *password;
    const char *script; /* As text. */
    const Script *parsed_script;
    uint64_t roam; /* If not 0, the seed to roam by. Otherwise it holds Client.input. */
    MemoryLine line;
    Tap tap;
    Address server;           /* On sockets: where to go instead of to the lab's server. */
    const Identity *identity; /* NULL for a new one. */
    Trust trust;
    WorldStore store;
    int32_t frame_rate;             /* 0 for 240. */
    int32_t drift;                  /* How much faster its clock runs, in millionths. */
    bool blind;                     /* As a bot: it never draws, so it has no scene. */
    bool raw;                       /* No session: the test speaks the protocol itself. */
    Input (*steer)(Client *client); /* If not NULL, asked for each tick's input instead. */
    void (*on_frame)(Client *client, const Scene *scene);
    void *context;
} ClientSpec;

struct Client {
    ClientSpec spec;
    MemoryLine line; /* The one in use, for the test to change. */
    Tap tap;         /* The same. */
    Input input;
    Nanos stalled_until;
    Transport *transport;
    Session *session;
    Script script;
    RandomInputs roamer;
    Nanos next_frame;
    int32_t event_counts[EVENT_COUNT];

    /* What a raw client has heard. */
    bool connected;
    bool gone;
    Farewell farewell;
    uint32_t counts[MESSAGE_TYPE_COUNT];
    Message last[MESSAGE_TYPE_COUNT]; /* Without any borrowed bytes. */
    Roster last_roster;
};

typedef struct Lab {
    Nanos now;
    Nanos server_stalled_until;
    Nanos tick_cost; /* How long a pass of the server takes. */
    Nanos server_next;
    MemoryNetwork *network;
    Transport *udp; /* Under config.transport, if the lab is on sockets. */
    Identity identity;
    Rotation rotation;
    ServerConfig config; /* For the test to change before the first client comes. */
    Server *server;      /* NULL until then, and for as long as `serverless`. */
    bool serverless;     /* The test plays the server, on config.transport. */
    WorldPool worlds;
    Client **clients;
    uint32_t client_count;
    Unpacker unpacker;
    Buffer scratch;
} Lab;

/* Aborts unless it holds. Not one of Check's asserts, as fuzzers and the benchmark use the lab too.
 */
void lab_require(bool condition, const char *what);

/* Takes over the world. */
Lab *lab_open_with(World *world, Mode mode, uint32_t max_players);
Lab *lab_open(const char *world_text, Mode mode);
/* Before the first client: puts ENet and sockets on loopback in place of the network in memory.
 * Time is still simulated, ENet's too. Of a line, only the faults and the room then count. */
void lab_use_sockets(Lab *lab);
void lab_close(Lab **closed);
/* Declares a lab that is closed at the end of its block. */
#define SCOPED_LAB __attribute__((cleanup(lab_close))) Lab
#define LAB(name, world_text, mode) SCOPED_LAB *name = lab_open(world_text, mode)

/* Begins to connect. The lab owns the client. */
Client *lab_add(Lab *lab, ClientSpec spec);
/* The same, and runs until it is playing and its countdown is over. */
Client *lab_play(Lab *lab, ClientSpec spec);
/* The same, for one that has only a name, and draws 60 frames a second. */
Client *lab_join(Lab *lab, const char *name);
/* Says goodbye, as when a window is closed. */
void lab_leave(Client *client);

void lab_run(Lab *lab, Nanos duration);
/* Runs for so long with that input held, and then lets go of it. */
void lab_hold(Lab *lab, Client *client, Input input, int32_t ticks);
/* Asks for a respawn so many times. */
void lab_give_up(Lab *lab, Client *client, int32_t lives);
/* These run until the condition holds, and abort if `limit` passes first. */
void lab_await_state(Lab *lab, const Client *client, SessionState state, Nanos limit);
void lab_await_release(Lab *lab, Client *client);
const Player *lab_await_script(Lab *lab, const Client *client);

/* The client must be playing. */
Scene lab_scene(const Lab *lab, Client *client);
/* Whether a line of its chat has that text in it. */
bool lab_has_heard(const Lab *lab, Client *client, const char *text);
const Seat *lab_seat(const Lab *lab, PlayerId id);

/* For a raw client. */
void lab_send(Lab *lab, const Client *client, Message message);
/* Connects, sends `join` with our version unless it has another, and waits for the answer. */
Client *lab_join_raw(Lab *lab, ClientSpec spec, Join join);
/* Enters the round, and runs until the countdown is over. */
void lab_enter_raw(Lab *lab, Client *client);
/* The tick that the server runs next. */
NetTick lab_next_tick(const Lab *lab);
