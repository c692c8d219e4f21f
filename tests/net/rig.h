/* A lab on sockets whose server can be put anywhere, and whose world takes a while to download. */
#pragma once
#include "shared/transport/udp/udp_server.h"
#include "tests/lab/lab.h"

/* The world packs to about two bytes for each of `rubble`, up to 100,000. It has no server yet. */
Lab *rig_open(int32_t rubble, uint32_t max_players);
/* Starts a server, with the lab's key. Returns its port. */
uint16_t rig_serve(Lab *lab, Address address);
/* Ends the server, having told every peer this. */
void rig_stop(Lab *lab, Farewell farewell);
