#include "client/session/session_view.h"

/* The part of session.h that only looks. */
#include <string.h>

#include "client/session/build_state.h"
#include "client/session/build_view.h"
#include "client/session/figure_interpolation.h"
#include "client/session/splits.h"
#include "client/session/state.h"
#include "client/session/teammate_markers.h"

/* A new viewpoint is a cut. Not by 1, which two players' own counts often differ by. */
enum { VIEWPOINT_WARPS = 101 };

SessionState session_state(const Session *session)
{
    if (session->failed) {
        return SESSION_FAILED;
    }
    if (!session->link.welcomed || !session->entrance.announced) {
        return SESSION_CONNECTING;
    }
    if (session_is_building(session)) {
        const Building *building = session->building;
        if (building->sync.stage != SYNC_FOLLOWING) {
            return SESSION_DOWNLOADING;
        }
        return building->has_status ? SESSION_PLAYING : SESSION_ENTERING;
    }
    if (!session->entrance.world) {
        return SESSION_DOWNLOADING;
    }
    return session->prediction.active ? SESSION_PLAYING : SESSION_ENTERING;
}

Nanos session_next_time(const Session *session)
{
    const Nanos next = input_stream_due_time(&session->inputs, session->tick + 1);
    const bool ticking = session->link.welcomed && session->snapshots.newest > 0;
    const Nanos latest = session->now + tick_time(ticking ? 2 : 1) * 3 / 4;
    return ticking && next > session->now && next < latest ? next : latest;
}

const char *session_failure(const Session *session)
{
    return session->failure.text;
}

Farewell session_farewell(const Session *session)
{
    return session->link.farewell;
}

bool session_is_resuming(const Session *session)
{
    return session->link.resuming && !session->failed;
}

bool session_is_building(const Session *session)
{
    return session->entrance.round.draft != 0;
}

float session_download_progress(const Session *session)
{
    const RoundEntrance *entrance = &session->entrance;
    if (entrance->announced && session_is_building(session)) {
        const DocumentSync *sync = &session->building->sync;
        return sync->downloaded > 0 ? (float)sync->downloaded / (float)sync->offer.size : 0;
    }
    if (!entrance->announced || entrance->world) {
        return entrance->announced ? 1 : 0;
    }
    return (float)entrance->download.size / (float)entrance->round.world.packed_size;
}

SessionStats session_stats(const Session *session)
{
    const Transport *transport = session->config.transport;
    SessionStats stats = session->stats;
    stats.ping = max_i32(transport->ops->info(transport, 0).round_trip, 0);
    stats.lead = session->inputs.lead;
    if (session_is_building(session)) {
        const Building *building = session->building;
        stats.edits = session->config.skims ? building->sync.received : building->replica.sequence;
        stats.edits_pending = building->replica.pending_count;
    }
    return stats;
}

uint32_t session_others_seen(const Session *session, uint32_t seconds)
{
    const SnapshotReader *snapshots = &session->snapshots;
    uint32_t count = 0;
    for (uint32_t id = 0; id < MAX_PLAYERS; id++) {
        count += snapshots->seen[id] != 0 &&
                 (uint32_t)snapshots->newest - snapshots->seen[id] < seconds * TICKS_PER_SECOND;
    }
    return count;
}

const World *session_world(const Session *session)
{
    const Document *document = session->building ? session->building->replica.document : NULL;
    return document ? document_world(document) : session->entrance.world;
}

/* The tester, or else one who stands at the spawn. */
static const Player *builder_player(const Building *building)
{
    return building->test.world ? &building->test.player : &building->at_rest.player;
}

const Player *session_predicted(const Session *session)
{
    return session_is_building(session) ? builder_player(session->building)
                                        : &session->prediction.player;
}

const Player *session_confirmed(const Session *session)
{
    if (session_is_building(session)) {
        return session->building->replica.document ? builder_player(session->building) : NULL;
    }
    return session->playing_since != 0 ? &session->prediction.confirmed : NULL;
}

const Progress *session_confirmed_progress(const Session *session)
{
    return session->prediction.active ? &session->prediction.confirmed_progress : NULL;
}

bool session_script_played(const Session *session)
{
    if (session_is_building(session)) {
        return session->script.reported;
    }
    return session->script.started &&
           session->tick >= session->script.origin + script_length(session->config.script);
}

const Player *session_script_result(const Session *session)
{
    return session->script.reported ? &session->script.result : NULL;
}

Events session_take_events(Session *session)
{
    const Events events = session->events.waiting;
    session->events.waiting = 0;
    return events;
}

static void name_own_figure(const Session *session, Figure *figure)
{
    const char *name = remote_players_entry(session->others, session->link.id)->name;
    figure->id = session->link.id;
    figure->appearance = session->config.appearance;
    figure->name = name[0] != '\0' ? name : session->name;
}

static Figure own_figure(const Session *session, float fraction)
{
    const Prediction *prediction = &session->prediction;
    const Player *from = &prediction->previous;
    const Player *to = &prediction->player;
    Figure figure = figure_between(from, to, prediction->stage.world, fraction);
    name_own_figure(session, &figure);
    for (Axis axis = AXIS_X; from->warps == to->warps && axis < AXIS_COUNT; axis++) {
        figure.position[axis] += prediction->error[axis];
    }
    return figure;
}

/* The results are the standings, so they wait for those and not for a snapshot. */
static RoundPhase shown_phase(const Session *session)
{
    const RoundPhase told = session->news.standings.phase;
    if (told >= ROUND_RESULTS) {
        return told;
    }
    return session->snapshots.phase < ROUND_RESULTS ? session->snapshots.phase : ROUND_PLAY;
}

/* NULL unless it is about this round, and fits its world. */
static const CampaignStatus *shown_campaign(const Session *session)
{
    const CampaignStatus *status = session->news.campaign;
    const World *world = session->entrance.world;
    bool fits = world && status->state != CAMPAIGN_NONE &&
                status->round == session->entrance.round.round &&
                (status->gathering.portal == 0 || status->gathering.portal < status->portal_count);
    for (uint32_t i = 0; fits && i < status->portal_count; i++) {
        const uint32_t object = status->portals[i].object;
        fits = object < world->object_count && world->objects[object].kind == OBJECT_PORTAL;
    }
    return fits ? status : NULL;
}

static void add_news(Session *session, Scene *scene)
{
    News *news = &session->news;
    Standings *standings = &news->standings;
    for (uint32_t i = 0; i < standings->count; i++) {
        Standing *row = &standings->rows[i];
        const RosterEntry *entry = remote_players_entry(session->others, row->id);
        memcpy(row->name, entry->name, NAME_BYTES);
        row->appearance = entry->appearance;
    }
    const NetTick left = standings->ends - session->tick;
    scene->outcome = standings->outcome;
    scene->ticks_left = left > 0 && left < MAX_CLOCK ? (int32_t)left : 0;
    scene->standings = standings->rows;
    scene->standing_count = standings->count;
    scene->player_count = standings->player_count;
    scene->spectator_count = standings->spectator_count;
    scene->leaders = news->leaders.rows;
    scene->leader_count = news->leaders.count;
    scene->chat = news->chat;
    scene->chat_count = news->chat_count;
    scene->poll = news->poll.question[0] != '\0' ? &news->poll : NULL;
    scene->campaign = shown_campaign(session);
}

static void add_race(Session *session, Scene *scene)
{
    Placings *placings = &session->news.placings;
    for (Placing *row = placings->rows; row < placings->rows + placings->count; row++) {
        const RosterEntry *entry = remote_players_entry(session->others, row->id);
        memcpy(row->name, entry->name, NAME_BYTES);
        row->appearance = entry->appearance;
    }
    scene->placings = placings->rows;
    scene->placing_count = placings->count;
    scene->runner_count = placings->runner_count;
    if (scene->spectating && !scene->followed) {
        return;
    }
    const Ghost none = { .size = 0 };
    scene->ghost = ghost_draw(&session->ghost, scene);
    if (!scene->spectating) {
        const Figure *own = ghost_draw(&session->own_ghost, scene);
        scene->own_ghost = ghost_is_same(&session->own_ghost, &session->ghost) ? NULL : own;
    }
    splits_draw(&session->split, scene->spectating ? &none : &session->own_ghost, &session->ghost,
                scene);
}

static void add_own_game(Session *session, Nanos now, Scene *scene)
{
    const Prediction *prediction = &session->prediction;
    const Nanos since = now - input_stream_due_time(&session->inputs, prediction->tick);
    const float part = since > 0 ? (float)since / (float)tick_time(1) : 0;
    scene->moment = prediction_moment(prediction);
    scene->fraction = part < 1 && !prediction->frozen ? part : 1;
    scene->player = &prediction->player;
    scene->provisional =
        prediction->frozen || prediction->player.status != prediction->confirmed.status;
    scene->me = own_figure(session, scene->fraction);
    mover_view_draw(session->movers, scene);
}

static void add_followed_game(Session *session, double tick, Scene *scene)
{
    const Viewpoint *viewpoint = &session->snapshots.shown;
    const bool follows = viewpoint->kind == VIEWPOINT_FOLLOWING;
    spectator_view_draw(session->spectator, tick, scene);
    scene->spectating = true;
    scene->provisional = session->snapshots.phase >= ROUND_RESULTS;
    scene->me.id = follows ? viewpoint->id : session->link.id;
    scene->me.name = remote_players_entry(session->others, scene->me.id)->name;
    scene->me.appearance = remote_players_entry(session->others, scene->me.id)->appearance;
    scene->followed = follows ? &session->spectator->followed : NULL;
}

static void add_others(Session *session, Nanos now, Scene *scene)
{
    Figure *others = remote_players_draw(session->others, scene);
    for (Figure *other = others; other < others + scene->other_count; other++) {
        gesture_view_draw_emote(session->gestures, now, other);
        if (other->id + 1 == session->requests.watched) {
            scene->followed = other;
        }
    }
    markers_choose(scene);
}

/* The server's round stands still meanwhile, and has nothing to say of ours. */
static void add_building(Session *session, Nanos now, Scene *scene)
{
    build_view_draw(session, now, scene);
    name_own_figure(session, &scene->me);
    add_news(session, scene);
    scene->phase = ROUND_PLAY;
    scene->outcome = OUTCOME_UNDECIDED;
    scene->ticks_left = COOP_TIME_LIMIT;
}

bool session_scene(Session *session, Nanos now, Scene *scene)
{
    if (session_state(session) != SESSION_PLAYING || !session->others) {
        return false;
    }
    *scene = (Scene){
        .stage = &session->prediction.stage,
        .world_serial = session->entrance.world_serial,
        .own_id = session->link.id,
        .phase = shown_phase(session),
    };
    if (session_is_building(session)) {
        add_building(session, now, scene);
        return true;
    }
    const double others_tick = remote_players_advance(session->others, now);
    const Viewpoint *viewpoint = &session->snapshots.shown;
    if (viewpoint->kind == VIEWPOINT_OWN) {
        add_own_game(session, now, scene);
    } else {
        add_followed_game(session, others_tick, scene);
    }
    scene->me.warps = (uint8_t)(scene->me.warps + VIEWPOINT_WARPS * viewpoint->serial);
    gesture_view_draw_emote(session->gestures, now, &scene->me);
    session->spectator->followed = scene->me;
    gesture_view_draw_pings(session->gestures, session->others, now, scene);
    add_others(session, now, scene);
    add_news(session, scene);
    news_feed_draw(&session->news.team, session->others, now, scene);
    if (scene->stage->mode == MODE_RACE) {
        add_race(session, scene);
    }
    return true;
}
