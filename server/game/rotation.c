#include "server/game/rotation.h"

#include <stdlib.h>
#include <string.h>

#include "server/campaign/portal_status.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"
#include "shared/platform/folder.h"

void rotation_add(Rotation *rotation, const char *source, World *world)
{
    rotation->entries = memory_grow(rotation->entries, rotation->count, sizeof(RotationEntry));
    RotationEntry *entry = &rotation->entries[rotation->count++];
    *entry = (RotationEntry){ .world = world, .packed = world_pack(world) };
    world_name_of_path(source, entry->key);
}

static bool load_one(Rotation *rotation, const char *source, Error *error)
{
    Warnings warnings;
    World *world = world_load(source, &warnings, error);
    if (!world) {
        return false;
    }
    for (uint32_t i = 0; i < warnings.count; i++) {
        rotation->warnings =
            memory_grow(rotation->warnings, rotation->warning_count, sizeof(Error));
        error_set(&rotation->warnings[rotation->warning_count++], "%s: %s", source,
                  warnings.items[i]);
    }
    rotation_add(rotation, source, world);
    Path shipped;
    const char *path =
        !file_exists(source) && shipped_world_find(source, &shipped, error) ? shipped.text : source;
    if (file_status(path).kind == FILE_PLAIN) {
        rotation->entries[rotation->count - 1].source = path_absolute(path);
    }
    return true;
}

bool rotation_load(Rotation *rotation, const Words *sources, Error *error)
{
    *rotation = (Rotation){ 0 };
    snprintf(rotation->first_source.text, sizeof(Path), "%s",
             sources->count > 0 ? sources->items[0] : "");
    ShippedWorlds shipped = { .count = 0 };
    bool good = sources->count > 0 || shipped_worlds_rotated(&shipped, error);
    for (size_t i = 0; good && i < sources->count; i++) {
        good = load_one(rotation, sources->items[i], error);
    }
    for (size_t i = 0; good && i < shipped.count; i++) {
        good = load_one(rotation, shipped_world_path(shipped.names[i]).text, error);
    }
    return good;
}

bool rotation_load_campaign(Rotation *rotation, const char *campaign, const char *first_world,
                            Error *error)
{
    CampaignMap *map = campaign_map_load(campaign, error);
    *rotation = (Rotation){ .campaign = map, .first = FIRST_HUB };
    if (!map) {
        return false;
    }
    for (uint32_t i = 0; i < map->count; i++) {
        CampaignPlace *place = &map->places[i];
        rotation_add(rotation, place->key, place->world);
        memcpy(rotation->entries[i].key, place->key, sizeof place->key); /* It may have a dot. */
        place->world = NULL;
    }
    if (!first_world) {
        return true;
    }
    snprintf(rotation->first_source.text, sizeof(Path), "%s", first_world);
    const uint32_t place = campaign_map_find(map, first_world);
    rotation->first = place == NO_PLACE ? rotation->count : place;
    return place != NO_PLACE || load_one(rotation, first_world, error);
}

void rotation_warn(const Rotation *rotation, const Log *log)
{
    for (uint32_t i = 0; rotation->campaign && i < rotation->campaign->warning_count; i++) {
        log_write(log, LOG_WARNING, "%s", rotation->campaign->warnings[i].text);
    }
    if (rotation->campaign) {
        campaign_warn_of_sealed(rotation->campaign, log);
    }
    for (uint32_t i = 0; i < rotation->warning_count; i++) {
        log_write(log, LOG_WARNING, "%s", rotation->warnings[i].text);
    }
}

void rotation_entry_free(RotationEntry *entry)
{
    world_destroy(entry->world);
    buffer_free(&entry->packed.bytes);
    entry->world = NULL;
}

void rotation_free(Rotation *rotation)
{
    for (uint32_t i = 0; i < rotation->count; i++) {
        rotation_entry_free(&rotation->entries[i]);
    }
    campaign_map_destroy(rotation->campaign);
    free(rotation->entries);
    free(rotation->warnings);
    *rotation = (Rotation){ 0 };
}

bool rotation_find(const Rotation *rotation, const char *name, uint32_t *index)
{
    for (*index = 0; *index < rotation->count; ++*index) {
        const RotationEntry *entry = &rotation->entries[*index];
        if (ascii_same(entry->key, name) || ascii_same(entry->world->name, name)) {
            return true;
        }
    }
    return false;
}
