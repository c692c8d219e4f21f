/* One player's state. It has no pointers, so saving and rewinding it are assignments. */
#pragma once
#include "shared/sim/events.h"
#include "shared/sim/form.h"
#include "shared/sim/progress_slots.h"

enum {
    STARTING_LIVES = 3,
    MAX_LIVES = 9,
    INVINCIBLE_TICKS = DURATION(200),
    BLINK_TICKS = DURATION(10),
    SHIELD_TICKS = DURATION(500),
    FLATTENED_TICKS = DURATION(1000),
    BREATH_TICKS = DURATION(2500),
    LOW_BREATH_TICKS = BREATH_TICKS / 4,
    TELEPORT_TICKS = DURATION(640),
    JUST_TELEPORTED = -1,
    FULL_CHARGE = 3600, /* Which each power's ticks divide. */
    MAX_BUSY_TICKS = DURATION(180),
    NO_GRIP_TICKS = DURATION(25),
    BAR_JUMP_TICKS = DURATION(50),
    FULL_EFFORT_TICKS = DURATION(100),
    RECALL_TICKS = DURATION(300),
    FORGIVEN_TICKS = 6, /* By which a jump with BUTTON_ASSIST may be late or early. */
    FALL_DEATH_Y = -10 * BLOCK,
};

typedef enum {
    PLAYER_PLAYING,
    PLAYER_OUT,      /* Of lives, in co-op: an egg at their checkpoint, until it hatches. */
    PLAYER_FINISHED, /* At the open exit, or sharing the finish of those who are. */
    PLAYER_STATUS_COUNT,
} PlayerStatus;

typedef enum {
    ACTION_STOP,
    ACTION_MARCH,
    ACTION_TURN,
    ACTION_JUMP,
    ACTION_AIR,
    ACTION_SWIM,
    ACTION_CROUCH,
    ACTION_PUSH,
    ACTION_PULL,
    ACTION_USE, /* Held still: eating, drinking, mounting, or busy with dynamite. */
    ACTION_COUNT,
} Action;

extern const char *const ACTION_NAMES[ACTION_COUNT];

typedef enum { POWER_NONE, POWER_LOLLIPOP, POWER_POTION, POWER_COUNT } Power;

/* The vehicle that a player has left, which only they can board again. */
typedef struct Parked {
    Form form; /* FORM_FOOT for none. */
    Vec3 feet;
    int32_t yaw;
} Parked;

/* What BUTTON_ASSIST remembers. All 0 without it. */
typedef struct Assist {
    uint8_t late;  /* Ticks left in which to jump, after walking off support. */
    uint8_t early; /* Ticks left for a press in the air to become a jump. */
    bool rising;   /* In a jump that letting go would cut short. */
    uint8_t stale; /* A bit for each direction that has been held since before a respawn. */
} Assist;

typedef struct Player {
    Vec3 position; /* The feet: the bottom centre of the body. */
    int32_t rise;  /* Units a tick, upward. */
    int32_t speed; /* The same, along the yaw. 0 on foot, as walking has no inertia. */
    int32_t slip;  /* The same, to the right. */
    Form form;     /* See player_form. */
    int32_t yaw;
    int32_t clock; /* The world clock as of this state. */
    int32_t hold;  /* Ticks of countdown left, during which nothing but the clock moves. */
    PlayerStatus status;
    Action action;
    int32_t action_ticks; /* Since the action began: the animation's clock. */
    bool on_ground;
    uint16_t lift; /* The object index, plus 1, of the deck underfoot, or 0. */
    uint8_t lives;
    uint8_t buttons; /* Held on the last tick, to tell a press from a hold. */
    uint8_t warps;   /* Counts respawns and teleports, which a view must not smooth. */

    /* Ticks left. */
    int32_t invincible;
    int32_t shield;
    int32_t flattened;
    int32_t breath;
    int32_t out;
    int32_t busy; /* Held still. */
    int32_t no_grip;

    Power power;
    int32_t charge; /* See powers.h. */
    bool inverted;
    bool spared;       /* By mines, until clear of them and of the vehicle just left. */
    uint16_t dynamite; /* The object index, plus 1, of the stick carried, or 0. */
    uint16_t crate;    /* Its place among the crates, plus 1, while one is pushed or pulled. */
    uint8_t heave;     /* Which way, as way_quarter gives it. */
    uint16_t seat;     /* In co-op. It says whose a blast is, and whom a mine follows. */
    int32_t effort;    /* Ticks spent on that crate, or in swinging up from a bar. */
    int32_t recall;    /* Ticks spent in sending a crate home. */
    Parked parked;
    Assist assist;
    uint8_t offer;           /* Its place among the offers, plus 1, while offering a boost. */
    uint16_t own_checkpoint; /* In co-op: the object index, plus 1, of the last touched, or 0. */

    int32_t teleport;    /* Ticks spent under a teleporter, or JUST_TELEPORTED. */
    int32_t checkpoint;  /* While out: the one at which they wait. */
    int32_t finish_time; /* The clock at the exit, once finished. 0 for a shared finish. */
    EventTally tally;
} Player;

static inline Form player_form(const Player *player)
{
    return player->flattened > 0 ? FORM_FLAT : player->form;
}

static inline bool player_offers_boost(const Player *player)
{
    return player->offer != 0;
}

/* Every field, with its name as a word, its type and its range. The order is part of the protocol,
 * and those that change most come first. */
#define PLAYER_FIELDS(FIELD)                                                 \
    FIELD(X, position.x, int32_t, -MAX_COORDINATE, MAX_COORDINATE)           \
    FIELD(Y, position.y, int32_t, -MAX_COORDINATE, MAX_COORDINATE)           \
    FIELD(Z, position.z, int32_t, -MAX_COORDINATE, MAX_COORDINATE)           \
    FIELD(RISE, rise, int32_t, -BLOCK, BLOCK)                                \
    FIELD(YAW, yaw, int32_t, 0, FULL_TURN - 1)                               \
    FIELD(CLOCK, clock, int32_t, -MAX_LEG_TICKS, MAX_CLOCK)                  \
    FIELD(HOLD, hold, int32_t, 0, MAX_LEG_TICKS)                             \
    FIELD(STATUS, status, PlayerStatus, 0, PLAYER_STATUS_COUNT - 1)          \
    FIELD(ACTION, action, Action, 0, ACTION_COUNT - 1)                       \
    FIELD(ACTION_TICKS, action_ticks, int32_t, 0, MAX_CLOCK)                 \
    FIELD(ON_GROUND, on_ground, bool, 0, 1)                                  \
    FIELD(LIFT, lift, uint16_t, 0, MAX_OBJECTS)                              \
    FIELD(TALLY_0, tally.words[0], uint32_t, INT32_MIN, INT32_MAX)           \
    FIELD(LIVES, lives, uint8_t, 0, MAX_LIVES)                               \
    FIELD(BUTTONS, buttons, uint8_t, 0, BUTTON_ALL)                          \
    FIELD(WARPS, warps, uint8_t, 0, UINT8_MAX)                               \
    FIELD(LATE_JUMP, assist.late, uint8_t, 0, FORGIVEN_TICKS)                \
    FIELD(EARLY_JUMP, assist.early, uint8_t, 0, FORGIVEN_TICKS + 1)          \
    FIELD(RISING, assist.rising, bool, 0, 1)                                 \
    FIELD(INVINCIBLE, invincible, int32_t, 0, INVINCIBLE_TICKS)              \
    FIELD(SHIELD, shield, int32_t, 0, SHIELD_TICKS)                          \
    FIELD(FLATTENED, flattened, int32_t, 0, FLATTENED_TICKS)                 \
    FIELD(BREATH, breath, int32_t, 0, BREATH_TICKS)                          \
    FIELD(OUT, out, int32_t, 0, MAX_LEG_TICKS)                               \
    FIELD(TELEPORT, teleport, int32_t, JUST_TELEPORTED, TELEPORT_TICKS)      \
    FIELD(CHECKPOINT, checkpoint, int32_t, 0, MAX_OBJECTS)                   \
    FIELD(FINISH_TIME, finish_time, int32_t, 0, MAX_CLOCK)                   \
    FIELD(SPEED, speed, int32_t, -BLOCK, BLOCK)                              \
    FIELD(SLIP, slip, int32_t, -BLOCK, BLOCK)                                \
    FIELD(FORM, form, Form, 0, FORM_FLAT - 1)                                \
    FIELD(BUSY, busy, int32_t, 0, MAX_BUSY_TICKS)                            \
    FIELD(NO_GRIP, no_grip, int32_t, 0, NO_GRIP_TICKS)                       \
    FIELD(POWER, power, Power, 0, POWER_COUNT - 1)                           \
    FIELD(CHARGE, charge, int32_t, 0, FULL_CHARGE)                           \
    FIELD(INVERTED, inverted, bool, 0, 1)                                    \
    FIELD(SPARED, spared, bool, 0, 1)                                        \
    FIELD(DYNAMITE, dynamite, uint16_t, 0, MAX_OBJECTS)                      \
    FIELD(CRATE, crate, uint16_t, 0, MAX_CRATES)                             \
    FIELD(HEAVE, heave, uint8_t, 0, LEVEL_WAYS - 1)                          \
    FIELD(SEAT, seat, uint16_t, 0, MAX_PLAYERS - 1)                          \
    FIELD(EFFORT, effort, int32_t, 0, FULL_EFFORT_TICKS)                     \
    FIELD(RECALL, recall, int32_t, 0, RECALL_TICKS)                          \
    FIELD(PARKED, parked.form, Form, 0, FORM_SKATEBOARD)                     \
    FIELD(PARKED_X, parked.feet.x, int32_t, -MAX_COORDINATE, MAX_COORDINATE) \
    FIELD(PARKED_Y, parked.feet.y, int32_t, -MAX_COORDINATE, MAX_COORDINATE) \
    FIELD(PARKED_Z, parked.feet.z, int32_t, -MAX_COORDINATE, MAX_COORDINATE) \
    FIELD(PARKED_YAW, parked.yaw, int32_t, 0, FULL_TURN - 1)                 \
    FIELD(STALE, assist.stale, uint8_t, 0, UINT8_MAX)                        \
    FIELD(OFFER, offer, uint8_t, 0, MAX_OFFERS)                              \
    FIELD(OWN_CHECKPOINT, own_checkpoint, uint16_t, 0, MAX_OBJECTS)          \
    FIELD(TALLY_1, tally.words[1], uint32_t, INT32_MIN, INT32_MAX)           \
    FIELD(TALLY_2, tally.words[2], uint32_t, INT32_MIN, INT32_MAX)           \
    FIELD(TALLY_3, tally.words[3], uint32_t, INT32_MIN, INT32_MAX)           \
    FIELD(TALLY_4, tally.words[4], uint32_t, INT32_MIN, INT32_MAX)

#define AS_WORD_ID(id, name, type, min, max) WORD_##id,
typedef enum { PLAYER_FIELDS(AS_WORD_ID) PLAYER_WORDS } PlayerWord;

/* The state as plain numbers, for comparing, hashing and sending: never the struct's padding. */
typedef struct PlayerWords {
    int32_t at[PLAYER_WORDS];
} PlayerWords;

PlayerWords player_to_words(const Player *player);
/* False if a number is one that no player could have. */
bool player_from_words(const PlayerWords *words, Player *player);
bool player_equal(const Player *a, const Player *b);

/* Whether the blinking that follows a respawn hides the sprite on this tick. */
bool player_is_blinked_out(const Player *player);
