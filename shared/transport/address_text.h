/* Addresses as people write and paste them. This is the one place that reads them. */
#pragma once
#include <stdint.h>

#include "shared/base/error.h"

enum { MAX_ADDRESS_TEXT = 1024 }; /* Bytes, with the NUL. */

/* Split but not yet looked up. The host is the same text however it was written. */
typedef struct HostAndPort {
    char host[256];
    uint16_t port;
} HostAndPort;

/* Finds HOST[:PORT] or HOST PORT in a link, between quotes, after a word such as "connect", or in
 * wide or invisible characters. The port may be 0, and is the game's unless `has_port`. */
bool address_read(const char *text, HostAndPort *parts, bool *has_port, Error *error);
/* The same for a server to join, whose port is not 0. */
bool address_split(const char *text, HostAndPort *parts, Error *error);
/* Whether both can be read, and give one host and port. */
bool address_same(const char *one, const char *other);
