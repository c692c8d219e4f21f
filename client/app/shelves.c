#include "client/app/shelves.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "server/campaign/campaign_save.h"
#include "server/editing/draft_folder.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/foreign_context.h"
#include "shared/formats/world_file.h"
#include "shared/platform/durable_file.h"

/* Marks the drafts that the menus begin. Others are named after a command line's world. */
#define DRAFT_PREFIX "menu-"

enum { DAY_SECONDS = 86400 };

static_assert((int)DRAFT_KEY_BYTES >= (int)LIBRARY_NAME_BYTES, "a card holds any draft's name");

Phrase shelves_new_draft(void)
{
    crypto_start();
    return phrase(DRAFT_PREFIX "%08x", randombytes_random());
}

WorldCard shelves_card(const char *path, const char *title)
{
    char name[WORLD_NAME_BYTES];
    world_name_of_path(path, name);
    WorldCard card = card_of_file(path_absolute(path).text, name);
    card.in_library = true;
    text_clean_string(card.caption, sizeof card.caption, ascii_same(name, title) ? "" : title);
    return card;
}

static Phrase age_in_words(int64_t seconds)
{
    static const struct {
        int64_t seconds;
        const char *name;
    } UNITS[] = { { DAY_SECONDS, "day" }, { 3600, "hour" }, { 60, "minute" } };
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        const int count = (int)(seconds / UNITS[i].seconds);
        if (count > 0) {
            return phrase("%d %s%s ago", count, UNITS[i].name, count == 1 ? "" : "s");
        }
    }
    return phrase("a moment ago");
}

static int64_t age_of(const DraftSummary *draft)
{
    return (int64_t)time(NULL) - draft->changed;
}

static void shelve_draft(Shelf *shelf, const DraftSummary *draft)
{
    WorldCard *card = shelf_add(shelf);
    const Phrase age = age_in_words(age_of(draft));
    card->path = path_absolute(draft->source.text);
    memcpy(card->draft, draft->name, sizeof draft->name);
    text_clean_string(card->label, sizeof card->label,
                      draft->title[0] ? draft->title : draft->name);
    text_clean_string(card->caption, sizeof card->caption,
                      draft->unreadable ? "it cannot be read" : age.text);
}

/* A draft with nothing unsaved is listed nowhere, so it is removed here. One that we have not just
 * left is given a day, as no lock shows that another of a browser's tabs has it open. */
static void read_drafts(App *app, const char *data_dir)
{
    const DraftList drafts = drafts_list(data_dir);
    for (uint32_t i = 0; i < drafts.count; i++) {
        const DraftSummary *draft = &drafts.items[i];
        const bool is_latest = strcmp(draft->name, app->report.build.draft) == 0;
        Error ignored; /* It only takes up room. */
        if (is_latest && app->menu.game.owns_draft) {
            continue;
        }
        if (draft->unsaved || draft->unreadable) {
            shelve_draft(&app->menu.drafts, draft);
        } else if ((is_latest || age_of(draft) > DAY_SECONDS) &&
                   strncmp(draft->name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0) {
            drafts_discard(data_dir, draft->name, &ignored);
        }
    }
    free(drafts.items);
}

static void read_shelves(App *app)
{
    const char *data_dir = app->request->plan.connection.data_dir;
    if (!app->game && app->report.build.phase != BUILD_OFF) {
        local_game_close(app->local); /* It may still be writing. */
        app->local = NULL;
    }
    shelf_free(&app->menu.drafts);
    shelf_free(&app->menu.library);
    read_drafts(app, data_dir);
    const LibraryList worlds = library_list(data_dir);
    for (uint32_t i = 0; i < worlds.count; i++) {
        const LibraryWorld *world = &worlds.items[i];
        *shelf_add(&app->menu.library) = shelves_card(world->path.text, world->title);
    }
    free(worlds.items);
}

void shelves_update(App *app)
{
    Menu *menu = &app->menu;
    const bool wanted = menu_has_page(menu, PAGE_BUILD) || menu_has_page(menu, PAGE_WORLDS) ||
                        menu_chooses_for_host(menu);
    if (wanted && !app->knows_shelves) {
        Error ignored; /* The title has reported a saved game that cannot be read. */
        campaign_save_find_locked(app->request->plan.connection.data_dir, &menu->worlds,
                                  menu->locked, &ignored);
        read_shelves(app);
    }
    app->knows_shelves = wanted;
}

static bool delete_world(const char *path, Error *error)
{
    const bool deleted = durable_remove(path, error);
    storage_sync_name(path); /* If that fails, at worst it comes back. */
    return deleted;
}

void shelves_delete(App *app)
{
    Menu *menu = &app->menu;
    const WorldCard *card = &menu->card;
    Error error;
    const bool deleted =
        card->draft[0] ? drafts_discard(app->request->plan.connection.data_dir, card->draft, &error)
                       : delete_world(card->path.text, &error);
    if (!deleted) {
        menu_tell(menu, PAGE_NOTICE, error.text);
        return;
    }
    menu_close(menu);
    menu->choice = CHOICE_CAMPAIGN;
    menu_select(menu, 0);
    read_shelves(app);
}

void shelves_download(App *app)
{
    const char *path = menu_card(&app->menu)->path.text;
    Buffer file;
    Error error;
    if (file_read(path, MAX_FILE_BYTES, &file, &error)) {
        app->hooks.download(path_name(path), file.data, file.size);
        buffer_free(&file);
    } else {
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
    }
}

void shelves_show_folder(App *app)
{
    const Path folder = path_folder(menu_card(&app->menu)->path.text);
    if (SDL_OpenURL(folder.text) != 0) {
        Error error;
        error_set(&error, "no program here shows folders (%s). It is %s", SDL_GetError(),
                  folder.text);
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
    }
}
