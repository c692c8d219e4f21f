/* What a press of the action button does, after any switch has had it. */
#pragma once
#include "shared/sim/tick_context.h"

typedef enum {
    DEED_NONE,
    DEED_USE,     /* An object. */
    DEED_REBOARD, /* The player's own parked vehicle. */
    DEED_LEAVE,
    DEED_LIGHT,
} DeedKind;

typedef struct Deed {
    DeedKind kind;
    uint32_t object; /* For DEED_USE. */
} Deed;

/* Changes nothing. Of several things in reach it is the nearest, or on a tie the world's first. */
Deed action_button_offers(const Tick *tick);
void action_button_press(Tick *tick);
