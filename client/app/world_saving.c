#include "client/app/world_saving.h"

#include <stdlib.h>
#include <string.h>

#include "client/app/shelves.h"
#include "client/session/building.h"
#include "shared/base/ascii.h"
#include "shared/base/unicode_text.h"
#include "shared/editing/document.h"
#include "shared/formats/world_export.h"
#include "shared/formats/world_statement.h"

static const char *data_dir_of(const App *app)
{
    return app->request->plan.connection.data_dir;
}

static const char *title_of(const App *app)
{
    const World *world = session_world(app->game->session);
    return app->menu.game.owns_draft ? app->report.build.title : world ? world->name : "";
}

/* Empty if that file is not in the library. On Windows a path has lost its name's letter case. */
static Phrase name_in_library(const App *app, const char *path)
{
    const Path wanted = path_absolute(path);
    const LibraryList worlds = library_list(data_dir_of(app));
    Phrase name = { "" };
    for (uint32_t i = 0; i < worlds.count; i++) {
        if (strcmp(path_absolute(worlds.items[i].path.text).text, wanted.text) == 0) {
            name = phrase("%s", worlds.items[i].name);
        }
    }
    free(worlds.items);
    return name;
}

/* The world of the library that saving replaces without asking, or empty. A guest has none, as the
 * server may have gone on to another world since the last copy. */
static Phrase home_of(const App *app)
{
    const BuildStatus *build = &app->report.build;
    const GameSource *source = &app->source; /* It may be of a change that was never made. */
    if (!app->menu.game.owns_draft) {
        return (Phrase){ "" };
    }
    if (build->saved_as[0] || (source->draft[0] && strcmp(source->draft, build->draft) != 0)) {
        return phrase("%s", build->saved_as);
    }
    return name_in_library(app, source->origin.text);
}

/* Its home, or else one that is free and as near to its title as a file's name can be. */
static Phrase name_to_offer(const App *app)
{
    enum { MOST_BYTES = 40, MOST_TRIES = 1000 };
    const Phrase home = home_of(app);
    Error ignored;
    if (library_check_name(data_dir_of(app), home.text, &ignored) != NAME_REFUSED) {
        return home;
    }
    Phrase title = phrase("%s", title_of(app));
    for (char *at = title.text; (at = strpbrk(at, "<>:\"/\\|?*.#"));) {
        *at = ' ';
    }
    char stem[MOST_BYTES];
    text_clean_string(stem, sizeof stem, title.text);
    const char *base = file_name_check(stem, &ignored) ? stem : "World";
    Phrase name = phrase("%s", base);
    for (int32_t i = 2;
         i < MOST_TRIES && library_check_name(data_dir_of(app), name.text, &ignored) != NAME_FREE;
         i++) {
        name = phrase("%s %d", base, i);
    }
    return name;
}

/* The caller frees it, whether or not this succeeds. */
static bool write_world(const App *app, Buffer *text, Error *error)
{
    Session *session = app->game->session;
    const Document *document = session_document(session);
    const World *world = session_world(session);
    Warnings losses = { .count = 0 };
    if (document) {
        document_write(document, text);
        return true;
    }
    return world ? world_export(world, EXPORT_WORLD, "", text, &losses, error)
                 : FAIL(error, "the world has not arrived yet");
}

static void fail(App *app, const Error *error)
{
    app->saving.phase = SAVE_IDLE;
    if (menu_page(&app->menu) == PAGE_SAVE) {
        error_set(&app->menu.message, "Not saved: %s", error->text);
    } else {
        menu_tell(&app->menu, PAGE_NOTICE, error->text);
        app->menu.heading = "The world was not saved";
    }
}

static void succeed(App *app)
{
    Menu *menu = &app->menu;
    Path path;
    app->saving.phase = SAVE_IDLE;
    app->saving.has_edited = false;
    if (menu_page(menu) == PAGE_SAVE &&
        library_find(data_dir_of(app), app->saving.name.text, &path)) {
        menu->saved_card = shelves_card(path.text, title_of(app));
        menu_close(menu);
        menu_open(menu, PAGE_SAVED);
    }
}

static void keep_copy(App *app)
{
    Buffer text = { 0 };
    Path path;
    Error error;
    if (write_world(app, &text, &error) &&
        library_save(data_dir_of(app), app->saving.name.text, buffer_bytes(&text), &path, &error)) {
        succeed(app);
    } else {
        fail(app, &error);
    }
    buffer_free(&text);
}

static bool has_title_of_template(const App *app)
{
    const Shelf *templates = &app->menu.templates;
    bool has = false;
    for (int32_t i = 0; i < templates->count; i++) {
        has |= strcmp(templates->cards[i].label, title_of(app)) == 0;
    }
    return has;
}

/* Or every world that began as a template would be called after it. */
static void retitle(App *app)
{
    const char *name = app->saving.name.text;
    if (has_title_of_template(app) && strcmp(name, title_of(app)) != 0) {
        Buffer line = { 0 };
        Error ignored; /* It is saved all the same. */
        statement_write(&(Statement){ .kind = STATEMENT_NAME, .text = name }, NULL, &line);
        buffer_append(&line, "", 1);
        session_edit(app->game->session, (const char *)line.data, &ignored);
        buffer_free(&line);
    }
}

static void save(App *app, bool may_replace)
{
    Menu *menu = &app->menu;
    const char *name = app->saving.name.text;
    Error error;
    const NameStanding standing = library_check_name(data_dir_of(app), name, &error);
    if (standing == NAME_REFUSED) {
        fail(app, &error);
    } else if (standing == NAME_SAVED && !may_replace && strcmp(name, home_of(app).text) != 0) {
        menu_ask(menu, MENU_SAVE_OVER);
    } else if (menu->game.owns_draft) {
        retitle(app);
        app->saving.phase = SAVE_AFTER_EDITS;
        error_set(&menu->message, "Saving…");
    } else {
        keep_copy(app);
    }
}

static void download(App *app)
{
    Buffer text = { 0 };
    Error error;
    if (write_world(app, &text, &error)) {
        app->hooks.download(phrase("%.200s.world", app->saving.name.text).text, text.data,
                            text.size);
        app->saving.has_edited = false;
        error_set(&app->menu.message, "Look for it among your downloads.");
    } else {
        fail(app, &error);
    }
    buffer_free(&text);
}

static void offer_name(App *app)
{
    Phrase *offered = &app->menu.game.save_name;
    if (!menu_has_page(&app->menu, PAGE_SAVE)) {
        offered->text[0] = '\0';
    } else if (!offered->text[0]) {
        *offered = name_to_offer(app);
    }
}

void world_saving_run(App *app, MenuAction action)
{
    static const char ENDING[] = ".world";
    Phrase *name = &app->saving.name;
    if (!app->game || !app->game->session || app->saving.phase != SAVE_IDLE) {
        return;
    }
    offer_name(app); /* The page may be no older than this frame. */
    text_clean_string(name->text, sizeof name->text, menu_save_name(&app->menu));
    char *ending = strrchr(name->text, '.');
    if (ending && ascii_same(ending, ENDING)) {
        *ending = '\0';
    }
    Error error;
    if (action == MENU_DOWNLOAD_ONLY) {
        download(app);
    } else if (action != MENU_SAVE_THERE) {
        save(app, action == MENU_SAVE_OVER);
    } else if (session_save(app->game->session, name->text, &error)) {
        menu_show(&app->menu, PAGE_NONE); /* The editor shows the answer. */
    } else {
        fail(app, &error);
    }
}

void world_saving_watch(App *app, const Scene *scene)
{
    GameFacts *facts = &app->menu.game;
    Saving *saving = &app->saving;
    const BuildScene *building = scene ? scene->building : NULL;
    facts->unconfirmed = building && building->pending > 0;
    facts->saves_on_server = building && !app->game->local && building->status.may_save;
    if (facts->owns_draft) {
        facts->unsaved = app->report.build.unsaved || facts->unconfirmed;
    } else if (scene) {
        saving->has_edited = building
                                 ? building->unsaved && (saving->has_edited || facts->unconfirmed)
                                 : saving->has_edited;
        facts->unsaved = saving->has_edited && !app->game->local;
    }
    if (app->game->session) {
        offer_name(app);
    }
    if (saving->phase == SAVE_AFTER_EDITS && !facts->unconfirmed) {
        local_game_command(app->game->local, phrase("save %.200s", saving->name.text));
        saving->phase = SAVE_ORDERED;
    }
}

bool world_saving_hear(App *app, const HostReply *reply)
{
    if (app->saving.phase != SAVE_ORDERED) {
        return false;
    }
    if (reply->failed) {
        fail(app, &reply->text);
    } else {
        succeed(app);
    }
    return true;
}
