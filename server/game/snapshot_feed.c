#include "server/game/snapshot_feed.h"

enum { MAX_PENDING_STEPS = 8 };

/* Each change of viewpoint takes a keyframe. */
static const Rate FOLLOW_RATE = { 6, SECOND / 3 };

/* The seat whose player and progress the member is sent. */
static PlayerId seat_shown(const Member *member)
{
    const Viewpoint *viewpoint = &member->link.visit.viewpoint;
    if (viewpoint->kind == VIEWPOINT_OWN) {
        return member->id;
    }
    return viewpoint->kind == VIEWPOINT_FOLLOWING ? viewpoint->id : NO_SEAT;
}

static void send_keyframe(const SnapshotFeed *feed, Member *member, ChangeSearch changes)
{
    Message message = {
        .type = MESSAGE_KEYFRAME,
        .keyframe = { .round = feed->round_id, .viewpoint = member->link.visit.viewpoint },
    };
    replicator_write_keyframe(feed->replicator, &member->view, changes, &message.keyframe);
    send_to(feed->messenger, member, &message);
}

static void show(const SnapshotFeed *feed, Member *member, ViewpointKind kind, PlayerId id)
{
    RoundVisit *visit = &member->link.visit;
    const bool changes = visit->shown || kind != VIEWPOINT_OWN;
    visit->viewpoint = (Viewpoint){ (uint8_t)(visit->viewpoint.serial + changes), kind, id };
    visit->shown = true;
    visit->placings_serial = 0;
    client_view_reset(&member->view, member->id);
    send_keyframe(feed, member, progress_whole(viewed_progress(feed->round, seat_shown(member))));
}

void snapshot_feed_begin(const SnapshotFeed *feed, Member *member)
{
    member->following = (Following){ .id = member->id, .changes = member->following.changes };
    show(feed, member, VIEWPOINT_OWN, 0);
}

void snapshot_feed_follow(Member *member, Follow follow)
{
    Following *following = &member->following;
    following->id = follow.step == 0 ? follow.id : following->id;
    following->steps = follow.step == 0 ? 0
                                        : clamp_i32(following->steps + follow.step,
                                                    -MAX_PENDING_STEPS, MAX_PENDING_STEPS);
}

static bool is_taken(const Round *round, PlayerId id)
{
    return id < round->seat_count && round->seats[id].taken;
}

/* Some seat must be taken. `way` is 1 or -1. */
static PlayerId next_taken(const Round *round, PlayerId id, int32_t way)
{
    do {
        id = (PlayerId)wrap_i32(id + way, (int32_t)round->seat_count);
    } while (!round->seats[id].taken);
    return id;
}

static void choose_followed(const SnapshotFeed *feed, Member *member)
{
    const Round *round = feed->round;
    const RoundVisit *visit = &member->link.visit;
    Following *following = &member->following;
    if (feed->replicator->crowd.interest.present == 0) {
        if (visit->viewpoint.kind != VIEWPOINT_SPAWN) {
            show(feed, member, VIEWPOINT_SPAWN, 0);
        }
        return;
    }
    const PlayerId shown = seat_shown(member);
    /* In a new round, the one whom they followed may be a moment later than the others. */
    const bool awaited = round->phase == ROUND_COUNTDOWN && !is_taken(round, following->id);
    const bool wished = following->steps != 0 || (following->id != shown && !awaited);
    if (is_taken(round, shown) && (!wished || !allowance_take(&following->changes, FOLLOW_RATE,
                                                              feed->messenger->clock->now))) {
        return;
    }
    PlayerId id = following->id;
    if (!is_taken(round, id)) {
        id = is_taken(round, shown) ? shown : next_taken(round, id, 1);
    }
    const bool stands_in = awaited && following->steps == 0;
    while (following->steps != 0) {
        const int32_t way = following->steps > 0 ? 1 : -1;
        id = next_taken(round, id, way);
        following->steps -= way;
    }
    following->id = stands_in ? following->id : id;
    if (id != shown) {
        show(feed, member, VIEWPOINT_FOLLOWING, id);
    }
}

/* An egg or a finisher who watches someone is told of those around them. */
static bool looks_on(const Round *round, const Member *member)
{
    const Seat *seat = &round->seats[member->id];
    return seat->taken && seat->player.status != PLAYER_PLAYING &&
           is_taken(round, member->following.id);
}

static void write_game(const SnapshotFeed *feed, Member *member, Snapshot *snapshot)
{
    ClientView *view = &member->view;
    const PlayerId seat = seat_shown(member);
    view->watched = looks_on(feed->round, member) ? member->following.id + 1 : 0;
    while (!replicator_write(feed->replicator, view, seat, member->link.room, snapshot)) {
        const Progress *progress = viewed_progress(feed->round, seat);
        send_keyframe(feed, member, progress_changes_since(progress, view->serial));
    }
    snapshot->viewpoint = member->link.visit.viewpoint.serial;
}

/* Snapshots only keep time for one who is fetching the world, and a slow link needs the room. */
enum { FETCHING_INTERVAL = 3 * SNAPSHOT_INTERVAL };

void snapshot_feed_send(const SnapshotFeed *feed, Member *member)
{
    if (member->link.fetching &&
        feed->messenger->clock->tick < member->view.last_sent + FETCHING_INTERVAL) {
        return;
    }
    /* Not zeroed as a whole: it is large, and this is the server's hottest path. */
    Message message;
    message.type = MESSAGE_SNAPSHOT;
    Snapshot *snapshot = &message.snapshot;
    snapshot->round = feed->round_id;
    snapshot->tick = feed->messenger->clock->tick;
    snapshot->receipt = input_queue_receipt(&member->link.inputs, snapshot->tick);
    snapshot->gap = client_view_pace(&member->view, snapshot->tick);
    snapshot->playing = false;
    if (feed->round->seats[member->id].taken) {
        write_game(feed, member, snapshot);
    } else if (member->spectating && member->link.visit.ready) {
        choose_followed(feed, member);
        write_game(feed, member, snapshot);
    }
    send_to(feed->messenger, member, &message);
}
