#include "server/game/scoreboard.h"

enum {
    SCOREBOARD_TICKS = 2 * TICKS_PER_SECOND,
    PINGS_TICKS = 3 * SCOREBOARD_TICKS, /* They always differ a little, which alone is no news. */
    CROWD = 128,
};

/* Without the ping, which only the rows that are sent need. */
static Standing standing_of(const Member *member, const Seat *seat)
{
    const bool has_played = seat->taken || seat->kept;
    Score score = has_played ? seat_score(seat) : (Score){ 0 };
    score.best_time = member->late ? 0 : score.best_time;
    return (Standing){ .id = member->id,
                       .score = score,
                       .lives = has_played ? seat->player.lives : 0,
                       .spectating = member->spectating };
}

static void add_ping(const Messenger *messenger, Standing *row)
{
    row->ping = (uint16_t)messenger_link(messenger, &messenger->members->all[row->id]).round_trip;
}

static bool has_score(const Standing *row, Score score, uint8_t lives)
{
    return row->score.best_time == score.best_time && row->score.treasures == score.treasures &&
           row->score.deaths == score.deaths && row->lives == lives;
}

/* Any other change hurries the scoreboard. */
static bool have_same_rows(const Standings *a, const Standings *b)
{
    bool same = a->count == b->count && a->ends == b->ends && a->player_count == b->player_count &&
                a->spectator_count == b->spectator_count;
    for (uint32_t i = 0; same && i < a->count; i++) {
        same = a->rows[i].id == b->rows[i].id &&
               has_score(&a->rows[i], b->rows[i].score, b->rows[i].lives);
    }
    return same;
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

static void rank(const Member *member, const Seat *seat, Standings *standings)
{
    const Standing row = standing_of(member, seat);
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

void scoreboard_update(Scoreboard *scoreboard, const Messenger *messenger, const Round *round)
{
    const NetTick tick = messenger->clock->tick;
    if (tick < scoreboard->due) {
        return;
    }
    Message message = {
        .type = MESSAGE_STANDINGS,
        .standings = { .phase = round->phase,
                       .outcome = round->outcome,
                       .ends = tick + round->ends - round->clock,
                       .player_count = messenger->members->connected },
    };
    FOR_EACH_MEMBER (member, messenger->members) {
        if (is_listed(member, &round->seats[member->id])) {
            message.standings.spectator_count += member->spectating;
            rank(member, &round->seats[member->id], &message.standings);
        }
    }
    for (uint32_t i = 0; i < message.standings.count; i++) {
        add_ping(messenger, &message.standings.rows[i]);
    }
    scoreboard->serial++;
    if (scoreboard->due == 0 || tick >= scoreboard->pings_due ||
        !have_same_rows(&scoreboard->top, &message.standings)) {
        scoreboard->news_serial = scoreboard->serial;
        scoreboard->pings_due = tick + PINGS_TICKS;
    }
    scoreboard->top = message.standings;
    message_encode(&message, &scoreboard->message);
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

void scoreboard_note_member(Scoreboard *scoreboard, const Members *members, Member *member)
{
    if (members->connected > CROWD && is_crowded_out(&scoreboard->top, member)) {
        member->link.standings_serial = 0;
    } else {
        scoreboard_hurry(scoreboard);
    }
}

void scoreboard_serve(const Scoreboard *scoreboard, Messenger *messenger, const Round *round,
                      Member *member)
{
    if (member->link.standings_serial == scoreboard->serial) {
        return;
    }
    MemberLink *link = &member->link;
    const Seat *seat = &round->seats[member->id];
    Standing own = standing_of(member, seat);
    const bool knows = link->standings_serial >= scoreboard->news_serial &&
                       has_score(&own, link->score, link->lives);
    link->standings_serial = scoreboard->serial;
    link->score = own.score;
    link->lives = own.lives;
    if (knows) {
        return;
    }
    if (is_listed(member, seat) && is_crowded_out(&scoreboard->top, member)) {
        Message message = { .type = MESSAGE_STANDINGS, .standings = scoreboard->top };
        add_ping(messenger, &own);
        message.standings.rows[MAX_STANDINGS - 1] = own;
        send_to(messenger, member, &message);
    } else {
        send_encoded(messenger, member, MESSAGE_STANDINGS, buffer_bytes(&scoreboard->message));
    }
}
