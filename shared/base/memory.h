/* Allocation. Every size is checked against a limit before it gets here, so running out of memory
 * is the machine's fault and ends the program with a message. Release with free(). */
#pragma once
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, and never NULL, even for a count of 0. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
/* Has the system provide the pages of fresh memory now. For the part of a pool that is needed only
 * in a bad moment, which should neither wait for that nor leave the program larger. */
void memory_make_resident(void *zeroed, size_t size);
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
/* Makes room for one more item in an array that holds `count` and only ever grew this way. */
void *memory_grow(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
