#include "client/editor_ui/help.h"

#include "client/editor_ui/layout_parts.h"
#include "shared/base/memory.h"

enum { WIDTH = 920, COLUMN_WIDTH = 420, PITCH = 31, LESSON_HEIGHT = 120 };
enum { MAX_TIPS = 48 };

typedef struct Tip {
    KeyLabel how;
    const char *does;
} Tip;

typedef struct Tips {
    Tip items[MAX_TIPS];
    int32_t count;
} Tips;

static const Tip MOUSE_TIPS[] = {
    { { "Click or drag" }, "Use the tool" },   { { "Right click" }, "Remove what you point at" },
    { { "Middle click" }, "Take it in hand" }, { { "Right drag" }, "Look around" },
    { { "Middle drag" }, "Slide the view" },   { { "Wheel" }, "Go nearer or farther" },
};

static const Tip TOUCH_TIPS[] = {
    { { "Tap" }, "Use the tool" },
    { { "Hold, then drag" }, "Draw, select, move or wire" },
    { { "Drag" }, "Look around" },
    { { "Stick" }, "Fly. Keep going to speed up" },
    { { "Up, Down" }, "Rise and sink" },
    { { "Raise, Lower" }, "Build in the air" },
    { { "Freehand" }, "Tap it for boxes, balls and more" },
    { { "Select" }, "Move, copy, or change a route" },
    { { "Play" }, "Try it from here, and come back" },
    { { "Check" }, "See whether it can be finished" },
};

static void add_tip(Tips *tips, const char *how, const char *does)
{
    Tip *tip = &tips->items[tips->count++];
    SDL_utf8strlcpy(tip->how.text, how, sizeof tip->how.text);
    tip->does = does;
}

static Phrase keys_of(const Panels *panels, Control first, Control second)
{
    const Bindings *bindings = &panels->keys.flying;
    return phrase("%s, %s", bindings_label(bindings, first).text,
                  bindings_label(bindings, second).text);
}

static Phrase flying_keys(const Panels *panels)
{
    const Bindings *bindings = &panels->keys.flying;
    return phrase("%s %s %s %s", bindings_label(bindings, CONTROL_FORWARD).text,
                  bindings_label(bindings, CONTROL_STRAFE_LEFT).text,
                  bindings_label(bindings, CONTROL_BACK).text,
                  bindings_label(bindings, CONTROL_STRAFE_RIGHT).text);
}

static void add_command_tips(Tips *tips, const Panels *panels, BuildCommand first,
                             BuildCommand second, const char *does)
{
    const KeyLabel key = build_keys_label(&panels->keys, first);
    add_tip(tips,
            second == COMMAND_NONE
                ? key.text
                : phrase("%s, %s", key.text, build_keys_label(&panels->keys, second).text).text,
            does);
}

static void list_keys(Tips *tips, const Panels *panels)
{
    static const struct {
        BuildCommand first, second;
        const char *does;
    } COMMANDS[] = {
        { COMMAND_HOME, COMMAND_NONE, "Fly back to the spawn" },
        { COMMAND_PALETTE, COMMAND_NONE, "Every block and object" },
        { (BuildCommand)TOOL_PLACE, (BuildCommand)TOOL_ERASE, "Place, erase" },
        { (BuildCommand)TOOL_PAINT, (BuildCommand)TOOL_PICK, "Paint, pick" },
        { (BuildCommand)TOOL_SELECT, (BuildCommand)TOOL_WIRE, "Select, wire" },
        { COMMAND_SHAPE, COMMAND_NONE, "Freehand, box, ball and more" },
        { COMMAND_RAISE, COMMAND_LOWER, "Raise, lower" },
        { COMMAND_TURN, COMMAND_NONE, "Turn" },
        { COMMAND_COPY, COMMAND_CUT, "Copy, cut" },
        { COMMAND_PASTE, COMMAND_NONE, "Paste" },
        { COMMAND_FILL, COMMAND_DELETE, "Fill or clear the selection" },
        { COMMAND_UNDO, COMMAND_REDO, "Undo, redo" },
        { COMMAND_PLAY, COMMAND_NONE, "Play from here, and come back" },
        { COMMAND_CHECK, COMMAND_NONE, "Check that it can be finished" },
        { COMMAND_SAVE, COMMAND_NONE, "Save" },
        { COMMAND_WORLD, COMMAND_NONE, "Name, sky, camera and size" },
        { COMMAND_STATEMENT, COMMAND_NONE, "Type a line of a .world file" },
        { COMMAND_CHAT, COMMAND_NONE, "Chat" },
        { COMMAND_CANCEL, COMMAND_NONE, "Cancel, or open the menu" },
    };
    add_tip(tips, flying_keys(panels).text, "Fly. Keep going to speed up");
    add_tip(tips, keys_of(panels, CONTROL_JUMP, CONTROL_DOWN).text, "Rise, sink");
    add_tip(tips, keys_of(panels, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT).text, "Look to the side");
    add_tip(tips, keys_of(panels, CONTROL_LOOK_UP, CONTROL_LOOK_DOWN).text, "Look up, down");
    add_tip(tips, "1 to 9", "Take a thing from the hotbar");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        add_command_tips(tips, panels, COMMANDS[i].first, COMMANDS[i].second, COMMANDS[i].does);
    }
    add_tip(tips, bindings_label(&panels->keys.flying, CONTROL_PING).text,
            "Show the others a place");
}

static Tips tips_of(const Panels *panels)
{
    const bool by_touch = panels->facts.by_touch;
    Tips tips = { .count = by_touch ? COUNT_OF(TOUCH_TIPS) : COUNT_OF(MOUSE_TIPS) };
    memcpy(tips.items, by_touch ? TOUCH_TIPS : MOUSE_TIPS, (size_t)tips.count * sizeof(Tip));
    if (!by_touch) {
        list_keys(&tips, panels);
    }
    return tips;
}

void help_lay_out(Panels *panels, Rect screen)
{
    const Tips tips = tips_of(panels);
    const Scroll *scroll = &panels->dialog_scroll;
    Rect sheet = rect_centred(screen, WIDTH);
    const int32_t columns = max_i32((int32_t)(sheet.width / COLUMN_WIDTH), 1);
    const int32_t rows = (tips.count + columns - 1) / columns;
    const float height = fminf((float)(rows * PITCH + HEADING + 2 * EDGE), sheet.height);
    cut_top(&sheet, (sheet.height - height) / 2);
    sheet.height = height;
    Rect room = layout_sheet(panels, sheet, "How to build", (Press){ .kind = PRESS_CLOSE });
    room = layout_list(panels, room, &panels->dialog_scroll, rows, PITCH);
    for (int32_t row = scroll->first; row < scroll->first + scroll->shown; row++) {
        Rect line = cut_top(&room, PITCH);
        for (int32_t i = row; i < tips.count; i += rows) {
            Rect cell = cut_left(&line, room.width / (float)columns);
            widgets_add(&panels->widgets, WIDGET_BUTTON, rect_inset(cut_left(&cell, 164), HALF_GAP),
                        tips.items[i].how.text)
                ->fill = CAP_COLOUR;
            widgets_add_label(&panels->widgets, rect_inset(cell, EDGE),
                              (TextStyle){ TEXT_SMALL + 1, WHITE, ALIGN_LEFT }, tips.items[i].does);
        }
    }
}

static Phrase lesson_by_keys(const Panels *panels, Lesson lesson)
{
    const Bindings *bindings = &panels->keys.flying;
    const bool side_on = panels->facts.side_on;
    switch (lesson) {
    case LESSON_FLY:
        return side_on ? phrase("Move the view with %s.", flying_keys(panels).text)
                       : phrase("Fly with %s. %s rises, and %s sinks.", flying_keys(panels).text,
                                bindings_label(bindings, CONTROL_JUMP).text,
                                bindings_label(bindings, CONTROL_DOWN).text);
    case LESSON_LOOK:
        return phrase("Drag with the right mouse button to %s. The wheel goes nearer.",
                      side_on ? "slide the view" : "look around");
    case LESSON_PLACE:
        return phrase("Click to place a block, or drag for many. A right click removes one.");
    case LESSON_PALETTE:
        return phrase("Press %s, and choose any block or object. A level needs an exit.",
                      layout_key(panels, COMMAND_PALETTE).text);
    default:
        return phrase("Press %s to play from here. The same key comes back.",
                      layout_key(panels, COMMAND_PLAY).text);
    }
}

static Phrase lesson_words(const Panels *panels, Lesson lesson)
{
    static const char *const BY_TOUCH[LESSON_COUNT] = {
        [LESSON_FLY] = "Fly with the stick at the bottom left.",
        [LESSON_LOOK] = "Drag a finger over the world to look around.",
        [LESSON_PLACE] = "Tap to place a block. For many, hold still and then drag.",
        [LESSON_PALETTE] = "Tap Palette, and choose any block or object.",
        [LESSON_PLAY] = "Tap Play to try it from here.",
    };
    const PadMarks pad = panels->facts.pad;
    if (pad != PAD_UNUSED && lesson <= LESSON_PLACE) {
        return phrase("The sticks fly and look. %s places, and %s removes. The D-pad rises, sinks "
                      "and changes the tool.",
                      gamepad_label(pad, CONTROL_JUMP).text,
                      gamepad_label(pad, CONTROL_ACTION).text);
    }
    return panels->facts.by_touch ? phrase("%s", BY_TOUCH[lesson]) : lesson_by_keys(panels, lesson);
}

void help_lay_out_lesson(Panels *panels, Rect room)
{
    const Lesson lesson = panels_lesson(panels);
    if (lesson == LESSON_COUNT || !panels->facts.may_build || room.height < LESSON_HEIGHT) {
        return;
    }
    Rect card = cut_right(&room, SIDE_WIDTH);
    card.height = LESSON_HEIGHT;
    card = layout_sheet(panels, card, phrase("Step %d of %d", (int)lesson + 1, LESSON_COUNT).text,
                        (Press){ .kind = PRESS_END_LESSONS });
    widgets_add(&panels->widgets, WIDGET_TEXT, rect_centred(card, card.width - EDGE),
                lesson_words(panels, lesson).text)
        ->style = (TextStyle){ TEXT_SMALL + 1, WHITE, ALIGN_LEFT };
}
