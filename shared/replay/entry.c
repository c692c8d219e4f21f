#include "shared/replay/entry.h"

#include <assert.h>

enum { LENGTH_BYTES = 4, MAX_VALUES = 64 };

static_assert(MAX_PLAYERS - 1 <= UINT16_MAX, "a seat is two bytes");
static_assert(NAME_BYTES <= sizeof((Entry){ 0 }.text), "an entry's text holds a name");
static_assert(INPUT_FULL <= INT8_MAX, "forward and strafe are a byte each");
static_assert(MAX_TURN <= INT16_MAX, "a turn is two bytes");
static_assert(BUTTON_ALL <= UINT8_MAX, "the buttons are one byte");
static_assert(sizeof(Input) == 6, "a new field of the input needs a place in an input change");

static void code_round(Codec *codec, RoundEntry *round)
{
    if (rules_find(CODEC_INT(codec, round->rules, 1, UINT32_MAX))) {
        CODEC_INT(codec, round->mode, 0, MODE_COUNT - 1);
        CODEC_INT(codec, round->movement, 0, PROFILE_COUNT - 1);
        CODEC_INT(codec, round->seat_count, 1, MAX_PLAYERS);
        CODEC_INT(codec, round->time_limit, 1, MAX_CLOCK / 2);
        world_label_code(codec, &round->world);
        codec_bytes(codec, &round->packed);
    }
}

static void code_entry(Codec *codec, Entry *entry)
{
    codec_record(codec);
    const EntryType type = CODEC_INT(codec, entry->type, 0, ENTRY_TYPE_COUNT - 1);
    if (type == ENTRY_ROUND) {
        code_round(codec, &entry->round);
    }
    if (type >= ENTRY_ENTER && type <= ENTRY_WAKE) {
        CODEC_INT(codec, entry->seat, 0, MAX_PLAYERS - 1);
    }
    if (type == ENTRY_ENTER || type == ENTRY_NOTE) {
        codec_text(codec, entry->text, sizeof entry->text);
    }
    if (type == ENTRY_TICK || type == ENTRY_KEYFRAME) {
        codec_bytes(codec, &entry->bytes);
    }
    if (type == ENTRY_TICK) {
        CODEC_INT(codec, entry->check, 0, UINT32_MAX);
    }
    codec_end(codec);
}

void entry_append(Entry *entry, Buffer *block, Buffer *scratch)
{
    Codec codec;
    codec_write_to(&codec, scratch);
    code_entry(&codec, entry);
    store_u32(buffer_extend(block, LENGTH_BYTES), (uint32_t)scratch->size);
    buffer_append(block, scratch->data, scratch->size);
}

bool entry_take(Unpacker *unpacker, Bytes *block, Entry *entry)
{
    if (block->size < LENGTH_BYTES || load_u32(block->data) > block->size - LENGTH_BYTES) {
        return false;
    }
    const Bytes bytes = { block->data + LENGTH_BYTES, load_u32(block->data) };
    *block = (Bytes){ bytes.data + bytes.size, block->size - LENGTH_BYTES - bytes.size };
    *entry = (Entry){ .type = ENTRY_ROUND };
    Codec codec;
    codec_read_from(&codec, unpacker, bytes, MAX_VALUES);
    code_entry(&codec, entry);
    return !codec.failed;
}

void input_change_write(uint16_t seat, Input input, uint8_t out[INPUT_CHANGE_BYTES])
{
    store_u16(out, seat);
    out[2] = (uint8_t)input.forward;
    out[3] = (uint8_t)input.strafe;
    store_u16(out + 4, (uint16_t)input.turn);
    out[6] = input.buttons;
}

uint16_t input_change_read(const uint8_t in[INPUT_CHANGE_BYTES], Input *input)
{
    *input = (Input){ (int8_t)in[2], (int8_t)in[3], (int16_t)load_u16(in + 4), in[6] };
    return load_u16(in);
}
