/* The player's worlds and unsaved work, as the menus list them. */
#pragma once
#include "shared/platform/file.h"
#include "shared/sim/world.h"

enum { CARDS_PER_SHEET = 18, DRAFT_KEY_BYTES = 200 };

/* A world file, or a draft. */
typedef struct WorldCard {
    char label[WORLD_NAME_BYTES];
    char caption[WORLD_NAME_BYTES]; /* May be empty. */
    Path path;                      /* Of the file. A draft's is the one that it began from. */
    char draft[DRAFT_KEY_BYTES];    /* Empty for a file. */
    int64_t stamp;                  /* When it was changed, in milliseconds since 1970. */
    bool in_library;
} WorldCard;

/* All zero is empty. */
typedef struct Shelf {
    WorldCard *cards; /* Owned. */
    int32_t count;
} Shelf;

/* Returns a blank card to fill in. */
WorldCard *shelf_add(Shelf *shelf);
void shelf_free(Shelf *shelf);

WorldCard card_of_file(const char *path, const char *label);
/* Whether its label or caption has that in it, in any letter case. */
bool card_mentions(const WorldCard *card, const char *part);
/* At least 1, of the cards that mention `part`. */
int32_t shelf_sheets(const Shelf *shelf, const char *part);

/* Fills the shelf with the small worlds that are there to be built on. The first is the emptiest.
 */
void shelf_add_templates(Shelf *shelf);
