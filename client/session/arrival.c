#include "client/session/arrival.h"

#include "client/session/link.h"

static void request(Session *session, MessageType type)
{
    Message message = { .type = type, .round_id = session->arrival.round.round };
    session_send(session, &message);
}

static void set_stage(Session *session)
{
    const Arrival *arrival = &session->arrival;
    const Stage stage = stage_of(arrival->world, arrival->round.movement, arrival->round.mode);
    prediction_init(&session->prediction, &stage);
}

void arrival_free(Session *session)
{
    ghost_clear(&session->ghost);
    prediction_free(&session->prediction);
    world_cache_release(session->config.worlds, session->arrival.world);
    buffer_free(&session->arrival.download);
}

void arrival_on_round(Session *session, const RoundStart *round)
{
    Arrival *arrival = &session->arrival;
    /* Found before the last world is let go, in case it is the same. */
    const World *world = world_cache_find(session->config.worlds, &round->world);
    const uint32_t serial = arrival->world_serial + (!world || world != arrival->world);
    arrival_free(session);
    *arrival =
        (Arrival){ .announced = true, .round = *round, .world = world, .world_serial = serial };
    session->news.standings = (Standings){ .count = 0 };
    session->news.leaders.count = 0;
    if (session->others) {
        others_reset(session->others);
    }
    if (world) {
        set_stage(session);
    } else {
        request(session, MESSAGE_FETCH);
    }
}

void arrival_on_piece(Session *session, const Piece *piece)
{
    Arrival *arrival = &session->arrival;
    const WorldLabel *label = &arrival->round.world;
    if (!arrival->announced || arrival->world || piece->round != arrival->round.round) {
        return;
    }
    if (piece->bytes.size > label->packed_size - arrival->download.size) {
        link_fail(session, "%s sent a bad world: it is longer than announced", session->server);
        return;
    }
    if (piece->bytes.size > 0) {
        session->link.stalled = 0;
    }
    buffer_append(&arrival->download, piece->bytes.data, piece->bytes.size);
    if (arrival->download.size < label->packed_size) {
        return;
    }
    Error error;
    arrival->world =
        world_cache_unpack(session->config.worlds, label, buffer_bytes(&arrival->download), &error);
    buffer_free(&arrival->download);
    if (arrival->world) {
        set_stage(session);
    } else {
        link_fail(session, "%s sent a bad world: %s", session->server, error.text);
    }
}

void arrival_on_keyframe(Session *session, const Keyframe *keyframe)
{
    const Arrival *arrival = &session->arrival;
    if (arrival->world && keyframe->round == arrival->round.round &&
        !prediction_keyframe(&session->prediction, keyframe)) {
        link_fail(session, "%s sent a state that does not fit its world", session->server);
    }
}

void arrival_check(Session *session)
{
    Arrival *arrival = &session->arrival;
    if (arrival->world && !arrival->ready_sent && input_stream_is_in_step(&session->inputs)) {
        request(session, MESSAGE_READY);
        arrival->ready_sent = true;
    }
}
