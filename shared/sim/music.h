/* The themes that a world can ask for. The simulation only carries the choice. */
#pragma once

typedef enum {
    MUSIC_MEADOW,
    MUSIC_HUB,
    MUSIC_SEA,
    MUSIC_DESERT,
    MUSIC_FIRE,
    MUSIC_MACHINE,
    MUSIC_SKY,
    MUSIC_ICE,
    MUSIC_CASTLE,
    MUSIC_COUNT,
} Music;
