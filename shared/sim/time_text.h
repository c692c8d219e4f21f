/* A time in ticks, as players read it. */
#pragma once
#include <stdint.h>

typedef struct TimeText {
    char text[24];
} TimeText;

/* Such as "1:02.35", or "1:02". Both round down, and show less than 0 as 0. */
TimeText time_text_of(int64_t ticks);
TimeText time_text_in_seconds(int64_t ticks);
