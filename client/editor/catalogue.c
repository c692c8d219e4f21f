#include "client/editor/catalogue.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/editor/part_notes.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/world_names.h"
#include "shared/sim/object_kinds.h"

enum { LAST_ORIGINAL_TILE = 440, QUERY_BYTES = 64 };

const char *const GROUP_NAMES[GROUP_COUNT] = {
    [GROUP_TERRAIN] = "Terrain", [GROUP_GOALS] = "Goals",     [GROUP_MECHANISMS] = "Mechanisms",
    [GROUP_HAZARDS] = "Hazards", [GROUP_ENEMIES] = "Enemies", [GROUP_EQUIPMENT] = "Equipment",
    [GROUP_SCENERY] = "Scenery", [GROUP_COLOURS] = "Colours", [GROUP_TILES] = "Tiles",
};

static const struct {
    const char *name;
    uint32_t rgb;
} COLOURS[] = {
    { "white", 0xffffff },   { "silver", 0xc4c8d0 }, { "grey", 0x868a94 },   { "slate", 0x4a4e5a },
    { "black", 0x1c1c22 },   { "maroon", 0x80202c }, { "red", 0xe03a34 },    { "salmon", 0xf88c78 },
    { "orange", 0xf58a24 },  { "brown", 0x84542c },  { "tan", 0xd2aa74 },    { "cream", 0xfff0c4 },
    { "yellow", 0xfad634 },  { "lime", 0xa4dc3c },   { "green", 0x3cac48 },  { "forest", 0x1e6434 },
    { "mint", 0xa0ecc4 },    { "teal", 0x1c9490 },   { "cyan", 0x44d4ec },   { "azure", 0x94c8ff },
    { "blue", 0x306ce0 },    { "navy", 0x202c74 },   { "purple", 0x8444c8 }, { "lilac", 0xc8a8f0 },
    { "magenta", 0xd83cb0 }, { "pink", 0xffa4cc },
};

static void name_colour(uint32_t rgb, char *name)
{
    snprintf(name, PART_NAME_BYTES, COLOUR_PREFIX "%06x", rgb);
    for (size_t i = 0; i < COUNT_OF(COLOURS); i++) {
        if (COLOURS[i].rgb == rgb) {
            snprintf(name, PART_NAME_BYTES, "%s", COLOURS[i].name);
        }
    }
}

static CatalogueEntry describe_block(Part part)
{
    const BlockKind kind = block_kind(part.block);
    const PartNote note = part_note_of_block(part.block, kind);
    CatalogueEntry entry = { part, note.group, .description = note.description };
    const char *name = block_name(part.block);
    if (part.block == ID_FIRST_COLOUR) {
        name_colour(part.rgb, entry.name);
    } else if (kind == BLOCK_TREASURE_DOOR) {
        snprintf(entry.name, sizeof entry.name, "%s %d", block_name(ID_FIRST_TREASURE_DOOR),
                 treasure_door_price(part.block));
    } else if (part.block == ID_CRATE) { /* The object has the plain name. */
        snprintf(entry.name, sizeof entry.name, "%s (fixed)", name);
    } else if (name) {
        snprintf(entry.name, sizeof entry.name, "%s", name);
    } else {
        snprintf(entry.name, sizeof entry.name, "tile %u", part.block);
        entry.group = GROUP_TILES;
    }
    return entry;
}

CatalogueEntry catalogue_describe(Part part)
{
    switch (part.kind) {
    case PART_BLOCK:
        return describe_block(part);
    case PART_SIGN:
        return (CatalogueEntry){ part, GROUP_GOALS, "sign", "Shows your words to whoever is near" };
    case PART_GATE:
        return (CatalogueEntry){ part, GROUP_MECHANISMS, "gate",
                                 "A wall or trapdoor that a plate or a lever opens" };
    case PART_SPAWN:
        return (CatalogueEntry){ part, GROUP_GOALS, "spawn", "Where players start" };
    case PART_OBJECT:
        break;
    }
    const PartNote note = part_note_of_object(part.object);
    CatalogueEntry entry = { part, note.group, .description = note.description };
    snprintf(entry.name, sizeof entry.name, "%s", OBJECT_RULES[part.object].name);
    return entry;
}

static void add(Catalogue *catalogue, CatalogueEntry entry)
{
    assert(catalogue->count < MAX_CATALOGUE_ENTRIES);
    catalogue->entries[catalogue->count++] = entry;
}

static void add_all(Catalogue *all)
{
    add(all, catalogue_describe((Part){ .kind = PART_SPAWN }));
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        add(all, catalogue_describe(part_of_object(kind)));
    }
    add(all, catalogue_describe((Part){ .kind = PART_GATE }));
    add(all, catalogue_describe((Part){ .kind = PART_SIGN }));
    /* The plainest ground comes before the original's panels. */
    add(all, describe_block(part_of_block(ID_GRASS)));
    for (size_t i = 0; i < BLOCK_TYPE_COUNT; i++) {
        const BlockType *type = &BLOCK_TYPES[i];
        if (type->name && type->first != ID_AIR && type->first != ID_GRASS) {
            add(all, describe_block(part_of_block(type->first)));
        }
    }
    for (BlockId id = 1; id <= (BlockId)LAST_ORIGINAL_TILE; id++) {
        if (!block_name(id)) {
            add(all, describe_block(part_of_block(id)));
        }
    }
    for (size_t i = 0; i < COUNT_OF(COLOURS); i++) {
        add(all, describe_block(part_of_colour(COLOURS[i].rgb)));
    }
}

void catalogue_fill(Catalogue *catalogue)
{
    Catalogue *all = memory_new(1, sizeof *all);
    add_all(all);
    catalogue->count = 0;
    for (PartGroup group = 0; group < GROUP_COUNT; group++) {
        for (uint32_t i = 0; i < all->count; i++) {
            if (all->entries[i].group == group) {
                add(catalogue, all->entries[i]);
            }
        }
    }
    free(all);
}

static bool contains(const char *text, const char *word, bool at_word_start)
{
    for (const char *at = text; *at != '\0'; at++) {
        if ((!at_word_start || at == text || at[-1] == ' ') &&
            ascii_same_n(at, word, strlen(word))) {
            return true;
        }
    }
    return false;
}

typedef enum { MATCH_EXACT, MATCH_NAME, MATCH_DESCRIPTION, MATCH_TILE, MATCH_NONE } SearchMatch;

static SearchMatch match_of(const CatalogueEntry *entry, const char *query)
{
    if (ascii_same(entry->name, query)) {
        return MATCH_EXACT;
    }
    char words[QUERY_BYTES];
    snprintf(words, sizeof words, "%s", query);
    SearchMatch match = MATCH_NAME;
    char *rest = words;
    for (const char *word; (word = text_cut_piece(&rest, " "));) {
        if (contains(entry->name, word, false)) {
            continue;
        }
        if (!contains(entry->description, word, true) &&
            !contains(GROUP_NAMES[entry->group], word, true)) {
            return MATCH_NONE;
        }
        match = MATCH_DESCRIPTION;
    }
    return entry->group == GROUP_TILES ? MATCH_TILE : match;
}

bool catalogue_parse_colour(const char *text, uint32_t *rgb)
{
    for (size_t i = 0; i < COUNT_OF(COLOURS); i++) {
        if (ascii_same(text, COLOURS[i].name)) {
            *rgb = COLOURS[i].rgb;
            return true;
        }
    }
    const size_t prefix = strlen(COLOUR_PREFIX);
    const char *digits = text + (ascii_same_n(text, COLOUR_PREFIX, prefix) ? prefix : 0);
    digits += digits[0] == '#';
    *rgb = (uint32_t)strtoul(digits, NULL, 16);
    return strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6;
}

/* A colour or a block's number. */
static bool spells_part(const char *query, Part *part)
{
    uint32_t rgb = 0;
    if (catalogue_parse_colour(query, &rgb)) {
        *part = part_of_colour(rgb);
        return true;
    }
    int32_t id = 0;
    Error error;
    if (!number_parse(query, (NumberRule){ "", 1, NUMBERED_BLOCK_IDS - 1, 1 }, &id, &error)) {
        return false;
    }
    *part = part_of_block((BlockId)id);
    return id < ID_FIRST_COLOUR || id >= ID_FIRST_COLOUR + MAX_COLOURS;
}

uint32_t catalogue_search(const Catalogue *catalogue, const char *query, Catalogue *found)
{
    char tidy[QUERY_BYTES];
    text_clean_string(tidy, sizeof tidy, query);
    found->count = 0;
    Part spelt;
    const bool is_spelt = spells_part(tidy, &spelt);
    if (is_spelt) {
        add(found, catalogue_describe(spelt));
    }
    SearchMatch matches[MAX_CATALOGUE_ENTRIES];
    for (uint32_t i = 0; i < catalogue->count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        matches[i] =
            is_spelt && part_equal(entry->part, spelt) ? MATCH_NONE : match_of(entry, tidy);
    }
    for (SearchMatch match = 0; match < MATCH_NONE; match++) {
        for (uint32_t i = 0; i < catalogue->count; i++) {
            if (matches[i] == match) {
                add(found, catalogue->entries[i]);
            }
        }
    }
    return found->count;
}
