#include "shared/replay/seat_change.h"

bool seat_change_is_in_turn(const Round *round, SeatChange change)
{
    if (change.seat >= round->seat_count) {
        return false;
    }
    const Seat *seat = &round->seats[change.seat];
    switch (change.type) {
    case ENTRY_ENTER:
        return !seat->taken && !seat->kept;
    case ENTRY_RETURN:
        return seat->kept;
    case ENTRY_LEAVE:
        return seat->taken || seat->kept;
    default:
        return seat->taken;
    }
}

void seat_change_make(Round *round, SeatChange change)
{
    static void (*const CHANGES[])(Round * round, uint32_t seat) = {
        [ENTRY_ENTER] = round_enter, [ENTRY_RETURN] = round_return, [ENTRY_SUSPEND] = round_suspend,
        [ENTRY_LEAVE] = round_leave, [ENTRY_WAKE] = round_wake,
    };
    CHANGES[change.type](round, change.seat);
}
