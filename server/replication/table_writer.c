#include "server/replication/table_writer.h"

enum {
    MOST_STEP_BITS = 2 * PLAYER_ID_BITS + 1,
    /* With the step of 0 that has to follow the last. */
    MOST_NEWCOMER_BITS = 2 * MOST_STEP_BITS + MAX_LOOKS_BITS + AXIS_COUNT * 35,
    MOST_ORDER = (1 << ORDER_BITS) - 1,
};

/* Some rows of the baseline, which all have a heading or all have none. */
typedef struct BaseRows {
    const PlayerId *first;
    const PlayerId *end;
    CodeShelf *shelf;
    size_t full; /* Bytes in the writer, from which there may be no room for a change. */
} BaseRows;

/* Lists those that it keeps from `kept` on, and returns the end of that list. */
static PlayerId *write_rows(BitWriter *out, BaseRows rows, bool *wanted, PlayerId *kept)
{
    for (const PlayerId *row = rows.first; row < rows.end; row++) {
        code_shelf_prefetch(rows.shelf, *row);
    }
    BitWriter writer = *out; /* A copy, which the compiler can keep in registers. */
    for (const PlayerId *row = rows.first; row < rows.end; row++) {
        const PlayerId id = *row;
        if (wanted[id] && writer.used < rows.full) {
            wanted[id] = false;
            code_shelf_write(rows.shelf, &writer, id);
            *kept++ = id;
        } else {
            bits_put(&writer, 0, 2);
        }
    }
    *out = writer;
    return kept;
}

/* Those that it keeps are no longer `wanted`. Returns how many they are. */
static uint32_t write_kept(BitWriter *writer, PoseHistory *history, const TablePlan *plan,
                           PlayerId *ids)
{
    const TableIds *base = plan->base;
    const size_t reserve = 1 + MAX_CHANGE_BITS + table_least_bits(plan);
    const size_t full = plan->limit > reserve ? (plan->limit - reserve) / 8 : 0;
    const uint32_t span = table_heading_span(base, 0, plan->age);
    const PlayerId *newcomers = base->ids + base->kept;
    const BaseRows headed = { base->ids, newcomers, pose_history_shelf(history, plan->age, span),
                              full };
    PlayerId *end = write_rows(writer, headed, plan->wanted, ids);
    const BaseRows unheaded = { newcomers, base->ids + base->count,
                                pose_history_shelf(history, plan->age, 0), full };
    return (uint32_t)(write_rows(writer, unheaded, plan->wanted, end) - ids);
}

/* Lists the chosen who are still wanted by rising id, and leaves nobody wanted. */
static void list_newcomers(const TablePlan *plan, PlayerId *ids, uint32_t count)
{
    bool *wanted = plan->wanted;
    const uint32_t *rank = plan->chosen->ranks;
    for (uint32_t listed = 0; listed < count; rank++) {
        ids[listed] = neighbour_id(*rank);
        listed += wanted[neighbour_id(*rank)];
    }
    for (uint32_t i = 0; i < count; i++) {
        const PlayerId id = ids[i];
        wanted[id] = false;
        uint32_t place = i;
        for (; place > 0 && ids[place - 1] > id; place--) {
            ids[place] = ids[place - 1];
        }
        ids[place] = id;
    }
}

static Vec3 offset_of(const Pose *pose, Vec3 origin)
{
    const Vec3 place = vec3_of(pose->at[AXIS_X], pose->at[AXIS_Y], pose->at[AXIS_Z]);
    return pose->lift != 0 ? place : vec3_sub(place, origin);
}

/* Newcomers are all about as far away, at the edge of the table's reach, so a few will do. */
static uint32_t level_order_for(const Pose *poses, const PlayerId *ids, uint32_t count, Vec3 origin)
{
    enum { SAMPLES = 4 };
    const uint32_t samples = count < SAMPLES ? count : SAMPLES;
    uint32_t sum = 0;
    for (uint32_t i = 0; i < samples; i++) {
        const Vec3 offset = offset_of(&poses[ids[i]], origin);
        sum += (uint32_t)(abs(offset.x) + abs(offset.z));
    }
    const uint32_t order = bits_width(sum / samples * 3 / 4);
    return order < MOST_ORDER ? order : MOST_ORDER;
}

static void write_newcomers(BitWriter *out, PoseHistory *history, const TablePlan *plan,
                            uint32_t count, TableIds *sent)
{
    const PlayerId *ids = sent->ids + sent->kept;
    const Pose *poses = pose_history_at(history, 0);
    CodeShelf *looks = pose_history_shelf(history, 0, 0);
    const uint32_t id_order = bits_width(ids[count - 1] / count * 2 / 3);
    const uint32_t level_order = level_order_for(poses, ids, count, plan->origin);
    const uint32_t height_order = table_height_order(level_order);
    const size_t full = plan->limit - MOST_NEWCOMER_BITS;
    const Vec3 origin = plan->origin;
    BitWriter writer = *out;
    bits_put(&writer, id_order | level_order << ORDER_BITS, 2 * ORDER_BITS);
    uint32_t written = 0;
    for (uint32_t passed = 0; written < count && bits_written(&writer) <= full; written++) {
        const PlayerId id = ids[written];
        const Vec3 offset = offset_of(&poses[id], origin);
        bits_put_unsigned(&writer, id + 1U - passed, id_order);
        passed = id + 1U;
        code_shelf_write(looks, &writer, id);
        bits_put_signed(&writer, offset.x, level_order);
        bits_put_signed(&writer, offset.y, height_order);
        bits_put_signed(&writer, offset.z, level_order);
    }
    bits_put_unsigned(&writer, 0, id_order);
    sent->count = (uint8_t)(sent->kept + written);
    *out = writer;
}

void table_write(BitWriter *writer, PoseHistory *history, const TablePlan *plan, TableIds *sent)
{
    const uint32_t chosen = plan->chosen->count;
    bool *wanted = plan->wanted;
    for (const uint32_t *rank = plan->chosen->ranks, *end = rank + chosen; rank < end; rank++) {
        wanted[neighbour_id(*rank)] = true;
    }
    const uint32_t kept = plan->age > 0 ? write_kept(writer, history, plan, sent->ids) : 0;
    sent->count = sent->kept = (uint8_t)kept;
    sent->age = (uint8_t)plan->age;
    list_newcomers(plan, sent->ids + kept, chosen - kept);
    const bool has_room =
        bits_written(writer) + 1 + (size_t)2 * ORDER_BITS + MOST_NEWCOMER_BITS <= plan->limit;
    if (bits_put_flag(writer, chosen > kept && has_room)) {
        write_newcomers(writer, history, plan, chosen - kept, sent);
    }
}
