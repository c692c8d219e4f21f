/* A saved state holds all that the future depends on. */
#include <stdlib.h>
#include <string.h>

#include "shared/formats/world_file.h"
#include "shared/sim/hash.h"
#include "tests/sim/play.h"

enum { TICKS = 6000, REPLAYED = 40, REPLAYED_TO_THE_END_EVERY = 250 };

static const struct {
    const char *world, *script;
} TOURS[] = {
    { BLUPI_TESTS "/sim/tour.world", BLUPI_TESTS "/sim/tour.script" },
    { BLUPI_TESTS "/sim/tour_of_things.world", BLUPI_TESTS "/sim/tour_of_things.script" },
};

/* Each tour in each mode. */
enum { VISITS = COUNT_OF(TOURS) * MODE_COUNT };

static Play open_tour(int32_t visit, ProfileId movement)
{
    Error error;
    World *world = world_load_aloud(TOURS[visit / MODE_COUNT].world, &error);
    ck_assert_msg(world, "%s", error.text);
    return play_in(world, movement, (Mode)(visit % MODE_COUNT));
}

static Script tour_script(int32_t visit)
{
    Error error;
    Script script;
    ck_assert_msg(script_load(&script, TOURS[visit / MODE_COUNT].script, &error), "%s", error.text);
    ck_assert_int_le(script_length(&script), TICKS);
    return script;
}

static uint64_t step_and_hash(Play *play, const Script *script, int32_t tick)
{
    const Events events = play_tick(play, script_input(script, tick));
    return hash_state(events, &play->player, &play->progress);
}

START_TEST(the_tours_meet_every_event_form_and_action)
{
    Events events = EVENT_BIT(EVENT_BOOST); /* It takes two, and is left to sim.melee. */
    uint32_t forms = 0;
    uint32_t actions = 0;
    for (int32_t visit = 0; visit < VISITS; visit++) {
        Script script = tour_script(visit);
        SCOPED_PLAY play = open_tour(visit, PROFILE_OF_WORLD);
        for (int32_t tick = 1; tick <= TICKS; tick++) {
            events |= play_tick(&play, script_input(&script, tick));
            forms |= 1U << player_form(&play.player);
            actions |= 1U << play.player.action;
        }
        if (visit == 0) { /* A fan has broken, and a saw has stopped. */
            ck_assert(!play_is_solid(&play, -54, 1, 10) && !play_is_active(&play, -55, 1, 0));
        }
        script_free(&script);
    }
    for (Event event = 0; event < EVENT_COUNT; event++) {
        ck_assert_msg(events & EVENT_BIT(event), "no %s", EVENT_NAMES[event]);
    }
    ck_assert_uint_eq(forms, (1U << FORM_COUNT) - 1);
    ck_assert_uint_eq(actions, (1U << ACTION_COUNT) - 1);
}
END_TEST

START_TEST(every_restored_state_replays_to_the_same_bits)
{
    const ProfileId movement = (ProfileId)(_i / VISITS);
    const int32_t visit = _i % VISITS;
    Script script = tour_script(visit);
    uint64_t *hashes = memory_new(TICKS + 1, sizeof *hashes);
    SCOPED_PLAY first = open_tour(visit, movement);
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        hashes[tick] = step_and_hash(&first, &script, tick);
    }
    SCOPED_PLAY original = open_tour(visit, movement);
    SCOPED_PLAY from_log = open_tour(visit, movement);
    SCOPED_PLAY restored = open_tour(visit, movement);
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
    Script script = tour_script(_i);
    SCOPED_PLAY play = open_tour(_i, PROFILE_OF_WORLD);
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
    Suite *suite = SUITE_OF("restore", the_tours_meet_every_event_form_and_action,
                            the_state_of_a_countdown_is_accepted);
    suite_add_loop(suite, every_restored_state_replays_to_the_same_bits,
                   (int)PROFILE_COUNT * VISITS);
    suite_add_loop(suite, each_word_is_range_checked_and_counts_in_the_hash, PLAYER_WORDS);
    suite_add_loop(suite, the_latest_layout_has_all_that_the_tour_changes, VISITS);
    return suite;
}
