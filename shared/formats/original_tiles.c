#include "shared/formats/original_tiles.h"

#include "shared/base/memory.h"
#include "shared/formats/backdrop_skies.h"

static const struct {
    BlockId first, count;
} HUB_SIGNS[] = { { 158, 24 }, { 309, 1 }, { 411, 3 } };

void original_tiles_report(Foreign *foreign, const uint32_t counts[BLOCK_ID_COUNT], Lack doors)
{
    uint32_t sign_count = 0;
    for (size_t run = 0; run < COUNT_OF(HUB_SIGNS); run++) {
        for (uint32_t i = 0; i < HUB_SIGNS[run].count; i++) {
            sign_count += counts[HUB_SIGNS[run].first + i];
        }
    }
    const uint32_t door_count = counts[ID_HUB_DOOR] + counts[ID_GOLD_DOOR];
    warnings_tally(foreign->warnings, "hub sign", sign_count, "drawn, but leading nowhere");
    warnings_tally(foreign->warnings, "hub door", door_count,
                   doors == LACK_HUB_DOORS_ASIDE ? "set back, to let players by"
                                                 : "shut, as there is no campaign to open them");
    foreign->lacks |= sign_count > 0 ? 1U << LACK_HUB_SIGNS : 0;
    foreign->lacks |= door_count > 0 ? 1U << doors : 0;
}

void original_settings_apply(Foreign *foreign, uint32_t region, uint32_t music, uint32_t mission)
{
    World *world = foreign->world;
    if (region < REGION_COUNT) {
        world->backdrop = (uint8_t)(region + 1);
        world->sky = backdrop_sky(world->backdrop);
    } else {
        warnings_add(foreign->warnings, "region %u: unknown, so the backdrop is the usual one",
                     region);
    }
    if ((music | mission) != 0) {
        warnings_add(foreign->warnings, "music %u and mission %u: not used", music, mission);
    }
}
