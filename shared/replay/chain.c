#include "shared/replay/chain.h"

#include "shared/base/memory.h"
#include "shared/sim/hash.h"

uint64_t chain_add_tick(uint64_t chain, const Round *round)
{
    const int32_t head[] = { (int32_t)round->phase, round->clock };
    chain = hash_words(chain, head, COUNT_OF(head));
    for (uint32_t i = 0; i < round->seat_count; i++) {
        const Seat *seat = &round->seats[i];
        if (seat->taken) {
            const Progress *progress = round_progress(round, i);
            const Change latest = progress->log[(progress->serial - 1) % CHANGE_LOG_SIZE];
            const int32_t rest[] = { (int32_t)i,          seat->input.forward,
                                     seat->input.strafe,  seat->input.turn,
                                     seat->input.buttons, (int32_t)progress->serial,
                                     latest.slot,         latest.value };
            chain = hash_words(chain, player_to_words(&seat->player).at, PLAYER_WORDS);
            chain = hash_words(chain, rest, COUNT_OF(rest));
        }
    }
    return chain;
}
