/* Rules as a value, and the layouts that keep old replays readable as the state grows. */
#include "shared/base/memory.h"
#include "shared/sim/hash.h"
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
        const uint32_t of_movers = version == 1 ? 0 : SLOTS_PER_MOVER * MAX_MOVERS;
        ck_assert_int_ge(rules->layout.all_slots, rules->layout.counter_count +
                                                      rules->layout.offer_slots + MAX_OBJECTS +
                                                      MAX_CHANGING_CELLS + of_movers);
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
    const StateLayout layout = { WORDS, COUNT_OF(WORDS), COUNTERS, COUNT_OF(COUNTERS),
                                 .all_slots = 77 };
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

/* Players who stumble about, to the end of a round. Every tick goes into the hash. */
static uint64_t hash_round(uint64_t hash, Round *round, Random *random)
{
    for (uint32_t i = 0; i < round->seat_count; i++) {
        round_enter(round, i);
    }
    while (round->phase != ROUND_OVER) {
        round_step(round);
        for (uint32_t i = 0; i < round->seat_count; i++) {
            Seat *seat = &round->seats[i];
            hash = hash_state(hash ^ seat->events, &seat->player, round_progress(round, i));
            if (random_percent(random, 5)) {
                seat->input.forward = (int8_t)(random_between(random, -1, 1) * INPUT_FULL);
                seat->input.strafe = (int8_t)(random_between(random, -1, 1) * INPUT_FULL);
                seat->input.buttons = random_percent(random, 20) ? BUTTON_JUMP : 0;
            }
        }
    }
    return hash;
}

/* The hash is release 0.1.0's. The kept replays do not show a team-mate's coming back. */
START_TEST(a_team_plays_by_rules_1_as_it_did_when_they_were_released)
{
    PLAY(play, VOID "fill -5 0 -5  5 0 5 stone\nspawn 0 1 0\nobject treasure 2 1 2\n"
                    "object checkpoint -4 1 4\nobject checkpoint 4 1 -4\nobject exit -4 1 -4");
    const Stage stage = { play.world, play.stage.profile, MODE_COOP, rules_find(1) };
    Random random = { 1 };
    uint64_t hash = 0;
    bool outcomes[OUTCOME_COUNT] = { false };
    for (int32_t i = 0; i < 30; i++) {
        Round round;
        round_init(&round, &stage, 8, (5 + 2 * i) * TICKS_PER_SECOND);
        hash = hash_round(hash, &round, &random);
        outcomes[round.outcome] = true;
        round_free(&round);
    }
    ck_assert(outcomes[OUTCOME_FINISHED] && outcomes[OUTCOME_TIME_UP] && outcomes[OUTCOME_ALL_OUT]);
    ck_assert_uint_eq(hash, 0xd1b12d39f0062df9);
}
END_TEST

/* Or replays that use the newest thing would be recorded, and then refused. */
START_TEST(the_latest_rules_have_every_object_block_contact_and_button)
{
    const Rules *rules = rules_latest();
    ck_assert_uint_eq(rules->object_kinds, OBJECT_KIND_COUNT);
    ck_assert_uint_eq(rules->block_ids, BLOCK_ID_COUNT);
    ck_assert_uint_eq(rules->contacts, CONTACTS_COUNT);
    ck_assert_uint_eq(rules->buttons, BUTTON_ALL);
    ck_assert_uint_eq(rules->layout.offer_slots, OFFER_SLOTS);
    ck_assert_int_eq(rules->layout.all_slots, MAX_SLOTS);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("rules", the_latest_rules_have_every_object_block_contact_and_button,
                    every_version_is_found_and_names_each_word_once,
                    a_layout_keeps_its_own_order_and_leaves_out_what_it_lacks,
                    a_round_is_played_by_the_rules_of_its_stage,
                    a_team_plays_by_rules_1_as_it_did_when_they_were_released);
}
