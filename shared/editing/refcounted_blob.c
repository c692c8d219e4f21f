#include "shared/editing/refcounted_blob.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

enum { OVERHEAD = 32 };

Blob *blob_new(Bytes bytes, uint64_t hash)
{
    Blob *blob = memory_new(1, sizeof *blob + bytes.size + 1);
    blob->holders = 1;
    blob->size = (uint32_t)bytes.size;
    blob->hash = hash;
    if (bytes.size > 0) {
        memcpy(blob->data, bytes.data, bytes.size);
    }
    return blob;
}

Blob *blob_of_text(Bytes text)
{
    return blob_new(text, hash_with_bytes(0, text));
}

Blob *blob_hold(Blob *blob)
{
    if (blob) {
        blob->holders++;
    }
    return blob;
}

void blob_release(Blob *blob)
{
    if (blob && --blob->holders == 0) {
        free(blob);
    }
}

uint64_t blob_hash(const Blob *blob)
{
    return blob ? blob->hash : 0;
}

uint32_t blob_cost(const Blob *blob)
{
    return blob ? OVERHEAD + blob->size : 0;
}

uint64_t hash_with_bytes(uint64_t hash, Bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++) {
        hash = hash_with(hash, bytes.data[i]);
    }
    return hash;
}
