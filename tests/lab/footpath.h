/* A way on foot through a world with no hazards, such as a hub, and the inputs that follow it. */
#pragma once
#include "shared/sim/input.h"
#include "shared/sim/player.h"
#include "shared/sim/world.h"

enum { MAX_FOOTPATH = 1024 };

/* All zero has nowhere to go. */
typedef struct Footpath {
    Cell cells[MAX_FOOTPATH]; /* The goal first. */
    uint32_t count;
} Footpath;

/* Up steps of one block and down any of three, across no gaps. False if there is no such way. */
bool footpath_find(Footpath *footpath, const World *world, Cell from, Cell to);
/* Drops each cell as it is reached. */
Input footpath_follow(Footpath *footpath, const World *world, const Player *player);
