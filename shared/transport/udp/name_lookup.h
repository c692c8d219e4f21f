/* From a host's name to its address. */
#pragma once
#include "shared/transport/address.h"

/* Looks up a name, which may block, or reads a dotted address. */
bool address_resolve(const char *name, uint32_t *host, Error *error);
