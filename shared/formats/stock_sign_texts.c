#include "shared/formats/stock_sign_texts.h"

#define KEY_HINT "A key opens one door of its colour and shape."
#define EXIT_HINT "This is the way out. It opens once every treasure is collected."

static const char *const OBJECT_HINTS[OBJECT_KIND_COUNT] = {
    [OBJECT_TREASURE] = "Collect every treasure: the exit stays shut until you have them all.",
    [OBJECT_EGG] = "An egg is an extra life.",
    [OBJECT_SHIELD] = "A shield keeps you from harm for a few seconds, but not from a fall.",
    [OBJECT_KEY_RED] = KEY_HINT,
    [OBJECT_KEY_GREEN] = KEY_HINT,
    [OBJECT_KEY_BLUE] = KEY_HINT,
    [OBJECT_EXIT] = EXIT_HINT,
    [OBJECT_GOLD_KEY] = EXIT_HINT,
    [OBJECT_LIFT] = "Wait for the lift, step on, and let it carry you across.",
    [OBJECT_CONVEYOR] = "A conveyor carries whoever stands on it.",
    [OBJECT_MINE] = "Touching a mine costs a life. Jump over it, or go round.",
    [OBJECT_HANGING_MINE] = "Mines hang overhead. Look up before you jump.",
    [OBJECT_MOVING_MINE] = "This mine moves. Watch its route, then slip past.",
    [OBJECT_HOMING_MINE] = "This mine wakes and follows you, slowly. Lead it into a wall.",
    [OBJECT_BULLDOZER] = "Jump over the bulldozer, or land on top of it.",
    [OBJECT_BIRD] = "Birds peck. Keep out of their way, or land on them from above.",
    [OBJECT_FISH] = "Fish bite. Swim round them.",
    [OBJECT_SLIME] = "A slime only bites while it rests. Pass while it moves.",
    [OBJECT_WASP] = "A wasp's sting blows you up like a balloon, and you rise for ten seconds.",
    [OBJECT_ENEMY_TANK] = "The tank fires whenever it stops. Jump over its shots.",
    [OBJECT_ENEMY_HELICOPTER] =
        "This helicopter drops a shot whenever it stops. Do not wait below.",
    [OBJECT_HELICOPTER] = ("Press action to board the helicopter, and hold jump to climb. "
                           "Keep clear of ceilings and water."),
    [OBJECT_HOVERCRAFT] = ("Press action to board the hovercraft, and hold jump to lift off. "
                           "It glides over gaps, but not over water."),
    [OBJECT_JEEP] = "Press action to board the jeep. It runs over mines, but cannot jump.",
    [OBJECT_SKATEBOARD] = "Press action to take the skateboard. It jumps low and far.",
    [OBJECT_CRATE] = ("Walk into a crate to push it, or hold down and back away to pull it. "
                      "It makes a good step."),
    [OBJECT_DYNAMITE] = "Press action to take the dynamite, and again to light it. Then walk away!",
    [OBJECT_LOLLIPOP] = "Press action to eat a lollipop, then run faster and jump far higher.",
    [OBJECT_POTION] = "Press action to drink the potion. Enemies ignore someone invisible.",
    [OBJECT_INVERTER] = "An inverter swaps your left and right for a while.",
};

const char *const BLOCK_HINTS[BLOCK_KIND_COUNT] = {
    [BLOCK_BAR] = "Jump to catch the bar, and move along it. Press down to let go.",
    [BLOCK_LAVA] = "Lava burns. Jump over it.",
    [BLOCK_SPIKE] = "The spiky green floor hurts. Jump over it.",
    [BLOCK_SPRING] = "Hold jump as you land on a spring to go higher.",
    [BLOCK_WATER] = "Press jump to swim up, and surface before your breath runs out.",
    [BLOCK_WIND] = "The wind carries you along with it.",
    [BLOCK_FAN] = "Keep away from the blades of a fan.",
    [BLOCK_SAW] = "A running saw costs a life. Jump over it, or look for a switch.",
    [BLOCK_SWITCH] = "Press action at a switch to stop or start the saws in line with it.",
    [BLOCK_CRUSHER] = "A crusher flattens you for ten seconds. Pass just after it lifts.",
    [BLOCK_LIGHTNING] = "The lightning comes and goes. Pass while it is off.",
    [BLOCK_DRIP] = "These drips hurt. Do not walk under them.",
    [BLOCK_VANISHING] = "These blocks vanish for a moment. Jump as they fade.",
    [BLOCK_BRIDGE] = "This bridge crumbles underfoot. Keep moving.",
    [BLOCK_TELEPORTER] = "Stand under the teleporter and wait.",
    [BLOCK_KEY_DOOR] = "This door needs the key of its colour and shape.",
    [BLOCK_TREASURE_DOOR] = "This door opens once enough treasures are collected.",
};

const char *object_hint(const Object *object)
{
    const Vec3 trip = vec3_sub(object->route.to, object->route.from);
    if (object->kind != OBJECT_LIFT || (trip.y == 0 && object->route.out > 0)) {
        return OBJECT_HINTS[object->kind];
    }
    if (object->route.out == 0) {
        return NULL;
    }
    return trip.x == 0 && trip.z == 0 ? "This lift goes up and down. Board it at the bottom."
                                      : "This lift climbs at a slant. Jump off near the top.";
}

const char START_HINT[] = "Walk, look around and try a jump. Signs along the way explain the rest.";
const char PLAIN_HINT[] = "You can jump onto a ledge two blocks high, or across a gap of two.";
