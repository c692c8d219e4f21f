#include "client/editor_ui/presses.h"

#include "client/editor_ui/palette.h"
#include "client/editor_ui/prompt.h"

static void set_shape(Workbench *bench, DragShape shape)
{
    if (!tool_has_shapes(bench->status.tool)) {
        editor_set_tool(bench->editor, TOOL_PLACE);
    }
    editor_set_shape(bench->editor, shape);
}

BuildCommand workbench_command(Workbench *bench, BuildCommand command)
{
    if (command < COMMAND_SHAPE) {
        editor_set_tool(bench->editor, (Tool)command);
    } else if (command_is_intent(command)) {
        workbench_act(bench, command_rule(command).intent);
    } else if (command == COMMAND_SHAPE) {
        set_shape(bench, (bench->status.shape + 1) % DRAG_COUNT);
    } else if (command == COMMAND_PALETTE) {
        workbench_open(bench, DIALOG_PALETTE);
        palette_search(bench);
    } else if (command == COMMAND_HELP) {
        workbench_open(bench, DIALOG_HELP);
    } else if (command == COMMAND_STATEMENT) {
        prompt_open_for_statement(bench);
    } else if (command == COMMAND_WORLD) {
        bench->shows_world = !bench->shows_world;
        bench->side_scroll.first = 0;
    } else {
        if (command == COMMAND_CHECK && bench->properties.count > 0) { /* Its report goes there. */
            if (!bench->shows_world) {
                workbench_act(bench, INTENT_CANCEL);
            }
            bench->shows_world = false;
        }
        return command;
    }
    return COMMAND_NONE;
}

static void fly_to(Workbench *bench, vec3s place)
{
    editor_look_at(bench->editor, place, editor_pose(bench->editor).yaw);
}

BuildCommand workbench_press(Workbench *bench, Press press)
{
    const BuildFacts *facts = &bench->facts;
    switch (press.kind) {
    case PRESS_COMMAND:
        return workbench_command(bench, (BuildCommand)press.which);
    case PRESS_SHAPE:
        set_shape(bench, (DragShape)press.which);
        break;
    case PRESS_SLOT:
        bench->slot = press.which;
        editor_set_part(bench->editor, bench->hotbar[press.which]);
        break;
    case PRESS_GROUP:
        bench->palette.group = (PartGroup)press.which;
        workbench_open(bench, DIALOG_PALETTE);
        palette_search(bench);
        break;
    case PRESS_ENTRY:
        palette_take(bench, press.which);
        break;
    case PRESS_LESS:
    case PRESS_MORE:
        editor_step_property(bench->editor, (PropertyId)press.which,
                             press.kind == PRESS_MORE ? 1 : -1);
        break;
    case PRESS_TYPE:
        workbench_ask(bench, (PropertyId)press.which);
        break;
    case PRESS_FINDING:
        fly_to(bench, point_of(facts->check->findings[press.which].place));
        break;
    case PRESS_BUILDER:
        fly_to(bench, facts->colleagues[press.which].place);
        break;
    case PRESS_SCROLL:
        scroll_to(workbench_front_scroll(bench), press.which);
        break;
    case PRESS_FIELD:
        bench->typing = true;
        bench->prompt.replaces = false;
        break;
    case PRESS_ACCEPT:
        prompt_accept(bench);
        break;
    case PRESS_CLOSE:
        workbench_open(bench, DIALOG_NONE);
        break;
    case PRESS_END_LESSONS:
        bench->lessons_done = UINT32_MAX;
        break;
    case PRESS_CLIMB:
    case PRESS_NOTHING:
        break;
    }
    return COMMAND_NONE;
}
