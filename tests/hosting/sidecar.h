/* A stand-in for Agones's sidecar, on loopback. It fails the test on any request that the published
 * schemas do not describe. */
#pragma once
#include <jansson.h>
#include <stdbool.h>

#include "shared/base/bytes.h"

typedef struct Sidecar {
    struct MHD_Daemon *daemon;
    uint16_t port;
    int32_t refusals;  /* How many more changes to answer with 503. */
    const char *state; /* What it reports. The server's requests change it, and so may the test, */
    long players;      /* like this counter. */
    int32_t readings;  /* How often those have been read. */
    json_t *schemas;   /* A list of the documents. */
    Buffer body;
    char heard[1 << 14]; /* A line "METHOD PATH BODY" for each change that it accepted. */
} Sidecar;

bool sidecar_has_schemas(void);
/* It must not move afterwards. */
void sidecar_open(Sidecar *sidecar);
void sidecar_close(Sidecar *sidecar);
/* Answers what has come, and returns whether it has heard `text`. */
bool sidecar_heard(Sidecar *sidecar, const char *text);
