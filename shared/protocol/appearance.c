#include "shared/protocol/appearance.h"

#include "shared/base/codec.h"

const DyeInfo DYES[DYE_COUNT] = {
    [DYE_AUTOMATIC] = { "automatic", "Automatic", 0xC0C0C0 },
    [DYE_BLUE] = { "blue", "Blue", 0x2068FF },
    [DYE_RED] = { "red", "Red", 0xFF2020 },
    [DYE_GREEN] = { "green", "Green", 0x10C040 },
    [DYE_PURPLE] = { "purple", "Purple", 0xC050FF },
    [DYE_CYAN] = { "cyan", "Cyan", 0x18D8E0 },
    [DYE_PINK] = { "pink", "Pink", 0xFF70C0 },
    [DYE_ORANGE] = { "orange", "Orange", 0xFF8418 },
    [DYE_WHITE] = { "white", "White", 0xF4F4F4 },
    [DYE_LIME] = { "lime", "Lime", 0x9BE020 },
    [DYE_INDIGO] = { "indigo", "Indigo", 0x7A68FF },
    [DYE_TEAL] = { "teal", "Teal", 0x10A890 },
    [DYE_BROWN] = { "brown", "Brown", 0xB87848 },
};

/* The first comes with the first world won, and someone who plays alone can earn them all. */
const HatInfo HATS[HAT_COUNT] = {
    [HAT_NONE] = { "none", "No hat", 0 },      [HAT_CAP] = { "cap", "Cap", 1 },
    [HAT_PARTY] = { "party", "Party hat", 5 }, [HAT_STRAW] = { "straw", "Straw hat", 11 },
    [HAT_TOP] = { "top", "Top hat", 18 },      [HAT_WIZARD] = { "wizard", "Wizard's hat", 27 },
    [HAT_CROWN] = { "crown", "Crown", 38 },
};

uint32_t appearance_rgb(Appearance appearance, uint16_t id)
{
    const uint32_t automatic = 1 + id % (DYE_COUNT - 1U);
    return DYES[appearance.colour == DYE_AUTOMATIC ? automatic : appearance.colour].rgb;
}

void appearance_code(Codec *codec, Appearance *appearance)
{
    CODEC_INT(codec, appearance->colour, 0, DYE_COUNT - 1);
    CODEC_INT(codec, appearance->hat, 0, HAT_COUNT - 1);
}

void appearance_code_with_role(Codec *codec, Appearance *appearance, bool *spectating)
{
    if (codec_has_field(codec, *spectating || !appearance_equal(*appearance, (Appearance){ 0 }))) {
        appearance_code(codec, appearance);
        CODEC_INT(codec, *spectating, 0, 1);
    }
}
