#include "server/replication/far_sweep.h"

#include <stdlib.h>

#include "shared/base/memory.h"

enum {
    STRIDE_TICKS = 6, /* A table's head takes seven bytes, so there is not one in every snapshot. */
    /* Short of the longest, as a turn waits for a snapshot, and a player who has just left the
     * middle table may miss one. */
    LAP_STRIDES = (MAX_LAP_TICKS - MIDDLE_TICKS) / STRIDE_TICKS,
    USUAL_STRIDE = 36, /* Seats. So a small crowd has short laps, for few bytes. */
    REGION_SIDE = 32 * BLOCK,
    /* From the middle of a region: the radius from any of its corners. */
    REGION_REACH = INTEREST_RADIUS * BLOCK + REGION_SIDE * 7 / 8,
    CODED_REGIONS = 256,
};

struct CodedRegion {
    NetTick tick;
    Vec3 middle;
    uint32_t first;
    uint32_t count;
    size_t bit_count;
    uint8_t bytes[MAX_DATAGRAM_PAYLOAD + BITS_SLACK];
};

void far_sweep_init(FarSweep *sweep, const PoseHistory *history)
{
    *sweep =
        (FarSweep){ .history = history, .regions = memory_new(CODED_REGIONS, sizeof(CodedRegion)) };
}

void far_sweep_free(FarSweep *sweep)
{
    free(sweep->regions);
}

/* Two may fall between a client's snapshots, and must not make a whole lap. */
static uint32_t stride_for(uint32_t span)
{
    return (uint32_t)max_i32(clamp_i32((int32_t)span / 3, 1, USUAL_STRIDE),
                             (int32_t)(span + LAP_STRIDES - 1) / LAP_STRIDES);
}

void far_sweep_advance(FarSweep *sweep, const Round *round, uint32_t span)
{
    sweep->round = round;
    sweep->span = span > sweep->span ? span : sweep->span;
    sweep->stride = stride_for(sweep->span);
    sweep->cursor += sweep->history->tick % STRIDE_TICKS == 0 ? sweep->stride : 0;
    if (sweep->cursor >= sweep->span) {
        sweep->cursor = span > 0 ? (sweep->cursor - sweep->span) % span : 0;
        sweep->span = span;
    }
}

/* Counting from the least coordinate that there can be, so that division rounds one way. */
static uint32_t region_index(int32_t coordinate)
{
    return (uint32_t)(coordinate + MAX_COORDINATE) / REGION_SIDE;
}

static void code_region(const FarSweep *sweep, CodedRegion *coded, size_t room)
{
    const Pose *poses = pose_history_at(sweep->history, 0);
    FarTable table;
    table.lap = (sweep->span + sweep->stride - 1) / sweep->stride * STRIDE_TICKS;
    table.count = coded->count;
    for (uint32_t i = 0, id = coded->first; i < table.count; i++) {
        const Seat *seat = &sweep->round->seats[id];
        const bool present =
            seat->taken && vec3_distance_squared(seat->player.position, coded->middle) <=
                               (int64_t)REGION_REACH * REGION_REACH;
        table.rows[i] = (FarRow){ (PlayerId)id, present, poses[id] };
        id = id + 1 < sweep->span ? id + 1 : 0;
    }
    BitWriter writer = { .bytes = coded->bytes };
    coded->count = far_table_write(&writer, &table, room);
    coded->bit_count = bits_written(&writer);
}

void far_sweep_write(FarSweep *sweep, BitWriter *writer, size_t limit, Vec3 centre, uint32_t *next)
{
    const uint32_t span = sweep->span;
    const uint32_t first = *next < span ? *next : 0;
    const uint32_t passed = (sweep->cursor + span - first) % span;
    if (passed == 0) {
        bits_put_flag(writer, false);
        return;
    }
    const uint32_t count = passed < MAX_FAR_SEATS ? passed : MAX_FAR_SEATS;
    const size_t room = limit - bits_written(writer) - 1;
    Vec3 middle;
    uint32_t hash = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const uint32_t index = region_index(centre.at[axis]);
        middle.at[axis] = (int32_t)(index * REGION_SIDE) + REGION_SIDE / 2 - MAX_COORDINATE;
        hash = 7 * hash + index;
    }
    CodedRegion *coded = &sweep->regions[(hash + 97 * count) % CODED_REGIONS];
    if (coded->tick != sweep->history->tick || !vec3_equal(coded->middle, middle) ||
        coded->first != first || coded->count != count || coded->bit_count > room) {
        coded->tick = sweep->history->tick;
        coded->middle = middle;
        coded->first = first;
        coded->count = count;
        code_region(sweep, coded, room);
    }
    if (bits_put_flag(writer, coded->count > 0)) {
        bits_append(writer, coded->bytes, coded->bit_count);
    }
    const uint32_t end = first + coded->count;
    *next = end < span ? end : end - span;
}
