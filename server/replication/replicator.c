#include "server/replication/replicator.h"

#include <assert.h>
#include <stdlib.h>

#include "server/replication/cache_prefetch.h"
#include "shared/base/memory.h"

enum { CROWD_SHARE = 4 };    /* Changes leave at least one part in so many to the other players. */
enum { HICCUP_PLACES = 16 }; /* What half a second without an acknowledgement fills. */

void replicator_init(Replicator *replicator, uint32_t seat_count)
{
    *replicator = (Replicator){
        .sent = memory_new((size_t)SNAPSHOT_HISTORY * seat_count, sizeof(SentSnapshot)),
    };
    memory_make_resident(replicator->sent, sizeof(SentSnapshot) * HICCUP_PLACES * seat_count);
    crowd_writer_init(&replicator->crowd, seat_count);
}

void replicator_free(Replicator *replicator)
{
    crowd_writer_free(&replicator->crowd);
    free(replicator->sent);
    buffer_free(&replicator->changes);
}

void replicator_capture(Replicator *replicator, const Round *round, NetTick tick)
{
    crowd_writer_capture(&replicator->crowd, round, tick);
}

static SentSnapshot *sent_at(const Replicator *replicator, const ClientView *view, uint32_t place)
{
    return &replicator->sent[(size_t)place * replicator->crowd.history.seat_count + view->client];
}

static bool write_changes(Replicator *replicator, const ClientView *view, const Progress *progress,
                          size_t room, Snapshot *snapshot)
{
    snapshot->first_serial = view->serial;
    snapshot->serial = progress->serial;
    replicator->changes.size = 0;
    const bool fit =
        view->serial == progress->serial ||
        changes_write(progress_changes_since(progress, view->serial), room, &replicator->changes);
    snapshot->changes = buffer_bytes(&replicator->changes);
    return fit;
}

const Progress *viewed_progress(const Round *round, PlayerId id)
{
    return id == NO_SEAT ? &round->team : round_progress(round, id);
}

static PlayerWords viewed_player(const Round *round, PlayerId id)
{
    if (id != NO_SEAT) {
        return player_to_words(&round->seats[id].player);
    }
    const Player nobody =
        player_start(&round->stage, &round->team, round->clock, max_i32(-round->clock, 0));
    return player_to_words(&nobody);
}

bool replicator_write(Replicator *replicator, ClientView *view, PlayerId id, size_t room,
                      Snapshot *snapshot)
{
    const Round *round = replicator->crowd.round;
    const NetTick tick = replicator->crowd.history.tick;
    const Progress *progress = viewed_progress(round, id);
    const PlayerWords self = viewed_player(round, id);
    const uint32_t place =
        baselines_free_place(&view->sent, SNAPSHOT_HISTORY, tick, view->acknowledged);
    const uint32_t base = baselines_find(&view->sent, view->acknowledged);
    const NetTick age = tick - view->acknowledged;
    const bool based =
        base != NO_BASELINE && base != place && age < BASELINE_TICKS && id != NO_SEAT;
    const SentSnapshot *baseline = based ? sent_at(replicator, view, base) : NULL;
    snapshot->playing = true;
    snapshot->viewpoint = 0;
    snapshot->phase = round->phase;
    snapshot->age = based ? (uint32_t)age : 0;
    snapshot->self = self;
    if (based) {
        snapshot_shift_self(&snapshot->self, &baseline->self, snapshot->age, -1);
    }
    room -= snapshot_fixed_bytes(snapshot);
    assert(room / CROWD_SHARE >= LEAST_CROWD_BYTES);
    if (!write_changes(replicator, view, progress, room - room / CROWD_SHARE, snapshot)) {
        return false;
    }

    SentSnapshot *sent = sent_at(replicator, view, place);
    view->sent.ticks[place] = tick;
    view->serials[place] = progress->serial;
    sent->self = self;
    const CrowdRequest request = {
        .client = view->client,
        .seat = id,
        .centre = view->watched != 0 ? view->watched - 1 : id,
        .gap = snapshot->gap,
        .age = snapshot->age,
        .base = based ? &baseline->near : NULL,
        .room = room - snapshot->changes.size,
    };
    snapshot->crowd = id == NO_SEAT
                          ? crowd_write_nobody(&sent->near)
                          : crowd_write(&replicator->crowd, &view->crowd, &request, &sent->near);
    return true;
}

void replicator_write_keyframe(Replicator *replicator, ClientView *view, ChangeSearch changes,
                               Keyframe *keyframe)
{
    changes_write(changes, MAX_CHANGES_BYTES, &replicator->changes);
    keyframe->changes = buffer_bytes(&replicator->changes);
    keyframe->serial = view->serial = changes.progress->serial;
}

void client_view_reset(ClientView *view, PlayerId client)
{
    *view = (ClientView){ .client = client, .last_sent = view->last_sent };
}

uint32_t client_view_pace(ClientView *view, NetTick tick)
{
    const NetTick gap = tick - view->last_sent;
    view->last_sent = tick;
    return gap <= MAX_SNAPSHOT_GAP ? (uint32_t)gap : 0;
}

void client_view_acknowledge(ClientView *view, const Inputs *inputs)
{
    const uint32_t place = inputs->snapshot > view->acknowledged
                               ? baselines_find(&view->sent, inputs->snapshot)
                               : NO_BASELINE;
    if (place != NO_BASELINE) {
        const uint32_t serial = view->serials[place];
        view->acknowledged = inputs->snapshot;
        view->serial = (int32_t)(serial - view->serial) > 0 ? serial : view->serial;
        crowd_view_acknowledge(&view->crowd, inputs->middle);
    }
}

void replicator_prefetch(const Replicator *replicator, const ClientView *view)
{
    enum {
        USUAL_PLACES = 3,
        USUAL_BYTES = sizeof(PlayerWords) + sizeof(PlayerId) * 2 * NEAR_PLAYERS
    };
    __builtin_prefetch(view->serials);
    for (uint32_t place = 0; place < USUAL_PLACES; place++) {
        cache_prefetch_bytes(sent_at(replicator, view, place), USUAL_BYTES);
    }
    crowd_prefetch(&replicator->crowd, &view->crowd, view->client);
}
