/* This machine's place on its networks. */
#pragma once
#include "shared/transport/address.h"

enum { MAX_INTERFACES = 8, LOCAL_PORTS = 4 };

/* Those that are up and can broadcast, in host byte order. With none, loopback stands in. */
typedef struct Interfaces {
    uint32_t own[MAX_INTERFACES];
    uint32_t broadcast[MAX_INTERFACES];
    uint32_t count;
} Interfaces;

Interfaces interfaces_list(void);
/* The first that is free of the LOCAL_PORTS from DEFAULT_PORT on, where browsers look. Or 0. */
uint16_t interfaces_free_port(void);
