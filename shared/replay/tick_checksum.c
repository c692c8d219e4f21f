#include "shared/replay/tick_checksum.h"

#include "shared/base/memory.h"
#include "shared/sim/hash.h"

uint64_t tick_checksum_add(uint64_t chain, const Round *round)
{
    const StateLayout *layout = &round->stage.rules->layout;
    const int32_t head[] = { (int32_t)round->phase, round->clock };
    chain = hash_words(chain, head, COUNT_OF(head));
    for (uint32_t i = 0; i < round->seat_count; i++) {
        const Seat *seat = &round->seats[i];
        if (seat->taken) {
            const Progress *progress = round_progress(round, i);
            const Change latest = progress_latest(progress);
            const int32_t rest[] = { (int32_t)i,
                                     seat->input.forward,
                                     seat->input.strafe,
                                     seat->input.turn,
                                     seat->input.buttons,
                                     (int32_t)progress->serial,
                                     layout_number(layout, latest.slot),
                                     latest.value };
            chain = hash_player(chain, layout, &seat->player);
            chain = hash_words(chain, rest, COUNT_OF(rest));
        }
    }
    return chain;
}
