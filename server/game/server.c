#include "server/game/server.h"

#include <stdlib.h>

#include "server/game/admission.h"
#include "server/game/chat.h"
#include "server/game/dismissal.h"
#include "server/game/downloads.h"
#include "server/game/leaderboard.h"
#include "server/game/match.h"
#include "server/game/naming.h"
#include "server/game/outbox.h"
#include "server/game/run_recorder.h"
#include "server/game/scoreboard.h"
#include "server/game/vote.h"
#include "shared/base/memory.h"

enum { CHECK_TICKS = 16 };

/* An honest client sends at most 60 messages a second, and a few times that on a very long link. */
static const Rate MESSAGE_RATE = { 4000, SECOND / 1000 };

ServerConfig server_default_config(void)
{
    return (ServerConfig){
        .name = "Blupi Online",
        .mode = MODE_COOP,
        .movement = PROFILE_OF_WORLD,
        .max_players = 64,
        .max_per_address = 8,
        .idle_limit = 180,
        .votes = ALL_MOTIONS,
    };
}

Server *server_create(const ServerConfig *config)
{
    Server *server = memory_new(1, sizeof *server);
    server->config = *config;
    server->transport = config->transport;
    server->members = memory_new(config->max_players, sizeof *server->members);
    server->by_peer = memory_new(config->transport->peer_count, sizeof(Member *));
    server->refusals = memory_new(config->transport->peer_count, sizeof *server->refusals);
    server->roster.changes = memory_new(config->max_players, sizeof *server->roster.changes);
    server->electorate.voters = memory_new(config->max_players, sizeof(Voter));
    FOR_EACH_MEMBER (member, server) {
        member->id = (PlayerId)(member - server->members);
    }
    address_limiter_init(&server->guesses);
    address_limiter_init(&server->chatter);
    address_limiter_init(&server->vote_calls);
    replicator_init(&server->replicator, config->max_players);
    unpacker_init(&server->unpacker);
    match_start(server, 0);
    return server;
}

void server_destroy(Server *server)
{
    if (!server) {
        return;
    }
    run_recorder_stop(server);
    leaderboard_clear(server);
    FOR_EACH_MEMBER (member, server) {
        if (member->presence == MEMBER_CONNECTED) {
            const Dismissal *dismissal = &member->dismissal;
            server->transport->ops->close(server->transport, member->link.peer,
                                          dismissal->pending ? dismissal->farewell
                                                             : FAREWELL_SHUTDOWN);
        }
    }
    server->transport->ops->flush(server->transport);
    round_free(&server->round);
    replicator_free(&server->replicator);
    unpacker_free(&server->unpacker);
    buffer_free(&server->scratch);
    buffer_free(&server->scoreboard.message);
    free(server->electorate.voters);
    free(server->roster.changes);
    free(server->refusals);
    free(server->by_peer);
    free(server->members);
    free(server);
}

static bool holds_a_key(const Inputs *inputs)
{
    for (uint32_t i = 0; i < inputs->count; i++) {
        if (!input_equal(inputs->inputs[i], (Input){ 0 })) {
            return true;
        }
    }
    return false;
}

/* Returns whether the message is one that a member may send. Those about an earlier round are. */
static bool obey(Server *server, Member *member, const Message *message)
{
    switch (message->type) {
    case MESSAGE_INPUTS:
        if (message->inputs.round == server->round_id) {
            input_queue_add(&member->link.inputs, &message->inputs, server->tick + 1);
            client_view_acknowledge(&member->view, message->inputs.snapshot);
            member->active = holds_a_key(&message->inputs) ? server->now : member->active;
        }
        return true;
    case MESSAGE_FETCH:
        member->link.fetching |= message->round_id == server->round_id;
        return true;
    case MESSAGE_READY:
        if (message->round_id == server->round_id) {
            match_enter(server, member);
        }
        return true;
    case MESSAGE_PROBE:
        member->link.probe = message->probe;
        return true;
    case MESSAGE_WATCH:
        member->link.watches = true;
        return true;
    case MESSAGE_SAY:
        chat_receive(server, member, message->chat.text);
        return true;
    case MESSAGE_RENAME:
        naming_change(server, member, message->name);
        return true;
    default:
        return false;
    }
}

static void receive(Server *server, const PeerEvent *event)
{
    Member *member = server->by_peer[event->peer];
    if (member && !allowance_take(&member->link.messages, MESSAGE_RATE, server->now)) {
        admission_drop(server, member, FAREWELL_FLOODING);
        return;
    }
    if (member) {
        member->heard = server->now;
    }
    Message message;
    const bool sound = message_decode(&server->unpacker, event->channel, event->message, &message);
    if (sound && !member && message.type == MESSAGE_JOIN) {
        admission_join(server, event->peer, &message.join);
    } else if (!sound || !member || !obey(server, member, &message)) {
        server->stats.malformed++;
        const PeerInfo info = server->transport->ops->info(server->transport, event->peer);
        log_trouble(server, "dropped a malformed or misplaced message from %s",
                    address_to_text(info.address).text);
    }
}

static void run_tick(Server *server)
{
    server->tick++;
    server->stats.ticks++;
    match_tick(server);
    downloads_tick(server);
    bulletins_tick(server);
    vote_tick(server);
    for (uint32_t id = (uint32_t)(server->tick % CHECK_TICKS); id < server->config.max_players;
         id += CHECK_TICKS) {
        admission_check(server, &server->members[id]);
    }
}

void server_receive(Server *server, Nanos now)
{
    server->now = now;
    PeerEvent event;
    while (server->transport->ops->poll(server->transport, now, &event)) {
        if (refusal_takes(server, &event)) {
            continue;
        }
        if (event.kind == PEER_MESSAGE) {
            receive(server, &event);
        } else if (event.kind == PEER_GONE && server->by_peer[event.peer]) {
            admission_disconnected(server, server->by_peer[event.peer], event.farewell);
        }
    }
}

void server_advance(Server *server, Nanos now)
{
    server->now = now;
    if (server->stats.players > 0 && ticker_take(&server->ticker, now)) {
        run_tick(server);
        overload_note_tick(&server->overload, &server->ticker, now, &server->config.log);
    } else if (server->stats.players == 0 && server->away_count > 0) {
        FOR_EACH_MEMBER (member, server) {
            admission_check(server, member);
        }
    }
    refusals_check(server);
    leaderboard_update(server);
    if (server->stats.players == 0) {
        overload_clear(&server->overload, &server->ticker, &server->config.log);
        recorder_flush(server->config.recorder);
    }
    server->transport->ops->flush(server->transport);
}

bool server_next_tick(const Server *server, Nanos *time)
{
    *time = ticker_next_time(&server->ticker);
    return server->stats.players > 0;
}

const ServerConfig *server_config(const Server *server)
{
    return &server->config;
}

ServerStats server_stats(const Server *server)
{
    ServerStats stats = server->stats;
    stats.late_ticks = server->ticker.late;
    stats.skipped_ticks = server->ticker.skipped;
    stats.speed = 100 - server->overload.slowdown;
    stats.overloaded = server->overload.active;
    stats.away = server->away_count;
    return stats;
}

RoundTrips server_round_trips(const Server *server)
{
    RoundTrips trips = { 0 };
    int32_t total = 0;
    FOR_EACH_MEMBER (member, server) {
        if (member->presence == MEMBER_CONNECTED) {
            const PeerInfo info =
                server->transport->ops->info(server->transport, member->link.peer);
            total += info.round_trip;
            trips.longest = max_i32(trips.longest, info.round_trip);
        }
    }
    trips.mean = total / max_i32((int32_t)server->stats.players, 1);
    return trips;
}

const Round *server_round(const Server *server)
{
    return &server->round;
}
