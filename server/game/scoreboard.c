#include "server/game/scoreboard.h"

#include <string.h>

#include "server/game/leaderboard.h"
#include "server/game/outbox.h"

enum {
    TURN_TICKS = 8 * SNAPSHOT_INTERVAL, /* A multiple, so bulletins share a snapshot's datagram. */
    SCOREBOARD_TICKS = 2 * TICKS_PER_SECOND,
    ROSTER_MESSAGES_A_TURN = 2,
};

void bulletins_note_change(Server *server, const Member *member)
{
    /* Keeps the seats in the order in which they last changed. */
    RosterLog *log = &server->roster;
    uint32_t place = 0;
    while (place < log->count && log->changes[place].id != member->id) {
        place++;
    }
    log->count += place == log->count;
    memmove(log->changes + place, log->changes + place + 1,
            (log->count - 1 - place) * sizeof *log->changes);
    log->changes[log->count - 1] = (RosterChange){ ++log->serial, member->id };
    server->scoreboard.due = server->tick;
}

static void send_roster(Server *server, Member *member)
{
    const RosterLog *log = &server->roster;
    uint32_t next = log->count;
    while (next > 0 && log->changes[next - 1].serial > member->link.roster_serial) {
        next--;
    }
    Message message = { .type = MESSAGE_ROSTER, .roster = { 0 } };
    Roster *roster = &message.roster;
    for (; next < log->count && roster->count < MAX_ROSTER_ENTRIES; next++, roster->count++) {
        const Member *other = &server->members[log->changes[next].id];
        roster->entries[roster->count].id = other->id;
        if (other->presence == MEMBER_CONNECTED) {
            memcpy(roster->entries[roster->count].name, other->name, NAME_BYTES);
        }
        member->link.roster_serial = log->changes[next].serial;
    }
    send_to(server, member, &message);
}

static void rank(const Server *server, const Member *member, Standings *standings)
{
    const Seat *seat = member_seat(server, member);
    Score score = seat_score(seat);
    score.best_time = member->late ? 0 : score.best_time;
    uint32_t place = standings->count;
    standings->count += standings->count < MAX_STANDINGS;
    for (; place > 0 && score_ranks_above(&score, &standings->rows[place - 1].score); place--) {
        if (place < MAX_STANDINGS) {
            standings->rows[place] = standings->rows[place - 1];
        }
    }
    if (place < MAX_STANDINGS) {
        const PeerInfo info = server->transport->ops->info(server->transport, member->link.peer);
        standings->rows[place] = (Standing){ .id = member->id,
                                             .score = score,
                                             .lives = seat->player.lives,
                                             .ping = (uint16_t)info.round_trip };
    }
}

static void update_scoreboard(Server *server)
{
    const Round *round = &server->round;
    Message message = {
        .type = MESSAGE_STANDINGS,
        .standings = { .phase = round->phase,
                       .outcome = round->outcome,
                       .ends = server->tick + round->ends - round->clock,
                       .player_count = server->stats.players },
    };
    FOR_EACH_MEMBER (member, server) {
        if (member_seat(server, member)->taken) {
            rank(server, member, &message.standings);
        }
    }
    message_encode(&message, &server->scoreboard.message);
    server->scoreboard.serial++;
    server->scoreboard.due = server->tick + SCOREBOARD_TICKS;
}

void bulletins_tick(Server *server)
{
    const Scoreboard *scoreboard = &server->scoreboard;
    /* At once, so that nobody gets a roster that is newer than the rows which it names. */
    if (server->tick >= scoreboard->due) {
        update_scoreboard(server);
    }
    const uint32_t first = (uint32_t)((TURN_TICKS - server->tick % TURN_TICKS) % TURN_TICKS);
    for (uint32_t id = first; id < server->config.max_players; id += TURN_TICKS) {
        Member *member = &server->members[id];
        if (member->presence != MEMBER_CONNECTED) {
            continue;
        }
        for (int32_t i = 0;
             i < ROSTER_MESSAGES_A_TURN && member->link.roster_serial != server->roster.serial;
             i++) {
            send_roster(server, member);
        }
        leaderboard_serve(server, member);
        if (member->link.standings_serial != scoreboard->serial) {
            member->link.standings_serial = scoreboard->serial;
            server->transport->ops->send(server->transport, member->link.peer,
                                         message_channel(MESSAGE_STANDINGS),
                                         buffer_bytes(&scoreboard->message));
        }
    }
}
