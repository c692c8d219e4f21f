#include "server/game/gesture_relay.h"

/* One more than a client allows itself, as the network may bunch them up. */
static const Rate SENDER_RATE = { GESTURE_BURST + 1, SECOND };
static const Rate RECEIVER_RATE = { RELAY_BURST, SECOND / RELAYS_A_SECOND };

static void send_gesture(const GestureRelay *relay, const Member *member, Gesture gesture)
{
    Message message = { .type = MESSAGE_RELAYED_GESTURE, .gesture = gesture };
    send_to(relay->messenger, member, &message);
}

void gesture_relay_take(GestureRelay *relay, Member *member, Gesture gesture)
{
    const bool is_ping = gesture.emote == EMOTE_NONE;
    if (!relay->round->seats[member->id].taken || member->dismissal.pending ||
        (is_ping && !gesture_can_point_at(relay->round->stage.world, gesture.place)) ||
        !allowance_take(&member->gestures, SENDER_RATE, relay->messenger->clock->now)) {
        return;
    }
    if (member_is_muted(relay->hooks, member)) {
        scold(relay->messenger, member, "Nobody saw that, as you are muted.");
        return;
    }
    gesture.player = member->id;
    LatestGestures *latest = &relay->latest[member->id];
    *(is_ping ? &latest->ping : &latest->emote) = gesture;
    *(is_ping ? &latest->ping_serial : &latest->emote_serial) = ++relay->serial;
    send_gesture(relay, member, gesture);
}

static void pass_on(const GestureRelay *relay, Member *member, Gesture gesture)
{
    const Nanos now = relay->messenger->clock->now;
    if (allowance_left(&member->link.relays, RECEIVER_RATE, now) &&
        !member_ignores(member, &relay->messenger->members->all[gesture.player])) {
        allowance_take(&member->link.relays, RECEIVER_RATE, now);
        send_gesture(relay, member, gesture);
    }
}

static void pass_on_new(const GestureRelay *relay, Member *member, PlayerId from, uint64_t known)
{
    const LatestGestures *latest = &relay->latest[from];
    if (latest->ping_serial > known) {
        pass_on(relay, member, latest->ping);
    }
    if (latest->emote_serial > known) {
        pass_on(relay, member, latest->emote);
    }
}

void gesture_relay_serve(const GestureRelay *relay, Member *member)
{
    RoundVisit *visit = &member->link.visit;
    const uint64_t known = visit->gesture_serial;
    const bool was_there = visit->hears_gestures;
    visit->gesture_serial = relay->serial;
    visit->hears_gestures = visit->shown && member->link.watches;
    if (known == relay->serial || !was_there ||
        !allowance_left(&member->link.relays, RECEIVER_RATE, relay->messenger->clock->now)) {
        return;
    }
    if (visit->viewpoint.kind == VIEWPOINT_FOLLOWING) {
        pass_on_new(relay, member, visit->viewpoint.id, known);
    }
    /* From a new place each time, so that in a flood it is not always the same who are left out. */
    const CrowdIds *seen = client_view_crowd(&member->view);
    for (uint32_t i = 0; i < seen->count; i++) {
        pass_on_new(relay, member, seen->ids[(relay->serial + i) % seen->count], known);
    }
}
