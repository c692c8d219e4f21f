/* The statements of a world file that repeat other statements: `repeat`, `shape`, `place`, `end`.
 * They work by moving the reader back and forth in the text, so errors name the right line. */
#pragma once
#include "shared/base/line_reader.h"
#include "shared/sim/units.h"

enum { MAX_NESTING = 8, MAX_SHAPES = 256 };

/* From the coordinates that a statement is written in to the world's. */
typedef struct Placement {
    Cell origin;
    int32_t quarter_turns; /* To the right, about the origin. */
} Placement;

typedef struct FlowFrame {
    Placement outer;
    LineMark opened; /* Just after the `repeat` or `place`. */
    bool is_shape;
    int32_t repeats_left;
    Cell step;
} FlowFrame;

typedef struct NamedShape {
    char name[32];
    LineMark body;
    size_t end;     /* Just after its `end`. */
    bool inherited; /* From an earlier text, and so may be defined again. */
} NamedShape;

/* All zero to begin with. */
typedef struct Flow {
    Placement placement;
    FlowFrame frames[MAX_NESTING];
    uint32_t depth;
    NamedShape shapes[MAX_SHAPES];
    uint32_t shape_count;
    size_t bytes_read;
    uint32_t max_unrolled_mib; /* 0 for a file's limit. */
} Flow;

/* Moves to the next statement that is not one of those four. False at the end or on an error, to
 * which it adds the `place` lines that led there. */
bool flow_next(Flow *flow, Lines *lines);

/* Reads on from just after the word `shape` to its `end`. */
void flow_define_shape(Flow *flow, Lines *lines);
/* For passing over a line: 1 if it is a `repeat`, -1 if it is an `end`, and else 0. */
int32_t flow_nesting_change(Lines *lines);

/* Read three numbers, and return them in the world's coordinates. */
Cell flow_read_cell(const Flow *flow, Lines *lines);
Vec3 flow_read_point(const Flow *flow, Lines *lines);
/* Reads degrees, and returns the yaw in the world. */
int32_t flow_read_yaw(const Flow *flow, Lines *lines);
