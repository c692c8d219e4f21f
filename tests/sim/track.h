/* Scenarios on a straight floor along X, which "forward" walks in either view. A looped test plays
 * one in each setting. Figures are in blocks and seconds, as the original game's are stated. */
#pragma once
#include "tests/sim/play.h"

/* The feet start at 0 1 0, facing +X. */
#define TRACK_FLOOR "size 128 40 13\n" VOID "fill -60 0 -5  60 0 5 stone\nspawn 0 1 0 90\n"
#define SIDE_ON "camera side\n"
#define CHASE "camera chase\n"
#define ORIGINAL "contacts original\n"

/* The first settings are both views in both modes under `compact`, and then come the other
 * profiles. The text may overrule the view. */
enum { COMPACT_SETTINGS = 4, ALL_SETTINGS = COMPACT_SETTINGS * PROFILE_COUNT };

Play track_open(int setting, const char *format, ...) PRINTF_LIKE(2);
void track_add_tests(Suite *suite, int settings, const TTest *const *tests);

#define TRACK(name, ...) SCOPED_PLAY name = track_open(_i, __VA_ARGS__)
#define TRACK_TESTS(suite, settings, ...) \
    track_add_tests(suite, settings, (const TTest *const[]){ __VA_ARGS__, NULL })

/* One press of the action button, which must give the event, and any time held still after it. */
void track_use(Play *play, Event event);
/* Blocks a second, over one tick of the keys. */
double track_speed(Play *play, Axis axis, const char *keys);
/* Blocks a second squared, over six. */
double track_acceleration(Play *play, Axis axis, const char *keys);
/* Seconds until the event, or 0 if it has not come in half a minute. */
double track_time(Play *play, Event event, const char *keys);
/* Blocks above the floor at the highest, in two seconds of the keys. */
double track_peak(Play *play, const char *keys);
/* Whether the keys cost a life within that many ticks. */
bool track_hurts(Play *play, int32_t ticks, const char *keys);

double track_feet(const Play *play, Axis axis);
/* In blocks, as a world's text would place the object that is at this index. */
double track_object(const Play *play, uint32_t object, Axis axis);
bool track_has(const Play *play, uint32_t object);

#define ck_assert_near(value, expected, within) ck_assert_double_eq_tol(value, expected, within)
#define ck_assert_form(play, expected) \
    ck_assert_str_eq(FORMS[player_form(&(play).player)].name, expected)
