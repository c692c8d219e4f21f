/* Each shipped world for a team is won through the server by tests/campaign/KEY.1.script and
 * KEY.2.script. BLUPI_WORLD=KEY plays only that one, and BLUPI_TRACE=N prints where both players
 * are every N ticks, and whenever something happens to one. */
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { PAIR = 2, CROWD = 8 };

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

static World *load_world(const char *key)
{
    Error error = { "" };
    Warnings warnings;
    World *world = world_load(key, &warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    ck_assert_msg(warnings.count == 0, "%s", warnings.items[0]);
    return world;
}

/* Returns the length of the longer. */
static int32_t load_scripts(Script scripts[PAIR], const char *key)
{
    int32_t length = 0;
    for (uint32_t id = 0; id < PAIR; id++) {
        Path path;
        Error error = { "" };
        snprintf(path.text, sizeof path.text, BLUPI_TESTS "/campaign/%s.%u.script", key, id + 1);
        ck_assert_msg(script_load(&scripts[id], path.text, &error), "%s", error.text);
        length = max_i32(length, script_length(&scripts[id]));
    }
    return length;
}

START_TEST(two_players_finish_without_a_death)
{
    const ShippedWorlds worlds = team_worlds();
    const char *key = worlds.names[_i];
    Lab *lab = lab_open_with(load_world(key), MODE_COOP, PAIR);
    Script scripts[PAIR];
    const int32_t length = load_scripts(scripts, key);
    for (uint32_t id = 0; id < PAIR; id++) {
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

/* The seats of those who are no help. */
enum { IDLER = PAIR, JUMPER, QUITTER, DROPPER, VISITOR, LATECOMER };

static void hang_about(Round *round, int32_t length)
{
    const int32_t second = round->clock / TICKS_PER_SECOND;
    const bool on_the_second = round->clock > 0 && round->clock % TICKS_PER_SECOND == 0;
    round->seats[JUMPER].input.buttons = BUTTON_JUMP;
    round->seats[QUITTER].input.buttons = on_the_second && second % 4 == 0 ? BUTTON_RESPAWN : 0;
    if (on_the_second && second % 20 == 5) {
        round_suspend(round, DROPPER);
    } else if (on_the_second && second % 20 == 15) {
        round_return(round, DROPPER);
    }
    if (on_the_second && second % 5 == 1) {
        round_enter(round, VISITOR);
    } else if (on_the_second && second % 5 == 0) {
        round_leave(round, VISITOR);
    }
    if (round->clock == length / 2) {
        round_enter(round, LATECOMER);
    }
}

/* Whoever joins or respawns is put on firm ground at the team's newest checkpoint. */
static void assert_is_with_the_team(const Round *round, uint32_t seat)
{
    const World *world = round->stage.world;
    const int32_t newest = round->team.values[SLOT_CHECKPOINT];
    const Vec3 place = newest ? world->objects[newest - 1].route.from : world->spawn;
    const Player *player = &round->seats[seat].player;
    ck_assert(player->on_ground && cell_equal(cell_at(player->position), cell_at(place)));
}

START_TEST(two_win_for_eight_who_idle_die_leave_and_join_late)
{
    const ShippedWorlds worlds = team_worlds();
    World *world = load_world(worlds.names[_i]);
    Script scripts[PAIR];
    const int32_t length = load_scripts(scripts, worlds.names[_i]);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_COOP);
    Round round;
    round_init(&round, &stage, CROWD, 0);
    for (uint32_t id = 0; id < VISITOR; id++) {
        round_enter(&round, id);
    }
    while (round.phase != ROUND_RESULTS) {
        for (uint32_t id = 0; id < PAIR; id++) {
            round.seats[id].input = script_input(&scripts[id], round.clock + 1);
        }
        const bool was_here = round.seats[VISITOR].taken;
        hang_about(&round, length);
        if (!was_here && round.seats[VISITOR].taken) {
            assert_is_with_the_team(&round, VISITOR);
        }
        round_step(&round);
    }
    ck_assert(round.seats[0].score.best_time > 0 && round.seats[1].score.best_time > 0);
    ck_assert_int_gt(round.seats[QUITTER].given_up, STARTING_LIVES);
    ck_assert_int_eq(round.deaths, round.seats[QUITTER].given_up);
    for (uint32_t id = 0; id < CROWD; id++) {
        ck_assert(!round.seats[id].taken || round.seats[id].player.status == PLAYER_FINISHED);
    }
    round_free(&round);
    script_free(&scripts[0]);
    script_free(&scripts[1]);
    world_destroy(world);
}
END_TEST

/* Places where every gate may shut on a whole team, and the way from each to the open. */
typedef struct DeadEnd {
    const char *key;
    Cell from;
    int32_t back_to_z;
    const char *script;
} DeadEnd;

#define DIVE(side) "40 strafe-" side "\n60 wait\n40 jump strafe-" side "\n500 back jump\n"

static const DeadEnd DEAD_ENDS[] = {
    { "locks", { .x = 8, .y = 15, .z = -6 }, -14, DIVE("left") },
    { "locks", { .x = 8, .y = 15, .z = 1 }, -14, DIVE("left") },
    { "locks", { .x = -7, .y = 20, .z = 33 }, 17, DIVE("right") },
    { "convoy", { .x = 5, .y = 10, .z = -75 }, -78, "60 back\n" },
};

START_TEST(nobody_gives_up_a_life_to_leave_a_dead_end)
{
    World *world = load_world(DEAD_ENDS[_i].key);
    Script script = script_from_text(DEAD_ENDS[_i].script);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_COOP);
    Progress progress;
    progress_init(&progress, world);
    Player player = player_start(&stage, &progress, 0, 0);
    const Cell from = DEAD_ENDS[_i].from;
    player.position = vec3_of(from.x * BLOCK, from.y * BLOCK, from.z * BLOCK);
    for (int32_t tick = 1; tick <= script_length(&script); tick++) {
        player_step(&stage, &progress, &player, script_input(&script, tick));
    }
    ck_assert_int_eq(player.lives, STARTING_LIVES);
    ck_assert_int_le(cell_at(player.position).z, DEAD_ENDS[_i].back_to_z);
    progress_free(&progress);
    script_free(&script);
    world_destroy(world);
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
    suite_add_loop(suite, two_win_for_eight_who_idle_die_leave_and_join_late,
                   (int)team_worlds().count);
    suite_add_loop(suite, nobody_gives_up_a_life_to_leave_a_dead_end, COUNT_OF(DEAD_ENDS));
    return suite;
}
