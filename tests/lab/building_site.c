#include "tests/lab/building_site.h"

#include "server/game/build_api.h"
#include "shared/transport/secure_transport.h"

void lab_build(Lab *lab)
{
    lab->config.threadless = true;
    lab->config.builders = BUILDERS_EVERYONE;
    lab->server = lab->server ? lab->server : server_create(&lab->config);
    Error error = { "" };
    lab_require(server_build(lab->server, "site", &error), error.text);
}

void lab_restart_build(Lab *lab)
{
    for (uint32_t i = 0; i < lab->client_count; i++) {
        lab->clients[i]->line.cut = true;
    }
    server_destroy(lab->server);
    lab->server = NULL;
    transport_destroy(lab->config.transport);
    lab_run(lab, SECOND);
    lab->config.transport =
        secure_transport_create(memory_server_create(lab->network), SIDE_SERVER, &lab->identity);
    lab_build(lab);
    for (uint32_t i = 0; i < lab->client_count; i++) {
        lab->clients[i]->line.cut = false;
    }
}

Client *lab_add_builder(Lab *lab, ClientSpec spec)
{
    Client *client = lab_add(lab, spec);
    lab_await_state(lab, client, SESSION_PLAYING, 60 * SECOND);
    return client;
}

void lab_edit(const Client *client, const char *text)
{
    Error error = { "" };
    lab_require(session_edit(client->session, text, &error), error.text);
}

static bool is_settled(const Lab *lab, const Session *session)
{
    const SessionStats stats = session_stats(session);
    lab_require(session_state(session) != SESSION_FAILED, session_failure(session));
    return session_state(session) == SESSION_PLAYING && stats.edits_pending == 0 &&
           (uint64_t)stats.edits == server_build_status(lab->server)->edits;
}

void lab_await_edits(Lab *lab)
{
    const Nanos deadline = lab->now + 120 * SECOND;
    for (uint32_t settled = 0; settled < lab->client_count;) {
        const Session *session = lab->clients[settled]->session;
        if (!session || is_settled(lab, session)) {
            settled++;
        } else {
            lab_require(lab->now < deadline, "the edits were never settled");
            lab_run(lab, tick_time(1));
            settled = 0;
        }
    }
}

uint64_t lab_draft_hash(Lab *lab)
{
    Client *newcomer = lab_add(lab, (ClientSpec){ .blind = true });
    lab_await_edits(lab);
    const uint64_t hash = lab_replica_hash(newcomer);
    lab_leave(newcomer);
    return hash;
}
