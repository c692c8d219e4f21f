#include "shared/sim/wiring.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/sim/grid.h"
#include "shared/sim/part_name.h"

void wiring_free(Wiring *wiring)
{
    free(wiring->signals);
    free(wiring->plates);
    free(wiring->levers);
    free(wiring->gates);
    free(wiring->lifts);
    *wiring = (Wiring){ 0 };
}

bool wiring_name_signal(Wiring *wiring, const char *name, SignalId *signal, Error *error)
{
    Signal added = { 0 };
    if (!name_copy(added.name, sizeof added.name, name, "a signal", error)) {
        return false;
    }
    uint32_t index = 0;
    while (index < wiring->signal_count && !ascii_same(wiring->signals[index].name, name)) {
        index++;
    }
    if (index == MAX_SIGNALS) {
        return FAIL(error, "a world holds at most %d signals, and '%s' is one more", MAX_SIGNALS,
                    name);
    }
    if (index == wiring->signal_count) {
        wiring->signals = memory_grow(wiring->signals, index, sizeof added);
        wiring->signals[wiring->signal_count++] = added;
    }
    *signal = (SignalId)index;
    return true;
}

bool needs_add(Needs *needs, SignalId signal, Error *error)
{
    if (memchr(needs->signals, signal, needs->count)) {
        return true;
    }
    if (needs->count == MAX_NEEDS) {
        return FAIL(error, "a gate or a lift needs at most %d signals", MAX_NEEDS);
    }
    needs->signals[needs->count++] = signal;
    return true;
}

static bool check_signal(const Wiring *wiring, SignalId signal, Error *error)
{
    return signal < wiring->signal_count || FAIL(error, "a signal has no name");
}

static bool check_needs(const Wiring *wiring, const Needs *needs, Error *error)
{
    for (uint32_t i = 0; i < needs->count; i++) {
        if (!check_signal(wiring, needs->signals[i], error)) {
            return false;
        }
    }
    return needs->count > 0 || FAIL(error, "a gate or a lift needs at least one signal");
}

bool wiring_add_sender(Wiring *wiring, Object *object, uint32_t index, SignalId signal,
                       Error *error)
{
    const bool plate = object->kind == OBJECT_PLATE;
    if ((!plate && object->kind != OBJECT_LEVER) || object->wire != 0) {
        return FAIL(error, "only a plate or a lever sends a signal, and only one");
    }
    if (!check_signal(wiring, signal, error)) {
        return false;
    }
    Sender **senders = plate ? &wiring->plates : &wiring->levers;
    uint32_t *count = plate ? &wiring->plate_count : &wiring->lever_count;
    *senders = memory_grow(*senders, *count, sizeof **senders);
    (*senders)[(*count)++] = (Sender){ .object = index, .signal = signal };
    object->wire = (uint16_t)*count;
    return true;
}

bool wiring_add_lift(Wiring *wiring, Object *object, uint32_t index, const Needs *needs,
                     Error *error)
{
    if (object->kind != OBJECT_LIFT || object->wire != 0) {
        return FAIL(error, "only a gate or a lift needs signals");
    }
    if (wiring->lift_count == MAX_SIGNAL_LIFTS) {
        return FAIL(error, "a world holds at most %d lifts that need signals", MAX_SIGNAL_LIFTS);
    }
    if (!check_needs(wiring, needs, error)) {
        return false;
    }
    wiring->lifts = memory_grow(wiring->lifts, wiring->lift_count, sizeof *wiring->lifts);
    wiring->lifts[wiring->lift_count++] = (SignalLift){ .object = index, .needs = *needs };
    object->wire = (uint16_t)wiring->lift_count;
    return true;
}

bool wiring_add_gate(Wiring *wiring, CellRange box, const Needs *needs, Error *error)
{
    int64_t cells = range_volume(box);
    if (cells == 0) {
        return FAIL(error, "a gate has no cells");
    }
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        cells += range_volume(wiring->gates[i].box);
    }
    if (wiring->gate_count == MAX_GATES) {
        return FAIL(error, "a world holds at most %d gates", MAX_GATES);
    }
    if (cells > MAX_GATE_CELLS) {
        return FAIL(error, "a world's gates fill at most %d cells in all", MAX_GATE_CELLS);
    }
    if (!check_needs(wiring, needs, error)) {
        return false;
    }
    wiring->gates = memory_grow(wiring->gates, wiring->gate_count, sizeof *wiring->gates);
    wiring->gates[wiring->gate_count++] = (SignalGate){ .box = box, .needs = *needs };
    return true;
}

/* The signals in their new order. One that nothing uses is left out. */
typedef struct Numbering {
    const Signal *old;
    Signal *signals;
    uint32_t count;
    uint16_t places[MAX_SIGNALS]; /* For each old number, the new one plus 1, or 0. */
} Numbering;

static Signal *renumber(Numbering *numbering, SignalId *signal)
{
    uint16_t *place = &numbering->places[*signal];
    if (*place == 0) {
        Signal *copy = &numbering->signals[numbering->count++];
        memcpy(copy->name, numbering->old[*signal].name, sizeof copy->name);
        *place = (uint16_t)numbering->count;
    }
    *signal = (SignalId)(*place - 1);
    return &numbering->signals[*signal];
}

static void renumber_needs(Numbering *numbering, Needs *needs)
{
    for (uint32_t i = 0; i < needs->count; i++) {
        renumber(numbering, &needs->signals[i])->receiver_count++;
    }
}

static Slot take_slots(uint32_t *next, uint32_t count)
{
    *next += count;
    return (Slot)(*next - count);
}

void wiring_finish(Wiring *wiring, uint32_t first_slot)
{
    Numbering numbering = { .old = wiring->signals,
                            .signals = memory_new(wiring->signal_count, sizeof(Signal)) };
    uint32_t next = first_slot;
    for (uint32_t i = 0; i < wiring->plate_count + wiring->lever_count; i++) {
        Sender *sender =
            i < wiring->plate_count ? &wiring->plates[i] : &wiring->levers[i - wiring->plate_count];
        renumber(&numbering, &sender->signal)->sender_count++;
        sender->slot = take_slots(&next, SLOTS_PER_SENDER);
    }
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        renumber_needs(&numbering, &wiring->gates[i].needs);
        wiring->gates[i].first_slot = take_slots(&next, SLOTS_PER_GATE);
    }
    for (uint32_t i = 0; i < wiring->lift_count; i++) {
        renumber_needs(&numbering, &wiring->lifts[i].needs);
        wiring->lifts[i].first_slot = take_slots(&next, SLOTS_PER_LIFT);
    }
    free(wiring->signals);
    wiring->signals = numbering.signals;
    wiring->signal_count = numbering.count;

    const uint32_t sensors = wiring_sensor_count(wiring);
    wiring->unsettled_slot = take_slots(&next, wiring->signal_count > 0);
    wiring->first_signal_slot = take_slots(&next, wiring->signal_count);
    wiring->first_sensor_slot = take_slots(&next, sensors);
    wiring->first_held_slot =
        take_slots(&next, (sensors + SENSORS_PER_SLOT - 1) / SENSORS_PER_SLOT);
    wiring->slot_count = next - first_slot;
}
