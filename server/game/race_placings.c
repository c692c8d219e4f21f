#include "server/game/race_placings.h"

#include "shared/base/memory.h"

enum { RANKING_TICKS = TICKS_PER_SECOND / 2 }; /* At most so often, and only after a change. */

static const Events ADVANCES =
    EVENT_BIT(EVENT_CHECKPOINT) | EVENT_BIT(EVENT_TREASURE) | EVENT_BIT(EVENT_EXIT);

void race_placings_init(RacePlacings *placings, Messenger *messenger, const Round *round)
{
    const uint32_t seats = messenger->members->capacity;
    *placings = (RacePlacings){ messenger, round, memory_new(seats, sizeof(RunReach)),
                                memory_new(seats, sizeof(RunReach)), .serial = 0 };
}

void race_placings_free(RacePlacings *placings)
{
    free(placings->runs);
    free(placings->ranked);
}

/* Returns whether it has changed. */
static bool follow_run(RunReach *run, const Seat *seat)
{
    const Player *player = &seat->player;
    if (player->clock + player->hold <= 0) {
        const bool had_begun = run->time != 0;
        *run = (RunReach){ .place = run->place };
        return had_begun;
    }
    if (!(seat->events & ADVANCES)) {
        return false;
    }
    if (seat->events & EVENT_BIT(EVENT_CHECKPOINT)) {
        run->checkpoints++;
    }
    run->treasures = (uint16_t)seat->own.values[SLOT_TREASURES];
    run->finished = player->status == PLAYER_FINISHED;
    run->time = player->clock;
    return true;
}

static int32_t compare_reach(const RunReach *a, const RunReach *b)
{
    if (a->finished || b->finished) {
        return b->finished - a->finished;
    }
    return a->checkpoints != b->checkpoints ? b->checkpoints - a->checkpoints
                                            : b->treasures - a->treasures;
}

static int by_place(const void *first, const void *second)
{
    const RunReach *a = first;
    const RunReach *b = second;
    const int32_t reach = compare_reach(a, b);
    if (reach != 0) {
        return reach;
    }
    return a->time != b->time ? a->time - b->time : a->id - b->id;
}

static void rank(RacePlacings *placings)
{
    uint32_t count = 0;
    for (PlayerId id = 0; id < placings->round->seat_count; id++) {
        RunReach *run = &placings->runs[id];
        run->id = id;
        run->place = 0;
        if (seat_counts(&placings->round->seats[id])) {
            placings->ranked[count++] = *run;
        }
    }
    qsort(placings->ranked, count, sizeof(RunReach), by_place);
    for (uint32_t i = 0; i < count; i++) {
        RunReach *run = &placings->ranked[i];
        run->place = placings->runs[run->id].place = (uint16_t)(i + 1);
    }
    placings->ranked_count = count;
    placings->stale = false;
    placings->serial++;
}

void race_placings_tick(RacePlacings *placings)
{
    for (uint32_t id = 0; id < placings->round->seat_count; id++) {
        const Seat *seat = &placings->round->seats[id];
        RunReach *run = &placings->runs[id];
        placings->stale |= seat->taken && follow_run(run, seat);
        placings->stale |= seat_counts(seat) != (run->place != 0);
    }
    if (placings->stale && placings->messenger->clock->tick % RANKING_TICKS == 0) {
        rank(placings);
    }
}

static Placing placing_of(const RunReach *run)
{
    return (Placing){ .id = run->id,
                      .place = run->place,
                      .checkpoints = run->checkpoints,
                      .treasures = run->treasures,
                      .finished = run->finished,
                      .time = run->time };
}

void race_placings_serve(const RacePlacings *placings, Member *member)
{
    RoundVisit *visit = &member->link.visit;
    if (!visit->shown || !member->link.watches || visit->placings_serial == placings->serial) {
        return;
    }
    visit->placings_serial = placings->serial;
    Message message = { .type = MESSAGE_PLACINGS, .placings.runner_count = placings->ranked_count };
    Placings *top = &message.placings;
    for (; top->count < MAX_PLACINGS && top->count < placings->ranked_count; top->count++) {
        top->rows[top->count] = placing_of(&placings->ranked[top->count]);
    }
    const bool follows = visit->viewpoint.kind == VIEWPOINT_FOLLOWING;
    const uint32_t place = placings->runs[follows ? visit->viewpoint.id : member->id].place;
    if (place > MAX_PLACINGS) {
        top->rows[MAX_PLACINGS - 1] = placing_of(&placings->ranked[place - 1]);
    }
    send_to(placings->messenger, member, &message);
}
