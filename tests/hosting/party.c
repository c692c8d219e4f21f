#include "tests/hosting/party.h"

#include "tests/support/worlds.h"

Client *party_join(Party *party, size_t who)
{
    const ClientSpec spec = { .identity = &party->keys[who],
                              .line = { .host = HOME + (uint32_t)who, .faults.round_trip = 100 } };
    return lab_join_raw(party->lab, spec,
                        who ? (Join){ .name = "Bob B" } : (Join){ .name = "Ann" });
}

void party_open(Party *party, void (*configure)(ServerConfig *config))
{
    *party = (Party){ .lab = lab_open(PLAIN "name First\n", MODE_COOP),
                      .keys = { identity_random(), identity_random() } };
    rotation_add(&party->lab->rotation, "second", world_from_text(PLAIN "name Second\n"));
    if (configure) {
        configure(&party->lab->config);
    }
    party->ann = party_join(party, 0);
    party->bob = party_join(party, 1);
    party->admin.server = party->lab->server;
    admin_start(&party->admin, TODAY);
}

void party_close(Party *party)
{
    admin_stop(&party->admin);
    lab_close(&party->lab);
}

Said party_type(Party *party, const char *line)
{
    const Said said = operator_type(&party->admin, "%s", line);
    lab_run(party->lab, SECOND * 3 / 4);
    return said;
}

void party_chat(Party *party, const Client *client, const char *text)
{
    Message message = { .type = MESSAGE_SAY };
    snprintf(message.chat.text, sizeof message.chat.text, "%s", text);
    lab_send(party->lab, client, message);
    lab_run(party->lab, SECOND * 3 / 4);
}

const char *heard_by(const Client *client)
{
    return client->last[MESSAGE_CHAT].chat.text;
}

const char *reason_for(const Client *client)
{
    return client->last[MESSAGE_PARTING].parting.reason;
}

Client *party_invite(Party *party, const char *name, uint32_t host, const Identity *identity)
{
    Join join = { .version = 0 };
    snprintf(join.name, sizeof join.name, "%s", name);
    return lab_join_raw(party->lab, (ClientSpec){ .identity = identity, .line.host = host }, join);
}
