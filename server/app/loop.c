/* The server's loop: run what is due, then sleep until there is more. */
#include <signal.h>
#include <time.h>

#include "server/app/dedicated.h"
#include "shared/platform/clock.h"
#include "shared/platform/linux/signals_poll.h"

/* How long the reason for a shutdown may take to reach everyone. */
static const Nanos PARTING_TIME = 2 * SECOND;

enum { FILE_SIGNALS, FILE_CONSOLE, FILE_CONTROL, FILE_GAME, FILE_COUNT };

/* A paused server is still updated, at one unchanging time, so that ENet keeps its links alive. */
static Nanos game_time(Dedicated *host, Nanos now)
{
    if (host->admin.paused && host->paused_at == 0) {
        host->paused_at = now;
    } else if (!host->admin.paused && host->paused_at != 0) {
        host->time_paused += now - host->paused_at;
        host->paused_at = 0;
    }
    return (host->admin.paused ? host->paused_at : now) - host->time_paused;
}

static void update(Dedicated *host)
{
    const uint64_t before = server_stats(host->server).ticks;
    const Nanos begun = clock_now();
    admin_update(&host->admin, time(NULL));
    reload_update(&host->reload);
    server_receive(host->server, game_time(host, begun));
    server_advance(host->server, game_time(host, clock_now()));
    monitoring_update(&host->monitoring, begun);
    host->tick_work += clock_now() - begun;
    const ServerStats stats = server_stats(host->server);
    if (stats.ticks > before) {
        tick_times_add(&host->times, host->tick_work);
        tick_histogram_add(&host->monitoring.ticks, host->tick_work);
    }
    if (stats.ticks > before || stats.players == 0 || host->admin.paused) {
        host->tick_work = 0;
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
static void serve_console(Dedicated *host)
{
    Answer answer = { 0 };
    if (host->console_waits && admin_collect(&host->admin, FROM_CONSOLE, &answer)) {
        host->console_waits = false;
        print_answer(&answer);
    }
    Bytes line;
    while (!host->console_waits && !host->admin.stopping &&
           console_take_line(&host->console, &line)) {
        answer = (Answer){ 0 };
        admin_run(&host->admin, FROM_CONSOLE, line, &answer);
        admin_finish(&host->admin, &answer);
        host->console_waits = answer.deferred;
        print_answer(&answer);
    }
}

/* The answer waits for the disk, so that a script can rely on what it has been told. */
static void serve_caller(Dedicated *host, Nanos now)
{
    Answer *owed = &host->owed;
    Bytes line;
    if (ctl_server_serve(&host->ctl, now, &line)) {
        admin_run(&host->admin, FROM_CONTROL_SOCKET, line, owed);
    }
    if (owed->deferred && !admin_collect(&host->admin, FROM_CONTROL_SOCKET, owed)) {
        return;
    }
    if (host->ctl.state == CTL_WAITING && !(owed->stored && store_is_saving(host->store))) {
        admin_finish(&host->admin, owed);
        ctl_server_answer(&host->ctl, now, owed->failed ? CONTROL_FAILED : CONTROL_DONE,
                          buffer_bytes(&owed->text));
        buffer_free(&owed->text);
        *owed = (Answer){ 0 };
    }
}

/* Sleeps to the tick and then reads all that has come, which costs half as much as waking for each
 * packet. Only an empty server, which does not tick, waits on its socket. Returns any signal. */
static int wait_for_work(const Dedicated *host, struct pollfd files[FILE_COUNT])
{
    const Nanos now = clock_now();
    files[FILE_CONSOLE] = (struct pollfd){ console_file(&host->console, now), POLLIN, 0 };
    files[FILE_CONTROL] = ctl_server_file(&host->ctl);
    files[FILE_GAME] = (struct pollfd){ -1, POLLIN, 0 };
    Nanos until = 0;
    if (host->admin.stopping) { /* As a command in the chat has just asked. */
        until = now;
    } else if (server_next_tick(host->server, &until) && !host->admin.paused) {
        until += host->time_paused;
    } else if (host->ctl.state == CTL_WAITING || host->console_waits ||
               reload_is_busy(&host->reload) || udp_server_slots_in_use(host->udp) > 0) {
        until = now + tick_time(1);
    } else {
        until = now + SECOND;
        files[FILE_GAME].fd = udp_server_socket(host->udp);
    }
    return signals_poll(host->signals, files, FILE_COUNT, until);
}

static void see_players_off(Dedicated *host)
{
    const Nanos deadline = clock_now() + PARTING_TIME;
    while (server_stats(host->server).players > 0 && clock_now() < deadline) {
        clock_sleep_until(clock_now() + tick_time(1));
        update(host);
    }
}

void dedicated_serve(Dedicated *host)
{
    while (!host->admin.stopping) {
        update(host);
        struct pollfd files[FILE_COUNT];
        const int caught = wait_for_work(host, files);
        if (caught == SIGINT || caught == SIGTERM) {
            /* A service manager sends the same signal to restart as to stop. */
            admin_shut_down(&host->admin, caught == SIGTERM ? FAREWELL_RESTART : FAREWELL_SHUTDOWN,
                            "");
        } else if (caught == SIGHUP) {
            host->admin.wants_reload = true;
        }
        if (files[FILE_CONSOLE].revents) {
            console_read(&host->console, clock_now());
        }
        serve_console(host);
        if (files[FILE_CONTROL].revents || host->ctl.state != CTL_NONE) {
            serve_caller(host, clock_now());
        }
    }
    log_write(&host->log, LOG_INFO, "shutting down");
    see_players_off(host);
}
