/* The flat grid of a Speedy Blupi level, and what must change in it to be played by our rules. */
#pragma once
#include "shared/sim/world.h"

enum { LEVEL_SIDE = 100 };

typedef struct Tile {
    BlockId id;
    bool crate;    /* An object in the original, standing in front of the tile. */
    bool set_back; /* Its solid stands behind the player's lane, and so bars nothing. */
} Tile;

/* By column and row. Rows count downward. */
typedef struct Tiles {
    Tile at[LEVEL_SIDE][LEVEL_SIDE];
} Tiles;

/* `world` says what each id does. */

/* The original's lava lies on top of a floor tile. Ours is that tile. */
void tiles_sink_lava(Tiles *tiles, const World *world);
/* Crates cannot be pushed or blown up here, so a pile that closes a passage would close it for
 * good. Sets those back, and returns how many crates that was. Other piles stay, as steps. */
uint32_t tiles_set_back_crates(Tiles *tiles, const World *world);
