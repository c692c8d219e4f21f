/* The clips that each drawing file offers to the sheets. */
#pragma once
#include "tools/art/clip.h"

extern const ClipList BLUPI_CLIPS;
extern const ClipList BLUPI_WORK_CLIPS;
extern const ClipList BLUPI_FORM_CLIPS;

extern const ClipList PICKUP_CLIPS;
extern const ClipList LANDMARK_CLIPS;
extern const ClipList MINE_CLIPS;
extern const ClipList EFFECT_CLIPS;
extern const ClipList CREATURE_CLIPS;
extern const ClipList GUNNER_CLIPS;
extern const ClipList POWER_CLIPS;
extern const ClipList VEHICLE_CLIPS;
extern const ClipList CONTROL_CLIPS;
extern const ClipList EMBLEM_CLIPS;
extern const ClipList HAT_CLIPS;
extern const ClipList GESTURE_CLIPS;

extern const ClipList NATURE_CLIPS;
extern const ClipList MASONRY_CLIPS;
extern const ClipList FITTING_CLIPS;
extern const ClipList MECHANISM_CLIPS;
extern const ClipList FLUID_CLIPS;
extern const ClipList PROP_CLIPS;
extern const ClipList PLANT_CLIPS;
