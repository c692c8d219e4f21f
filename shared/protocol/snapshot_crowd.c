#include "shared/protocol/snapshot_crowd.h"

#include <assert.h>

static_assert(1 << PLAYER_ID_BITS == MAX_PLAYERS, "every id that can be written is a valid one");
static_assert(MAX_PLAYERS - 1 <= UINT16_MAX, "and fits a PlayerId");
static_assert(1 << AGE_BITS == BASELINE_TICKS, "and so is every age");

Vec3 table_origin(const Player *receiver)
{
    const Vec3 feet = receiver->position;
    return vec3_of(pose_coordinate(feet.x / POSE_UNIT), pose_coordinate(feet.y / POSE_UNIT),
                   pose_coordinate(feet.z / POSE_UNIT));
}

static TableRow *add_row(CrowdTable *table, PlayerId id)
{
    table->who.ids[table->who.count] = id;
    return &table->rows[table->who.count++];
}

static void read_kept(BitReader *reader, const CrowdTable *base, uint32_t age, CrowdTable *table)
{
    for (uint32_t i = 0; i < base->who.count; i++) {
        const bool changed = bits_get(reader, 1);
        if (!changed && !bits_get(reader, 1)) {
            continue;
        }
        const TableRow *old = &base->rows[i];
        TableRow *row = add_row(table, base->who.ids[i]);
        *row = (TableRow){ old->pose, old->pose };
        if (changed) {
            const Heading heading = { &old->pose, &old->earlier, age,
                                      table_heading_span(&base->who, i, age) };
            pose_read_change(reader, &heading, &row->pose);
        }
    }
}

static void read_newcomers(BitReader *reader, Vec3 origin, CrowdTable *table)
{
    const uint32_t id_order = bits_get(reader, ORDER_BITS);
    const uint32_t level_order = bits_get(reader, ORDER_BITS);
    const uint32_t orders[AXIS_COUNT] = { level_order, table_height_order(level_order),
                                          level_order };
    uint32_t passed = 0; /* One more than the last id. */
    for (uint32_t step = 0; !reader->failed && (step = bits_get_unsigned(reader, id_order)) > 0;) {
        passed += step;
        if (passed > MAX_PLAYERS || table->who.count == MAX_TABLE_PLAYERS) {
            reader->failed = true;
            return;
        }
        Pose *pose = &add_row(table, (PlayerId)(passed - 1))->pose;
        pose_read_looks(reader, pose);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            const int32_t from = pose->lift != 0 ? 0 : origin.at[axis];
            pose->at[axis] = pose_coordinate(from + bits_get_signed(reader, orders[axis]));
        }
    }
}

void crowd_table_read(BitReader *reader, const CrowdTable *base, uint32_t age, Vec3 origin,
                      CrowdTable *table)
{
    table->who.count = 0;
    table->who.age = (uint8_t)age;
    if (age > 0) {
        read_kept(reader, base, age, table);
    }
    table->who.kept = table->who.count;
    if (bits_get(reader, 1)) {
        read_newcomers(reader, origin, table);
    }
}
