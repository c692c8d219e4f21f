#include "client/app/host_orders.h"

#include "server/game/admin_api.h"

static void kick(Server *server, const Guest *guest)
{
    const Parting parting = parting_of(FAREWELL_KICKED, "");
    FOR_EACH_PERSON (person, server) {
        if (person.id == guest->id && person_has_key(&person, guest->key.bytes)) {
            server_dismiss(server, person.id, &parting);
        }
    }
}

void host_orders_carry_out(HostOrders *orders, Host *host)
{
    Server *server = host_server(host);
    if (orders->locks) {
        host_set_password(host, orders->password.text);
    }
    if (orders->kicks) {
        kick(server, &orders->guest);
    }
    if (orders->rotation.count > 0) {
        host_play(host, &orders->rotation, orders->mode);
        rotation_free(&orders->rotation);
    } else if (orders->changes) {
        server_play(server, server_world(server), orders->mode);
    }
}

void host_orders_list_players(const Host *host, Guests *players)
{
    players->count = 0;
    FOR_EACH_PERSON (person, host_server(host)) {
        if (person.connected && players->count < MAX_GUESTS) {
            Guest *guest = &players->items[players->count++];
            *guest = (Guest){ .id = person.id, .key = person.key };
            memcpy(guest->name, person.name, NAME_BYTES);
        }
    }
}
