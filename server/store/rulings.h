/* What admins have decided about keys and addresses, in memory, so that no join waits for a disk.
 */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef int64_t Date; /* Seconds since 1970. */

typedef enum { RULING_BAN, RULING_MUTE, RULING_ADMIN, RULING_ALLOW, RULING_KIND_COUNT } RulingKind;

/* As the database spells them. */
extern const char *const RULING_NAMES[RULING_KIND_COUNT];

enum { SUBJECT_BYTES = 65, NOTE_BYTES = 160 };

typedef struct Ruling {
    RulingKind kind;
    char subject[SUBJECT_BYTES]; /* A key in lower-case hexadecimal, or a dotted address. */
    Date until;                  /* 0 for no end. */
    char note[NOTE_BYTES];
} Ruling;

/* In order of kind and subject, with one for each pair at most. All zero is empty. */
typedef struct Rulings {
    Ruling *items;
    uint32_t count;
} Rulings;

static inline bool ruling_holds(const Ruling *ruling, Date date)
{
    return ruling->until == 0 || date < ruling->until;
}

/* NULL if there is none that holds. */
const Ruling *rulings_find(const Rulings *rulings, RulingKind kind, const char *subject, Date date);
void rulings_put(Rulings *rulings, const Ruling *ruling);
void rulings_remove(Rulings *rulings, const Ruling *ruling);
void rulings_free(Rulings *rulings);
