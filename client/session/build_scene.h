/* What a scene has in build mode besides the world. Borrowed, like the rest of it. */
#pragma once
#include "shared/protocol/appearance.h"
#include "shared/protocol/draft_status.h"
#include "shared/sim/player_limits.h"
#include "shared/sim/units.h"

/* A builder's camera and pointer. */
typedef struct Gaze {
    float eye[AXIS_COUNT]; /* In blocks. */
    float yaw;             /* Degrees, as a player's. */
    float pitch;           /* Degrees above the level. */
    bool pointing;
    Cell cell;
    bool selecting;
    CellRange box;
} Gaze;

typedef struct TestStart {
    float feet[AXIS_COUNT]; /* In blocks. */
    float yaw;              /* Degrees. */
} TestStart;

/* Someone else, as drawn. Each is in Scene.others too. */
typedef struct Builder {
    const char *name;
    uint16_t id;
    Appearance appearance;
    bool testing; /* Then the gaze points at nothing. */
    Gaze gaze;
    float pointer[AXIS_COUNT]; /* In blocks: glides after the middle of gaze.cell. */
} Builder;

enum { EDIT_SUMMARY_BYTES = 64, EDIT_LINES = 6 };

/* A confirmed edit. Those that one builder makes in quick succession share a line. */
typedef struct EditLine {
    uint16_t id;
    char name[NAME_BYTES]; /* Empty for the server's console. */
    Appearance appearance;
    char summary[EDIT_SUMMARY_BYTES]; /* Of the latest, to follow the name: "placed lava". */
    uint32_t count;
    float age; /* Seconds. */
} EditLine;

/* Something to tell the builder once. */
typedef struct BuildNotice {
    uint32_t count; /* Goes up with each. 0 until there is one. */
    bool failed;
    char text[REASON_BYTES];
} BuildNotice;

typedef struct BuildScene {
    DraftStatus status;
    uint32_t pending; /* Our edits that are not yet confirmed, and so not yet safe. */
    bool unsaved;     /* By the server's word, or because some are pending. */
    bool can_undo, can_redo;
    BuildNotice setback; /* An edit of ours was refused or lost, or did less than it might. */
    bool saving;         /* The answer is awaited. */
    BuildNotice save;

    const Builder *builders;
    uint32_t builder_count;
    const EditLine *edits; /* The latest few, oldest first. Ours are among them. */
    uint32_t edit_count;

    bool testing;
    bool test_outdated;     /* The document has changed since this test began. */
    uint32_t test_finishes; /* How often it has reached the exit, */
    int32_t test_time;      /* and in how many ticks the last time. */
} BuildScene;
