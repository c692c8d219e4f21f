#include "shared/sim/object_kinds.h"

#define FOE .dangerous = true, .blast = BLAST_DESTROYS
#define VEHICLE(gives) .use = USE_BOARD, .form = (gives), .blast = BLAST_RESTOCKS

const ObjectRule OBJECT_RULES[OBJECT_KIND_COUNT] = {
    [OBJECT_TREASURE] = { "treasure", TOUCH_TREASURE, .original_id = 5 },
    [OBJECT_EGG] = { "egg", TOUCH_EGG, .blast = BLAST_DESTROYS, .original_id = 6 },
    [OBJECT_SHIELD] = { "shield", TOUCH_SHIELD, .blast = BLAST_RESTOCKS, .original_id = 25 },
    [OBJECT_KEY_RED] = { "key-red", TOUCH_KEY, .original_id = 49 },
    [OBJECT_KEY_GREEN] = { "key-green", TOUCH_KEY, .original_id = 50 },
    [OBJECT_KEY_BLUE] = { "key-blue", TOUCH_KEY, .original_id = 51 },
    [OBJECT_CHECKPOINT] = { "checkpoint", TOUCH_CHECKPOINT, .original_id = 0 },
    [OBJECT_EXIT] = { "exit", TOUCH_EXIT, .original_id = 7 },
    [OBJECT_GOLD_KEY] = { "gold-key", TOUCH_EXIT, .original_id = 21 },
    [OBJECT_LIFT] = { "lift", .deck = true, .original_id = 1 },
    [OBJECT_CONVEYOR] = { "conveyor", .deck = true, .belt = CONVEYOR_SPEED, .original_id = 47 },

    [OBJECT_MINE] = { "mine", TOUCH_MINE, FOE, .original_id = 2 },
    [OBJECT_HANGING_MINE] = { "hanging-mine", TOUCH_MINE, FOE, .pops = true, .lie = LIES_TOP,
                              .original_id = 3 },
    [OBJECT_MOVING_MINE] = { "moving-mine", TOUCH_MINE, FOE, .pops = true, .speed = LENGTH(200),
                             .original_id = 16 },
    [OBJECT_HOMING_MINE] = { "homing-mine", TOUCH_MINE, FOE, .pops = true, .mover = MOVER_MINE,
                             .original_id = 96 },
    [OBJECT_BULLDOZER] = { "bulldozer", TOUCH_ENEMY, FOE, .speed = LENGTH(67), .original_id = 4 },
    [OBJECT_BIRD] = { "bird", TOUCH_ENEMY, FOE, .lie = LIES_MIDDLE, .speed = LENGTH(250),
                      .original_id = 20 },
    [OBJECT_FISH] = { "fish", TOUCH_ENEMY, FOE, .lie = LIES_MIDDLE, .speed = LENGTH(133),
                      .original_id = 17 },
    [OBJECT_SLIME] = { "slime", TOUCH_SLIME, FOE, .lie = LIES_MIDDLE, .speed = LENGTH(100),
                       .rest = DURATION(760), .original_id = 54 },
    [OBJECT_WASP] = { "wasp", TOUCH_STING, FOE, .lie = LIES_MIDDLE, .speed = LENGTH(333),
                      .rest = DURATION(20), .original_id = 44 },
    [OBJECT_ENEMY_TANK] = { "enemy-tank", .weapon = WEAPON_CANNON, .blast = BLAST_DESTROYS,
                            .speed = LENGTH(200), .rest = DURATION(115), .original_id = 33 },
    [OBJECT_ENEMY_HELICOPTER] = { "enemy-helicopter", .weapon = WEAPON_DROP,
                                  .blast = BLAST_DESTROYS, .speed = LENGTH(250),
                                  .rest = DURATION(125), .original_id = 32 },

    [OBJECT_HELICOPTER] = { "helicopter", VEHICLE(FORM_HELICOPTER), .original_id = 13 },
    [OBJECT_HOVERCRAFT] = { "hovercraft", VEHICLE(FORM_HOVERCRAFT), .original_id = 46 },
    [OBJECT_JEEP] = { "jeep", VEHICLE(FORM_JEEP), .original_id = 19 },
    [OBJECT_SKATEBOARD] = { "skateboard", VEHICLE(FORM_SKATEBOARD), .original_id = 24 },

    [OBJECT_CRATE] = { "crate", .blast = BLAST_DESTROYS, .mover = MOVER_CRATE, .original_id = 12 },
    [OBJECT_DYNAMITE] = { "dynamite", .use = USE_TAKE, .mover = MOVER_DYNAMITE, .original_id = 55 },
    [OBJECT_LOLLIPOP] = { "lollipop", .use = USE_LOLLIPOP, .blast = BLAST_RESTOCKS,
                          .original_id = 26 },
    [OBJECT_POTION] = { "potion", .use = USE_POTION, .blast = BLAST_RESTOCKS, .original_id = 30 },
    [OBJECT_INVERTER] = { "inverter", TOUCH_INVERT, .blast = BLAST_DESTROYS, .original_id = 40 },

    [OBJECT_PORTAL] = { "portal", .fixed = true },
    [OBJECT_PLATE] = { "plate", .fixed = true },
    [OBJECT_LEVER] = { "lever", .use = USE_FLIP, .fixed = true },
};
