/* What the HUD says of a game that the real simulation plays. */
#include "client/ui/control_hints.h"
#include "client/ui/meters.h"
#include "shared/base/memory.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

#define SPAWN "spawn 0 0 0\n"

static const Input IDLE = { 0 };
static const Input ACT = { .buttons = BUTTON_ACTION };
static const Legend KEYS = { &DEFAULT_BINDINGS, .pad = PAD_UNUSED };

/* As "[W S] Drive [F] Leave ", with (F) for a key that is withheld. */
static Phrase bar_of(const Studio *studio, Legend legend)
{
    const Hints hints = hints_of(&studio->scene, legend);
    Phrase bar = { "" };
    for (const Hint *hint = hints.items; hint < hints.items + hints.count; hint++) {
        const char *brackets = hint->kind == HINT_WITHHELD ? "()" : "[]";
        bar = phrase("%s%c%s%c %s ", bar.text, brackets[0], hint->keys.text, brackets[1],
                     hint->does.text);
    }
    return bar;
}

static void expect_bar(const Studio *studio, Legend legend, const char *expected)
{
    const Phrase bar = bar_of(studio, legend);
    ck_assert_str_eq(bar.text, expected);
}

static void press(Studio *studio)
{
    studio_step(studio, ACT, 1);
    studio_step(studio, IDLE, MAX_BUSY_TICKS);
}

static const struct {
    const char *world, *before, *after;
} PRESSES[] = {
    { SPAWN "object jeep 0 0 4", "", "" },
    { SPAWN "object jeep 0 0 0", "[F] Board the jeep ", "[W S] Drive [Q E] Turn [F] Leave " },
    { SPAWN "object helicopter 0 0 0", "[F] Board the helicopter ",
      "[W A S D] Fly [Q E] Turn [Space] Climb [C] Descend [F] Leave " },
    { SPAWN "camera side\nobject skateboard 0 0 0", "[F] Board the skateboard ",
      "[A D] Roll [Space] Jump [F] Leave " },
    { SPAWN "object dynamite 0 0 0", "[F] Take the dynamite ", "[F] Light the dynamite " },
    { SPAWN "object lollipop 0 0 0", "[F] Eat the lollipop ", "[F] Eat the lollipop " },
    { SPAWN "object potion 0 0 0", "[F] Drink the potion ", "[F] Drink the potion " },
    { SPAWN "object jeep 0 0 0\nblock 0 0 0 switch-off", "[F] Flip the switch ",
      "[F] Flip the switch " },
    { SPAWN "object lever 0 0 0 sends door", "[F] Switch the lever on ",
      "[F] Switch the lever off " },
};

START_TEST(the_hint_is_what_a_press_then_does)
{
    Studio *studio = studio_open(PRESSES[_i].world);
    studio_step(studio, IDLE, 1);
    expect_bar(studio, KEYS, PRESSES[_i].before);
    press(studio);
    expect_bar(studio, KEYS, PRESSES[_i].after);
    studio_close(studio);
}
END_TEST

START_TEST(nothing_is_offered_that_a_press_would_not_do)
{
    Studio *studio = studio_open(SPAWN "camera side\nobject helicopter 0 0 0");
    press(studio);
    studio_step(studio, (Input){ .buttons = BUTTON_JUMP }, TICKS_PER_SECOND);
    expect_bar(studio, KEYS, "[A D] Fly [Space] Climb [C] Descend (F) Leave ");
    studio->player.status = PLAYER_FINISHED;
    expect_bar(studio, KEYS, "");
    studio_close(studio);

    studio = studio_open(SPAWN "object potion 0 0 0");
    studio_step(studio, ACT, 1);
    expect_bar(studio, KEYS, "");
    studio_close(studio);
}
END_TEST

START_TEST(a_crate_can_be_pulled_and_once_moved_sent_home)
{
    Studio *studio = studio_open(SPAWN "object crate 0 0 1\nobject crate 3 0 0\nblock 0 0 2 stone");
    studio_step(studio, (Input){ .forward = INPUT_FULL }, TICKS_PER_SECOND);
    expect_bar(studio, KEYS, "[C] Hold and back away to pull ");
    studio_step(studio, (Input){ .forward = -INPUT_FULL, .buttons = BUTTON_DOWN },
                TICKS_PER_SECOND);
    expect_bar(studio, KEYS, "[C] Hold and back away to pull [F] Hold to send the crate home ");
    studio_close(studio);
}
END_TEST

START_TEST(controls_go_by_the_players_own_keys_or_pad)
{
    Studio *studio = studio_open(SPAWN "object skateboard 0 0 0");
    press(studio);
    Bindings bindings = DEFAULT_BINDINGS;
    bindings_assign(&bindings, CONTROL_ACTION, SDL_SCANCODE_G);
    bindings_assign(&bindings, CONTROL_FORWARD, SDL_SCANCODE_KP_8);
    expect_bar(studio, (Legend){ &bindings, .pad = PAD_UNUSED },
               "[Keypad 8, S] Roll [Q E] Turn [Space] Jump [G] Leave ");
    expect_bar(studio, (Legend){ &bindings, PAD_SHAPES, .stick_turns = true },
               "[Left stick] Roll [Right stick] Turn [Cross] Jump [Square] Leave ");
    expect_bar(studio, (Legend){ &bindings, .pad = PAD_LETTERS },
               "[Left stick] Roll [A] Jump [X] Leave ");
    expect_bar(studio, (Legend){ &bindings, .touch = true },
               "[Stick] Roll [Jump] Jump [Act] Leave ");
    studio_close(studio);
}
END_TEST

static const struct {
    const char *world;
    Meter meter;
} POWERS[] = {
    { SPAWN "object lollipop 0 0 0", METER_LOLLIPOP },
    { SPAWN "object potion 0 0 0", METER_POTION },
    { SPAWN "object inverter 0 0 0", METER_INVERTER },
    { SPAWN "object wasp 0 0 0", METER_BALLOON },
};

START_TEST(a_meter_warns_with_the_sound_and_ends_with_its_power)
{
    Studio *studio = studio_open(POWERS[_i].world);
    const Player *player = &studio->player;
    const Meter meter = POWERS[_i].meter;
    ck_assert(!meters_are_running(player));
    press(studio);
    const EventTally at_first = player->tally;
    for (int32_t left = meter_read(meter, player).ticks; left > 0; left--) {
        const bool warned =
            event_tally_news(&player->tally, &at_first) & EVENT_BIT(EVENT_POWER_LOW);
        ck_assert_int_eq(meter_read(meter, player).low, warned);
        ck_assert_int_eq(meter_read(meter, player).ticks, left);
        studio_step(studio, IDLE, 1);
    }
    ck_assert(event_tally_news(&player->tally, &at_first) & EVENT_BIT(EVENT_POWER_LOW));
    ck_assert(!meters_are_running(player));
    studio_close(studio);
}
END_TEST

START_TEST(only_those_in_company_are_told_of_pings_and_emotes)
{
    Scene scene = { .player_count = 1 };
    Phrase words = hints_gestures(&scene, KEYS);
    ck_assert_str_eq(words.text, "");
    scene.player_count = 2;
    words = hints_gestures(&scene, KEYS);
    ck_assert_str_eq(words.text, "G to point at a place  ·  T for emotes");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("hints", nothing_is_offered_that_a_press_would_not_do,
                            a_crate_can_be_pulled_and_once_moved_sent_home,
                            controls_go_by_the_players_own_keys_or_pad,
                            only_those_in_company_are_told_of_pings_and_emotes);
    suite_add_loop(suite, the_hint_is_what_a_press_then_does, COUNT_OF(PRESSES));
    suite_add_loop(suite, a_meter_warns_with_the_sound_and_ends_with_its_power, COUNT_OF(POWERS));
    return suite;
}
