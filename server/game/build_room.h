/* Build mode: the draft's worker, and all that passes between it and the members. The tick never
 * touches a document. It hands edits over, and relays those that come back confirmed. */
#pragma once
#include "server/game/build_status.h"
#include "server/game/edit_relay.h"
#include "server/game/incoming_edits.h"
#include "server/game/presence_relay.h"
#include "server/game/vote.h"

/* Set the first group of fields, which are borrowed, and call build_room_open. It must not move. */
typedef struct BuildRoom {
    ServerConfig *config;
    const AdminHooks *hooks;
    Match *match;
    Voting *voting;

    DraftRequests requests;
    IncomingEdits incoming;
    EditRelay relay;
    PresenceRelay presences;
    BuildStatus status;
    uint32_t status_serial; /* Counts the changes to what members are told of it. */
    uint32_t draft;         /* Its id. */
    uint32_t epoch;         /* Counts the host's moves, which overrule those that are under way. */
    bool packing;
} BuildRoom;

void build_room_open(BuildRoom *room);
/* Waits for what is on its way to the disk. */
void build_room_close(BuildRoom *room);

/* Returns whether the message is one of build mode's. */
bool build_room_receive(BuildRoom *room, Member *member, const Message *message);
void build_room_tick(BuildRoom *room);
BuildRight build_room_right(const BuildRoom *room, const uint8_t key[KEY_BYTES]);

/* Begins a round of building on the draft that is open. */
void build_room_enter(BuildRoom *room);
/* Before a round on another world. The draft stays on the disk. */
void build_room_leave(BuildRoom *room);
void build_room_post(BuildRoom *room, DraftRequest *request);
