/* Hazards underfoot, hits, falls and coming back. */
#include "tests/sim/play.h"

static const struct {
    const char *ground;
    double x;
    bool hit;
} FOOTINGS[] = {
    { "block 0 0 0 lava", 0, true },
    { "block 0 0 0 spike", 0, true },
    { "block 0 0 0 stone\nblock 1 0 0 lava", 0.4999, false },
    { "block 0 0 0 stone\nblock 1 0 0 lava", 0.5001, true },
    { "block 0 0 0 spike", 0.8499, true },
    { "block 0 0 0 spike", 0.85, false },
    { "block 0 0 0 spike\nblock 0 0 1 lava", 0.7, true },
    { "block 0 0 0 lava\nblock 0 0 1 stone", 0.7, false },
    { "object lift 0 0 0\nblock 1 0 0 lava", 0.4999, false },
    { "object lift 0 0 0\nblock 1 0 0 lava", 0.5001, true },
    { "object lift 0 0 0\nblock 0 0 0 lava", 0, false },
    { "object lift 0 0 1\nblock 0 0 0 lava", 0.7, false },
};

START_TEST(lava_and_spikes_hit_under_the_centre_or_as_the_only_support)
{
    PLAY(play, VOID "%s\nspawn %f 1 0.3", FOOTINGS[_i].ground, FOOTINGS[_i].x);
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 10), FOOTINGS[_i].hit);
}
END_TEST

START_TEST(the_sides_and_undersides_of_lava_and_spikes_are_harmless)
{
    PLAY(play, FLOOR "fill 0 1 1  0 2 1 lava\nfill 1 1 0  1 2 0 spike\nblock 0 3 0 lava");
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "forward strafe-right jump", 100), 0);
    ck_assert_int_eq(play.player.position.x, units(0.15));
    ck_assert_int_eq(play.player.position.z, units(0.15));
}
END_TEST

START_TEST(a_hit_costs_a_life_and_returns_the_player_at_rest)
{
    PLAY(play, FLOOR "spawn 0 1 0 90\nobject mine 2 3 0");
    ck_assert_int_eq(play.player.lives, 3);
    ck_assert_int_gt(play_until(&play, EVENT_HIT, "forward jump turn=0.1", 30), 0);
    ck_assert_int_eq(play.counts[EVENT_RESPAWN], 1);
    ck_assert_int_eq(play.player.lives, 2);
    ck_assert_int_eq(play.player.yaw, 9000);
    play_hold(&play, 1, "wait");
    ck_assert_feet(play, 0, 1, 0);
}
END_TEST

START_TEST(only_a_respawn_gives_two_seconds_of_invincibility)
{
    PLAY(play, FLOOR "block 0 0 0 lava");
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 200), 1);
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 200), 120);
}
END_TEST

START_TEST(the_sprite_blinks_every_tenth_of_a_second_and_ends_visible)
{
    PLAY(play, FLOOR);
    ck_assert(!player_is_blinked_out(&play.player));
    play_hold(&play, 1, "respawn");
    for (int32_t tick = 0; tick < 140; tick++) {
        ck_assert_int_eq(player_is_blinked_out(&play.player), tick < 120 && tick / 6 % 2 == 0);
        play_hold(&play, 1, "wait");
    }
}
END_TEST

START_TEST(a_fall_kills_through_a_shield_and_invincibility)
{
    PLAY(play, VOID "spawn 0 1 0\nobject shield 0 1 0");
    ck_assert_int_eq(play_until(&play, EVENT_FALL, "wait", 99), 60);
    ck_assert_int_eq(play.counts[EVENT_SHIELD], 1);
    ck_assert_int_eq(play_until(&play, EVENT_FALL, "wait", 99), 60);
    ck_assert_int_eq(play.player.lives, 1);
}
END_TEST

START_TEST(exactly_minus_10_is_not_yet_a_fall)
{
    PLAY(play, VOID "spawn 0 1 0");
    play.player.position.y = units(-10) + 44;
    ck_assert_int_eq(play_until(&play, EVENT_FALL, "wait", 9), 2);
}
END_TEST

START_TEST(the_respawn_button_costs_one_life_a_press_in_coop)
{
    PLAY(play, FLOOR);
    play_hold(&play, 9, "forward");
    play_hold(&play, 30, "respawn");
    ck_assert_int_eq(play.player.lives, 2);
    ck_assert_feet(play, 0, 1, 0);
}
END_TEST

START_TEST(out_of_lives_in_coop_a_player_waits_20_seconds_for_three_more)
{
    PLAY(play, FLOOR "block 0 0 0 lava");
    ck_assert_int_eq(play_until(&play, EVENT_OUT, "wait", 999), 241);
    ck_assert_int_eq(play.player.lives, 0);
    ck_assert_int_eq(play_until(&play, EVENT_RESPAWN, "forward respawn", 2000), 1200);
    ck_assert_int_eq(play.player.lives, 3);
    ck_assert_int_eq(play.player.status, PLAYER_PLAYING);
}
END_TEST

START_TEST(a_racer_starts_afresh_by_the_button_or_when_out_of_lives)
{
    RACE(play, FLOOR "object treasure 0 1 1\nobject checkpoint 0 1 2\nfill 0 0 4  0 0 20 lava");
    const Player fresh = play.player;
    play_hold(&play, 30, "forward");
    ck_assert_int_gt(play_until(&play, EVENT_RESTART, _i ? "respawn" : "forward", 999), 0);
    ck_assert_int_eq(play.counts[EVENT_HIT], _i ? 0 : 3);
    play.player.warps = fresh.warps;
    play.player.buttons = 0;
    play.player.tally = fresh.tally;
    ck_assert(player_equal(&play.player, &fresh));
    for (uint32_t slot = 0; slot < play.progress.count; slot++) {
        ck_assert_int_eq(play.progress.values[slot], 0);
    }
}
END_TEST

START_TEST(a_finished_racer_stands_still_and_visible_until_the_respawn_button)
{
    RACE(play, FLOOR "object mine 0 1 0\nobject exit 0 1 2");
    ck_assert_int_eq(play_until(&play, EVENT_EXIT, "forward", 99), 14);
    ck_assert(player_is_blinked_out(&play.player));
    play_hold(&play, 200, "forward jump");
    ck_assert_feet(play, 0, 1, 13 * 5.5 / 60);
    ck_assert_int_eq(play.player.finish_time, 14);
    ck_assert_int_eq(play.counts[EVENT_EXIT], 1);
    ck_assert_int_eq(play.player.action, ACTION_STOP);
    ck_assert(!player_is_blinked_out(&play.player));
    ck_assert_uint_eq(play_hold(&play, 1, "respawn"), EVENT_BIT(EVENT_RESTART));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("lives", the_sides_and_undersides_of_lava_and_spikes_are_harmless,
                            a_hit_costs_a_life_and_returns_the_player_at_rest,
                            only_a_respawn_gives_two_seconds_of_invincibility,
                            the_sprite_blinks_every_tenth_of_a_second_and_ends_visible,
                            a_fall_kills_through_a_shield_and_invincibility,
                            exactly_minus_10_is_not_yet_a_fall,
                            the_respawn_button_costs_one_life_a_press_in_coop,
                            out_of_lives_in_coop_a_player_waits_20_seconds_for_three_more,
                            a_finished_racer_stands_still_and_visible_until_the_respawn_button);
    suite_add_loop(suite, lava_and_spikes_hit_under_the_centre_or_as_the_only_support,
                   COUNT_OF(FOOTINGS));
    suite_add_loop(suite, a_racer_starts_afresh_by_the_button_or_when_out_of_lives, 2);
    return suite;
}
