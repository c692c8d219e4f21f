#include "client/router/reachability.h"

#include "shared/base/memory.h"

static const struct {
    uint32_t first;
    uint32_t bits;
} NOT_PUBLIC[] = {
    { 0x00000000, 8 },  /* 0.0.0.0: none. */
    { 0x0A000000, 8 },  /* 10.0.0.0: private. */
    { 0x64400000, 10 }, /* 100.64.0.0: carrier-grade NAT. */
    { 0x7F000000, 8 },  /* 127.0.0.0: loopback. */
    { 0xA9FE0000, 16 }, /* 169.254.0.0: link-local. */
    { 0xAC100000, 12 }, /* 172.16.0.0: private. */
    { 0xC0000000, 24 }, /* 192.0.0.0: a tunnel to the provider's NAT (DS-Lite). */
    { 0xC0A80000, 16 }, /* 192.168.0.0: private. */
    { 0xC6120000, 15 }, /* 198.18.0.0: for tests, and taken by some VPNs. */
    { 0xE0000000, 3 },  /* 224.0.0.0: multicast, and reserved. */
};

bool host_is_public(uint32_t host)
{
    for (size_t i = 0; i < COUNT_OF(NOT_PUBLIC); i++) {
        if ((host ^ NOT_PUBLIC[i].first) >> (32 - NOT_PUBLIC[i].bits) == 0) {
            return false;
        }
    }
    return true;
}
