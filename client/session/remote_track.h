/* One other player's poses as they came, and the figure that follows them.
 *
 * The less often they come, the farther in the past the figure has to be drawn, to have one on each
 * side. When that changes, it goes along its path slower or faster for a while. If it is seconds
 * behind, on a path that is hardly known, it fades across to its place. It never jumps. */
#pragma once
#include "client/session/scene.h"
#include "shared/protocol/snapshot_crowd.h"

enum { TRACK_POSES = 32, MAX_EXTRAPOLATION_TICKS = 4 };

/* Which table tells of someone. */
typedef enum { TIER_NEAR, TIER_MIDDLE, TIER_FAR } Tier;

typedef struct TimedPose {
    NetTick tick;
    NetTick action_began;
    Pose pose;
    Tier tier;
} TimedPose;

/* With a count of 0 it is empty, whatever else it holds. */
typedef struct Track {
    uint32_t count;       /* Ever added. */
    uint32_t drawn_count; /* Of those, by the last frame. */
    uint32_t first;       /* Those before this one are passed over. */
    uint8_t drawn_warps;
    double extra; /* Ticks of delay on top of everyone's. */
    /* Blocks from where the poses put the figure to where it is drawn, which shrink. */
    float offset[AXIS_COUNT];
    float faded;       /* As Figure's. */
    Figure afterimage; /* Where it was last drawn before that fade, while there is one. */
    TimedPose poses[TRACK_POSES];
} Track;

/* How one frame is to draw a track. */
typedef struct TrackTiming {
    double tick;    /* That the near players are drawn at. */
    double elapsed; /* Ticks since the frame before. */
    Tier tier;      /* That the player is now in, which may be farther than their last pose's. */
    double extra;   /* The delay that it needs. */
} TrackTiming;

/* Ticks must rise. */
void track_add(Track *track, NetTick tick, const Pose *pose, Tier tier);

/* These need a track that is not empty. */
static inline const TimedPose *track_latest(const Track *track)
{
    return &track->poses[(track->count - 1) % TRACK_POSES];
}
/* Once a frame. Without id, name or appearance. */
Figure track_draw(Track *track, const TrackTiming *timing, const Scene *scene);
/* After that, if the figure is faded: what is left of it at its old place. */
Figure track_afterimage(const Track *track);
