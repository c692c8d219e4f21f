#include "client/session/snapshot_reader.h"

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

/* Whose player the snapshots have as their own. */
static PlayerId viewed_id(const Session *session)
{
    const Viewpoint *viewpoint = &session->snapshots.announced;
    return viewpoint->kind == VIEWPOINT_FOLLOWING ? viewpoint->id : session->link.id;
}

static void note_seen(SnapshotReader *snapshots, const CrowdTable *table, NetTick tick)
{
    for (uint32_t i = 0; table && i < table->who.count; i++) {
        snapshots->seen[table->who.ids[i]] = (uint32_t)tick;
    }
}

static void take_others(Session *session, const Snapshot *snapshot, Sightings *sightings)
{
    SnapshotReader *snapshots = &session->snapshots;
    note_seen(snapshots, sightings->near, snapshot->tick);
    note_seen(snapshots, sightings->middle, snapshot->tick);
    const PlayerId viewed = viewed_id(session);
    for (FarRow *row = sightings->far.rows; row < sightings->far.rows + sightings->far.count;
         row++) {
        row->present &= row->id != viewed; /* A far table is not made for one receiver. */
        if (row->present) {
            snapshots->seen[row->id] = (uint32_t)snapshot->tick;
        }
    }
    if (session->others) {
        remote_players_add(session->others, snapshot, sightings, session->now);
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
        remote_players_hide(session->others, viewed_id(session));
    }
}

static void take_game(Session *session, const Snapshot *snapshot)
{
    SnapshotReader *snapshots = &session->snapshots;
    Prediction *prediction = &session->prediction;
    Sightings sightings;
    if (!delta_reader_read(&snapshots->deltas, snapshot, &sightings)) {
        return;
    }
    const Player *player = &sightings.self;
    take_others(session, snapshot, &sightings);
    if (!prediction_take_changes(prediction, snapshot)) {
        return;
    }
    snapshots->acknowledged = snapshot->tick;
    if (sightings.middle) {
        snapshots->acknowledged_middle = snapshot->tick;
    }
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
            moment_of(prediction->stage.world, &prediction->confirmed_progress, player->clock);
        spectator_view_add(session->spectator, snapshot->tick, player, &confirmed);
    }
    if (session->playing_since == 0) {
        session->playing_since = session->now;
    }
    reconcile(session, snapshot->tick, player);
}

void snapshot_reader_take(Session *session, const Snapshot *snapshot)
{
    SnapshotReader *snapshots = &session->snapshots;
    session->link.heard = session->now;
    session->stats.snapshots++;
    if (snapshots->newest == 0) {
        input_stream_start(&session->inputs, snapshot->tick, session->now, session->may_stall);
        session->tick = snapshot->tick;
    } else if (snapshot->gap > 0 && snapshot->tick - snapshot->gap > snapshots->newest) {
        session->stats.lost += (uint64_t)(snapshot->tick - snapshots->newest - 1) / snapshot->gap;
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

void snapshot_reader_clear(SnapshotReader *snapshots)
{
    delta_reader_free(&snapshots->deltas);
    memset(snapshots, 0, sizeof *snapshots);
}
