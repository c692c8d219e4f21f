/* Puts a bad network between one client and its server, below ENet, which has no hook for what it
 * sends: the client talks to a socket of ours on loopback, and we pass each datagram on. */
#pragma once
#include "shared/transport/address.h"
#include "shared/transport/bad_link.h"

typedef struct Relay Relay;

Relay *relay_create(Address server, const LinkFaults *faults, Error *error);
/* First passes on what the client has sent, so that its farewell arrives. Accepts NULL. */
void relay_destroy(Relay *relay);
void relay_set_faults(Relay *relay, const LinkFaults *faults);
/* Drops datagrams of more than so many bytes, or none if that is 0. */
void relay_narrow(Relay *relay, size_t to_server, size_t to_client);
/* Each way. */
void relay_throttle(Relay *relay, Bottleneck bottleneck);
/* Where the client should send. */
Address relay_address(const Relay *relay);
/* See BadLink.offered. */
uint64_t relay_bytes_to_client(const Relay *relay);
/* Reads both sides, and passes on what is due. Never blocks. */
void relay_pump(Relay *relay, Nanos now);
