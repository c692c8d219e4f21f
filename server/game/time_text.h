/* A time in ticks, as players read it. */
#pragma once
#include <stdint.h>

typedef struct TimeText {
    char text[24];
} TimeText;

/* Such as "1:02.35". */
TimeText time_text_of(int64_t ticks);
