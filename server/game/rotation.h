/* The worlds that a server plays: in turn, or as a campaign leads to them. All are loaded and
 * packed at the start, so a bad one is found at once, and a change of round reads no file. */
#pragma once
#include "server/campaign/campaign_map.h"
#include "shared/base/options.h"
#include "shared/formats/packed_world.h"
#include "shared/platform/log.h"
#include "shared/protocol/standing.h"

typedef struct RotationEntry {
    char key[WORLD_NAME_BYTES]; /* What to call it in a vote: the file's name, without extension. */
    World *world;
    PackedWorld packed;
    Path source; /* Its file, from the root. Empty unless that can be read again. */
} RotationEntry;

/* All zero is empty. */
typedef struct Rotation {
    RotationEntry *entries;
    uint32_t count;
    CampaignMap *campaign; /* Or NULL. Its places are the first entries. */
    uint32_t first;        /* What is played first. */
    Path first_source;     /* What that was asked for by. Empty if it was not. */
    Error *warnings;
    uint32_t warning_count;
} Rotation;

/* With no sources, the shipped rotation. Free it whether or not this or the next succeeds. */
bool rotation_load(Rotation *rotation, const Words *sources, Error *error);
/* `campaign` is SHIPPED_CAMPAIGN or a folder. `first_world` is NULL for its hub, or else one of its
 * worlds by key, or any other world, which is then played beside them and earns nothing. */
bool rotation_load_campaign(Rotation *rotation, const char *campaign, const char *first_world,
                            Error *error);
/* Logs what was odd about the files. Apart from loading, which may be on another thread. */
void rotation_warn(const Rotation *rotation, const Log *log);
/* Takes over the world. */
void rotation_add(Rotation *rotation, const char *source, World *world);
void rotation_entry_free(RotationEntry *entry);
void rotation_free(Rotation *rotation);
/* By key or by the world's own name, in any letter case. */
bool rotation_find(const Rotation *rotation, const char *name, uint32_t *index);

/* NULL unless that entry is part of a campaign. */
static inline const CampaignPlace *rotation_place(const Rotation *rotation, uint32_t index)
{
    const CampaignMap *map = rotation->campaign;
    return map && index < map->count ? &map->places[index] : NULL;
}

static inline bool rotation_is_hub(const Rotation *rotation, uint32_t index)
{
    const CampaignPlace *place = rotation_place(rotation, index);
    return place && place_is_hub(place);
}
