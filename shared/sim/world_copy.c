#include <string.h>

#include "shared/base/memory.h"
#include "shared/sim/world.h"

/* One by one, as the copy may grow further. */
static void *copy_items(const void *items, uint32_t count, size_t size)
{
    uint8_t *copy = NULL;
    for (uint32_t i = 0; i < count; i++) {
        copy = memory_grow(copy, i, size);
        memcpy(copy + i * size, (const uint8_t *)items + i * size, size);
    }
    return copy;
}

static void copy_grid(Grid *to, const Grid *from)
{
    grid_init(to, from->size);
    for (uint32_t i = 0; i < from->chunk_count; i++) {
        to->chunks[i].uniform = from->chunks[i].uniform;
        if (from->chunks[i].cells) {
            memcpy(grid_open_chunk(to, i), from->chunks[i].cells, CHUNK_CELLS * sizeof(BlockId));
        }
    }
}

World *world_copy(const World *world)
{
    World *copy = memory_new(1, sizeof *copy);
    memcpy(copy, world, offsetof(World, treasure_count));
    copy_grid(&copy->grid, &world->grid);
    copy->objects = copy_items(world->objects, world->object_count, sizeof(Object));
    copy->signs = copy_items(world->signs, world->sign_count, sizeof(Sign));
    copy->portals = copy_items(world->portals, world->portal_count, sizeof(Portal));
    Wiring *wiring = &copy->wiring;
    wiring->signals = copy_items(wiring->signals, wiring->signal_count, sizeof(Signal));
    wiring->plates = copy_items(wiring->plates, wiring->plate_count, sizeof(Sender));
    wiring->levers = copy_items(wiring->levers, wiring->lever_count, sizeof(Sender));
    wiring->gates = copy_items(wiring->gates, wiring->gate_count, sizeof(SignalGate));
    wiring->lifts = copy_items(wiring->lifts, wiring->lift_count, sizeof(SignalLift));
    return copy;
}
