#include "server/game/time_text.h"

#include <stdio.h>

#include "shared/sim/units.h"

TimeText time_text_of(int64_t ticks)
{
    const long long seconds = ticks / TICKS_PER_SECOND;
    TimeText text;
    snprintf(text.text, sizeof text.text, "%d:%02d.%02d", (int)(seconds / 60), (int)(seconds % 60),
             (int)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    return text;
}
