#include <string.h>

#include "shared/formats/world_statement.h"

static CellRange read_box(Lines *lines, const Flow *flow)
{
    const Cell corner = flow_read_cell(flow, lines);
    return range_between(corner, flow_read_cell(flow, lines));
}

static Statement read_brush(Lines *lines, BrushShape shape, CellRange box, ColourSource colours)
{
    Brush brush = brush_of_box(box, world_names_read_block(lines, colours));
    brush.shape = shape;
    for (bool more = true; more;) {
        if (lines_take(lines, "replacing")) {
            brush.replacing = world_names_read_block(lines, colours);
        } else if (lines_take(lines, "on")) {
            brush.on = world_names_read_block(lines, colours);
        } else if (lines_take(lines, "percent")) {
            brush.percent = lines_number(lines, (NumberRule){ "the percentage", 0, 100, 1 });
        } else {
            more = false;
        }
    }
    lines_expect_end(lines);
    return (Statement){ STATEMENT_BRUSH, .brush = brush };
}

static ColourRule read_rule(Lines *lines, ColourSource colours)
{
    ColourRule rule = { .colour = world_names_read_colour(lines, "the colour (without a #)") };
    if (lines_take(lines, "spawn")) {
        rule.fate = BECOMES_SPAWN;
    } else if (lines_take(lines, "object")) {
        rule.fate = BECOMES_OBJECT;
        rule.object = world_names_read_object_kind(lines);
    } else {
        rule.block = world_names_read_block(lines, colours);
    }
    return rule;
}

static const char *read_text(Lines *lines, const char *what, const char *holder, size_t capacity)
{
    const char *text = lines_rest(lines, what);
    if (strlen(text) >= capacity) {
        lines_fail(lines, "%s holds at most %d bytes", holder, (int)capacity - 1);
    }
    return text;
}

/* All that follows the keyword, and the choice or number of its form. */
static void read_details(Statement *statement, Lines *lines, const Flow *flow, ColourSource colours)
{
    switch (statement->kind) {
    case STATEMENT_NAME:
        statement->text = lines_rest(lines, "the name");
        break;
    case STATEMENT_SIZE:
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            statement->size.at[axis] =
                lines_number(lines, (NumberRule){ "each side", 1, MAX_WORLD_SIDE, 1 });
        }
        break;
    case STATEMENT_SKY:
        statement->sky.zenith = world_names_read_colour(lines, "the colour overhead (without a #)");
        statement->sky.horizon =
            world_names_read_colour(lines, "the horizon's colour (without a #)");
        break;
    case STATEMENT_LACKS: /* With no text, it takes back what the imports say. */
        statement->text =
            lines_done(lines) ? "" : read_text(lines, "the text", "'lacks'", LACKS_BYTES);
        break;
    case STATEMENT_SPAWN:
    case STATEMENT_START:
        statement->point = flow_read_point(flow, lines);
        statement->yaw = lines_done(lines) ? flow->placement.quarter_turns * (FULL_TURN / 4)
                                           : flow_read_yaw(flow, lines);
        break;
    case STATEMENT_OBJECT:
        statement->object = world_names_read_object(lines, flow, &statement->links);
        break;
    case STATEMENT_SIGN:
        statement->point = world_names_read_centre(lines, flow);
        statement->text = read_text(lines, "the sign's text", "a sign", SIGN_BYTES);
        break;
    case STATEMENT_GATE:
        statement->gate = read_box(lines, flow);
        if (!lines_take(lines, "needs")) {
            lines_fail(lines, "a gate's two corners are followed by 'needs NAME...'");
        }
        world_names_read_links(lines, "the signal's name", &statement->links);
        break;
    case STATEMENT_COLOUR:
        statement->rule = read_rule(lines, colours);
        break;
    default:
        break;
    }
}

static StatementKind read_keyword(Lines *lines)
{
    for (StatementKind kind = 0; kind < STATEMENT_KIND_COUNT; kind++) {
        if (lines_take(lines, STATEMENT_FORMS[kind].keyword)) {
            return kind;
        }
    }
    if (!lines_take(lines, "color")) {
        lines_fail(lines, "unknown statement '%.40s'", lines_word(lines, "the statement"));
    }
    return STATEMENT_COLOUR;
}

Statement statement_read(Lines *lines, const Flow *flow, ColourSource colours)
{
    for (BrushShape shape = 0; shape < BRUSH_SHAPE_COUNT; shape++) {
        if (lines_take(lines, BRUSH_NAMES[shape])) {
            return read_brush(lines, shape, read_box(lines, flow), colours);
        }
    }
    Statement statement = { .kind = read_keyword(lines) };
    const StatementForm *form = &STATEMENT_FORMS[statement.kind];
    if (lines->failed || statement.kind == STATEMENT_IMPORT) {
        return statement;
    }
    if (statement.kind == STATEMENT_BRUSH) {
        const Cell cell = flow_read_cell(flow, lines);
        return read_brush(lines, BRUSH_BOX, range_of_cell(cell), colours);
    }
    if (form->choices) {
        statement.number =
            (int32_t)lines_choice(lines, form->number.what, form->choices, form->choice_count);
    } else if (form->number.scale > 0) {
        statement.number = lines_number(lines, form->number);
    }
    read_details(&statement, lines, flow, colours);
    lines_expect_end(lines);
    return statement;
}
