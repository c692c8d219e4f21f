/* What there is to play, as the menus list it. */
#pragma once
#include "client/ui/theme.h"

typedef enum {
    CHOICE_CAMPAIGN, /* Ours, through its hub. */
    CHOICE_ORIGINAL, /* From a folder: the original game's, or someone's own. */
    CHOICE_ALL_IN_TURN,
    CHOICE_WORLD, /* A shipped one, and then those after it. */
    CHOICE_CARD,  /* A file, or a draft. */
    CHOICE_SAME,  /* For a game under way: its world again, perhaps in another mode. */
} ChoiceKind;

/* What players know as the mode. To the rules, building is none. */
typedef enum { ACTIVITY_COOP, ACTIVITY_RACE, ACTIVITY_BUILD, ACTIVITY_COUNT } Activity;

static inline Mode activity_mode(Activity activity)
{
    return activity == ACTIVITY_RACE ? MODE_RACE : MODE_COOP;
}

enum { CAMPAIGN_CHOICES = CHOICE_ORIGINAL + 1 };

static inline bool choice_is_campaign(ChoiceKind kind)
{
    return kind == CHOICE_CAMPAIGN || kind == CHOICE_ORIGINAL;
}

/* What the data folder holds of one campaign. */
typedef struct SavedGame {
    bool exists;
    bool damaged;
    Phrase summary; /* Empty unless it exists. */
} SavedGame;
