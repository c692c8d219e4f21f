#include "server/game/match.h"

#include "server/game/send_turn.h"
#include "server/game/snapshot_feed.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"

enum { SNAPSHOTS_A_NEWS_TURN = 8 };
enum { LOADING_TICKS = 10 * TICKS_PER_SECOND }; /* Of play, that a slow download may miss. */

/* Asked each time, as a reload may move it. */
static const PackedWorld *match_world(const Match *match)
{
    const bool in_hub = match->kind == ROUND_ON_ROTATION && match->journey.hub;
    return in_hub ? &match->journey.packed_hub : &match_entry(match)->packed;
}

static Recorder *recorder_of(const Match *match)
{
    return match->kind < ROUND_ON_DRAFT ? match->config->recorder : NULL;
}

void match_invite(Match *match, Member *member)
{
    Message message = {
        .type = MESSAGE_ROUND,
        .round = { match->round_id, match->plan.mode, match->plan.movement,
                   match_world(match)->label, match->draft },
    };
    member->link.fetching = false;
    member->link.fetched = 0;
    member->link.board = (BoardSent){ 0 };
    member->link.visit = (RoundVisit){ .building = match->kind == ROUND_OF_BUILDING };
    campaign_feed_forget(&match->journey.feed, member);
    send_to(match->messenger, member, &message);
}

static void end_round(Match *match)
{
    run_recorder_stop(&match->runs);
    round_free(&match->round);
    match->round_id++;
}

static void begin_round(Match *match, RoundPlan plan)
{
    match->plan = plan;
    const Stage stage = stage_of(plan.world, plan.movement, plan.mode);
    round_init(&match->round, &stage, match->config->max_players, plan.time_limit);
    leaderboard_reset(&match->leaderboard, match->round_id);
    if (match->kind == ROUND_ON_ROTATION && !match->journey.hub) { /* Nothing is ranked there. */
        run_recorder_start(&match->runs, match->round_id, match_world(match));
    }
    FOR_EACH_MEMBER (member, match->members) {
        if (member->presence == MEMBER_CONNECTED) {
            match_invite(match, member);
        }
    }
    scoreboard_hurry(&match->scoreboard);
}

void match_start(Match *match, uint32_t world)
{
    end_round(match);
    rotation_entry_free(&match->apart);
    match->kind = ROUND_ON_ROTATION;
    match->draft = 0;
    begin_round(match, journey_arrive(&match->journey, world, match->round_id));
}

static void start_apart(Match *match, const RotationEntry *entry, RoundKind kind)
{
    const ServerConfig *config = match->config;
    end_round(match);
    if (entry != &match->apart) {
        rotation_entry_free(&match->apart);
        match->apart = *entry;
    }
    match->kind = kind;
    match->journey.feed.status.state = CAMPAIGN_NONE;
    begin_round(match,
                (RoundPlan){ entry->world, config->mode, config->movement, config->time_limit });
}

void match_start_apart(Match *match, const RotationEntry *entry, RoundKind kind)
{
    match->draft = 0;
    start_apart(match, entry, kind);
}

/* The draft is the worker's, so an empty world stands in for it. */
void match_start_building(Match *match, uint32_t draft)
{
    static const uint8_t STAND_IN[] = "block 0 0 0 stone\nspawn 0 1 0\n";
    Warnings warnings;
    Error none;
    const RotationEntry entry = {
        .world = world_parse("draft", (Bytes){ STAND_IN, sizeof STAND_IN - 1 }, &warnings, &none),
    };
    match->draft = draft;
    start_apart(match, &entry, ROUND_OF_BUILDING);
}

void match_restart(Match *match)
{
    if (match->kind == ROUND_ON_ROTATION) {
        match_start(match, match->journey.at);
    } else if (match->kind != ROUND_OF_BUILDING) {
        start_apart(match, &match->apart, match->kind);
    }
}

void match_start_over(Match *match)
{
    journey_begin(&match->journey);
    match_start(match, match->config->rotation->first);
}

void match_reset(Match *match)
{
    if (match->config->rotation->campaign && match->kind == ROUND_ON_ROTATION) {
        match_start_over(match);
    } else {
        match_restart(match);
    }
}

void match_open(Match *match)
{
    match->journey.config = match->config;
    match->journey.round = &match->round;
    match->journey.messenger = match->messenger;
    journey_follow_config(&match->journey, 0);
    match->leaderboard.messenger = match->messenger;
    match->runs = (RunRecorder){ &match->config->best_times, &match->round, match->messenger,
                                 &match->leaderboard, .runs = NULL };
    roster_log_init(&match->roster, match->members->capacity);
    replicator_init(&match->replicator, match->members->capacity);
    match_start_over(match);
}

void match_close(Match *match)
{
    run_recorder_stop(&match->runs);
    leaderboard_reset(&match->leaderboard, 0);
    round_free(&match->round);
    rotation_entry_free(&match->apart);
    journey_close(&match->journey);
    replicator_free(&match->replicator);
    buffer_free(&match->scoreboard.message);
    roster_log_free(&match->roster);
}

void match_note_member(Match *match, Member *member)
{
    roster_note_change(&match->roster, member);
    scoreboard_note_member(&match->scoreboard, match->members, member);
}

static SnapshotFeed feed_of(Match *match)
{
    return (SnapshotFeed){ match->messenger, &match->replicator, &match->round, match->round_id };
}

/* A team's clock runs from the start, so its time is only for who was there. One who was still
 * loading the world is excused for a while, unless they would set out from a checkpoint. */
static bool is_late(const Match *match, const Member *member)
{
    const Round *round = &match->round;
    return round->stage.mode == MODE_COOP && round->clock > 0 &&
           (member->joined > match->play_began || round->clock > LOADING_TICKS ||
            round->team.values[SLOT_CHECKPOINT] != 0);
}

void match_enter(Match *match, Member *member)
{
    if (match->kind == ROUND_OF_BUILDING) {
        return;
    }
    member->link.visit.ready = true;
    if (match_seat(match, member)->taken || member->spectating) {
        return;
    }
    if (match->round.phase == ROUND_WAITING) {
        log_news(match->messenger, "a %s round begins on %s", MODE_NAMES[match->plan.mode],
                 match->round.stage.world->name);
    }
    if (!match_seat(match, member)->kept) {
        member->late = is_late(match, member);
    }
    match_change_seat(match, match_seat(match, member)->kept ? ENTRY_RETURN : ENTRY_ENTER, member);
    const SnapshotFeed feed = feed_of(match);
    snapshot_feed_begin(&feed, member);
    scoreboard_note_member(&match->scoreboard, match->members, member);
}

void match_change_seat(Match *match, EntryType type, const Member *member)
{
    const SeatChange change = { type, member->id, member->name };
    if (seat_change_is_in_turn(&match->round, change)) {
        recorder_seat(recorder_of(match), &match->round, match_world(match), change);
        run_recorder_seat(&match->runs, change);
        seat_change_make(&match->round, change);
    }
}

static void answer_probe(Match *match, Member *member)
{
    const Seat *seat = match_seat(match, member);
    if (member->presence == MEMBER_CONNECTED && member->link.probe != 0 &&
        member->link.probe <= match->clock->tick && seat->taken) {
        Message message = { .type = MESSAGE_REPORT,
                            .report = { match->clock->tick, player_to_words(&seat->player) } };
        send_to(match->messenger, member, &message);
        member->link.probe = 0;
    }
}

static void step(Match *match)
{
    static const char *const OUTCOMES[OUTCOME_COUNT] = {
        [OUTCOME_FINISHED] = "the exit was reached",
        [OUTCOME_TIME_UP] = "time ran out",
    };
    Round *round = &match->round;
    const Round before = *round;
    round_step(round);
    if (round->clock == 0) {
        match->play_began = match->clock->now;
    }
    recorder_tick(recorder_of(match), round);
    run_recorder_tick(&match->runs);
    if (round->phase != before.phase || round->ends != before.ends) {
        scoreboard_hurry(&match->scoreboard);
    }
    if (round->phase == ROUND_RESULTS && before.phase != ROUND_RESULTS) {
        log_news(match->messenger, "the round on %s is over: %s", round->stage.world->name,
                 OUTCOMES[round->outcome]);
    }
    const uint32_t chosen =
        match->kind == ROUND_ON_ROTATION ? journey_step(&match->journey) : NO_PLACE;
    if (chosen != NO_PLACE) {
        match_start(match, chosen);
    } else if (round->phase == ROUND_OVER && match->kind == ROUND_ON_DRAFT) {
        match_restart(match);
    } else if (round->phase == ROUND_OVER) {
        const Itinerary itinerary = journey_itinerary(&match->journey);
        match_start(match, itinerary_after(&itinerary, round));
    }
}

static void play(Match *match)
{
    bool probed = false;
    FOR_EACH_MEMBER (member, match->members) {
        if (member->presence == MEMBER_CONNECTED) {
            match_seat(match, member)->input =
                input_queue_take(&member->link.inputs, match->clock->tick);
            probed |= member->link.probe != 0;
        }
    }
    if (match->kind != ROUND_OF_BUILDING) {
        step(match);
    }
    replicator_capture(&match->replicator, &match->round, match->clock->tick);
    for (uint32_t id = 0; probed && id < match->members->capacity; id++) {
        answer_probe(match, &match->members->all[id]);
    }
}

static void send_snapshots(Match *match)
{
    const SnapshotFeed feed = feed_of(match);
    const SendTurn turn = send_turn_of(match->clock, 1);
    for (uint32_t id = send_turn_first(turn); id < match->members->capacity;
         id = send_turn_next(turn, id)) {
        Member *member = &match->members->all[id];
        if (member->presence != MEMBER_CONNECTED) {
            continue;
        }
        const uint32_t next = send_turn_next(turn, id);
        const uint32_t after = send_turn_next(turn, next);
        if (after < match->members->capacity) {
            member_prefetch(&match->members->all[after], match->clock->tick + 1);
            replicator_prefetch(&match->replicator, &match->members->all[next].view);
        }
        snapshot_feed_send(&feed, member);
    }
}

/* The slow news that everyone gets reliably. Each member has a turn a few times a second. */
static void send_news(Match *match)
{
    /* First, so that nobody gets a roster that is newer than the rows which it names. */
    scoreboard_update(&match->scoreboard, match->messenger, &match->round);
    const SendTurn turn = send_turn_of(match->clock, SNAPSHOTS_A_NEWS_TURN);
    for (uint32_t id = send_turn_first(turn); id < match->members->capacity;
         id = send_turn_next(turn, id)) {
        Member *member = &match->members->all[id];
        if (member->presence == MEMBER_CONNECTED) {
            roster_serve(&match->roster, match->messenger, member);
            campaign_feed_serve(&match->journey.feed, match->messenger, member);
            leaderboard_serve(&match->leaderboard, &match->round, member);
            scoreboard_serve(&match->scoreboard, match->messenger, &match->round, member);
        }
    }
}

void match_tick(Match *match)
{
    play(match);
    send_snapshots(match);
    if (match->kind != ROUND_OF_BUILDING) {
        downloads_tick(&match->downloads, match->messenger, match->round_id,
                       buffer_bytes(&match_world(match)->bytes));
    }
    send_news(match);
}
