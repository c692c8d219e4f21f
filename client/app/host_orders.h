/* What the menus ask of a game that we host. It is filled in on the window's thread, and carried
 * out on the host's. */
#pragma once
#include "client/menu/guests.h"
#include "client/ui/theme.h"
#include "server/host/host.h"

/* All zero asks for nothing. */
typedef struct HostOrders {
    bool kicks;
    Guest guest;
    bool locks;
    Phrase password; /* Empty for none. */
    bool changes;
    Rotation rotation; /* Owned. If it is empty, the same world is played again. */
    Mode mode;
} HostOrders;

/* Frees what they own. */
void host_orders_carry_out(HostOrders *orders, Host *host);
/* All who are connected, our own player among them. */
void host_orders_list_players(const Host *host, Guests *players);
