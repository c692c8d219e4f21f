/* What joins a part of a world to something else, as the names that files and downloads hold: the
 * signal that a plate or a lever sends, those that a gate or a lift needs, or the world that a
 * portal leads to and then those that it opens after. */
#pragma once
#include "shared/sim/world.h"

/* One too many for any use, so that each can say what its own limit is. */
enum { MAX_LINK_NAMES = 1 + MAX_PORTAL_AFTER + 1 };

typedef struct Links {
    const char *names[MAX_LINK_NAMES]; /* Borrowed. */
    uint32_t count;
} Links;

/* The word that comes before the names in a world file, or NULL for a kind that has none. */
const char *links_keyword(ObjectKind kind);

Links links_of_object(const World *world, uint32_t object);
Links links_of_needs(const World *world, const Needs *needs);

/* The reverse of those two. */
bool links_add_object(World *world, const Object *object, const Links *links, Error *error);
bool links_to_needs(World *world, const Links *links, Needs *needs, Error *error);
