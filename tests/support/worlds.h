/* Worlds and scripts written inside a test. One that does not parse fails the test. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/world.h"

World *world_from_text(const char *text);
Script script_from_text(const char *text);
