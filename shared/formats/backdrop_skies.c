#include "shared/formats/backdrop_skies.h"

static const Sky SKIES[REGION_COUNT] = {
    [0] = { 0x3F8FE8, 0xCFEBFF },  /* Day */
    [1] = { 0x4A3F78, 0xF2A878 },  /* Dusk */
    [2] = { 0x4A86D0, 0xE4F0F4 },  /* Morning */
    [3] = { 0x241C5C, 0x8A6CC0 },  /* Violet night */
    [4] = { 0x3C8078, 0xD4ECB0 },  /* Green mist */
    [5] = { 0x1E9AE0, 0xC4F8F0 },  /* Sea */
    [6] = { 0x2A7C9C, 0xB8E8DC },  /* Teal */
    [7] = { 0x5A9CC8, 0xDCF0D8 },  /* Forest */
    [8] = { 0x5C9CE0, 0xFCE4B4 },  /* Desert */
    [9] = { 0x78A8D8, 0xF4FAFF },  /* Ice */
    [10] = { 0x68809C, 0xD4DCE4 }, /* Overcast */
    [11] = { 0x6C90C8, 0xFCD8A8 }, /* Autumn */
    [12] = { 0x78A0F4, 0xFFDCEC }, /* Pink */
    [13] = { 0x584A94, 0xE0B8D0 }, /* Lilac dusk */
    [14] = { 0x582838, 0xF08C50 }, /* Fire */
    [15] = { 0x58A8F0, 0xFFF0D4 }, /* Afternoon */
    [16] = { 0x5078C8, 0xD8DCF4 }, /* Cool day */
    [17] = { 0x10284C, 0x48A898 }, /* Aurora */
    [18] = { 0x2C6CDC, 0xE8F0FF }, /* High air */
    [19] = { 0x141E48, 0x586CAC }, /* Night */
    [20] = { 0x6858B0, 0xFFB490 }, /* Sunset */
    [21] = { 0x34407C, 0x98C0E0 }, /* Blue gloom */
    [22] = { 0x48B4DC, 0xE0FCE8 }, /* Mint */
    [23] = { 0x38445C, 0x9CA8B4 }, /* Storm */
    [24] = { 0x4C6CA8, 0xF4D0B0 }, /* Evening */
    [25] = { 0x2878E0, 0xB4DCFF }, /* Noon */
    [26] = { 0x0C1030, 0x3C3C80 }, /* Space */
    [27] = { 0x4890B8, 0xF0E0C4 }, /* Dust */
    [28] = { 0x7080D4, 0xFFC8C0 }, /* Dawn */
    [29] = { 0x587C84, 0xD8D0A0 }, /* Haze */
    [30] = { 0x303C94, 0xC898C8 }, /* Twilight */
    [31] = { 0x7C4C84, 0xF8C880 }, /* Amber */
};

Sky backdrop_sky(uint8_t backdrop)
{
    return SKIES[max_i32(backdrop - 1, 0)];
}
