/* What admins have decided about keys and addresses, in memory, so that no join waits for a disk.
 */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef int64_t Date; /* Seconds since 1970. */

typedef enum {
    RULING_BAN,
    RULING_MUTE,
    RULING_ADMIN,
    RULING_ALLOW,
    RULING_MODERATOR,
    RULING_BUILDER,
    RULING_ONLOOKER, /* May not build, even where everyone may. */
    RULING_KIND_COUNT
} RulingKind;

#define ANY_BUILDER "everyone" /* As the subject of a RULING_BUILDER. */

/* As the database spells them. */
extern const char *const RULING_NAMES[RULING_KIND_COUNT];

enum { SUBJECT_BYTES = 65, NOTE_BYTES = 160 };

typedef struct Ruling {
    RulingKind kind;
    char
        subject[SUBJECT_BYTES]; /* A key in lower-case hexadecimal, or as range_to_subject gives. */
    Date until;                 /* 0 for no end. */
    char note[NOTE_BYTES];
} Ruling;

/* In order of kind and subject, with one for each pair at most. All zero is empty. */
typedef struct Rulings {
    Ruling *items;
    uint32_t count;
    uint32_t prefixes; /* Bit N is set if any subject was ever a range with a prefix of N bits. */
} Rulings;

/* The addresses that start with the same `prefix` bits as `host`. With 32, that one alone. */
typedef struct AddressRange {
    uint32_t host;
    uint32_t prefix;
} AddressRange;

enum { ADDRESS_BITS = 32 };

static inline uint32_t range_first(AddressRange range)
{
    return range.prefix == 0 ? 0 : range.host & UINT32_MAX << (ADDRESS_BITS - range.prefix);
}

static inline bool range_holds(AddressRange range, uint32_t host)
{
    return range_first(range) == range_first((AddressRange){ host, range.prefix });
}

/* Such as 192.0.2.7, or 192.0.2.0/24. */
void range_to_subject(AddressRange range, char subject[SUBJECT_BYTES]);

/* Whether it gives a key something, where the other kinds take something from a key or addresses.
 */
static inline bool ruling_kind_grants(RulingKind kind)
{
    return kind != RULING_BAN && kind != RULING_MUTE;
}

static inline bool ruling_holds(const Ruling *ruling, Date date)
{
    return ruling->until == 0 || date < ruling->until;
}

/* NULL if there is none that holds. */
const Ruling *rulings_find(const Rulings *rulings, RulingKind kind, const char *subject, Date date);
/* The same for an address, or else for the narrowest range that holds it. */
const Ruling *rulings_find_host(const Rulings *rulings, RulingKind kind, uint32_t host, Date date);
void rulings_put(Rulings *rulings, const Ruling *ruling);
void rulings_remove(Rulings *rulings, const Ruling *ruling);
void rulings_free(Rulings *rulings);
