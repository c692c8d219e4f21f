#include "client/app/preferences_file.h"

#include <string.h>

#include "client/settings/save_changes.h"

static void give_up_preferences(App *app, Error *error)
{
    error_set(error, "%s\nThe file is left as it is, and settings will not be saved.", error->text);
    fprintf(stderr, "blupi-client: %s\n", error->text);
    app->preferences_path.text[0] = '\0';
    if (menu_page(&app->menu) == PAGE_TITLE) {
        menu_tell(&app->menu, PAGE_NOTICE, error->text);
    }
}

bool preferences_file_load(App *app)
{
    Error error;
    app->preferences = preferences_default();
    if (!preferences_path(app->request->plan.connection.data_dir, &app->preferences_path, &error) ||
        !preferences_load(&app->preferences, app->preferences_path.text, &error)) {
        give_up_preferences(app, &error);
    }
    app->saved = app->preferences;
    memcpy(app->name, app->preferences.name, sizeof app->name);
    return !app->preferences_path.text[0] || file_exists(app->preferences_path.text);
}

void preferences_file_save(App *app)
{
    Error error;
    if (app->preferences_path.text[0] &&
        !changes_save(&app->saved, &app->preferences, app->preferences_path.text, &error)) {
        give_up_preferences(app, &error);
    }
    app->saved = app->preferences;
}

void preferences_file_create(App *app)
{
    Error error;
    if (!preferences_create(&app->preferences, app->preferences_path.text, &error)) {
        give_up_preferences(app, &error);
    }
    preferences_file_save(app); /* A second client may have made it meanwhile. */
}
