#include "client/session/social_requests.h"

#include <math.h>

#include "client/session/state.h"

static const Rate GESTURE_RATE = { GESTURE_BURST, SECOND };
static const Rate DRESSING_RATE = { 2, SECOND / 2 };

static void send_if_welcomed(Session *session, Message *message)
{
    if (session->link.welcomed && !session->failed) {
        session_send(session, message);
    }
}

void session_set_appearance(Session *session, Appearance appearance)
{
    if ((uint32_t)appearance.colour < DYE_COUNT && (uint32_t)appearance.hat < HAT_COUNT) {
        session->config.appearance = appearance;
    }
}

static bool is_spectating(const Session *session)
{
    return session->snapshots.shown.kind != VIEWPOINT_OWN;
}

static bool send_gesture(Session *session, Gesture gesture)
{
    if (session_state(session) != SESSION_PLAYING || is_spectating(session) ||
        session_is_building(session) ||
        (gesture.emote == EMOTE_NONE &&
         !gesture_can_point_at(session->entrance.world, gesture.place)) ||
        !allowance_take(&session->requests.gestures, GESTURE_RATE, session->now)) {
        return false;
    }
    session_send(session, &(Message){ .type = MESSAGE_GESTURE, .gesture = gesture });
    return true;
}

bool session_ping(Session *session, const float position[AXIS_COUNT])
{
    Gesture ping = { .emote = EMOTE_NONE };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (!(fabsf(position[axis] * BLOCK) < MAX_COORDINATE)) { /* Or is no number. */
            return false;
        }
        ping.place.at[axis] = (int32_t)lroundf(position[axis] * BLOCK);
    }
    return send_gesture(session, ping);
}

bool session_emote(Session *session, Emote emote)
{
    return emote > EMOTE_NONE && emote < EMOTE_COUNT &&
           send_gesture(session, (Gesture){ .emote = emote });
}

void session_spectate(Session *session, bool spectating)
{
    session->config.spectates = spectating;
    send_if_welcomed(session, &(Message){ .type = MESSAGE_SPECTATE, .spectates = spectating });
}

static bool can_look_on(const Session *session)
{
    return session->others && session->prediction.active && !is_spectating(session) &&
           session->prediction.player.status != PLAYER_PLAYING;
}

void session_follow(Session *session, uint16_t id)
{
    if (id >= MAX_PLAYERS) {
        return;
    }
    session->requests.watched = can_look_on(session) && id != session->link.id ? id + 1 : 0;
    send_if_welcomed(session, &(Message){ .type = MESSAGE_FOLLOW, .follow.id = id });
}

void session_follow_next(Session *session, int32_t step)
{
    const int8_t way = step < 0 ? -1 : 1;
    if (is_spectating(session)) {
        send_if_welcomed(session, &(Message){ .type = MESSAGE_FOLLOW, .follow.step = way });
    } else if (can_look_on(session)) {
        const uint16_t watched = session->requests.watched;
        const PlayerId from = watched != 0 ? watched - 1 : session->link.id;
        session_follow(session, remote_players_next(session->others, from, way));
    }
}

/* The last connection may have lost our wish, and a JOIN that resumes does not carry it. */
void social_requests_resume(Session *session)
{
    if (session->config.spectates != session->requests.joined_spectating ||
        session->stats.resumes > 0) {
        session_spectate(session, session->config.spectates);
    }
}

void social_requests_update(Session *session)
{
    SocialRequests *requests = &session->requests;
    const Appearance appearance = session->config.appearance;
    if (!appearance_equal(appearance, requests->appearance) &&
        allowance_take(&requests->dressings, DRESSING_RATE, session->now)) {
        requests->appearance = appearance;
        session_send(session, &(Message){ .type = MESSAGE_APPEARANCE, .appearance = appearance });
    }
    if (requests->watched == 0) {
        return;
    }
    const PlayerId watched = requests->watched - 1;
    if (!can_look_on(session)) {
        session_follow(session, session->link.id);
    } else if (!remote_players_has_body(session->others, watched)) {
        PlayerId next = remote_players_next(session->others, watched, 1);
        next = next == session->link.id ? remote_players_next(session->others, next, 1) : next;
        session_follow(session, next == watched ? session->link.id : next);
    }
}
