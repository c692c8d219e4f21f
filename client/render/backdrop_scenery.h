/* The silhouettes that stand in backdrops. */
#pragma once
#include "client/render/backdrop_silhouette.h"

/* In backdrop_nature.c. */
extern const Stroke FAR_PEAK[], FAR_CRAG[], FAR_VOLCANO[], FAR_MESA[], FAR_BUTTE[], FAR_ROCK_ARCH[],
    FAR_CRATER[], FAR_ICEBERG[], FAR_CRYSTAL[], FAR_PINE[], FAR_TREE[], FAR_CYPRESS[], FAR_PALM[],
    FAR_CACTUS[], FAR_MUSHROOM[], FAR_REEDS[], FAR_STALK[], FAR_CUMULUS[];

/* In backdrop_buildings.c. */
extern const Stroke FAR_CHIMNEYS[], FAR_FACTORY[], FAR_GAS_TANK[], FAR_REFINERY[], FAR_CRANE[],
    FAR_PYLON[], FAR_TOY_TOWER[], FAR_RING_TOY[], FAR_HOUSES[], FAR_STEEPLE[], FAR_CASTLE[],
    FAR_TURRET[], FAR_SKYSCRAPER[], FAR_FLATS[], FAR_TENT[], FAR_BIG_WHEEL[], FAR_ARCHES[],
    FAR_COLUMNS[], FAR_PALACE[], FAR_MINARET[], FAR_PYRAMID[], FAR_LIGHTHOUSE[], FAR_SAILS[],
    FAR_FREIGHTER[], FAR_ROCKET[], FAR_OUTPOST[], FAR_BALLOON[];
