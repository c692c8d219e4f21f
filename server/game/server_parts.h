/* What a server is made of. Only the files that implement server.h and admin_api.h include this:
 * each part is given just the others that it needs, and depends only on those above it here. */
#pragma once
#include "server/game/admission.h"
#include "server/game/build_room.h"
#include "server/game/chat.h"
#include "server/game/overload.h"
#include "server/game/snapshot_throttle.h"
#include "server/game/social.h"

struct Server {
    ServerConfig config;
    GameClock clock;
    AdminHooks hooks;
    Ticker ticker;
    SnapshotThrottle snapshot_rate;
    Overload overload;
    Members members;
    Messenger messenger;
    Match match;
    Social social;
    Voting voting;
    BuildRoom build;
    ChatRoom chat;
    Admission admission;

    NetTick timed; /* The last tick whose work has been noted. */
    Unpacker unpacker;
    uint64_t malformed;
};
