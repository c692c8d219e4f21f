/* Brings the saws and switches of older `.vwr` files into line with our rules. */
#pragma once
#include "shared/formats/foreign_context.h"
#include "shared/formats/vwr_tally.h"

/* Our switches work the saws in their own row. One that should work the row above gets a second
 * cell there, which makes one switch with the first. */
bool vwr_raise_switch(Foreign *foreign, Cell cell, VwrTally *tally);
/* In a file without VWR_SAWS_HAVE_CELLS, a saw's cell is the floor, and the blade is above it. */
bool vwr_raise_saws(Foreign *foreign, VwrTally *tally);
