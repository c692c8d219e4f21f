#include "shared/sim/rule_versions.h"

#include "shared/base/memory.h"
#include "shared/sim/input.h"

const char *const MODE_NAMES[MODE_COUNT] = { "coop", "race" };

/* Each version's words are the first so many. */
static const PlayerWord WORDS[] = {
    WORD_X,          WORD_Y,          WORD_Z,           WORD_RISE,           WORD_YAW,
    WORD_CLOCK,      WORD_HOLD,       WORD_STATUS,      WORD_ACTION,         WORD_ACTION_TICKS,
    WORD_ON_GROUND,  WORD_LIFT,       WORD_LIVES,       WORD_BUTTONS,        WORD_WARPS,
    WORD_INVINCIBLE, WORD_SHIELD,     WORD_FLATTENED,   WORD_BREATH,         WORD_OUT,
    WORD_TELEPORT,   WORD_CHECKPOINT, WORD_FINISH_TIME, WORD_SPEED,          WORD_SLIP,
    WORD_FORM,       WORD_BUSY,       WORD_NO_GRIP,     WORD_POWER,          WORD_CHARGE,
    WORD_INVERTED,   WORD_SPARED,     WORD_DYNAMITE,    WORD_CRATE,          WORD_HEAVE,
    WORD_SEAT,       WORD_EFFORT,     WORD_RECALL,      WORD_PARKED,         WORD_PARKED_X,
    WORD_PARKED_Y,   WORD_PARKED_Z,   WORD_PARKED_YAW,  WORD_LATE_JUMP,      WORD_EARLY_JUMP,
    WORD_RISING,     WORD_STALE,      WORD_OFFER,       WORD_OWN_CHECKPOINT,
};
static const Slot COUNTERS_1[] = { SLOT_TREASURES, SLOT_KEYS, SLOT_CHECKPOINT };

/* Version N is row N - 1. A row that has been released never changes: add another. */
static const Rules RULES[] = {
    {
        .version = 1,
        .board_version = { [MODE_COOP] = 1, [MODE_RACE] = 1 },
        .layout = { WORDS, 23, COUNTERS_1, COUNT_OF(COUNTERS_1), .all_slots = 8195 },
        .object_kinds = OBJECT_SLIME + 1,
        .block_ids = NUMBERED_BLOCK_IDS,
        .contacts = CONTACTS_STANDARD + 1,
        .buttons = BUTTON_JUMP | BUTTON_ACTION | BUTTON_RESPAWN,
        .out_wait = 20 * TICKS_PER_SECOND,
        .last_call = 15 * TICKS_PER_SECOND,
        .results = 8 * TICKS_PER_SECOND,
    },
    {
        .version = 2,
        .board_version = { [MODE_COOP] = 2, [MODE_RACE] = 1 },
        .layout = { WORDS, 49, COUNTERS_1, COUNT_OF(COUNTERS_1), .all_slots = 14964,
                    .offer_slots = 64, .team_totals = true },
        .object_kinds = OBJECT_LEVER + 1,
        .block_ids = ID_LAST_GATE + 1,
        .contacts = CONTACTS_ORIGINAL + 1,
        .buttons = BUTTON_JUMP | BUTTON_ACTION | BUTTON_RESPAWN | BUTTON_DOWN | BUTTON_ASSIST,
        .boosts = true,
        .own_checkpoints = true,
        .hatching = true,
        .shared_finish = true,
        .regroup = TICKS_PER_SECOND / 2,
        .out_wait = 20 * TICKS_PER_SECOND,
        .last_call = 60 * TICKS_PER_SECOND,
        .results = 8 * TICKS_PER_SECOND,
    },
};

const Rules *rules_latest(void)
{
    return &RULES[COUNT_OF(RULES) - 1];
}

const Rules *rules_find(uint32_t version)
{
    return version >= 1 && version <= COUNT_OF(RULES) ? &RULES[version - 1] : NULL;
}

bool rules_know_world(const Rules *rules, const World *world)
{
    for (uint32_t kind = rules->object_kinds; kind < OBJECT_KIND_COUNT; kind++) {
        if (world->kind_counts[kind] > 0) {
            return false;
        }
    }
    /* Wiring came with the levers. A lift may wait for a signal in a world that has none. */
    return (world->wiring.signal_count == 0 || rules->object_kinds > OBJECT_LEVER) &&
           world->highest_block < rules->block_ids && world->contacts < rules->contacts;
}
