#include "tests/sim/track.h"

#include <stdarg.h>
#include <stdio.h>

Play track_open(int setting, const char *format, ...)
{
    static const char *const MOVEMENTS[PROFILE_COUNT] = { "compact", "classic", "stepper" };
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return play_open(setting & 2 ? MODE_RACE : MODE_COOP, TRACK_FLOOR "movement %s\n%s%s",
                     MOVEMENTS[setting / COMPACT_SETTINGS], setting & 1 ? SIDE_ON : CHASE, text);
}

void track_add_tests(Suite *suite, int settings, const TTest *const *tests)
{
    for (; *tests; tests++) {
        suite_add_loop(suite, *tests, settings);
    }
}

void track_use(Play *play, Event event)
{
    ck_assert_msg(play_hold(play, 1, "action") & EVENT_BIT(event), "no %s", EVENT_NAMES[event]);
    play_hold(play, max_i32(play->player.busy, 1), "wait");
}

double track_speed(Play *play, Axis axis, const char *keys)
{
    return play_velocity(play, keys).at[axis] * 60 / 7200.0;
}

double track_acceleration(Play *play, Axis axis, const char *keys)
{
    const double before = track_speed(play, axis, keys);
    play_hold(play, 5, keys);
    return (track_speed(play, axis, keys) - before) * 10;
}

double track_time(Play *play, Event event, const char *keys)
{
    return play_until(play, event, keys, 1800) / 60.0;
}

double track_peak(Play *play, const char *keys)
{
    return play_peak(play, 120, keys) / 7200.0 - 1;
}

bool track_hurts(Play *play, int32_t ticks, const char *keys)
{
    return play_until(play, EVENT_HIT, keys, ticks) > 0;
}

double track_feet(const Play *play, Axis axis)
{
    return play->player.position.at[axis] / 7200.0;
}

double track_object(const Play *play, uint32_t object, Axis axis)
{
    const Moment now = play_moment(play);
    return object_position(&now, object).at[axis] / 7200.0 - (axis == AXIS_Y ? 0.5 : 0);
}

bool track_has(const Play *play, uint32_t object)
{
    const Moment now = play_moment(play);
    return !object_is_spent(&now, object);
}
