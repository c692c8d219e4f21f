/* One statement of the `.world` format, in the world's coordinates: read, carried out and written.
 * Files and edits are both made of these. */
#pragma once
#include "shared/formats/brush_shapes.h"
#include "shared/formats/world_names.h"

typedef enum {
    /* The settings, in the order in which they are written. */
    STATEMENT_NAME,
    STATEMENT_SIZE,
    STATEMENT_MOVEMENT,
    STATEMENT_UNDERSIDE,
    STATEMENT_CAMERA,
    STATEMENT_CONTACTS,
    STATEMENT_BACKDROP,
    STATEMENT_SKY,
    STATEMENT_LACKS,
    STATEMENT_PLAYERS,
    STATEMENT_PAR,
    STATEMENT_MUSIC,
    STATEMENT_SPAWN,
    STATEMENT_START,

    STATEMENT_OBJECT,
    STATEMENT_SIGN,
    STATEMENT_GATE,
    STATEMENT_BRUSH,
    STATEMENT_COLOUR,
    STATEMENT_IMPORT, /* The rest of its line is left unread. */
    STATEMENT_KIND_COUNT,
} StatementKind;

/* How a kind of statement begins: its keyword, and then perhaps a choice or a number. */
typedef struct StatementForm {
    const char *keyword;
    NumberRule number; /* Its `what` also names the choice. */
    const char *const *choices;
    size_t choice_count;
} StatementForm;

extern const StatementForm STATEMENT_FORMS[STATEMENT_KIND_COUNT];
extern const char *const BRUSH_NAMES[BRUSH_SHAPE_COUNT];

typedef enum { BECOMES_BLOCK, BECOMES_OBJECT, BECOMES_SPAWN } ColourFate;

/* What every imported voxel of one colour turns into. */
typedef struct ColourRule {
    uint32_t colour;
    ColourFate fate;
    BlockId block; /* Air, unless the fate is a block. */
    ObjectKind object;
    bool used;
} ColourRule;

/* Its text and names are borrowed: from the line, if it was read. */
typedef struct Statement {
    StatementKind kind;
    int32_t number;   /* A setting's number or choice, `par` in ticks, or the team of `start`. */
    const char *text; /* Of `name`, `lacks` and `sign`. */
    Vec3 point;       /* The feet of `spawn` and `start`, or the centre of a sign. */
    int32_t yaw;      /* Of `spawn` and `start`. */
    Links links;      /* Of an object or a gate. */
    union {
        Cell size;
        Sky sky;
        Object object;
        CellRange gate;
        Brush brush;
        ColourRule rule;
    };
} Statement;

/* Reads the line that flow_next has come to. It is whole only if `lines` has not failed. */
Statement statement_read(Lines *lines, const Flow *flow, ColourSource colours);
/* For an unfinished world. `size`, `colour` and `import` are the caller's to carry out, and
 * `backdrop` brings its own sky. */
bool statement_apply(const Statement *statement, World *world, Error *error);
/* Appends one line that reads as the same, for any but `colour` and `import`. The palette is for a
 * brush, and may else be NULL. As `#` would begin a comment, text gets a lookalike in its place. */
void statement_write(const Statement *statement, const Palette *palette, Buffer *out);

Statement statement_of_object(const World *world, uint32_t index);
Statement statement_of_sign(const World *world, uint32_t index);
Statement statement_of_gate(const World *world, uint32_t index);

enum { MAX_SETTINGS = (int)STATEMENT_START + TEAM_COUNT };
/* Those that are worth stating. Returns how many. */
uint32_t statements_of_settings(const World *world, Statement out[MAX_SETTINGS]);
