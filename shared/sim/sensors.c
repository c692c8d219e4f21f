#include "shared/sim/sensors.h"

#include <assert.h>

#include "shared/sim/signals.h"

enum { PLATE_HALF_SIDE = LENGTH(40), PLATE_HEIGHT = LENGTH(10) };

/* A sensor's slot says whether a crate is on it, and names the two lowest seats that are, each
 * plus 1. A client knows only its own player, and with two it can always tell whether the sensor is
 * still held when that one steps off. */
enum { SEAT_BITS = 12, SEAT_MASK = (1 << SEAT_BITS) - 1, HELD_BY_CRATE = 1 };

static_assert((int)MAX_PLAYERS <= SEAT_MASK, "any seat fits");
static_assert(1 << (2 * SEAT_BITS + 1) <= MAX_CLOCK, "and the whole is a value that can be sent");

typedef struct Holders {
    uint16_t first, second;
    bool crate;
} Holders;

/* What this step has found. Only a sensor with its bit set has holders: the rest is never read. */
typedef struct Survey {
    const Team *team;
    uint16_t bits[MAX_WIRING_SENSORS / SENSORS_PER_SLOT];
    Holders *holders; /* For each sensor. */
} Survey;

static int32_t pack(Holders holders)
{
    return (holders.second << SEAT_BITS | holders.first) << 1 | (holders.crate ? HELD_BY_CRATE : 0);
}

static void add_seat(Holders *holders, uint16_t seat)
{
    if (seat == 0 || seat == holders->first || seat == holders->second) {
        return;
    }
    if (holders->first == 0 || seat < holders->first) {
        holders->second = holders->first;
        holders->first = seat;
    } else if (holders->second == 0 || seat < holders->second) {
        holders->second = seat;
    }
}

bool sensor_holds_crate(int32_t value)
{
    return value & HELD_BY_CRATE;
}

bool sensor_holds_player(int32_t value)
{
    return value & ~HELD_BY_CRATE;
}

static bool plate_is_under(const Object *object, Box body)
{
    const Box plate = cube_around(object->route.from, PLATE_HALF_SIDE);
    const int32_t height = body.min.y - (object->route.from.y - HALF_BLOCK);
    return object->kind == OBJECT_PLATE && object->wire != 0 && height >= 0 &&
           height < PLATE_HEIGHT && boxes_in_line(body, plate, AXIS_Y);
}

bool plate_gives_way(const Moment *moment, const Object *plate, Box body)
{
    return plate_is_under(plate, body) &&
           !sender_is_on(moment, wiring_sender(&moment->world->wiring, plate));
}

/* `player` is NULL for a crate. */
static void note(Survey *survey, uint32_t sensor, const Player *player)
{
    uint16_t *bits = &survey->bits[sensor / SENSORS_PER_SLOT];
    Holders *holders = &survey->holders[sensor];
    if (!(*bits >> sensor % SENSORS_PER_SLOT & 1)) {
        *bits |= (uint16_t)(1U << sensor % SENSORS_PER_SLOT);
        *holders = (Holders){ 0 };
    }
    if (player) {
        add_seat(holders, (uint16_t)((player->seat + 1) & SEAT_MASK));
    } else {
        holders->crate = true;
    }
}

static void search_for_sensors(Survey *survey, Box body, const Player *player, uint32_t near)
{
    const World *world = survey->team->now.world;
    if (world->wiring.plate_count > 0 && near & NEAR_PLATE) {
        ObjectSearch search = object_search(&world->index, box_feet(body));
        for (uint32_t i = 0; object_search_next(&search, &i);) {
            if (plate_is_under(&world->objects[i], body)) {
                note(survey, world->objects[i].wire - 1U, player);
            }
        }
    }
    if (world->wiring.gate_count > 0 && near & NEAR_GATE) {
        const CellRange cells = box_cells(body);
        FOR_EACH_CELL (cell, cells) {
            const BlockId id = world_block(world, cell);
            if (world_kind(world, id) == BLOCK_GATE) {
                note(survey, world->wiring.plate_count + id - ID_FIRST_GATE, player);
            }
        }
    }
}

static inline void note_body(Survey *survey, Box body, const Player *player)
{
    const uint32_t near = nearby_at(survey->team->now.world->nearby, box_feet(body));
    if (near & (NEAR_PLATE | NEAR_GATE)) {
        search_for_sensors(survey, body, player, near);
    }
}

static void note_all_bodies(Survey *survey)
{
    const Team *team = survey->team;
    for (uint32_t i = 0; i < team->count; i++) {
        if (player_has_body(team->players[i])) {
            note_body(survey, player_box(team->stage, team->players[i]), team->players[i]);
        }
    }
    const MoverList *crates = &team->now.world->movers.of[MOVER_CRATE];
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (!mover_is_destroyed(&team->now, crate)) {
            note_body(survey, crate_box(&team->now, crate), NULL);
        }
    }
}

/* Those whom a partial team cannot see are best taken to have stayed where they were. */
static void keep_the_unseen(const Team *team, int32_t before, Holders *holders)
{
    for (uint32_t shift = 1; shift < 2 * SEAT_BITS; shift += SEAT_BITS) {
        const uint16_t seat = (uint16_t)((uint32_t)before >> shift & SEAT_MASK);
        if (seat != team->players[0]->seat + 1) {
            add_seat(holders, seat);
        }
    }
}

/* Returns whether anything is on the sensor. */
static bool update_sensor(const Team *team, uint32_t sensor, Holders holders)
{
    const Wiring *wiring = &team->now.world->wiring;
    const Slot slot = (Slot)(wiring->first_sensor_slot + sensor);
    const int32_t before = team->progress->values[slot];
    if (team->partial) {
        keep_the_unseen(team, before, &holders);
    }
    const int32_t after = pack(holders);
    progress_update(team->progress, slot, after);
    if (sensor < wiring->plate_count) {
        sender_set(&team->now, team->progress, &wiring->plates[sensor], after != 0);
    } else if (before != after) {
        progress_update(team->progress, wiring->unsettled_slot, 1);
    }
    return after != 0;
}

void sensors_step(const Team *team)
{
    const Wiring *wiring = &team->now.world->wiring;
    Holders holders[MAX_WIRING_SENSORS];
    Survey survey = { .team = team, .holders = holders };
    note_all_bodies(&survey);
    const uint32_t count = wiring_sensor_count(wiring);
    for (uint32_t word = 0; word * SENSORS_PER_SLOT < count; word++) {
        const Slot slot = (Slot)(wiring->first_held_slot + word);
        const uint32_t found = survey.bits[word];
        uint32_t held = 0;
        for (uint32_t left = found | (uint16_t)team->progress->values[slot]; left != 0;
             left &= left - 1) {
            const uint32_t bit = (uint32_t)__builtin_ctz(left);
            const uint32_t sensor = word * SENSORS_PER_SLOT + bit;
            if (sensor < count &&
                update_sensor(team, sensor, found >> bit & 1 ? holders[sensor] : (Holders){ 0 })) {
                held |= 1U << bit;
            }
        }
        progress_update(team->progress, slot, (int32_t)held);
    }
}
