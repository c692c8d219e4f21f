#include "client/editor_ui/bars.h"

#include "client/editor_ui/layout_parts.h"
#include "shared/base/memory.h"

enum { BAR = TILE + 2 * PADDING, READING_WIDTH = 170, MOST_NAMED = 3 };

static const Icon SHAPE_ICONS[DRAG_COUNT] = {
    [DRAG_FREEHAND] = ICON_FREEHAND, [DRAG_BOX] = ICON_BOX,   [DRAG_BALL] = ICON_BALL,
    [DRAG_CYLINDER] = ICON_CYLINDER, [DRAG_CONE] = ICON_CONE, [DRAG_ISLAND] = ICON_ISLAND,
};

/* Returns its inside. */
static Rect add_bar(Panels *panels, Rect rect)
{
    widgets_add(&panels->widgets, WIDGET_BAR, rect, "");
    return rect_inset(rect, PADDING);
}

static float bar_length(size_t tiles)
{
    return (float)(tiles * TILE + (size_t)2 * PADDING);
}

static void add_commands(Panels *panels, Rect rect, const BuildCommand *commands, size_t count)
{
    Rect row = add_bar(panels, rect);
    const float pitch = row.width / (float)count;
    for (size_t i = 0; i < count; i++) {
        Widget *widget = layout_command(panels, WIDGET_TILE, cut_left(&row, pitch), commands[i]);
        widget->lit = commands[i] == COMMAND_WORLD && panels->shows_world;
        if (commands[i] == COMMAND_PLAY) {
            widget->fill = colour_of(0x2E9E44);
        }
    }
}

static void add_title(Panels *panels, Rect rect)
{
    static const struct {
        const char *full, *brief;
    } WORK_WORDS[] = {
        [WORK_UNTOUCHED] = { "No changes yet", "Unchanged" },
        [WORK_SAVED] = { "Saved", "Saved" },
        [WORK_KEPT] = { "Draft kept, not saved", "Not saved" },
        [WORK_SENDING] = { "Keeping…", "Keeping…" },
    };
    const BuildFacts *facts = &panels->facts;
    const bool brief = rect.width < READING_WIDTH;
    const char *work = brief ? WORK_WORDS[facts->work].brief : WORK_WORDS[facts->work].full;
    const char *state = facts->may_build ? work : "Watching";
    const bool settled = facts->may_build && facts->work == WORK_SAVED;
    Rect room = add_bar(panels, rect);
    Widget *bar = &panels->widgets.items[panels->widgets.count - 1];
    bar->help = "Each edit is kept at once, as a draft. Save makes it one of your worlds";
    room = rect_inset(room, PADDING);
    widgets_add_label(&panels->widgets, cut_top(&room, 0.56F * room.height),
                      (TextStyle){ TEXT_NORMAL, WHITE, ALIGN_CENTRE }, facts->world_name);
    widgets_add_label(&panels->widgets, room,
                      (TextStyle){ TEXT_SMALL - 1, settled ? GO_GREEN : MUTED, ALIGN_CENTRE },
                      is_compact(panels) && !brief && facts->company > 0
                          ? phrase("%s  ·  %u here", state, facts->company + 1).text
                          : state);
}

static void add_tool(Panels *panels, Rect cell, Tool tool)
{
    layout_command(panels, WIDGET_TILE, cell, (BuildCommand)tool)->lit =
        panels->status.tool == tool;
}

/* Only blocks are dragged out in shapes. */
static bool shape_counts(const EditorStatus *status)
{
    return status->tool == TOOL_PLACE ? status->part.kind == PART_BLOCK
                                      : tool_has_shapes(status->tool);
}

static Widget *add_shape(Panels *panels, Rect cell, DragShape shape)
{
    Widget *widget = layout_command(panels, WIDGET_TILE, cell, COMMAND_SHAPE);
    widget->text = phrase("%s", DRAG_NAMES[shape]);
    widget->icon = SHAPE_ICONS[shape];
    widget->help = shape == DRAG_FREEHAND ? "A block for a click, and a line of them for a drag"
                                          : "Drag out its base, then set its height and click";
    return widget;
}

static void add_tool_columns(Panels *panels, Rect room)
{
    room.height = bar_length(TOOL_COUNT);
    Rect column = add_bar(panels, cut_left(&room, BAR));
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        add_tool(panels, cut_top(&column, TILE), tool);
    }
    if (!tool_has_shapes(panels->status.tool)) {
        return;
    }
    cut_left(&room, PADDING);
    room.height = bar_length(DRAG_COUNT);
    column = add_bar(panels, cut_left(&room, BAR));
    for (DragShape shape = 0; shape < DRAG_COUNT; shape++) {
        Widget *widget = add_shape(panels, cut_top(&column, TILE), shape);
        widget->press = (Press){ PRESS_SHAPE, (int32_t)shape };
        widget->lit = panels->status.shape == shape && shape_counts(&panels->status);
        if (shape != (panels->status.shape + 1) % DRAG_COUNT) {
            widget->key = (KeyLabel){ "" };
        }
    }
}

/* One tile goes through the shapes. */
static void add_tool_row(Panels *panels, Rect rect)
{
    Rect row = add_bar(panels, rect);
    const float pitch = row.width / (TOOL_COUNT + 1);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        add_tool(panels, cut_left(&row, pitch), tool);
    }
    add_shape(panels, row, panels->status.shape)->dimmed = !shape_counts(&panels->status);
}

static void lay_out_compact_top(Panels *panels, Rect *room)
{
    static const BuildCommand COMMANDS[] = { COMMAND_MENU, COMMAND_CHAT,  COMMAND_WORLD,
                                             COMMAND_HELP, COMMAND_UNDO,  COMMAND_REDO,
                                             COMMAND_SAVE, COMMAND_CHECK, COMMAND_PLAY };
    const float commands = bar_length(COUNT_OF(COMMANDS));
    const float tools = bar_length(TOOL_COUNT + 1);
    Rect row = cut_top(room, BAR);
    if (is_narrow(room->width + 2 * EDGE)) {
        add_commands(panels, row, COMMANDS, COUNT_OF(COMMANDS));
        cut_top(room, PADDING);
        row = cut_top(room, BAR);
        add_tool_row(panels, cut_left(&row, fminf(tools, 0.76F * row.width)));
        cut_left(&row, PADDING);
        add_title(panels, row);
        return;
    }
    const float squeeze = fminf((row.width - PADDING) / (commands + tools), 1);
    add_tool_row(panels, cut_left(&row, tools * squeeze));
    add_commands(panels, cut_right(&row, commands * squeeze), COMMANDS, COUNT_OF(COMMANDS));
    if (row.width > 120) {
        add_title(panels, rect_centred(row, fminf(row.width - 2 * PADDING, 300)));
    }
}

void bars_lay_out_top(Panels *panels, Rect *room)
{
    static const BuildCommand LEFT[] = { COMMAND_MENU, COMMAND_WORLD, COMMAND_STATEMENT,
                                         COMMAND_HELP };
    static const BuildCommand RIGHT[] = { COMMAND_UNDO, COMMAND_REDO, COMMAND_SAVE, COMMAND_CHECK,
                                          COMMAND_PLAY };
    if (is_compact(panels)) {
        lay_out_compact_top(panels, room);
        cut_top(room, EDGE);
        panels->chat_top = room->y;
        return;
    }
    Rect row = cut_top(room, BAR);
    add_title(panels, rect_centred(row, 300));
    add_commands(panels, cut_left(&row, bar_length(COUNT_OF(LEFT))), LEFT, COUNT_OF(LEFT));
    add_commands(panels, cut_right(&row, bar_length(COUNT_OF(RIGHT))), RIGHT, COUNT_OF(RIGHT));
    cut_top(room, EDGE);
    add_tool_columns(panels, *room);
    panels->chat_top = room->y + bar_length(TOOL_COUNT) + EDGE;
}

/* If not all the slots fit, those that are shown include the one in hand. */
static void add_hotbar(Panels *panels, Rect rect, int32_t slots)
{
    Rect row = add_bar(panels, rect);
    const int32_t first = max_i32(panels->slot + 1 - slots, 0);
    for (int32_t i = first; i < first + slots; i++) {
        const CatalogueEntry entry = catalogue_describe(panels->hotbar[i]);
        Widget *widget = widgets_add(&panels->widgets, WIDGET_TILE,
                                     rect_inset(cut_left(&row, TILE), HALF_GAP), entry.name);
        widget->press = (Press){ PRESS_SLOT, i };
        widget->has_part = true;
        widget->part = entry.part;
        widget->help = entry.description;
        widget->lit = i == panels->slot;
        if (!panels->facts.by_touch) {
            widget->key = (KeyLabel){ { (char)('1' + i) } };
        }
    }
    layout_command(panels, WIDGET_TILE, row, COMMAND_PALETTE);
}

static void add_readings(Panels *panels, Rect rect, bool backed)
{
    const EditorStatus *status = &panels->status;
    const Cell cell = status->cell;
    const Cell size = range_size(status->box);
    const Phrase lines[] = {
        status->pointing ? phrase("x %d   y %d   z %d", cell.x, cell.y, cell.z) : (Phrase){ "" },
        status->sized ? phrase("%d × %d × %d", size.x, size.y, size.z)
                      : phrase("%s", status->pointed),
        phrase("%s", status->level),
    };
    int32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        count += lines[i].text[0] != '\0';
    }
    if (backed && count > 0) {
        widgets_add(&panels->widgets, WIDGET_PATCH, rect, "")->fill = BOARD_COLOUR;
        rect = rect_inset(rect, PADDING);
        cut_top(&rect, (rect.height - (float)count * 20) / 2);
    }
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].text[0]) {
            const TextStyle style = { TEXT_SMALL, i == 0 ? WHITE : GOLD,
                                      backed ? ALIGN_CENTRE : ALIGN_RIGHT };
            widgets_add_label(&panels->widgets, cut_top(&rect, 20), style, lines[i].text);
        }
    }
}

static void add_colleagues(Panels *panels, Rect rect)
{
    const BuildFacts *facts = &panels->facts;
    if (facts->company == 0) {
        return;
    }
    const uint32_t room_for = facts->company > MOST_NAMED || facts->company > facts->colleague_count
                                  ? MOST_NAMED - 1
                                  : MOST_NAMED;
    const uint32_t named = facts->colleague_count < room_for ? facts->colleague_count : room_for;
    const uint32_t rest = facts->company > named ? facts->company - named : 0;
    rect = add_bar(panels, rect);
    cut_top(&rect, (rect.height - (float)(named + (rest > 0)) * 20) / 2);
    for (uint32_t i = 0; i < named; i++) {
        const Colleague *colleague = &facts->colleagues[i];
        Widget *label = widgets_add_label(
            &panels->widgets, cut_top(&rect, 20),
            (TextStyle){ TEXT_SMALL, colleague->colour, ALIGN_CENTRE },
            phrase(LEFT_TO_RIGHT "%s" LEFT_TO_RIGHT " %s", colleague->name, colleague->doing).text);
        label->press = (Press){ PRESS_BUILDER, (int32_t)i };
        label->help = "Click to fly to where they are working";
    }
    if (rest > 0) {
        widgets_add_label(&panels->widgets, cut_top(&rect, 20),
                          (TextStyle){ TEXT_SMALL, MUTED, ALIGN_CENTRE },
                          phrase(named ? "and %u more" : "%u watching", rest).text);
    }
}

/* Only those that would do something, so that each is a suggestion. */
static void add_offers(Panels *panels, Rect row)
{
    int32_t count = 0;
    for (BuildCommand command = COMMAND_TURN; command <= COMMAND_CANCEL; command++) {
        count += panels->status.possible[command_rule(command).intent];
    }
    row = rect_centred(row, (float)count * (panels->facts.by_touch ? 80.0F : 112.0F));
    const float pitch = row.width / (float)max_i32(count, 1);
    for (BuildCommand command = COMMAND_TURN; command <= COMMAND_CANCEL; command++) {
        if (panels->status.possible[command_rule(command).intent]) {
            layout_command(panels, WIDGET_BUTTON, cut_left(&row, pitch), command)->fill =
                BOARD_COLOUR;
        }
    }
}

static void add_climbing(Panels *panels, Rect column)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        Widget *widget = widgets_add_icon(
            &panels->widgets, rect_inset(cut_foot(&column, column.width), HALF_GAP),
            way > 0 ? ICON_UP : ICON_DOWN, (Press){ PRESS_CLIMB, way });
        widget->text = panels->facts.side_on ? phrase("Zoom %s", way > 0 ? "in" : "out")
                                             : phrase("%s", way > 0 ? "Up" : "Down");
        widget->fill = PANEL_COLOUR;
    }
}

void bars_lay_out_foot(Panels *panels, Rect *room)
{
    Rect foot = *room;
    if (is_compact(panels)) {
        Rect corner = *room;
        add_readings(panels, cut_right(&corner, READING_WIDTH), false);
        corner = *room;
        add_climbing(panels, cut_right(&corner, 72));
        if (is_narrow(room->width + 2 * EDGE)) {
            cut_foot(&foot, 186); /* For the thumbs. */
        } else {
            cut_left(&foot, 200);
            cut_right(&foot, 80);
        }
    }
    Rect row = cut_foot(&foot, BAR);
    const int32_t slots = min_i32((int32_t)((row.width - 2 * PADDING) / TILE) - 1, HOTBAR_SLOTS);
    add_hotbar(panels, rect_centred(row, bar_length((size_t)slots + 1)), slots);
    if (!is_compact(panels)) {
        add_colleagues(panels, cut_left(&row, READING_WIDTH));
        add_readings(panels, cut_right(&row, READING_WIDTH), true);
    }
    cut_foot(&foot, HALF_GAP);
    add_offers(panels, cut_foot(&foot, row_pitch(panels) + PADDING));
    room->height = foot.height - HALF_GAP;
}
