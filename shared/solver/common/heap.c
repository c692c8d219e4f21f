#include "shared/solver/common/heap.h"

#include <stdlib.h>

#include "shared/base/memory.h"

static bool precedes(HeapEntry a, HeapEntry b)
{
    return a.key < b.key || (a.key == b.key && a.item < b.item);
}

void heap_free(Heap *heap)
{
    free(heap->entries);
    *heap = (Heap){ 0 };
}

void heap_push(Heap *heap, int32_t key, uint32_t item)
{
    if (heap->count == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 256;
        heap->entries = memory_resize(heap->entries, heap->capacity, sizeof *heap->entries);
    }
    const HeapEntry entry = { key, item };
    uint32_t hole = heap->count++;
    for (; hole > 0 && precedes(entry, heap->entries[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
    }
    heap->entries[hole] = entry;
}

bool heap_pop(Heap *heap, HeapEntry *least)
{
    if (heap->count == 0) {
        return false;
    }
    HeapEntry *entries = heap->entries;
    *least = entries[0];
    const HeapEntry last = entries[--heap->count];
    uint32_t hole = 0;
    for (uint32_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && precedes(entries[child + 1], entries[child]);
        if (!precedes(entries[child], last)) {
            break;
        }
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return true;
}
