#include "client/session/session.h"

#include <stdlib.h>
#include <string.h>

#include "client/session/build_loop.h"
#include "client/session/chat_log.h"
#include "client/session/link_lifecycle.h"
#include "client/session/round_entry.h"
#include "client/session/snapshot_reader.h"
#include "client/session/tick_loop.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"

/* So that a server that never stops talking cannot keep us from drawing. */
enum { MAX_EVENTS_AN_UPDATE = 4096 };

Session *session_create(const SessionConfig *config, Nanos now)
{
    Session *session = memory_new(1, sizeof *session);
    session->config = *config;
    session->config.worlds = config->worlds ? config->worlds : &session->own_worlds;
    session->now = now;
    text_clean_string(session->name, sizeof session->name, config->name ? config->name : "");
    session_set_password(session, config->password);
    snprintf(session->server, sizeof session->server, "%s",
             config->server ? config->server : "the server");
    session->may_stall = config->transport->ops->info(config->transport, 0).stream;
    if (config->watches) {
        session->others = remote_players_create(session->may_stall);
        session->movers = memory_new(1, sizeof(MoverView));
        session->gestures = memory_new(1, sizeof(GestureView));
        session->spectator = memory_new(1, sizeof(SpectatorView));
        session->news.campaign = memory_new(1, sizeof(CampaignStatus));
    }
    unpacker_init(&session->unpacker);
    link_lifecycle_start(session);
    return session;
}

void session_destroy(Session *session)
{
    if (!session) {
        return;
    }
    Transport *transport = session->config.transport;
    transport->ops->close(transport, 0, FAREWELL_LEFT);
    transport->ops->flush(transport);
    round_entry_free(session);
    build_loop_free(session);
    snapshot_reader_clear(&session->snapshots);
    remote_players_destroy(session->others);
    free(session->movers);
    free(session->gestures);
    free(session->spectator);
    free(session->news.campaign);
    unpacker_free(&session->unpacker);
    buffer_free(&session->scratch);
    free(session);
}

static void send_name(Session *session)
{
    Message message = { .type = MESSAGE_RENAME };
    memcpy(message.name, session->name, NAME_BYTES);
    session_send(session, &message);
}

static void on_welcome(Session *session, const Welcome *welcome)
{
    link_lifecycle_on_welcome(session, welcome);
    snapshot_reader_clear(&session->snapshots);
    session->inputs = (InputStream){ .newest = 0 };
    session->entrance.announced = session->prediction.active = false;
    session->news.poll = (Poll){ .yes = 0 };
    tick_loop_on_welcome(session);
    if (session->config.watches) {
        session->news.campaign->state = CAMPAIGN_NONE;
        Message message = { .type = MESSAGE_WATCH };
        session_send(session, &message);
    }
    if (session->renamed) { /* The last connection may have lost it. */
        send_name(session);
    }
    social_requests_resume(session);
}

static void on_snapshot(Session *session, const Snapshot *snapshot)
{
    const uint64_t lost = session->stats.lost;
    snapshot_reader_take(session, snapshot);
    session->inputs.sparing = snapshot->gap > SNAPSHOT_INTERVAL;
    if (session->stats.lost > lost) {
        input_stream_note_loss(&session->inputs);
    }
}

static void on_roster(Session *session, Bytes packed)
{
    const Roster roster = roster_unpack(packed);
    for (const RosterEntry *entry = roster.entries; entry < roster.entries + roster.count;
         entry++) {
        remote_players_enrol(session->others, entry);
        if (!remote_players_has_body(session->others, entry->id)) {
            gesture_view_forget(session->gestures, entry->id);
        }
    }
}

/* What only a session that draws has a use for. */
static void on_sight(Session *session, const Message *message)
{
    const World *world = session->entrance.world;
    switch (message->type) {
    case MESSAGE_ROSTER:
        on_roster(session, message->roster);
        break;
    case MESSAGE_GHOST:
    case MESSAGE_OWN_GHOST:
        if (message->ghost.round == session->entrance.round.round) {
            ghost_take_piece(message->type == MESSAGE_GHOST ? &session->ghost : &session->own_ghost,
                             &message->ghost);
        }
        break;
    case MESSAGE_RELAYED_GESTURE:
        if (world && (message->gesture.emote != EMOTE_NONE ||
                      gesture_can_point_at(world, message->gesture.place))) {
            gesture_view_add(session->gestures, message->gesture, session->now);
        }
        break;
    case MESSAGE_NEWS:
        news_feed_add(&session->news.team, &message->news, session->others, session->now);
        break;
    case MESSAGE_PLACINGS:
        session->news.placings = message->placings;
        break;
    case MESSAGE_CAMPAIGN:
        campaign_status_unpack(message->campaign, session->news.campaign);
        break;
    case MESSAGE_GATHERING:
        session->news.campaign->gathering = message->gathering;
        break;
    default:
        break;
    }
}

static void on_message(Session *session, const Message *message)
{
    if (session->entrance.announced && session_is_building(session)) {
        build_loop_on_message(session, message);
    }
    switch (message->type) {
    case MESSAGE_ROUND:
        tick_loop_on_round(session, message->round.round);
        round_entry_on_round(session, &message->round);
        build_loop_on_round(session);
        break;
    case MESSAGE_PIECE:
        round_entry_on_piece(session, &message->piece);
        break;
    case MESSAGE_KEYFRAME:
        round_entry_on_keyframe(session, &message->keyframe);
        break;
    case MESSAGE_SNAPSHOT:
        on_snapshot(session, &message->snapshot);
        break;
    case MESSAGE_REPORT:
        tick_loop_on_report(session, &message->report);
        break;
    case MESSAGE_STANDINGS:
        session->news.standings = message->standings;
        break;
    case MESSAGE_LEADERS:
        session->news.leaders = message->leaders;
        break;
    case MESSAGE_CHAT:
        chat_log_add(session, &message->chat);
        break;
    case MESSAGE_POLL:
        session->news.poll = message->poll;
        break;
    default:
        if (session->config.watches) {
            on_sight(session, message);
        }
        break;
    }
}

static void on_event(Session *session, const PeerEvent *event)
{
    Message message;
    if (event->kind == PEER_CONNECTED) {
        link_lifecycle_on_connected(session);
    } else if (event->kind == PEER_GONE) {
        link_lifecycle_on_gone(session, event->farewell);
    } else if (!message_decode(&session->unpacker, event->channel, event->message, &message)) {
        return;
    } else if (message.type == MESSAGE_PARTING) {
        link_lifecycle_on_parting(session, &message.parting);
    } else if (session->link.welcomed) {
        on_message(session, &message);
    } else if (message.type == MESSAGE_WELCOME) {
        on_welcome(session, &message.welcome);
    }
}

void session_update(Session *session, Nanos now)
{
    Transport *transport = session->config.transport;
    const Nanos elapsed = now - session->now;
    session->now = now;
    prediction_fade_error(&session->prediction, elapsed);
    if (session->movers) {
        mover_view_ease(session->movers, elapsed);
    }
    PeerEvent event;
    for (int32_t i = 0; !session->failed && i < MAX_EVENTS_AN_UPDATE &&
                        transport->ops->poll(transport, now, &event);
         i++) {
        const bool downloading = session_state(session) == SESSION_DOWNLOADING;
        const uint32_t world_serial = session->entrance.world_serial;
        on_event(session, &event);
        if ((downloading && session_state(session) != SESSION_DOWNLOADING) ||
            (session->entrance.world && session->entrance.world_serial != world_serial)) {
            break; /* Unpacking may have taken long, so it happens once a frame at most. */
        }
    }
    if (!session->failed) {
        link_lifecycle_check(session);
    }
    if (!session->failed && session->link.welcomed && session->entrance.announced &&
        session->snapshots.newest > 0) {
        tick_loop_run(session, elapsed);
        round_entry_check(session);
        social_requests_update(session);
    }
    if (session_is_building(session)) {
        build_loop_run(session);
    }
    transport->ops->flush(transport);
}

void session_say(Session *session, const char *text)
{
    Message message = { .type = MESSAGE_SAY };
    text_clean_string(message.chat.text, sizeof message.chat.text, text);
    if (session->link.welcomed) {
        session_send(session, &message);
    }
}

void session_set_password(Session *session, const char *password)
{
    snprintf(session->password, sizeof session->password, "%s", password ? password : "");
}

void session_rename(Session *session, const char *name)
{
    text_clean_string(session->name, sizeof session->name, name);
    session->renamed = true;
    if (session->link.welcomed) {
        send_name(session);
    }
}
