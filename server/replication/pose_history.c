#include "server/replication/pose_history.h"

#include <stdlib.h>

#include "shared/base/memory.h"

enum { SHELVES = 31 };

void pose_history_init(PoseHistory *history, uint32_t seat_count)
{
    *history = (PoseHistory){
        .seat_count = seat_count,
        .poses = memory_new((size_t)BASELINE_TICKS * seat_count, sizeof(Pose)),
        .tenures = memory_new(seat_count, sizeof(SeatTenure)),
        .codes = memory_new_resident((size_t)SHELVES * seat_count, sizeof(CachedCode)),
    };
}

void pose_history_free(PoseHistory *history)
{
    free(history->poses);
    free(history->tenures);
    free(history->codes);
}

void pose_history_capture(PoseHistory *history, const Round *round, NetTick tick)
{
    history->tick = tick;
    Pose *poses = pose_history_at(history, 0);
    const Progress *shared = round->stage.mode == MODE_COOP ? &round->team : NULL;
    for (uint32_t id = 0; id < round->seat_count; id++) {
        const Seat *seat = &round->seats[id];
        SeatTenure *tenure = &history->tenures[id];
        if (seat->taken) {
            poses[id] = pose_of(round->stage.world, shared, &seat->player);
            if (!tenure->taken) {
                tenure->warp_shift = (uint8_t)(tenure->next_warps - poses[id].warps);
            }
            poses[id].warps = (uint8_t)((poses[id].warps + tenure->warp_shift) % POSE_WARPS);
            tenure->next_warps = (uint8_t)(poses[id].warps + 1);
        }
        tenure->taken = seat->taken;
    }
}

CodeShelf pose_history_shelf(const PoseHistory *history, uint32_t age, uint32_t span)
{
    const size_t shelf = (5 * age + span) % SHELVES; /* Apart, for the ages of a good link. */
    return (CodeShelf){
        .history = history,
        .age = age,
        .span = span,
        .key = ((uint64_t)history->tick * BASELINE_TICKS + age) * BASELINE_TICKS + span,
        .codes = history->codes + shelf * history->seat_count,
    };
}

static void write_code(const CodeShelf *shelf, BitWriter *writer, PlayerId id)
{
    const Pose *pose = &pose_history_at(shelf->history, 0)[id];
    const Heading heading = { &pose_history_at(shelf->history, shelf->age)[id],
                              &pose_history_at(shelf->history, shelf->age + shelf->span)[id],
                              shelf->age, shelf->span };
    if (shelf->age == 0) {
        pose_write_looks(writer, pose);
    } else if (bits_put_flag(writer, !pose_equal(pose, heading.base))) {
        pose_write_change(writer, pose, &heading);
    } else {
        bits_put_flag(writer, true);
    }
}

BitWriter code_shelf_write_afresh(const CodeShelf *shelf, BitWriter writer, PlayerId id)
{
    uint8_t bytes[(1 + MAX_CHANGE_BITS) / 8 + BITS_SLACK];
    BitWriter code = { .bytes = bytes };
    write_code(shelf, &code, id);
    const size_t count = bits_written(&code);
    /* A longer one is rare: a warp, as a rule. */
    if (count <= MAX_BITS_PUT) {
        const uint64_t bits = load_u64(bytes) & ((UINT64_C(1) << count) - 1);
        shelf->codes[id] = (CachedCode){ shelf->key, bits << 8 | count };
    }
    bits_append(&writer, bytes, count);
    return writer;
}
