#include "server/replication/pose_history.h"

#include <stdlib.h>

#include "shared/base/memory.h"

void pose_history_init(PoseHistory *history, uint32_t seat_count)
{
    *history = (PoseHistory){
        .seat_count = seat_count,
        .poses = memory_new((size_t)BASELINE_TICKS * seat_count, sizeof(Pose)),
        .tenures = memory_new(seat_count, sizeof(SeatTenure)),
        .codes = memory_new((size_t)CODE_SHELVES * seat_count, sizeof(uint64_t)),
    };
    memory_make_resident(history->codes, sizeof(uint64_t) * CODE_SHELVES * seat_count);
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
    history->opened = 0;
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

CodeShelf *pose_history_shelf(PoseHistory *history, uint32_t age, uint32_t span)
{
    uint8_t *place = &history->places[age][span];
    CodeShelf *shelf = &history->shelves[*place];
    if (*place < history->opened && shelf->heading.age == age && shelf->heading.span == span) {
        return shelf;
    }
    /* Once all are in use, the rest take turns on the last. */
    history->opened += history->opened < CODE_SHELVES;
    *place = (uint8_t)(history->opened - 1);
    shelf = &history->shelves[*place];
    *shelf = (CodeShelf){
        .heading = { pose_history_at(history, age), pose_history_at(history, age + span), age,
                     span },
        .poses = pose_history_at(history, 0),
        .codes = history->codes + (size_t)*place * history->seat_count,
    };
    return shelf;
}

size_t code_shelf_make(CodeShelf *shelf, PlayerId id, uint8_t bytes[MAX_CODE_BYTES])
{
    const Pose *pose = &shelf->poses[id];
    Heading heading = shelf->heading;
    heading.base += id;
    heading.earlier += id;
    BitWriter writer = { .bytes = bytes };
    if (heading.age == 0) {
        pose_write_looks(&writer, pose);
    } else if (bits_put_flag(&writer, !pose_equal(pose, heading.base))) {
        pose_write_change(&writer, pose, &heading);
    } else {
        bits_put_flag(&writer, true);
    }
    const size_t count = bits_written(&writer);
    /* A longer one is rare: a warp, as a rule. */
    if (count <= MAX_BITS_PUT) {
        shelf->codes[id] = (load_u64(bytes) & ((UINT64_C(1) << count) - 1)) << 8 | count;
        shelf->made[id / SEATS_A_WORD] |= UINT64_C(1) << id % SEATS_A_WORD;
    }
    return count;
}
