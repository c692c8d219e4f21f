/* Speedy Blupi's files as a campaign. */
#include <stdlib.h>

#include "tests/hosting/expedition.h"
#include "tests/support/worlds.h"

enum { FLOOR_ROW = 50, SPAWN_COLUMN = 10, WORLDS = 12, DOOR = 182, GOLD_DOOR = 183 };

static const int32_t MISSIONS[WORLDS] = { 4, 5, 4, 6, 8, 6, 5, 4, 5, 7, 5, 5 };
static const int32_t WORLD_SIGNS[WORLDS] = { 158, 159, 160, 161, 162, 163,
                                             164, 165, 309, 411, 412, 413 };

/* A level that is one corridor. */
typedef struct Corridor {
    int32_t tiles[100];
    int32_t exit_type; /* 0 for none. */
    int32_t exit_column;
} Corridor;

static void write_level(const Scratch *scratch, int32_t file, const Corridor *corridor)
{
    char name[32];
    snprintf(name, sizeof name, file % 2 ? "world%03d.txt" : "WORLD%03d.TXT", file);
    FILE *out = fopen(scratch_path(scratch, name).text, "w");
    char commas[100] = { 0 };
    memset(commas, ',', sizeof commas - 1);
    fprintf(out, "DescFile: blupiPos=%d;%d blupiDir=2\nDecor:\n", 64 * SPAWN_COLUMN,
            64 * (FLOOR_ROW - 1));
    for (int32_t column = 0; column < 100; column++) {
        const int32_t tile = corridor->tiles[column];
        fprintf(out, "%.*s10,%d,10%.*s\n", FLOOR_ROW - 2, commas, tile ? tile : -1, 99 - FLOOR_ROW,
                commas);
    }
    fputs("BigDecor:\n", out);
    for (int32_t column = 0; column < 100; column++) {
        fprintf(out, "%s\n", commas);
    }
    if (corridor->exit_type != 0) {
        const int32_t x = 64 * corridor->exit_column;
        fprintf(out,
                "MoveObject: type=%d stepAdvance=1 stepRecede=1 timeStopStart=0 timeStopEnd=0 "
                "posStart=%d;3136 posEnd=%d;3136 icon=0\n",
                corridor->exit_type, x, x);
    }
    fclose(out);
}

/* All 78. Each hub is a row of signs, with its doors between them. */
static void write_game(const Scratch *scratch)
{
    Corridor main = { .exit_type = 7, .exit_column = 50 };
    for (int32_t world = 1; world <= WORLDS; world++) {
        main.tiles[SPAWN_COLUMN + 2 * world] = WORLD_SIGNS[world - 1];
        main.tiles[36 + world] = GOLD_DOOR;
        Corridor hub = { .exit_type = 0 };
        for (int32_t mission = 1; mission <= MISSIONS[world - 1]; mission++) {
            hub.tiles[SPAWN_COLUMN + 3 * mission] = 173 + mission;
            hub.tiles[SPAWN_COLUMN + 3 * mission - 1] = mission > 1 ? DOOR : 0;
            const int32_t type = mission == MISSIONS[world - 1] ? 21 : 7;
            write_level(scratch, 10 * world + mission,
                        &(Corridor){ .exit_type = type, .exit_column = SPAWN_COLUMN + 1 });
        }
        write_level(scratch, 10 * world, &hub);
    }
    write_level(scratch, 1, &main);
    write_level(scratch, 199, &(Corridor){ .exit_type = 7, .exit_column = SPAWN_COLUMN + 1 });
}

static Input key(const char *line)
{
    Script script = script_from_text(line);
    const Input input = script_input(&script, 1);
    script_free(&script);
    return input;
}

typedef struct FileKey {
    char text[32];
} FileKey;

static FileKey key_of(int32_t file)
{
    FileKey name;
    snprintf(name.text, sizeof name.text, "world%03d", file);
    return name;
}

static int32_t own_x(const Expedition *trip)
{
    return cell_at(lab_seat(trip->lab, 0)->player.position).x;
}

/* Returns whether nothing was in the way. */
static bool walk_to_sign(Expedition *trip, int32_t file)
{
    const int32_t x = portal_cell(trip, key_of(file).text).x;
    Client *client = trip->travellers[0].client;
    client->input = key(x > own_x(trip) ? "1 right" : "1 left");
    for (int32_t ticks = 30 * (abs(x - own_x(trip)) + 1); ticks > 0 && own_x(trip) != x; ticks--) {
        lab_run(trip->lab, tick_time(1));
    }
    client->input = (Input){ 0 };
    return own_x(trip) == x;
}

static void enter(Expedition *trip, int32_t file)
{
    ck_assert_msg(walk_to_sign(trip, file), "the way to %d is barred", file);
    await_place(trip, key_of(file).text);
}

static void win_mission(Expedition *trip, int32_t file, int32_t back_in)
{
    enter(trip, file);
    win_by(trip, key("1 right"));
    await_place(trip, key_of(back_in).text);
}

static uint32_t count_doors(const Expedition *trip, BlockId id)
{
    const World *world = server_round(trip->lab->server)->stage.world;
    uint32_t count = 0;
    for (int32_t i = 0; i < 100 * 100; i++) {
        count += world_block(world, cell_of(i % 100 - 50, i / 100, 0)) == id;
    }
    return count;
}

START_TEST(doors_open_mission_by_mission_and_the_last_takes_a_gold_door_away)
{
    EXPEDITION(trip);
    write_game(&trip.scratch);
    expedition_open(&trip, NULL, NULL);
    const Traveller *ann = expedition_join(&trip);
    ck_assert_uint_eq(trip.lab->rotation.count, 78);
    ck_assert_int_eq(told_status(&trip)->totals.worlds, 65);
    ck_assert_uint_eq(count_doors(&trip, GOLD_DOOR), WORLDS);
    ck_assert_str_eq(told_portal(&trip, "world120")->title, "World 12");
    enter(&trip, 10);
    ck_assert(!walk_to_sign(&trip, 12));
    ck_assert_str_eq(told_portal(&trip, "world013")->note, "Win Mission 1-2 first");
    for (int32_t file = 11; file < 14; file++) {
        ck_assert_int_eq(count_doors(&trip, DOOR), 14 - file);
        win_mission(&trip, file, 10);
    }
    win_mission(&trip, 14, 1);
    ck_assert_uint_eq(count_doors(&trip, GOLD_DOOR), WORLDS - 1);
    ck_assert_int_eq(abs(own_x(&trip) - portal_cell(&trip, "world010").x), 1);

    enter(&trip, 120);
    enter(&trip, 121);
    say(&trip, ann, "/vote hub");
    await_place(&trip, "world120");
    say(&trip, ann, "/vote hub");
    await_place(&trip, "world001");
    ck_assert(!walk_to_sign(&trip, 199));
    ck_assert_contains(told_portal(&trip, "world199")->note, "and 9 more first");
}
END_TEST

START_TEST(a_shorter_world_ends_at_its_gold_key)
{
    EXPEDITION(trip);
    write_game(&trip.scratch);
    remove(scratch_path(&trip.scratch, "WORLD014.TXT").text);
    write_level(&trip.scratch, 11, &(Corridor){ .exit_type = 21, .exit_column = SPAWN_COLUMN + 1 });
    expedition_open(&trip, NULL, NULL);
    expedition_join(&trip);
    enter(&trip, 10);
    win_mission(&trip, 11, 1);
    ck_assert_uint_eq(count_doors(&trip, GOLD_DOOR), WORLDS - 1);
}
END_TEST

START_TEST(behind_all_the_gold_doors_is_the_end)
{
    EXPEDITION(trip);
    write_game(&trip.scratch);
    FILE *saved = fopen(progress_path(&trip).text, "w");
    fputs("blupi-progress 1\n", saved);
    for (int32_t world = 1; world <= WORLDS; world++) {
        fprintf(saved, "world %s 0 finished\n", key_of(10 * world + MISSIONS[world - 1]).text);
    }
    fputs("end\n", saved);
    fclose(saved);
    expedition_open(&trip, NULL, NULL);
    expedition_join(&trip);
    win_mission(&trip, 199, 1);
    ck_assert_int_eq(told_status(&trip)->state, CAMPAIGN_ENDING);
}
END_TEST

START_TEST(what_is_missing_or_unreadable_stays_shut_and_says_why)
{
    EXPEDITION(trip);
    write_game(&trip.scratch);
    remove(scratch_path(&trip.scratch, "WORLD020.TXT").text);
    remove(scratch_path(&trip.scratch, "world013.txt").text);
    scratch_write(&trip.scratch, "WORLD012.TXT", "DescFile: blupiPos=1;1\nDecor:\n");
    expedition_open(&trip, NULL, NULL);
    expedition_join(&trip);
    ck_assert_int_eq(told_portal(&trip, "world020")->state, PORTAL_MISSING);
    ck_assert_str_eq(told_portal(&trip, "world020")->title, "World 2");
    enter(&trip, 10);
    win_mission(&trip, 11, 10);
    ck_assert_uint_eq(count_doors(&trip, DOOR), 3);
    ck_assert_contains(told_portal(&trip, "world012")->note, "Cannot be read: WORLD012.TXT:2: ");
    ck_assert_contains(told_portal(&trip, "world013")->note, "world013.txt is missing");
    ck_assert_contains(told_portal(&trip, "world014")->note, "Win Mission 1-3 (missing) first");
}
END_TEST

START_TEST(the_real_hubs_lead_on)
{
    EXPEDITION(trip);
    expedition_open(&trip, BLUPI_SAMPLES "/txt", NULL);
    expedition_join(&trip);
    ck_assert_uint_eq(told_status(&trip)->portal_count, WORLDS + 1);
    ck_assert_uint_eq(count_doors(&trip, GOLD_DOOR), WORLDS);
    enter(&trip, 10);
    ck_assert_uint_eq(told_status(&trip)->portal_count, 4);
    ck_assert_uint_eq(count_doors(&trip, DOOR), 3);
    enter(&trip, 11);
    say(&trip, &trip.travellers[0], "/vote hub");
    await_place(&trip, "world010");
    ck_assert_int_eq(own_x(&trip), portal_cell(&trip, "world011").x - 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "original_campaign", doors_open_mission_by_mission_and_the_last_takes_a_gold_door_away,
        a_shorter_world_ends_at_its_gold_key, behind_all_the_gold_doors_is_the_end,
        what_is_missing_or_unreadable_stays_shut_and_says_why);
    suite_add_loop(suite, the_real_hubs_lead_on,
                   file_exists(BLUPI_SAMPLES "/txt/world001.txt") ? 1 : 0);
    return suite;
}
