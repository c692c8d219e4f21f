#include "server/game/match.h"

#include "server/game/leaderboard.h"
#include "server/game/outbox.h"
#include "server/game/run_recorder.h"

void match_invite(Server *server, Member *member)
{
    Message message = {
        .type = MESSAGE_ROUND,
        .round = { server->round_id, server->config.mode, server->config.movement,
                   server->config.rotation->entries[server->world].packed.label },
    };
    member->link.fetching = false;
    member->link.fetched = 0;
    member->link.board = (BoardSent){ 0 };
    member->link.standings_serial = server->scoreboard.serial;
    server->scoreboard.due = server->tick;
    send_to(server, member, &message);
}

void match_start(Server *server, uint32_t world)
{
    const ServerConfig *config = &server->config;
    const Stage stage =
        stage_of(config->rotation->entries[world].world, config->movement, config->mode);
    run_recorder_stop(server);
    leaderboard_clear(server);
    round_free(&server->round);
    round_init(&server->round, &stage, config->max_players, config->time_limit);
    server->world = world;
    server->round_id++;
    run_recorder_start(server);
    FOR_EACH_MEMBER (member, server) {
        if (member->presence == MEMBER_CONNECTED) {
            match_invite(server, member);
        }
    }
}

static void send_keyframe(Server *server, Member *member)
{
    const Progress *progress = round_progress(&server->round, member->id);
    Buffer values = { 0 };
    for (uint32_t i = 0; i < progress->count; i++) {
        store_u32(buffer_extend(&values, 4), (uint32_t)progress->values[i]);
    }
    Message message = {
        .type = MESSAGE_KEYFRAME,
        .keyframe = { server->round_id, progress->serial, buffer_bytes(&values) },
    };
    send_to(server, member, &message);
    member->view.serial = progress->serial;
    buffer_free(&values);
}

/* A team's clock runs from the start, so its time is only for who was there. One who was still
 * loading the world is not late, unless they would set out from a checkpoint. */
static bool is_late(const Server *server, const Member *member)
{
    const Round *round = &server->round;
    return round->stage.mode == MODE_COOP && round->clock > 0 &&
           (member->joined > server->play_began || round->team.values[SLOT_CHECKPOINT] != 0);
}

void match_enter(Server *server, Member *member)
{
    if (member_seat(server, member)->taken) {
        return;
    }
    if (server->round.phase == ROUND_WAITING) {
        log_news(server, "a %s round begins on %s", MODE_NAMES[server->config.mode],
                 server->round.stage.world->name);
    }
    if (!member_seat(server, member)->kept) {
        member->late = is_late(server, member);
    }
    match_change_seat(server, member_seat(server, member)->kept ? ENTRY_RETURN : ENTRY_ENTER,
                      member);
    client_view_reset(&member->view, server->tick);
    send_keyframe(server, member);
    server->scoreboard.due = server->tick;
}

void match_change_seat(Server *server, EntryType type, const Member *member)
{
    const SeatChange change = { type, member->id, member->name };
    if (seat_change_is_in_turn(&server->round, change)) {
        recorder_seat(server->config.recorder, &server->round,
                      &server->config.rotation->entries[server->world].packed, change);
        run_recorder_seat(server, change);
        seat_change_make(&server->round, change);
    }
}

static void send_snapshot(Server *server, Member *member)
{
    /* Not zeroed as a whole: it is large, and this is the server's hottest path. */
    Message message;
    message.type = MESSAGE_SNAPSHOT;
    Snapshot *snapshot = &message.snapshot;
    snapshot->round = server->round_id;
    snapshot->tick = server->tick;
    snapshot->receipt = input_queue_receipt(&member->link.inputs, server->tick);
    snapshot->playing = false;
    if (member_seat(server, member)->taken) {
        const size_t room = member->link.room;
        if (client_view_needs_keyframe(&member->view, round_progress(&server->round, member->id),
                                       room)) {
            send_keyframe(server, member);
        }
        replicator_write(&server->replicator, &member->view, member->id, room, snapshot);
    }
    send_to(server, member, &message);
}

static void answer_probe(Server *server, Member *member)
{
    const Seat *seat = member_seat(server, member);
    if (member->link.probe != 0 && member->link.probe <= server->tick && seat->taken) {
        Message message = { .type = MESSAGE_REPORT,
                            .report = { server->tick, player_to_words(&seat->player) } };
        send_to(server, member, &message);
        member->link.probe = 0;
    }
}

static void step(Server *server)
{
    static const char *const OUTCOMES[OUTCOME_COUNT] = {
        [OUTCOME_FINISHED] = "the exit was reached",
        [OUTCOME_TIME_UP] = "time ran out",
        [OUTCOME_ALL_OUT] = "everyone is out of lives",
    };
    Round *round = &server->round;
    const Round before = *round;
    round_step(round);
    if (round->clock == 0) {
        server->play_began = server->now;
    }
    recorder_tick(server->config.recorder, round);
    run_recorder_tick(server);
    if (round->phase != before.phase || round->ends != before.ends) {
        server->scoreboard.due = server->tick;
    }
    if (round->phase == ROUND_RESULTS && before.phase != ROUND_RESULTS) {
        log_news(server, "the round on %s is over: %s", round->stage.world->name,
                 OUTCOMES[round->outcome]);
    }
    if (round->phase == ROUND_OVER) {
        const uint32_t onward = round->outcome == OUTCOME_ALL_OUT ? 0 : 1;
        match_start(server, (server->world + onward) % server->config.rotation->count);
    }
}

void match_tick(Server *server)
{
    FOR_EACH_MEMBER (member, server) {
        if (member->presence == MEMBER_CONNECTED) {
            member_seat(server, member)->input =
                input_queue_take(&member->link.inputs, server->tick);
        }
    }
    step(server);
    replicator_capture(&server->replicator, &server->round, server->tick);
    FOR_EACH_MEMBER (member, server) {
        if (member->presence != MEMBER_CONNECTED) {
            continue;
        }
        answer_probe(server, member);
        /* Half of the players on each tick, so that no tick has all of the work. */
        if ((server->tick + member->id) % SNAPSHOT_INTERVAL == 0) {
            if (member->id + (uint32_t)SNAPSHOT_INTERVAL < server->config.max_players) {
                client_view_prefetch(&member[SNAPSHOT_INTERVAL].view, server->tick);
            }
            send_snapshot(server, member);
        }
    }
}
