/* What differs between one release's rules and another's, as a value. Live play uses the latest,
 * and a replay those that it names. The step reads these fields, and never asks for the version.
 * docs/extending.md shows how to add a rule. */
#pragma once
#include "shared/sim/state_layout.h"

typedef enum { MODE_COOP, MODE_RACE, MODE_COUNT } Mode;

extern const char *const MODE_NAMES[MODE_COUNT];

typedef struct Rules {
    uint32_t version;
    /* The earliest version whose times in each mode compare with these, and so share boards. */
    uint32_t board_version[MODE_COUNT];
    StateLayout layout;

    /* What there is. Each count is of the first so many. */
    uint32_t object_kinds;
    uint32_t block_ids;
    uint32_t contacts;
    uint8_t buttons;

    /* In co-op. */
    bool boosts;
    bool own_checkpoints;
    bool hatching;      /* A touch brings back whoever is out. Without it, a new checkpoint does. */
    bool shared_finish; /* Those who are not at the exit by the end have finished too. */

    /* Ticks. */
    int32_t regroup;   /* From all being out until all are back. With 0, the round is lost. */
    int32_t out_wait;  /* Out of lives in co-op, until one is back. */
    int32_t last_call; /* From a team's first finish to the end of play. */
    int32_t results;
} Rules;

const Rules *rules_latest(void);
/* NULL for a version that this release does not know. */
const Rules *rules_find(uint32_t version);
/* False if the world has something that only later rules have. */
bool rules_know_world(const Rules *rules, const World *world);
