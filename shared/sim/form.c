#include "shared/sim/form.h"

const FormRule FORMS[FORM_COUNT] = {
    [FORM_FOOT] = { .name = "foot" },
    [FORM_HELICOPTER] = { "helicopter", .top_speed = SPEED(375), .speeding = ACCELERATION(310),
                          .slowing = ACCELERATION(1250), .vehicle = true, .airborne = true,
                          .flies = true },
    [FORM_HOVERCRAFT] = { "hovercraft", .half_width = LENGTH(44), .taller = LENGTH(15),
                          .top_speed = SPEED(375), .speeding = ACCELERATION(625),
                          .slowing = ACCELERATION(625), .vehicle = true, .airborne = true,
                          .flies = true, .armoured = true },
    [FORM_JEEP] = { "jeep", .half_width = LENGTH(44), .taller = LENGTH(2), .top_speed = SPEED(625),
                    .speeding = ACCELERATION(625), .slowing = ACCELERATION(1250), .vehicle = true,
                    .rams = true, .armoured = true },
    [FORM_SKATEBOARD] = { "skateboard", .top_speed = SPEED(469), .speeding = ACCELERATION(625),
                          .slowing = ACCELERATION(625), .mounting = DURATION(100), .vehicle = true,
                          .rams = true },
    [FORM_HANGING] = { "hanging", .top_speed = SPEED(156) },
    [FORM_BALLOON] = { "balloon", .half_width = LENGTH(31), .taller = LENGTH(10),
                       .top_speed = SPEED(313), .speeding = ACCELERATION(625),
                       .slowing = ACCELERATION(1250), .airborne = true },
    [FORM_FLAT] = { "flat", .half_width = LENGTH(39), .top_speed = SPEED(219) },
};

int32_t form_pace(const Profile *profile, Form form, int32_t figure)
{
    return FORMS[form].vehicle ? figure * profile->walk / PROFILES[PROFILE_COMPACT].walk : figure;
}
