/* What a host can send to friends, and what to do about those whom it would not let in. */
#pragma once
#include "client/router/reachability.h"
#include "client/ui/theme.h"

enum { MAX_WAYS_IN = 2 * CARRIER_COUNT };

typedef struct WayIn {
    const char *name; /* Such as "local link". */
    char text[32];
} WayIn;

typedef struct Invitation {
    WayIn ways[MAX_WAYS_IN]; /* The local ones first, as they are known first. */
    int32_t count;
    Error advice;
    Phrase summary; /* One line, with the way that reaches furthest. */
} Invitation;

Invitation invitation_write(const Reachability *reach);
