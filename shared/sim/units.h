/* The simulation's units. They are chosen so that every constant of the rules is a whole number.
 *
 * Y is up. Yaw 0 faces +Z and yaw 90 faces +X, so the axes are left-handed.
 * Block (x, y, z) fills x-0.5..x+0.5, y..y+1, z-0.5..z+0.5. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    TICKS_PER_SECOND = 60,
    TICKS_PER_FRAME = 3, /* Sprites, and the original game, run at 20 frames a second. */
    BLOCK = 7200,        /* Units of length. */
    HALF_BLOCK = BLOCK / 2,
    DEGREE = 100, /* Units of angle. */
    FULL_TURN = 360 * DEGREE,
    MAX_COORDINATE = 2048 * BLOCK, /* Nothing gets farther from the origin. */
    MAX_CLOCK = 1 << 30,           /* Ticks: 207 days. */
};

/* From hundredths of a block, a block a second, a block a second squared, and a second. */
#define LENGTH(hundredths) ((hundredths) * (BLOCK / 100))
#define SPEED(hundredths) (LENGTH(hundredths) / TICKS_PER_SECOND)
#define ACCELERATION(hundredths) (SPEED(hundredths) / TICKS_PER_SECOND)
#define DURATION(hundredths) (TICKS_PER_SECOND * (hundredths) / 100)

typedef enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT } Axis;

/* A point or a displacement, in units. */
typedef union Vec3 {
    struct {
        int32_t x, y, z;
    };
    int32_t at[AXIS_COUNT];
} Vec3;

/* A block's place, or a number of blocks. */
typedef union Cell {
    struct {
        int32_t x, y, z;
    };
    int32_t at[AXIS_COUNT];
} Cell;

/* A direction along an axis. */
typedef struct Way {
    Axis axis;
    int32_t side; /* -1 or 1. */
} Way;

/* Both corners included. */
typedef struct CellRange {
    Cell first, last;
} CellRange;

static inline int32_t min_i32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t min, int32_t max)
{
    return min_i32(max_i32(value, min), max);
}

/* Toward `goal`, by `step` at most. */
static inline int32_t approach_i32(int32_t value, int32_t goal, int32_t step)
{
    return clamp_i32(goal, value - step, value + step);
}

/* The remainder that is never negative. */
static inline int32_t wrap_i32(int32_t value, int32_t period)
{
    const int32_t rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* Halves round away from zero, so that opposite directions behave alike. */
static inline int32_t divide_rounded(int64_t value, int64_t divisor)
{
    return (int32_t)((value + (value < 0 ? -divisor : divisor) / 2) / divisor);
}

static inline Vec3 vec3_of(int32_t x, int32_t y, int32_t z)
{
    return (Vec3){ .x = x, .y = y, .z = z };
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3_of(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3_of(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline bool vec3_equal(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline int64_t vec3_distance_squared(Vec3 a, Vec3 b)
{
    const Vec3 d = vec3_sub(a, b);
    return (int64_t)d.x * d.x + (int64_t)d.y * d.y + (int64_t)d.z * d.z;
}

static inline Vec3 vec3_along(Vec3 from, Way way, int32_t distance)
{
    from.at[way.axis] += way.side * distance;
    return from;
}

/* A quarter turn to the right, about the Y axis. */
static inline Vec3 vec3_turned(Vec3 vector)
{
    return vec3_of(vector.z, vector.y, -vector.x);
}

static inline Way way_opposite(Way way)
{
    return (Way){ way.axis, -way.side };
}

/* The ways on the level are numbered by their yaw, in quarter turns. */
enum { LEVEL_WAYS = 4 };

static inline Way way_of_quarter(int32_t quarter)
{
    return (Way){ quarter % 2 ? AXIS_X : AXIS_Z, quarter < 2 ? 1 : -1 };
}

static inline int32_t way_quarter(Way way)
{
    return (way.axis == AXIS_X) + (way.side < 0 ? 2 : 0);
}

static inline Way way_facing(int32_t yaw)
{
    return way_of_quarter(wrap_i32(yaw + FULL_TURN / 8, FULL_TURN) / (FULL_TURN / 4));
}

/* The way on the level that is nearest to a displacement's. */
static inline Way way_nearest(Vec3 toward)
{
    const Axis axis = abs(toward.x) >= abs(toward.z) ? AXIS_X : AXIS_Z;
    return (Way){ axis, toward.at[axis] < 0 ? -1 : 1 };
}

static inline Cell cell_of(int32_t x, int32_t y, int32_t z)
{
    return (Cell){ .x = x, .y = y, .z = z };
}

static inline Cell cell_add(Cell a, Cell b)
{
    return cell_of(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Cell cell_sub(Cell a, Cell b)
{
    return cell_of(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline Cell cell_above(Cell cell, int32_t count)
{
    return cell_of(cell.x, cell.y + count, cell.z);
}

static inline Cell cell_turned(Cell cell)
{
    return cell_of(cell.z, cell.y, -cell.x);
}

static inline Cell cell_along(Cell cell, Way way, int32_t count)
{
    cell.at[way.axis] += way.side * count;
    return cell;
}

/* Where the layer of cells with this index begins along an axis. */
static inline int32_t layer_start(Axis axis, int32_t index)
{
    return index * BLOCK - (axis == AXIS_Y ? 0 : HALF_BLOCK);
}

/* The layer that holds a coordinate. The bias makes the division round down, not toward zero. */
static inline int32_t layer_at(Axis axis, int32_t coordinate)
{
    enum { BIAS = 4 * (MAX_COORDINATE / BLOCK) };
    return (int32_t)((uint32_t)(coordinate - layer_start(axis, -BIAS)) / BLOCK) - BIAS;
}

static inline Cell cell_at(Vec3 point)
{
    return cell_of(layer_at(AXIS_X, point.x), layer_at(AXIS_Y, point.y), layer_at(AXIS_Z, point.z));
}

/* Where the feet of someone standing in the middle of the cell are. */
static inline Vec3 cell_floor(Cell cell)
{
    return vec3_of(cell.x * BLOCK, cell.y * BLOCK, cell.z * BLOCK);
}

static inline Vec3 cell_centre(Cell cell)
{
    return vec3_add(cell_floor(cell), vec3_of(0, HALF_BLOCK, 0));
}

/* The cell after `cell` in a range, X fastest. Past the end, its Y is above the range. */
static inline Cell cell_next(Cell cell, const CellRange *range)
{
    if (++cell.x > range->last.x) {
        cell.x = range->first.x;
        if (++cell.z > range->last.z) {
            cell.z = range->first.z;
            cell.y++;
        }
    }
    return cell;
}

/* Visits every cell of a range that is not empty. */
#define FOR_EACH_CELL(name, range) \
    for (Cell name = (range).first; (name).y <= (range).last.y; (name) = cell_next(name, &(range)))
