/* One player in a world written inside a test, driven by the words of input scripts. */
#pragma once
#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/sim/collision.h"
#include "shared/sim/step.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* Stone to stand on, with the feet at 0 1 0. */
#define FLOOR "fill -20 0 -20  20 0 20 stone\nspawn 0 1 0\n"
#define VOID "underside void\n"

typedef struct Play {
    World *world;
    Stage stage;
    Progress progress;
    Player player;
    int32_t counts[EVENT_COUNT]; /* Ticks so far with each event. */
} Play;

Play play_open(Mode mode, const char *format, ...) PRINTF_LIKE(2);
/* Takes over the world. */
Play play_in(World *world, ProfileId movement, Mode mode);
void play_close(Play *play);

/* Declare a Play that is closed at the end of its block. The world's text is a printf format. */
#define SCOPED_PLAY __attribute__((cleanup(play_close))) Play
#define PLAY(name, ...) SCOPED_PLAY name = play_open(MODE_COOP, __VA_ARGS__)
#define RACE(name, ...) SCOPED_PLAY name = play_open(MODE_RACE, __VA_ARGS__)

Events play_tick(Play *play, Input input);
/* Holds keys, such as "forward jump", and returns the last tick's events. */
Events play_hold(Play *play, int32_t ticks, const char *keys);
/* Holds keys until an event, and returns how many ticks that took, or 0 if `limit` were too few. */
int32_t play_until(Play *play, Event event, const char *keys, int32_t limit);
/* The greatest height of the feet while the keys are held. */
int32_t play_peak(Play *play, int32_t ticks, const char *keys);
/* What one tick of the keys moves the feet by. */
Vec3 play_velocity(Play *play, const char *keys);

Moment play_moment(const Play *play);
bool play_is_solid(const Play *play, int32_t x, int32_t y, int32_t z);
/* Whether the body is in a block or a crate. */
bool play_overlaps(const Play *play);
bool play_is_active(const Play *play, int32_t x, int32_t y, int32_t z);

Input input_of(const char *keys);
/* Mostly full tilt, which is when collisions go wrong. Never the respawn button. */
Input input_at_random(Random *random);
/* From blocks, to the nearest unit. */
int32_t units(double blocks);
void assert_vector(Vec3 vector, double x, double y, double z, const char *file, int line);

/* In blocks, to the unit. */
#define ck_assert_vector(vector, x, y, z) assert_vector(vector, x, y, z, __FILE__, __LINE__)
#define ck_assert_feet(play, x, y, z) ck_assert_vector((play).player.position, x, y, z)
