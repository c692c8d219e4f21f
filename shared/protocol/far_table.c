#include "shared/protocol/far_table.h"

#include <assert.h>

enum {
    COUNT_ORDER = 5,
    LAP_BITS = 4,
    LAP_STEP = 8, /* Ticks. */
    ORIGIN_ORDER = 7,
    FAR_ORDER_BITS = 3,
    SAMPLES = 15, /* Of the places on an axis, to fit its code to. */
    MOST_HEAD_BITS = 40,
    MOST_ROW_BITS = MAX_LOOKS_BITS + AXIS_COUNT * 27,
};
static_assert(MAX_LAP_TICKS / LAP_STEP < 1 << LAP_BITS, "every lap can be written");

typedef struct AxisCode {
    int32_t origin; /* In FAR_UNIT. */
    uint32_t order;
} AxisCode;

static const AxisCode RIDER_CODE = { 0, 2 };

static int32_t coarse(const FarRow *row, Axis axis)
{
    return divide_rounded(row->pose.at[axis], FAR_UNIT);
}

/* Around the median, so that one who is falling out of the world costs only their own bits. */
static AxisCode fit_code(const FarTable *table, Axis axis)
{
    int32_t sorted[SAMPLES] = { 0 };
    uint32_t count = 0;
    for (const FarRow *row = table->rows; row < table->rows + table->count && count < SAMPLES;
         row++) {
        if (row->present && row->pose.lift == 0) {
            const int32_t at = coarse(row, axis);
            uint32_t place = count++;
            for (; place > 0 && sorted[place - 1] > at; place--) {
                sorted[place] = sorted[place - 1];
            }
            sorted[place] = at;
        }
    }
    const uint32_t spread = (uint32_t)(sorted[count * 3 / 4] - sorted[count / 4]);
    const uint32_t order = bits_width(spread * 3 / 4);
    return (AxisCode){ sorted[count / 2], order < 1 << FAR_ORDER_BITS ? order : ORIGIN_ORDER };
}

static void write_head(BitWriter *writer, const FarTable *table, uint32_t count)
{
    const PlayerId first = table->rows[0].id;
    const uint32_t last = table->rows[count - 1].id;
    bits_put(writer, first, PLAYER_ID_BITS);
    bits_put_unsigned(writer, count - 1, COUNT_ORDER);
    if (bits_put_flag(writer, last < first)) {
        bits_put_unsigned(writer, count - 1 - last, COUNT_ORDER);
    }
    bits_put(writer, (table->lap + LAP_STEP - 1) / LAP_STEP, LAP_BITS);
}

uint32_t far_table_write(BitWriter *writer, const FarTable *table, size_t room)
{
    /* The head has to say how many rows there are, so they are coded first. */
    uint8_t bytes[(1 + MAX_FAR_SEATS) * MOST_ROW_BITS / 8 + BITS_SLACK];
    BitWriter body = { .bytes = bytes };
    AxisCode codes[AXIS_COUNT];
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        codes[axis] = fit_code(table, axis);
        bits_put_signed(&body, codes[axis].origin, ORIGIN_ORDER);
        bits_put(&body, codes[axis].order, FAR_ORDER_BITS);
    }
    uint32_t count = 0;
    for (; count < table->count && MOST_HEAD_BITS + bits_written(&body) + MOST_ROW_BITS <= room;
         count++) {
        const FarRow *row = &table->rows[count];
        pose_write_coarse_looks(&body, row->present ? &row->pose : NULL);
        for (Axis axis = AXIS_X; row->present && axis < AXIS_COUNT; axis++) {
            const AxisCode code = row->pose.lift != 0 ? RIDER_CODE : codes[axis];
            bits_put_signed(&body, coarse(row, axis) - code.origin, code.order);
        }
    }
    if (count > 0) {
        write_head(writer, table, count);
        bits_append(writer, bytes, bits_written(&body));
    }
    return count;
}

void far_table_read(BitReader *reader, FarTable *table)
{
    const uint32_t first = bits_get(reader, PLAYER_ID_BITS);
    const uint32_t count = bits_get_unsigned(reader, COUNT_ORDER) + 1;
    const uint32_t unwrapped = bits_get(reader, 1) ? bits_get_unsigned(reader, COUNT_ORDER) : count;
    table->lap = bits_get(reader, LAP_BITS) * LAP_STEP;
    reader->failed |= count > MAX_FAR_SEATS || first + unwrapped > MAX_PLAYERS;
    AxisCode codes[AXIS_COUNT];
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        codes[axis].origin = bits_get_signed(reader, ORIGIN_ORDER);
        codes[axis].order = bits_get(reader, FAR_ORDER_BITS);
    }
    table->count = reader->failed ? 0 : count;
    for (uint32_t i = 0; i < table->count; i++) {
        FarRow *row = &table->rows[i];
        row->id = (PlayerId)(i < unwrapped ? first + i : i - unwrapped);
        row->present = pose_read_coarse_looks(reader, &row->pose);
        for (Axis axis = AXIS_X; row->present && axis < AXIS_COUNT; axis++) {
            const AxisCode code = row->pose.lift != 0 ? RIDER_CODE : codes[axis];
            row->pose.at[axis] =
                pose_coordinate((code.origin + bits_get_signed(reader, code.order)) * FAR_UNIT);
        }
    }
}
