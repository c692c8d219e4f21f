/* Bytes that never change, and are shared by counting. They make a copy of a part of the history
 * cheap, and so make rollback a matter of keeping the old copy. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/random.h"

typedef struct Blob {
    uint32_t holders;
    uint32_t size;
    uint64_t hash;
    uint8_t data[]; /* Followed by a NUL. */
} Blob;

/* Each of these accepts NULL, which is no bytes. */
Blob *blob_hold(Blob *blob);
void blob_release(Blob *blob);
uint64_t blob_hash(const Blob *blob);
/* The memory that it is charged with, which is the same on every machine. */
uint32_t blob_cost(const Blob *blob);

/* The caller knows what the bytes are, and so how to hash them alike on every machine. */
Blob *blob_new(Bytes bytes, uint64_t hash);
Blob *blob_of_text(Bytes text);

static inline uint64_t hash_with(uint64_t hash, uint64_t value)
{
    return random_next(&(Random){ hash * 31 + value });
}

uint64_t hash_with_bytes(uint64_t hash, Bytes bytes);
