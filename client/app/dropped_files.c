#include "client/app/dropped_files.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"

/* Of several files, a `.world` is the one that imports the others. The rest may be anything. */
static int32_t rank(const char *path)
{
    static const char *const ENDINGS[] = { ".txt", ".vox", ".vwr", ".world" };
    const char *ending = strrchr(path_name(path), '.');
    for (int32_t i = 0; ending && i < (int32_t)COUNT_OF(ENDINGS); i++) {
        if (ascii_same(ending, ENDINGS[i])) {
            return i + 2;
        }
    }
    return path[0] != '\0';
}

static void forget(Drop *drop)
{
    world_load_task_end(drop->loading);
    *drop = (Drop){ .loading = NULL };
}

void dropped_files_handle(App *app, const SDL_Event *event)
{
    Drop *drop = &app->drop;
    const bool wanted = !app->viewer && !app->request->plan.script;
    if (event->type == SDL_DROPFILE && wanted) {
        if (drop->loading) {
            forget(drop);
        }
        if (rank(event->drop.file) > rank(drop->path.text)) {
            snprintf(drop->path.text, sizeof drop->path.text, "%s", event->drop.file);
        }
    } else if (event->type == SDL_DROPCOMPLETE && drop->path.text[0] && !drop->loading) {
        const GameSource source = game_source_of(NULL, drop->path.text);
        drop->loading = world_load_task_start(&source);
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
}

/* In a page, the folder is only where the file was put to be read. */
static void leave_out_folder(Error *error, const char *path)
{
    const Path folder = path_folder(path);
    const size_t size = strlen(folder.text);
    for (char *at; (at = strstr(error->text, folder.text));) {
        memmove(at, at + size, strlen(at + size) + 1);
    }
}

static void explain(App *app, Error *error)
{
    if (app->menu.in_page) {
        leave_out_folder(error, app->drop.path.text);
    }
    menu_close_all(&app->menu);
    menu_tell(&app->menu, PAGE_NOTICE, error->text);
    app->menu.heading = "That file cannot be opened";
}

void dropped_files_update(App *app)
{
    Drop *drop = &app->drop;
    Rotation loaded = { 0 };
    Error error;
    if (!drop->loading) {
        return;
    }
    if (!world_load_task_poll(drop->loading, &loaded, &error)) {
        explain(app, &error);
    } else if (loaded.count > 0) {
        menu_offer_file(&app->menu, drop->path.text, loaded.entries[0].world->name);
    } else {
        return;
    }
    if (app->game) {
        app->game->controls = (Controls){ 0 };
        app->game->typing = false;
    }
    rotation_free(&loaded);
    forget(drop);
}
