#include "shared/replay/round_state.h"

#include "shared/base/memory.h"
#include "shared/sim/hash.h"

uint64_t round_chain(uint64_t chain, const Round *round)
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

static void put(Buffer *out, const int32_t *words, size_t count)
{
    uint8_t *bytes = buffer_extend(out, 4 * count);
    for (size_t i = 0; i < count; i++) {
        store_u32(bytes + 4 * i, (uint32_t)words[i]);
    }
}

static void put_progress(Buffer *out, const Progress *progress)
{
    const int32_t latest = (int32_t)((progress->serial - 1) % CHANGE_LOG_SIZE);
    const int32_t head[] = { (int32_t)progress->serial, progress->log[latest].slot,
                             progress->log[latest].value };
    put(out, head, COUNT_OF(head));
    put(out, progress->values, progress->count);
}

void round_save(const Round *round, Buffer *out)
{
    const int32_t head[] = { (int32_t)round->phase, (int32_t)round->outcome, round->clock,
                             round->ends };
    out->size = 0;
    put(out, head, COUNT_OF(head));
    put_progress(out, &round->team);
    for (uint32_t i = 0; i < round->seat_count; i++) {
        const Seat *seat = &round->seats[i];
        /* Only a seat never used has no lives and yet plays. Those who have left may return. */
        if (seat->player.lives == 0 && seat->player.status == PLAYER_PLAYING) {
            continue;
        }
        const int32_t rest[] = { (int32_t)i,
                                 seat->taken | seat->kept << 1,
                                 seat->idle,
                                 seat->score.best_time,
                                 seat->score.treasures,
                                 seat->score.deaths };
        put(out, rest, COUNT_OF(rest));
        put(out, player_to_words(&seat->player).at, PLAYER_WORDS);
        if (round->stage.mode == MODE_RACE) {
            put_progress(out, &seat->own);
        }
    }
}
