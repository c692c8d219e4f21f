#include "shared/transport/address_limiter.h"

#include <sodium.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/transport/identity.h"

void address_limiter_init(AddressLimiter *limiter)
{
    crypto_start();
    memset(limiter, 0, sizeof *limiter);
    crypto_shorthash_keygen(limiter->key);
}

Allowance *address_allowance(AddressLimiter *limiter, uint32_t host)
{
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)&host, sizeof host, limiter->key);
    return &limiter->allowances[load_u32(hash) % COUNT_OF(limiter->allowances)];
}
