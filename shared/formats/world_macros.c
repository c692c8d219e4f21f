#include "shared/formats/world_macros.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/sim/grid.h"

enum { MAX_UNROLLED_MIB = 64, FARTHEST = 10000 };

static Cell turned(Cell cell, int32_t quarter_turns)
{
    for (int32_t i = 0; i < quarter_turns; i++) {
        cell = cell_turned(cell);
    }
    return cell;
}

/* Three coordinates times `scale`, turned but not moved. */
static Cell read_triple(const Flow *flow, Lines *lines, int32_t scale)
{
    static const char *const NAMES[AXIS_COUNT] = { "x", "y", "z" };
    Cell triple;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        triple.at[axis] =
            lines_number(lines, (NumberRule){ NAMES[axis], -FARTHEST, FARTHEST, scale });
    }
    return turned(triple, flow->placement.quarter_turns);
}

static Cell read_placed(const Flow *flow, Lines *lines, int32_t scale)
{
    Cell triple = read_triple(flow, lines, scale);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        /* Far outside any world either way, but now safe to compute with, even a trip's time. */
        const int64_t limit = (int64_t)2 * MAX_WORLD_SIDE * scale;
        const int64_t placed = triple.at[axis] + (int64_t)flow->placement.origin.at[axis] * scale;
        if (placed < -limit || placed > limit) {
            lines_fail(lines, "the coordinate %lld is outside the world",
                       (long long)(placed / scale));
        }
        triple.at[axis] = lines->failed ? 0 : (int32_t)placed;
    }
    return triple;
}

Cell flow_read_cell(const Flow *flow, Lines *lines)
{
    return read_placed(flow, lines, 1);
}

Vec3 flow_read_point(const Flow *flow, Lines *lines)
{
    const Cell units = read_placed(flow, lines, BLOCK);
    return vec3_of(units.x, units.y, units.z);
}

int32_t flow_read_yaw(const Flow *flow, Lines *lines)
{
    const int32_t yaw = lines_number(lines, (NumberRule){ "the yaw", -3600, 3600, DEGREE });
    return wrap_i32(yaw + flow->placement.quarter_turns * (FULL_TURN / 4), FULL_TURN);
}

static void push(Flow *flow, Lines *lines, FlowFrame frame)
{
    lines_expect_end(lines);
    if (flow->depth == MAX_NESTING) {
        lines_fail(lines, "repeats and shapes are nested more than %d deep", MAX_NESTING);
    }
    if (lines->failed) {
        return;
    }
    frame.outer = flow->placement;
    frame.opened = lines->mark;
    flow->frames[flow->depth++] = frame;
}

static void begin_repeat(Flow *flow, Lines *lines)
{
    const int32_t count = lines_number(lines, (NumberRule){ "the count", 1, MAX_WORLD_SIDE, 1 });
    const Cell step = read_triple(flow, lines, 1);
    push(flow, lines, (FlowFrame){ .repeats_left = count - 1, .step = step });
}

static NamedShape *find_shape(Flow *flow, const char *name)
{
    for (uint32_t i = 0; i < flow->shape_count; i++) {
        if (ascii_same(flow->shapes[i].name, name)) {
            return &flow->shapes[i];
        }
    }
    return NULL;
}

int32_t flow_nesting_change(Lines *lines)
{
    return lines_take(lines, "repeat") ? 1 : -(int32_t)lines_take(lines, "end");
}

/* Notes where the body is, and skips it. */
void flow_define_shape(Flow *flow, Lines *lines)
{
    NamedShape shape = { .body = lines->mark };
    const char *name = lines_word(lines, "the shape's name");
    lines_expect_end(lines);
    NamedShape *same = find_shape(flow, name);
    if (flow->depth > 0) {
        lines_fail(lines, "a shape cannot be defined inside a repeat or another shape");
    } else if (strlen(name) >= sizeof shape.name) {
        lines_fail(lines, "a shape's name has at most %zu bytes", sizeof shape.name - 1);
    } else if (same && !same->inherited) {
        lines_fail(lines, "there is already a shape called '%s'", name);
    } else if (!same && flow->shape_count == MAX_SHAPES) {
        lines_fail(lines, "a world has at most %d shapes", MAX_SHAPES);
    } else {
        snprintf(shape.name, sizeof shape.name, "%s", name);
    }
    for (int32_t open = 1; open > 0;) {
        if (!lines_next(lines)) {
            lines->mark = shape.body;
            lines_fail(lines, "this shape has no 'end'");
            return;
        }
        open += flow_nesting_change(lines);
    }
    shape.end = lines->mark.next;
    *(same ? same : &flow->shapes[flow->shape_count++]) = shape;
}

static void place_shape(Flow *flow, Lines *lines)
{
    const char *name = lines_word(lines, "the shape's name");
    const NamedShape *shape = find_shape(flow, name);
    if (!shape) {
        lines_fail(lines, "no shape called '%.40s' is defined above", name);
        return;
    }
    Placement placement = { flow_read_cell(flow, lines), flow->placement.quarter_turns };
    if (lines_take(lines, "yaw")) {
        const int32_t yaw = flow_read_yaw(flow, lines);
        placement.quarter_turns = yaw / (FULL_TURN / 4);
        if (yaw % (FULL_TURN / 4) != 0) {
            lines_fail(lines, "a shape's yaw must be a multiple of 90");
        }
    }
    push(flow, lines, (FlowFrame){ .is_shape = true });
    flow->placement = placement;
    lines->mark = shape->body;
}

static void end_block(Flow *flow, Lines *lines)
{
    lines_expect_end(lines);
    if (flow->depth == 0) {
        lines_fail(lines, "this 'end' has no 'repeat' or 'shape'");
        return;
    }
    FlowFrame *frame = &flow->frames[flow->depth - 1];
    if (frame->is_shape || frame->repeats_left > 0) {
        lines->mark = frame->opened;
    }
    if (frame->repeats_left > 0) {
        frame->repeats_left--;
        flow->placement.origin = cell_add(flow->placement.origin, frame->step);
    } else {
        flow->placement = frame->outer;
        flow->depth--;
    }
}

/* A shape's line may be right in one place and wrong in another. */
static void name_placements(const Flow *flow, Error *error)
{
    for (uint32_t i = flow->depth; i-- > 0;) {
        if (flow->frames[i].is_shape) {
            error_set(error, "%s; placed by line %u", error->text, flow->frames[i].opened.number);
        }
    }
}

bool flow_next(Flow *flow, Lines *lines)
{
    const uint32_t max_mib = flow->max_unrolled_mib ? flow->max_unrolled_mib : MAX_UNROLLED_MIB;
    for (size_t from = lines->mark.next; lines_next(lines); from = lines->mark.next) {
        flow->bytes_read += lines->mark.next - from;
        if (flow->depth > 0 && flow->bytes_read > (size_t)max_mib << 20) {
            lines_fail(lines, "written out, the repeats and shapes would pass the limit of %u MiB",
                       max_mib);
        } else if (lines_take(lines, "repeat")) {
            begin_repeat(flow, lines);
        } else if (lines_take(lines, "shape")) {
            flow_define_shape(flow, lines);
        } else if (lines_take(lines, "place")) {
            place_shape(flow, lines);
        } else if (lines_take(lines, "end")) {
            end_block(flow, lines);
        } else {
            return true;
        }
    }
    if (flow->depth > 0) {
        lines->mark = flow->frames[flow->depth - 1].opened;
        lines_fail(lines, "this repeat has no 'end'");
        name_placements(flow, lines->error);
    }
    return false;
}
