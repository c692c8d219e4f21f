/* A saved state holds all that the future depends on. */
#include <stdlib.h>
#include <string.h>

#include "shared/formats/world_file.h"
#include "shared/sim/hash.h"
#include "tests/sim/play.h"

enum { TICKS = 6000, REPLAYED = 40, REPLAYED_TO_THE_END_EVERY = 250 };

static Play open_tour(ProfileId movement, Mode mode)
{
    Error error;
    World *world = world_load_aloud(BLUPI_TESTS "/sim/tour.world", &error);
    ck_assert_msg(world, "%s", error.text);
    return play_in(world, movement, mode);
}

static Script tour_script(void)
{
    Error error;
    Script script;
    ck_assert_msg(script_load(&script, BLUPI_TESTS "/sim/tour.script", &error), "%s", error.text);
    ck_assert_int_le(script_length(&script), TICKS);
    return script;
}

static uint64_t step_and_hash(Play *play, const Script *script, int32_t tick)
{
    const Events events = play_tick(play, script_input(script, tick));
    return hash_state(events, &play->player, &play->progress);
}

START_TEST(the_tour_meets_every_event)
{
    Script script = tour_script();
    SCOPED_PLAY coop = open_tour(PROFILE_OF_WORLD, MODE_COOP);
    SCOPED_PLAY race = open_tour(PROFILE_OF_WORLD, MODE_RACE);
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        play_tick(&coop, script_input(&script, tick));
        play_tick(&race, script_input(&script, tick));
    }
    for (Event event = 0; event <= EVENT_RESTART; event++) {
        ck_assert_msg(coop.counts[event] + race.counts[event] > 0, "no %s", EVENT_NAMES[event]);
    }
    ck_assert(!play_is_solid(&coop, -54, 1, 10) && !play_is_active(&coop, -55, 1, 0));
    script_free(&script);
}
END_TEST

START_TEST(every_restored_state_replays_to_the_same_bits)
{
    const ProfileId movement = (ProfileId)(_i / MODE_COUNT);
    const Mode mode = (Mode)(_i % MODE_COUNT);
    Script script = tour_script();
    uint64_t *hashes = memory_new(TICKS + 1, sizeof *hashes);
    SCOPED_PLAY first = open_tour(movement, mode);
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        hashes[tick] = step_and_hash(&first, &script, tick);
    }
    SCOPED_PLAY original = open_tour(movement, mode);
    SCOPED_PLAY from_log = open_tour(movement, mode);
    SCOPED_PLAY restored = open_tour(movement, mode);
    for (int32_t saved = 0; saved < TICKS; saved++) {
        ChangeSearch search = progress_changes_since(&original.progress, from_log.progress.serial);
        for (Change change; change_search_next(&search, &change);) {
            progress_set(&from_log.progress, change.slot, change.value);
        }
        progress_set_serial(&from_log.progress, original.progress.serial);
        progress_copy(&restored.progress, saved % 2 ? &from_log.progress : &original.progress);
        const PlayerWords words = player_to_words(&original.player);
        restored.player = (Player){ 0 };
        if (!player_from_words(&words, &restored.player)) {
            ck_abort_msg("the state of tick %d was refused", saved);
        }
        const int32_t last =
            saved % REPLAYED_TO_THE_END_EVERY ? min_i32(saved + REPLAYED, TICKS) : TICKS;
        for (int32_t tick = saved + 1; tick <= last; tick++) {
            if (step_and_hash(&restored, &script, tick) != hashes[tick]) {
                ck_abort_msg("restored at tick %d, it differs at %d", saved, tick);
            }
        }
        play_tick(&original, script_input(&script, saved + 1));
    }
    free(hashes);
    script_free(&script);
}
END_TEST

/* What it left out would be missing from a replay's checks and keyframes. */
START_TEST(the_latest_layout_has_all_that_the_tour_changes)
{
    Script script = tour_script();
    SCOPED_PLAY play = open_tour(PROFILE_OF_WORLD, (Mode)_i);
    const StateLayout *layout = &play.stage.rules->layout;
    bool whole = true;
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        play_tick(&play, script_input(&script, tick));
        const PlayerWords packed = layout_pack_player(layout, &play.player);
        Player stored;
        whole &= layout_unpack_player(layout, &packed, &stored);
        stored.tally = play.player.tally; /* Which no rule reads. */
        whole &= player_equal(&stored, &play.player);
        for (Slot slot = 0; slot < (Slot)SLOT_FIRST_OBJECT; slot++) {
            whole &= play.progress.values[slot] == 0 ||
                     layout_slot(layout, layout_number(layout, slot)) == slot;
        }
    }
    ck_assert(whole);
    script_free(&script);
}
END_TEST

START_TEST(each_word_is_range_checked_and_counts_in_the_hash)
{
    PLAY(play, FLOOR);
    PlayerWords words = player_to_words(&play.player);
    Player other;
    words.at[_i] += words.at[_i] > 0 ? -1 : 1;
    ck_assert(player_from_words(&words, &other));
    ck_assert(!player_equal(&other, &play.player));
    /* A tally may hold any bits. Neither it nor the seat is in released hashes. */
    const bool tally = memcmp(&other.tally, &play.player.tally, sizeof other.tally) != 0;
    const bool hashed =
        hash_state(0, &other, &play.progress) != hash_state(0, &play.player, &play.progress);
    ck_assert(hashed == (!tally && _i != WORD_SEAT));
    words.at[_i] = INT32_MAX;
    ck_assert(player_from_words(&words, &other) == tally);
    words.at[_i] = INT32_MIN;
    ck_assert(player_from_words(&words, &other) == tally);
}
END_TEST

START_TEST(the_state_of_a_countdown_is_accepted)
{
    PLAY(play, FLOOR);
    const Player waiting = player_start(&play.stage, &play.progress, -180, 180);
    const PlayerWords words = player_to_words(&waiting);
    ck_assert(player_from_words(&words, &play.player));
    ck_assert_int_eq(play_until(&play, EVENT_JUMP, "jump", 999), 181);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("restore", the_tour_meets_every_event, the_state_of_a_countdown_is_accepted);
    suite_add_loop(suite, every_restored_state_replays_to_the_same_bits,
                   (int)PROFILE_COUNT * MODE_COUNT);
    suite_add_loop(suite, each_word_is_range_checked_and_counts_in_the_hash, PLAYER_WORDS);
    suite_add_loop(suite, the_latest_layout_has_all_that_the_tour_changes, MODE_COUNT);
    return suite;
}
