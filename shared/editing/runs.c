#include "shared/editing/runs.h"

#include <assert.h>

static_assert(sizeof(Run) == 12, "a blob of runs costs the same on every machine");

const Run *runs_of(const Blob *blob)
{
    static const Run BARE = { .end = CHUNK_CELLS };
    return blob ? (const void *)blob->data : &BARE;
}

static uint64_t mark_bits(Mark mark)
{
    return (uint64_t)mark.paint << 32 | (uint32_t)mark.author << 16 | mark.above;
}

void runs_extend(Buffer *runs, uint32_t end, Mark mark)
{
    Run *last = runs->size > 0 ? (void *)(runs->data + runs->size - sizeof *last) : NULL;
    if (!last || mark_bits(last->mark) != mark_bits(mark)) {
        last = (void *)buffer_extend(runs, sizeof *last);
    }
    *last = (Run){ mark, end };
}

Blob *runs_finish(Buffer *runs)
{
    const Run *run = (const void *)runs->data;
    const size_t count = runs->size / sizeof *run;
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        hash = hash_with(hash + run[i].end, mark_bits(run[i].mark));
    }
    const bool bare = count == 0 || (count == 1 && run->mark.paint == NO_PAINT);
    Blob *blob = bare ? NULL : blob_new(buffer_bytes(runs), hash);
    buffer_free(runs);
    return blob;
}
