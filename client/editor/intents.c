#include "client/editor/intents.h"

#include "client/editor/pick_tool.h"
#include "client/editor/removal.h"
#include "client/editor/selection_actions.h"
#include "client/render/drawn_world.h"
#include "shared/base/memory.h"

static bool is_off_the_ground(const Workbench *bench)
{
    return bench->plane.raised || bench->plane.depth != 0;
}

static bool hand_turns(const Workbench *bench)
{
    const Thing thing = thing_of_part(bench->part, cell_of(0, 0, 0));
    const bool blows = bench->part.kind == PART_BLOCK &&
                       !cell_equal(block_direction(bench->part.block), cell_of(0, 0, 0));
    return blows || thing_has_heading(&thing);
}

bool intent_is_possible(const Workbench *bench, Intent intent)
{
    const bool dragging = bench->drag.handler != NULL;
    const bool can_take = !dragging && selection_exists(bench) && bench->chosen.kind != PART_SPAWN;
    switch (intent) {
    case INTENT_CANCEL:
        return dragging || bench->pasting || selection_exists(bench) || is_off_the_ground(bench);
    case INTENT_TURN:
        return !dragging && (bench->pasting || (selection_exists(bench) ? selection_turns(bench)
                                                                        : hand_turns(bench)));
    case INTENT_RAISE:
    case INTENT_LOWER:
        return dragging ? bench->drag.handler->rises
                        : bench->may_build || workbench_is_side_on(bench);
    case INTENT_COPY:
        return can_take;
    case INTENT_CUT:
    case INTENT_DELETE:
        return can_take && bench->may_build;
    case INTENT_FILL:
        return !dragging && bench->selected && bench->part.kind == PART_BLOCK && bench->may_build;
    case INTENT_PASTE:
        return bench->clipboard && bench->may_build;
    case INTENT_UNDO:
    case INTENT_REDO:
        return bench->may_build;
    default:
        return true;
    }
}

static void cancel(Workbench *bench)
{
    if (bench->drag.handler) {
        workbench_end_drag(bench);
    } else if (bench->pasting) {
        bench->pasting = false;
    } else if (selection_exists(bench)) {
        workbench_choose(bench, NO_THING);
    } else {
        bench->plane.raised = false;
        bench->plane.depth = 0;
    }
}

/* To the fan or the wind that blows the next way round, and then up and down. */
static BlockId next_way(const World *world, BlockId id)
{
    static const Cell WAYS[] = { { .z = 1 },  { .x = 1 }, { .z = -1 },
                                 { .x = -1 }, { .y = 1 }, { .y = -1 } };
    enum { WAY_COUNT = COUNT_OF(WAYS) };
    int32_t way = 0;
    while (way < WAY_COUNT && !cell_equal(WAYS[way], block_direction(id))) {
        way++;
    }
    do {
        way = (way + 1) % WAY_COUNT;
    } while (world->view == VIEW_SIDE && WAYS[way].z != 0);
    return block_blowing(id, WAYS[way]);
}

static void turn(Workbench *bench)
{
    if (bench->pasting) {
        selection_turn_copy(bench, bench->clipboard);
    } else if (selection_exists(bench)) {
        selection_turn(bench);
    } else if (bench->part.kind == PART_BLOCK) {
        bench->part.block = next_way(workbench_world(bench), bench->part.block);
    } else {
        bench->turns = (bench->turns + 1) % LEVEL_WAYS;
    }
}

/* The plane starts from the cell that is pointed at. */
static void move_plane(Workbench *bench, int32_t steps)
{
    const World *world = workbench_world(bench);
    WorkingPlane *plane = &bench->plane;
    if (world->view == VIEW_SIDE) {
        const int32_t deepest = world->bounds.last.z - drawn_world_player_layer(world);
        plane->depth = clamp_i32(plane->depth + steps, 0, max_i32(deepest, 0));
        return;
    }
    const Aim aim = workbench_aim(bench, STOP_AT_SOLID);
    if (!plane->raised && bench->pointing && aim.found) {
        plane->level = aim.vacant.y;
    }
    plane->level = clamp_i32(plane->level + steps, 0, world->bounds.last.y);
    plane->raised = true;
}

bool intent_raises_plane(const Workbench *bench)
{
    return !bench->drag.handler && !bench->pasting && !selection_exists(bench);
}

static void raise_by(Workbench *bench, int32_t steps)
{
    if (intent_raises_plane(bench)) {
        move_plane(bench, steps);
    } else if (bench->drag.handler) {
        bench->drag.rise += steps;
    } else if (bench->pasting) {
        bench->paste_rise += steps;
    } else {
        selection_shift(bench, cell_of(0, steps, 0));
    }
}

static void start_pasting(Workbench *bench)
{
    workbench_end_drag(bench);
    workbench_choose(bench, NO_THING);
    bench->pasting = true;
    bench->paste_rise = 0;
    bench->preview_serial++;
}

/* In the middle of a drag, it is the drag that is taken back. */
static void take_back(Workbench *bench, EditKind kind)
{
    if (bench->drag.handler) {
        workbench_end_drag(bench);
    } else if (workbench_submit(bench, kind, "")) {
        bench->selected = false;
    }
}

static void remove_pointed(Workbench *bench)
{
    if (bench->drag.handler || bench->pasting) {
        cancel(bench);
    } else if (bench->pointing) {
        removal_of_pointed(bench);
    }
}

static void explain(Workbench *bench, Intent intent)
{
    if (intent == INTENT_CANCEL || intent == INTENT_TURN || bench->drag.handler) {
        return;
    }
    if (!bench->may_build && intent != INTENT_COPY) {
        workbench_refuse(bench, NOT_A_BUILDER);
    } else if (intent == INTENT_PASTE) {
        workbench_refuse(bench, "Nothing has been copied yet");
    } else if (intent == INTENT_FILL) {
        workbench_refuse(bench, "To fill, select a box and choose a block");
    } else {
        workbench_refuse(bench, "First select a box, an object, a sign or a gate");
    }
}

void intent_carry_out(Workbench *bench, Intent intent)
{
    if (!intent_is_possible(bench, intent)) {
        explain(bench, intent);
        return;
    }
    switch (intent) {
    case INTENT_REMOVE_POINTED:
        remove_pointed(bench);
        break;
    case INTENT_PICK_POINTED:
        pick_tool_take_pointed(bench);
        break;
    case INTENT_CANCEL:
        cancel(bench);
        break;
    case INTENT_TURN:
        turn(bench);
        break;
    case INTENT_RAISE:
    case INTENT_LOWER:
        raise_by(bench, intent == INTENT_RAISE ? 1 : -1);
        break;
    case INTENT_COPY:
        selection_copy(bench);
        break;
    case INTENT_CUT:
        selection_cut(bench);
        break;
    case INTENT_PASTE:
        start_pasting(bench);
        break;
    case INTENT_DELETE:
        selection_delete(bench);
        break;
    case INTENT_FILL:
        selection_fill(bench);
        break;
    case INTENT_UNDO:
    case INTENT_REDO:
        take_back(bench, intent == INTENT_UNDO ? EDIT_UNDO : EDIT_REDO);
        break;
    default:
        break;
    }
}
