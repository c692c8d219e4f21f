#include "shared/sim/movers.h"

#include <stdlib.h>

#include "shared/base/memory.h"

void movers_init(Movers *movers, const Object *objects, uint32_t count, uint32_t first_slot)
{
    *movers = (Movers){ .all = memory_new(count, sizeof(Mover)),
                        .by_object = memory_new(count, sizeof(uint16_t)) };
    for (MoverKind kind = MOVER_CRATE; kind < MOVER_KIND_COUNT; kind++) {
        movers->of[kind].items = movers->all + movers->count;
        for (uint32_t i = 0; i < count; i++) {
            if (OBJECT_RULES[objects[i].kind].mover == kind) {
                const uint32_t slot = first_slot + SLOTS_PER_MOVER * movers->count;
                movers->by_object[i] = (uint16_t)movers->count;
                movers->all[movers->count++] =
                    (Mover){ objects[i].route.from, (uint16_t)i, (uint16_t)slot };
                movers->of[kind].count++;
            }
        }
    }
}

void movers_free(Movers *movers)
{
    free(movers->all);
    free(movers->by_object);
    *movers = (Movers){ 0 };
}
