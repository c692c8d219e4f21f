#include "server/game/build_room.h"

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"

enum { STATUS_TICKS = 4 * SNAPSHOT_INTERVAL };

void build_room_open(BuildRoom *room)
{
    Messenger *messenger = room->match->messenger;
    const DraftConfig config = { room->config->save_folder, room->config->log };
    room->requests.worker = draft_worker_create(&config, room->config->threadless);
    room->incoming = (IncomingEdits){ messenger, room->hooks, .requests = &room->requests };
    incoming_edits_open(&room->incoming);
    room->relay.messenger = messenger;
    room->presences = (PresenceRelay){ messenger, memory_new(messenger->members->capacity,
                                                             sizeof(LatestPresence)) };
}

void build_room_close(BuildRoom *room)
{
    draft_worker_finish(room->requests.worker);
    for (DraftRequest *request; (request = draft_requests_take(&room->requests));) {
        draft_request_free(request);
    }
    draft_worker_destroy(room->requests.worker);
    incoming_edits_close(&room->incoming);
    edit_relay_reset(&room->relay, 0);
    free(room->presences.latest);
}

BuildRight build_room_right(const BuildRoom *room, const uint8_t key[KEY_BYTES])
{
    if (room->hooks->build_right) {
        return room->hooks->build_right(room->hooks->context, key);
    }
    return room->config->builders == BUILDERS_EVERYONE ? RIGHT_TO_SAVE : RIGHT_TO_WATCH;
}

/* Looks up what they may do, and tells them of any change in that or in the draft. */
static void update_status(BuildRoom *room, Member *member)
{
    RoundVisit *visit = &member->link.visit;
    const BuildRight right =
        member->dismissal.pending ? RIGHT_TO_WATCH : build_room_right(room, member->key.bytes);
    if (right == visit->right && visit->status_serial == room->status_serial) {
        return;
    }
    visit->right = right;
    visit->status_serial = room->status_serial;
    Message message = {
        .type = MESSAGE_DRAFT,
        .draft = { right >= RIGHT_TO_BUILD, right >= RIGHT_TO_SAVE,
                   .unsaved = room->status.unsaved },
    };
    text_clean_string(message.draft.saved_as, sizeof message.draft.saved_as, room->status.saved_as);
    send_to(room->match->messenger, member, &message);
}

bool build_room_receive(BuildRoom *room, Member *member, const Message *message)
{
    const BuildPhase phase = room->status.phase;
    switch (message->type) {
    case MESSAGE_EDIT:
        /* In a trial too, as it may have been on its way when that began. */
        if (phase != BUILD_OFF && message->edit.round == room->relay.round) {
            update_status(room, member);
            incoming_edits_take_piece(&room->incoming, member, message->edit, room->draft);
        }
        return true;
    case MESSAGE_SAVE:
        if (phase != BUILD_OFF) {
            update_status(room, member);
            incoming_edits_take_save(&room->incoming, member, message->save_name, room->draft);
        }
        return true;
    case MESSAGE_PRESENCE:
        if (phase == BUILD_EDITING) {
            presence_relay_take(&room->presences, member, &message->presence);
        }
        return true;
    default:
        return false;
    }
}

void build_room_tick(BuildRoom *room)
{
    if (room->status.phase != BUILD_OFF) {
        incoming_edits_tick(&room->incoming);
        room->status.refused = room->incoming.refused;
    }
    if (room->status.phase != BUILD_EDITING) {
        return;
    }
    FOR_EACH_MEMBER (member, room->match->members) {
        const bool due = (room->match->clock->tick + member->id) % STATUS_TICKS == 0;
        if (member->presence == MEMBER_CONNECTED &&
            (due || member->link.visit.status_serial == 0)) {
            update_status(room, member);
        }
    }
    if (edit_relay_tick(&room->relay) && !room->packing) {
        room->packing = true;
        build_room_post(room, draft_request_new(DRAFT_PACK));
    }
    presence_relay_tick(&room->presences);
}

void build_room_enter(BuildRoom *room)
{
    room->status.phase = BUILD_EDITING;
    room->status_serial++;
    vote_cancel(room->voting);
    match_start_building(room->match, room->draft);
    edit_relay_reset(&room->relay, room->match->round_id);
    room->incoming.round = room->match->round_id;
}

void build_room_leave(BuildRoom *room)
{
    room->epoch++;
    if (room->status.phase != BUILD_OFF || room->requests.count > 0) {
        room->status.phase = BUILD_OFF;
        edit_relay_reset(&room->relay, 0);
        build_room_post(room, draft_request_new(DRAFT_CLOSE));
    }
}

void build_room_post(BuildRoom *room, DraftRequest *request)
{
    request->epoch = room->epoch;
    draft_requests_post(&room->requests, request);
}
