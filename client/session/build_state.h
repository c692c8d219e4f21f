/* What the parts of a session share in build mode. Not for use outside it. */
#pragma once
#include "client/session/edit_activity.h"
#include "client/session/incoming_edit_backlog.h"
#include "client/session/outgoing_edits.h"
#include "client/session/remote_builders.h"
#include "client/session/replica.h"
#include "client/session/test_play.h"
#include "client/session/world_at_rest.h"

typedef enum {
    SYNC_ASKED,       /* For the document. Edits that come before it are in it. */
    SYNC_DOWNLOADING, /* Those that come now wait in the backlog. */
    SYNC_FOLLOWING,
} SyncStage;

/* How the replica is kept up with the server's document. */
typedef struct DocumentSync {
    SyncStage stage;
    DocumentOffer offer;
    size_t downloaded;
    Buffer download;
    EditJoiner joiner;
    EditSequence received; /* The last, of the pack or in the backlog. */
    EditBacklog backlog;
    uint64_t redone; /* The work of trying our own edits again, the last time, */
    Nanos redone_at; /* and when that was. */
    OutgoingEdits upload;
    EditRefusal *refusals; /* Owned. Each waits for the edits that were confirmed before it. */
    uint32_t refusal_count;
    uint32_t failures; /* Downloads since the replica last proved right. */
} DocumentSync;

typedef struct SaveRequest {
    bool sent;
    uint32_t after; /* The serial of our last edit before it, which it must not overtake. */
    char name[SAVE_NAME_BYTES];
} SaveRequest;

typedef struct OwnPresence {
    bool known;
    BuilderPresence flying;
    BuilderPresence sent;
    Nanos sent_at;
} OwnPresence;

/* Only for a session that draws. */
typedef struct BuildSights {
    RemoteBuilders builders;
    EditActivity edits;
} BuildSights;

typedef struct Building {
    uint32_t draft; /* Which the replica is of. */
    Nanos began;
    Replica replica;
    DocumentSync sync;
    SaveRequest save;
    OwnPresence presence;
    WorldAtRest at_rest;
    BuildSights *sights; /* Owned. */
    BuildScene shown;
    bool has_status;

    TestPlay test;
    Nanos test_began; /* Later, by any time that was skipped. */
    uint32_t test_revision;
    bool scripted; /* The test is the session's script. */
} Building;
