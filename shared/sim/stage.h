/* What stays fixed for a round: the world, and the rules it is played by. */
#pragma once
#include "shared/sim/rule_versions.h"

typedef struct Stage {
    const World *world;     /* Borrowed. */
    const Profile *profile; /* The world's own, unless the host chose another. */
    Mode mode;
    const Rules *rules;
} Stage;

/* Being flat changes the body only under the original's contacts. */
static inline Body stage_body(const Stage *stage, Form form)
{
    const bool ours = stage->world->contacts == CONTACTS_STANDARD;
    return form_body(stage->profile, form == FORM_FLAT && ours ? FORM_FOOT : form);
}

/* A hub is a lobby too: it has no countdown to speak of, and costs no lives. A world with an exit
 * is never one, as its times share a board with those of the same world without portals. */
static inline bool stage_is_hub(const Stage *stage)
{
    return stage->mode == MODE_COOP && stage->world->portal_count > 0 &&
           !world_has_exit(stage->world);
}

/* With the latest rules. */
Stage stage_of(const World *world, ProfileId movement, Mode mode);
