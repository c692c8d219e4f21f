/* What an author asks of a document. An edit is text: statements of the `.world` format, and these,
 * which only editors use:
 *
 *     remove ID...           objects, signs and gates
 *     remove shape NAME
 *     remove sky             back to the backdrop's
 *     remove start TEAM
 *     replace ID STATEMENT   by an `object`, `sign` or `gate`, whichever it was
 */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum {
    AUTHOR_KEY_BYTES = 32,
    MAX_EDIT_BYTES = 256 << 10,
    /* Work is counted in cells: each that a brush visits, and as many for all else as take about
     * the same time. A million take about ten milliseconds. */
    MAX_EDIT_WORK = 1 << 25,
};

/* A public key. */
typedef struct AuthorKey {
    uint8_t bytes[AUTHOR_KEY_BYTES];
} AuthorKey;

/* The order is part of the protocol and of the journal. */
typedef enum { EDIT_APPLY, EDIT_UNDO, EDIT_REDO, EDIT_REVERT, EDIT_KIND_COUNT } EditKind;

typedef struct Edit {
    EditKind kind;
    AuthorKey author; /* For EDIT_REVERT, the one whose edits are all taken back, for good. */
    /* So that an edit that is sent again is applied only once: it is refused unless this is above
     * the author's last. 0 is for one that is never sent again. */
    uint32_t serial;
    Bytes text; /* For EDIT_APPLY. Borrowed, and need not end with a NUL. */
} Edit;

/* An author's latest serial, and a bit for it (the lowest) and for each of the 63 before it that
 * was applied. */
typedef struct EditReceipt {
    uint32_t latest;
    uint64_t applied;
} EditReceipt;

/* Names an object, a sign or a gate for as long as it exists. It is made of its author's key and
 * own count, so a predicted edit gives the id that the confirmed one will. */
typedef uint64_t ItemId;
enum { NO_ITEM = 0 };

typedef enum { ITEM_OBJECT, ITEM_SIGN, ITEM_GATE, ITEM_KIND_COUNT } ItemKind;

typedef struct EditOutcome {
    uint64_t work;    /* Spent, even on a refusal: what to limit an author's rate by. */
    ItemId last_item; /* The last object, sign or gate that it added, or NO_ITEM. */
    const char *note; /* For the author, about an edit that was accepted, or NULL. Static. */
} EditOutcome;

/* As edits spell it: `@` and hexadecimal digits. */
typedef struct ItemIdText {
    char text[18];
} ItemIdText;

ItemIdText item_id_text(ItemId id);
bool item_id_parse(const char *text, ItemId *id);

/* Whether a `repeat` or a `shape` still waits for its `end`, so that a console should read on. */
bool edit_lacks_end(Bytes text);
/* Whether it states words for players to read: a sign, or the world's `name` or `lacks`. */
bool edit_has_words(Bytes text);
