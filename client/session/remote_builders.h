/* The other builders. Each glides to where it was last said to be, in the time that its sender
 * took to get there, so a lost presence makes no jump. */
#pragma once
#include "client/session/remote_players.h"

enum { MAX_REMOTE_BUILDERS = 64 };

/* What glides. */
typedef struct BuilderPlace {
    float at[AXIS_COUNT]; /* In blocks: the eye, or a tester's feet. */
    float pointer[AXIS_COUNT];
    float yaw, pitch;
} BuilderPlace;

typedef struct BuilderTrack {
    BuilderPresence latest;
    Nanos heard;
    BuilderPlace from; /* Where it was drawn then. */
    Nanos glide;
    Nanos action_began;
    uint8_t cuts;
} BuilderTrack;

/* All zero is none. */
typedef struct RemoteBuilders {
    uint32_t count;
    BuilderTrack tracks[MAX_REMOTE_BUILDERS];
    Builder shown[MAX_REMOTE_BUILDERS]; /* What the latest scene points to. */
    Figure figures[MAX_REMOTE_BUILDERS];
} RemoteBuilders;

void remote_builders_add(RemoteBuilders *builders, const BuilderPresence *presence, Nanos now);
/* Fills in the builders of `building`, and the others of `scene`, whose moment must be set. */
void remote_builders_draw(RemoteBuilders *builders, const RemotePlayers *roster, Nanos now,
                          Scene *scene, BuildScene *building);
