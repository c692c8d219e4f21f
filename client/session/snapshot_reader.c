#include "client/session/snapshot_reader.h"

static Baseline *baseline_at(SnapshotReader *snapshots, NetTick tick)
{
    return &snapshots->baselines[tick / SNAPSHOT_INTERVAL % SNAPSHOT_HISTORY];
}

/* Rebuilds the whole state, and keeps it for later deltas. NULL if that cannot be done. */
static const Baseline *expand(SnapshotReader *snapshots, const Snapshot *snapshot, Player *player)
{
    const NetTick base_tick = snapshot->tick - (NetTick)snapshot->age * SNAPSHOT_INTERVAL;
    if (base_tick <= 0 ||
        (snapshot->age > 0 && baseline_at(snapshots, base_tick)->tick != base_tick)) {
        return NULL;
    }
    const Baseline *base = baseline_at(snapshots, base_tick);
    Baseline *whole = baseline_at(snapshots, snapshot->tick);
    whole->tick = 0;
    whole->self = snapshot->self;
    if (snapshot->age > 0) {
        player_words_add(&whole->self, &base->self, 1);
    }
    if (!player_from_words(&whole->self, player) ||
        !crowd_read(snapshot->crowd, &base->crowd, snapshot->age, &whole->crowd)) {
        return NULL;
    }
    whole->tick = snapshot->tick;
    return whole;
}

static void correct_movers(Session *session, NetTick tick, bool entering)
{
    const Prediction *prediction = &session->prediction;
    const Moment now = prediction_moment(prediction);
    const Moment confirmed =
        moment_of(now.world, &prediction->confirmed_progress, prediction->confirmed.clock);
    if (entering) {
        mover_view_cut(session->movers, &now);
    } else {
        mover_view_correct(session->movers, &now, &confirmed,
                           remote_players_time_of(session->others, tick) - session->now);
    }
}

static void reconcile(Session *session, NetTick tick, const Player *truth)
{
    Prediction *prediction = &session->prediction;
    const bool entering = !prediction->active;
    const Correction wrong =
        prediction_reconcile(prediction, tick, truth, &session->inputs, session->tick);
    if (session->now - session->playing_since > SECOND) {
        session->stats.corrections += wrong.player;
        session->stats.world_corrections += wrong.world;
    }
    if (entering) {
        event_feed_start(&session->events, &truth->tally);
    }
    event_feed_follow(&session->events, &prediction->player.tally, prediction->tick);
    if (session->movers) {
        correct_movers(session, tick, entering);
    }
}

/* What was shown until now was someone else's game, so nothing is to be eased or compared. */
static void change_viewpoint(Session *session)
{
    const Viewpoint *viewpoint = &session->snapshots.announced;
    session->snapshots.shown = *viewpoint;
    session->prediction.active = false;
    memset(session->prediction.error, 0, sizeof session->prediction.error);
    if (session->config.watches) {
        spectator_view_clear(session->spectator);
        remote_players_hide(session->others, viewpoint->kind == VIEWPOINT_FOLLOWING
                                                 ? viewpoint->id
                                                 : session->link.id);
    }
}

static void take_game(Session *session, const Snapshot *snapshot)
{
    SnapshotReader *snapshots = &session->snapshots;
    Prediction *prediction = &session->prediction;
    Player player;
    const Baseline *whole = expand(snapshots, snapshot, &player);
    if (!whole) {
        return;
    }
    for (uint32_t i = 0; i < whole->crowd.who.count; i++) {
        snapshots->seen[whole->crowd.who.ids[i]] = (uint32_t)snapshot->tick;
    }
    if (session->others) {
        remote_players_add(session->others, snapshot->tick, &whole->crowd, session->now);
    }
    if (!prediction_take_changes(prediction, snapshot)) {
        return;
    }
    snapshots->acknowledged = snapshot->tick;
    snapshots->phase = snapshot->phase;
    if (snapshots->shown.serial != snapshots->announced.serial) {
        change_viewpoint(session);
    }
    const bool spectating = snapshots->shown.kind != VIEWPOINT_OWN;
    const Standings *standings = &session->news.standings;
    prediction->frozen = spectating || snapshot->phase >= ROUND_RESULTS;
    prediction->alone = standings->player_count <= standings->spectator_count + 1;
    if (spectating && session->spectator) {
        const Moment confirmed =
            moment_of(prediction->stage.world, &prediction->confirmed_progress, player.clock);
        spectator_view_add(session->spectator, snapshot->tick, &player, &confirmed);
    }
    if (session->playing_since == 0) {
        session->playing_since = session->now;
    }
    reconcile(session, snapshot->tick, &player);
}

void snapshot_reader_take(Session *session, const Snapshot *snapshot)
{
    SnapshotReader *snapshots = &session->snapshots;
    session->link.heard = session->now;
    session->stats.snapshots++;
    if (snapshots->newest == 0) {
        input_stream_start(&session->inputs, snapshot->tick, session->now, session->may_stall);
        session->tick = snapshot->tick;
    } else if (snapshot->tick > snapshots->newest + SNAPSHOT_INTERVAL) {
        session->stats.lost +=
            (uint64_t)(snapshot->tick - snapshots->newest) / SNAPSHOT_INTERVAL - 1;
    }
    input_stream_receipt(&session->inputs, &snapshot->receipt);
    if (snapshot->tick <= snapshots->newest) {
        return;
    }
    snapshots->newest = snapshot->tick;
    input_stream_skip_to(&session->inputs, snapshot->tick, session->now);
    session->tick = snapshot->tick > session->tick ? snapshot->tick : session->tick;
    if (snapshot->playing && session->entrance.world &&
        snapshot->round == session->entrance.round.round &&
        snapshot->viewpoint == snapshots->announced.serial) {
        take_game(session, snapshot);
    }
}
