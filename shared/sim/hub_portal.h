/* A hub's ways into other worlds. The simulation ignores them: they are for a campaign. */
#pragma once
#include "shared/base/error.h"
#include "shared/sim/units.h"

enum { MAX_PORTALS = 128, MAX_PORTAL_AFTER = 32, PORTAL_NAME_BYTES = 64 };

typedef struct Portal {
    uint32_t object; /* Set by world_add_portal. */
    char leads[PORTAL_NAME_BYTES];
    char after[MAX_PORTAL_AFTER][PORTAL_NAME_BYTES]; /* The worlds to be won first. */
    uint32_t after_count;
} Portal;

/* These refuse a name that is too long or not one word, and one too many. */
bool portal_set_leads(Portal *portal, const char *world, Error *error);
bool portal_add_after(Portal *portal, const char *world, Error *error);
