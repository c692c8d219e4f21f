#include "server/admin/departures.h"

static bool is_same(const Person *a, const Person *b)
{
    return memcmp(a->key.bytes, b->key.bytes, KEY_BYTES) == 0 && strcmp(a->name, b->name) == 0;
}

void departures_add(Departures *departures, const Person *person, Date date)
{
    uint32_t place = 0;
    while (place < departures->count && place < MAX_DEPARTURES - 1 &&
           !is_same(&departures->items[place].person, person)) {
        place++;
    }
    departures->count += place == departures->count;
    memmove(departures->items + 1, departures->items, place * sizeof *departures->items);
    departures->items[0] = (Departure){ *person, date };
}

const Departure *departures_find(const Departures *departures, const char *who)
{
    for (uint32_t i = 0; i < departures->count; i++) {
        const Person *person = &departures->items[i].person;
        if (who_matches(who, person->id, person->name)) {
            return &departures->items[i];
        }
    }
    return NULL;
}
