/* What the controls would do just now, in words. It asks the simulation, and draws nothing. */
#pragma once
#include "client/input/legend.h"
#include "client/session/scene.h"
#include "client/ui/theme.h"

enum { MAX_HINTS = 6 };

typedef enum {
    HINT_STANDING, /* True for as long as the form lasts. */
    HINT_OFFERED,  /* Of something that can be done here. */
    HINT_WITHHELD, /* Of something that cannot, but could elsewhere. */
} HintKind;

typedef struct Hint {
    HintKind kind;
    Phrase keys;
    Phrase does;
} Hint;

typedef struct Hints {
    Hint items[MAX_HINTS];
    uint32_t count;
} Hints;

/* Whether there is anyone to see a ping or an emote of ours. */
bool hints_can_gesture(const Scene *scene);
/* Whether jump and action choose whom to watch. */
bool hints_can_watch(const Scene *scene);

Hints hints_of(const Scene *scene, Legend legend);
/* For someone who has just come. */
Phrase hints_first_steps(const World *world, Legend legend);
/* What they are told next. Empty unless they are in company. */
Phrase hints_gestures(const Scene *scene, Legend legend);
