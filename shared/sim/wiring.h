/* How a world is wired: plates and levers send named signals, and gates and lifts need them.
 * This is the part that never changes. signals.h has what is on, and what is open. */
#pragma once
#include "shared/base/error.h"
#include "shared/sim/block.h"
#include "shared/sim/object.h"
#include "shared/sim/progress_slots.h"

enum {
    SIGNAL_NAME_BYTES = 32,
    MAX_SIGNALS = 256,
    MAX_NEEDS = 16, /* Of one gate or lift. */
    MAX_PLATES = 512,
    MAX_LEVERS = 512,
    MAX_SIGNAL_LIFTS = 256,
    MAX_GATE_CELLS = 65536, /* In all the gates' boxes together. */
};

/* A sensor is what notices bodies: each plate, and after them each gate. */
enum { MAX_WIRING_SENSORS = MAX_PLATES + MAX_GATES, SENSORS_PER_SLOT = 16 };

/* The slots that each part has in a progress. A stamp is the world clock at the last change,
 * negated if that was to off, or 0 if there has been none. */
enum { SENDER_STAMP, SLOTS_PER_SENDER };
enum { GATE_OPENED, GATE_SHUT, SLOTS_PER_GATE }; /* The clock at which it last did each. */
enum { LIFT_STAMP, LIFT_RUN, SLOTS_PER_LIFT };   /* LIFT_RUN: how far into its loop it was then. */

enum {
    MAX_WIRING_SLOTS = 1 + MAX_SIGNALS + MAX_WIRING_SENSORS +
                       MAX_WIRING_SENSORS / SENSORS_PER_SLOT +
                       SLOTS_PER_SENDER * (MAX_PLATES + MAX_LEVERS) + SLOTS_PER_GATE * MAX_GATES +
                       SLOTS_PER_LIFT * MAX_SIGNAL_LIFTS,
};

typedef uint8_t SignalId;

typedef struct Signal {
    char name[SIGNAL_NAME_BYTES];
    uint32_t sender_count; /* These two are worked out by wiring_finish. */
    uint32_t receiver_count;
} Signal;

/* At least one, and each once. */
typedef struct Needs {
    SignalId signals[MAX_NEEDS];
    uint32_t count;
} Needs;

typedef struct Sender {
    uint32_t object;
    SignalId signal;
    Slot slot;
} Sender;

/* Its cells are those of its box that hold its own block, as later lines may overwrite some. */
typedef struct SignalGate {
    CellRange box;
    Needs needs;
    Slot first_slot;
} SignalGate;

typedef struct SignalLift {
    uint32_t object;
    Needs needs;
    Slot first_slot;
} SignalLift;

/* The arrays are owned, and in the world's order. Object.wire leads from an object to its item. */
typedef struct Wiring {
    Signal *signals;
    Sender *plates;
    Sender *levers;
    SignalGate *gates;
    SignalLift *lifts;
    uint32_t signal_count, plate_count, lever_count, gate_count, lift_count;

    /* Worked out by wiring_finish. */
    uint32_t slot_count;
    Slot unsettled_slot;    /* 1 from a change until the gates and lifts have answered it. */
    Slot first_signal_slot; /* For each signal, how many of its senders are on. */
    Slot first_sensor_slot; /* For each sensor, who is on it. */
    Slot first_held_slot;   /* A bit for each sensor that anything is on. */
} Wiring;

void wiring_free(Wiring *wiring);

/* Finds a signal in any letter case, adding it if it is new. A name is one word. */
bool wiring_name_signal(Wiring *wiring, const char *name, SignalId *signal, Error *error);
/* One that it has already is not added again. */
bool needs_add(Needs *needs, SignalId signal, Error *error);

/* These refuse the wrong kind of object, and what is over a limit. `index` is the object's. */
bool wiring_add_sender(Wiring *wiring, Object *object, uint32_t index, SignalId signal,
                       Error *error);
bool wiring_add_lift(Wiring *wiring, Object *object, uint32_t index, const Needs *needs,
                     Error *error);
bool wiring_add_gate(Wiring *wiring, CellRange box, const Needs *needs, Error *error);

/* Gives out slots from `first_slot` on, and numbers the signals by their first use, so that
 * neither their names nor the order of a file's lines matters to play. */
void wiring_finish(Wiring *wiring, uint32_t first_slot);

static inline uint32_t wiring_sensor_count(const Wiring *wiring)
{
    return wiring->plate_count + wiring->gate_count;
}

/* NULL unless the object is a plate or a lever that sends a signal. */
static inline const Sender *wiring_sender(const Wiring *wiring, const Object *object)
{
    if (object->wire == 0 || object->kind == OBJECT_LIFT) {
        return NULL;
    }
    return &(object->kind == OBJECT_PLATE ? wiring->plates : wiring->levers)[object->wire - 1];
}

/* NULL unless the object is a lift that needs signals. */
static inline const SignalLift *wiring_lift(const Wiring *wiring, const Object *object)
{
    return object->wire != 0 && object->kind == OBJECT_LIFT ? &wiring->lifts[object->wire - 1]
                                                            : NULL;
}

/* The gate that a block of the kind BLOCK_GATE is part of. */
static inline const SignalGate *wiring_gate(const Wiring *wiring, BlockId id)
{
    return &wiring->gates[id - ID_FIRST_GATE];
}

static inline BlockId gate_block(const Wiring *wiring, const SignalGate *gate)
{
    return (BlockId)(ID_FIRST_GATE + (gate - wiring->gates));
}
