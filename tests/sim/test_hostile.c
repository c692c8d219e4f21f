/* A server or a file may give any state whose numbers are each in range. The sanitizers are the
 * judges of what a step then reads and computes. */
#include "shared/sim/action_button.h"
#include "shared/sim/player_limits.h"
#include "tests/sim/melee.h"

enum { SEEDS = 60, STATES = 200, TICKS = 25 };

#define AS_RANGE(id, name, type, min, max) { min, max },

static const struct {
    int32_t min, max;
} RANGES[PLAYER_WORDS] = { PLAYER_FIELDS(AS_RANGE) };

/* Often at an end of the range, or small enough to be the number of something in the world. */
static int32_t hostile_value(Random *random, int32_t min, int32_t max)
{
    switch (random_between(random, 0, 3)) {
    case 0:
        return min;
    case 1:
        return max;
    case 2:
        return clamp_i32(random_between(random, -2, 50), min, max);
    default:
        return random_between(random, min, max);
    }
}

static void corrupt(Random *random, Player *player, Progress *progress)
{
    const int32_t percent = random_between(random, 2, 50);
    PlayerWords words = player_to_words(player);
    for (size_t i = 0; i < PLAYER_WORDS; i++) {
        if (random_percent(random, i == WORD_HOLD ? 1 : percent)) {
            words.at[i] = hostile_value(random, RANGES[i].min, RANGES[i].max);
        }
    }
    ck_assert(player_from_words(&words, player));
    for (uint32_t slot = 0; slot < progress->count; slot++) {
        if (random_percent(random, percent)) {
            /* Or a moment ago, so that fuses burn and things come back. */
            const int32_t recently = player->clock - random_between(random, 0, 220);
            progress_set(progress, (Slot)slot,
                         random_percent(random, 30) ? recently
                                                    : hostile_value(random, -MAX_CLOCK, MAX_CLOCK));
        }
    }
}

START_TEST(a_step_from_any_state_ends_and_moves_nobody_far)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        SCOPED_MELEE melee = melee_open(seed);
        const Stage *stage = &melee.round.stage;
        Progress *progress = &melee.round.team;
        for (int32_t state = 0; state < STATES; state++) {
            progress_set(progress, SLOT_ALL, 0);
            Player player = player_start(stage, progress, 300, 0);
            corrupt(&melee.random, &player, progress);
            for (int32_t tick = 0; tick < TICKS; tick++) {
                const Player before = player;
                Input input = input_at_random(&melee.random);
                input.buttons = (uint8_t)(random_next(&melee.random) & ~(uint64_t)BUTTON_RESPAWN);
                player_step(stage, progress, &player, input);
                const Tick asking = tick_begin(stage, progress, &player);
                const Deed deed = action_button_offers(&asking);
                const int64_t far = (int64_t)4 * BLOCK;
                if (deed.object >= melee.world->object_count ||
                    (player.warps == before.warps &&
                     vec3_distance_squared(player.position, before.position) > far * far)) {
                    ck_abort_msg("seed %d, state %d, tick %d", seed, state, tick);
                }
            }
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("hostile", a_step_from_any_state_ends_and_moves_nobody_far);
}
