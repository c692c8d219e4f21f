#include "shared/protocol/snapshot.h"

#include <assert.h>

#include "shared/base/bits.h"
#include "shared/protocol/snapshot_crowd.h"

enum {
    GAP_BITS = 4,
    PHASE_BITS = 3,
    WIDTH_BITS = 5,
    TICK_ORDER = 3,
    FARTHEST_TICK = 1 << 16, /* From the snapshot's. A receipt for one farther off is of no use. */
    /* The most for the message with no word of the player, and for each. A long step to a word
     * takes more than this allows for, but all of them together no more than the first does. */
    FIXED_BYTES = 64,
    WORD_BYTES = 5,
};
static_assert(MAX_SNAPSHOT_GAP == (1 << GAP_BITS) - 1, "every gap can be written");
static_assert(ROUND_PHASE_COUNT <= 1 << PHASE_BITS, "and every phase");

/* Any number but 0: how wide it is, and its bits below the highest. */
static void put_word(BitWriter *writer, uint32_t word)
{
    const uint32_t below = bits_width(word / 2);
    bits_put(writer, below | (uint64_t)(word - (1U << below)) << WIDTH_BITS, WIDTH_BITS + below);
}

static uint32_t get_word(BitReader *reader)
{
    const uint32_t below = bits_get(reader, WIDTH_BITS);
    return 1U << below | bits_get(reader, below);
}

static void put_optional(BitWriter *writer, uint32_t word)
{
    if (bits_put_flag(writer, word != 0)) {
        put_word(writer, word);
    }
}

static uint32_t get_optional(BitReader *reader)
{
    return bits_get(reader, 1) ? get_word(reader) : 0;
}

static void put_tick(BitWriter *writer, NetTick tick, NetTick near)
{
    const NetTick ahead = tick - near;
    const NetTick bounded = ahead < -FARTHEST_TICK ? -FARTHEST_TICK : ahead;
    bits_put_signed(writer, (int32_t)(bounded < FARTHEST_TICK ? bounded : FARTHEST_TICK),
                    TICK_ORDER);
}

static NetTick get_tick(BitReader *reader, NetTick near)
{
    const NetTick tick = near + bits_get_signed(reader, TICK_ORDER);
    reader->failed |= tick < 0 || tick > MAX_NET_TICK;
    return tick;
}

static uint32_t count_words(const PlayerWords *self)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < PLAYER_WORDS; i++) {
        count += self->at[i] != 0;
    }
    return count;
}

/* Each word that is not 0, after the step from the last such. Then a step of 0. */
static void put_self(BitWriter *writer, const PlayerWords *self)
{
    for (uint32_t left = count_words(self), passed = 0; left > 0; left--) {
        uint32_t step = 1;
        while (self->at[passed + step - 1] == 0) {
            step++;
        }
        passed += step;
        bits_put_unsigned(writer, step, 1);
        put_word(writer, bits_fold(self->at[passed - 1]));
    }
    bits_put_unsigned(writer, 0, 1);
}

static void get_self(BitReader *reader, PlayerWords *self)
{
    *self = (PlayerWords){ { 0 } };
    uint64_t passed = 0;
    for (uint32_t step = 0; bits_are_sound(reader) && (step = bits_get_unsigned(reader, 1)) > 0;) {
        const int32_t word = bits_unfold(get_word(reader));
        passed += step;
        /* Words that a later version has added are passed over. */
        if (passed <= PLAYER_WORDS) {
            self->at[passed - 1] = word;
        }
    }
}

static Bytes write_state(const Snapshot *snapshot, BitWriter writer)
{
    const InputReceipt *receipt = &snapshot->receipt;
    bits_put(&writer, snapshot->gap, GAP_BITS);
    put_tick(&writer, receipt->complete, snapshot->tick);
    if (bits_put_flag(&writer, receipt->timed)) {
        put_tick(&writer, receipt->latest, snapshot->tick);
        bits_put_signed(&writer, receipt->lead, TICK_ORDER);
    }
    if (bits_put_flag(&writer, snapshot->playing)) {
        bits_put(&writer, snapshot->phase, PHASE_BITS);
        bits_put(&writer, snapshot->age, AGE_BITS);
        put_optional(&writer, snapshot->viewpoint);
        put_optional(&writer, snapshot->serial);
        put_optional(&writer, snapshot->serial - snapshot->first_serial);
        put_self(&writer, &snapshot->self);
    }
    /* The crowd follows from the next whole byte, so that a reader can borrow it. */
    Bytes packed = bits_finish(&writer);
    if (snapshot->playing && snapshot->crowd.size > 0) {
        assert(snapshot->crowd.size <= MAX_DATAGRAM_PAYLOAD);
        memcpy(writer.bytes + packed.size, snapshot->crowd.data, snapshot->crowd.size);
        packed.size += snapshot->crowd.size;
    }
    return packed;
}

static bool read_state(Bytes state, Snapshot *snapshot)
{
    BitReader reader = { .bytes = state };
    InputReceipt *receipt = &snapshot->receipt;
    snapshot->gap = bits_get(&reader, GAP_BITS);
    receipt->complete = get_tick(&reader, snapshot->tick);
    receipt->timed = bits_get(&reader, 1);
    if (receipt->timed) {
        receipt->latest = get_tick(&reader, snapshot->tick);
        receipt->lead = bits_get_signed(&reader, TICK_ORDER);
        reader.failed |= abs(receipt->lead) > INPUT_WINDOW;
    }
    snapshot->playing = bits_get(&reader, 1);
    if (snapshot->playing) {
        const uint32_t phase = bits_get(&reader, PHASE_BITS);
        snapshot->phase = (RoundPhase)phase;
        snapshot->age = bits_get(&reader, AGE_BITS);
        const uint32_t viewpoint = get_optional(&reader);
        snapshot->viewpoint = (uint8_t)viewpoint;
        snapshot->serial = get_optional(&reader);
        snapshot->first_serial = snapshot->serial - get_optional(&reader);
        get_self(&reader, &snapshot->self);
        reader.failed |= phase >= ROUND_PHASE_COUNT || viewpoint > UINT8_MAX;
    }
    const size_t used = (reader.used + 7) / 8;
    if (!bits_are_sound(&reader) || state.size - used > MAX_DATAGRAM_PAYLOAD) {
        return false;
    }
    snapshot->crowd = (Bytes){ state.data + used, state.size - used };
    return true;
}

void snapshot_code(Codec *codec, Snapshot *snapshot)
{
    CODEC_INT(codec, snapshot->round, 0, UINT16_MAX);
    CODEC_INT(codec, snapshot->tick, 0, MAX_NET_TICK);
    uint8_t bytes[FIXED_BYTES + PLAYER_WORDS * WORD_BYTES + MAX_DATAGRAM_PAYLOAD];
    Bytes state =
        codec->reading ? (Bytes){ 0 } : write_state(snapshot, (BitWriter){ .bytes = bytes });
    codec_bytes(codec, &state);
    if (codec->reading && !read_state(state, snapshot)) {
        codec->failed = true;
        return;
    }
    if (snapshot->playing && snapshot->serial != snapshot->first_serial) {
        codec_bytes(codec, &snapshot->changes);
    }
}

size_t snapshot_fixed_bytes(const Snapshot *snapshot)
{
    return FIXED_BYTES + (size_t)count_words(&snapshot->self) * WORD_BYTES;
}

static void shift_word(int32_t *word, uint32_t by, int32_t sign)
{
    *word = (int32_t)((uint32_t)*word + (sign < 0 ? 0 - by : by));
}

void snapshot_shift_self(PlayerWords *restrict self, const PlayerWords *restrict base, uint32_t age,
                         int32_t sign)
{
    for (uint32_t i = 0; i < PLAYER_WORDS; i++) {
        shift_word(&self->at[i], (uint32_t)base->at[i], sign);
    }
    shift_word(&self->at[WORD_CLOCK], age, sign);
    shift_word(&self->at[WORD_ACTION_TICKS], age, sign);
}
