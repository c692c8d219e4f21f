#include "client/bot/swarm.h"

#include <stdlib.h>
#include <string.h>

#include "client/bot/random_edits.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"

enum { STARTED_AT_ONCE = 4 }; /* Each takes some cryptography, and the rest must not miss a tick. */
/* Most of an update is spent waiting for memory. So a larger swarm plays as slow machines do, with
 * two ticks in each frame. */
enum { MOST_AT_FULL_FRAME_RATE = 1024 };

void swarm_init(Swarm *swarm, const SwarmConfig *config)
{
    *swarm = (Swarm){ .config = *config, .bots = memory_new(config->count, sizeof(Bot)) };
}

void swarm_free(Swarm *swarm)
{
    for (uint32_t i = 0; i < swarm->started; i++) {
        connection_close(swarm->bots[i].connection);
    }
    free(swarm->bots);
}

Session *swarm_session(const Swarm *swarm, uint32_t bot)
{
    return swarm->bots[bot].session;
}

static void note_failure(Swarm *swarm, Bot *bot, const char *cause)
{
    bot->failed = true;
    swarm->failed++;
    swarm->refused += !bot->joined;
    if (strcmp(cause, swarm->last_failure.text) != 0) {
        error_set(&swarm->last_failure, "%s", cause);
        fprintf(stderr, "blupi-bot: %s\n", cause);
    }
}

static void start_next(Swarm *swarm)
{
    const SwarmConfig *config = &swarm->config;
    Bot *bot = &swarm->bots[swarm->started++];
    Random seeds = { config->seed << 32 | swarm->started };
    bot->roamer.random.state = random_next(&seeds);

    ConnectionSettings settings = config->connection;
    const char *stem = settings.name ? settings.name : "Bot";
    char name[256];
    snprintf(name, sizeof name, "%.200s %u", stem, swarm->started);
    settings.name = config->count > 1 ? name : stem;
    settings.bot = swarm->started;
    const SessionConfig session = {
        .log = { bot == swarm->bots ? stderr : NULL, LOG_INFO },
        .controls = { random_inputs_read, &bot->roamer },
        .script = config->script,
        .worlds = &swarm->worlds,
        .skims = bot != swarm->bots && swarm->started > config->builders,
    };
    Error error;
    bot->connection = connection_open(&settings, session, clock_now(), &error);
    if (!bot->connection) {
        note_failure(swarm, bot, error.text);
        return;
    }
    bot->session = connection_session(bot->connection);
}

/* About four edits a second. */
static void build(const Swarm *swarm, Bot *bot, Nanos now)
{
    Session *session = bot->session;
    if (bot < swarm->bots + swarm->config.builders && !swarm->resting && now >= bot->next_edit &&
        session_state(session) == SESSION_PLAYING && session_document(session)) {
        random_edit(session, &bot->roamer.random);
        bot->next_edit = now + random_between(&bot->roamer.random, 50, 450) * MILLISECOND;
    }
}

static Nanos next_frame(const Swarm *swarm, const Session *session, Nanos now)
{
    if (swarm->config.connection.net_sim) {
        return now + 2 * MILLISECOND; /* It delivers only when it is looked at. */
    }
    return session_next_time(session) +
           (swarm->config.count > MOST_AT_FULL_FRAME_RATE ? tick_time(1) : 0);
}

static void update_bot(Swarm *swarm, Bot *bot, Nanos now)
{
    Session *session = bot->session;
    random_inputs_suit(&bot->roamer, session_world(session));
    build(swarm, bot, now);
    session_update(session, now);
    bot->wake = next_frame(swarm, session, now);
    if (session_state(session) == SESSION_FAILED) {
        note_failure(swarm, bot, session_failure(session));
    } else if (session_state(session) == SESSION_PLAYING && !bot->joined) {
        bot->joined = true;
        swarm->joined++;
        if (swarm->config.say && bot == swarm->bots) {
            session_say(session, swarm->config.say);
        }
    }
}

static bool should_start(const Swarm *swarm)
{
    return swarm->started < swarm->config.count &&
           swarm->started - swarm->joined - swarm->refused < JOINING_AT_ONCE;
}

Nanos swarm_update(Swarm *swarm)
{
    /* What stopped all of the first few, such as a dead address, would stop the rest as well. */
    while (swarm->joined == 0 && swarm->refused >= JOINING_AT_ONCE &&
           swarm->started < swarm->config.count) {
        note_failure(swarm, &swarm->bots[swarm->started++], swarm->last_failure.text);
    }
    for (int32_t i = 0; i < STARTED_AT_ONCE && should_start(swarm); i++) {
        start_next(swarm);
    }
    Nanos now = clock_now();
    Nanos next = now + (should_start(swarm) ? 4 * MILLISECOND : tick_time(1));
    for (Bot *bot = swarm->bots; bot < swarm->bots + swarm->started; bot++) {
        if (!bot->failed && bot->wake <= now) {
            now = clock_now();
            update_bot(swarm, bot, now);
        }
        next = !bot->failed && bot->wake < next ? bot->wake : next;
    }
    return next;
}

bool swarm_has_settled(const Swarm *swarm)
{
    return swarm->joined + swarm->refused == swarm->config.count;
}

bool swarm_is_done(const Swarm *swarm)
{
    for (uint32_t i = 0; i < swarm->config.count; i++) {
        const Session *session = swarm_session(swarm, i);
        /* One that keeps no document has nowhere to play. */
        const bool watcher = swarm->config.script && swarm->bots[i].joined &&
                             session_is_building(session) &&
                             !session_document(swarm_session(swarm, i));
        if (!swarm->bots[i].failed && !watcher && !(session && session_script_result(session))) {
            return false;
        }
    }
    return true;
}

bool swarm_has_pending_edits(const Swarm *swarm)
{
    for (uint32_t i = 0; i < swarm->started && i < swarm->config.builders; i++) {
        if (!swarm->bots[i].failed && session_stats(swarm_session(swarm, i)).edits_pending > 0) {
            return true;
        }
    }
    return false;
}
