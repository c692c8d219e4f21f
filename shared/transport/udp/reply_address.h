/* Makes a server that listens on every address answer from the one that was called, as routers and
 * firewalls require. Left alone, the system picks the source by its routes. */
#pragma once
#include "shared/transport/udp/udp_host.h"

/* From now on `udp->called` is set for each datagram that the filter sees. What ENet sends to a
 * peer comes from the `source` of its path. */
void reply_address_start(UdpHost *udp);
/* Sends a datagram that is not ENet's, from the address that is being called now. */
void reply_address_send(const UdpHost *udp, Address to, Bytes datagram);
