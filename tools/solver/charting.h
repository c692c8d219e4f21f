/* The stages of making an atlas, in order. Only for atlas.c and for each other. */
#pragma once
#include "tools/solver/atlas.h"

/* To bound memory. What lies beyond them is searched without a guide. */
enum { MAX_CELL_SPOTS = 1 << 21, MAX_STATIONS = 1 << 18, MAX_LINKS = 1 << 24 };

/* Cells. How far from something timed it may pay to wait. */
enum { TIMING_RADIUS = 3 };

/* Fills the layers, and adds the spots of cells. */
void survey_cells(Atlas *atlas);
/* Adds the stations and the goals. */
void fixtures_add(Atlas *atlas);
/* Adds the links. */
void flight_link_spots(Atlas *atlas);

uint32_t atlas_add_spot(Atlas *atlas, Spot spot);
/* Makes a spot's rhythm take in something with this period. */
void spot_add_rhythm(Spot *spot, int32_t period);
/* The same for every spot within `radius` cells. */
void atlas_spread_rhythm(Atlas *atlas, Cell cell, int32_t radius, int32_t period);
int32_t common_divisor(int32_t a, int32_t b);
/* Whether it is deadly even from above. */
bool object_is_mine(const Object *object);
