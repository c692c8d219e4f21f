/* An allowance for each address, in fixed memory. Addresses that collide share one, and a secret
 * key keeps anyone from choosing whom they collide with. */
#pragma once
#include "shared/base/rate.h"

typedef struct AddressLimiter {
    uint8_t key[16];
    Allowance allowances[8192];
} AddressLimiter;

void address_limiter_init(AddressLimiter *limiter);
Allowance *address_allowance(AddressLimiter *limiter, uint32_t host);
