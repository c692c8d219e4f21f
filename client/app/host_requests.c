#include "client/app/host_requests.h"

#include "server/game/admin_api.h"

static void kick(Server *server, const Guest *guest)
{
    const Parting parting = parting_of(FAREWELL_KICKED_BY_HOST, "");
    FOR_EACH_PERSON (person, server) {
        if (person.id == guest->id && person_has_key(&person, guest->key.bytes)) {
            server_dismiss(server, person.id, &parting);
        }
    }
}

static bool change(HostRequests *requests, Host *host, Error *error)
{
    Server *server = host_server(host);
    const bool same_world = requests->rotation.count == 0;
    if (requests->draft[0]) {
        return same_world ? server_build(server, requests->draft, error)
                          : host_build(host, &requests->rotation, requests->draft, error);
    }
    if (same_world) {
        server_play(server, server_world(server), requests->mode);
    } else {
        host_play(host, &requests->rotation, requests->mode);
    }
    return true;
}

static HostReply reply_of(Answer *answer)
{
    HostReply reply = { .given = true, .failed = answer->failed };
    if (answer->text.size > 0) { /* Without its last newline. */
        error_set(&reply.text, "%.*s", (int)answer->text.size - 1, (const char *)answer->text.data);
    }
    return reply;
}

bool host_requests_carry_out(HostRequests *requests, Host *host, HostReply *reply)
{
    if (requests->locks) {
        host_set_password(host, requests->password.text);
    }
    if (requests->kicks) {
        kick(host_server(host), &requests->guest);
    }
    if (requests->sets_builders) {
        host_set_builders(host, requests->builders);
    }
    if (requests->changes && !change(requests, host, &reply->text)) {
        reply->given = reply->failed = true;
    }
    rotation_free(&requests->rotation);
    Answer answer = { 0 };
    if (requests->command.text[0]) {
        host_command(host, requests->command.text, &answer);
        *reply = answer.deferred ? *reply : reply_of(&answer);
    }
    buffer_free(&answer.text);
    return answer.deferred;
}

HostReply host_requests_collect(Host *host)
{
    Answer answer = { 0 };
    const HostReply reply = host_collect(host, &answer) ? reply_of(&answer) : (HostReply){ 0 };
    buffer_free(&answer.text);
    return reply;
}

void host_requests_report(const Host *host, HostReport *report)
{
    const Server *server = host_server(host);
    Guests *players = &report->players;
    players->count = 0;
    FOR_EACH_PERSON (person, server) {
        if (person.connected && players->count < MAX_GUESTS) {
            Guest *guest = &players->items[players->count++];
            *guest =
                (Guest){ person.id, person.key, .may_build = server_may_build(server, &person) };
            memcpy(guest->name, person.name, NAME_BYTES);
        }
    }
    report->build = *server_build_status(server);
}
