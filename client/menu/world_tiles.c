#include "client/menu/world_tiles.h"

void tiles_add_shipped(Page *page, const Menu *menu)
{
    const ShippedWorlds *worlds = &menu->worlds;
    for (int32_t i = 0; i < (int32_t)worlds->count; i++) {
        Item *item = page_add(page, ITEM_WORLD, i, worlds->titles[i]);
        item->shape = ITEM_AS_TILE;
        item->picture = worlds->names[i];
        const bool is_practice = page->id == PAGE_WORLDS && menu->locked[i];
        if (worlds->players[i] > 1) {
            item->value = is_practice ? phrase("Practice for %u", worlds->players[i])
                                      : phrase("Needs %u players", worlds->players[i]);
        } else if (is_practice) {
            item->value = phrase("Practice");
        }
    }
}

void tiles_add_card(Page *page, MenuItemKind kind, const Shelf *shelf, int32_t index)
{
    const WorldCard *card = &shelf->cards[index];
    Item *item = page_add(page, kind, index, card->label);
    item->shape = ITEM_AS_TILE;
    item->card = card;
    item->value = phrase("%s", card->caption[0] ? card->caption : "Yours");
}

void tiles_add_library(Page *page, const Menu *menu, int32_t most)
{
    for (int32_t i = 0; i < min_i32(menu->library.count, most); i++) {
        tiles_add_card(page, ITEM_OWN_WORLD, &menu->library, i);
    }
}
