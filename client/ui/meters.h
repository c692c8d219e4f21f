/* What is running out for a player: powers, afflictions, the shield and breath. */
#pragma once
#include "client/ui/theme.h"
#include "shared/sim/player.h"

typedef enum {
    METER_SHIELD,
    METER_LOLLIPOP,
    METER_POTION,
    METER_INVERTER,
    METER_BALLOON,
    METER_FLAT,
    METER_BREATH,
    METER_COUNT,
} Meter;

typedef struct MeterReading {
    int32_t ticks; /* Left. 0 for one that is not running. */
    float share;   /* Of what it began with. */
    bool low;
} MeterReading;

MeterReading meter_read(Meter meter, const Player *player);
bool meters_are_running(const Player *player);
/* Those that are running, downward from `top` at the left edge. */
void meters_draw(Canvas *canvas, const Player *player, float top);
