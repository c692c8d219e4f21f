/* What every form's motion is made of: falling, stepping up, finding support, changing shape. */
#pragma once
#include "shared/sim/tick_context.h"
#include "shared/sim/trig.h"

/* What acts on the body where a move begins. */
typedef struct Medium {
    bool water;
    Vec3 wind;
    Effect floor;
} Medium;

/* A velocity on the level, from its parts along the yaw and to the right, over `scale`. */
static inline Vec3 body_velocity(int32_t yaw, int64_t forward, int64_t right, int64_t scale)
{
    const SineAndCosine facing = trig_both(yaw);
    const int64_t sine = facing.sine;
    const int64_t cosine = facing.cosine;
    return vec3_of(divide_rounded(sine * forward + cosine * right, TRIG_ONE * scale), 0,
                   divide_rounded(cosine * forward - sine * right, TRIG_ONE * scale));
}

/* The velocity that the input asks for. Not normalised: as in the game that this one follows, the
 * diagonal is faster. */
static inline Vec3 body_wish(const Tick *tick, int64_t speed)
{
    return body_velocity(tick->player->yaw, tick->input.forward * speed, tick->input.strafe * speed,
                         INPUT_FULL);
}

/* The speed with which a jump on foot rises by `height`. */
int32_t body_jump_speed(const Profile *profile, int32_t height);
/* Tries the rest of a blocked move from the top of the block in the way, if that is at most `most`
 * above the feet. */
bool body_step_up(Tick *tick, Axis axis, int32_t distance, int32_t most);
/* By Player.rise and the wind, until a solid or a deck stops it. */
void body_move_vertically(Tick *tick, int32_t wind);
/* Works out what, if anything, holds the body up where it is. */
void body_find_support(Tick *tick);
/* Whether blocks or crates, and no lift, hold up both ends of the body. */
bool body_is_on_firm_ground(const Tick *tick);

/* Where the feet would be in another form: here, or nudged out of a wall. False without room. */
bool body_find_room(const Tick *tick, Form form, Vec3 *feet);
/* Does nothing, and returns false, if there is no room. Ends being flat, but does not begin it. */
bool body_change_form(Tick *tick, Form form);
