#include "shared/sim/time_text.h"

#include <stdio.h>

#include "shared/sim/units.h"

TimeText time_text_in_seconds(int64_t ticks)
{
    const int64_t seconds = ticks > 0 ? ticks / TICKS_PER_SECOND : 0;
    TimeText time;
    snprintf(time.text, sizeof time.text, "%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
    return time;
}

TimeText time_text_of(int64_t ticks)
{
    const int64_t rest = ticks > 0 ? ticks % TICKS_PER_SECOND : 0;
    TimeText time;
    snprintf(time.text, sizeof time.text, "%.16s.%02d", time_text_in_seconds(ticks).text,
             (int)(rest * 100 / TICKS_PER_SECOND));
    return time;
}
