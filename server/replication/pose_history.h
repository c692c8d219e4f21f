/* Everyone's poses on the last BASELINE_TICKS ticks.
 *
 * How a player moved since some earlier tick is the same for everyone who is told of it. So each
 * such change is coded once a tick, and a client's table is mostly a matter of copying bits. */
#pragma once
#include "shared/protocol/snapshot_crowd.h"
#include "shared/sim/round.h"

enum { CODE_SHELVES = 31 };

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
    uint64_t key;      /* The tick, the age and the span, as digits in base BASELINE_TICKS. */
    CachedCode *codes; /* [seat] */
} CodeShelf;

static inline CodeShelf pose_history_shelf(const PoseHistory *history, uint32_t age, uint32_t span)
{
    const size_t shelf = (5 * age + span) % CODE_SHELVES; /* Apart, for the ages of a good link. */
    return (CodeShelf){
        .history = history,
        .key = ((uint64_t)history->tick * BASELINE_TICKS + age) * BASELINE_TICKS + span,
        .codes = history->codes + shelf * history->seat_count,
    };
}

enum { MAX_CODE_BYTES = (1 + MAX_CHANGE_BITS) / 8 + BITS_SLACK };

/* For code_shelf_write. Makes a code in `bytes`, keeps it unless it is long, and counts its bits.
 */
size_t code_shelf_make(const PoseHistory *history, uint64_t key, CachedCode *cached, PlayerId id,
                       uint8_t bytes[MAX_CODE_BYTES]);

/* Writes a kept player's row, or a newcomer's looks, as snapshot_crowd.h has them. */
static inline void code_shelf_write(CodeShelf shelf, BitWriter *writer, PlayerId id)
{
    CachedCode *cached = &shelf.codes[id];
    if (cached->key == shelf.key) {
        bits_put(writer, cached->code >> 8, cached->code & UINT8_MAX);
    } else {
        uint8_t bytes[MAX_CODE_BYTES];
        bits_append(writer, bytes, code_shelf_make(shelf.history, shelf.key, cached, id, bytes));
    }
}
