/* The inputs that led to each saved state, as a tree whose branches share their beginnings. */
#pragma once
#include "shared/formats/input_script.h"

/* The last step of a way through the tree. 0 is the start, which needs no reference. */
typedef uint32_t HistoryEnd;

typedef struct HistoryStep {
    HistoryEnd before; /* Or, once it has no references, the next free step. */
    uint32_t references;
    Input input;
    uint16_t ticks;
} HistoryStep;

/* All zero is empty. */
typedef struct InputHistory {
    HistoryStep *steps; /* Owned. An end is an index plus 1. */
    uint32_t count;
    uint32_t held; /* How many of them are in use. */
    HistoryEnd first_free;
} InputHistory;

void history_free(InputHistory *history);
HistoryEnd history_retain(InputHistory *history, HistoryEnd end);
/* Steps with no references are used again. */
void history_release(InputHistory *history, HistoryEnd end);
/* Exchanges a retained end for one that is a tick longer. */
HistoryEnd history_add(InputHistory *history, HistoryEnd end, Input input);
void history_write(const InputHistory *history, HistoryEnd end, Script *script);
