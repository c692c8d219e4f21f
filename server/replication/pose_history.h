/* Everyone's poses on the last BASELINE_TICKS ticks.
 *
 * How a player moved since some earlier tick is the same for everyone who is told of it. So each
 * such change is coded once a tick, and a client's table is mostly a matter of copying bits. */
#pragma once
#include "shared/protocol/snapshot_crowd.h"
#include "shared/sim/round.h"

enum { CODE_SHELVES = 63, SEATS_A_WORD = 64 };

/* The codes that have been made on this tick for one age and span. An age of 0 stands for a
 * newcomer's looks. */
typedef struct CodeShelf {
    Heading heading;   /* Of seat 0. The others' poses follow its own, */
    const Pose *poses; /* as they do here, for this tick. */
    uint64_t *codes;   /* [seat]: the bits, above a byte that counts them. */
    /* A bit for each seat. Apart from the codes, so that asking seldom misses the cache. */
    uint64_t made[MAX_PLAYERS / SEATS_A_WORD];
} CodeShelf;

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
    uint64_t *codes;     /* [shelf][seat] */
    /* They are opened in order on each tick, so the first few are used most and stay cached. */
    uint32_t opened;
    CodeShelf shelves[CODE_SHELVES];
    uint8_t places[BASELINE_TICKS][BASELINE_TICKS]; /* [age][span]: where it was last opened. */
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

/* Borrowed until the next call. */
CodeShelf *pose_history_shelf(PoseHistory *history, uint32_t age, uint32_t span);

enum { MAX_CODE_BYTES = (1 + MAX_CHANGE_BITS) / 8 + BITS_SLACK };

/* For code_shelf_write. Makes a code in `bytes`, keeps it unless it is long, and counts its bits.
 */
size_t code_shelf_make(CodeShelf *shelf, PlayerId id, uint8_t bytes[MAX_CODE_BYTES]);

/* Asks the processor for what writing a row will need, whether its code is made or not. */
static inline void code_shelf_prefetch(const CodeShelf *shelf, PlayerId id)
{
    __builtin_prefetch(&shelf->codes[id]);
    __builtin_prefetch(&shelf->heading.base[id]);
    __builtin_prefetch(&shelf->heading.earlier[id]);
}

/* Writes a kept player's row, or a newcomer's looks, as snapshot_crowd.h has them. */
static inline void code_shelf_write(CodeShelf *shelf, BitWriter *writer, PlayerId id)
{
    if (shelf->made[id / SEATS_A_WORD] >> id % SEATS_A_WORD & 1) {
        bits_put(writer, shelf->codes[id] >> 8, shelf->codes[id] & UINT8_MAX);
    } else {
        uint8_t bytes[MAX_CODE_BYTES];
        bits_append(writer, bytes, code_shelf_make(shelf, id, bytes));
    }
}
