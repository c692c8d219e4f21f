/* The stages of making a graph, in order. Only for nav_graph.c and for each other. */
#pragma once
#include "shared/solver/nav_graph.h"

/* To bound memory. What lies beyond them is searched without a guide. */
enum { MAX_CELL_SPOTS = 1 << 21, MAX_STATIONS = 1 << 18, MAX_LINKS = 1 << 24 };

/* Cells. How far from something timed it may pay to wait. */
enum { TIMING_RADIUS = 3 };

/* Fills the layers, and adds the spots of cells. */
void survey_cells(NavGraph *graph);
/* Adds the stations and the goals. */
void fixtures_add(NavGraph *graph);
/* Adds the links. */
void flight_link_spots(NavGraph *graph);

uint32_t nav_graph_add_spot(NavGraph *graph, NavSpot spot);
/* Makes a spot's rhythm take in something with this period. */
void spot_add_rhythm(NavSpot *spot, int32_t period);
/* The same for every spot within `radius` cells. */
void nav_graph_spread_rhythm(NavGraph *graph, Cell cell, int32_t radius, int32_t period);
int32_t common_divisor(int32_t a, int32_t b);
/* Whether it is deadly even from above. */
bool object_is_mine(const Object *object);
