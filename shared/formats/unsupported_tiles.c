#include "shared/formats/unsupported_tiles.h"

#include "shared/base/memory.h"

static const struct {
    const char *kind;
    const char *fate;
    struct {
        BlockId first, count;
    } runs[3];
} IDLE_TILES[] = {
    { "hub sign", "drawn, but leading nowhere", { { 158, 24 }, { 309, 1 }, { 411, 3 } } },
};

void original_tiles_warn(const uint32_t counts[BLOCK_ID_COUNT], const char *door_fate,
                         Warnings *warnings)
{
    for (size_t i = 0; i < COUNT_OF(IDLE_TILES); i++) {
        uint32_t total = 0;
        for (size_t run = 0; run < COUNT_OF(IDLE_TILES[i].runs); run++) {
            for (uint32_t k = 0; k < IDLE_TILES[i].runs[run].count; k++) {
                total += counts[IDLE_TILES[i].runs[run].first + k];
            }
        }
        warnings_tally(warnings, IDLE_TILES[i].kind, total, IDLE_TILES[i].fate);
    }
    warnings_tally(warnings, "hub door", counts[ID_HUB_DOOR] + counts[ID_GOLD_DOOR], door_fate);
}

void original_settings_warn(uint32_t backdrop, uint32_t music, uint32_t mission, Warnings *warnings)
{
    if ((backdrop | music | mission) != 0) {
        warnings_add(warnings, "backdrop %u, music %u and mission %u: not used", backdrop, music,
                     mission);
    }
}
