#include "server/game/server.h"

#include <stdlib.h>

#include "server/game/build_results.h"
#include "server/game/downloads.h"
#include "server/game/server_parts.h"
#include "shared/base/memory.h"

enum {
    CHECK_TICKS = 16,
    BUSY_PERCENT = 67, /* Of a tick. Past this, a tick's worth of handshakes would fill the next. */
};

/* An honest client sends at most 60 messages a second, and a few times that on a very long link. */
static const Rate MESSAGE_RATE = { 4000, SECOND / 1000 };

Server *server_create(const ServerConfig *config)
{
    Server *server = memory_new(1, sizeof *server);
    server->config = *config;
    config = &server->config;
    const GameClock *clock = &server->clock;
    const AdminHooks *hooks = &server->hooks;
    Members *members = &server->members;
    Messenger *messenger = &server->messenger;
    Match *match = &server->match;
    Voting *voting = &server->voting;

    members_init(members, config->max_players, config->transport->peer_count);
    *messenger = (Messenger){ config->transport, members, clock, .log = config->log };
    *match = (Match){ config, clock, members, .messenger = messenger };
    *voting = (Voting){ config, clock, hooks, members, messenger, .match = match };
    server->chat = (ChatRoom){ config, clock, hooks, members, messenger, match, .voting = voting };
    server->admission = (Admission){ config,    clock, hooks,  members,
                                     messenger, match, voting, .ticker = &server->ticker };
    match_open(match);
    social_open(&server->social, match, hooks);
    voting_open(voting);
    server->build = (BuildRoom){ &server->config, hooks, match, .voting = voting };
    build_room_open(&server->build);
    address_limiter_init(&server->chat.by_address);
    admission_open(&server->admission);
    unpacker_init(&server->unpacker);
    journey_poll(&match->journey); /* A damaged file is logged before anyone comes. */
    return server;
}

void server_destroy(Server *server)
{
    if (!server) {
        return;
    }
    build_room_close(&server->build);
    social_close(&server->social);
    match_close(&server->match);
    admission_close(&server->admission);
    server->config.transport->ops->flush(server->config.transport);
    voting_close(&server->voting);
    unpacker_free(&server->unpacker);
    buffer_free(&server->messenger.scratch);
    members_free(&server->members);
    free(server);
}

static bool holds_a_key(const Inputs *inputs)
{
    for (uint32_t i = 0; i < inputs->count; i++) {
        if (!input_is_neutral(inputs->inputs[i])) {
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
        if (message->inputs.round == server->match.round_id) {
            input_queue_add(&member->link.inputs, &message->inputs, server->clock.tick + 1);
            client_view_acknowledge(&member->view, &message->inputs);
            member->active = holds_a_key(&message->inputs) ? server->clock.now : member->active;
        }
        return true;
    case MESSAGE_FETCH:
        if (message->fetch.round == server->match.round_id) {
            downloads_request(member, message->fetch.offset);
        }
        return true;
    case MESSAGE_READY:
        if (message->round_id == server->match.round_id) {
            match_enter(&server->match, member);
        }
        return true;
    case MESSAGE_PROBE:
        member->link.probe = message->probe;
        return true;
    case MESSAGE_WATCH:
        member->link.watches = true;
        return true;
    case MESSAGE_SAY:
        chat_receive(&server->chat, member, message->chat.text);
        return true;
    case MESSAGE_RENAME:
        admission_rename(&server->admission, member, message->name);
        return true;
    default:
        return social_receive(&server->social, member, message) ||
               build_room_receive(&server->build, member, message);
    }
}

static void receive(Server *server, const PeerEvent *event)
{
    Member *member = server->members.by_peer[event->peer];
    if (member) {
        member_prefetch(member, server->clock.tick + 1);
    }
    Message message;
    const bool sound = message_decode(&server->unpacker, event->channel, event->message, &message);
    if (member && !allowance_take(&member->link.messages, MESSAGE_RATE, server->clock.now)) {
        admission_drop(&server->admission, member, FAREWELL_FLOODING);
        return;
    }
    if (member) {
        member->heard = server->clock.now;
    }
    if (sound && !member && message.type == MESSAGE_JOIN) {
        admission_join(&server->admission, event->peer, &message.join);
    } else if (!sound || !member || !obey(server, member, &message)) {
        server->malformed++;
        const PeerInfo info =
            server->config.transport->ops->info(server->config.transport, event->peer);
        log_trouble(&server->messenger, "dropped a malformed or misplaced message from %s",
                    address_to_text(info.address).text);
    }
}

static void run_tick(Server *server)
{
    server->clock.tick++;
    server->clock.snapshot_interval = snapshot_throttle_interval(&server->snapshot_rate);
    match_tick(&server->match);
    social_tick(&server->social);
    build_room_tick(&server->build);
    const Vote *passed = vote_tick(&server->voting);
    if (passed && passed->motion == MOTION_KICK) {
        admission_vote_out(&server->admission, &passed->accused);
    } else if (passed && passed->motion == MOTION_RESTART) {
        match_restart(&server->match);
    } else if (passed) {
        match_start(&server->match, passed->world);
    }
    for (uint32_t id = (uint32_t)(server->clock.tick % CHECK_TICKS);
         id < server->config.max_players; id += CHECK_TICKS) {
        admission_check(&server->admission, &server->members.all[id]);
    }
}

void server_receive(Server *server, Nanos now)
{
    server->clock.now = now;
    PeerEvent event;
    while (server->config.transport->ops->poll(server->config.transport, now, &event)) {
        if (refusal_takes(&server->admission.refusals, &event)) {
            continue;
        }
        if (event.kind == PEER_MESSAGE) {
            receive(server, &event);
        } else if (event.kind == PEER_GONE && server->members.by_peer[event.peer]) {
            admission_disconnected(&server->admission, server->members.by_peer[event.peer],
                                   event.farewell);
        }
    }
}

void server_advance(Server *server, Nanos now)
{
    server->clock.now = now;
    build_results_take(&server->build);
    if (server->members.connected > 0 && ticker_take(&server->ticker, now)) {
        run_tick(server);
        overload_note_tick(&server->overload, &server->ticker, now, &server->config.log);
    } else if (server->members.connected == 0 && server->members.away > 0) {
        FOR_EACH_MEMBER (member, &server->members) {
            admission_check(&server->admission, member);
        }
    }
    journey_poll(&server->match.journey);
    refusals_check(&server->admission.refusals);
    leaderboard_update(&server->match.leaderboard, &server->config.best_times);
    if (server->members.connected == 0) {
        snapshot_throttle_clear(&server->snapshot_rate, &server->config.log);
        overload_clear(&server->overload, &server->ticker, &server->config.log);
        recorder_flush(server->config.recorder);
    }
    server->config.transport->ops->flush(server->config.transport);
}

void server_note_work(Server *server, Nanos work)
{
    if (server->timed != server->clock.tick) {
        server->timed = server->clock.tick;
        snapshot_throttle_note_tick(&server->snapshot_rate, work, &server->config.log);
        server->config.transport->busy = work > tick_time(1) * BUSY_PERCENT / 100;
        downloads_note_work(&server->match.downloads, work);
    }
}

bool server_next_tick(const Server *server, Nanos *time)
{
    *time = ticker_next_time(&server->ticker);
    return server->members.connected > 0;
}

const ServerConfig *server_config(const Server *server)
{
    return &server->config;
}

ServerStats server_stats(const Server *server)
{
    return (ServerStats){
        .ticks = (uint64_t)server->clock.tick,
        .late_ticks = server->ticker.late,
        .skipped_ticks = server->ticker.skipped,
        .speed = 100 - server->overload.slowdown,
        .overloaded = server->overload.active,
        .snapshot_rate =
            (double)TICKS_PER_SECOND / snapshot_throttle_interval(&server->snapshot_rate),
        .malformed = server->malformed,
        .players = server->members.connected,
        .away = server->members.away,
        .peak_players = server->members.peak,
    };
}

RoundTrips server_round_trips(const Server *server)
{
    RoundTrips trips = { 0 };
    int32_t total = 0;
    FOR_EACH_MEMBER (member, &server->members) {
        if (member->presence == MEMBER_CONNECTED) {
            const PeerInfo info = messenger_link(&server->messenger, member);
            total += info.round_trip;
            trips.longest = max_i32(trips.longest, info.round_trip);
        }
    }
    trips.mean = total / max_i32((int32_t)server->members.connected, 1);
    return trips;
}

uint32_t server_web_players(const Server *server)
{
    uint32_t count = 0;
    FOR_EACH_MEMBER (member, &server->members) {
        count += member->presence == MEMBER_CONNECTED &&
                 messenger_link(&server->messenger, member).stream;
    }
    return count;
}

const Round *server_round(const Server *server)
{
    return &server->match.round;
}
