/* Each shipped world for a team is won through the server by tests/campaign/KEY.1.script and
 * KEY.2.script. BLUPI_WORLD=KEY plays only that one, and BLUPI_TRACE=N prints where both players
 * are every N ticks, and whenever something happens to one. */
#include <stdlib.h>

#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

enum { PAIR = 2 };

static ShippedWorlds team_worlds(void)
{
    const char *only = getenv("BLUPI_WORLD");
    ShippedWorlds all = { .count = 0 };
    ShippedWorlds chosen = { .count = 0 };
    Error error;
    shipped_worlds_all(&all, &error);
    for (size_t i = 0; i < all.count; i++) {
        if (only ? strcmp(only, all.names[i]) == 0 : all.players[i] > 1) {
            memcpy(chosen.names[chosen.count++], all.names[i], sizeof all.names[i]);
        }
    }
    return chosen;
}

static void trace(const Round *round, int32_t interval)
{
    if (interval <= 0 || round->clock <= 0 ||
        (round->clock % interval != 0 && (round->seats[0].events | round->seats[1].events) == 0)) {
        return;
    }
    printf("%6d", round->clock);
    for (uint32_t id = 0; id < PAIR; id++) {
        const Player *player = &round->seats[id].player;
        const Vec3 feet = player->position;
        printf(" | %7.2f %6.2f %7.2f yaw %3d", (double)feet.x / BLOCK, (double)feet.y / BLOCK,
               (double)feet.z / BLOCK, player->yaw / DEGREE);
        for (Event event = 0; event < EVENT_COUNT; event++) {
            if (round->seats[id].events & EVENT_BIT(event)) {
                printf(" %s", EVENT_NAMES[event]);
            }
        }
    }
    printf(" | treasures %d\n", round->team.values[SLOT_TREASURES]);
    fflush(stdout);
}

START_TEST(two_players_finish_without_a_death)
{
    const ShippedWorlds worlds = team_worlds();
    const char *key = worlds.names[_i];
    Error error = { "" };
    Warnings warnings;
    World *world = world_load(key, &warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    ck_assert_msg(warnings.count == 0, "%s", warnings.items[0]);
    Lab *lab = lab_open_with(world, MODE_COOP, PAIR);
    Script scripts[PAIR];
    int32_t length = 0;
    for (uint32_t id = 0; id < PAIR; id++) {
        Path path;
        snprintf(path.text, sizeof path.text, BLUPI_TESTS "/campaign/%s.%u.script", key, id + 1);
        ck_assert_msg(script_load(&scripts[id], path.text, &error), "%s", error.text);
        length = max_i32(length, script_length(&scripts[id]));
        const Client *client = lab_add(
            lab, (ClientSpec){ .parsed_script = &scripts[id], .blind = true, .frame_rate = 60 });
        lab_await_state(lab, client, SESSION_PLAYING, 10 * SECOND);
    }
    const char *interval = getenv("BLUPI_TRACE");
    const Round *round = server_round(lab->server);
    ck_assert_int_lt(round->clock, -LATE_ENTRY_TICKS); /* So both start on tick 1. */
    while (round->phase != ROUND_RESULTS && round->clock < length) {
        const int32_t before = round->clock;
        lab_run(lab, tick_time(1) / (interval ? 2 : 1));
        if (interval && round->clock != before) {
            trace(round, (int32_t)strtol(interval, NULL, 10));
        }
    }
    for (uint32_t id = 0; id < PAIR; id++) {
        ck_assert_msg(round->seats[id].score.best_time > 0, "player %u does not finish %s", id + 1,
                      key);
    }
    ck_assert_msg(round->deaths == 0, "%s costs %d lives", key, round->deaths);
    lab_close(&lab);
    script_free(&scripts[0]);
    script_free(&scripts[1]);
}
END_TEST

START_TEST(there_are_worlds_for_teams)
{
    ck_assert_uint_ge(team_worlds().count, getenv("BLUPI_WORLD") ? 1 : 4);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("team_worlds", there_are_worlds_for_teams);
    suite_add_loop(suite, two_players_finish_without_a_death, (int)team_worlds().count);
    return suite;
}
