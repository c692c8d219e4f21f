#include "server/replication/table_writer.h"

enum {
    SET_WORDS = MAX_PLAYERS / 64,
    MOST_STEP_BITS = 2 * PLAYER_ID_BITS + 1,
    /* With the step of 0 that has to follow the last. */
    MOST_NEWCOMER_BITS = 2 * MOST_STEP_BITS + MAX_LOOKS_BITS + AXIS_COUNT * 35,
    MOST_ORDER = (1 << ORDER_BITS) - 1,
};

/* A bit for each id. */
typedef struct PlayerSet {
    uint64_t words[SET_WORDS];
} PlayerSet;

/* Returns whether they were in it. */
static bool set_remove(PlayerSet *set, PlayerId id)
{
    const uint64_t bit = UINT64_C(1) << id % 64;
    const bool member = set->words[id / 64] & bit;
    set->words[id / 64] &= ~bit;
    return member;
}

/* Lists the members by rising id. */
static void set_list(const PlayerSet *set, PlayerId *ids, uint32_t count)
{
    for (uint32_t word = 0, listed = 0; listed < count; word++) {
        for (uint64_t rest = set->words[word]; rest != 0; rest &= rest - 1) {
            ids[listed++] = (PlayerId)(64 * word + (uint32_t)__builtin_ctzll(rest));
        }
    }
}

/* Takes those of the baseline out of `wanted`, and returns how many that was. */
static uint32_t write_kept(BitWriter *out, const PoseHistory *history, const TablePlan *plan,
                           PlayerSet *wanted, TableIds *sent)
{
    const TableIds *base = plan->base;
    const uint32_t base_count = base->count;
    /* The rows that have a heading come first. */
    const uint32_t headed = base->kept;
    CodeShelf shelf =
        pose_history_shelf(history, plan->age, table_heading_span(base, 0, plan->age));
    const size_t reserve = 1 + MAX_CHANGE_BITS + table_least_bits(plan);
    const size_t full = plan->limit > reserve ? plan->limit - reserve : 0;
    BitWriter writer = *out; /* A copy, which no store of a byte could be taken to change. */
    uint32_t removed = 0;
    uint32_t count = 0;
    for (uint32_t row = 0; row < base_count; row++) {
        if (row == headed) {
            shelf = pose_history_shelf(history, plan->age, 0);
        }
        const PlayerId id = base->ids[row];
        const bool stays = set_remove(wanted, id);
        removed += stays;
        if (stays && bits_written(&writer) < full) {
            code_shelf_write(&shelf, &writer, id);
            sent->ids[count++] = id;
        } else {
            bits_put(&writer, 0, 2);
        }
    }
    sent->count = sent->kept = (uint8_t)count;
    *out = writer;
    return removed;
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

static void write_newcomers(BitWriter *out, const PoseHistory *history, const TablePlan *plan,
                            uint32_t count, TableIds *sent)
{
    const PlayerId *ids = sent->ids + sent->kept;
    const Pose *poses = pose_history_at(history, 0);
    const CodeShelf looks = pose_history_shelf(history, 0, 0);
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
        code_shelf_write(&looks, &writer, id);
        bits_put_signed(&writer, offset.x, level_order);
        bits_put_signed(&writer, offset.y, height_order);
        bits_put_signed(&writer, offset.z, level_order);
    }
    bits_put_unsigned(&writer, 0, id_order);
    sent->count = (uint8_t)(sent->kept + written);
    *out = writer;
}

void table_write(BitWriter *writer, const PoseHistory *history, const TablePlan *plan,
                 TableIds *sent)
{
    PlayerSet wanted = { { 0 } };
    for (uint32_t i = 0; i < plan->chosen->count; i++) {
        const PlayerId id = neighbour_id(plan->chosen->ranks[i]);
        wanted.words[id / 64] |= UINT64_C(1) << id % 64;
    }
    sent->count = sent->kept = 0;
    sent->age = (uint8_t)plan->age;
    const uint32_t newcomers =
        plan->chosen->count -
        (plan->age > 0 ? write_kept(writer, history, plan, &wanted, sent) : 0);
    const bool has_room =
        bits_written(writer) + 1 + 2 * ORDER_BITS + MOST_NEWCOMER_BITS <= plan->limit;
    if (bits_put_flag(writer, newcomers > 0 && has_room)) {
        set_list(&wanted, sent->ids + sent->kept, newcomers);
        write_newcomers(writer, history, plan, newcomers, sent);
    }
}
