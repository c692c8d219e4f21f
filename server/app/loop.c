/* The server's loop: run what is due, then sleep until there is more. */
#include <signal.h>

#include "server/app/dedicated.h"
#include "server/control/ctl_server.h"
#include "shared/platform/clock.h"
#include "shared/platform/linux/signals_poll.h"

enum { FILE_SIGNALS, FILE_CONSOLE, FILE_CONTROL, FILE_GAME, FILE_WEB, FILE_COUNT };

static void update(Dedicated *app)
{
    const Server *server = host_server(app->host);
    const uint64_t before = server_stats(server).ticks;
    const Nanos begun = clock_now();
    host_update(app->host);
    monitoring_update(&app->monitoring, begun);
    app->tick_work += clock_now() - begun;
    const ServerStats stats = server_stats(server);
    if (stats.ticks > before) {
        tick_times_add(&app->times, app->tick_work);
        tick_histogram_add(&app->monitoring.ticks, app->tick_work);
    }
    if (stats.ticks > before || stats.players == 0 || host_admin(app->host)->paused) {
        app->tick_work = 0;
    }
}

static void print_answer(Answer *answer)
{
    if (answer->text.size > 0) {
        fwrite(answer->text.data, 1, answer->text.size, stdout);
        fflush(stdout);
    }
    buffer_free(&answer->text);
}

/* A line waits for the answer to the one before, so that a script may reload and then rely on it.
 */
static void serve_console(Dedicated *app)
{
    Admin *admin = host_admin(app->host);
    Answer answer = { 0 };
    if (app->console_waits && admin_collect(admin, FROM_CONSOLE, &answer)) {
        app->console_waits = false;
        print_answer(&answer);
    }
    Bytes line;
    while (!app->console_waits && !admin->stopping && console_take_line(&app->console, &line)) {
        answer = (Answer){ 0 };
        admin_run(admin, FROM_CONSOLE, line, &answer);
        admin_finish(admin, &answer);
        app->console_waits = answer.deferred;
        print_answer(&answer);
    }
}

/* Sleeps to the tick and then reads all that has come, which costs half as much as waking for each
 * packet. Only an empty server, which does not tick, waits on its socket. Returns any signal. */
static int wait_for_work(const Dedicated *app, struct pollfd files[FILE_COUNT])
{
    const Nanos now = clock_now();
    files[FILE_CONSOLE] = (struct pollfd){ console_file(&app->console, now), POLLIN, 0 };
    files[FILE_CONTROL] = ctl_server_file(host_control(app->host));
    files[FILE_GAME] = files[FILE_WEB] = (struct pollfd){ -1, POLLIN, 0 };
    Nanos until = 0;
    if (!host_next_time(app->host, &until)) {
        const bool waits = app->console_waits || udp_server_slots_in_use(app->udp) > 0 ||
                           (app->web && web_server_slots_in_use(app->web) > 0);
        until = now + (waits ? tick_time(1) : SECOND);
        files[FILE_GAME].fd = waits ? -1 : udp_server_socket(app->udp);
        files[FILE_WEB].fd = waits || !app->web ? -1 : web_server_bell(app->web);
    }
    return signals_poll(app->signals, files, FILE_COUNT, until);
}

void dedicated_serve(Dedicated *app)
{
    for (update(app); !host_has_ended(app->host); update(app)) {
        struct pollfd files[FILE_COUNT];
        const int caught = wait_for_work(app, files);
        if (caught == SIGINT || caught == SIGTERM) {
            /* A service manager sends the same signal to restart as to stop. */
            host_stop(app->host, caught == SIGTERM ? FAREWELL_RESTART : FAREWELL_SHUTDOWN);
        } else if (caught == SIGHUP) {
            host_admin(app->host)->wants_reload = true;
        }
        if (files[FILE_CONSOLE].revents) {
            console_read(&app->console, clock_now());
        }
        serve_console(app);
        if (files[FILE_CONTROL].revents || host_control(app->host)->state != CTL_NONE) {
            host_serve_control(app->host);
        }
    }
}
