/* Who a player is, in a form that outlasts the seat, and that administration may see. */
#pragma once
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/protocol/message.h"
#include "shared/transport/address.h"
#include "shared/transport/identity.h"

typedef struct Person {
    PlayerId id;
    char name[NAME_BYTES];
    PublicKey key;
    Address address;
    bool automated;
    bool connected; /* If not, their place is being kept. */
} Person;

/* A seat may change hands while the disk works, so the key goes with it. */
typedef struct Addressee {
    PlayerId id;
    PublicKey key;
} Addressee;

static inline Addressee person_addressee(const Person *person)
{
    return (Addressee){ person->id, person->key };
}

static inline bool person_has_key(const Person *person, const uint8_t key[KEY_BYTES])
{
    return memcmp(person->key.bytes, key, KEY_BYTES) == 0;
}

/* Whether `who` is that number or, if it is no number, that name. */
static inline bool who_matches(const char *who, PlayerId id, const char *name)
{
    const bool number = who[0] != '\0' && who[strspn(who, "0123456789")] == '\0';
    return number ? strtoul(who, NULL, 10) == id : ascii_same(who, name);
}
