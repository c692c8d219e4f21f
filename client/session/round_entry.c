#include "client/session/round_entry.h"

#include <string.h>

#include "client/session/link_lifecycle.h"
#include "client/session/session_view.h"

static void set_stage(Session *session)
{
    const RoundEntrance *entrance = &session->entrance;
    const Stage stage = stage_of(entrance->world, entrance->round.movement, entrance->round.mode);
    prediction_init(&session->prediction, &stage);
}

void round_entry_free(Session *session)
{
    ghost_clear(&session->ghost);
    ghost_clear(&session->own_ghost);
    if (session->spectator) {
        spectator_view_clear(session->spectator);
    }
    prediction_free(&session->prediction);
    world_pool_release(session->config.worlds, session->entrance.world);
    buffer_free(&session->entrance.download);
}

/* What has come of a world is still good after a lost link, or in another round on it. */
static Buffer take_download(RoundEntrance *entrance, const RoundStart *round)
{
    Buffer kept = { 0 };
    if (memcmp(&entrance->round.world, &round->world, sizeof round->world) == 0) {
        kept = entrance->download;
        entrance->download = (Buffer){ 0 };
    }
    return kept;
}

void round_entry_on_round(Session *session, const RoundStart *round)
{
    RoundEntrance *entrance = &session->entrance;
    /* Found before the last world is let go, in case it is the same. */
    const World *world = round->draft == 0 ? world_pool_find(session->config.worlds,
                                                             &session->config.store, &round->world)
                                           : NULL;
    const uint32_t serial = entrance->world_serial + (!world || world != entrance->world);
    const Buffer download = world ? (Buffer){ 0 } : take_download(entrance, round);
    round_entry_free(session);
    *entrance = (RoundEntrance){ .announced = true,
                                 .round = *round,
                                 .download = download,
                                 .world = world,
                                 .world_serial = serial };
    session->news.standings = (Standings){ .count = 0 };
    session->news.leaders.count = session->news.team.count = 0;
    session->news.placings = (Placings){ .count = 0 };
    session->snapshots.announced = session->snapshots.shown = (Viewpoint){ .serial = 0 };
    session->requests.watched = 0;
    if (session->others) {
        remote_players_reset(session->others);
        session->gestures->ping_count = 0;
    }
    if (world) {
        set_stage(session);
    } else if (round->draft == 0) {
        session_send(session, &(Message){ .type = MESSAGE_FETCH,
                                          .fetch = { round->round, (uint32_t)download.size } });
    }
}

void round_entry_on_piece(Session *session, const Piece *piece)
{
    RoundEntrance *entrance = &session->entrance;
    const WorldLabel *label = &entrance->round.world;
    if (!entrance->announced || entrance->world || session_is_building(session) ||
        piece->round != entrance->round.round) {
        return;
    }
    if (piece->bytes.size > label->packed_size - entrance->download.size) {
        link_lifecycle_fail(session, "%s sent a bad world: it is longer than announced",
                            session->server);
        return;
    }
    if (piece->bytes.size > 0) {
        session->link.stalled = 0;
    }
    buffer_append(&entrance->download, piece->bytes.data, piece->bytes.size);
    if (entrance->download.size < label->packed_size) {
        return;
    }
    Error error;
    entrance->world = world_pool_unpack(session->config.worlds, &session->config.store, label,
                                        buffer_bytes(&entrance->download), &error);
    buffer_free(&entrance->download);
    if (entrance->world) {
        set_stage(session);
    } else {
        link_lifecycle_fail(session, "%s sent a bad world: %s", session->server, error.text);
    }
}

void round_entry_on_keyframe(Session *session, const Keyframe *keyframe)
{
    const RoundEntrance *entrance = &session->entrance;
    session->stats.keyframes++;
    if (!entrance->world || keyframe->round != entrance->round.round) {
        return;
    }
    Viewpoint *announced = &session->snapshots.announced;
    if (keyframe->viewpoint.serial != announced->serial) {
        /* In a race that is another progress, with serials of its own. */
        session->prediction.has_keyframe = false;
        *announced = keyframe->viewpoint;
    }
    if (!session->prediction.has_keyframe) { /* A command in the chat may have changed that. */
        session->config.spectates = announced->kind != VIEWPOINT_OWN;
    }
    if (!prediction_keyframe(&session->prediction, keyframe)) {
        link_lifecycle_fail(session, "%s sent a state that does not fit its world",
                            session->server);
    }
}

void round_entry_check(Session *session)
{
    RoundEntrance *entrance = &session->entrance;
    if (entrance->world && !entrance->ready_sent && input_stream_is_in_step(&session->inputs)) {
        session_send(session,
                     &(Message){ .type = MESSAGE_READY, .round_id = entrance->round.round });
        entrance->ready_sent = true;
    }
}
