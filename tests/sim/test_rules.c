/* Rules as a value, and the layouts that keep old replays readable as the state grows. */
#include "shared/base/memory.h"
#include "shared/sim/round.h"
#include "tests/sim/play.h"

START_TEST(every_version_is_found_and_names_each_word_once)
{
    ck_assert(!rules_find(0) && !rules_find(rules_latest()->version + 1));
    for (uint32_t version = 1; version <= rules_latest()->version; version++) {
        const Rules *rules = rules_find(version);
        ck_assert_uint_eq(rules->version, version);
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            ck_assert(rules_find(rules->board_version[mode]) &&
                      rules->board_version[mode] <= version);
        }
        bool named[PLAYER_WORDS] = { false };
        for (uint32_t i = 0; i < rules->layout.word_count; i++) {
            ck_assert(!named[rules->layout.words[i]]);
            named[rules->layout.words[i]] = true;
        }
    }
}
END_TEST

/* As if the state had grown and been reordered since. */
START_TEST(a_layout_keeps_its_own_order_and_leaves_out_what_it_lacks)
{
    static const PlayerWord WORDS[] = { WORD_LIVES, WORD_X };
    static const Slot COUNTERS[] = { SLOT_KEYS };
    const StateLayout layout = { WORDS, COUNT_OF(WORDS), COUNTERS, COUNT_OF(COUNTERS), 77 };
    const PlayerWords packed =
        layout_pack_player(&layout, &(Player){ .position.x = -5, .lives = 2, .yaw = 9 });
    ck_assert(packed.at[0] == 2 && packed.at[1] == -5 && packed.at[2] == 0);
    Player player = { .yaw = 9 };
    ck_assert(layout_unpack_player(&layout, &packed, &player));
    ck_assert(player_equal(&player, &(Player){ .position.x = -5, .lives = 2 }));

    const Slot slots[] = { SLOT_KEYS, object_slot(0), object_slot(1), SLOT_ALL };
    const int32_t numbers[] = { 0, 1, 2, 77 };
    for (size_t i = 0; i < COUNT_OF(slots); i++) {
        ck_assert_int_eq(layout_number(&layout, slots[i]), numbers[i]);
        ck_assert_uint_eq(layout_slot(&layout, numbers[i]), slots[i]);
    }
    ck_assert_uint_eq(layout_slot_count(&layout, &(Progress){ .count = object_slot(2) }), 3);
}
END_TEST

START_TEST(a_round_is_played_by_the_rules_of_its_stage)
{
    PLAY(play, FLOOR "object exit 0 1 2");
    Rules other = *rules_latest();
    other.last_call = 7;
    other.results = 11;
    const Stage stage = { play.world, play.stage.profile, MODE_COOP, &other };
    Round round;
    round_init(&round, &stage, 2, 0);
    round_enter(&round, 0);
    round_enter(&round, 1);
    round.seats[0].input.forward = INPUT_FULL;
    while (round.phase != ROUND_OVER) {
        round_step(&round);
    }
    ck_assert_int_eq(round.clock, round.seats[0].score.best_time + 7 + 11);
    round_free(&round);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("rules", every_version_is_found_and_names_each_word_once,
                    a_layout_keeps_its_own_order_and_leaves_out_what_it_lacks,
                    a_round_is_played_by_the_rules_of_its_stage);
}
