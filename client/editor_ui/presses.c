#include "client/editor_ui/presses.h"

#include "client/editor_ui/palette.h"
#include "client/editor_ui/prompt.h"

BuildCommand panels_command(Panels *panels, BuildCommand command)
{
    if (command < COMMAND_SHAPE) {
        editor_set_tool(panels->editor, (Tool)command);
    } else if (command_is_intent(command)) {
        panels_act(panels, command_rule(command).intent);
    } else if (command == COMMAND_SHAPE) {
        editor_set_shape(panels->editor, (panels->status.shape + 1) % DRAG_COUNT);
    } else if (command == COMMAND_PALETTE) {
        panels_open(panels, DIALOG_PALETTE);
        palette_search(panels);
    } else if (command == COMMAND_HELP) {
        panels_open(panels, DIALOG_HELP);
    } else if (command == COMMAND_STATEMENT) {
        prompt_open_for_statement(panels);
    } else if (command == COMMAND_WORLD) {
        panels->shows_world = !panels->shows_world;
        panels->side_scroll.first = 0;
    } else {
        if (command == COMMAND_CHECK && panels->properties.count > 0) { /* Its report goes there. */
            if (!panels->shows_world) {
                panels_act(panels, INTENT_CANCEL);
            }
            panels->shows_world = false;
        }
        return command;
    }
    return COMMAND_NONE;
}

static void fly_to(Panels *panels, vec3s place)
{
    editor_look_at(panels->editor, place, editor_pose(panels->editor).yaw);
}

BuildCommand panels_press(Panels *panels, Press press)
{
    const BuildFacts *facts = &panels->facts;
    switch (press.kind) {
    case PRESS_COMMAND:
        return panels_command(panels, (BuildCommand)press.which);
    case PRESS_SHAPE:
        editor_set_shape(panels->editor, (DragShape)press.which);
        break;
    case PRESS_SLOT:
        panels->slot = press.which;
        editor_set_part(panels->editor, panels->hotbar[press.which]);
        break;
    case PRESS_GROUP:
        panels->palette.group = (PartGroup)press.which;
        panels_open(panels, DIALOG_PALETTE);
        palette_search(panels);
        break;
    case PRESS_ENTRY:
        palette_take(panels, press.which);
        break;
    case PRESS_LESS:
    case PRESS_MORE:
        editor_step_property(panels->editor, (PropertyId)press.which,
                             press.kind == PRESS_MORE ? 1 : -1);
        break;
    case PRESS_TYPE:
        panels_ask(panels, (PropertyId)press.which);
        break;
    case PRESS_FINDING: /* These two lists may have shrunk since a finger came down. */
        if ((uint32_t)press.which < facts->check->finding_count) {
            fly_to(panels, point_of(facts->check->findings[press.which].place));
        }
        break;
    case PRESS_BUILDER:
        if ((uint32_t)press.which < facts->colleague_count) {
            fly_to(panels, facts->colleagues[press.which].place);
        }
        break;
    case PRESS_SCROLL:
        scroll_to(panels_front_scroll(panels), press.which);
        break;
    case PRESS_FIELD:
        panels->typing = true;
        panels->prompt.replaces = false;
        break;
    case PRESS_ACCEPT:
        prompt_accept(panels);
        break;
    case PRESS_CLOSE:
        panels_open(panels, DIALOG_NONE);
        break;
    case PRESS_END_LESSONS:
        panels->lessons_done = UINT32_MAX;
        break;
    case PRESS_CLIMB:
    case PRESS_NOTHING:
        break;
    }
    return COMMAND_NONE;
}
