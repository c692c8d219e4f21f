#include "client/session/delta_reader.h"

#include <stdlib.h>

#include "shared/base/memory.h"

void delta_reader_free(DeltaReader *reader)
{
    for (uint32_t place = 0; place < SNAPSHOT_HISTORY; place++) {
        free(reader->near.places[place]);
        free(reader->middle.places[place]);
    }
    memset(reader, 0, sizeof *reader);
}

/* One step along a chain of deltas. */
typedef struct DeltaStep {
    const Baseline *base; /* With an age of 0, the same as the next. */
    Baseline *next;
    NetTick *label; /* To be set once the next is whole. */
} DeltaStep;

/* False if the baseline is missing. */
static bool begin_step(BaselineStore *store, NetTick tick, uint32_t age, DeltaStep *step)
{
    const uint32_t place =
        baselines_free_place(&store->index, SNAPSHOT_HISTORY, tick, age > 0 ? tick - age : 0);
    store->index.ticks[place] = 0;
    const uint32_t base = age > 0 ? baselines_find(&store->index, tick - age) : place;
    if (base == NO_BASELINE) {
        return false;
    }
    if (!store->places[place]) {
        store->places[place] = memory_new(1, sizeof(Baseline));
    }
    *step = (DeltaStep){ store->places[base], store->places[place], &store->index.ticks[place] };
    return true;
}

bool delta_reader_read(DeltaReader *reader, const Snapshot *snapshot, Sightings *sightings)
{
    DeltaStep near;
    if (!begin_step(&reader->near, snapshot->tick, snapshot->age, &near)) {
        return false;
    }
    near.next->self = snapshot->self;
    if (snapshot->age > 0) {
        snapshot_shift_self(&near.next->self, &near.base->self, snapshot->age, 1);
    }
    if (!player_from_words(&near.next->self, &sightings->self)) {
        return false;
    }
    const Vec3 origin = table_origin(&sightings->self);
    BitReader bits = { .bytes = snapshot->crowd };
    crowd_table_read(&bits, &near.base->table, snapshot->age, origin, &near.next->table);
    sightings->near = &near.next->table;

    DeltaStep middle = { 0 };
    sightings->middle = NULL;
    if (bits_get(&bits, 1)) {
        const uint32_t age = bits_get(&bits, AGE_BITS);
        if (!begin_step(&reader->middle, snapshot->tick, age, &middle)) {
            return false;
        }
        crowd_table_read(&bits, &middle.base->table, age, origin, &middle.next->table);
        sightings->middle = &middle.next->table;
    }

    sightings->far.count = 0;
    if (bits_get(&bits, 1)) {
        far_table_read(&bits, &sightings->far);
    }
    if (!bits_are_sound(&bits)) {
        return false;
    }
    *near.label = snapshot->tick;
    if (middle.label) {
        *middle.label = snapshot->tick;
    }
    return true;
}
