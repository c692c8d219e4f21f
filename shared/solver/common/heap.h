/* A priority queue of numbers. Ties go to the lower number, so its order is reproducible. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct HeapEntry {
    int32_t key;
    uint32_t item;
} HeapEntry;

/* All zero is empty. */
typedef struct Heap {
    HeapEntry *entries; /* Owned. */
    uint32_t count;
    uint32_t capacity;
} Heap;

void heap_free(Heap *heap);
void heap_push(Heap *heap, int32_t key, uint32_t item);
/* Takes the entry with the least key. False if there is none. */
bool heap_pop(Heap *heap, HeapEntry *least);
