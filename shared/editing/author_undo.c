#include "shared/editing/author_undo.h"

#include <assert.h>
#include <string.h>

#include "shared/base/memory.h"

static_assert(TILE_COUNT - 1 <= UINT16_MAX, "a tile's index is two bytes");

AuthorRecord *author_new(const AuthorKey *key, uint32_t room)
{
    AuthorRecord *author = memory_new(1, sizeof *author + room * sizeof(Step));
    author->key = *key;
    return author;
}

AuthorRecord *author_copy(const AuthorRecord *author)
{
    AuthorRecord *copy = author_new(&author->key, author->step_count + 1);
    memcpy(copy, author, sizeof *author + author->step_count * sizeof(Step));
    for (uint32_t i = 0; i < copy->step_count; i++) {
        blob_hold(copy->steps[i].tiles);
    }
    return copy;
}

void author_destroy(AuthorRecord *author)
{
    for (uint32_t i = 0; author && i < author->step_count; i++) {
        blob_release(author->steps[i].tiles);
    }
    free(author);
}

void author_remove_step(AuthorRecord *author, uint32_t index)
{
    blob_release(author->steps[index].tiles);
    author->done -= index < author->done;
    author->step_count--;
    memmove(author->steps + index, author->steps + index + 1,
            (author->step_count - index) * sizeof(Step));
}

static int compare_steps(const void *left, const void *right)
{
    const StepNumber a = ((const Step *)left)->number;
    const StepNumber b = ((const Step *)right)->number;
    return (a > b) - (a < b);
}

Step *author_find_step(AuthorRecord *author, StepNumber number)
{
    return bsearch(&(Step){ .number = number }, author->steps, author->step_count, sizeof(Step),
                   compare_steps);
}

void author_note_serial(AuthorRecord *author, uint32_t serial)
{
    EditReceipt *receipt = &author->receipt;
    if (serial != 0) {
        const uint32_t gap = serial - receipt->latest;
        *receipt = (EditReceipt){ serial, (gap < 64 ? receipt->applied << gap : 0) | 1 };
    }
}

void author_seal(AuthorRecord *author)
{
    uint64_t hash = hash_with_bytes(0, (Bytes){ author->key.bytes, sizeof author->key.bytes });
    hash = hash_with(hash + author->receipt.latest, author->receipt.applied);
    hash = hash_with(hash + author->done, (uint64_t)author->items_made << 32 | author->last_step);
    author->cost = 0;
    for (uint32_t i = 0; i < author->step_count; i++) {
        hash = hash_with(hash, author->steps[i].number);
        author->cost += author->steps[i].cost;
    }
    author->hash = hash;
}
