#include "server/campaign/original_campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/formats/original_tiles.h"

enum {
    MAIN_HUB = 1,
    FINALE = 199,
    WORLD_COUNT = 12,
    MAX_MISSIONS = 8,
    ID_FIRST_MISSION_SIGN = 174,
    DOOR_REACH = 2, /* Cells to either side of its sign. */
    SCENERY_Z = 1,  /* Where the importer stands signs. */
};

static const BlockId WORLD_SIGNS[WORLD_COUNT] = { 158, 159, 160, 161, 162, 163,
                                                  164, 165, 309, 411, 412, 413 };
static const int32_t MISSION_COUNTS[WORLD_COUNT] = { 4, 5, 4, 6, 8, 6, 5, 4, 5, 7, 5, 5 };

typedef struct FileKey {
    char text[PORTAL_NAME_BYTES];
} FileKey;

static FileKey key_of(int32_t file)
{
    FileKey key;
    snprintf(key.text, sizeof key.text, "world%03d", file);
    return key;
}

static int32_t file_of(const char *key)
{
    return (int32_t)strtol(key + strcspn(key, "0123456789"), NULL, 10);
}

static int32_t last_mission(int32_t world)
{
    return 10 * world + MISSION_COUNTS[world - 1];
}

/* From the bottom right, as the original searches. Start with `*index` at 0, and call again for the
 * next. */
static bool find_tile(const World *world, BlockId id, int32_t *index, Cell *cell)
{
    const Cell size = world->grid.size;
    while (*index < size.x * size.y) {
        *cell = cell_of(world->bounds.last.x - *index % size.x, *index / size.x, SCENERY_Z);
        ++*index;
        if (world_block(world, *cell) == id) {
            return true;
        }
    }
    return false;
}

/* The importer sets it back, for those who play a hub by itself. Here it bars the way. */
static void add_door(CampaignPlace *hub, Cell cell, int32_t file, bool gold)
{
    hub->doors = memory_grow(hub->doors, hub->door_count, sizeof(HubDoor));
    HubDoor *door = &hub->doors[hub->door_count++];
    *door = (HubDoor){ { cell_of(cell.x, cell.y, -SCENERY_Z), cell }, .gold = gold };
    memcpy(door->key, key_of(file).text, sizeof door->key);
    Error outside; /* Not in a level, which is always that deep. */
    world_fill(hub->world, door->cells, world_block(hub->world, cell), &outside);
}

/* It faces the camera. */
static bool add_portal(World *world, Vec3 centre, const Portal *portal, Error *error)
{
    const Object object = { OBJECT_PORTAL, { .from = centre, .to = centre }, .yaw = 180 * DEGREE };
    return world_add_portal(world, &object, portal, error);
}

/* At each sign of that id. `after` is a file, or 0. */
static bool add_portals(World *world, BlockId sign, int32_t file, int32_t after, Error *error)
{
    Portal portal = { .after_count = 0 };
    bool good = portal_set_leads(&portal, key_of(file).text, error) &&
                (after == 0 || portal_add_after(&portal, key_of(after).text, error));
    Cell cell;
    for (int32_t index = 0; good && find_tile(world, sign, &index, &cell);) {
        good = add_portal(world, cell_centre(cell_of(cell.x, cell.y, 0)), &portal, error);
    }
    return good;
}

static void add_mission_doors(CampaignPlace *hub, BlockId sign, int32_t file)
{
    static const int32_t OFFSETS[] = { -1, 1, -DOOR_REACH, DOOR_REACH };
    Cell cell;
    for (int32_t index = 0; find_tile(hub->world, sign, &index, &cell);) {
        for (size_t i = 0; i < COUNT_OF(OFFSETS); i++) {
            const Cell beside = cell_add(cell, cell_of(OFFSETS[i], 0, 0));
            if (world_block(hub->world, beside) == ID_HUB_DOOR) {
                add_door(hub, beside, file, false);
                break;
            }
        }
    }
}

static bool adapt_world_hub(CampaignPlace *hub, int32_t file, Error *error)
{
    for (int32_t mission = 1; mission <= MAX_MISSIONS; mission++) {
        const BlockId sign = (BlockId)(ID_FIRST_MISSION_SIGN + mission - 1);
        const int32_t before = mission > 1 ? file + mission - 1 : 0;
        if (!add_portals(hub->world, sign, file + mission, before, error)) {
            return false;
        }
        if (before != 0) { /* The first stands open, whatever door is near. */
            add_mission_doors(hub, sign, file + mission);
        }
    }
    return true;
}

/* The exit needs the worlds whose gold doors stand before it: all twelve, in the real file. */
static bool adapt_main_hub(CampaignPlace *hub, const World *plain, Error *error)
{
    World *world = hub->world;
    Portal last = { .after_count = 0 };
    bool good = portal_set_leads(&last, ORIGINAL_FINALE, error);
    for (int32_t number = 1; good && number <= WORLD_COUNT; number++) {
        good = add_portals(world, WORLD_SIGNS[number - 1], 10 * number, 0, error);
    }
    Cell cell;
    for (int32_t index = 0, doors = 0; good && find_tile(world, ID_GOLD_DOOR, &index, &cell);) {
        const int32_t mission = last_mission(doors++ % WORLD_COUNT + 1);
        add_door(hub, cell, mission, true);
        good = doors > WORLD_COUNT || portal_add_after(&last, key_of(mission).text, error);
    }
    for (uint32_t i = 0; good && i < plain->object_count; i++) {
        const Object *exit = &plain->objects[i];
        if (object_is_exit(exit)) {
            good = add_portal(world, cell_centre(cell_at(exit->route.from)), &last, error);
        }
    }
    return good;
}

/* Before any portal is added, as those know their objects by number. */
static void remove_exits(World *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (object_is_exit(&world->objects[i])) {
            world->kind_counts[world->objects[i].kind]--;
        } else {
            world->objects[kept++] = world->objects[i];
        }
    }
    world->object_count = kept;
}

static bool adapt_hub(CampaignPlace *hub, int32_t file, Error *error)
{
    World *plain = hub->world;
    World *world = hub->world = world_copy(plain);
    world->lacks[0] = '\0';
    world->music = MUSIC_HUB;
    remove_exits(world);
    const bool good =
        (file == MAIN_HUB ? adapt_main_hub(hub, plain, error)
                          : adapt_world_hub(hub, file, error)) &&
        (world->portal_count > 0 || FAIL(error, "a hub needs signs, and this has none")) &&
        world_finish(world, error);
    world_destroy(plain);
    return good;
}

bool original_adapt(CampaignPlace *place, Error *error)
{
    const int32_t file = file_of(place->key);
    /* One that was rewritten in our format may know objects by number, and is left as it is. */
    const bool plain = place->world->portal_count == 0 && place->world->wiring.signal_count == 0;
    return (file != MAIN_HUB && file % 10 != 0) || !plain || adapt_hub(place, file, error);
}

void original_entitle(char title[WORLD_NAME_BYTES])
{
    const int32_t file = file_of(title);
    if (!ascii_same(title, key_of(file).text)) {
        return;
    }
    if (file == MAIN_HUB || file == FINALE) {
        snprintf(title, WORLD_NAME_BYTES, "%s", file == FINALE ? "The Finale" : "The Main Hub");
    } else if (file % 10 == 0) {
        snprintf(title, WORLD_NAME_BYTES, "World %d", file / 10);
    } else {
        snprintf(title, WORLD_NAME_BYTES, "Mission %d-%d", file / 10, file % 10);
    }
}

static void rename_key(char key[PORTAL_NAME_BYTES], int32_t from, int32_t to)
{
    if (strcmp(key, key_of(from).text) == 0) {
        memcpy(key, key_of(to).text, PORTAL_NAME_BYTES);
    }
}

static void move_gold_door(CampaignPlace *main_hub, int32_t from, int32_t to)
{
    for (uint32_t i = 0; i < main_hub->door_count; i++) {
        rename_key(main_hub->doors[i].key, from, to);
    }
    for (uint32_t i = 0; i < main_hub->link_count; i++) {
        Portal *portal = &main_hub->links[i].portal;
        for (uint32_t after = 0; after < portal->after_count; after++) {
            rename_key(portal->after[after], from, to);
        }
    }
}

void original_mark_last_missions(CampaignPlace *places, uint32_t count)
{
    for (int32_t world = 1; world <= WORLD_COUNT; world++) {
        int32_t last = last_mission(world);
        for (uint32_t i = 0; i < count; i++) {
            const int32_t file = file_of(places[i].key);
            if (file / 10 == world && places[i].world->kind_counts[OBJECT_GOLD_KEY] > 0) {
                last = file;
            }
        }
        for (uint32_t i = 0; i < count; i++) {
            places[i].ends_its_hub |= file_of(places[i].key) == last;
        }
        move_gold_door(&places[0], last_mission(world), last);
    }
}
