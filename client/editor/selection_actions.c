#include "client/editor/selection_actions.h"

#include "client/editor/edit_writer.h"
#include "client/editor/removal.h"

bool selection_exists(const Workbench *bench)
{
    return bench->selected || bench->chosen.kind != PART_BLOCK;
}

static Clipboard *copy_of(Workbench *bench, CellRange box)
{
    Error error;
    Clipboard *copy = clipboard_copy(bench->document, box, &error);
    if (!copy) {
        workbench_refuse(bench, error.text);
    }
    bench->preview_serial++;
    return copy;
}

Clipboard *selection_lift(Workbench *bench)
{
    return copy_of(bench, bench->selection);
}

bool selection_copy(Workbench *bench)
{
    Thing thing;
    const bool chosen = thing_find(bench->document, bench->chosen, &thing);
    Clipboard *copy = copy_of(bench, chosen ? thing_cells(&thing) : bench->selection);
    if (copy) {
        clipboard_destroy(bench->clipboard);
        bench->clipboard = copy;
        workbench_tell(bench, "Copied. Paste puts it down");
    }
    return copy != NULL;
}

void selection_delete(Workbench *bench)
{
    Thing thing;
    if (thing_find(bench->document, bench->chosen, &thing)) {
        removal_of_thing(bench, &thing);
        return;
    }
    Buffer edit = { 0 };
    clipboard_write_removal(bench->document, bench->selection, &edit);
    bench->selected = !workbench_apply(bench, &edit);
}

/* What a plate or a lever works goes on waiting for it, as it is to come back. */
void selection_cut(Workbench *bench)
{
    Thing thing;
    if (!selection_copy(bench)) {
        return;
    }
    if (thing_find(bench->document, bench->chosen, &thing)) {
        Buffer edit = { 0 };
        edit_writer_remove(&edit, &thing);
        workbench_apply(bench, &edit);
    } else {
        selection_delete(bench);
    }
}

void selection_fill(Workbench *bench)
{
    Buffer edit = { 0 };
    edit_writer_paint(&edit, BRUSH_BOX, bench->selection, bench->part);
    workbench_apply(bench, &edit);
}

/* As one edit. */
static void replace_by(Workbench *bench, const Clipboard *copy, Cell corner)
{
    const CellRange box = range_of_size(corner, clipboard_size(copy));
    if (!workbench_check_box(bench, box)) {
        return;
    }
    Buffer edit = { 0 };
    clipboard_write_removal(bench->document, bench->selection, &edit);
    clipboard_write_paste(copy, corner, false, &edit);
    if (workbench_apply(bench, &edit)) {
        bench->selection = box;
    }
}

bool selection_turn_copy(Workbench *bench, Clipboard *copy)
{
    if (workbench_is_side_on(bench)) {
        if (clipboard_size(copy).z > 1) {
            return workbench_refuse(bench, "Side-on, only a single layer can be turned round");
        }
        clipboard_turn(copy);
    }
    clipboard_turn(copy);
    bench->preview_serial++;
    return true;
}

bool selection_turns(const Workbench *bench)
{
    Thing thing;
    if (!bench->may_build || !thing_find(bench->document, bench->chosen, &thing)) {
        return bench->may_build && bench->selected;
    }
    return thing_has_heading(&thing) || thing_has_route(&thing) ||
           (thing.ref.kind == PART_GATE && !workbench_is_side_on(bench));
}

void selection_turn(Workbench *bench)
{
    Thing thing;
    if (thing_find(bench->document, bench->chosen, &thing)) {
        thing_turn(&thing, workbench_is_side_on(bench));
        workbench_put(bench, &thing);
        return;
    }
    Clipboard *copy = selection_lift(bench);
    if (copy && selection_turn_copy(bench, copy)) {
        const Cell slack = cell_sub(range_size(bench->selection), clipboard_size(copy));
        replace_by(bench, copy,
                   cell_add(bench->selection.first, cell_of(slack.x / 2, 0, slack.z / 2)));
    }
    clipboard_destroy(copy);
}

void selection_shift(Workbench *bench, Cell offset)
{
    Thing thing;
    if (thing_find(bench->document, bench->chosen, &thing)) {
        thing_move(&thing, offset);
        workbench_put(bench, &thing);
        return;
    }
    Clipboard *copy = selection_lift(bench);
    if (copy) {
        replace_by(bench, copy, cell_add(bench->selection.first, offset));
    }
    clipboard_destroy(copy);
}
