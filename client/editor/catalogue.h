/* All that can be put in a world, for a palette. It is made from the simulation's tables, so a new
 * block or object is in it with no more said. */
#pragma once
#include "client/editor/part_notes.h"

typedef enum { PART_BLOCK, PART_OBJECT, PART_SIGN, PART_GATE, PART_SPAWN } PartKind;

/* Something to place. */
typedef struct Part {
    PartKind kind;
    BlockId block; /* ID_FIRST_COLOUR for every plain colour, */
    uint32_t rgb;  /* which this gives. */
    ObjectKind object;
} Part;

extern const char *const GROUP_NAMES[GROUP_COUNT];

enum { PART_NAME_BYTES = 32, MAX_CATALOGUE_ENTRIES = 768 };

typedef struct CatalogueEntry {
    Part part;
    PartGroup group;
    char name[PART_NAME_BYTES];
    const char *description; /* One line. */
} CatalogueEntry;

typedef struct Catalogue {
    CatalogueEntry entries[MAX_CATALOGUE_ENTRIES]; /* In the order of their groups. */
    uint32_t count;
} Catalogue;

void catalogue_fill(Catalogue *catalogue);
/* Lists the entries that have every word of `query` in their name, group or description, the best
 * first, and returns how many. A colour such as #ff8800, or a block's number, gives that block even
 * if the catalogue has no entry for it. */
uint32_t catalogue_search(const Catalogue *catalogue, const char *query, Catalogue *found);
/* The name of one of its colours, or six hexadecimal digits. */
bool catalogue_parse_colour(const char *text, uint32_t *rgb);
/* Of any part, listed or not. */
CatalogueEntry catalogue_describe(Part part);

static inline Part part_of_block(BlockId block)
{
    return (Part){ .kind = PART_BLOCK, .block = block };
}

static inline Part part_of_colour(uint32_t rgb)
{
    return (Part){ .kind = PART_BLOCK, .block = ID_FIRST_COLOUR, .rgb = rgb };
}

static inline Part part_of_object(ObjectKind object)
{
    return (Part){ .kind = PART_OBJECT, .object = object };
}

static inline bool part_equal(Part a, Part b)
{
    return a.kind == b.kind && a.block == b.block && a.rgb == b.rgb && a.object == b.object;
}
