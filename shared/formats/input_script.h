/* Input scripts: each line is a number of ticks, then the keys held for them. */
#pragma once
#include <stdio.h>

#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/sim/input.h"

enum { MAX_SCRIPT_TICKS = 24 * 3600 * TICKS_PER_SECOND };

typedef struct ScriptRun {
    Input input;
    int32_t last_tick;
} ScriptRun;

/* All zero is an empty script. */
typedef struct Script {
    ScriptRun *runs; /* Owned. */
    size_t count;
} Script;

bool script_load(Script *script, const char *path, Error *error);
bool script_parse(Script *script, const char *path, Bytes file, Error *error);
void script_free(Script *script);

void script_append(Script *script, Input input, int32_t ticks);
void script_extend(Script *script, const Script *more);
/* Keys are all or nothing, so any movement at all is written as full movement. */
void script_write(const Script *script, FILE *stream);

int32_t script_length(const Script *script);
/* Ticks count from 1. Before and after the script, nothing is held. */
Input script_input(const Script *script, int32_t tick);
