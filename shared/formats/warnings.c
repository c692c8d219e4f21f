#include "shared/formats/warnings.h"

#include <stdarg.h>
#include <stdio.h>

void warnings_add(Warnings *warnings, const char *format, ...)
{
    if (warnings->count == MAX_WARNINGS) {
        snprintf(warnings->items[MAX_WARNINGS - 1], sizeof warnings->items[0], "and more");
        return;
    }
    warnings->placed[warnings->count] = false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warnings->items[warnings->count++], sizeof warnings->items[0], format, arguments);
    va_end(arguments);
}

void warnings_point_at(Warnings *warnings, Cell place)
{
    warnings->placed[warnings->count - 1] = true;
    warnings->places[warnings->count - 1] = place;
}

void warnings_tally(Warnings *warnings, const char *kind, uint32_t count, const char *fate)
{
    if (count > 0) {
        warnings_add(warnings, "%s: %u %s", kind, count, fate);
    }
}

void warnings_places(Warnings *warnings, const char *kind, Places places, const char *fault)
{
    if (places.count > 0) {
        warnings_add(warnings, "%s: %u %s (%s %d %d %d)", kind, places.count, fault,
                     places.count == 1 ? "at" : "the first at", places.first.x, places.first.y,
                     places.first.z);
        warnings_point_at(warnings, places.first);
    }
}
