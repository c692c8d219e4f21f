/* The entries that a replay is made of, each a MessagePack record. docs/replays.md has the format.
 */
#pragma once
#include "shared/base/codec.h"
#include "shared/formats/packed_world.h"
#include "shared/sim/player_limits.h"
#include "shared/sim/round.h"

enum { INPUT_CHANGE_BYTES = 7, KEYFRAME_TICKS = 10 * TICKS_PER_SECOND };

/* The numbers are part of the format. */
typedef enum {
    ENTRY_ROUND,
    ENTRY_ENTER,
    ENTRY_RETURN,
    ENTRY_SUSPEND,
    ENTRY_LEAVE,
    ENTRY_WAKE, /* The player spoke, and so is not idle. */
    ENTRY_NOTE, /* A command that the host gave. */
    ENTRY_TICK,
    ENTRY_KEYFRAME,
    ENTRY_END, /* The recording was closed in good order. */
    ENTRY_TYPE_COUNT,
} EntryType;

typedef struct RoundEntry {
    uint32_t rules; /* Their version. If it is later than ours, nothing after it is read. */
    Mode mode;
    ProfileId movement;
    uint32_t seat_count;
    int32_t time_limit;
    WorldLabel world;
    Bytes packed; /* Empty if the world is that of the round before. */
} RoundEntry;

/* Each type uses only the fields that name it. Bytes are borrowed. */
typedef struct Entry {
    EntryType type;
    RoundEntry round;
    uint16_t seat;         /* From ENTER to WAKE. */
    char text[CHAT_BYTES]; /* ENTER: the name. NOTE. */
    Bytes bytes;           /* TICK: the inputs that changed. KEYFRAME: see keyframe.h. */
    uint32_t check;        /* TICK: the low bits of the chain, after it. */
} Entry;

/* Appends the entry, after its length. */
void entry_append(Entry *entry, Buffer *block, Buffer *scratch);
/* Takes one entry off the front of `block`. */
bool entry_take(Unpacker *unpacker, Bytes *block, Entry *entry);

void input_change_write(uint16_t seat, Input input, uint8_t out[INPUT_CHANGE_BYTES]);
uint16_t input_change_read(const uint8_t in[INPUT_CHANGE_BYTES], Input *input);
