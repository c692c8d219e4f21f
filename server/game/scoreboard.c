#include "server/game/scoreboard.h"

enum { SCOREBOARD_TICKS = 2 * TICKS_PER_SECOND };

static Standing standing_of(const Outbox *outbox, const Member *member, const Seat *seat)
{
    const bool has_played = seat->taken || seat->kept;
    Score score = has_played ? seat_score(seat) : (Score){ 0 };
    score.best_time = member->late ? 0 : score.best_time;
    return (Standing){ .id = member->id,
                       .score = score,
                       .lives = has_played ? seat->player.lives : 0,
                       .ping = (uint16_t)outbox_link(outbox, member).round_trip,
                       .spectating = member->spectating };
}

static bool ranks_above(const Standing *a, const Standing *b)
{
    if (a->spectating != b->spectating && a->score.best_time == b->score.best_time) {
        return b->spectating;
    }
    return score_ranks_above(&a->score, &b->score);
}

static bool is_listed(const Member *member, const Seat *seat)
{
    return seat->taken || (member->presence == MEMBER_CONNECTED &&
                           (member->spectating || member->link.visit.building));
}

static void rank(const Outbox *outbox, const Member *member, const Seat *seat, Standings *standings)
{
    const Standing row = standing_of(outbox, member, seat);
    uint32_t place = standings->count;
    standings->count += standings->count < MAX_STANDINGS;
    for (; place > 0 && ranks_above(&row, &standings->rows[place - 1]); place--) {
        if (place < MAX_STANDINGS) {
            standings->rows[place] = standings->rows[place - 1];
        }
    }
    if (place < MAX_STANDINGS) {
        standings->rows[place] = row;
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
        if (is_listed(member, &round->seats[member->id])) {
            message.standings.spectator_count += member->spectating;
            rank(outbox, member, &round->seats[member->id], &message.standings);
        }
    }
    scoreboard->top = message.standings;
    message_encode(&message, &scoreboard->message);
    scoreboard->serial++;
    scoreboard->due = tick + SCOREBOARD_TICKS;
}

static bool is_crowded_out(const Standings *top, const Member *member)
{
    for (uint32_t i = 0; i < top->count; i++) {
        if (top->rows[i].id == member->id) {
            return false;
        }
    }
    return top->count == MAX_STANDINGS;
}

void scoreboard_serve(const Scoreboard *scoreboard, Outbox *outbox, const Round *round,
                      Member *member)
{
    if (member->link.standings_serial == scoreboard->serial) {
        return;
    }
    member->link.standings_serial = scoreboard->serial;
    const Seat *seat = &round->seats[member->id];
    if (is_listed(member, seat) && is_crowded_out(&scoreboard->top, member)) {
        Message message = { .type = MESSAGE_STANDINGS, .standings = scoreboard->top };
        message.standings.rows[MAX_STANDINGS - 1] = standing_of(outbox, member, seat);
        send_to(outbox, member, &message);
    } else {
        outbox->transport->ops->send(outbox->transport, member->link.peer,
                                     message_channel(MESSAGE_STANDINGS),
                                     buffer_bytes(&scoreboard->message));
    }
}
