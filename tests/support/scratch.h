/* A temporary folder, removed at the end of its block. */
#pragma once
#include "shared/platform/file.h"

typedef struct Scratch {
    char folder[256];
    const char *programs; /* The folder of those that are run here, if not this build's. */
} Scratch;

Scratch scratch_open(void);
void scratch_close(Scratch *scratch);
#define SCRATCH(name) __attribute__((cleanup(scratch_close))) Scratch name = scratch_open()

Path scratch_path(const Scratch *scratch, const char *name);
/* Returns the file's path. */
Path scratch_write(const Scratch *scratch, const char *name, const char *text);
