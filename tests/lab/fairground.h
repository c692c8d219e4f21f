/* Worlds and links for the tests of vehicles, crates, blasts and powers. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/world.h"

/* The link that prediction's targets are stated for. */
#define POOR_LINK ((LinkFaults){ .round_trip = 150, .jitter = 20, .loss = 50 })

/* Small, so that whoever roams it keeps meeting every form and every kind of mover. */
World *fairground_create(bool side_on);
/* What a bot with this seed would press there. */
Script fairground_script(uint64_t seed, int32_t ticks);
