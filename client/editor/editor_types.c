#include "client/editor/editor_types.h"

const char *const TOOL_NAMES[TOOL_COUNT] = { "Place", "Erase", "Paint", "Select", "Wire", "Pick" };
const char *const TOOL_HELP[TOOL_COUNT] = {
    [TOOL_PLACE] = "Put down the block or object in hand",
    [TOOL_ERASE] = "Remove blocks and objects",
    [TOOL_PAINT] = "Turn blocks into the one in hand",
    [TOOL_SELECT] = "Move and change objects, or select a box to copy",
    [TOOL_WIRE] = "Join plates and levers to gates and lifts",
    [TOOL_PICK] = "Take in hand something that is in the world",
};
const char *const DRAG_NAMES[DRAG_COUNT] = {
    "Freehand", "Box", "Ball", "Cylinder", "Cone", "Island"
};
