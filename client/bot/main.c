#include <sys/resource.h>

#include "client/bot/bot_stats.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/signals.h"
#include "shared/transport/udp/name_lookup.h"

static const char PROGRAM[] = "blupi-bot";
static const Nanos SURVEY_INTERVAL = 50 * MILLISECOND;
static const Nanos MAX_OVERTIME = 5 * SECOND;

/* Each bot has a socket, and two more for --net-sim. One that is joining may try a second. */
static bool raise_file_limit(const SwarmConfig *config, Error *error)
{
    const rlim_t needed =
        32 + JOINING_AT_ONCE + (rlim_t)config->count * (config->connection.net_sim ? 3 : 1);
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) {
        return true;
    }
    limit.rlim_cur = needed;
    limit.rlim_max = limit.rlim_max > needed ? limit.rlim_max : needed;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 ||
           FAIL(error, "%u bots need %lu open files, which is over the limit: see 'ulimit -Hn'",
                config->count, (unsigned long)needed);
}

/* A `duration` below 0 has no end. */
static void play(Swarm *swarm, BotStats *measured, Nanos duration)
{
    const Signals signals = signals_open();
    Nanos settled = 0;
    Nanos next_sample = 0;
    for (Nanos next = 0; !signals_wait(signals, next) && !swarm_is_done(swarm);) {
        /* A millisecond's worth at a time: waking for each of a thousand bots would cost more. */
        const Nanos soonest = clock_now() + MILLISECOND;
        next = swarm_update(swarm);
        next = next > soonest ? next : soonest;
        const Nanos now = clock_now();
        if (settled == 0 && swarm_has_settled(swarm)) {
            settled = now;
            next_sample = now + (duration >= 0 && duration < 2 * SECOND ? duration / 2 : SECOND);
            if (swarm->refused == 0) {
                fputs("all joined\n", stderr);
            }
        }
        if (settled != 0 && now >= next_sample) {
            bot_stats_sample(measured, swarm);
            next_sample = now + SURVEY_INTERVAL;
        }
        /* Edits get a moment to be confirmed, so that the hash is the server's. */
        const Nanos overtime = now - settled - duration;
        swarm->resting = settled != 0 && duration >= 0 && overtime >= 0;
        if (swarm->resting && (!swarm_has_pending_edits(swarm) || overtime > MAX_OVERTIME)) {
            break;
        }
    }
    signals_close(signals);
}

static ExitStatus run(const SwarmConfig *config, Nanos duration)
{
    Error error;
    if (!raise_file_limit(config, &error)) {
        return options_failure(PROGRAM, &error);
    }
    Swarm swarm;
    BotStats measured = { 0 };
    swarm_init(&swarm, config);
    play(&swarm, &measured, duration);
    json_write_line(bot_stats_report(&measured, &swarm), stdout);
    ExitStatus status =
        results_flush(stdout, &error) ? STATUS_OK : options_failure(PROGRAM, &error);
    if (swarm.joined < config->count || bot_stats_dropped(&swarm) > 0) {
        error_set(&error, "%u of %u joined, and %u lost the connection", swarm.joined,
                  config->count, bot_stats_dropped(&swarm));
        status = options_failure(PROGRAM, &error);
    }
    bot_stats_free(&measured);
    swarm_free(&swarm);
    return status;
}

/* Servers for testing come and go on loopback, each with a new key, so a bot that was given no
 * folder of its own pins none of them. */
static bool is_casual(const ConnectionSettings *settings)
{
    HostAndPort where;
    uint32_t host = 0;
    Error error;
    return !settings->data_dir && !settings->accept_key &&
           address_split(settings->address, &where, &error) &&
           address_resolve(where.host, &host, &error) && address_is_loopback(host);
}

int main(int argc, char **argv)
{
    SwarmConfig config = { .count = 0 };
    int32_t count = 1;
    int32_t milliseconds = -1;
    int32_t seed = 1;
    int32_t builders = 0;
    const char *script_path = NULL;
    const Option options[] = {
        { "count", "N", "How many bots (default: 1)", .number = &count, .min = 1,
          .max = MAX_PLAYERS },
        { "duration", "S", "Seconds to play once all have joined (default: until interrupted)",
          .number = &milliseconds, .max = 2000000, .scale = 1000 },
        { "seed", "N", "For the way that they roam (default: 1)", .number = &seed,
          .min = -INT32_MAX, .max = INT32_MAX },
        { "script", "FILE", "Play this input script instead, and end with it",
          .text = &script_path },
        { "say", "TEXT", "A line of chat for the first bot", .text = &config.say },
        { "builders", "N", "In build mode: how many of them edit at random (default: 0)",
          .number = &builders, .max = MAX_PLAYERS },
        CONNECTION_OPTIONS(&config.connection),
    };
    const Command command = {
        .program = PROGRAM,
        .usage = "HOST[:PORT]|LINK [OPTIONS]",
        .about = "Joins a server with headless players, and prints what they measured as JSON.",
        .options = options,
        .option_count = COUNT_OF(options),
        .min_arguments = 1,
        .max_arguments = MAX_WORDS,
    };
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &arguments, &status)) {
        return (int)status;
    }
    Error error;
    Script script = { 0 };
    const AddressLine address = connection_address_line(&arguments);
    config.connection.address = address.text;
    if (!connection_settings_check(&config.connection, &error)) {
        return (int)options_wrong_call(PROGRAM, error.text);
    }
    if (script_path && !script_load(&script, script_path, &error)) {
        return (int)options_failure(PROGRAM, &error);
    }
    config.connection.unpinned = is_casual(&config.connection);
    config.count = (uint32_t)count;
    config.builders = (uint32_t)min_i32(builders, count);
    config.seed = (uint32_t)seed;
    config.script = script_path ? &script : NULL;
    status = run(&config, milliseconds * MILLISECOND);
    script_free(&script);
    return (int)status;
}
