#include "client/menu/settings_pages.h"

#include <ctype.h>
#include <string.h>

static void add_colour(Page *page, const Menu *menu)
{
    const Appearance appearance = menu->preferences->appearance;
    page->has_portrait = true;
    page->portrait = appearance;
    page_add(page, ITEM_COLOUR, 0, "Colour")->value = phrase("%s", DYES[appearance.colour].title);
}

void welcome_page_build(Page *page, const Menu *menu)
{
    page->note = "What should your friends call you, and which colour is yours?";
    page_add_field(page, ITEM_NAME, MENU_WELCOMED, "Name", &menu->name)->hint = "Blupi";
    add_colour(page, menu);
    page_add(page, ITEM_ACTION, MENU_WELCOMED, "Done");
}

void settings_page_build(Page *page, const Menu *menu)
{
    page_add_field(page, ITEM_NAME, MENU_RENAME, "Name", &menu->name)->hint = "Blupi";
    for (int32_t i = 0; i < DIAL_COUNT; i++) {
        if (menu->in_page && DIALS[i].offset == offsetof(Preferences, vsync)) {
            continue;
        }
        const int32_t value = dial_get(&DIALS[i], menu->preferences);
        page_add(page, ITEM_DIAL, i, DIALS[i].label)->value =
            DIALS[i].unit ? phrase("%d%s", value, DIALS[i].unit) : phrase(value ? "On" : "Off");
    }
    page_add(page, ITEM_OPEN, PAGE_WARDROBE, "Colour and hat");
    page_add(page, ITEM_OPEN, PAGE_KEYS, "Keys");
    page_add(page, ITEM_BACK, 0, "Back");
}

/* The portrait tries on the hat that is selected, earned or not. */
void wardrobe_page_build(Page *page, const Menu *menu)
{
    const int32_t medals = menu->preferences->medals;
    page_write_note(page, phrase("Medals earn hats. You have %d.", medals));
    add_colour(page, menu);
    for (Hat hat = 0; hat < HAT_COUNT; hat++) {
        if (page->count == page->selected) {
            page->portrait.hat = hat;
        }
        Item *item = page_add(page, ITEM_HAT, (int32_t)hat, HATS[hat].title);
        item->shape = ITEM_AS_CHIP;
        item->dimmed = !hat_is_earned(hat, (uint32_t)medals);
        if (hat == menu->preferences->appearance.hat) {
            item->value = phrase("Wearing");
        } else if (HATS[hat].medals > 0) {
            item->value = phrase("%s %u medal%s", item->dimmed ? "Needs" : "Earned with",
                                 HATS[hat].medals, HATS[hat].medals == 1 ? "" : "s");
        }
    }
    page_add(page, ITEM_BACK, 0, "Back");
}

/* "step-left" becomes "Step left". */
static Phrase in_words(const char *name)
{
    Phrase words = phrase("%s", name);
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    for (char *dash; (dash = strchr(words.text, '-'));) {
        *dash = ' ';
    }
    return words;
}

void keys_page_build(Page *page, const Menu *menu)
{
    const Bindings *bindings = &menu->preferences->handling.bindings;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const SDL_Scancode *keys = bindings->keys[control];
        Item *item =
            page_add(page, ITEM_KEY, (int32_t)control, in_words(CONTROL_NAMES[control]).text);
        if (menu->awaits_key && item->index == page->selected) {
            item->value = phrase("Press a key, or Esc");
        } else if (keys[1] != SDL_SCANCODE_UNKNOWN) {
            item->value = phrase("%s or %s", key_label(keys[0]).text, key_label(keys[1]).text);
        } else {
            item->value = phrase("%s", key_label(keys[0]).text);
        }
    }
    page_add(page, ITEM_RESET_KEYS, 0, "Use the usual keys");
    page_add(page, ITEM_BACK, 0, "Back");
}
