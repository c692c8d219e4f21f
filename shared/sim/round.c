#include "shared/sim/round.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/hatching.h"

void round_init(Round *round, const Stage *stage, uint32_t seat_count, int32_t time_limit)
{
    const bool race = stage->mode == MODE_RACE;
    const int32_t usual_limit = race ? RACE_TIME_LIMIT : COOP_TIME_LIMIT;
    *round = (Round){
        .stage = *stage,
        .clock = stage_is_hub(stage) ? -LATE_ENTRY_TICKS : -COUNTDOWN_TICKS,
        .ends = time_limit > 0 ? time_limit : usual_limit,
        .seats = memory_new(seat_count, sizeof(Seat)),
        .seat_count = seat_count,
        .present = memory_new(seat_count, sizeof(Player *)),
    };
    progress_init(&round->team, stage->world);
    for (uint32_t i = 0; race && i < seat_count; i++) {
        progress_init(&round->seats[i].own, stage->world);
    }
}

void round_free(Round *round)
{
    for (uint32_t i = 0; i < round->seat_count; i++) {
        progress_free(&round->seats[i].own);
    }
    progress_free(&round->team);
    free(round->seats);
    free(round->present);
    *round = (Round){ 0 };
}

const Progress *round_progress(const Round *round, uint32_t seat)
{
    return round->stage.mode == MODE_RACE ? &round->seats[seat].own : &round->team;
}

Score seat_score(const Seat *seat)
{
    Score score = seat->score;
    score.deaths += seat->given_up;
    return score;
}

bool seat_counts(const Seat *seat)
{
    return seat->taken && seat->idle < IDLE_TICKS;
}

static void step_seat(Round *round, Seat *seat)
{
    const bool race = round->stage.mode == MODE_RACE;
    Progress *progress = race ? &seat->own : &round->team;
    const int32_t treasures = progress->values[SLOT_TREASURES];
    const uint8_t lives = seat->player.lives;
    seat->events = race ? player_step(&round->stage, progress, &seat->player, seat->input)
                        : player_move(&round->stage, progress, &seat->player, seat->input);
    seat->idle = input_is_neutral(seat->input) ? seat->idle + 1 : 0;

    Score *score = &seat->score;
    const int32_t found = progress->values[SLOT_TREASURES];
    score->treasures =
        race ? max_i32(score->treasures, found) : score->treasures + found - treasures;
    const bool died = seat->events & DEATH_EVENTS;
    score->deaths += died;
    const bool gave_up = !race && !died && seat->player.lives < lives;
    seat->given_up += gave_up;
    round->deaths += !race && (died || gave_up);
    const int32_t time = seat->player.finish_time;
    if (seat->events & EVENT_BIT(EVENT_EXIT) &&
        (score->best_time == 0 || time < score->best_time)) {
        score->best_time = time;
    }
    if (seat->events & EVENT_BIT(EVENT_EXIT) && round->outcome == OUTCOME_UNDECIDED) {
        round->outcome = OUTCOME_FINISHED;
        if (!race) {
            round->finish_time = time;
            round->ends = min_i32(round->ends, round->clock + round->stage.rules->last_call);
        }
    }
}

/* Fills Round.present, in seat order, and returns how many there are. */
static uint32_t list_present(Round *round)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < round->seat_count; i++) {
        if (round->seats[i].taken) {
            round->present[count++] = &round->seats[i].player;
        }
    }
    return count;
}

static void step_team_world(Round *round)
{
    bool any_awake = false;
    for (uint32_t i = 0; i < round->seat_count; i++) {
        any_awake |= seat_counts(&round->seats[i]);
    }
    for (uint32_t i = 0; any_awake && i < round->seat_count; i++) {
        Seat *seat = &round->seats[i];
        if (seat->taken && !seat_counts(seat)) {
            round_take_back(round, seat);
        }
    }
    const uint32_t count = list_present(round);
    world_step(&(Team){ &round->stage, moment_of(round->stage.world, &round->team, round->clock),
                        &round->team, round->present, count, .partial = false });
}

static bool is_expected_back(const Seat *seat)
{
    return seat->kept && seat->player.lives > 0 && seat->idle < IDLE_TICKS;
}

/* Whether someone has this status, and so does everyone who counts. */
static bool all_are(const Round *round, PlayerStatus status)
{
    bool any = false;
    for (uint32_t i = 0; i < round->seat_count; i++) {
        const Seat *seat = &round->seats[i];
        if (seat->taken && seat->player.status == status) {
            any = true;
        } else if (seat_counts(seat) || (status == PLAYER_OUT && is_expected_back(seat))) {
            return false;
        }
    }
    return any;
}

/* The short wait lets each client hear of it, and so predict its own return. */
static void regroup(Round *round)
{
    bool news = false;
    for (Seat *seat = round->seats; seat < round->seats + round->seat_count; seat++) {
        news |= hatch_within(&seat->player, round->stage.rules->regroup) && seat->taken;
    }
    round->all_outs += news;
}

static void share_finish(Round *round)
{
    for (Seat *seat = round->seats; seat < round->seats + round->seat_count; seat++) {
        if (seat->taken) {
            round_take_back(round, seat);
            seat->player.status = PLAYER_FINISHED;
            seat->player.out = 0;
        }
    }
}

static void judge(Round *round)
{
    const bool coop = round->stage.mode == MODE_COOP;
    const Rules *rules = round->stage.rules;
    const bool all_out = coop && all_are(round, PLAYER_OUT);
    if (all_out && rules->regroup > 0) {
        regroup(round);
    }
    Outcome otherwise = OUTCOME_TIME_UP;
    if (all_out && rules->regroup == 0) {
        otherwise = OUTCOME_ALL_OUT;
    } else if (round->clock < round->ends && !(coop && all_are(round, PLAYER_FINISHED))) {
        return;
    }
    if (round->outcome == OUTCOME_UNDECIDED) {
        round->outcome = otherwise;
    }
    if (coop && round->outcome == OUTCOME_FINISHED && rules->shared_finish) {
        share_finish(round);
    }
    round->phase = ROUND_RESULTS;
    round->ends =
        round->clock + (round->outcome == OUTCOME_ALL_OUT ? COUNTDOWN_TICKS : rules->results);
}

void round_step(Round *round)
{
    if (round->phase == ROUND_WAITING || round->phase == ROUND_OVER) {
        return;
    }
    round->clock++;
    if (round->phase == ROUND_RESULTS) {
        round->phase = round->clock < round->ends ? ROUND_RESULTS : ROUND_OVER;
        for (uint32_t i = 0; i < round->seat_count; i++) {
            round->seats[i].events = 0;
        }
        return;
    }
    round->phase = round->clock > 0 ? ROUND_PLAY : ROUND_COUNTDOWN;
    bool any_out = false;
    for (uint32_t i = 0; i < round->seat_count; i++) {
        if (round->seats[i].taken) {
            step_seat(round, &round->seats[i]);
            any_out |= round->seats[i].player.status == PLAYER_OUT;
        }
    }
    if (any_out && round->stage.rules->hatching) {
        hatch_touched_eggs(round->present, list_present(round));
    }
    if (round->stage.mode == MODE_COOP && world_needs_step(round->stage.world)) {
        step_team_world(round);
    }
    judge(round);
}
