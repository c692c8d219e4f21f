#include "server/game/run_recorder.h"

#include <stdlib.h>
#include <string.h>

#include "server/game/leaderboard.h"
#include "server/game/outbox.h"
#include "shared/base/memory.h"

void run_recorder_start(Server *server)
{
    if (!server->config.archive) {
        return;
    }
    RunRecorder *keeper = &server->run_recorder;
    const Round *round = &server->round;
    const PackedWorld *world = &server->config.rotation->entries[server->world].packed;
    Job job = { .kind = JOB_ROUND,
                .round = { server->round_id, round->stage.mode,
                           (ProfileId)(round->stage.profile - PROFILES), round->seat_count,
                           round->ends, world->label } };
    if (memcmp(keeper->world.hash, world->label.hash, WORLD_HASH_BYTES) != 0) {
        buffer_append(&job.bytes, world->bytes.data, world->bytes.size);
        keeper->world = world->label;
    }
    archive_submit(server->config.archive, &job);
    if (round->stage.mode == MODE_RACE) {
        keeper->runs = memory_new(round->seat_count, sizeof *keeper->runs);
    } else {
        keeper->input_log = memory_new(1, sizeof *keeper->input_log);
    }
}

static void add_claim(Server *server, const Member *member)
{
    Job *job = &server->run_recorder.finishes;
    job->claims = memory_grow(job->claims, job->claim_count, sizeof *job->claims);
    Claim *claim = &job->claims[job->claim_count++];
    *claim = (Claim){ .player = { member->id, member->key },
                      .league = member_league(member),
                      .ticks = member_seat(server, member)->player.finish_time,
                      .is_best = true };
    memcpy(claim->name, member->name, NAME_BYTES);
}

/* Takes over `evidence`, which is empty if it had to be let go. */
static void hand_in(Server *server, Buffer *evidence)
{
    Job job = server->run_recorder.finishes;
    job.kind = JOB_CLAIMS;
    job.bytes = *evidence;
    *evidence = (Buffer){ 0 };
    server->run_recorder.finishes = (Job){ 0 };
    if (job.claim_count == 0 || !archive_submit(server->config.archive, &job)) {
        job.refusal = "the server's disk cannot keep up";
        leaderboard_announce(server, &job);
        job_free(&job);
    }
}

void run_recorder_stop(Server *server)
{
    RunRecorder *keeper = &server->run_recorder;
    if (keeper->input_log) {
        hand_in(server, &keeper->input_log->bytes);
    }
    for (uint32_t i = 0; keeper->runs && i < server->round.seat_count; i++) {
        buffer_free(&keeper->runs[i].bytes);
    }
    free(keeper->input_log);
    free(keeper->runs);
    *keeper = (RunRecorder){ .world = keeper->world };
}

/* A run without bytes is not being noted, until it next begins. */
static void drop_run(RunRecorder *keeper, RunWriter *run)
{
    keeper->run_bytes -= run->bytes.capacity;
    buffer_free(&run->bytes);
}

static void begin_run(RunRecorder *keeper, RunWriter *run, uint8_t held)
{
    drop_run(keeper, run);
    run_begin(run, held);
    keeper->run_bytes += run->bytes.capacity;
}

void run_recorder_seat(Server *server, SeatChange change)
{
    RunRecorder *keeper = &server->run_recorder;
    if (keeper->input_log && !keeper->overflowed) {
        input_log_seat(keeper->input_log, change);
    } else if (keeper->runs && change.type == ENTRY_ENTER) {
        begin_run(keeper, &keeper->runs[change.seat], 0);
    } else if (keeper->runs && change.type == ENTRY_LEAVE) {
        drop_run(keeper, &keeper->runs[change.seat]);
    }
}

static void follow_racer(Server *server, uint32_t id)
{
    RunRecorder *keeper = &server->run_recorder;
    const Seat *seat = &server->round.seats[id];
    RunWriter *run = &keeper->runs[id];
    if (seat->events & EVENT_BIT(EVENT_RESTART)) {
        begin_run(keeper, run, seat->player.buttons);
    }
    /* A countdown, as after a resume, only brings the clock up to where the run left off. */
    if (run->bytes.size > 0 && seat->player.clock > run->ticks) {
        keeper->run_bytes -= run->bytes.capacity;
        run_add(run, seat->input);
        keeper->run_bytes += run->bytes.capacity;
        if (run->bytes.size > MAX_RUN_BYTES || run->ticks > MAX_RUN_TICKS) {
            drop_run(keeper, run);
        }
    }
    if (seat->events & EVENT_BIT(EVENT_EXIT)) {
        keeper->run_bytes -= run->bytes.capacity;
        add_claim(server, &server->members[id]);
        hand_in(server, &run->bytes);
    }
}

static void follow_race(Server *server)
{
    RunRecorder *keeper = &server->run_recorder;
    const Round *round = &server->round;
    for (uint32_t id = 0; id < round->seat_count; id++) {
        if (round->seats[id].taken) {
            follow_racer(server, id);
        }
    }
    while (keeper->run_bytes > MAX_RUNS_BYTES) {
        RunWriter *largest = keeper->runs;
        for (RunWriter *run = keeper->runs; run < keeper->runs + round->seat_count; run++) {
            largest = run->bytes.size > largest->bytes.size ? run : largest;
        }
        drop_run(keeper, largest);
    }
}

static void finish_with_team(Server *server, const Member *member)
{
    if (member->late) {
        tell(server, member,
             "Your time is not kept: you joined this round after its start. The next one counts.");
    } else {
        add_claim(server, member);
    }
}

/* A team's finishes wait for the end of play, 15 seconds at most, and then share one replay. */
static void follow_team(Server *server)
{
    RunRecorder *keeper = &server->run_recorder;
    const Round *round = &server->round;
    if (!keeper->overflowed) {
        input_log_tick(keeper->input_log, round);
    }
    for (uint32_t id = 0; round->outcome == OUTCOME_FINISHED && id < round->seat_count; id++) {
        if (round->seats[id].taken && round->seats[id].events & EVENT_BIT(EVENT_EXIT)) {
            finish_with_team(server, &server->members[id]);
        }
    }
    if (keeper->input_log->bytes.size > MAX_INPUT_LOG_BYTES) {
        keeper->overflowed = true;
        hand_in(server, &keeper->input_log->bytes);
    }
}

void run_recorder_tick(Server *server)
{
    if (server->round.phase == ROUND_WAITING) {
        return;
    }
    if (server->run_recorder.runs) {
        follow_race(server);
    } else if (server->run_recorder.input_log) {
        follow_team(server);
    }
    if (server->round.phase == ROUND_RESULTS) {
        run_recorder_stop(server);
    }
}
