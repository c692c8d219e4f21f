/* An object, a sign, a gate or the spawn, as a copy that can be changed and then written back. */
#pragma once
#include "client/editor/aim.h"
#include "shared/editing/document.h"
#include "shared/formats/object_links.h"

/* It goes on meaning the same thing whatever others do, or else nothing. */
typedef struct ThingRef {
    PartKind kind; /* PART_BLOCK for none. */
    ItemId id;     /* NO_ITEM for the spawn, and for what is not in the document yet. */
} ThingRef;

#define NO_THING ((ThingRef){ PART_BLOCK, NO_ITEM })

/* A Links that owns its names. */
typedef struct LinkNames {
    char names[MAX_LINK_NAMES][PORTAL_NAME_BYTES];
    uint32_t count;
} LinkNames;

typedef struct Thing {
    ThingRef ref;
    Object object; /* Of a sign and the spawn too, the centre and the yaw. */
    int32_t speed; /* Units a second along its route. */
    CellRange box; /* A gate's. */
    LinkNames links;
    char text[SIGN_BYTES];
} Thing;

/* One that is not in the world yet. */
Thing thing_of_part(Part part, Cell cell);
/* False if there is no such thing, or no longer. */
bool thing_at(const Document *document, Target target, Thing *thing);
bool thing_find(const Document *document, ThingRef ref, Thing *thing);
/* What has just been made of a new one. */
ThingRef thing_find_added(const Document *document, const Thing *added);

Part thing_part(const Thing *thing);
CellRange thing_cells(const Thing *thing);
vec3s thing_middle(const Thing *thing);
bool thing_is(const Thing *thing, ObjectKind kind);
bool thing_can_travel(const Thing *thing);
/* Whether it is of little use without a route. */
bool thing_is_traveller(const Thing *thing);
bool thing_has_route(const Thing *thing);
bool thing_has_heading(const Thing *thing);
bool thing_fits(const Thing *thing, const World *world);

/* With its route. */
void thing_move(Thing *thing, Cell offset);
/* A quarter turn to the right, or side-on to face the other way. */
void thing_turn(Thing *thing, bool side_on);
/* Times both trips by its speed. */
void thing_set_far_end(Thing *thing, Vec3 to);
