/* Each vehicle, crate, blast, power and shot in a short scene of its own, and a way to tell that it
 * was shown. */
#pragma once
#include "client/session/scene.h"

/* What has been seen of one player, and of the world's first object. */
typedef struct Sightings {
    uint32_t forms, actions, powers; /* A bit for each. */
    bool carrying;
    bool inverted;
    bool moved;
    bool fell;
    bool returned; /* To its home, after it had moved. */
    bool destroyed;
} Sightings;

typedef struct Stunt {
    const char *name;
    const char *world;
    const char *script;
    Events events; /* These happen, and that is seen, at least. */
    Sightings sights;
} Stunt;

enum { STUNT_COUNT = 18 };
extern const Stunt STUNTS[STUNT_COUNT];

void sightings_add_figure(Sightings *seen, const Figure *figure);
void sightings_add_world(Sightings *seen, const Scene *scene);
bool sightings_cover_figure(const Sightings *seen, const Sightings *wanted);
bool sightings_cover_world(const Sightings *seen, const Sightings *wanted);
