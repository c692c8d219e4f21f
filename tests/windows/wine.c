#include "tests/windows/wine.h"

#include "tests/support/suite.h"

int wine_run(Process *process, const Scratch *scratch, const char *line)
{
    process_start(process, scratch, "wine \"$WINDOWS_PROGRAMS\"/%s", line);
    return process_wait(process);
}

void wine_start_client(Desktop *desktop, const char *flags)
{
    process_start(
        &desktop->client, &desktop->scratch,
        "env DISPLAY=:%ld SDL_AUDIODRIVER=dummy wine \"$WINDOWS_GAME/blupi-client.exe\" %s",
        desktop->display, flags);
}

void wine_close(Desktop *desktop)
{
    if (process_is_running(&desktop->client)) {
        desktop_run(desktop, "xdotool key alt+F4");
        process_wait(&desktop->client);
    }
    desktop_run(desktop, "wineserver -w"); /* The next test has another display. */
    desktop_close(desktop);
}
