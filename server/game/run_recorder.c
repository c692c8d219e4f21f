#include "server/game/run_recorder.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

void run_recorder_start(RunRecorder *recorder, RoundId id, const PackedWorld *world)
{
    const BestTimeRequests *times = recorder->best_times;
    if (!times->context) {
        return;
    }
    const Round *round = recorder->round;
    const RoundTerms terms = { id,
                               round->stage.mode,
                               (ProfileId)(round->stage.profile - PROFILES),
                               round->seat_count,
                               round->ends,
                               world->label };
    const bool known = memcmp(recorder->world.hash, world->label.hash, WORLD_HASH_BYTES) == 0;
    times->begin_round(times->context, &terms, known ? (Bytes){ 0 } : buffer_bytes(&world->bytes));
    recorder->world = world->label;
    if (round->stage.mode == MODE_RACE) {
        recorder->runs = memory_new(round->seat_count, sizeof *recorder->runs);
    } else {
        recorder->input_log = memory_new(1, sizeof *recorder->input_log);
    }
}

static void add_claim(RunRecorder *recorder, const Member *member)
{
    ClaimBatch *batch = &recorder->finishes;
    batch->claims = memory_grow(batch->claims, batch->count, sizeof *batch->claims);
    Claim *claim = &batch->claims[batch->count++];
    *claim = (Claim){ .player = { member->id, member->key },
                      .league = member_league(member),
                      .ticks = recorder->round->seats[member->id].player.finish_time,
                      .is_best = true };
    memcpy(claim->name, member->name, NAME_BYTES);
}

/* Takes over `evidence`, which is empty if it had to be let go. */
static void hand_in(RunRecorder *recorder, Buffer *evidence)
{
    ClaimBatch batch = recorder->finishes;
    batch.evidence = *evidence;
    *evidence = (Buffer){ 0 };
    recorder->finishes = (ClaimBatch){ 0 };
    if (batch.count == 0 || !recorder->best_times->submit(recorder->best_times->context, &batch)) {
        batch.refusal = "the server's disk cannot keep up";
        leaderboard_announce(recorder->leaderboard, &batch);
        claim_batch_free(&batch);
    }
}

void run_recorder_stop(RunRecorder *recorder)
{
    if (recorder->input_log) {
        hand_in(recorder, &recorder->input_log->bytes);
    }
    for (uint32_t i = 0; recorder->runs && i < recorder->round->seat_count; i++) {
        buffer_free(&recorder->runs[i].bytes);
    }
    free(recorder->input_log);
    free(recorder->runs);
    recorder->input_log = NULL;
    recorder->runs = NULL;
    recorder->run_bytes = 0;
    recorder->overflowed = false;
}

/* A run without bytes is not being noted, until it next begins. */
static void drop_run(RunRecorder *recorder, RunWriter *run)
{
    recorder->run_bytes -= run->bytes.capacity;
    buffer_free(&run->bytes);
}

static void begin_run(RunRecorder *recorder, RunWriter *run, uint8_t held)
{
    drop_run(recorder, run);
    run_begin(run, held);
    recorder->run_bytes += run->bytes.capacity;
}

void run_recorder_seat(RunRecorder *recorder, SeatChange change)
{
    if (recorder->input_log && !recorder->overflowed) {
        input_log_seat(recorder->input_log, change);
    } else if (recorder->runs && change.type == ENTRY_ENTER) {
        begin_run(recorder, &recorder->runs[change.seat], 0);
    } else if (recorder->runs && change.type == ENTRY_LEAVE) {
        drop_run(recorder, &recorder->runs[change.seat]);
    }
}

static void follow_racer(RunRecorder *recorder, uint32_t id)
{
    const Seat *seat = &recorder->round->seats[id];
    RunWriter *run = &recorder->runs[id];
    if (seat->events & EVENT_BIT(EVENT_RESTART)) {
        begin_run(recorder, run, seat->player.buttons);
    }
    /* A countdown, as after a resume, only brings the clock up to where the run left off. */
    if (run->bytes.size > 0 && seat->player.clock > run->ticks) {
        recorder->run_bytes -= run->bytes.capacity;
        run_add(run, seat->input);
        recorder->run_bytes += run->bytes.capacity;
        if (run->bytes.size > MAX_RUN_BYTES || run->ticks > MAX_RUN_TICKS) {
            drop_run(recorder, run);
        }
    }
    if (seat->events & EVENT_BIT(EVENT_EXIT)) {
        recorder->run_bytes -= run->bytes.capacity;
        add_claim(recorder, &recorder->messenger->members->all[id]);
        hand_in(recorder, &run->bytes);
    }
}

static void follow_race(RunRecorder *recorder)
{
    const Round *round = recorder->round;
    for (uint32_t id = 0; id < round->seat_count; id++) {
        if (round->seats[id].taken) {
            follow_racer(recorder, id);
        }
    }
    while (recorder->run_bytes > MAX_RUNS_BYTES) {
        RunWriter *largest = recorder->runs;
        for (RunWriter *run = recorder->runs; run < recorder->runs + round->seat_count; run++) {
            largest = run->bytes.size > largest->bytes.size ? run : largest;
        }
        drop_run(recorder, largest);
    }
}

static void finish_with_team(RunRecorder *recorder, const Member *member)
{
    if (member->late) {
        tell(recorder->messenger, member,
             "Your time is not kept: you joined this round after its start. The next one counts.");
    } else if (!round_counts(recorder->round)) {
        tell(
            recorder->messenger, member,
            "Your time is not kept: everyone was out of lives in this round. The next one counts.");
    } else {
        add_claim(recorder, member);
    }
}

/* A team's finishes wait for the end of play, a minute at most, and then share one replay. */
static void follow_team(RunRecorder *recorder)
{
    const Round *round = recorder->round;
    if (!recorder->overflowed) {
        input_log_tick(recorder->input_log, round);
    }
    for (uint32_t id = 0; round->outcome == OUTCOME_FINISHED && id < round->seat_count; id++) {
        if (round->seats[id].taken && round->seats[id].events & EVENT_BIT(EVENT_EXIT)) {
            finish_with_team(recorder, &recorder->messenger->members->all[id]);
        }
    }
    if (recorder->input_log->bytes.size > MAX_INPUT_LOG_BYTES) {
        recorder->overflowed = true;
        hand_in(recorder, &recorder->input_log->bytes);
    }
}

void run_recorder_tick(RunRecorder *recorder)
{
    if (recorder->round->phase == ROUND_WAITING) {
        return;
    }
    if (recorder->runs) {
        follow_race(recorder);
    } else if (recorder->input_log) {
        follow_team(recorder);
    }
    if (recorder->round->phase == ROUND_RESULTS) {
        run_recorder_stop(recorder);
    }
}
