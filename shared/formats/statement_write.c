#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/world_statement.h"
#include "shared/sim/object_kinds.h"

#define FULLWIDTH_NUMBER_SIGN "\xEF\xBC\x83"
#define ZERO_WIDTH_SPACE "\xE2\x80\x8B" /* Is read as a text with nothing in it. */

/* With the fewest decimals that are read back as the same value. */
static void say_scaled(Buffer *out, int32_t value, int32_t scale)
{
    const int64_t size = abs(value);
    int32_t decimals = 0;
    int64_t power = 1;
    while (divide_rounded((int64_t)divide_rounded(size * power, scale) * scale, power) != size) {
        decimals++;
        power *= 10;
    }
    const int64_t digits = divide_rounded(size * power, scale);
    buffer_print(out, " %s%d", value < 0 ? "-" : "", (int)(digits / power));
    if (decimals > 0) {
        buffer_print(out, ".%0*d", decimals, (int)(digits % power));
    }
}

static void say_point(Buffer *out, Vec3 point)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        say_scaled(out, point.at[axis], BLOCK);
    }
}

static void say_centre(Buffer *out, Vec3 centre)
{
    say_point(out, vec3_sub(centre, vec3_of(0, HALF_BLOCK, 0)));
}

static void say_cell(Buffer *out, Cell cell)
{
    buffer_print(out, " %d %d %d", cell.x, cell.y, cell.z);
}

static void say_box(Buffer *out, CellRange box)
{
    say_cell(out, box.first);
    buffer_print(out, " ");
    say_cell(out, box.last);
}

/* Cleaned, and cut to what a reader keeps in `capacity`. */
static void say_text(Buffer *out, const char *text, size_t capacity)
{
    Buffer safe = { 0 };
    for (; *text; text++) {
        const char letter[] = { *text, '\0' };
        const char *plain = *text == '\n' ? " " : letter;
        buffer_print(&safe, "%s", *text == '#' ? FULLWIDTH_NUMBER_SIGN : plain);
    }
    char clean[LACKS_BYTES];
    text_clean(clean, capacity, buffer_bytes(&safe));
    buffer_print(out, " %s", clean[0] ? clean : ZERO_WIDTH_SPACE);
    buffer_free(&safe);
}

/* A portal's names have a second keyword between them. */
static void say_links(Buffer *out, const Links *links, const char *keyword, bool portal)
{
    for (uint32_t i = 0; i < links->count; i++) {
        if (i == 0 || (i == 1 && portal)) {
            buffer_print(out, " %s", i == 0 ? keyword : "after");
        }
        buffer_print(out, " %s", links->names[i]);
    }
}

/* By its speed, if one of two decimals gives the same trip. */
static void say_timing(Buffer *out, const Object *object)
{
    enum { STEP = BLOCK / 100, FASTEST = 60 * BLOCK };
    const Route *route = &object->route;
    const int64_t exact = route_trip_ticks(route->from, route->to, 1) / route->out;
    const int32_t steps[] = { 50 * STEP, 10 * STEP, STEP };
    const bool even = route->out == route->back && route->first_rest == route->second_rest;
    for (size_t i = 0; even && exact < FASTEST && i < COUNT_OF(steps); i++) {
        const int32_t speed =
            max_i32((int32_t)exact + steps[i] - 1, steps[i]) / steps[i] * steps[i];
        if (route_trip_ticks(route->from, route->to, speed) == route->out) {
            buffer_print(out, " speed");
            say_scaled(out, speed, BLOCK);
            if (route->first_rest != OBJECT_RULES[object->kind].rest) {
                buffer_print(out, " rest");
                say_scaled(out, route->first_rest, TICKS_PER_SECOND);
            }
            return;
        }
    }
    const int32_t legs[] = { route->first_rest, route->out, route->second_rest, route->back };
    buffer_print(out, " times");
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        say_scaled(out, legs[i], TICKS_PER_SECOND);
    }
}

static void say_object(Buffer *out, const Object *object, const Links *links)
{
    const Route *route = &object->route;
    const Object plain = object_by_default(object->kind, route->from);
    buffer_print(out, " %s", OBJECT_RULES[object->kind].name);
    say_centre(out, route->from);
    if (route->out > 0) {
        buffer_print(out, " to");
        say_centre(out, route->to);
        say_timing(out, object);
    } else if (route->first_rest != plain.route.first_rest) {
        buffer_print(out, " rest");
        say_scaled(out, route->first_rest, TICKS_PER_SECOND);
    }
    if (route->head_start > 0) {
        buffer_print(out, " head-start");
        say_scaled(out, route->head_start, TICKS_PER_SECOND);
    }
    if (object->yaw != plain.yaw) {
        buffer_print(out, " yaw");
        say_scaled(out, object->yaw, DEGREE);
    }
    say_links(out, links, links_keyword(object->kind), object->kind == OBJECT_PORTAL);
}

static void say_block(Buffer *out, const char *keyword, int32_t id, const Palette *palette)
{
    const char *name = block_name((BlockId)id);
    if (palette && (uint32_t)(id - ID_FIRST_COLOUR) < palette->count) {
        buffer_print(out, "%s " COLOUR_PREFIX "%06x", keyword,
                     palette->colours[id - ID_FIRST_COLOUR]);
    } else if (name) {
        buffer_print(out, "%s %s", keyword, name);
    } else {
        buffer_print(out, "%s %d", keyword, id);
    }
}

static void say_brush(Buffer *out, const Brush *brush, const Palette *palette)
{
    if (brush->shape == BRUSH_BOX && cell_equal(brush->box.first, brush->box.last)) {
        buffer_print(out, "block");
        say_cell(out, brush->box.first);
    } else {
        buffer_print(out, "%s", BRUSH_NAMES[brush->shape]);
        say_box(out, brush->box);
    }
    say_block(out, "", brush->block, palette);
    if (brush->replacing != ANY_BLOCK) {
        say_block(out, " replacing", brush->replacing, palette);
    }
    if (brush->on != ANY_BLOCK) {
        say_block(out, " on", brush->on, palette);
    }
    if (brush->percent != 100) {
        buffer_print(out, " percent %d", brush->percent);
    }
}

void statement_write(const Statement *statement, const Palette *palette, Buffer *out)
{
    const StatementForm *form = &STATEMENT_FORMS[statement->kind];
    buffer_print(out, "%s", statement->kind == STATEMENT_BRUSH ? "" : form->keyword);
    if (form->choices) {
        buffer_print(out, " %s", form->choices[statement->number]);
    } else if (form->number.scale > 0) {
        say_scaled(out, statement->number, form->number.scale);
    }
    switch (statement->kind) {
    case STATEMENT_NAME:
        say_text(out, statement->text, WORLD_NAME_BYTES);
        break;
    case STATEMENT_LACKS:
        if (statement->text[0] != '\0') {
            say_text(out, statement->text, LACKS_BYTES);
        }
        break;
    case STATEMENT_SIZE:
        say_cell(out, statement->size);
        break;
    case STATEMENT_SKY:
        buffer_print(out, " %06x %06x", statement->sky.zenith, statement->sky.horizon);
        break;
    case STATEMENT_SPAWN:
    case STATEMENT_START:
        say_point(out, statement->point);
        say_scaled(out, statement->yaw, DEGREE);
        break;
    case STATEMENT_OBJECT:
        say_object(out, &statement->object, &statement->links);
        break;
    case STATEMENT_SIGN:
        say_centre(out, statement->point);
        say_text(out, statement->text, SIGN_BYTES);
        break;
    case STATEMENT_GATE:
        say_box(out, statement->gate);
        say_links(out, &statement->links, "needs", false);
        break;
    case STATEMENT_BRUSH:
        say_brush(out, &statement->brush, palette);
        break;
    default:
        break;
    }
    buffer_print(out, "\n");
}
