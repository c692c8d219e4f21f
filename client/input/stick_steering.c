#include "client/input/stick_steering.h"

#include <math.h>

static const float RADIANS_A_DEGREE = 0.017453293F;

/* Degrees a second. A vehicle's momentum turns with it, so it takes a curve. */
static const float WALKER_TURN = 900;
static const float VEHICLE_TURN = 240;
/* Degrees that a thumb may stray from the line of a bar or of a crate's push. */
static const float GROOVE = 30;

static float heading_of(Stick stick, float camera_yaw, const Player *player)
{
    const float across = player->inverted ? -stick.x : stick.x;
    const float heading = camera_yaw + atan2f(across, -stick.y) / RADIANS_A_DEGREE;
    const float astray = remainderf(heading, 90);
    const bool grooved = player->form == FORM_HANGING || player->crate != 0;
    return grooved && fabsf(astray) < GROOVE ? heading - astray : heading;
}

/* Degrees a tick. With down held a walker keeps facing as they are, so that backing away pulls. */
static float fastest_turn(const Player *player, uint8_t buttons)
{
    const FormRule *form = &FORMS[player->form];
    if (form->vehicle || form->airborne) {
        return VEHICLE_TURN / TICKS_PER_SECOND;
    }
    const bool braced = buttons & BUTTON_DOWN && player->on_ground && player->action != ACTION_SWIM;
    return braced ? 0 : WALKER_TURN / TICKS_PER_SECOND;
}

Input stick_steer(Stick stick, uint8_t buttons, float camera_yaw, const Player *player)
{
    const float strength = INPUT_FULL * fmaxf(fabsf(stick.x), fabsf(stick.y));
    if (strength == 0) {
        return (Input){ .buttons = buttons };
    }
    const float wanted =
        remainderf(heading_of(stick, camera_yaw, player) - (float)player->yaw / DEGREE, 360);
    const float most = fastest_turn(player, buttons);
    const float turn = fminf(fmaxf(wanted, -most), most);

    /* What is left to turn is made up by strafing. Wheels cannot, and ease off for it instead. */
    const float left = (wanted - turn) * RADIANS_A_DEGREE;
    const bool wheeled = FORMS[player->form].vehicle && !FORMS[player->form].airborne;
    /* The inverter has mirrored the heading, and must not also undo the turn toward it. */
    const float hand = player->inverted ? -1 : 1;
    return (Input){
        .forward = (int8_t)lroundf(strength * fmaxf(cosf(left), wheeled ? 0 : -1)),
        .strafe = (int8_t)lroundf(wheeled ? 0 : hand * strength * sinf(left)),
        .turn = (int16_t)lroundf(hand * turn * DEGREE),
        .buttons = buttons,
    };
}
