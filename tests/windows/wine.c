#include "tests/windows/wine.h"

#include "tests/support/suite.h"

int wine_run(Process *process, const Scratch *scratch, const char *line)
{
    process_start(process, scratch, "wine \"$WINDOWS_PROGRAMS\"/%s", line);
    return process_wait(process);
}

Desktop *wine_open(void)
{
    Desktop *desktop = desktop_open();
    desktop_run(desktop, "sh -c 'wineserver -k; wineserver -w'");
    return desktop;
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
    desktop_close(desktop);
}
