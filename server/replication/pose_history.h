/* Everyone's poses on the last BASELINE_TICKS ticks.
 *
 * How a player moved since some earlier tick is the same for everyone who is told of it. So each
 * such change is coded once a tick, and a client's table is mostly a matter of copying bits. */
#pragma once
#include "shared/protocol/snapshot_crowd.h"
#include "shared/sim/round.h"

/* A few bits, ready to be copied. */
typedef struct CachedCode {
    uint64_t key;  /* What they are the code of. */
    uint64_t code; /* The bits, above a byte that counts them. */
} CachedCode;

/* Makes the arrival of a seat's next player a warp from where the last one was. */
typedef struct SeatTenure {
    bool taken;
    uint8_t warp_shift; /* Added to the present player's count. */
    uint8_t next_warps;
} SeatTenure;

typedef struct PoseHistory {
    NetTick tick;
    uint32_t seat_count;
    Pose *poses;         /* [tick % BASELINE_TICKS][seat] */
    SeatTenure *tenures; /* [seat] */
    CachedCode *codes;   /* [a hash of the age and the span][seat] */
} PoseHistory;

void pose_history_init(PoseHistory *history, uint32_t seat_count);
void pose_history_free(PoseHistory *history);
void pose_history_capture(PoseHistory *history, const Round *round, NetTick tick);

/* [seat], for those that were taken `age` ticks ago. */
static inline Pose *pose_history_at(const PoseHistory *history, uint32_t age)
{
    return history->poses +
           (size_t)((uint64_t)(history->tick - age) % BASELINE_TICKS) * history->seat_count;
}

/* The codes of this tick for one age and span. An age of 0 stands for a newcomer's looks. */
typedef struct CodeShelf {
    const PoseHistory *history;
    uint32_t age;
    uint32_t span;
    uint64_t key;
    CachedCode *codes; /* [seat] */
} CodeShelf;

CodeShelf pose_history_shelf(const PoseHistory *history, uint32_t age, uint32_t span);
/* For code_shelf_write. The writer goes by value, so that the caller's can stay in registers. */
BitWriter code_shelf_write_afresh(const CodeShelf *shelf, BitWriter writer, PlayerId id);

/* Writes a kept player's row, or a newcomer's looks, as snapshot_crowd.h has them. */
static inline void code_shelf_write(const CodeShelf *shelf, BitWriter *writer, PlayerId id)
{
    const CachedCode *cached = &shelf->codes[id];
    if (cached->key == shelf->key) {
        bits_put(writer, cached->code >> 8, cached->code & UINT8_MAX);
    } else {
        *writer = code_shelf_write_afresh(shelf, *writer, id);
    }
}
