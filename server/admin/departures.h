/* Who has just left or changed name, so that they can still be named in a ban. It is kept in memory
 * only, as it holds addresses. */
#pragma once
#include "server/game/person.h"
#include "server/store/rulings.h"

enum { MAX_DEPARTURES = 256 };

typedef struct Departure {
    Person person;
    Date date;
} Departure;

/* Newest first, with one for each key and name at most. All zero is empty. */
typedef struct Departures {
    Departure items[MAX_DEPARTURES];
    uint32_t count;
} Departures;

void departures_add(Departures *departures, const Person *person, Date date);
/* The latest with that number or name, or NULL. */
const Departure *departures_find(const Departures *departures, const char *who);
