#include "server/store/rulings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

const char *const RULING_NAMES[RULING_KIND_COUNT] = { "ban",       "mute",    "admin",   "allow",
                                                      "moderator", "builder", "onlooker" };

void range_to_subject(AddressRange range, char subject[SUBJECT_BYTES])
{
    const uint32_t first = range_first(range);
    const int size = snprintf(subject, SUBJECT_BYTES, "%u.%u.%u.%u", first >> 24,
                              first >> 16 & 0xFF, first >> 8 & 0xFF, first & 0xFF);
    if (range.prefix < ADDRESS_BITS) {
        snprintf(subject + size, (size_t)(SUBJECT_BYTES - size), "/%u", range.prefix);
    }
}

/* Finds where it is, or else where it belongs. */
static bool locate(const Rulings *rulings, RulingKind kind, const char *subject, uint32_t *place)
{
    uint32_t low = 0;
    for (uint32_t high = rulings->count; low < high;) {
        *place = low + (high - low) / 2;
        const Ruling *item = &rulings->items[*place];
        const int order =
            item->kind == kind ? strcmp(item->subject, subject) : (int)item->kind - (int)kind;
        if (order == 0) {
            return true;
        }
        if (order < 0) {
            low = *place + 1;
        } else {
            high = *place;
        }
    }
    *place = low;
    return false;
}

const Ruling *rulings_find(const Rulings *rulings, RulingKind kind, const char *subject, Date date)
{
    uint32_t place = 0;
    const bool found = locate(rulings, kind, subject, &place);
    return found && ruling_holds(&rulings->items[place], date) ? &rulings->items[place] : NULL;
}

const Ruling *rulings_find_host(const Rulings *rulings, RulingKind kind, uint32_t host, Date date)
{
    const Ruling *found = NULL;
    for (uint32_t prefix = ADDRESS_BITS; !found && prefix > 0; prefix--) {
        if (prefix == ADDRESS_BITS || rulings->prefixes & 1U << prefix) {
            char subject[SUBJECT_BYTES];
            range_to_subject((AddressRange){ host, prefix }, subject);
            found = rulings_find(rulings, kind, subject, date);
        }
    }
    return found;
}

void rulings_put(Rulings *rulings, const Ruling *ruling)
{
    const char *slash = strchr(ruling->subject, '/');
    rulings->prefixes |= slash ? 1U << strtoul(slash + 1, NULL, 10) % ADDRESS_BITS : 0;
    uint32_t place = 0;
    if (!locate(rulings, ruling->kind, ruling->subject, &place)) {
        rulings->items = memory_resize(rulings->items, rulings->count + 1, sizeof(Ruling));
        memmove(rulings->items + place + 1, rulings->items + place,
                (rulings->count++ - place) * sizeof(Ruling));
    }
    rulings->items[place] = *ruling;
}

void rulings_remove(Rulings *rulings, const Ruling *ruling)
{
    uint32_t place = 0;
    if (locate(rulings, ruling->kind, ruling->subject, &place)) {
        memmove(rulings->items + place, rulings->items + place + 1,
                (--rulings->count - place) * sizeof(Ruling));
    }
}

void rulings_free(Rulings *rulings)
{
    free(rulings->items);
    *rulings = (Rulings){ 0 };
}
