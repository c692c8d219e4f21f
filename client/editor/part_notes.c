#include "client/editor/part_notes.h"

#include "shared/sim/object_kinds.h"

static const PartNote BLOCK_NOTES[BLOCK_KIND_COUNT] = {
    [BLOCK_SOLID] = { GROUP_TERRAIN, "A solid block, for ground and walls" },
    [BLOCK_PROP] = { GROUP_SCENERY, "Decoration that players walk through" },
    [BLOCK_RAIL] = { GROUP_SCENERY, "Looks like a bar, but cannot be hung from" },
    [BLOCK_BAR] = { GROUP_MECHANISMS, "Players hang from it. Stacked bars are a ladder" },
    [BLOCK_INVISIBLE] = { GROUP_MECHANISMS, "An invisible wall that stops everything" },
    [BLOCK_LAVA] = { GROUP_HAZARDS, "Burns whoever stands on it" },
    [BLOCK_SPIKE] = { GROUP_HAZARDS, "Hurts whoever stands on it. Its sides are harmless" },
    [BLOCK_SPRING] = { GROUP_MECHANISMS, "Bounces players up, and higher if they jump" },
    [BLOCK_WATER] = { GROUP_TERRAIN, "Water to swim in. Breath lasts 25 seconds" },
    [BLOCK_WIND] = { GROUP_MECHANISMS, "Blows players along. Turn it to change its way" },
    [BLOCK_FAN] = { GROUP_HAZARDS, "Its blades hurt, and breaking it stops the wind in front" },
    [BLOCK_SAW] = { GROUP_HAZARDS, "Cuts while it runs. A switch in line along X sets it" },
    [BLOCK_SWITCH] = { GROUP_MECHANISMS, "Starts and stops the saws in line with it along X" },
    [BLOCK_CRUSHER] = { GROUP_HAZARDS, "Comes down again and again, and flattens players" },
    [BLOCK_LIGHTNING] = { GROUP_HAZARDS, "Strikes for half of every five seconds" },
    [BLOCK_DRIP] = { GROUP_HAZARDS, "Drops that hurt whoever walks through" },
    [BLOCK_VANISHING] = { GROUP_HAZARDS,
                          "A platform that is gone for a moment every four seconds" },
    [BLOCK_BRIDGE] = { GROUP_HAZARDS, "A platform that crumbles underfoot, and comes back" },
    [BLOCK_TELEPORTER] = { GROUP_MECHANISMS,
                           "Sends whoever waits under it to another with its number" },
    [BLOCK_KEY_DOOR] = { GROUP_GOALS, "A lock that the key of its colour opens" },
    [BLOCK_TREASURE_DOOR] = { GROUP_GOALS, "Opens once that many treasures are collected" },
};

static const PartNote OBJECT_NOTES[OBJECT_KIND_COUNT] = {
    [OBJECT_TREASURE] = { GROUP_GOALS, "Players must collect them all before the exit opens" },
    [OBJECT_EGG] = { GROUP_GOALS, "An extra life" },
    [OBJECT_KEY_RED] = { GROUP_GOALS, "Opens one red door" },
    [OBJECT_KEY_GREEN] = { GROUP_GOALS, "Opens one green door" },
    [OBJECT_KEY_BLUE] = { GROUP_GOALS, "Opens one blue door" },
    [OBJECT_CHECKPOINT] = { GROUP_GOALS, "A flag that players come back to after a fall" },
    [OBJECT_EXIT] = { GROUP_GOALS, "The finish. Every level needs one" },
    [OBJECT_GOLD_KEY] = { GROUP_GOALS, "Finishes the level, as an exit does" },
    [OBJECT_PORTAL] = { GROUP_GOALS, "Leads from a campaign's hub to another world" },

    [OBJECT_LIFT] = { GROUP_MECHANISMS, "A moving platform or elevator. Drag out its route" },
    [OBJECT_CONVEYOR] = { GROUP_MECHANISMS, "A belt that carries players the way it is turned" },
    [OBJECT_CRATE] = { GROUP_MECHANISMS, "A box to push, pull and climb on" },
    [OBJECT_PLATE] = { GROUP_MECHANISMS, "A button that sends a signal while it is stood on" },
    [OBJECT_LEVER] = { GROUP_MECHANISMS, "Sends a signal until it is flipped back" },

    [OBJECT_MINE] = { GROUP_ENEMIES, "A bomb that goes off at a touch" },
    [OBJECT_HANGING_MINE] = { GROUP_ENEMIES, "A bomb that players can crouch under" },
    [OBJECT_MOVING_MINE] = { GROUP_ENEMIES, "A bomb that patrols its route" },
    [OBJECT_HOMING_MINE] = { GROUP_ENEMIES, "A bomb that wakes and follows the nearest player" },
    [OBJECT_BULLDOZER] = { GROUP_ENEMIES, "An enemy that drives slowly along its route" },
    [OBJECT_BIRD] = { GROUP_ENEMIES, "An enemy that flies along its route" },
    [OBJECT_FISH] = { GROUP_ENEMIES, "An enemy that swims along its route" },
    [OBJECT_SLIME] = { GROUP_ENEMIES, "An enemy that creeps along its route, with long rests" },
    [OBJECT_WASP] = { GROUP_ENEMIES, "An enemy whose sting blows a player up like a balloon" },
    [OBJECT_ENEMY_TANK] = { GROUP_ENEMIES, "Shoots both ways at each end of its route" },
    [OBJECT_ENEMY_HELICOPTER] = { GROUP_ENEMIES, "Drops a shot at each end of its route" },
    [OBJECT_INVERTER] = { GROUP_HAZARDS, "Swaps a player's left and right for a while" },

    [OBJECT_HELICOPTER] = { GROUP_EQUIPMENT, "A vehicle that flies" },
    [OBJECT_HOVERCRAFT] = { GROUP_EQUIPMENT, "A vehicle that floats over saws and spikes" },
    [OBJECT_JEEP] = { GROUP_EQUIPMENT, "A fast vehicle that runs enemies over, but cannot jump" },
    [OBJECT_SKATEBOARD] = { GROUP_EQUIPMENT, "A quick vehicle that can jump" },
    [OBJECT_DYNAMITE] = { GROUP_EQUIPMENT, "Blows up crates, enemies and saws" },
    [OBJECT_SHIELD] = { GROUP_EQUIPMENT, "A power that keeps a player from harm for a while" },
    [OBJECT_LOLLIPOP] = { GROUP_EQUIPMENT, "A power that gives speed and a high jump" },
    [OBJECT_POTION] = { GROUP_EQUIPMENT, "A power that makes a player invisible to enemies" },
};

PartNote part_note_of_block(BlockId id, BlockKind kind)
{
    if (id == ID_FIRST_COLOUR) {
        return (PartNote){ GROUP_COLOURS, "A plain solid. Search for any other, such as #ff8800" };
    }
    if (id == ID_INVISIBLE_WALL) {
        return (PartNote){ GROUP_MECHANISMS, "Stops all but helicopters and hovercraft" };
    }
    if (id == ID_WATER_SURFACE) {
        return (PartNote){ GROUP_TERRAIN, "The top layer of water, in which players can breathe" };
    }
    return BLOCK_NOTES[kind].description ? BLOCK_NOTES[kind]
                                         : (PartNote){ GROUP_MECHANISMS, "A block" };
}

PartNote part_note_of_object(ObjectKind kind)
{
    const PartGroup group = OBJECT_RULES[kind].dangerous ? GROUP_ENEMIES : GROUP_MECHANISMS;
    return OBJECT_NOTES[kind].description ? OBJECT_NOTES[kind] : (PartNote){ group, "An object" };
}
