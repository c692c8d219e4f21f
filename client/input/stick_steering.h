/* Steering relative to the camera: Blupi goes where the stick points on the screen, and turns to
 * face that way. The simulation sees only forward, strafe and turn. */
#pragma once
#include "client/input/gamepad.h"
#include "shared/sim/input.h"
#include "shared/sim/player.h"

/* The input for the tick that follows `player`. `camera_yaw` is in degrees. */
Input stick_steer(Stick stick, uint8_t buttons, float camera_yaw, const Player *player);
