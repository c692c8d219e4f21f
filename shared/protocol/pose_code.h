/* The three ways in which a pose is written as bits: as a change, whole, and coarsely. The last two
 * leave the place to the table that they are in, which knows what to measure it from. */
#pragma once
#include "shared/base/bits.h"
#include "shared/protocol/pose.h"

enum { MAX_CHANGE_BITS = 168, MAX_LOOKS_BITS = 42 };

/* What both ends know of how a player was moving. */
typedef struct Heading {
    const Pose *base;    /* As of `age` ticks ago. */
    const Pose *earlier; /* `span` ticks before that. Not looked at if that is 0. */
    uint32_t age;        /* From 1, and under BASELINE_TICKS, as `span` is. */
    uint32_t span;
} Heading;

/* By how the pose differs from where that heading leads. */
void pose_write_change(BitWriter *out, const Pose *pose, const Heading *heading);
void pose_read_change(BitReader *reader, const Heading *heading, Pose *pose);

/* All but the place, which reading leaves at 0. */
void pose_write_looks(BitWriter *writer, const Pose *pose);
void pose_read_looks(BitReader *reader, Pose *pose);

/* The same, for someone far away, or for nobody: NULL, which is read as false. Of one who simply
 * walks or jumps about, that is all that is said: they are read as marching, with a yaw of
 * POSE_NO_YAW. Others are turned to within 12 degrees. The blinking after a respawn is left out, as
 * it is over before it could be drawn. */
enum { POSE_NO_YAW = UINT8_MAX };
void pose_write_coarse_looks(BitWriter *writer, const Pose *pose);
bool pose_read_coarse_looks(BitReader *reader, Pose *pose);
