#include "server/game/admin_api.h"

#include "server/game/server_parts.h"
#include "shared/base/unicode_text.h"

void server_set_hooks(Server *server, const AdminHooks *hooks)
{
    server->hooks = *hooks;
}

bool server_next_person(const Server *server, Person *person)
{
    for (uint32_t id = person->id; id < server->members.capacity; id++) {
        if (server->members.all[id].presence != MEMBER_NONE) {
            *person = member_person(&server->members.all[id]);
            return true;
        }
    }
    return false;
}

bool server_find_person(const Server *server, const char *who, Person *person)
{
    const Member *member = members_find(&server->members, who);
    if (member) {
        *person = member_person(member);
    }
    return member != NULL;
}

int32_t server_ping(const Server *server, PlayerId id)
{
    return messenger_link(&server->messenger, &server->members.all[id]).round_trip;
}

Parting parting_of(Farewell farewell, const char *reason)
{
    Parting parting = { .farewell = farewell };
    text_clean_string(parting.reason, sizeof parting.reason, reason);
    return parting;
}

void server_dismiss(Server *server, PlayerId id, const Parting *parting)
{
    admission_dismiss(&server->admission, &server->members.all[id], parting);
}

void server_tell(Server *server, Addressee player, const char *text)
{
    const Member *member = members_find_connected(&server->members, player);
    if (member) {
        tell(&server->messenger, member, "%s", text);
    }
}

void server_tell_all(Server *server, const char *text)
{
    tell(&server->messenger, NULL, "%s", text);
}

uint32_t server_world(const Server *server)
{
    return server->match.journey.at;
}

Itinerary server_itinerary(const Server *server)
{
    return journey_itinerary(&server->match.journey);
}

const CampaignStatus *server_campaign(const Server *server)
{
    return &server->match.journey.feed.status;
}

void server_set_password(Server *server, const char *password)
{
    server->config.password = password;
}

void server_play(Server *server, uint32_t world, Mode mode)
{
    build_room_leave(&server->build);
    server->config.mode = mode;
    vote_cancel(&server->voting);
    match_start(&server->match, world);
}

void server_restart(Server *server, Mode mode)
{
    server->config.mode = mode;
    vote_cancel(&server->voting);
    match_restart(&server->match);
}

const char *server_mode_name(const Server *server)
{
    return server->build.status.phase == BUILD_EDITING ? HOST_MODE_NAMES[HOST_MODE_BUILD]
                                                       : MODE_NAMES[server->match.round.stage.mode];
}

const char *server_world_name(const Server *server)
{
    return server->build.status.phase == BUILD_EDITING ? server->build.status.title
                                                       : server->match.round.stage.world->name;
}
