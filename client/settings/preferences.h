/* What a player has chosen, and the file that keeps it. */
#pragma once
#include <stddef.h>

#include "client/input/controls.h"
#include "shared/platform/file.h"
#include "shared/protocol/appearance.h"
#include "shared/protocol/standing.h"

typedef struct Preferences {
    char name[NAME_BYTES];
    Appearance appearance;
    int32_t volume; /* Percent, of all that is heard. */
    int32_t music;  /* Percent of that. */
    int32_t field;  /* Of view: degrees from top to bottom. */
    int32_t medals; /* The most that any team of ours has had, which earn things to wear. */
    bool assist;    /* Forgiving jumps. */
    bool has_built; /* They have been through the editor's first steps. */
    bool fullscreen;
    bool vsync;
    bool net_graph;
    Handling handling;
} Preferences;

/* A number or a switch, as both the file and the menu know it. */
typedef struct Dial {
    const char *key;
    const char *label;
    size_t offset; /* In Preferences: of a bool if there is no unit, else of an int32_t. */
    const char *unit;
    int32_t min, max, step;
} Dial;

enum { DIAL_COUNT = 11 };
extern const Dial DIALS[DIAL_COUNT];

int32_t dial_get(const Dial *dial, const Preferences *preferences);
/* A value out of range counts as the nearer end. */
void dial_set(const Dial *dial, Preferences *preferences, int32_t value);

Preferences preferences_default(void);
/* The file in `data_dir` or, if that is NULL, in the user's XDG config folder. */
bool preferences_path(const char *data_dir, Path *path, Error *error);
/* A missing file gives the defaults. So does a bad one, with an error that names its line. */
bool preferences_load(Preferences *preferences, const char *path, Error *error);
/* Writes the file unless there is one, whatever they say. Its being there ends the first start. */
bool preferences_create(const Preferences *preferences, const char *path, Error *error);
/* Writes only if they differ from what the file says, and never over a file that it cannot read. */
bool preferences_save(const Preferences *preferences, const char *path, Error *error);
