/* The pages that choose a game, dress a player and serve a host. */
#include <stdlib.h>
#include <sys/stat.h>

#include "client/menu/handle_input.h"
#include "client/menu/layout.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/platform/clock.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static const vec2s SIZE = { { 1280, 720 } };

static Menu menu_at(PageId page, Preferences *preferences)
{
    *preferences = preferences_default();
    Menu menu = { .preferences = preferences };
    Error error;
    ck_assert_msg(shipped_worlds_all(&menu.worlds, &error), "%s", error.text);
    menu_show(&menu, page);
    return menu;
}

static MenuAction give(Menu *menu, MenuInputKind kind)
{
    return menu_handle(menu, (MenuInput){ .kind = kind }, SIZE);
}

static void type(Menu *menu, const char *text)
{
    menu_handle(menu, (MenuInput){ MENU_INPUT_TYPE, .text = text }, SIZE);
}

/* -1 if the page has no such item. */
static int32_t find(const Menu *menu, const char *label)
{
    Page page;
    page_build(&page, menu);
    for (int32_t i = 0; i < page.count; i++) {
        if (strcmp(page.items[i].label.text, label) == 0) {
            return i;
        }
    }
    return -1;
}

static MenuAction click(Menu *menu, const char *label)
{
    const int32_t index = find(menu, label);
    ck_assert_msg(index >= 0, "there is no '%s'", label);
    Page page;
    page_build(&page, menu);
    const Rect rect = layout_of(&page, SIZE).items[index];
    const vec2s point = xy(rect.x + rect.width - 4, rect.y + 4);
    return menu_handle(menu, (MenuInput){ MENU_INPUT_CLICK, .point = point }, SIZE);
}

static Phrase note_of(const Menu *menu)
{
    Page page;
    page_build(&page, menu);
    return phrase("%s", page.note);
}

START_TEST(the_first_start_takes_a_name_and_a_colour)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_WELCOME, &preferences);
    type(&menu, "Зоя");
    give(&menu, MENU_INPUT_DOWN);
    give(&menu, MENU_INPUT_LEFT);
    ck_assert_int_eq(click(&menu, "Done"), MENU_WELCOMED);
    ck_assert_str_eq(preferences.name, "Зоя");
    ck_assert_int_eq(preferences.appearance.colour, DYE_COUNT - 1);
}
END_TEST

START_TEST(a_hat_is_worn_only_once_it_is_earned)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_WARDROBE, &preferences);
    preferences.medals = (int32_t)HATS[HAT_PARTY].medals - 1;
    click(&menu, HATS[HAT_PARTY].title);
    ck_assert_int_eq(preferences.appearance.hat, HAT_NONE);
    preferences.medals++;
    ck_assert_int_eq(click(&menu, HATS[HAT_PARTY].title), MENU_APPLY);
    ck_assert_int_eq(preferences.appearance.hat, HAT_PARTY);
}
END_TEST

START_TEST(a_saved_game_comes_first_and_a_new_one_asks)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    ck_assert_int_eq(find(&menu, "New campaign"), -1);
    menu.saved[CHOICE_CAMPAIGN].exists = true;
    menu.activity = ACTIVITY_RACE;
    ck_assert_int_eq(find(&menu, "Continue"), 0);
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_PLAY);
    ck_assert(menu.choice == CHOICE_CAMPAIGN && menu.activity == ACTIVITY_COOP);

    ck_assert_int_eq(click(&menu, "New campaign"), MENU_NONE);
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_NONE);
    ck_assert_int_eq(menu_page(&menu), PAGE_TITLE);
    click(&menu, "New campaign");
    ck_assert_int_eq(click(&menu, "Start the campaign again"), MENU_PLAY_ANEW);
}
END_TEST

START_TEST(a_world_starts_from_the_title_but_leads_a_host_back_to_start)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    click(&menu, "Choose a world");
    give(&menu, MENU_INPUT_RIGHT);
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_PLAY);
    ck_assert(menu.choice == CHOICE_WORLD && menu.world == 1);

    menu_show(&menu, PAGE_HOST);
    click(&menu, "World");
    ck_assert_int_eq(click(&menu, menu.worlds.titles[2]), MENU_NONE);
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_HOST);
    ck_assert_int_eq(menu.world, 2);
}
END_TEST

START_TEST(the_worlds_are_in_the_order_of_the_hub)
{
    Preferences preferences;
    const Menu menu = menu_at(PAGE_WORLDS, &preferences);
    Warnings warnings;
    Error error;
    World *hub = world_load("hub", &warnings, &error);
    ck_assert_msg(hub, "%s", error.text);
    ck_assert_uint_eq(menu.worlds.count, hub->portal_count);
    for (uint32_t i = 0; i < hub->portal_count; i++) {
        ck_assert_str_eq(menu.worlds.names[i], hub->portals[i].leads);
    }
    world_destroy(hub);
}
END_TEST

START_TEST(a_folder_goes_by_its_own_name_and_progress)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    menu.original = (Path){ "/games/caves/" };
    menu.saved[CHOICE_ORIGINAL].exists = true;
    ck_assert_int_ge(find(&menu, "The original game"), 0);
    menu.is_homemade = true;
    ck_assert_int_eq(click(&menu, "caves"), MENU_PLAY);
    menu_show(&menu, PAGE_HOST);
    ck_assert_int_ge(find(&menu, "Continue"), 0);
    menu.folder = (Path){ "/games/towers" };
    ck_assert_int_ge(find(&menu, "Start"), 0);
}
END_TEST

static const vec2s CANVASES[] = { { { 1280, 720 } }, { { 520, 1100 } }, { { 950, 440 } } };

/* By the four directions alone, as a pad has. */
START_TEST(every_world_can_be_reached_and_is_then_in_sight)
{
    const vec2s size = CANVASES[_i];
    Preferences preferences;
    Menu menu = menu_at(PAGE_WORLDS, &preferences);
    Page page;
    page_build(&page, &menu);
    for (int32_t i = 1; i < page.count; i++) {
        page_build(&page, &menu);
        ck_assert_int_eq(page.selected, i);
        const Rect rect = layout_of(&page, size).items[i];
        ck_assert(rect.x >= 0 && rect.x + rect.width <= size.x);
        ck_assert(rect.y >= 0 && rect.y + rect.height <= size.y);
        menu_handle(&menu, (MenuInput){ .kind = MENU_INPUT_RIGHT }, size);
    }
    menu_handle(&menu, (MenuInput){ .kind = MENU_INPUT_DOWN }, size);
    ck_assert_int_eq(menu.stack.selections[menu.stack.depth], 0);
}
END_TEST

static Menu hosting(Preferences *preferences)
{
    Menu menu = menu_at(PAGE_PAUSE, preferences);
    menu.invitation.count = 1;
    menu.game.guests = (Guests){ { { 1, .name = "Ann" }, { 2, .name = "Bo" } }, 2 };
    return menu;
}

START_TEST(a_host_is_asked_before_leaving_guests_behind)
{
    Preferences preferences;
    Menu menu = hosting(&preferences);
    ck_assert_int_eq(click(&menu, "Leave this game"), MENU_NONE);
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_NONE);
    click(&menu, "Quit");
    ck_assert_int_eq(click(&menu, "Quit anyway"), MENU_QUIT);

    ck_assert_int_eq(menu_ask_to_leave(&menu, MENU_QUIT), MENU_NONE); /* The window is closed, */
    ck_assert_int_eq(menu_ask_to_leave(&menu, MENU_QUIT), MENU_QUIT); /* twice. */
    menu_show(&menu, PAGE_WAIT);
    ck_assert_int_eq(give(&menu, MENU_INPUT_BACK), MENU_NONE);
    menu.game.guests.count = 0;
    menu_show(&menu, PAGE_PAUSE);
    ck_assert_int_eq(click(&menu, "Leave this game"), MENU_LEAVE);
}
END_TEST

START_TEST(a_kick_is_for_whoever_was_chosen_though_the_list_changes)
{
    Preferences preferences;
    Menu menu = hosting(&preferences);
    click(&menu, "Players and password");
    ck_assert_int_eq(click(&menu, "Kick Ann"), MENU_NONE);
    menu.game.guests = (Guests){ { { 2, .name = "Bo" } }, 1 };
    ck_assert_int_eq(click(&menu, "Kick Ann"), MENU_KICK);
    ck_assert_int_eq(menu.question.guest.id, 1);
    ck_assert_int_eq(menu_page(&menu), PAGE_GUESTS);
}
END_TEST

START_TEST(the_pause_menu_offers_what_the_game_allows)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_PAUSE, &preferences);
    ck_assert(find(&menu, "Back to the hub") < 0 && find(&menu, "Change world or mode") < 0);
    menu.game = (GameFacts){ .has_scene = true, .in_campaign = true, .has_way_back = true };
    ck_assert_int_eq(click(&menu, "Back to the hub"), MENU_GO_TO_HUB);
    ck_assert_int_eq(click(&menu, "Spectate"), MENU_SPECTATE);
    menu.game.spectating = true;
    ck_assert_int_eq(click(&menu, "Stop spectating"), MENU_SPECTATE);
}
END_TEST

/* With the templates, two drafts, and that many worlds of the player's own. */
static Menu with_shelves(PageId page, int32_t worlds, Preferences *preferences)
{
    Menu menu = menu_at(page, preferences);
    shelf_add_templates(&menu.templates);
    *shelf_add(&menu.drafts) = (WorldCard){ "Towers", .draft = "new" };
    *shelf_add(&menu.drafts) = (WorldCard){ "Caves", .draft = "old" };
    for (int32_t i = 0; i < worlds; i++) {
        WorldCard *card = shelf_add(&menu.library);
        snprintf(card->label, sizeof card->label, "Level %03d", i);
        card->in_library = true;
    }
    return menu;
}

static void free_shelves(Menu *menu)
{
    shelf_free(&menu->templates);
    shelf_free(&menu->drafts);
    shelf_free(&menu->library);
}

START_TEST(every_template_has_nothing_to_warn_of)
{
    Shelf shelf = { 0 };
    shelf_add_templates(&shelf);
    for (int32_t i = 0; i < shelf.count; i++) {
        Warnings warnings;
        Error error;
        World *world = world_load(shelf.cards[i].path.text, &warnings, &error);
        ck_assert_msg(world, "%s", error.text);
        ck_assert_str_eq(world->name, shelf.cards[i].label);
        ck_assert_uint_eq(warnings.count, 0);
        world_destroy(world);
    }
    shelf_free(&shelf);
}
END_TEST

START_TEST(build_offers_unsaved_work_first_and_any_world_after_it)
{
    Preferences preferences;
    Menu menu = with_shelves(PAGE_TITLE, 1, &preferences);
    click(&menu, "Build");
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_PLAY);
    ck_assert(menu.activity == ACTIVITY_BUILD && menu.choice == CHOICE_CARD);
    ck_assert_str_eq(menu.card.draft, "new");
    ck_assert_int_eq(click(&menu, "Side Trail"), MENU_PLAY);
    ck_assert_str_eq(menu.card.draft, "");

    click(&menu, "Unsaved work…");
    click(&menu, "Caves");
    ck_assert_int_eq(click(&menu, "Throw it away"), MENU_NONE);
    ck_assert_int_eq(click(&menu, "Throw it away"), MENU_DELETE);
    ck_assert_str_eq(menu.card.draft, "old");

    menu_show(&menu, PAGE_BUILD);
    click(&menu, "A game world…");
    ck_assert_int_eq(click(&menu, menu.worlds.titles[3]), MENU_PLAY);
    ck_assert(menu.activity == ACTIVITY_BUILD && menu.choice == CHOICE_WORLD);
    menu_show(&menu, PAGE_WORLDS);
    ck_assert_int_eq(click(&menu, "Level 000"), MENU_PLAY);
    ck_assert_int_eq(menu.activity, ACTIVITY_COOP);
    free_shelves(&menu);
}
END_TEST

static Phrase caption_of(const Menu *menu, const char *label)
{
    Page page;
    page_build(&page, menu);
    return page.items[find(menu, label)].value;
}

START_TEST(a_locked_world_is_marked_as_practice_unless_it_is_to_be_built_on)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_WORLDS, &preferences);
    menu.locked[1] = true;
    ck_assert_str_eq(caption_of(&menu, menu.worlds.titles[0]).text, "");
    ck_assert_str_eq(caption_of(&menu, menu.worlds.titles[1]).text, "Practice");
    menu_show(&menu, PAGE_SHIPPED);
    ck_assert_str_eq(caption_of(&menu, menu.worlds.titles[1]).text, "");
}
END_TEST

START_TEST(a_drop_at_the_first_start_leads_back_to_its_questions)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_WELCOME, &preferences);
    menu_offer_file(&menu, "/nowhere/caves.vox", "Caves");
    click(&menu, "Back");
    ck_assert_int_eq(menu_page(&menu), PAGE_WELCOME);
}
END_TEST

START_TEST(a_host_builds_on_one_world_and_plays_no_draft)
{
    Preferences preferences;
    Menu menu = with_shelves(PAGE_BUILD, 0, &preferences);
    click(&menu, "With friends…");
    ck_assert_str_eq(menu.card.draft, "new");
    click(&menu, "Mode");
    ck_assert(menu.activity == ACTIVITY_COOP && menu.choice == CHOICE_CAMPAIGN);
    give(&menu, MENU_INPUT_LEFT);
    click(&menu, "World");
    ck_assert_int_eq(click(&menu, "Little Keep"), MENU_NONE);
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_HOST);
    ck_assert_int_eq(menu.activity, ACTIVITY_BUILD);
    ck_assert_str_eq(path_name(menu.card.path.text), "keep.world");
    free_shelves(&menu);
}
END_TEST

START_TEST(hundreds_of_worlds_are_paged_and_searched)
{
    Preferences preferences;
    Menu menu = with_shelves(PAGE_WORLDS, 500, &preferences);
    click(&menu, "All your worlds…");
    menu_select(&menu, find(&menu, "Page"));
    give(&menu, MENU_INPUT_LEFT);
    ck_assert(find(&menu, "Level 499") >= 0 && find(&menu, "Level 000") < 0);
    menu_select(&menu, 0);
    type(&menu, "level 12");
    ck_assert(find(&menu, "Page") < 0 && find(&menu, "Level 499") < 0);
    ck_assert_int_eq(click(&menu, "Level 123"), MENU_PLAY);
    ck_assert_str_eq(menu.card.label, "Level 123");
    free_shelves(&menu);
}
END_TEST

START_TEST(a_drop_in_mid_game_asks_and_unsaved_work_asks_again)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_NONE, &preferences);
    menu.game = (GameFacts){ .under_way = true, .owns_draft = true, .unsaved = true };
    menu_offer_file(&menu, "/nowhere/caves.vox", "Caves");
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_NONE); /* Someone was about to chat. */
    ck_assert_int_eq(menu_page(&menu), PAGE_NONE);

    menu_offer_file(&menu, "/nowhere/caves.vox", "Caves");
    ck_assert_int_eq(click(&menu, "Build"), MENU_NONE);
    ck_assert_contains(note_of(&menu).text, "They are kept");
    menu.forgets_files = true;
    ck_assert_contains(note_of(&menu).text, "They are lost");
    click(&menu, "Save first");
    type(&menu, "Зáмок");
    ck_assert_int_eq(give(&menu, MENU_INPUT_ACCEPT), MENU_SAVE);
    ck_assert_str_eq(menu_save_name(&menu), "Зáмок");
    menu.game.unsaved = false;
    give(&menu, MENU_INPUT_BACK);
    ck_assert_int_eq(click(&menu, "Build"), MENU_PLAY);
    ck_assert_int_eq(menu.activity, ACTIVITY_BUILD);
}
END_TEST

START_TEST(a_host_stops_a_builder_and_takes_back_the_edits_of_one_who_has_left)
{
    Preferences preferences;
    Menu menu = hosting(&preferences);
    menu.game.hosts = menu.game.owns_draft = true;
    menu.game.activity = ACTIVITY_BUILD;
    menu.game.visitors = (Guests){
        { { 1, .name = "Ann", .may_build = true }, { 3, .name = "Cy", .has_left = true } }, 2
    };
    click(&menu, "Who may build");
    ck_assert_int_eq(click(&menu, "Guests may build"), MENU_PERMIT_ALL);
    click(&menu, "Ann");
    ck_assert_int_eq(click(&menu, "May build"), MENU_PERMIT);
    ck_assert(menu.guests_watch && !menu.question.guest.may_build);
    click(&menu, "Back");
    click(&menu, "Cy");
    ck_assert_int_eq(click(&menu, "Take back their edits"), MENU_NONE);
    ck_assert_int_eq(click(&menu, "Take them back"), MENU_REVERT);
    ck_assert_int_eq(menu.question.guest.id, 3);
}
END_TEST

static void await_listing(Menu *menu)
{
    while (file_browser_update(&menu->files), !menu->files.listing) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
}

static MenuAction enter_path(Menu *menu, const char *text)
{
    menu_select(menu, 0);
    menu->files.typed = (LineEditor){ 0 };
    type(menu, text);
    const MenuAction action = give(menu, MENU_INPUT_ACCEPT);
    await_listing(menu);
    return action;
}

static Menu browsing(const char *what, const Scratch *scratch, Preferences *preferences)
{
    Menu menu = menu_at(PAGE_WORLDS, preferences);
    snprintf(menu.files.folder.text, sizeof menu.files.folder.text, "%s/", scratch->folder);
    click(&menu, what);
    await_listing(&menu);
    return menu;
}

START_TEST(a_file_is_found_by_walking_whatever_its_name)
{
    SCRATCH(scratch);
    ck_assert_int_eq(mkdir(scratch_path(&scratch, "世界").text, 0700), 0);
    const Path file = scratch_write(&scratch, "世界/caf\xE9 \n%s.world", "");
    scratch_write(&scratch, ".hidden", "");
    ck_assert_int_eq(mkfifo(scratch_path(&scratch, "pipe").text, 0600), 0);
    Preferences preferences;
    Menu menu = browsing("A world file…", &scratch, &preferences);
    ck_assert_int_eq(menu.files.shown_count, 1);
    for (int32_t i = 0; i < 2; i++) {
        click(&menu, i == 0 ? "世界/" : "Up a folder");
        await_listing(&menu);
    }
    click(&menu, "世界/");
    await_listing(&menu);
    ck_assert_int_eq(click(&menu, "caf %s.world"), MENU_PLAY);
    ck_assert_int_eq(menu.choice, CHOICE_CARD);
    ck_assert_str_eq(menu.card.path.text, file.text);
    file_browser_close(&menu.files);
}
END_TEST

START_TEST(a_large_folder_is_paged_and_searched)
{
    enum { FILES = 500 };
    SCRATCH(scratch);
    for (int32_t i = 0; i < FILES; i++) {
        scratch_write(&scratch, phrase("Level%03d.vwr", i).text, "");
    }
    Preferences preferences;
    Menu menu = browsing("A world file…", &scratch, &preferences);
    menu_select(&menu, find(&menu, "Page"));
    give(&menu, MENU_INPUT_LEFT);
    ck_assert(find(&menu, "Level499.vwr") >= 0 && find(&menu, "Level000.vwr") < 0);
    ck_assert_int_eq(enter_path(&menu, "level12"), MENU_NONE);
    ck_assert_int_eq(menu.files.shown_count, 10);
    ck_assert_int_eq(enter_path(&menu, "123"), MENU_PLAY);
    ck_assert_str_eq(path_name(menu.card.path.text), "Level123.vwr");
    file_browser_close(&menu.files);
}
END_TEST

START_TEST(a_path_is_taken_as_it_is_pasted_and_a_bad_one_is_explained)
{
    SCRATCH(scratch);
    const Path file = scratch_write(&scratch, "world 001.txt", "");
    ck_assert_int_eq(mkfifo(scratch_path(&scratch, "pipe").text, 0600), 0);
    Preferences preferences;
    Menu menu = browsing("The original game…", &scratch, &preferences);
    ck_assert_int_eq(enter_path(&menu, "gone/away"), MENU_NONE);
    ck_assert_contains(note_of(&menu).text, "no file or folder");
    ck_assert_int_eq(enter_path(&menu, "pipe"), MENU_NONE);
    ck_assert_contains(note_of(&menu).text, "a pipe");
    ck_assert_int_eq(enter_path(&menu, phrase(" 'file://%s' ", file.text).text), MENU_PLAY);
    ck_assert_int_eq(menu.choice, CHOICE_ORIGINAL);
    ck_assert_str_eq(menu.folder.text, path_folder(file.text).text);
    file_browser_close(&menu.files);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "menu pages", the_first_start_takes_a_name_and_a_colour,
        a_hat_is_worn_only_once_it_is_earned, a_saved_game_comes_first_and_a_new_one_asks,
        a_world_starts_from_the_title_but_leads_a_host_back_to_start,
        the_worlds_are_in_the_order_of_the_hub, a_folder_goes_by_its_own_name_and_progress,
        a_host_is_asked_before_leaving_guests_behind,
        a_kick_is_for_whoever_was_chosen_though_the_list_changes,
        the_pause_menu_offers_what_the_game_allows, every_template_has_nothing_to_warn_of,
        build_offers_unsaved_work_first_and_any_world_after_it,
        a_locked_world_is_marked_as_practice_unless_it_is_to_be_built_on,
        a_drop_at_the_first_start_leads_back_to_its_questions,
        a_host_builds_on_one_world_and_plays_no_draft, hundreds_of_worlds_are_paged_and_searched,
        a_drop_in_mid_game_asks_and_unsaved_work_asks_again,
        a_host_stops_a_builder_and_takes_back_the_edits_of_one_who_has_left,
        a_file_is_found_by_walking_whatever_its_name, a_large_folder_is_paged_and_searched,
        a_path_is_taken_as_it_is_pasted_and_a_bad_one_is_explained);
    suite_add_loop(suite, every_world_can_be_reached_and_is_then_in_sight, COUNT_OF(CANVASES));
    return suite;
}
