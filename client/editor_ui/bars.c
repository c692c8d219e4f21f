#include "client/editor_ui/bars.h"

#include "client/editor_ui/layout_parts.h"
#include "shared/base/memory.h"

enum { BAR = TILE + 2 * PADDING, READING_WIDTH = 170, MOST_NAMED = 3 };

static const Icon SHAPE_ICONS[DRAG_COUNT] = {
    [DRAG_FREEHAND] = ICON_FREEHAND, [DRAG_BOX] = ICON_BOX,   [DRAG_BALL] = ICON_BALL,
    [DRAG_CYLINDER] = ICON_CYLINDER, [DRAG_CONE] = ICON_CONE, [DRAG_ISLAND] = ICON_ISLAND,
};

/* Returns its inside. */
static Rect add_bar(Workbench *bench, Rect rect)
{
    widgets_add(&bench->widgets, WIDGET_BAR, rect, "");
    return rect_inset(rect, PADDING);
}

static float bar_length(size_t tiles)
{
    return (float)(tiles * TILE + (size_t)2 * PADDING);
}

static void add_commands(Workbench *bench, Rect rect, const BuildCommand *commands, size_t count)
{
    Rect row = add_bar(bench, rect);
    const float pitch = row.width / (float)count;
    for (size_t i = 0; i < count; i++) {
        Widget *widget = layout_command(bench, WIDGET_TILE, cut_left(&row, pitch), commands[i]);
        widget->lit = commands[i] == COMMAND_WORLD && bench->shows_world;
        if (commands[i] == COMMAND_PLAY) {
            widget->fill = colour_of(0x2E9E44);
        }
    }
}

static void add_title(Workbench *bench, Rect rect)
{
    static const char *const WORK_WORDS[] = {
        [WORK_UNTOUCHED] = "No changes yet",
        [WORK_SAVED] = "Saved",
        [WORK_KEPT] = "Draft kept, not saved",
        [WORK_SENDING] = "Keeping…",
    };
    const BuildFacts *facts = &bench->facts;
    const char *state = facts->may_build ? WORK_WORDS[facts->work] : "You are watching";
    const bool settled = facts->may_build && facts->work == WORK_SAVED;
    Rect room = add_bar(bench, rect);
    Widget *bar = &bench->widgets.items[bench->widgets.count - 1];
    bar->help = "Each edit is kept at once, as a draft. Save makes it one of your worlds";
    room = rect_inset(room, PADDING);
    widgets_add_label(&bench->widgets, cut_top(&room, 0.56F * room.height),
                      (TextStyle){ TEXT_NORMAL, WHITE, ALIGN_CENTRE }, facts->world_name);
    widgets_add_label(&bench->widgets, room,
                      (TextStyle){ TEXT_SMALL - 1, settled ? GO_GREEN : MUTED, ALIGN_CENTRE },
                      is_compact(bench) && facts->company > 0
                          ? phrase("%s  ·  %u here", state, facts->company + 1).text
                          : state);
}

static void add_tool(Workbench *bench, Rect cell, Tool tool)
{
    layout_command(bench, WIDGET_TILE, cell, (BuildCommand)tool)->lit = bench->status.tool == tool;
}

static Widget *add_shape(Workbench *bench, Rect cell, DragShape shape)
{
    Widget *widget = layout_command(bench, WIDGET_TILE, cell, COMMAND_SHAPE);
    widget->text = phrase("%s", DRAG_NAMES[shape]);
    widget->icon = SHAPE_ICONS[shape];
    widget->help = shape == DRAG_FREEHAND ? "A block for a click, and a line of them for a drag"
                                          : "Drag out its base, then set its height and click";
    return widget;
}

static void add_tool_columns(Workbench *bench, Rect room)
{
    room.height = bar_length(TOOL_COUNT);
    Rect column = add_bar(bench, cut_left(&room, BAR));
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        add_tool(bench, cut_top(&column, TILE), tool);
    }
    if (!tool_has_shapes(bench->status.tool)) {
        return;
    }
    cut_left(&room, PADDING);
    room.height = bar_length(DRAG_COUNT);
    column = add_bar(bench, cut_left(&room, BAR));
    for (DragShape shape = 0; shape < DRAG_COUNT; shape++) {
        Widget *widget = add_shape(bench, cut_top(&column, TILE), shape);
        widget->press = (Press){ PRESS_SHAPE, (int32_t)shape };
        widget->lit = bench->status.shape == shape;
        if (shape != (bench->status.shape + 1) % DRAG_COUNT) {
            widget->key = (KeyLabel){ "" };
        }
    }
}

/* One tile goes through the shapes. */
static void add_tool_row(Workbench *bench, Rect rect)
{
    Rect row = add_bar(bench, rect);
    const float pitch = row.width / (TOOL_COUNT + 1);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        add_tool(bench, cut_left(&row, pitch), tool);
    }
    add_shape(bench, row, bench->status.shape)->dimmed = !tool_has_shapes(bench->status.tool);
}

static void lay_out_compact_top(Workbench *bench, Rect *room)
{
    static const BuildCommand COMMANDS[] = { COMMAND_MENU, COMMAND_CHAT,  COMMAND_WORLD,
                                             COMMAND_HELP, COMMAND_UNDO,  COMMAND_REDO,
                                             COMMAND_SAVE, COMMAND_CHECK, COMMAND_PLAY };
    const float commands = bar_length(COUNT_OF(COMMANDS));
    const float tools = bar_length(TOOL_COUNT + 1);
    Rect row = cut_top(room, BAR);
    if (is_narrow(room->width + 2 * EDGE)) {
        add_commands(bench, row, COMMANDS, COUNT_OF(COMMANDS));
        cut_top(room, PADDING);
        row = cut_top(room, BAR);
        add_tool_row(bench, cut_left(&row, fminf(tools, 0.76F * row.width)));
        cut_left(&row, PADDING);
        add_title(bench, row);
        return;
    }
    const float squeeze = fminf((row.width - PADDING) / (commands + tools), 1);
    add_tool_row(bench, cut_left(&row, tools * squeeze));
    add_commands(bench, cut_right(&row, commands * squeeze), COMMANDS, COUNT_OF(COMMANDS));
    if (row.width > 120) {
        add_title(bench, rect_centred(row, fminf(row.width - 2 * PADDING, 300)));
    }
}

void bars_lay_out_top(Workbench *bench, Rect *room)
{
    static const BuildCommand LEFT[] = { COMMAND_MENU, COMMAND_WORLD, COMMAND_STATEMENT,
                                         COMMAND_HELP };
    static const BuildCommand RIGHT[] = { COMMAND_UNDO, COMMAND_REDO, COMMAND_SAVE, COMMAND_CHECK,
                                          COMMAND_PLAY };
    if (is_compact(bench)) {
        lay_out_compact_top(bench, room);
        cut_top(room, EDGE);
        bench->chat_top = room->y;
        return;
    }
    Rect row = cut_top(room, BAR);
    add_title(bench, rect_centred(row, 300));
    add_commands(bench, cut_left(&row, bar_length(COUNT_OF(LEFT))), LEFT, COUNT_OF(LEFT));
    add_commands(bench, cut_right(&row, bar_length(COUNT_OF(RIGHT))), RIGHT, COUNT_OF(RIGHT));
    cut_top(room, EDGE);
    add_tool_columns(bench, *room);
    bench->chat_top = room->y + bar_length(TOOL_COUNT) + EDGE;
}

/* If not all the slots fit, those that are shown include the one in hand. */
static void add_hotbar(Workbench *bench, Rect rect, int32_t slots)
{
    Rect row = add_bar(bench, rect);
    const int32_t first = max_i32(bench->slot + 1 - slots, 0);
    for (int32_t i = first; i < first + slots; i++) {
        const CatalogueEntry entry = catalogue_describe(bench->hotbar[i]);
        Widget *widget = widgets_add(&bench->widgets, WIDGET_TILE,
                                     rect_inset(cut_left(&row, TILE), HALF_GAP), entry.name);
        widget->press = (Press){ PRESS_SLOT, i };
        widget->has_part = true;
        widget->part = entry.part;
        widget->help = entry.description;
        widget->lit = i == bench->slot;
        if (!bench->facts.by_touch) {
            widget->key = (KeyLabel){ { (char)('1' + i) } };
        }
    }
    layout_command(bench, WIDGET_TILE, row, COMMAND_PALETTE);
}

static void add_readings(Workbench *bench, Rect rect, bool backed)
{
    const EditorStatus *status = &bench->status;
    const Cell cell = status->cell;
    const Cell size = cell_sub(status->box.last, status->box.first);
    const Phrase lines[] = {
        status->pointing ? phrase("x %d   y %d   z %d", cell.x, cell.y, cell.z) : (Phrase){ "" },
        status->sized ? phrase("%d × %d × %d", size.x + 1, size.y + 1, size.z + 1)
                      : phrase("%s", status->pointed),
        phrase("%s", status->level),
    };
    int32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        count += lines[i].text[0] != '\0';
    }
    if (backed && count > 0) {
        widgets_add(&bench->widgets, WIDGET_PATCH, rect, "")->fill = PANEL_COLOUR;
        rect = rect_inset(rect, PADDING);
        cut_top(&rect, (rect.height - (float)count * 20) / 2);
    }
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].text[0]) {
            const TextStyle style = { TEXT_SMALL, i == 0 ? WHITE : GOLD,
                                      backed ? ALIGN_CENTRE : ALIGN_RIGHT };
            widgets_add_label(&bench->widgets, cut_top(&rect, 20), style, lines[i].text);
        }
    }
}

static void add_colleagues(Workbench *bench, Rect rect)
{
    const BuildFacts *facts = &bench->facts;
    if (facts->company == 0) {
        return;
    }
    const uint32_t room_for = facts->company > MOST_NAMED || facts->company > facts->colleague_count
                                  ? MOST_NAMED - 1
                                  : MOST_NAMED;
    const uint32_t named = facts->colleague_count < room_for ? facts->colleague_count : room_for;
    const uint32_t rest = facts->company > named ? facts->company - named : 0;
    rect = add_bar(bench, rect);
    cut_top(&rect, (rect.height - (float)(named + (rest > 0)) * 20) / 2);
    for (uint32_t i = 0; i < named; i++) {
        const Colleague *colleague = &facts->colleagues[i];
        Widget *label = widgets_add_label(
            &bench->widgets, cut_top(&rect, 20),
            (TextStyle){ TEXT_SMALL, colleague->colour, ALIGN_CENTRE },
            phrase(LEFT_TO_RIGHT "%s" LEFT_TO_RIGHT " %s", colleague->name, colleague->doing).text);
        label->press = (Press){ PRESS_BUILDER, (int32_t)i };
        label->help = "Click to fly to where they are working";
    }
    if (rest > 0) {
        widgets_add_label(&bench->widgets, cut_top(&rect, 20),
                          (TextStyle){ TEXT_SMALL, MUTED, ALIGN_CENTRE },
                          phrase(named ? "and %u more" : "%u watching", rest).text);
    }
}

/* Only those that would do something, so that each is a suggestion. */
static void add_offers(Workbench *bench, Rect row)
{
    int32_t count = 0;
    for (BuildCommand command = COMMAND_TURN; command <= COMMAND_CANCEL; command++) {
        count += bench->status.possible[command_rule(command).intent];
    }
    row = rect_centred(row, (float)count * (bench->facts.by_touch ? 80 : 102));
    const float pitch = row.width / (float)max_i32(count, 1);
    for (BuildCommand command = COMMAND_TURN; command <= COMMAND_CANCEL; command++) {
        if (bench->status.possible[command_rule(command).intent]) {
            layout_command(bench, WIDGET_BUTTON, cut_left(&row, pitch), command)->fill =
                BOARD_COLOUR;
        }
    }
}

static void add_climbing(Workbench *bench, Rect column)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        Widget *widget =
            widgets_add_icon(&bench->widgets, rect_inset(cut_foot(&column, column.width), HALF_GAP),
                             way > 0 ? ICON_UP : ICON_DOWN, (Press){ PRESS_CLIMB, way });
        widget->text = phrase("%s", way > 0 ? "Up" : "Down");
        widget->fill = PANEL_COLOUR;
    }
}

void bars_lay_out_foot(Workbench *bench, Rect *room)
{
    Rect foot = *room;
    if (is_compact(bench)) {
        Rect corner = *room;
        add_readings(bench, cut_right(&corner, READING_WIDTH), false);
        corner = *room;
        add_climbing(bench, cut_right(&corner, 72));
        if (is_narrow(room->width + 2 * EDGE)) {
            cut_foot(&foot, 186); /* For the thumbs. */
        } else {
            cut_left(&foot, 200);
            cut_right(&foot, 80);
        }
    }
    Rect row = cut_foot(&foot, BAR);
    const int32_t slots = min_i32((int32_t)((row.width - 2 * PADDING) / TILE) - 1, HOTBAR_SLOTS);
    add_hotbar(bench, rect_centred(row, bar_length((size_t)slots + 1)), slots);
    if (!is_compact(bench)) {
        add_colleagues(bench, cut_left(&row, READING_WIDTH));
        add_readings(bench, cut_right(&row, READING_WIDTH), true);
    }
    cut_foot(&foot, HALF_GAP);
    add_offers(bench, cut_foot(&foot, row_pitch(bench) + PADDING));
    room->height = foot.height - HALF_GAP;
}
