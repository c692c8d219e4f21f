#include "shared/formats/vwr_objects_write.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/formats/original_objects.h"

enum { USUAL_TRIP = 60, USUAL_REST = 40 }; /* What Galaxy Eggbert writes for a still object. */

static VwrRecord *add(VwrRecords *records, Vec3 point, VwrRecordType type)
{
    const Cell cell = cell_sub(cell_at(point), vwr_origin(records->chunks_per_axis));
    VwrRecord record = { .type = type, .serial = records->count };
    for (int32_t axis = AXIS_Z; axis >= AXIS_X; axis--) {
        const uint32_t place = (uint32_t)cell.at[axis];
        record.chunk = record.chunk * (uint32_t)records->chunks_per_axis + place / VWR_SIDE;
        record.index = record.index * VWR_SIDE + place % VWR_SIDE;
    }
    records->items = memory_grow(records->items, records->count, sizeof record);
    records->items[records->count] = record;
    return &records->items[records->count++];
}

static void add_byte(VwrRecords *records, Vec3 point, VwrRecordType type, uint32_t value)
{
    if (value != 0) {
        add(records, point, type)->payload[0] = (uint8_t)value;
    }
}

/* To the nearest, from the yaw `zero`. */
static uint32_t quarter_turns(int32_t yaw, int32_t zero)
{
    return (uint32_t)(wrap_i32(yaw - zero + FULL_TURN / 8, FULL_TURN) / (FULL_TURN / 4));
}

static uint8_t *store_ratio(uint8_t *at, int32_t value, int32_t scale)
{
    const float ratio = (float)((double)value / scale);
    uint32_t bits = 0;
    memcpy(&bits, &ratio, sizeof bits);
    store_u32(at, bits);
    return at + sizeof bits;
}

static void add_object(VwrRecords *records, const Object *object)
{
    const ObjectRule *rule = &OBJECT_RULES[object->kind];
    const Route *route = &object->route;
    const Vec3 zero = cell_centre(vwr_origin(records->chunks_per_axis));
    const Vec3 ends[] = { vec3_sub(route->from, zero), vec3_sub(route->to, zero) };
    /* The record goes in the cell of the start rounded down, not to the nearest. */
    Vec3 home = route->from;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        home.at[axis] = zero.at[axis] + max_i32(ends[0].at[axis], 0) / BLOCK * BLOCK;
    }
    uint8_t *at = add(records, home, VWR_OBJECT)->payload;
    *at++ = rule->original_id;
    for (size_t i = 0; i < COUNT_OF(ends) * AXIS_COUNT; i++) {
        at = store_ratio(at, ends[i / AXIS_COUNT].at[i % AXIS_COUNT], BLOCK);
    }
    at = store_ratio(at, DEFAULT_SPEED, BLOCK);
    const int32_t legs[] = { route->out, route->back, route->first_rest, route->second_rest };
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        at = route->out > 0 ? store_ratio(at, legs[i], TICKS_PER_FRAME)
                            : store_ratio(at, i < 2 ? USUAL_TRIP : USUAL_REST, 1);
    }
    if (original_object_points(rule)) {
        add_byte(records, home, VWR_TURNS, quarter_turns(object->yaw, FULL_TURN / 4));
    }
}

static void add_starts(VwrRecords *records, const World *world)
{
    const int32_t zero = vwr_heading_yaw(0);
    add_byte(records, world->spawn, VWR_HEADINGS, quarter_turns(world->spawn_yaw, zero));
    for (TeamColour team = 0; team < TEAM_COUNT; team++) {
        const ExtraStart *start = &world->extra_starts[team];
        if (start->present) {
            add_byte(records, start->feet, VWR_STARTS, 1U << (team + 1));
            add_byte(records, start->feet, VWR_HEADINGS,
                     quarter_turns(start->yaw, zero) << 2 * (team + 1));
        }
    }
}

static uint64_t place_of(const VwrRecord *record)
{
    return ((uint64_t)record->chunk * VWR_CELLS + record->index) * VWR_RECORD_TYPE_COUNT +
           record->type;
}

static int compare_records(const void *left, const void *right)
{
    const VwrRecord *a = left;
    const VwrRecord *b = right;
    if (place_of(a) != place_of(b)) {
        return place_of(a) < place_of(b) ? -1 : 1;
    }
    return a->serial < b->serial ? -1 : 1;
}

/* Starts in one cell share their records, bit by bit. Of objects in one cell, the first stays. */
static void merge_twins(VwrRecords *records)
{
    uint32_t kept = 1;
    for (uint32_t i = 1; i < records->count; i++) {
        VwrRecord *last = &records->items[kept - 1];
        if (place_of(last) != place_of(&records->items[i])) {
            records->items[kept++] = records->items[i];
        } else if (last->type == VWR_STARTS || last->type == VWR_HEADINGS) {
            last->payload[0] |= records->items[i].payload[0];
        }
    }
    records->count = kept;
}

VwrRecords vwr_records_list(const World *world, int32_t chunks_per_axis)
{
    VwrRecords records = { .chunks_per_axis = chunks_per_axis };
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (OBJECT_RULES[world->objects[i].kind].original_id != 0) {
            add_object(&records, &world->objects[i]);
        }
    }
    add_starts(&records, world);
    if (records.count > 0) {
        qsort(records.items, records.count, sizeof *records.items, compare_records);
        merge_twins(&records);
    }
    return records;
}

void vwr_record_write(const VwrRecord *record, Buffer *out)
{
    const size_t size = record->type == VWR_OBJECT ? VWR_OBJECT_BYTES : 1;
    vwr_put(out, record->index, 4);
    vwr_put(out, record->type, 2);
    vwr_put(out, size, 2);
    buffer_append(out, record->payload, size);
}
