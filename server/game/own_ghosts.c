#include "server/game/own_ghosts.h"

#include "server/game/leaderboard.h"

enum {
    PIECE_TICKS = 8,
    DELIVERY_SECONDS = 60, /* The longest run needs 35. */
};

static const RunDelivery *end_of(const OwnGhosts *ghosts)
{
    return ghosts->deliveries + MAX_OWN_RUNS;
}

static void release(RunDelivery *delivery)
{
    buffer_free(&delivery->own.run);
    delivery->step = DELIVERY_FREE;
}

void own_ghosts_free(OwnGhosts *ghosts)
{
    for (RunDelivery *delivery = ghosts->deliveries; delivery < end_of(ghosts); delivery++) {
        release(delivery);
    }
}

/* A seat has one at most. */
static RunDelivery *find_delivery(OwnGhosts *ghosts, PlayerId id)
{
    for (RunDelivery *delivery = ghosts->deliveries; delivery < end_of(ghosts); delivery++) {
        if (delivery->step != DELIVERY_FREE && delivery->own.player.id == id) {
            return delivery;
        }
    }
    return NULL;
}

void own_ghosts_serve(OwnGhosts *ghosts, RoundId round, Member *member)
{
    RoundVisit *visit = &member->link.visit;
    const BestTimeRequests *keeper = ghosts->keeper;
    /* Only once in the round, or the pieces might overtake its announcement. */
    if (visit->own_run_asked || !visit->shown || !member->link.watches || !keeper->context ||
        find_delivery(ghosts, member->id)) {
        return;
    }
    const OwnRun wanted = { { member->id, member->key }, .league = member_league(member) };
    for (RunDelivery *delivery = ghosts->deliveries; delivery < end_of(ghosts); delivery++) {
        if (delivery->step == DELIVERY_FREE) {
            visit->own_run_asked = keeper->ask_own_run(keeper->context, &wanted);
            *delivery = (RunDelivery){ visit->own_run_asked ? DELIVERY_ASKED : DELIVERY_FREE, round,
                                       .own = wanted };
            return;
        }
    }
}

/* Returns whether there is more to send. */
static bool send_piece(OwnGhosts *ghosts, RoundId round, RunDelivery *delivery)
{
    const Buffer *run = &delivery->own.run;
    Member *member = members_find_connected(ghosts->messenger->members, delivery->own.player);
    /* After a resume it is asked for afresh. */
    if (!member || !member->link.visit.own_run_asked || delivery->round != round ||
        run->size == 0 || ghosts->messenger->clock->now > delivery->deadline) {
        return false;
    }
    if (may_send_bulk(ghosts->messenger, member)) {
        Leader holder = { .time = delivery->own.ticks };
        memcpy(holder.name, member->name, NAME_BYTES);
        Message message = { .type = MESSAGE_OWN_GHOST,
                            .ghost = ghost_piece_next(round, &holder, run, &delivery->sent) };
        send_bulk(ghosts->messenger, member, &message);
    }
    return delivery->sent < run->size;
}

void own_ghosts_tick(OwnGhosts *ghosts, RoundId round)
{
    const BestTimeRequests *keeper = ghosts->keeper;
    const GameClock *clock = ghosts->messenger->clock;
    bool waiting = false;
    for (RunDelivery *delivery = ghosts->deliveries; delivery < end_of(ghosts); delivery++) {
        waiting |= delivery->step == DELIVERY_ASKED;
        if (delivery->step == DELIVERY_SENDING &&
            (delivery->sent == 0 || clock->tick % PIECE_TICKS == 0) &&
            !send_piece(ghosts, round, delivery)) {
            release(delivery);
        }
    }
    for (OwnRun answer; waiting && keeper->take_own_run(keeper->context, &answer);) {
        RunDelivery *delivery = find_delivery(ghosts, answer.player.id);
        delivery->step = DELIVERY_SENDING;
        delivery->own = answer;
        delivery->deadline = clock->now + DELIVERY_SECONDS * SECOND;
    }
}
