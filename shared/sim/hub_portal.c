#include "shared/sim/hub_portal.h"

#include "shared/sim/part_name.h"

bool portal_set_leads(Portal *portal, const char *world, Error *error)
{
    return name_copy(portal->leads, sizeof portal->leads, world, "a portal's world", error);
}

bool portal_add_after(Portal *portal, const char *world, Error *error)
{
    if (portal->after_count == MAX_PORTAL_AFTER) {
        return FAIL(error, "a portal opens after at most %d worlds", MAX_PORTAL_AFTER);
    }
    return name_copy(portal->after[portal->after_count++], PORTAL_NAME_BYTES, world,
                     "a portal's world", error);
}
