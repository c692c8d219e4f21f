#include "client/menu/shelf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/menu/name_search.h"
#include "shared/base/memory.h"
#include "shared/base/nanos.h"
#include "shared/base/unicode_text.h"
#include "shared/platform/folder.h"

static const struct {
    const char *file, *label, *caption;
} TEMPLATES[] = {
    { "plot", "Empty Plot", "Start from nothing" },
    { "islands", "Sky Islands", "Jumps and a lift" },
    { "keep", "Little Keep", "A lever and a gate" },
    { "side", "Side Trail", "Seen from the side" },
};

WorldCard *shelf_add(Shelf *shelf)
{
    shelf->cards = memory_grow(shelf->cards, (size_t)shelf->count, sizeof(WorldCard));
    WorldCard *card = &shelf->cards[shelf->count++];
    *card = (WorldCard){ .stamp = 0 };
    return card;
}

void shelf_free(Shelf *shelf)
{
    free(shelf->cards);
    *shelf = (Shelf){ 0 };
}

WorldCard card_of_file(const char *path, const char *label)
{
    const FileStamp stamp = file_status(path).stamp;
    WorldCard card = { .stamp = stamp.seconds * 1000 + stamp.nanos / MILLISECOND };
    snprintf(card.path.text, sizeof card.path.text, "%s", path);
    text_clean_string(card.label, sizeof card.label, label);
    return card;
}

bool card_mentions(const WorldCard *card, const char *part)
{
    return name_contains(card->label, part) || name_contains(card->caption, part);
}

int32_t shelf_sheets(const Shelf *shelf, const char *part)
{
    int32_t count = 0;
    for (int32_t i = 0; i < shelf->count; i++) {
        count += card_mentions(&shelf->cards[i], part);
    }
    return max_i32((count + CARDS_PER_SHEET - 1) / CARDS_PER_SHEET, 1);
}

void shelf_add_templates(Shelf *shelf)
{
    for (size_t i = 0; i < COUNT_OF(TEMPLATES); i++) {
        WorldCard *card = shelf_add(shelf);
        snprintf(card->label, sizeof card->label, "%s", TEMPLATES[i].label);
        snprintf(card->caption, sizeof card->caption, "%s", TEMPLATES[i].caption);
        card->path = path_of_asset("templates/%s.world", TEMPLATES[i].file);
    }
}
