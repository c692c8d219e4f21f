#include "client/bot/bot_stats.h"

#include <inttypes.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/editing/document.h"
#include "shared/platform/clock.h"

enum { BOTS_A_SAMPLE = 8 };

static SessionStats total_of(const Swarm *swarm)
{
    SessionStats total = { 0 };
    for (uint32_t i = 0; i < swarm->config.count; i++) {
        if (swarm->bots[i].joined) {
            const SessionStats stats = session_stats(swarm_session(swarm, i));
            total.ticks += stats.ticks;
            total.corrections += stats.corrections;
            total.world_corrections += stats.world_corrections;
            total.snapshots += stats.snapshots;
            total.resumes += stats.resumes;
            total.rejoins += stats.rejoins;
            total.edits_refused += stats.edits_refused;
            total.refetches += stats.refetches;
        }
    }
    return total;
}

void bot_stats_sample(BotStats *measured, const Swarm *swarm)
{
    if (!measured->traffic) {
        const SessionStats total = total_of(swarm);
        measured->began = clock_now();
        measured->snapshots = total.snapshots;
        measured->ticks = total.ticks;
        measured->traffic = memory_new(swarm->config.count, sizeof *measured->traffic);
        for (uint32_t i = 0; i < swarm->config.count; i++) {
            const Bot *bot = &swarm->bots[i];
            measured->traffic[i] =
                bot->joined ? connection_traffic(bot->connection) : (Traffic){ 0 };
        }
    }
    for (int32_t i = 0; i < BOTS_A_SAMPLE; i++) {
        measured->next_bot =
            measured->next_bot + 1 < swarm->config.count ? measured->next_bot + 1 : 0;
        const Session *session = swarm_session(swarm, measured->next_bot);
        if (session && session_state(session) == SESSION_PLAYING) {
            const SessionStats stats = session_stats(session);
            measured->samples++;
            measured->others_seen += session_others_seen(session, 1);
            measured->lead += stats.lead;
            measured->ping += stats.ping;
        }
    }
}

uint32_t bot_stats_dropped(const Swarm *swarm)
{
    uint32_t dropped = 0;
    for (uint32_t i = 0; i < swarm->config.count; i++) {
        const Session *session = swarm_session(swarm, i);
        dropped += swarm->bots[i].joined &&
                   (swarm->bots[i].failed || session_is_resuming(session) ||
                    session_stats(session).restarts > session_stats(session).rejoins);
    }
    return dropped;
}

static void put_count(json_t *report, const char *key, uint64_t count)
{
    json_object_set_new(report, key, json_integer((json_int_t)count));
}

static void put_ratio(json_t *report, const char *key, double total, double count)
{
    json_object_set_new(report, key, json_real(count > 0 ? total / count : 0));
}

static void put_first_bot(json_t *report, const Session *session)
{
    static const char *const AXES[AXIS_COUNT] = { "x", "y", "z" };
    const Player *result = session ? session_script_result(session) : NULL;
    const Player *player = session && !result ? session_confirmed(session) : result;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        json_object_set_new(report, AXES[axis],
                            player ? json_real((double)player->position.at[axis] / BLOCK)
                                   : json_null());
    }
    json_object_set_new(report, "lives", player ? json_integer(player->lives) : json_null());
    const bool finished = player && player->finish_time > 0; /* A shared finish has no time. */
    json_object_set_new(report, "finish_tick",
                        finished ? json_integer(player->finish_time) : json_null());
}

static void put_draft(json_t *report, Session *first, const SessionStats *total)
{
    const Document *document = first ? session_document(first) : NULL;
    if (document) {
        json_object_set_new(report, "document_hash",
                            json_sprintf("%016" PRIx64, document_hash(document)));
        put_count(report, "edits", (uint64_t)session_stats(first).edits);
        put_count(report, "edits_refused", total->edits_refused);
        put_count(report, "refetches", total->refetches);
    }
}

json_t *bot_stats_report(const BotStats *measured, const Swarm *swarm)
{
    const SessionStats total = total_of(swarm);
    uint64_t bytes = 0;
    uint64_t datagrams = 0;
    for (uint32_t i = 0; i < swarm->config.count; i++) {
        const Bot *bot = &swarm->bots[i];
        if (bot->joined && measured->traffic) {
            const Traffic traffic = connection_traffic(bot->connection);
            bytes += traffic.received - measured->traffic[i].received;
            datagrams += traffic.datagrams_sent - measured->traffic[i].datagrams_sent;
        }
    }
    const double bot_seconds =
        measured->traffic ? (double)(clock_now() - measured->began) / (double)SECOND * swarm->joined
                          : 0;
    json_t *report = json_object();
    put_count(report, "joined", swarm->joined);
    put_count(report, "dropped", bot_stats_dropped(swarm));
    put_count(report, "resumes", total.resumes);
    put_count(report, "rejoins", total.rejoins);
    put_count(report, "ticks", total.ticks);
    put_count(report, "corrections", total.corrections);
    put_count(report, "world_corrections", total.world_corrections);
    put_count(report, "snapshots", total.snapshots);
    put_ratio(report, "others_seen", (double)measured->others_seen, (double)measured->samples);
    put_ratio(report, "lead_ticks", (double)measured->lead, (double)measured->samples);
    put_ratio(report, "ping_ms", (double)measured->ping, (double)measured->samples);
    put_ratio(report, "bytes_per_second", (double)bytes, bot_seconds);
    put_ratio(report, "packets_sent_per_second", (double)datagrams, bot_seconds);
    put_ratio(report, "snapshots_per_second", (double)(total.snapshots - measured->snapshots),
              bot_seconds);
    put_ratio(report, "ticks_per_second", (double)(total.ticks - measured->ticks), bot_seconds);
    put_first_bot(report, swarm_session(swarm, 0));
    put_draft(report, swarm_session(swarm, 0), &total);
    return report;
}

void bot_stats_free(BotStats *measured)
{
    free(measured->traffic);
}
