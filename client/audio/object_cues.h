/* The sounds of objects that are taken or destroyed, and of wasps and guns. */
#pragma once
#include "client/audio/ears.h"

/* All zero has heard nothing yet. */
typedef struct ObjectCues {
    Absence spent[MAX_OBJECTS];
} ObjectCues;

/* `events` are our own player's, which have had their sounds. */
void object_cues_hear(ObjectCues *cues, Ears *ears, Events events);
