#include "client/render/backdrop_looks.h"

#include "client/render/backdrop_scenery.h"

/* A layer is its ridge and ground; then the count, height, body and trim of its things. */
const BackdropLook BACKDROP_LOOKS[REGION_COUNT + 1] = {
    /* Bare hills. */
    [0] = { .heavens = { .clouds = 22 } },
    /* Factories among green hills. */
    [1] = {
        .heavens = { .orb = ORB_SUN, .orb_around = -24, .clouds = 16 },
        .layers = {
            { RIDGE_HILLS, 0x5C9C8C, 20, 14, 0x7088B0, 0xE06858, { FAR_CHIMNEYS, FAR_PYLON } },
            { RIDGE_PLAIN, 0x4C9480, 20, 9, 0x7898C0, 0xF0F0F0, { FAR_GAS_TANK, FAR_FACTORY } },
            { RIDGE_HILLS, 0x389060, 40, 5, 0x389858, 0x70C060, { FAR_TREE } },
        },
        .clearness = 8,
    },
    /* A foundry at dusk. */
    [2] = {
        .heavens = { .orb = ORB_LOW_SUN, .orb_around = 16, .clouds = 12 },
        .layers = {
            { RIDGE_PLAIN, 0x482848, 26, 15, 0x482848, 0x803848, { FAR_CHIMNEYS, FAR_REFINERY } },
            { RIDGE_PLAIN, 0x301C38, 20, 9, 0x382040, 0x783040, { FAR_FACTORY, FAR_CHIMNEYS } },
            { RIDGE_PLAIN, 0x20142C, 14, 11, 0x20142C, 0x582838, { FAR_PYLON, FAR_CRANE } },
        },
    },
    /* Snowy mountains. */
    [3] = {
        .heavens = { .orb = ORB_SUN, .orb_around = 30, .clouds = 12 },
        .layers = {
            { RIDGE_HILLS, 0x7090C0, 12, 17, 0x5070B0, 0xFFFFFF, { FAR_PEAK } },
            { RIDGE_HILLS, 0x407890, 12, 11, 0x406890, 0xFFFFFF, { FAR_PEAK, FAR_CRAG } },
            { RIDGE_HILLS, 0x287058, 80, 6, 0x206850, 0x388860, { FAR_PINE } },
        },
        .clearness = 5,
    },
    /* The moon. */
    [4] = {
        .heavens = { .orb = ORB_EARTH, .orb_around = -18, .stars = true },
        .layers = {
            { RIDGE_HILLS, 0x8878C8, 14, 10, 0x8070C0, 0xC0B0F0, { FAR_CRATER, FAR_CRAG } },
            { RIDGE_HILLS, 0x6058A0, 14, 8, 0x6058A0, 0x9890D0, { FAR_CRATER } },
            { RIDGE_HILLS, 0x403878, 14, 7, 0x403878, 0x7870B0, { FAR_CRATER } },
        },
        .clearness = 30,
    },
    /* A swamp. */
    [5] = {
        .heavens = { .clouds = 8 },
        .layers = {
            { RIDGE_PLAIN, 0x407860, 18, 15, 0x488870, 0xA0D0A0, { FAR_MUSHROOM, FAR_TREE } },
            { RIDGE_PLAIN, 0x286850, 20, 11, 0x985888, 0xE0E0B0, { FAR_MUSHROOM } },
            { RIDGE_WAVES, 0x185848, 32, 6, 0x286838, 0x604828, { FAR_REEDS } },
        },
    },
    /* The sea. */
    [6] = {
        .heavens = { .orb = ORB_SUN, .orb_around = 12, .clouds = 18 },
        .layers = {
            { RIDGE_WAVES, 0x1878C8, 12, 9, 0x409878, 0xE04838, { FAR_MESA, FAR_LIGHTHOUSE } },
            { RIDGE_WAVES, 0x0880C8, 12, 5, 0xFFFFFF, 0xC84030, { FAR_SAILS } },
            { .ridge = RIDGE_WAVES, .ground = 0x0070B8 },
        },
    },
    /* Mesas. */
    [7] = {
        .heavens = { .orb = ORB_SUN, .orb_around = -30, .clouds = 8 },
        .layers = {
            { RIDGE_PLAIN, 0xD09060, 14, 12, 0xD07848, 0xF0B878, { FAR_MESA } },
            { RIDGE_DUNES, 0xD08848, 16, 9, 0xC86038, 0xF0A860, { FAR_MESA, FAR_BUTTE } },
            { RIDGE_DUNES, 0xC07838, 22, 5, 0x488848, 0x70A858, { FAR_CACTUS } },
        },
        .clearness = 18,
    },
    /* A pine forest. */
    [8] = {
        .heavens = { .clouds = 14 },
        .layers = {
            { RIDGE_HILLS, 0x407878, 100, 8, 0x387070, 0x488880, { FAR_PINE } },
            { RIDGE_HILLS, 0x206050, 80, 10, 0x206850, 0x388860, { FAR_PINE } },
            { RIDGE_HILLS, 0x104830, 56, 12, 0x105030, 0x287840, { FAR_PINE } },
        },
    },
    /* Dunes and pyramids. */
    [9] = {
        .heavens = { .orb = ORB_SUN, .orb_around = 20 },
        .layers = {
            { RIDGE_DUNES, 0xD89850, 9, 11, 0xD89048, 0xFFFFFF, { FAR_PYRAMID } },
            { .ridge = RIDGE_DUNES, .ground = 0xD88830 },
            { RIDGE_DUNES, 0xC06C20, 14, 8, 0x487838, 0x689840, { FAR_PALM } },
        },
        .clearness = 10,
    },
    /* Icebergs. */
    [10] = {
        .heavens = { .clouds = 10 },
        .layers = {
            { RIDGE_WAVES, 0x5890C8, 18, 12, 0x68A8E0, 0xFFFFFF, { FAR_ICEBERG, FAR_PEAK } },
            { RIDGE_WAVES, 0x3878B8, 16, 8, 0x58A8E0, 0xFFFFFF, { FAR_ICEBERG } },
            { RIDGE_WAVES, 0x2060A8, 18, 4, 0x58B0E8, 0xFFFFFF, { FAR_ICEBERG } },
        },
    },
    /* Docks. */
    [11] = {
        .heavens = { .clouds = 40 },
        .layers = {
            { RIDGE_PLAIN, 0x506078, 30, 10, 0x586880, 0x788498, { FAR_FLATS, FAR_GAS_TANK } },
            { RIDGE_PLAIN, 0x405068, 16, 16, 0xB07828, 0xA04038, { FAR_CRANE } },
            { RIDGE_WAVES, 0x284860, 9, 8, 0x182030, 0xB85838, { FAR_FREIGHTER } },
        },
        .clearness = 6,
    },
    /* Autumn woods. */
    [12] = {
        .heavens = { .orb = ORB_SUN, .orb_around = -10, .clouds = 14 },
        .layers = {
            { RIDGE_HILLS, 0x986868, 30, 8, 0xB06858, 0xD08858, { FAR_TREE } },
            { RIDGE_HILLS, 0xA06030, 30, 9, 0xD87818, 0xF8B830, { FAR_TREE, FAR_CYPRESS } },
            { RIDGE_HILLS, 0x704020, 22, 10, 0xB03018, 0xE86820, { FAR_TREE } },
        },
    },
    /* Toys. */
    [13] = {
        .heavens = { .orb = ORB_SUN, .orb_around = 28, .clouds = 18 },
        .layers = {
            { RIDGE_BILLOWS, 0xB890E8, 20, 14, 0x9078E8, 0xF870A8, { FAR_TOY_TOWER } },
            { RIDGE_BILLOWS, 0x70B8E8, 22, 10, 0x38A8E8, 0xF8C030,
              { FAR_TOY_TOWER, FAR_RING_TOY } },
            { RIDGE_BILLOWS, 0xE870B0, 18, 7, 0xF05878, 0x50C890, { FAR_RING_TOY } },
        },
    },
    /* A jungle. */
    [14] = {
        .heavens = { .orb = ORB_MOON, .orb_around = -22, .clouds = 8 },
        .layers = {
            { RIDGE_HILLS, 0x584888, 20, 14, 0x584888, 0x706098, { FAR_BUTTE, FAR_TREE } },
            { RIDGE_HILLS, 0x304868, 32, 11, 0x285868, 0x387870, { FAR_PALM, FAR_TREE } },
            { RIDGE_HILLS, 0x103840, 24, 11, 0x104848, 0x206858, { FAR_PALM, FAR_REEDS } },
        },
    },
    /* Volcanoes. */
    [15] = {
        .heavens = { .clouds = 10 },
        .layers = {
            { RIDGE_CRAGS, 0x502028, 10, 16, 0x502030, 0x803030, { FAR_VOLCANO } },
            { RIDGE_CRAGS, 0x381420, 14, 9, 0x381828, 0x682828, { FAR_CRAG, FAR_VOLCANO } },
            { .ridge = RIDGE_CRAGS, .ground = 0x200C18 },
        },
    },
    /* A town. */
    [16] = {
        .heavens = { .orb = ORB_SUN, .orb_around = -32, .clouds = 16 },
        .layers = {
            { RIDGE_HILLS, 0x70A078, 26, 11, 0x8878A0, 0xC0B0B0, { FAR_HOUSES, FAR_STEEPLE } },
            { RIDGE_PLAIN, 0x689860, 34, 9, 0xD05838, 0xE8C088, { FAR_HOUSES } },
            { RIDGE_PLAIN, 0x488848, 40, 7, 0x388848, 0x70B050, { FAR_TREE, FAR_CYPRESS } },
        },
    },
    /* Castles. */
    [17] = {
        .heavens = { .clouds = 18 },
        .layers = {
            { RIDGE_HILLS, 0x6878B8, 12, 14, 0x6070B8, 0xFFFFFF, { FAR_PEAK } },
            { RIDGE_HILLS, 0x488078, 10, 13, 0x8088B0, 0xA04060, { FAR_CASTLE, FAR_TURRET } },
            { RIDGE_HILLS, 0x307050, 44, 6, 0x286848, 0x488858, { FAR_TREE, FAR_PINE } },
        },
        .clearness = 6,
    },
    /* An aurora. */
    [18] = {
        .heavens = { .stars = true, .aurora = true },
        .layers = {
            { RIDGE_CRAGS, 0x205070, 16, 12, 0x285880, 0xFFFFFF, { FAR_PEAK } },
            { RIDGE_HILLS, 0x103858, 70, 6, 0x103850, 0x185060, { FAR_PINE } },
            { RIDGE_HILLS, 0x082038, 46, 8, 0x082038, 0x103848, { FAR_PINE } },
        },
    },
    /* Banks of cloud. */
    [19] = {
        .heavens = { .orb = ORB_SUN, .orb_around = 18, .clouds = 10 },
        .layers = {
            { RIDGE_BILLOWS, 0x88A8F0, 13, 11, 0xFFFFFF, 0xFFFFFF, { FAR_CUMULUS } },
            { RIDGE_BILLOWS, 0x80A0E8, 10, 10, 0xFFFFFF, 0xF05848, { FAR_BALLOON } },
            { RIDGE_BILLOWS, 0x7090E0, 11, 6, 0xE0E8FF, 0xFFFFFF, { FAR_CUMULUS } },
        },
    },
    /* A city at night. */
    [20] = {
        .heavens = { .orb = ORB_MOON, .orb_around = 24, .clouds = 6, .stars = true },
        .layers = {
            { RIDGE_PLAIN, 0x283068, 54, 15, 0x283470, 0x384488, { FAR_SKYSCRAPER, FAR_FLATS } },
            { RIDGE_PLAIN, 0x141C48, 40, 13, 0x182050, 0x283468, { FAR_FLATS, FAR_SKYSCRAPER } },
            { RIDGE_PLAIN, 0x080C28, 30, 9, 0x0C1030, 0x182048, { FAR_FLATS } },
        },
    },
    /* Palms at sunset. */
    [21] = {
        .heavens = { .orb = ORB_LOW_SUN, .orb_around = -8, .clouds = 10 },
        .layers = {
            { RIDGE_WAVES, 0xB05890, 8, 6, 0x784888, 0x985890, { FAR_VOLCANO, FAR_MESA } },
            { RIDGE_WAVES, 0x884890, 8, 5, 0xFFFFFF, 0x502858, { FAR_SAILS } },
            { RIDGE_DUNES, 0x402058, 24, 15, 0x301850, 0x482060, { FAR_PALM } },
        },
    },
    /* A crystal cave. */
    [22] = {
        .roofed = true,
        .layers = {
            { RIDGE_CRAGS, 0x405098, 22, 15, 0x5868C8, 0x88C8F8, { FAR_CRYSTAL, FAR_CRAG } },
            { RIDGE_CRAGS, 0x303878, 22, 11, 0x8050C8, 0xD090F8, { FAR_CRYSTAL } },
            { RIDGE_CRAGS, 0x182050, 24, 7, 0x2088B0, 0x60E8F0, { FAR_CRYSTAL } },
        },
        .clearness = 6,
    },
    /* A fair. */
    [23] = {
        .heavens = { .clouds = 16 },
        .layers = {
            { RIDGE_HILLS, 0x58B8A0, 9, 18, 0x9070D0, 0xF86890, { FAR_BIG_WHEEL, FAR_BALLOON } },
            { RIDGE_PLAIN, 0x40B080, 18, 9, 0xF04860, 0xF8C030, { FAR_TENT } },
            { RIDGE_BILLOWS, 0x289868, 30, 5, 0x30A060, 0x78D070, { FAR_TREE } },
        },
        .clearness = 12,
    },
    /* A storm. */
    [24] = {
        .heavens = { .clouds = 60 },
        .layers = {
            { RIDGE_CRAGS, 0x485068, 17, 16, 0x485470, 0x687088, { FAR_CRAG } },
            { RIDGE_CRAGS, 0x283048, 18, 12, 0x303850, 0x505870, { FAR_CRAG, FAR_ROCK_ARCH } },
            { .ridge = RIDGE_WAVES, .ground = 0x102838 },
        },
    },
    /* Ruins. */
    [25] = {
        .heavens = { .orb = ORB_LOW_SUN, .orb_around = -20, .clouds = 12 },
        .layers = {
            { RIDGE_HILLS, 0x907088, 14, 12, 0x987080, 0xB89090, { FAR_ARCHES } },
            { RIDGE_HILLS, 0x806058, 16, 11, 0xA07058, 0xD0A078, { FAR_COLUMNS, FAR_ARCHES } },
            { RIDGE_HILLS, 0x505838, 36, 8, 0x385038, 0x587040, { FAR_CYPRESS } },
        },
    },
    /* Domes and gardens. */
    [26] = {
        .heavens = { .orb = ORB_SUN, .orb_around = 8, .clouds = 14 },
        .layers = {
            { RIDGE_HILLS, 0x6898C0, 12, 15, 0xD8D8F0, 0xF8B820, { FAR_PALACE } },
            { RIDGE_PLAIN, 0x389870, 16, 11, 0xF0E8E0, 0x18A8B0, { FAR_MINARET, FAR_PALACE } },
            { RIDGE_BILLOWS, 0x208850, 44, 7, 0x187848, 0x48A850, { FAR_CYPRESS, FAR_TREE } },
        },
        .clearness = 6,
    },
    /* Space. */
    [27] = {
        .heavens = { .orb = ORB_PLANET, .orb_around = 20, .stars = true },
        .layers = {
            { RIDGE_CRAGS, 0x9090C8, 16, 11, 0x9090C8, 0xC8C8F0, { FAR_CRAG, FAR_CRATER } },
            { RIDGE_PLAIN, 0x6868A0, 18, 10, 0xD0D8F0, 0xE05060, { FAR_OUTPOST, FAR_ROCKET } },
            { RIDGE_HILLS, 0x383868, 16, 6, 0x585890, 0x9898C8, { FAR_CRATER } },
        },
        .clearness = 35,
    },
    /* A canyon. */
    [28] = {
        .heavens = { .clouds = 8 },
        .layers = {
            { RIDGE_CRAGS, 0xB87860, 13, 18, 0xB86858, 0xE0A078, { FAR_MESA } },
            { RIDGE_CRAGS, 0xA05030, 20, 14, 0xB05028, 0xE09050, { FAR_BUTTE, FAR_ROCK_ARCH } },
            { RIDGE_CRAGS, 0x783018, 12, 8, 0x883820, 0xB86838, { FAR_CRAG, FAR_ROCK_ARCH } },
        },
        .clearness = 8,
    },
    /* Towers at dawn. */
    [29] = {
        .heavens = { .orb = ORB_LOW_SUN, .orb_around = 26, .clouds = 14 },
        .layers = {
            { RIDGE_BILLOWS, 0xB888C8, 24, 17, 0xA880C8, 0x7058B8, { FAR_TURRET } },
            { RIDGE_BILLOWS, 0xC880B0, 12, 13, 0xB880B8, 0x5850B0, { FAR_CASTLE, FAR_TURRET } },
            { RIDGE_BILLOWS, 0xA068B0, 16, 5, 0xFFE8F0, 0xFFFFFF, { FAR_CUMULUS } },
        },
    },
    /* A refinery. */
    [30] = {
        .heavens = { .orb = ORB_SUN, .orb_around = -14, .clouds = 6 },
        .layers = {
            { RIDGE_PLAIN, 0x607060, 30, 15, 0x607068, 0x889070, { FAR_REFINERY, FAR_CHIMNEYS } },
            { RIDGE_PLAIN, 0x405850, 24, 9, 0x587068, 0xB89838, { FAR_GAS_TANK, FAR_REFINERY } },
            { RIDGE_PLAIN, 0x283C38, 14, 10, 0x304440, 0x907030, { FAR_PYLON, FAR_FACTORY } },
        },
    },
    /* Minarets at twilight. */
    [31] = {
        .heavens = { .orb = ORB_MOON, .orb_around = -28, .clouds = 4, .stars = true },
        .layers = {
            { RIDGE_DUNES, 0x604890, 30, 16, 0x584890, 0x7860B0, { FAR_MINARET } },
            { RIDGE_DUNES, 0x382870, 12, 12, 0x403078, 0xB88848, { FAR_PALACE } },
            { RIDGE_DUNES, 0x201850, 22, 9, 0x181848, 0x282860, { FAR_PALM } },
        },
    },
    /* Alien stalks. */
    [32] = {
        .heavens = { .orb = ORB_TWO_MOONS, .orb_around = 14, .clouds = 6 },
        .layers = {
            { RIDGE_BILLOWS, 0xA05878, 22, 17, 0x985078, 0xC06880, { FAR_STALK, FAR_BUTTE } },
            { RIDGE_BILLOWS, 0x703068, 18, 13, 0x682868, 0xB04080, { FAR_STALK, FAR_MUSHROOM } },
            { RIDGE_BILLOWS, 0x401850, 20, 8, 0x381850, 0x208888, { FAR_STALK, FAR_REEDS } },
        },
    },
};
