#include "server/app/apply_settings.h"
#include "server/app/dedicated.h"
#include "shared/platform/allocator.h"

static ExitStatus check(const Settings *settings)
{
    Error error;
    if (!configure_check(settings, &error)) {
        return options_failure(SERVER_PROGRAM, &error);
    }
    puts("the settings and the worlds are good");
    return STATUS_OK;
}

static ExitStatus run(const Settings *settings, int argc, char *const *argv)
{
    Dedicated app = { .settings = settings, .argc = argc, .argv = argv };
    Error error;
    bool good = dedicated_open(&app, &error);
    if (good) {
        dedicated_serve(&app);
        good = dedicated_write_stats(&app, &error);
    }
    if (!good && settings->log_format == LOG_AS_JSON) {
        log_write(&app.log, LOG_ERROR, "%s", error.text);
    } else if (!good) {
        options_failure(SERVER_PROGRAM, &error);
    }
    dedicated_close(&app);
    return good ? STATUS_OK : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    allocator_tune_for_packets();
    Settings settings;
    ExitStatus status = STATUS_OK;
    if (settings_read(&settings, argc, argv, &status)) {
        status = settings.check_config ? check(&settings) : run(&settings, argc, argv);
    }
    settings_free(&settings);
    return (int)status;
}
