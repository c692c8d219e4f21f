#include "shared/formats/vwr_objects_read.h"

#include "shared/base/memory.h"
#include "shared/formats/byte_reader.h"
#include "shared/formats/vwr_layout.h"
#include "shared/formats/vwr_legacy_saws.h"

typedef struct Record {
    uint32_t index; /* Of its cell in the chunk. */
    uint16_t type;
    Bytes payload;
} Record;

typedef struct Section {
    Foreign *foreign;
    VwrTally *tally;
    /* By cell. These qualify other records, which may come before them. */
    uint8_t turns[VWR_CELLS];
    uint8_t headings[VWR_CELLS];
} Section;

static Record next_record(Cursor *cursor)
{
    Record record = { .index = cursor_u32(cursor) };
    record.type = cursor_u16(cursor);
    record.payload = cursor_bytes(cursor, cursor_u16(cursor));
    return record;
}

static bool check_record(const Record *record, Error *error)
{
    static const uint8_t SIZES[VWR_RECORD_TYPE_COUNT] = {
        [VWR_OBJECT] = VWR_OBJECT_BYTES,
        [VWR_SWAP_AXES] = 1,
        [VWR_BACKGROUND] = 2,
        [VWR_HINT] = 4,
        [VWR_TURNS] = 1,
        [VWR_HIGH_SWITCH] = 1,
        [VWR_STARTS] = 1,
        [VWR_HEADINGS] = 1,
    };
    if (record->index >= VWR_CELLS) {
        return FAIL(error, "a record is for cell %u, of %d", record->index, VWR_CELLS);
    }
    const size_t size = record->payload.size;
    const bool known = record->type >= VWR_OBJECT && record->type < VWR_RECORD_TYPE_COUNT;
    return !known || size == SIZES[record->type] ||
           (record->type == VWR_OBJECT && size == VWR_OLD_OBJECT_BYTES) ||
           FAIL(error, "a record of type %u cannot have %zu bytes", record->type, size);
}

/* Reads a float times `scale`, rounded. One beyond `limit` once scaled, or a NaN, clears `good`. */
static int32_t read_scaled(Cursor *cursor, int32_t scale, int32_t limit, bool *good)
{
    const double value = (double)cursor_f32(cursor) * scale;
    *good &= value >= -limit && value <= limit;
    return *good ? (int32_t)(value + (value < 0 ? -0.5 : 0.5)) : 0;
}

/* A whole number is the centre of a cell, in storage coordinates. */
static Vec3 read_centre(Cursor *cursor, const World *world, bool *good)
{
    Vec3 centre = cell_centre(world->bounds.first);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        centre.at[axis] += read_scaled(cursor, BLOCK, 2 * MAX_WORLD_SIDE * BLOCK, good);
    }
    return centre;
}

static bool read_route(Cursor *cursor, const World *world, Route *route)
{
    bool good = true;
    route->from = read_centre(cursor, world, &good);
    route->to = read_centre(cursor, world, &good);
    if (vec3_equal(route->from, route->to)) {
        return good;
    }
    const int32_t speed = read_scaled(cursor, BLOCK, MAX_COORDINATE, &good);
    int32_t *const legs[] = { &route->out, &route->back, &route->first_rest, &route->second_rest };
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        *legs[i] = read_scaled(cursor, TICKS_PER_FRAME, MAX_LEG_TICKS, &good);
        good &= *legs[i] >= 0;
    }
    /* The speed is older than the times, and counts only where they are missing. */
    const int64_t trip = good && speed > 0 ? route_trip_ticks(route->from, route->to, speed) : 1;
    const int32_t ticks = trip > MAX_LEG_TICKS ? MAX_LEG_TICKS : (int32_t)trip;
    route->out = route->out > 0 ? route->out : ticks;
    route->back = route->back > 0 ? route->back : ticks;
    return good;
}

static bool read_object(Section *section, const Record *record)
{
    World *world = section->foreign->world;
    Error *error = section->foreign->error;
    Cursor cursor = { .rest = record->payload };
    const uint8_t type = cursor_u8(&cursor);
    Object object = { .kind = OBJECT_TREASURE };
    if (!read_route(&cursor, world, &object.route)) {
        return FAIL(error, "an object of type %u has an impossible place or time", type);
    }
    if (original_object_convert(type, &object)) {
        section->tally->pictures += record->payload.size == VWR_OBJECT_BYTES &&
                                    load_u16(record->payload.data + VWR_OLD_OBJECT_BYTES) != 0;
        object.yaw = (object.yaw + section->turns[record->index] * (FULL_TURN / 4)) % FULL_TURN;
        return world_add_object(world, &object, error);
    }
    section->tally->left_out[type]++;
    return true;
}

static bool swap_axes(Foreign *foreign, Cell cell)
{
    const BlockId id = world_block(foreign->world, cell);
    for (size_t i = 0; i < COUNT_OF(VWR_SWAPS); i++) {
        const BlockId along_x = VWR_SWAPS[i].along_x; /* A wind has several ids. */
        if (world_kind(foreign->world, id) == world_kind(foreign->world, along_x) &&
            cell_equal(block_direction(id), block_direction(along_x))) {
            return world_fill(foreign->world, range_of_cell(cell), VWR_SWAPS[i].along_z,
                              foreign->error);
        }
    }
    return true;
}

static bool read_starts(Foreign *foreign, Cell cell, uint8_t teams, uint8_t headings)
{
    for (TeamColour team = 0; team < TEAM_COUNT; team++) {
        if (!(teams >> (team + 1) & 1)) {
            continue;
        }
        if (foreign->world->extra_starts[team].present) {
            return FAIL(foreign->error, "a team has two starts");
        }
        const int32_t yaw = vwr_heading_yaw(headings >> 2 * (team + 1) & 3);
        if (!world_set_extra_start(foreign->world, team, cell_floor(cell), yaw, foreign->error)) {
            return false;
        }
    }
    return true;
}

static bool apply(Section *section, const Record *record, Cell cell)
{
    Foreign *foreign = section->foreign;
    const uint8_t value = record->payload.size > 0 ? record->payload.data[0] : 0;
    switch (record->type) {
    case VWR_OBJECT:
        return read_object(section, record);
    case VWR_SWAP_AXES:
        return !(value & 1) || swap_axes(foreign, cell);
    case VWR_HINT: {
        const uint8_t *size = record->payload.data + 1;
        vwr_hints_add(&section->tally->hints,
                      (VwrHint){ value, cell, cell_of(size[AXIS_X], size[AXIS_Y], size[AXIS_Z]) });
        return true;
    }
    case VWR_HIGH_SWITCH:
        return value != 1 || vwr_raise_switch(foreign, cell, section->tally);
    case VWR_STARTS:
        return read_starts(foreign, cell, value, section->headings[record->index]);
    case VWR_HEADINGS:
        if (vec3_equal(cell_floor(cell), foreign->world->spawn)) {
            foreign->world->spawn_yaw = vwr_heading_yaw(value & 3);
        }
        return true;
    default:
        section->tally->backgrounds += record->type == VWR_BACKGROUND;
        section->tally->unknown += record->type == 0 || record->type >= VWR_RECORD_TYPE_COUNT;
        return true;
    }
}

bool vwr_objects_read(Foreign *foreign, Bytes section, Cell corner, VwrTally *tally)
{
    Cursor cursor = { .rest = section };
    if (!cursor_tag(&cursor, VWR_METADATA_TAG) || cursor_u16(&cursor) != VWR_METADATA_VERSION ||
        cursor_u16(&cursor) != 0) {
        return FAIL(foreign->error, "its metadata does not begin as it should");
    }
    const uint32_t count = cursor_u32(&cursor);
    Cursor again = cursor;
    Section reading = { .foreign = foreign, .tally = tally };
    for (uint32_t i = 0; i < count; i++) {
        const Record record = next_record(&cursor);
        if (cursor.overrun) {
            break;
        }
        if (!check_record(&record, foreign->error)) {
            return false;
        }
        if (record.type == VWR_TURNS || record.type == VWR_HEADINGS) {
            (record.type == VWR_TURNS ? reading.turns : reading.headings)[record.index] =
                record.payload.data[0];
        }
    }
    if (cursor.overrun || cursor.rest.size > 0) {
        return FAIL(foreign->error, "its %u records do not fill its metadata exactly", count);
    }
    for (uint32_t i = 0; i < count; i++) {
        const Record record = next_record(&again);
        if (!apply(&reading, &record, cell_add(corner, vwr_cell_in_chunk(record.index)))) {
            return false;
        }
    }
    return true;
}

void vwr_objects_report(Foreign *foreign, const VwrTally *tally)
{
    Warnings *warnings = foreign->warnings;
    uint32_t starts = 0;
    for (TeamColour team = 0; team < TEAM_COUNT; team++) {
        starts += foreign->world->extra_starts[team].present;
    }
    original_objects_report(foreign, tally->left_out);
    warnings_tally(warnings, "extra start", starts, "kept but not used, as no mode has teams");
    warnings_tally(warnings, "switch", tally->raised_switches,
                   "made two blocks tall, to reach the saws one row up");
    warnings_tally(warnings, "switch", tally->stuck_switches, "cannot reach the saws one row up");
    warnings_tally(warnings, "background picture", tally->backgrounds, "not drawn");
    warnings_tally(warnings, "object's own picture", tally->pictures, "replaced by the usual one");
    warnings_tally(warnings, "record of an unknown type", tally->unknown, "skipped");
}
