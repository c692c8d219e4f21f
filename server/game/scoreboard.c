#include "server/game/scoreboard.h"

enum { SCOREBOARD_TICKS = 2 * TICKS_PER_SECOND };

static void rank(const Outbox *outbox, const Member *member, const Seat *seat, Standings *standings)
{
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
        const PeerInfo info = outbox_link(outbox, member);
        standings->rows[place] = (Standing){ .id = member->id,
                                             .score = score,
                                             .lives = seat->player.lives,
                                             .ping = (uint16_t)info.round_trip };
    }
}

void scoreboard_update(Scoreboard *scoreboard, const Outbox *outbox, const Round *round)
{
    const NetTick tick = outbox->clock->tick;
    if (tick < scoreboard->due) {
        return;
    }
    Message message = {
        .type = MESSAGE_STANDINGS,
        .standings = { .phase = round->phase,
                       .outcome = round->outcome,
                       .ends = tick + round->ends - round->clock,
                       .player_count = outbox->members->connected },
    };
    FOR_EACH_MEMBER (member, outbox->members) {
        if (round->seats[member->id].taken) {
            rank(outbox, member, &round->seats[member->id], &message.standings);
        }
    }
    message_encode(&message, &scoreboard->message);
    scoreboard->serial++;
    scoreboard->due = tick + SCOREBOARD_TICKS;
}

void scoreboard_serve(const Scoreboard *scoreboard, Outbox *outbox, Member *member)
{
    if (member->link.standings_serial != scoreboard->serial) {
        member->link.standings_serial = scoreboard->serial;
        outbox->transport->ops->send(outbox->transport, member->link.peer,
                                     message_channel(MESSAGE_STANDINGS),
                                     buffer_bytes(&scoreboard->message));
    }
}
